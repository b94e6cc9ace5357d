#id = affine_map<(i, j) -> (i, j)>
#trait = {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"], doc = "copy", acme.tag}
func.func @generic(%a: tensor<4x8xf32>, %m: memref<4x8xf32>) {
  %0 = linalg.generic #trait ins(%a : tensor<4x8xf32>) outs(%a : tensor<4x8xf32>) attrs = {acme.more = 1} {
  ^bb0(%x: f32, %y: f32):
    %i = linalg.index 1 : index
    linalg.yield %x : f32
  } -> tensor<4x8xf32>
  linalg.generic {indexing_maps = [#id], iterator_types = ["parallel", "reduction"]} outs(%m : memref<4x8xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x {acme.tag} : f32
  }
  return
}

func.func @named(%a: tensor<4x4xi8>, %c: tensor<4x4xi32>, %f: tensor<4x4xf32>, %z: tensor<4x4xcomplex<f64>>, %b: tensor<4x4xi1>, %s: f64, %seed: i32) {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %a : tensor<4x4xi8>, tensor<4x4xi8>) outs(%c : tensor<4x4xi32>) -> tensor<4x4xi32>
  %1 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%b, %b : tensor<4x4xi1>, tensor<4x4xi1>) outs(%b : tensor<4x4xi1>) {acme.tag} -> tensor<4x4xi1>
  %2 = linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
      ins(%z, %z : tensor<4x4xcomplex<f64>>, tensor<4x4xcomplex<f64>>) outs(%z : tensor<4x4xcomplex<f64>>) -> tensor<4x4xcomplex<f64>>
  %3 = linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%b, %f, %f : tensor<4x4xi1>, tensor<4x4xf32>, tensor<4x4xf32>) outs(%f : tensor<4x4xf32>) -> tensor<4x4xf32>
  %4 = linalg.reciprocal ins(%f : tensor<4x4xf32>) outs(%f : tensor<4x4xf32>) -> tensor<4x4xf32>
  %5 = linalg.copy ins(%f : tensor<4x4xf32>) outs(%c : tensor<4x4xi32>) -> tensor<4x4xi32>
  %6 = linalg.fill ins(%seed : i32) outs(%c : tensor<4x4xi32>) -> tensor<4x4xi32>
  %7 = linalg.fill_rng_2d ins(%s, %s, %seed : f64, f64, i32) outs(%f : tensor<4x4xf32>) -> tensor<4x4xf32>
  %8 = linalg.copy ins(%f : tensor<4x4xf32>) outs(%z : tensor<4x4xcomplex<f64>>) -> tensor<4x4xcomplex<f64>>
  return
}

func.func @windows(%image: memref<1x9x2xf16>, %filter: memref<3x2x5xf16>, %out: memref<1x4x5xf32>, %batch: memref<2x4x4xf32>, %sum: memref<4x4xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>} ins(%image, %filter : memref<1x9x2xf16>, memref<3x2x5xf16>) outs(%out : memref<1x4x5xf32>)
  linalg.batch_reduce_matmul ins(%batch, %batch : memref<2x4x4xf32>, memref<2x4x4xf32>) outs(%sum : memref<4x4xf32>)
  return
}

func.func @short(%a: tensor<4x8xf32>, %t: tensor<8x4xf32>, %row: tensor<8xf32>, %b: tensor<4x8xi1>) {
  %0 = linalg.map { arith.cmpf {predicate = 1} } ins(%a, %a : tensor<4x8xf32>, tensor<4x8xf32>) outs(%b : tensor<4x8xi1>)
  %1 = linalg.map ins(%a : tensor<4x8xf32>) outs(%a : tensor<4x8xf32>) (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  %2 = linalg.reduce { arith.subf } ins(%a : tensor<4x8xf32>) outs(%row : tensor<8xf32>) dimensions = [0]
  %3 = linalg.reduce ins(%a : tensor<4x8xf32>) outs(%row : tensor<8xf32>) dimensions = [0] {acme.tag} (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  %4 = linalg.transpose ins(%a : tensor<4x8xf32>) outs(%t : tensor<8x4xf32>) permutation = [1, 0]
  %5 = linalg.broadcast ins(%row : tensor<8xf32>) outs(%a : tensor<4x8xf32>) dimensions = [0]
  return
}
