// Names are resolved, and the known operations around and inside are verified.
func.func @mixed(%x: f32, %n: index) -> f32 {
  // expected-warning@+1 {{missing-table}}
  %y = acme.clamp %x within [0, 6] : f32
  // expected-error@+1 {{undefined-value}}
  %z = acme.scale %nothing, %y : f32
  %sum = acme.loop ins(%x: f32) for (%i, %j) in (%n, %n) carry(%acc = %y) -> tensor<?xf32>{%n}
      attributes {link = #acme.uri<store://bucket>} {
    %both = arith.addi %i, %j : index
    // expected-error@+1 {{unmet-constraint}}
    %wrong = arith.addf %n, %n : index
    acme.next %acc : f32
  }
  // expected-error@+1 {{undefined-value}}
  %late = arith.negf %acc : f32
  return %z : f32
}

// -----

// A signature with a type for each value tells the types of the results.
func.func @typed(%x: f32) {
  // expected-warning@+1 {{missing-table}}
  %wide = acme.widen %x : (f32) -> f64
  // expected-error@+1 {{type-mismatch}}
  %narrow = arith.negf %wide : f32
  %unknown = acme.load %x : f64
  %any = arith.negf %unknown : f32
  return
}

// -----

// What may define a symbol is found by its name, and its arguments have their types.
// expected-warning@+1 {{missing-table}}
acme.kernel private @step(%count: i32) {
  // expected-error@+1 {{type-mismatch}}
  %twice = arith.addi %count, %count : i64
  return
}
func.func @caller() {
  call @step() : () -> ()
  return
}
