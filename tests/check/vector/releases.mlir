func.func @f(%v: vector<4xf32>, %x: f32, %i: i32) {
  // expected-warning@+1 {{other-release}}
  %0 = vector.splat %x : vector<4xf32>
  // expected-warning@+1 {{other-release}}
  %1 = vector.extractelement %v[%i : i32] : vector<4xf32>
  // expected-warning@+1 {{other-release}}
  %2 = vector.insertelement %x, %v[%i : i32] : vector<4xf32>
  // expected-warning@+1 {{other-release}}
  %3 = vector.flat_transpose %v {rows = 2 : i32, columns = 2 : i32} : vector<4xf32> -> vector<4xf32>
  // expected-warning@+1 {{other-release}}
  %4 = vector.matrix_multiply %v, %v {lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
  return
}
