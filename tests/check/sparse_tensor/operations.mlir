#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 32}>
#list = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>

func.func @storage(%r: tensor<4x4xf32, #rows>, %l: tensor<4x4xf32, #list>, %p: tensor<5xi32>, %v: tensor<5xf32>) {
  sparse_tensor.coordinates %l {level = 1 : index} : tensor<4x4xf32, #list> to memref<?xindex, strided<[?], offset: ?>>
  // expected-error@+1 {{type-mismatch}}
  sparse_tensor.coordinates %l {level = 1 : index} : tensor<4x4xf32, #list> to memref<?xindex>
  // expected-error@+1 {{type-mismatch}}
  sparse_tensor.positions %r {level = 1 : index} : tensor<4x4xf32, #rows> to memref<?xindex>
  // expected-error@+1 {{invalid-operation}}
  sparse_tensor.positions %r {level = 2 : index} : tensor<4x4xf32, #rows> to memref<?xi32>
  // expected-error@+1 {{invalid-operation}}
  sparse_tensor.coordinates_buffer %r : tensor<4x4xf32, #rows> to memref<?xindex>
  // expected-error@+1 {{count-mismatch}}
  sparse_tensor.assemble (%p), %v : (tensor<5xi32>), tensor<5xf32> to tensor<4x4xf32, #rows>
  // expected-error@+1 {{type-mismatch}}
  sparse_tensor.convert %r : tensor<4x4xf32, #rows> to tensor<4x5xf32>
  // expected-error@+1 {{type-mismatch}}
  sparse_tensor.concatenate %r, %l {dimension = 0 : index} : tensor<4x4xf32, #rows>, tensor<4x4xf32, #list> to tensor<7x4xf32>
  return
}

func.func @regions(%r: tensor<4x4xf32, #rows>, %x: f32) {
  // expected-error@+1 {{type-mismatch}}
  sparse_tensor.select %x : f32 { ^bb0(%a: f32): sparse_tensor.yield %a : f32 }
  // expected-error@+1 {{type-mismatch}}
  sparse_tensor.binary %x, %x : f32, f32 to i1 overlap = {} left = identity right = {}
  // expected-error@+1 {{invalid-operation}}
  sparse_tensor.foreach in %r : tensor<4x4xf32, #rows> do { ^bb0(%i: index, %v: f32): }
  // expected-error@+1 {{invalid-operation}}
  sparse_tensor.extract_iteration_space %r lvls = 1 : tensor<4x4xf32, #rows> -> !sparse_tensor.iter_space<#rows, lvls = 1>
  return
}
