func.func @faults(%x: f32, %n: i32) {
  // expected-error@+1 {{unmet-constraint}}
  %sum = acme.add %n, %n : i32
  // expected-error@+1 {{the overlay's limit is 32 bits}}
  %wide = acme.round down %x : f32 to i64
  // expected-error@+1 {{digits}}
  %none = acme.round down %x {digits = 0} : f32 to i8
  // expected-warning@+1 {{other-release}}
  %odd = acme.round odd %x : f32 to i8
  // expected-warning@+1 {{acme.add}}
  %fused = acme.fused_add %x, %x : f32
  // expected-error@+1 {{unknown-operation}}
  "acme.subtract"() : () -> ()
  return
}

// -----

// expected-error@+1 {{size}}
func.func private @empty(!acme.buffer<0, i8>)
