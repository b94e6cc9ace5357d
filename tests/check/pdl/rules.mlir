pdl.pattern : benefit(1) {
  // expected-error@+1 {{invalid-operation}}
  %unused = type
  %root = operation
  rewrite %root with "fold"
}

// -----

// expected-error@+1 {{invalid-operation}}
pdl.pattern : benefit(1) {
  %one = operation "acme.one"
  %other = operation "acme.other"
  rewrite %one with "fold"(%other : !pdl.operation)
}
