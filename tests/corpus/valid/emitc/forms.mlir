emitc.include <"math.h">
emitc.include "own.h"
emitc.global static const @table : !emitc.array<2xi8> = dense<[1, 2]>
emitc.class @Counter {
  emitc.field @count : i16 = 3
}
emitc.func private @pair() -> i32
emitc.func @all(%n: i32, %c: i1) {
  %two:2 = call_opaque "two"() : () -> (i32, i32)
  %sum = expression %two#1, %n noinline : (i32, i32) -> i32 {
    %c = add %n, %two#1 : (i32, i32) -> i32
    yield %c : i32
  }
  for %i = %n to %sum step %n : i32 {
    if %c {
      verbatim "f({}, {{0});" args %i : i32
    } else {
    }
  }
  do {
  } while {
    %again = expression %n : (i32) -> i1 {
      %0 = cast %n : i32 to i1
      yield %0 : i1
    }
    yield %again : i1
  }
  switch %n : i32
  case 4 {
    yield
  }
  default {
  }
  return
}
