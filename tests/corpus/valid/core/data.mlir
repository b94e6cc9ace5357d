module attributes {
  dlti.dl_spec = #dlti.dl_spec<index = 32, #dlti.dl_entry<"dlti.endianness", "big">>,
  dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<"lanes" = 4 : i32>>,
  dlti.map = #dlti.map<>
} {
  memref.global "private" constant @table : memref<2xi8> = dense<[1, 2]> {alignment = 8}
  memref.global @scratch : memref<f32> = uninitialized
  memref.global @elsewhere : memref<4xf32>

  func.func @forms(%i: index, %c: i1, %mask: vector<2xi1>, %v: vector<2xf32>, %m: memref<4x8xf32>, %tag: memref<i32>) {
    %0 = arith.select %c, %v, %v : vector<2xf32>
    %1 = arith.select %mask, %v, %v : vector<2xi1>, vector<2xf32>
    %2 = ub.poison {z = #complex.number<:f32 0.123456789, -2.0>} : i32
    %3 = memref.transpose %m (a, b) -> (b, a) : memref<4x8xf32> to memref<8x4xf32, strided<[1, 8]>>
    %4 = memref.generic_atomic_rmw %m[%i, %i] : memref<4x8xf32> {
    ^update(%old: f32):
      memref.atomic_yield %old : f32
    }
    %5 = memref.distinct_objects %m : memref<4x8xf32>
    memref.alloca_scope {}
    memref.prefetch %m[%i, %i], read, locality<0>, data : memref<4x8xf32>
    memref.dma_start %m[%i, %i], %m[%i, %i], %i, %tag[] : memref<4x8xf32>, memref<4x8xf32>, memref<i32>
    %6 = bufferization.alloc_tensor(%i) size_hint=%i : tensor<?xf32>
    %7 = bufferization.alloc_tensor() copy(%6) : tensor<?xf32>
    %8 = bufferization.dealloc (%m : memref<4x8xf32>) if (%c) retain (%5 : memref<4x8xf32>)
    return
  }
}
