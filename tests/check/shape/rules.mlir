func.func @types(%s: !shape.shape, %n: !shape.size, %t: tensor<2x2xf32>, %w: !shape.witness) {
  // expected-error@+1 {{type-mismatch}}
  shape.add %n, %n : !shape.size, !shape.size -> index
  // expected-error@+1 {{type-mismatch}}
  shape.meet %s, %n : !shape.shape, !shape.size -> !shape.size
  // expected-error@+1 {{type-mismatch}}
  shape.max %s, %s : !shape.shape, !shape.shape -> !shape.size
  // expected-error@+1 {{invalid-operation}}
  shape.shape_of %t : tensor<2x2xf32> -> tensor<1xindex>
  // expected-error@+1 {{invalid-operation}}
  shape.const_shape [4] : tensor<2xindex>
  // expected-error@+1 {{type-mismatch}}
  shape.assuming %w -> index { shape.assuming_yield %n : !shape.size }
  // expected-error@+1 {{invalid-operation}}
  shape.reduce(%s) : !shape.shape { ^bb0(%i: index, %e: index): shape.yield }
  return
}

// expected-error@+1 {{undefined-symbol}}
module attributes {shape.lib = [@absent]} {}
// expected-error@+1 {{invalid-attribute}}
module attributes {shape.lib = 1} {}
