// A region whose text has been read before is copied. Its names must still be new where the copy stands.
func.func @redefined() {
  "test.first"() ({
  ^bb0(%a: f32):
    %sum = arith.addf %a, %a fastmath<fast> {note} : f32
    "test.done"(%sum) : (f32) -> ()
  }) : () -> ()
  "test.second"() ({
  ^bb0(%a: f32):
    %sum = arith.addf %a, %a fastmath<fast> {note} : f32
    "test.done"(%sum) : (f32) -> ()
  }) : () -> ()
  %sum = arith.constant 1.0 : f32
  // expected-error @+3 {{`%sum` is already defined}}
  "test.third"() ({
  ^bb0(%a: f32):
    %sum = arith.addf %a, %a fastmath<fast> {note} : f32
    "test.done"(%sum) : (f32) -> ()
  }) : () -> ()
  return
}

// -----

// A value from outside may have another type each time.
func.func @wide(%x: i64) {
  "test.first"() ({
    %twice = arith.addi %x, %x : i64
  }) : () -> ()
  return
}

func.func @narrow(%x: i32) {
  // expected-error @+2 {{is used as `i64`, but has type `i32`}}
  "test.second"() ({
    %twice = arith.addi %x, %x : i64
  }) : () -> ()
  return
}

// -----

// The same text has the terminator that its owner implies, or none.
func.func @owners(%c: i1) {
  scf.if %c {
    %zero = arith.constant 0 : index
  }
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
  }
  memref.alloca_scope {
    %zero = arith.constant 0 : index
  }
  // expected-error @+2 {{is not a terminator}}
  scf.execute_region {
    %zero = arith.constant 0 : index
  }
  return
}

// -----

// An alias may mean something else in the next document.
!number = i32
"test.first"() ({
  %one = arith.constant 1 : !number
  %two = arith.addi %one, %one : i32
}) : () -> ()

// -----

!number = i64
// expected-error @+3 {{is used as `i32`, but has type `i64`}}
"test.first"() ({
  %one = arith.constant 1 : !number
  %two = arith.addi %one, %one : i32
}) : () -> ()

// -----

// An error is reported in each region that has it.
// expected-error @+2 {{`%lost` has no result #1}}
"test.first"() ({
  %lost = "test.one"() : () -> i1  "test.use"(%lost#1) : (i1) -> ()
}) : () -> ()
// expected-error @+2 {{`%lost` has no result #1}}
"test.second"() ({
  %lost = "test.one"() : () -> i1  "test.use"(%lost#1) : (i1) -> ()
}) : () -> ()
