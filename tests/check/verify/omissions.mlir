// Segment sizes that are not written are all zero.
%0 = "memref.alloc"() : () -> memref<2xi32>

// -----

func.func @empty_initializer() {
  %0 = spirv.Variable init() : !spirv.ptr<f32, Function> // expected-error {{syntax}}
  return
}
