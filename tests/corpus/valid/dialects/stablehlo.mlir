!m = tensor<2x6xf32>
!s = tensor<f32>
!i = tensor<i32>
func.func @elementwise(%m: !m, %d: tensor<?x6xf32, #stablehlo.type_extensions<bounds = [4, ?]>>) {
  %0 = stablehlo.add %m, %m : !m
  %1 = stablehlo.multiply %m, %d : (!m, tensor<?x6xf32, #stablehlo.bounds<4, ?>>) -> !m
  %2 = stablehlo.compare LT, %0, %1, FLOAT : (!m, !m) -> tensor<2x6xi1>
  %3 = stablehlo.select %2, %0, %1 : tensor<2x6xi1>, !m
  %4 = stablehlo.complex %m, %3 : tensor<2x6xcomplex<f32>>
  %5 = stablehlo.reduce_precision %m, format = e4m3 : !m
  %6 = stablehlo.log %m {result_accuracy = #stablehlo.result_accuracy<rtol = 0.5, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : !m
  %7 = stablehlo.fft %m, type = RFFT, length = [6] : (!m) -> tensor<2x4xcomplex<f32>>
  return
}
func.func @shapes(%m: !m, %i: !i) {
  %zero = stablehlo.constant dense<0.0> : !s
  %one = stablehlo.constant() <{value = dense<1.0> : !s}> : () -> !s
  %0 = stablehlo.broadcast_in_dim %m, dims = [0, 2] : (!m) -> tensor<2x3x6xf32>
  %1 = stablehlo.slice %m [0:1, 1:6:2] : (!m) -> tensor<1x3xf32>
  %2 = stablehlo.concatenate %m, %m, dim = 0 : (!m, !m) -> tensor<4x6xf32>
  %3 = stablehlo.pad %m, %zero, low = [1, 0], high = [0, -2], interior = [1, 0] : (!m, !s) -> tensor<4x4xf32>
  %4 = stablehlo.dynamic_slice %m, %i, %i, sizes = [1, 2] : (!m, !i, !i) -> tensor<1x2xf32>
  %5 = stablehlo.tuple %m, %i : tuple<!m, !i>
  %6 = stablehlo.get_tuple_element %5[1] : (tuple<!m, !i>) -> !i
  %7:2 = stablehlo.optimization_barrier %m, %6 : !m, !i
  stablehlo.optimization_barrier()
  stablehlo.custom_call @log(%m) {has_side_effect = true} : (!m) -> ()
  return
}
func.func @products(%m: !m, %image: tensor<1x9x3xf32>, %kernel: tensor<8x3x3xf32>) {
  %0 = stablehlo.dot_general %m, %m, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, HIGH] : (!m, !m) -> tensor<2xf32>
  %1 = stablehlo.dot_general %m, %m, contracting_dims = [0] x [0], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (!m, !m) -> tensor<6x6xf32>
  %2 = stablehlo.convolution(%image, %kernel) dim_numbers = [b, 0, f]x[o, i, 0]->[b, f, 0], window = {pad = [[1, 1]], stride = [2], reverse = [true]} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x9x3xf32>, tensor<8x3x3xf32>) -> tensor<1x8x5xf32>
  return
}
func.func @regions(%m: !m, %n: tensor<2x6xi32>, %s: !s, %i: !i) {
  %0 = stablehlo.reduce(%m init: %s) applies stablehlo.maximum across dimensions = [1] : (!m, !s) -> tensor<2xf32>
  %1:2 = stablehlo.reduce(%m init: %s), (%n init: %i) across dimensions = [0, 1] : (!m, tensor<2x6xi32>, !s, !i) -> (!s, !i)
   reducer(%a: !s, %b: !s) (%c: !i, %d: !i) {
    stablehlo.return %b, %c : !s, !i
  }
  %2 = stablehlo.while(%k = %i) : !i attributes {acme.trips = 3}
   cond {
    %more = stablehlo.compare NE, %k, %i : (!i, !i) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    stablehlo.return %k : !i
  }
  return
}
func.func @chlo(%m: !m, %row: tensor<6xf32>) {
  %0 = chlo.broadcast_add %m, %row {broadcast_dimensions = array<i64: 1>} : (!m, tensor<6xf32>) -> !m
  %1 = chlo.zeta %m, %0 : !m, !m -> !m
  %2:2 = chlo.top_k(%m, k = 3) : !m -> (tensor<2x3xf32>, tensor<2x3xi32>)
  %3:2 = chlo.scan(%m) inits (%row) dimension = 0 {
  ^bb0(%next: tensor<6xf32>, %carry: tensor<6xf32>):
    stablehlo.return %carry, %next : tensor<6xf32>, tensor<6xf32>
  } : (!m, tensor<6xf32>) -> (!m, tensor<6xf32>)
  return
}
