#matvec = {indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>], iterator_types = ["parallel", "reduction"]}
func.func @f(%v: vector<4xf32>, %w: vector<2x4xf32>, %s: vector<[4]xf32>, %two: vector<2xf32>, %x: f32) {
  %0 = vector.contract #matvec %w, %v, %two : vector<2x4xf32>, vector<4xf32> into vector<2xf32>
  // expected-error@+1 {{loop d1 has size 4}}
  %1 = vector.contract #matvec %w, %two, %two : vector<2x4xf32>, vector<2xf32> into vector<2xf32>
  // expected-error@+1 {{the shape [2]}}
  %2 = vector.contract #matvec %w, %v, %v : vector<2x4xf32>, vector<4xf32> into vector<4xf32>
  // expected-error@+1 {{cannot combine}}
  %3 = vector.reduction <xor>, %v : vector<4xf32> into f32
  // expected-error@+1 {{type-mismatch}}
  %4 = vector.multi_reduction <add>, %w, %v [1] : vector<2x4xf32> to vector<4xf32>
  // expected-error@+1 {{scalable}}
  %5 = vector.outerproduct %s, %v : vector<[4]xf32>, vector<4xf32>
  // expected-error@+1 {{128 bits}}
  %6 = vector.bitcast %v : vector<4xf32> to vector<4xi8>
  // expected-error@+1 {{cannot be broadcast}}
  %7 = vector.broadcast %v : vector<4xf32> to vector<[4]xf32>
  %8 = vector.extract %w[-1, 3] : f32 from vector<2x4xf32>
  // expected-error@+1 {{out of range}}
  %9 = vector.extract %w[2] : vector<4xf32> from vector<2x4xf32>
  // expected-error@+1 {{count-mismatch}}
  %10 = vector.insert %x, %w[0] : f32 into vector<2x4xf32>
  // expected-error@+1 {{does not fit}}
  %11 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  // expected-error@+1 {{in both vectors}}
  %12 = vector.insert_strided_slice %v, %s {offsets = [0], strides = [1]} : vector<4xf32> into vector<[4]xf32>
  // expected-error@+1 {{out of range}}
  %13 = vector.shuffle %v, %two [6] : vector<4xf32>, vector<2xf32>
  // expected-error@+1 {{scalable dimensions}}
  %14 = vector.shape_cast %v : vector<4xf32> to vector<[4]xf32>
  // expected-error@+1 {{permuted shape}}
  %15 = vector.transpose %w, [1, 0] : vector<2x4xf32> to vector<2x4xf32>
  // expected-error@+1 {{wholly or not at all}}
  %16 = vector.constant_mask [2] : vector<[4]xi1>
  return
}
