// expected-error@+1 {{invalid-attribute}}
%0 = smt.bv.constant #smt.bv<16> : !smt.bv<4>

// -----

// expected-error@+1 {{invalid-region}}
%0 = smt.forall {
  %true = smt.constant true
  smt.yield %true : !smt.bool
} patterns {
  smt.yield
}
