// expected-error@+1 {{invalid-operation}}
async.func private @plain() -> f32
// expected-error@+1 {{invalid-operation}}
async.func private @late_token() -> (!async.value<f32>, !async.token)
async.func @wrong(%x: i32) -> !async.value<f32> {
  return %x : i32 // expected-error {{invalid-operation}}
}

func.func @tasks(%v: !async.value<f32>, %x: i32) {
  // expected-error@+1 {{invalid-operation}}
  "async.await"(%v) : (!async.value<f32>) -> i32
  // expected-error@+1 {{invalid-operation}}
  async.execute -> !async.value<f32> { async.yield %x : i32 }
  return
}
