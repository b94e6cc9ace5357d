#dot = {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]}
func.func @products(%a: vector<4xf32>, %s: vector<[2]xf32>, %x: f32, %mask: vector<4xi1>) {
  %0 = vector.contract #dot %a, %a, %x {acme.tag} : vector<4xf32>, vector<4xf32> into f32
  %1 = vector.outerproduct %a, %s : vector<4xf32>, vector<[2]xf32>
  %2 = vector.outerproduct %a, %x, %a {kind = #vector.kind<maximumf>} : vector<4xf32>, f32
  %3 = vector.mask %mask { vector.reduction <add>, %a : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %4 = vector.mask %mask, %a { vector.yield %a : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  vector.mask %mask { } : vector<4xi1>
  return
}

func.func @inferred(%a: vector<2x[4]xi8>, %zero: vector<i8>, %b: vector<2x3xi8>) {
  %0 = vector.interleave %a, %a : vector<2x[4]xi8> -> vector<2x[8]xi8>
  %1:2 = vector.deinterleave %a : vector<2x[4]xi8> -> vector<2x[2]xi8>
  %2 = vector.shuffle %zero, %zero [1, 0, -1] : vector<i8>, vector<i8>
  %3 = vector.shuffle %b, %b [3] : vector<2x3xi8>, vector<2x3xi8>
  return
}

func.func @transfers(%m: memref<?x?xf32>, %t: tensor<?x?xf32>, %rows: memref<?xvector<4xf32>>, %i: index, %x: f32, %row: vector<4xf32>, %mask: vector<[4]x2xi1>) {
  %0 = vector.transfer_read %m[%i, %i], %x : memref<?x?xf32>, vector<4xf32>
  %1 = vector.transfer_read %t[%i, %i], %x, %mask {permutation_map = affine_map<(i, j) -> (j, 0, i)>} : tensor<?x?xf32>, vector<2x3x[4]xf32>
  %2 = vector.transfer_read %rows[%i], %row : memref<?xvector<4xf32>>, vector<2x4xf32>
  %3 = vector.transfer_write %0, %t[%i, %i] {in_bounds = [true]} : vector<4xf32>, tensor<?x?xf32>
  vector.transfer_write %0, %m[%i, %i] : vector<4xf32>, memref<?x?xf32>
  return
}
