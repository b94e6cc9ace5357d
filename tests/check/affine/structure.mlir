func.func @maps_and_results(%m: memref<4xf32>, %n: index, %x: f32) {
  // expected-error@+1 {{invalid-operation}}
  affine.load %m[0, 0] : memref<4xf32>
  // expected-error@+1 {{count-mismatch}}
  affine.apply affine_map<(d0) -> (d0)>()[%n]
  // expected-error@+1 {{syntax}}
  affine.for %i = 0 to affine_map<() -> (1, 2)>() {}
  // expected-error@+1 {{invalid-operation}}
  affine.delinearize_index %n into (2, 0) : index, index
  // expected-error@+1 {{type-mismatch}}
  affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 { affine.yield %x : f32 }
  affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
    // expected-error@+1 {{invalid-operation}}
    affine.yield %i : index
  }
  return
}
