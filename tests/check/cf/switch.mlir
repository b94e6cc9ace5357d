func.func @no_default(%flag: i8) {
  cf.switch %flag : i8, [
    // expected-error@+1 {{syntax}}
    1: ^next
  ]
^next:
  return
}

// -----

func.func @cases_of_another_type(%flag: i8) {
  // expected-error@+1 {{invalid-operation}}
  "cf.switch"(%flag)[^next, ^next] <{
    case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi16>, operandSegmentSizes = array<i32: 1, 0, 0>
  }> : (i8) -> ()
^next:
  return
}
