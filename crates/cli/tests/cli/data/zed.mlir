// Each use of a result states the type that it must have been given.

zed.func @shapes(%a: i32, %x: f32) -> i32 attributes {hot} {
  %0 = zed.constant 7 : i32
  %1 = zed.add %0, %a {wraps} : i32
  %2 = zed.add %1, %x : (i32, f32) -> f32
  %3 = zed.add %2, %x : f32 -> i1
  %4 = zed.add %3, %a : i1, i32 -> i8
  %5 = zed.cast %4 : i8 to i16
  %6 = zed.cast %5 : i16
  %7 = zed.cast %6 : (i16) -> i64
  %8:2 = zed.merge %7, %a : i64, i32 -> (i1, f16)
  %9 = zed.merge %8#0, %8#1 : index
  %10 = zed.merge %9, %9 : index to i32
  %11 = zed.call @other(%10) : (i32) -> f32
  zed.launch @other(%11) {async} : (f32) -> ()
  %12 = zed.slice %a [0 to 4] step = 2 : (i32) -> i4
  zed.loop %i = %a until %a {
    zed.yield {last} %i, %12 : (i32, i4)
  }
  zed.return %a : i32
}

func.func @formats(%c: i1, %a: i32) {
  %0 = zed.pick %c, %a, %a : i1, i32
  %1 = zed.pack %0, %a : i32 into i64
  %2:2 = zed.pack %1, %c : (i64, i1) into (f32, f16)
  %3 = zed.widen 3 : i8 {exact} : i16
  %4 = zed.count 4 : index
  %5 = zed.address @shapes : i64
  %6 = zed.shift %3 : i16
  %7 = zed.shift %6 by %a : i32, i16
  %8 = zed.either %a : i32
  zed.emit (%2#0, %2#1, %4, %5, %7) : f32, f16, index, i64, i16
  zed.return
}

func.func @mistakes(%a: i32) {
  %0 = zed.cast %a : i32 to f32
  %1 = zed.shift %0 : f32
  // expected-error@+1 {{type-mismatch}}
  %2 = zed.add %a, %1 : i32
  // expected-error@+1 {{syntax}}
  %3 = zed.pack %a : i32 onto i64
  // expected-error@+1 {{undefined-value}}
  %4 = zed.slice %nothing [0 to 4] : i32
  // expected-warning@+1 {{missing-table}}
  zed.unlisted %a
  "zed.return"() : () -> ()
}
