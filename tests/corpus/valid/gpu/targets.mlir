func.func @nvvm(%h: vector<2xf16>, %f: f32, %i: i32, %s: i16) {
  "nvvm.barrier"() : () -> ()
  %0 = nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  %1 = nvvm.mma.sp.sync A[%h, %h] B[%h, %h] C[%h, %h] sparseMetadata[%i] selector[%i]
    {shape = #nvvm.shape<m = 16, n = 8, k = 16>}
    : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  %2 = nvvm.mma.block_scale A[%f] B[%i] C[%f] scaleA[%i, %s, %s] scaleB[%i, %s, %s]
    {shape = #nvvm.shape<m = 16, n = 8, k = 32>, kind = #nvvm.block_scale_kind<mxf8f6f4>,
     scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>}
    : (f32, i32, f32) -> !llvm.struct<(f32)>
  %3 = nvvm.mma.sp.block_scale A[%i] B[%i] C[%f] sparseMetadata[%i] selector[%i] scaleA[%i, %s, %s] scaleB[%i, %s, %s]
    {shape = #nvvm.shape<m = 16, n = 8, k = 64>, kind = #nvvm.block_scale_kind<mxf8f6f4>,
     scaleVecSize = #nvvm.scale_vec_size<x1>, blockScaleFormat = #nvvm.block_scale_format<ue8m0>}
    : (i32, i32, f32) -> !llvm.struct<(f32)>
  return
}

func.func @amd(%buffer: vector<4xi32>, %i: i32, %h: vector<4xf16>, %sum: vector<4xf32>, %m: memref<4xi8, strided<[1], offset: 2>>) {
  %0 = rocdl.raw.buffer.load %buffer, %i, %i, %i : f16
  rocdl.raw.buffer.store %0, %buffer, %i, %i, %i : f16
  %1 = amdgpu.mfma 16x16x16 %h * %h + %sum blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  %2 = amdgpu.fat_raw_buffer_cast %m resetOffset
    : memref<4xi8, strided<[1], offset: 2>> to memref<4xi8, #amdgpu.address_space<fat_raw_buffer>>
  return
}

func.func @intel(%m: memref<32x32xf16>, %i: index,
    %reordered: !xegpu.tensor_desc<8x16xf16, #xegpu.layout<inst_data = [8, 8]>, #xegpu.block_tdesc_attr<array_length = 2>>,
    %default: !xegpu.tensor_desc<8xf16, #xegpu.block_tdesc_attr<boundary_check = true>>,
    %matrix: !xegpu.mem_desc<8x8xf32, #xegpu.mem_layout<stride = [1, 8], block = [4, 4]>>) {
  %0 = xegpu.create_nd_tdesc %m : memref<32x32xf16> -> !xegpu.tensor_desc<8x16xf16>
  %1 = xegpu.load_nd %0[%i, 16] <{packed}> : !xegpu.tensor_desc<8x16xf16> -> vector<4x16x2xf16>
  %2 = amx.tile_zero : !amx.tile<4x8xbf16>
  return
}

func.func @arm(%v: vector<[4]xf32>, %mask: vector<[4]xi1>, %masks: vector<3x[2]xi1>, %bytes: vector<8xi8>, %i: index) {
  %0 = arm_sme.outerproduct %v, %v masks(%mask, %mask) : vector<[4]xf32>, vector<[4]xf32>
  %1 = arm_sme.extract_tile_slice %0[%i] : vector<[4]xf32> from vector<[4]x[4]xf32>
  %2 = arm_sve.convert_to_svbool %masks : vector<3x[2]xi1>
  %3 = arm_sve.convert_from_svbool %2 : vector<3x[8]xi1>
  %4 = arm_neon.intr.smull %bytes, %bytes : vector<8xi8> to vector<8xi16>
  return
}
