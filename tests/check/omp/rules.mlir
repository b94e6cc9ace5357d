func.func @all(%p: !llvm.ptr, %n: i32) {
  // expected-error@+1 {{invalid-operation}}
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      // expected-error@+1 {{misplaced-operation}}
      omp.cancel cancellation_construct_type(parallel)
      omp.yield
    }
  } {omp.composite}
  %out = omp.map.info var_ptr(%p : !llvm.ptr, i8) map_clauses(from) capture(ByRef) -> !llvm.ptr
  // expected-error@+1 {{invalid-operation}}
  omp.target_enter_data map_entries(%out : !llvm.ptr)
  // expected-error@+1 {{invalid-operation}}
  omp.atomic.read %p = %p : !llvm.ptr, !llvm.ptr, i8
  // expected-error@+1 {{undefined-symbol}}
  omp.parallel reduction(@sum %p -> %mine : !llvm.ptr) {
    omp.terminator
  }
  return
}
