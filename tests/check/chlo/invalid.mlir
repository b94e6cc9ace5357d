func.func @broadcast_add(%a: tensor<2x1xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{must have the shape [2, 3]}}
  %0 = chlo.broadcast_add %a, %b : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x1xf32>
  return
}
// -----
func.func @ragged_dot(%a: tensor<2xf32>, %b: tensor<2xf32>, %c: tensor<2xi32>) {
  // expected-error @+1 {{must have one ragged dimension}}
  %0 = "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<>} : (tensor<2xf32>, tensor<2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  return
}
