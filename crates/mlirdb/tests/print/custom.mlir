#map = affine_map<(d0)[s0] -> (d0 + 4, s0)>
#map1 = affine_map<(d0) -> (d0)>
module {
  memref.global "private" constant @table : memref<2xi8> = dense<[1, 2]> {alignment = 8 : i64}
  func.func private @declared(i32 {acme.flag}) -> (f32 {acme.flag})
  func.func @loops(%arg0: index, %arg1: memref<8xf32>, %arg2: i32) -> f32 attributes {acme.hot} {
    %0 = call @declared(%arg2) : (i32) -> f32
    affine.for %arg3 = 0 to min #map(%arg0)[%arg0] step 2 {
      affine.store %0, %arg1[%arg3 * 2 + symbol(%arg0)] : memref<8xf32>
    }
    %1 = scf.for %arg3 = %arg0 to %arg0 step %arg0 iter_args(%arg4 = %0) -> (f32) {
      %3 = func.call @declared(%arg2) : (i32) -> f32
      %4 = arith.addf %3, %arg4 fastmath<fast> : f32
      scf.yield %4 : f32
    }
    cf.switch %arg2 : i32, [
      default: ^bb1(%0 : f32),
      7: ^bb1(%1 : f32)
    ]
  ^bb1(%2: f32):  // 2 preds: ^bb0, ^bb0
    return %2 : f32
  }
  func.func @tensors(%arg0: tensor<4x4xf32>, %arg1: index) {
    %0 = linalg.matmul ins(%arg0, %arg0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%arg0 : tensor<4x4xf32>) -> tensor<4x4xf32>
    %1 = tensor.extract_slice %0[%arg1, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<4xf32>
    %2 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%1 : tensor<4xf32>) attrs = {acme.hot} {
    ^bb0(%arg2: f32):
      linalg.yield %arg2 : f32
    } -> tensor<4xf32>
    "acme.use"(%2) : (tensor<4xf32>) -> ()
    return
  }
  llvm.func @indirect(%arg0: !llvm.ptr, ...) {
    %0 = llvm.getelementptr inbounds %arg0[1] : (!llvm.ptr) -> !llvm.ptr, i32
    llvm.call %arg0(%0) : !llvm.ptr, (!llvm.ptr) -> ()
    llvm.return
  }
}

