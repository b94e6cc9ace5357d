omp.private {type = private} @own : i32
omp.declare_reduction @keep : i32 init {
^entry(%a: i32):
  omp.yield(%a : i32)
} combiner {
^entry(%a: i32, %b: i32):
  omp.yield(%a : i32)
}
omp.critical.declare @lock hint(speculative, contended)
func.func @all(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  omp.wsloop order(reproducible:concurrent) schedule(guided = %n : i32, simd)
      private(@own %p -> %mine : !llvm.ptr) private_barrier reduction(mod: task, byref @keep %q -> %sum : !llvm.ptr) {
    omp.loop_nest (%i, %j) : i32 = (%n, %n) to (%n, %n) inclusive step (%n, %n) collapse(2) tiles(4, 8) {
      omp.atomic.write %mine = %j memory_order(relaxed) : !llvm.ptr, i32
      omp.yield
    }
  }
  omp.taskloop allocate(%n : i32 -> %p : !llvm.ptr) grainsize(strict, %n : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) collapse(1) {
      omp.yield
    }
  }
  %part = omp.map.info var_ptr(%q : !llvm.ptr, i32) map_clauses(always, tofrom, other) capture(ByCopy) -> !llvm.ptr
  %whole = omp.map.info var_ptr(%p : !llvm.ptr, i64) map_clauses(to) capture(ByRef) members(%part : [0, 1] : !llvm.ptr) -> !llvm.ptr
  omp.target depend(taskdependin -> %p : !llvm.ptr) map_entries(%whole -> %w : !llvm.ptr)
      private(@own %p -> %a [map_idx=0], @own %q -> %b : !llvm.ptr, !llvm.ptr) {
    omp.terminator
  }
  %loop = omp.new_cli
  %grid = omp.new_cli
  %tile = omp.new_cli
  omp.canonical_loop(%loop) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.tile (%grid, %tile) <- (%loop) sizes(%n : i32)
  omp.unroll_heuristic(%tile)
  %memory = omp.target_allocmem %n : i32, f32
  "omp.parallel"() ({
    omp.terminator
  }) : () -> ()
  return
}
