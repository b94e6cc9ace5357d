// A broken header keeps its body, its arguments and its name.
// expected-error@+1 {{syntax}}
func.func @header(%a: i32, %b: i32) -> -> i32 {
  // expected-error@+1 {{undefined-value}}
  %sum = arith.addi %a, %c : i32
  return %b : i32
}
func.func @caller() {
  call @header() : () -> ()
  return
}

// -----

// An open bracket ends before the next operation, which is still read.
func.func @open(%a: i32) {
  // expected-error@+1 {{syntax}}
  %b = "acme.make"() : () -> !acme.box<
  // expected-error@+1 {{unmet-constraint}}
  %c = arith.addf %a, %a : i32
  return
}

// -----

// Indentation shows which region lacks its brace.
func.func @first(%flag: i1) {
  scf.if %flag {
    // expected-error@+1 {{syntax}}
    "acme.inside"() : () -> ()
  func.return
}
func.func @second() {
  return
}

// -----

// Lines that differ only in their names may still differ in their meaning.
func.func @repeated(%m: memref<4x4xf32>, %i: index, %j: index, %k: i32) {
  %0 = affine.load %m[%i, %j] : memref<4x4xf32>
  %1 = affine.load %m[%i, %i] : memref<4x4xf32>
  // expected-error@+1 {{type-mismatch}}
  %2 = affine.load %m[%i, %k] : memref<4x4xf32>
  // expected-error@+1 {{count-mismatch}}
  %3, %4 = affine.load %m[%i, %j] : memref<4x4xf32>
  return
}

// -----

// So it does before an operation whose dialect is left out.
func.func @short(%flag: i1) -> i1 {
  scf.if %flag {
    // expected-error@+1 {{syntax}}
    "acme.inside"() : () -> ()
  return %flag : i1
}

// -----

// What is no token is at fault itself, not the line before it.
"acme.first"() : () -> ()
// expected-error@+1 {{syntax}}
~
