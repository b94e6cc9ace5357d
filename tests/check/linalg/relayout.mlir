func.func @f(%t: tensor<7xf32>, %p: tensor<2x4xf32>, %x: f32, %filter: tensor<2x3x3x5xf32>, %tiles: tensor<6x6x5x2xf32>) {
  %0 = linalg.pack %t padding_value(%x : f32) inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<7xf32> -> tensor<2x4xf32>
  // expected-error@+1 {{needs a `padding_value`}}
  %1 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<7xf32> -> tensor<2x4xf32>
  // expected-error@+1 {{end with the tile sizes}}
  %2 = linalg.pack %t inner_dims_pos = [0] inner_tiles = [7] into %p : tensor<7xf32> -> tensor<2x4xf32>
  // expected-error@+1 {{`inner_dims_pos`}}
  %3 = linalg.pack %t inner_dims_pos = [1] inner_tiles = [4] into %p : tensor<7xf32> -> tensor<2x4xf32>
  // expected-error@+1 {{size 0}}
  %4 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [0] into %t : tensor<2x4xf32> -> tensor<7xf32>
  %5 = linalg.winograd_filter_transform fmr(F_4_3) ins(%filter : tensor<2x3x3x5xf32>) outs(%tiles : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  // expected-error@+1 {{[4, 4, 5, 2]}}
  %6 = linalg.winograd_filter_transform fmr(F_2_3) ins(%filter : tensor<2x3x3x5xf32>) outs(%tiles : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}
