func.func @before_they_moved(%t: tensor<7xf32>, %p: tensor<2x4xf32>, %x: f32) -> memref<7xf32> {
  // expected-warning@+1 {{other-release}}
  %0 = tensor.pack %t padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<7xf32> -> tensor<2x4xf32>
  // expected-warning@+1 {{other-release}}
  %1 = tensor.unpack %0 outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [4] into %t : tensor<2x4xf32> -> tensor<7xf32>
  // expected-warning@+1 {{other-release}}
  %2 = arith.maxf %1, %t : tensor<7xf32>
  // expected-warning@+1 {{other-release}}
  %3 = bufferization.to_memref %2 : memref<7xf32>
  // expected-warning@+1 {{other-release}}
  memref.tensor_store %t, %3 : memref<7xf32>
  return %3 : memref<7xf32>
}
