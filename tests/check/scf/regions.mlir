func.func @yields(%n: index, %c: i1, %x: f32) {
  // expected-error@+1 {{type-mismatch}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 { scf.yield %i : index }
  // expected-error@+1 {{invalid-operation}}
  scf.if %c -> f32 { scf.yield %x : f32 }
  // expected-error@+1 {{invalid-operation}}
  scf.index_switch %n case 1 { scf.yield } case 1 { scf.yield } default {}
  // expected-error@+1 {{type-mismatch}}
  scf.while : () -> f32 { scf.condition(%c) %n : index } do { ^body(%a: f32): scf.yield }
  // expected-error@+1 {{invalid-region}}
  scf.while : () -> () { scf.yield } do { scf.yield }
  return
}

func.func @parallel_loops(%n: index, %x: f32, %t: tensor<4xf32>) {
  %zero = arith.constant 0 : index
  // expected-error@+1 {{invalid-operation}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {}
  // expected-error@+1 {{count-mismatch}}
  scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {}
  scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      // expected-error@+1 {{invalid-operation}}
      tensor.parallel_insert_slice %out into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}
