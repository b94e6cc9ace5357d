// expected-error@+1 {{invalid-type}}
func.func private @rank(tensor<4xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>)
// expected-error@+1 {{invalid-type}}
func.func private @value_type(tensor<4x4xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), explicitVal = 1 : i32}>>)
// expected-error@+1 {{invalid-type}}
func.func private @implicit(tensor<4x4xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), implicitVal = 2.0 : f32}>>)
// expected-error@+1 {{invalid-attribute}}
func.func private @width(tensor<4x4xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), crdWidth = 12}>>)
// expected-error@+1 {{invalid-attribute}}
func.func private @lone_singleton(tensor<4x4xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : singleton)}>>)
// expected-error@+1 {{invalid-attribute}}
func.func private @late_batch(tensor<4x4xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : batch)}>>)
// expected-error@+1 {{invalid-attribute}}
func.func private @property(tensor<4x4xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense(nonunique), j : dense)}>>)
// expected-error@+1 {{invalid-attribute}}
func.func private @no_inverse(tensor<4x4xf32, #sparse_tensor.encoding<{map = (i, j) -> (i + j : dense, j : dense)}>>)
// expected-error@+1 {{invalid-attribute}}
func.func private @wrong_inverse(tensor<4x4xf32, #sparse_tensor.encoding<{map = {a, b} (i = b, j = a) -> (a = i : dense, b = j : dense)}>>)
// expected-error@+1 {{invalid-attribute}}
func.func private @block(tensor<4xf32, #sparse_tensor.encoding<{map = (i) -> (i floordiv 2 : dense, i mod 2 : structured[1, 4])}>>)
// expected-error@+1 {{redefinition}}
func.func private @name(tensor<4x4xf32, #sparse_tensor.encoding<{map = (i, i) -> (i : dense, i : dense)}>>)
// expected-error@+1 {{syntax}}
func.func private @format(tensor<4x4xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : packed)}>>)
