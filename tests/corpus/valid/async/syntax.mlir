async.func @both(%x: f32) -> (!async.token, !async.value<f32>) {
  return %x : f32
}

func.func @tasks(%x: f32) {
  %t, %v = async.call @both(%x) : (f32) -> (!async.token, !async.value<f32>)
  %done, %copy = async.execute [%t] (%v as %held: !async.value<f32>) -> !async.value<f32> attributes {acme.note} {
    async.yield %held : f32
  }
  %idle = async.execute {
    async.yield
  }
  async.await %done : !async.token
  %0 = async.await %copy : !async.value<f32>
  return
}
