func.func @returns_too_little() -> i32 {
  return // expected-error {{count-mismatch}}
}

func.func @returns_another_type(%f: f32) -> i32 {
  return %f : f32 // expected-error {{type-mismatch}}
}

func.func private @plain_attribute(i32 {plain}) // expected-error {{invalid-operation}}
func.func private @dialect_attribute(i32 {acme.hint}) -> (i32 {acme.hint})

// expected-error@+1 {{type-mismatch}}
"func.func"() <{sym_name = "entry_block", function_type = (i32) -> ()}> ({
^entry(%x: f32):
  "func.return"() : () -> ()
}) : () -> ()

// The return says nothing about a function that has an error of its own.
// expected-error@+1 {{missing-attribute}}
"func.func"() <{sym_name = "untyped"}> ({
  "func.return"() : () -> ()
}) : () -> ()

module attributes {plain} {} // expected-error {{invalid-operation}}
