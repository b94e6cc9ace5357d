acc.routine @on_gangs func(@all) bind("other" [#acc.device_type<host>], @all) gang(dim: 2 : i64)
acc.routine @on_workers func(@all) worker([#acc.device_type<nvidia>])
func.func @all(%m: memref<4xf32>, %n: i32) {
  %in = acc.copyin varPtr(%m : memref<4xf32>) async -> memref<4xf32>
  acc.parallel combined(loop) dataOperands(%in : memref<4xf32>) async(%n : i32 [#acc.device_type<host>])
      num_gangs({%n : i32, %n : i32}, {%n : i32} [#acc.device_type<radeon>])
      wait([#acc.device_type<host>], {devnum: %n : i32, %n : i32}) {
    acc.loop combined(parallel) gang({num=%n : i32, static=%n : i32}) vector tile({%n : i32})
        control(%i : i32) = (%n : i32) to (%n : i32) step (%n : i32) {
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  acc.exit_data async(%n : i32) wait dataOperands(%in : memref<4xf32>)
  acc.copyout accPtr(%in : memref<4xf32>) to varPtr(%m : memref<4xf32>) varType(tensor<4xf32>)
  return
}
