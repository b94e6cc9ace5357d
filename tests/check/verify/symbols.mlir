func.func private @twice()
func.func private @twice() // expected-error {{redefinition}}
func.func @public_declaration() // expected-error {{invalid-symbol}}

// expected-error@+1 {{invalid-symbol}}
"func.func"() <{sym_name = "odd", sym_visibility = "secret", function_type = () -> ()}> ({}) : () -> ()

func.func @outer() {
  func.func private @inner() // expected-error {{misplaced-operation}}
  return
}

// -----

module @not_a_function {}
func.func private @negate(i32) -> i32

func.func @calls(%i: i32, %f: f32) {
  %0 = call @negate(%i) : (i32) -> i32
  %1 = call @negate(%f) : (f32) -> i32 // expected-error {{type-mismatch}}
  %2 = call @negate() : () -> i32 // expected-error {{count-mismatch}}
  %3 = call @negate(%i) : (i32) -> f32 // expected-error {{type-mismatch}}
  call @absent() : () -> () // expected-error {{undefined-symbol}}
  call @not_a_function() : () -> () // expected-error {{invalid-symbol}}
  %4 = constant @negate : (i32) -> i32
  %5 = constant @negate : () -> () // expected-error {{type-mismatch}}
  return
}

module {
  func.func @only_the_nearest_table_counts(%i: i32) {
    %0 = call @negate(%i) : (i32) -> i32 // expected-error {{undefined-symbol}}
    return
  }
}
