func.func @shapes(%t: tensor<4x6xf32>, %at: tensor<5x1xindex>, %x: f32) {
  tensor.extract_slice %t[3, 0] [1, 6] [1, 1] : tensor<4x6xf32> to tensor<6xf32>
  // expected-error@+1 {{type-mismatch}}
  tensor.extract_slice %t[0, 0] [2, 6] [1, 1] : tensor<4x6xf32> to tensor<6xf32>
  // expected-error@+1 {{invalid-operation}}
  tensor.insert_slice %t into %t[1, 0] [4, 6] [1, 1] : tensor<4x6xf32> into tensor<4x6xf32>
  // expected-error@+1 {{type-mismatch}}
  tensor.collapse_shape %t [[0, 1]] : tensor<4x6xf32> into tensor<?xf32>
  // expected-error@+1 {{invalid-operation}}
  tensor.collapse_shape %t [[1, 0]] : tensor<4x6xf32> into tensor<24xf32>
  // expected-error@+1 {{type-mismatch}}
  tensor.concat dim(1) %t, %t : (tensor<4x6xf32>, tensor<4x6xf32>) -> tensor<8x6xf32>
  tensor.gather %t[%at] gather_dims([0]) : (tensor<4x6xf32>, tensor<5x1xindex>) -> tensor<5x6xf32>
  // expected-error@+1 {{type-mismatch}}
  tensor.gather %t[%at] gather_dims([1]) : (tensor<4x6xf32>, tensor<5x1xindex>) -> tensor<5x6xf32>
  // expected-error@+1 {{type-mismatch}}
  tensor.pad %t low[1, 0] high[1, 0] { ^fill(%i: index, %j: index): tensor.yield %x : f32 } : tensor<4x6xf32> to tensor<5x6xf32>
  // expected-error@+1 {{count-mismatch}}
  tensor.generate { ^fill(%i: index): tensor.yield %x : f32 } : tensor<2x2xf32>
  // expected-error@+1 {{invalid-operation}}
  tensor.empty() : tensor<?xf32>
  return
}
