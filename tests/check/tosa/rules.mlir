func.func @windows(%x: tensor<1x6x6x2xf32>, %w: tensor<3x2x2x2xf32>, %b: tensor<3xf32>, %z: tensor<1xf32>) {
  %one = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  tosa.max_pool2d %x {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x6x6x2xf32>) -> tensor<1x3x?x2xf32>
  // expected-error@+1 {{invalid-operation}}
  tosa.max_pool2d %x {kernel = array<i64: 2, 2>, stride = array<i64: 3, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x6x6x2xf32>) -> tensor<1x2x3x2xf32>
  // expected-error@+1 {{type-mismatch}}
  tosa.max_pool2d %x {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x6x6x2xf32>) -> tensor<1x3x4x2xf32>
  // expected-error@+1 {{invalid-operation}}
  tosa.max_pool2d %x {kernel = array<i64: 2, 2>, stride = array<i64: 0, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x6x6x2xf32>) -> tensor<1x3x3x2xf32>
  tosa.conv2d %x, %w, %b, %z, %z {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 2, 1>} : (tensor<1x6x6x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x3xf32>
  // expected-error@+1 {{type-mismatch}}
  tosa.conv2d %x, %w, %b, %z, %z {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 2, 1>} : (tensor<1x6x6x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x5x3xf32>
  // expected-error@+1 {{type-mismatch}}
  tosa.conv2d %x, %w, %b, %z, %z {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 2, 1>} : (tensor<1x6x6x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x4xf32>
  // expected-error@+1 {{type-mismatch}}
  tosa.conv2d %x, %w, %b, %z, %z {acc_type = f16, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 2, 1>} : (tensor<1x6x6x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x3xf32>
  // expected-error@+1 {{invalid-operation}}
  tosa.conv2d %x, %w, %b, %one, %z {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 2, 1>} : (tensor<1x6x6x2xf32>, tensor<3x2x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x3xf32>
  return
}

func.func @axes(%x: tensor<2x3xf32>, %u: tensor<*xf32>) {
  tosa.reduce_sum %u {axis = 1 : i32} : (tensor<*xf32>) -> tensor<7x1xf32>
  // expected-error@+1 {{type-mismatch}}
  tosa.reduce_sum %x {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<3x1xf32>
  // expected-error@+1 {{invalid-operation}}
  tosa.reverse %x {axis = 2 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  // expected-error@+1 {{type-mismatch}}
  tosa.argmax %x {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<2xi32>
  // expected-error@+1 {{type-mismatch}}
  tosa.concat %x, %x {axis = 0 : i32} : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<5x3xf32>
  // expected-error@+1 {{invalid-operation}}
  tosa.transpose %x {perms = array<i32: 1, 1>} : (tensor<2x3xf32>) -> tensor<3x3xf32>
  return
}

func.func @shapes(%x: tensor<2x3xf32>, %given: !tosa.shape<2>) {
  %s = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  tosa.reshape %x, %s : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  // expected-error@+1 {{type-mismatch}}
  tosa.reshape %x, %s : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<?x3xf32>
  // expected-error@+1 {{invalid-operation}}
  tosa.tile %x, %given : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  // expected-error@+1 {{type-mismatch}}
  tosa.add_shape %s, %s : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<3>
  return
}

func.func @elements(%x: tensor<1x4x2xi16>, %i: tensor<1x5xi32>, %shift: tensor<1xi8>) {
  // expected-error@+1 {{type-mismatch}}
  tosa.mul %x, %x, %shift : (tensor<1x4x2xi16>, tensor<1x4x2xi16>, tensor<1xi8>) -> tensor<1x4x2xi8>
  // expected-error@+1 {{invalid-operation}}
  tosa.clamp %x {min_val = 3 : i16, max_val = -3 : i16} : (tensor<1x4x2xi16>) -> tensor<1x4x2xi16>
  // expected-error@+1 {{type-mismatch}}
  tosa.gather %x, %i : (tensor<1x4x2xi16>, tensor<1x5xi32>) -> tensor<1x4x2xi16>
  // expected-error@+1 {{unknown-enum-case}}
  tosa.maximum %x, %x {nan_mode = DROP} : (tensor<1x4x2xi16>, tensor<1x4x2xi16>) -> tensor<1x4x2xi16>
  return
}

tosa.variable @state : tensor<2xf32>

func.func @control(%c: tensor<i1>, %x: tensor<3xf32>) {
  // expected-error@+1 {{type-mismatch}}
  tosa.variable_write @state, %x : tensor<3xf32>
  // expected-error@+1 {{undefined-symbol}}
  tosa.variable_write @other, %x : tensor<3xf32>
  // expected-error@+1 {{type-mismatch}}
  tosa.cond_if %c : tensor<i1> -> tensor<2xf32> { tosa.yield %x : tensor<3xf32> } else { tosa.yield %x : tensor<3xf32> }
  return
}
