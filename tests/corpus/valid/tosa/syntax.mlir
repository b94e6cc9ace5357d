tosa.variable @seeded = dense<1.0> : tensor<2xf32>
tosa.variable @open {acme.note} : tensor<?x3xf32>
tosa.variable @scalar : tensor<f32>

func.func @cases(%a: tensor<2xf32>) {
  %0 = tosa.maximum %a, %a {nan_mode = IGNORE, acme.rank = 1} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.minimum %a, %a {nan_mode = #tosa.nan_mode<IGNORE>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %2 = tosa.reduce_max %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  %3 = tosa.variable_read @open : tensor<5x3xf32>
  return
}

func.func @control(%c: tensor<i1>, %a: tensor<f32>) {
  %0 = tosa.cond_if %c (%x = %a) : tensor<i1> (tensor<f32>) -> tensor<f32> {
  ^bb0(%x: tensor<f32>):
    tosa.yield %x : tensor<f32>
  } else {
  ^bb0(%x: tensor<f32>):
    tosa.yield %a : tensor<f32>
  } {acme.note}
  %1 = tosa.cond_if %c : tensor<i1> -> tensor<f32> {
    tosa.yield %a : tensor<f32>
  } else {
    tosa.yield %0 : tensor<f32>
  }
  %2 = tosa.while_loop (%x = %a) : (tensor<f32>) -> tensor<f32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%y: tensor<f32>):
    tosa.yield %y : tensor<f32>
  } attributes {acme.note}
  return
}
