emitc.func @all(%n: i32) {
  // expected-error@+1 {{invalid-operation}}
  %0 = expression %n : (i32) -> i32 {
    %next = call_opaque "next"(%n) : (i32) -> i32
    %twice = add %next, %next : (i32, i32) -> i32
    yield %twice : i32
  }
  // expected-error@+1 {{count-mismatch}}
  verbatim "{} = {};" args %n : i32
  return
}
