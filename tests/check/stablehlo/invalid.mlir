func.func @subtract(%a: tensor<?xf32, #stablehlo.bounds<3>>, %b: tensor<5xf32>) {
  // expected-error @+1 {{must have one type}}
  %0 = stablehlo.subtract %a, %b : (tensor<?xf32, #stablehlo.bounds<3>>, tensor<5xf32>) -> tensor<?xf32>
  return
}
// -----
func.func @broadcast_in_dim(%a: tensor<3xf32>) {
  // expected-error @+1 {{does not broadcast to dimension 1}}
  %0 = stablehlo.broadcast_in_dim %a, dims = [1] : (tensor<3xf32>) -> tensor<3x4xf32>
  return
}
// -----
func.func @concatenate(%a: tensor<2x?xf32>, %b: tensor<3x3xf32>) {
  // expected-error @+1 {{must have the shape [5, 3]}}
  %0 = stablehlo.concatenate %a, %b, dim = 0 : (tensor<2x?xf32>, tensor<3x3xf32>) -> tensor<6x3xf32>
  return
}
// -----
func.func @slice(%a: tensor<8xf32>) {
  // expected-error @+1 {{2:9 is not a range within a size of 8}}
  %0 = stablehlo.slice %a [2:9] : (tensor<8xf32>) -> tensor<7xf32>
  return
}
// -----
func.func @pad(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{padding a size of 2 gives -1}}
  %0 = stablehlo.pad %a, %b, low = [-3], high = [0], interior = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<?xf32>
  return
}
// -----
func.func @reshape(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{has 6 elements, but the result has 8}}
  %0 = stablehlo.reshape %a : (tensor<2x3xf32>) -> tensor<8xf32>
  return
}
// -----
func.func @transpose(%a: tensor<2x2xf32>) {
  // expected-error @+1 {{has 0 more than once}}
  %0 = stablehlo.transpose %a, dims = [0, 0] : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}
// -----
func.func @bitcast_convert(%a: tensor<f32>) {
  // expected-error @+1 {{3 elements of 8 bits do not make one of 32}}
  %0 = stablehlo.bitcast_convert %a : (tensor<f32>) -> tensor<3xi8>
  return
}
// -----
func.func @reshape(%a: tensor<4x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{the scales and zero points of the operand}}
  %0 = stablehlo.reshape %a : (tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x2x!quant.uniform<i8:f32, 0.25>>
  return
}
// -----
func.func @gather(%a: tensor<9x7xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{must have the shape [4, 7]}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 7>} : (tensor<9x7xf32>, tensor<4xi32>) -> tensor<7x4xf32>
  return
}
// -----
func.func @dot_general(%a: tensor<2x3xf32>, %b: tensor<4x5xf32>) {
  // expected-error @+1 {{dimension 1 of `lhs` is 3, but dimension 0 of `rhs` is 4}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<4x5xf32>) -> tensor<2x5xf32>
  return
}
// -----
func.func @dot_general(%a: tensor<3x!quant.uniform<i8:f32, 0.5>>, %b: tensor<3xf32>) {
  // expected-error @+1 {{either `rhs` alone is quantized}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<3x!quant.uniform<i8:f32, 0.5>>, tensor<3xf32>) -> tensor<f32>
  return
}
// -----
func.func @convolution(%a: tensor<1x9x3xf32>, %b: tensor<3x3x8xf32>) {
  // expected-error @+1 {{must have the shape [1, 4, 8]}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x9x3xf32>, tensor<3x3x8xf32>) -> tensor<1x5x8xf32>
  return
}
// -----
func.func @convolution(%a: tensor<1x9x3xf32>, %b: tensor<3x3x8xf32>) {
  // expected-error @+1 {{numbered from 0}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 1, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x9x3xf32>, tensor<3x3x8xf32>) -> tensor<1x7x8xf32>
  return
}
// -----
func.func @fft(%a: tensor<4xf32>) {
  // expected-error @+1 {{`IFFT` cannot transform `f32`}}
  %0 = stablehlo.fft %a, type = IFFT, length = [4] : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @reduce_precision(%a: tensor<f32>) {
  // expected-error @+1 {{a format such as}}
  %0 = stablehlo.reduce_precision %a, format = e5 : (tensor<f32>) -> tensor<f32>
  return
}
// -----
func.func @all_gather(%a: tensor<4xf32>) {
  // expected-error @+1 {{each replica below 2 once}}
  %0 = "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> tensor<8xf32>
  return
}
// -----
func.func @custom_call(%a: tensor<4xf32>) {
  // expected-error @+1 {{is not an order of the dimensions}}
  %0 = stablehlo.custom_call @f(%a) {operand_layouts = [dense<[1]> : tensor<1xindex>], result_layouts = [dense<[0]> : tensor<1xindex>]} : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @reduce(%a: tensor<4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{is not a commutative}}
  %0 = stablehlo.reduce(%a init: %b) applies stablehlo.divide across dimensions = [0] : (tensor<4xf32>, tensor<f32>) -> tensor<f32>
  return
}
// -----
func.func @reduce(%a: tensor<4xi32>, %b: tensor<f32>) {
  // expected-error @+1 {{`f32` cannot be accumulated as `i32`}}
  %0 = stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [0] : (tensor<4xi32>, tensor<f32>) -> tensor<i32>
  return
}
// -----
func.func @if(%a: tensor<i1>, %b: tensor<f32>) {
  // expected-error @+1 {{the values of each branch}}
  %0 = "stablehlo.if"(%a) ({ stablehlo.return %a : tensor<i1> }, { stablehlo.return %b : tensor<f32> }) : (tensor<i1>) -> tensor<i1>
  return
}
// -----
func.func @sort(%a: tensor<4xf32>) {
  // expected-error @+1 {{what `comparator` returns}}
  %0 = "stablehlo.sort"(%a) ({ ^bb0(%x: tensor<f32>, %y: tensor<f32>): stablehlo.return %x : tensor<f32> }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}
