// expected-error@+1 {{invalid-operation}}
acc.routine @both func(@all) gang seq
func.func @all(%m: memref<f32>) {
  // expected-error@+1 {{invalid-operation}}
  acc.enter_data dataOperands(%m : memref<f32>)
  // expected-error@+1 {{invalid-region}}
  acc.loop {
    // expected-error@+1 {{misplaced-operation}}
    acc.shutdown
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}
