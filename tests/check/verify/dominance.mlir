func.func @use_before_definition() {
  "acme.use"(%late) : (i32) -> () // expected-error {{use-not-dominated}}
  %late = "acme.make"() : () -> i32
  return
}

func.func @one_arm_of_a_diamond(%c: i1) {
  %top = "acme.make"() : () -> i32
  cf.cond_br %c, ^left, ^right
^left:
  %only_left = "acme.make"() : () -> i32
  cf.br ^join
^right:
  cf.br ^join
^join:
  "acme.use"(%top) : (i32) -> ()
  "acme.use"(%only_left) : (i32) -> () // expected-error {{use-not-dominated}}
  return
}

func.func @blocks_may_come_in_any_order() {
  cf.br ^first
^second:
  "acme.use"(%x) : (i32) -> ()
  return
^first:
  %x = "acme.make"() : () -> i32
  cf.br ^second
}

func.func @anything_goes_in_an_unreachable_block() {
  return
^dead:
  %x = "acme.step"(%x) : (i32) -> i32
  return
}

func.func @result_is_not_visible_inside() {
  %r = "acme.scope"() ({
    "acme.use"(%r) : (i32) -> () // expected-error {{use-not-dominated}}
  }) : () -> i32
  return
}

func.func @a_nested_use_counts_where_its_holder_is(%c: i1) {
  %top = "acme.make"() : () -> i32
  cf.cond_br %c, ^left, ^join
^left:
  %only_left = "acme.make"() : () -> i32
  cf.br ^join
^join:
  "acme.scope"() ({
    "acme.use"(%top) : (i32) -> ()
    "acme.use"(%only_left) : (i32) -> () // expected-error {{use-not-dominated}}
    "acme.use"(%late) : (i32) -> () // expected-error {{use-not-dominated}}
  }) : () -> ()
  %late = "acme.make"() : () -> i32
  return
}

func.func @isolation_hides_even_the_entry_block() {
  %top = "acme.make"() : () -> i32
  cf.br ^next
^next:
  "builtin.module"() ({
    "acme.scope"() ({
      "acme.use"(%top) : (i32) -> () // expected-error {{use-across-isolation}}
    }) : () -> ()
  }) : () -> ()
  return
}

func.func @region_of_an_unknown_op_may_be_a_graph() {
  "acme.graph"() ({
    %a = "acme.step"(%b) : (i32) -> i32
    %b = "acme.step"(%a) : (i32) -> i32
  }) : () -> ()
  return
}

// -----

%outer = "acme.make"() : () -> i32
func.func @isolated() {
  "acme.use"(%outer) : (i32) -> () // expected-error {{use-across-isolation}}
  return
}

// -----

func.func @stated_type_differs(%x: i32) {
  "acme.use"(%x) : (i64) -> () // expected-error {{type-mismatch}}
  return
}

// -----

"acme.use"(%later) : (i64) -> ()
%later = "acme.make"() : () -> i32 // expected-error {{type-mismatch}}
