wasmssa.import_global "limit" from "host" as @limit : i32
wasmssa.global exported @left i32 mutable : {
  %limit = wasmssa.global_get @limit : i32
  wasmssa.return %limit : i32
}
wasmssa.func exported @pick(%local: !wasmssa<local ref to i32>) -> i32 {
  %value = wasmssa.local_get %local : ref to i32
  wasmssa.if %value : {
    wasmssa.block_return
  } else {
    wasmssa.block_return
  } > ^done
^done:
  wasmssa.return %value : i32
}
