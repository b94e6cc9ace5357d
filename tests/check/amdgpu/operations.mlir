func.func @operands(%i: i32, %h: vector<4xf16>, %sum: vector<4xf32>, %shared: memref<4xi32, 3>, %m: memref<4xi32>) {
  // expected-error@+1 {{blocks of MxK}}
  %0 = amdgpu.mfma 16x16x32 %h * %h + %sum blgp = none : vector<4xf16>, vector<4xf16>, vector<4xf32>
  // expected-error@+1 {{only integers can be clamped}}
  %1 = amdgpu.wmma 16x16x16 %h * %h + %sum {clamp} : vector<4xf16>, vector<4xf16>, vector<4xf32>
  %2 = amdgpu.raw_buffer_load %shared[%i] : memref<4xi32, 3>, i32 -> i32 // expected-error {{global memory}}
  %3 = amdgpu.dpp %i %i row_shl(16 : i32) : i32 // expected-error {{1 to 15 lanes}}
  %4 = amdgpu.fat_raw_buffer_cast %m : memref<4xi32> to memref<4xi32> // expected-error {{fat_raw_buffer}}
  return
}
