func.func @no_terminator() {
  %c = arith.constant 1 : i32 // expected-error {{missing-terminator}}
}

func.func @unknown_op_may_be_a_terminator() {
  "acme.end"() : () -> ()
}

func.func @empty_block() { // expected-error {{missing-terminator}}
  cf.br ^empty
^empty:
}

func.func @early_terminator_is_one_mistake() {
  "func.return"() : () -> () // expected-error {{misplaced-operation}}
  %c = arith.constant 1 : i32
}

func.func @branch_to_entry() { // expected-error {{invalid-region}}
^entry:
  cf.br ^entry
}

func.func @successor_arguments(%c: i1, %x: i32) {
  cf.cond_br %c, ^wants_i32(%x : i32), ^wants_f32(%x : i32) // expected-error {{type-mismatch}}
^wants_i32(%a: i32):
  cf.br ^wants_i32 // expected-error {{count-mismatch}}
^wants_f32(%b: f32):
  return
}

func.func @wrong_parent() {
  "scf.yield"() : () -> () // expected-error {{misplaced-operation}}
}

func.func @branch_weights(%c: i1) {
  cf.cond_br %c weights([1, 2, 3]), ^next, ^next // expected-error {{count-mismatch}}
^next:
  cf.cond_br %c weights([0, 0]), ^last, ^last // expected-error {{invalid-operation}}
^last:
  return
}
