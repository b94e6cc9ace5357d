ml_program.global private mutable @count : i64
ml_program.global public @weights(#ml_program.extern : tensor<3xf32>) : tensor<3xf32>
ml_program.func private @declared(i32) -> i32

ml_program.subgraph @step() -> i64 {
  %last = ml_program.global_store_graph @count = %v ordering(%t, %t -> !ml_program.token) : i64
  %v, %t = ml_program.global_load_graph @count ordering(() -> !ml_program.token) : i64
  ml_program.output %v : i64
}
