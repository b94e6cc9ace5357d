wasmssa.import_global "now" from "host" as @now mutable : i64
wasmssa.global @start i64 : {
  // expected-error@+1 {{invalid-operation}}
  %now = wasmssa.global_get @now : i64
  wasmssa.return %now : i64
}
