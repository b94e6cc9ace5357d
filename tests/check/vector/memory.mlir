func.func @f(%m: memref<?xf32>, %gaps: memref<8xf32, strided<[2]>>, %i: index, %x: f32, %v: vector<4xf32>, %k: vector<4xi1>, %short: vector<2xi1>, %at: vector<4xi32>) {
  // expected-error@+1 {{an index for each dimension}}
  %0 = vector.load %m[%i, %i] : memref<?xf32>, vector<4xf32>
  %1 = vector.load %gaps[%i] : memref<8xf32, strided<[2]>>, vector<1xf32>
  // expected-error@+1 {{stride 1}}
  vector.store %v, %gaps[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  // expected-error@+1 {{the shape of the result}}
  %3 = vector.maskedload %m[%i], %short, %v : memref<?xf32>, vector<2xi1>, vector<4xf32> into vector<4xf32>
  // expected-error@+1 {{cannot broadcast}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i) -> (0)>} : vector<4xf32>, memref<?xf32>
  // expected-error@+1 {{`in_bounds`}}
  %5 = vector.transfer_read %m[%i], %x {in_bounds = [true, true]} : memref<?xf32>, vector<4xf32>
  // expected-error@+1 {{whole number}}
  %6 = vector.transfer_read %m[%i], %x : memref<?xf32>, vector<3xi8>
  %7 = vector.mask %k { vector.transfer_read %m[%i], %x : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %8 = vector.mask %k, %v { vector.transfer_read %m[%i], %x : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  // expected-error@+1 {{takes no passthru}}
  %9 = vector.mask %k, %v { vector.gather %m[%i][%at], %k, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  // expected-error@+1 {{the mask must have type}}
  %10 = vector.mask %short { vector.transfer_read %m[%i], %x : memref<?xf32>, vector<4xf32> } : vector<2xi1> -> vector<4xf32>
  // expected-error@+1 {{takes no passthru}}
  %11 = vector.mask %k, %x { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  // expected-error@+1 {{cannot be masked}}
  %12 = vector.mask %k { arith.negf %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}
