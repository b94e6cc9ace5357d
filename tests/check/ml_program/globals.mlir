ml_program.global private @fixed(1 : i32) : i32
ml_program.global private mutable @free : i32
// expected-error@+1 {{invalid-operation}}
ml_program.global private @empty : i32

func.func @accesses(%x: i32) {
  // expected-error@+1 {{invalid-operation}}
  ml_program.global_store @fixed = %x : i32
  // expected-error@+1 {{invalid-operation}}
  ml_program.global_load_const @free : i32
  // expected-error@+1 {{type-mismatch}}
  ml_program.global_load @free : f32
  // expected-error@+1 {{undefined-symbol}}
  ml_program.global_load @absent : i32
  return
}
