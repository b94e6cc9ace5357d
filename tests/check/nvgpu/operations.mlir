!narrow = !nvgpu.tensormap.descriptor<tensor = memref<8x8xf16, 3>, swizzle = swizzle_64b, l2promo = none, oob = zero, interleave = none>
!plain = !nvgpu.tensormap.descriptor<tensor = memref<8x8xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>

func.func @operands(%i: index, %global: memref<8x8xf16>, %shared: memref<8x8xf16, 3>, %v: vector<2x2xf16>, %narrow: !narrow, %plain: !plain) {
  // expected-error@+1 {{4, 8 or 16 bytes}}
  %0 = nvgpu.device_async_copy %global[%i, %i], %shared[%i, %i], 5 : memref<8x8xf16> to memref<8x8xf16, 3>
  // expected-error@+1 {{A must be one thread's part}}
  %1 = nvgpu.mma.sync(%v, %v, %v) {mmaShape = [16, 8, 16]} : (vector<2x2xf16>, vector<2x2xf16>, vector<2x2xf16>) -> vector<2x2xf16>
  nvgpu.tma.async.store %shared to %narrow[%i, %i] : memref<8x8xf16, 3> -> !narrow // expected-error {{64 bytes}}
  nvgpu.tma.async.store %global to %plain[%i, %i] : memref<8x8xf16> -> !plain // expected-error {{workgroup memory}}
  nvgpu.tma.async.store %shared to %plain[%i] : memref<8x8xf16, 3> -> !plain // expected-error {{2 coordinates}}
  return
}
