!gapped = memref<4x4xf32, strided<[8, 1], offset: 2>>

func.func @layouts(%m: memref<4x8xf32>, %g: !gapped, %i: index) {
  memref.subview %m[1, 2] [1, 3] [1, 2] : memref<4x8xf32> to memref<3xf32, strided<[2], offset: 10>>
  // expected-error@+1 {{type-mismatch}}
  memref.subview %m[1, 2] [1, 3] [1, 2] : memref<4x8xf32> to memref<3xf32, strided<[8], offset: 10>>
  // expected-error@+1 {{type-mismatch}}
  memref.subview %m[%i, 0] [1, 8] [1, 1] : memref<4x8xf32> to memref<8xf32>
  // expected-error@+1 {{invalid-operation}}
  memref.subview %m[0, 0] [4, 5] [1, 2] : memref<4x8xf32> to memref<4x5xf32, strided<[8, 2]>>
  memref.expand_shape %g [[0], [1, 2]] output_shape [4, 2, 2] : !gapped into memref<4x2x2xf32, strided<[8, 2, 1], offset: 2>>
  // expected-error@+1 {{type-mismatch}}
  memref.expand_shape %g [[0], [1, 2]] output_shape [4, 2, 2] : !gapped into memref<4x2x2xf32>
  // expected-error@+1 {{invalid-operation}}
  memref.collapse_shape %g [[0, 1]] : !gapped into memref<16xf32, strided<[1], offset: 2>>
  memref.cast %g : !gapped to memref<?x4xf32, strided<[?, 1], offset: ?>>
  // expected-error@+1 {{type-mismatch}}
  memref.cast %g : !gapped to memref<4x4xf32>
  // expected-error@+1 {{type-mismatch}}
  memref.transpose %m (a, b) -> (b, a) : memref<4x8xf32> to memref<8x4xf32>
  // expected-error@+1 {{type-mismatch}}
  memref.reinterpret_cast %m to offset: [%i], sizes: [2], strides: [1] : memref<4x8xf32> to memref<2xf32>
  return
}
