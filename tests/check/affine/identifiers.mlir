func.func @dimensions_and_symbols(%m: memref<?xf32>, %n: index) {
  affine.for %i = 0 to %n {
    %zero = arith.constant 0 : index
    %size = memref.dim %m, %zero : memref<?xf32>
    %twice = arith.addi %size, %size : index
    affine.load %m[%i + symbol(%twice)] : memref<?xf32>
    // expected-error@+1 {{invalid-operation}}
    affine.load %m[symbol(%i)] : memref<?xf32>
    // expected-error@+1 {{invalid-operation}}
    affine.apply affine_map<()[s0] -> (s0)>()[%i]
    // expected-error@+1 {{invalid-operation}}
    affine.for %j = 0 to %i {}
    %quotient = arith.divsi %n, %n : index
    // expected-error@+1 {{invalid-operation}}
    affine.load %m[%quotient] : memref<?xf32>
    %rows = memref.alloc(%i) : memref<?xf32>
    %varying = memref.dim %rows, %zero : memref<?xf32>
    // expected-error@+1 {{invalid-operation}}
    affine.if affine_set<()[s0] : (s0 >= 0)>()[%varying] {}
  }
  scf.for %i = %n to %n step %n {
    // expected-error@+1 {{invalid-operation}}
    affine.prefetch %m[%i], read, locality<0>, data : memref<?xf32>
    // expected-error@+1 {{invalid-operation}}
    affine.dma_wait %m[%i], %n : memref<?xf32>
  }
  return
}

// -----

// The values in a map are told apart by name, so a name has a result number only where it is first used.
func.func @results(%m: memref<4x4xf32>) {
  %a:2 = "acme.pair"() : () -> (index, index)
  %b:2 = "acme.pair"() : () -> (index, index)
  %0 = affine.load %m[%a#0, %b#1] : memref<4x4xf32>
  // expected-error@+1 {{syntax}}
  %1 = affine.load %m[%a#0, %a#1] : memref<4x4xf32>
  %2 = affine.load %m[%a#1, %a] : memref<4x4xf32>
  affine.parallel (%i, %j) = (%a#0, %a#1) to (4, 4) {}
  return
}
