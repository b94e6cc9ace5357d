"acme.types"() {
  array = !spirv.array<4x!spirv.array<2 x vector<2xf32>, stride = 8>>,
  cooperative = !spirv.coopmatrix<8 x 16 x f16, Subgroup, MatrixA>,
  image = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Rgba8>>,
  matrix = !spirv.matrix<3xvector<2xf32>>,
  pointer = !spirv.ptr<!spirv.rtarray<i8, stride=1>, StorageBuffer>,
  tensors = [!spirv.arm.tensor<*xi8>, !spirv.arm.tensor<?x?xf16>, dense<[[1, 2]]> : !spirv.arm.tensor<1x2xi8>]
} : () -> ()

// Only a struct without a name sorts its decorations.
"acme.structs"() {
  empty = !spirv.struct<()>,
  literal = !spirv.struct<(f32 [0, NonWritable, MatrixStride = 16 : i32], i32 [4]), BufferBlock, Block>,
  named = !spirv.struct<Particle, (f32 [NonWritable, Flat], i32 []), BufferBlock, Block>,
  recursive = !spirv.struct<Node, (i32, !spirv.ptr<!spirv.struct<Node>, Uniform>)>
} : () -> ()

"acme.attributes"() {
  abi = [#spirv.interface_var_abi<(0, 1)>, #spirv.interface_var_abi<(2, 3), Uniform>],
  plain = #spirv.target_env<#spirv.vce<v1.0, [], []>, api = Unknown, #spirv.resource_limits<subgroup_size = 32>>,
  vendor = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8], [SPV_KHR_8bit_storage]>, AMD, #spirv.resource_limits<>>,
  whole = #spirv.target_env<#spirv.vce<v1.6, [], []>, api = Vulkan, ARM : CPU : 0x10, #spirv.resource_limits<subgroup_size = 8>>
} : () -> ()
