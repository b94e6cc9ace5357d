memref.global @counter : memref<i32>
// expected-error@+1 {{invalid-operation}}
memref.global @growing : memref<?xi32>

func.func @accesses(%m: memref<4xf32>, %i: index, %x: f32) {
  // expected-error@+1 {{count-mismatch}}
  memref.alloc() : memref<?xf32>
  // expected-error@+1 {{count-mismatch}}
  memref.alloca() : memref<4xf32, strided<[?]>>
  // expected-error@+1 {{invalid-operation}}
  memref.load %m[] : memref<4xf32>
  // expected-error@+1 {{invalid-operation}}
  memref.atomic_rmw addi %x, %m[%i] : (f32, memref<4xf32>) -> f32
  // expected-error@+1 {{invalid-operation}}
  memref.get_global @counter : memref<i64>
  // expected-error@+1 {{undefined-symbol}}
  memref.get_global @missing : memref<i32>
  // expected-error@+1 {{count-mismatch}}
  memref.dma_start %m[%i], %m[%i], %i, %m[%i], %i : memref<4xf32>, memref<4xf32>, memref<4xf32>
  memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^update(%old: f32):
    // expected-error@+1 {{invalid-operation}}
    memref.store %old, %m[%i] : memref<4xf32>
    memref.atomic_yield %old : f32
  }
  return
}
