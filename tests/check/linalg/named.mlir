func.func @f(%a: memref<4x8xf32>, %b: memref<8x4xf32>, %r: memref<4x4xf32>, %q: memref<4x4x4xf32>, %v: memref<4xf32>, %p: memref<4xi1>, %x: f64) {
  linalg.matmul ins(%a, %b : memref<4x8xf32>, memref<8x4xf32>) outs(%r : memref<4x4xf32>)
  // expected-error@+1 {{type-mismatch}}
  linalg.matmul ins(%a, %a : memref<4x8xf32>, memref<4x8xf32>) outs(%r : memref<4x4xf32>)
  // expected-error@+1 {{count-mismatch}}
  linalg.matmul ins(%a : memref<4x8xf32>) outs(%r : memref<4x4xf32>)
  // expected-error@+1 {{the left operand}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%r, %r : memref<4x4xf32>, memref<4x4xf32>) outs(%r : memref<4x4xf32>)
  // expected-error@+1 {{the output must be indexed}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, n, m)>] ins(%q, %q : memref<4x4x4xf32>, memref<4x4x4xf32>) outs(%q : memref<4x4x4xf32>)
  // expected-error@+1 {{loop d0 indexes one input}}
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (n)>] ins(%r, %r : memref<4x4xf32>, memref<4x4xf32>) outs(%v : memref<4xf32>)
  // expected-error@+1 {{at least 7}}
  linalg.conv_1d ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
  // expected-error@+1 {{`sub` is not defined on `i1`}}
  linalg.sub ins(%p, %p : memref<4xi1>, memref<4xi1>) outs(%p : memref<4xi1>)
  // expected-error@+1 {{`exp` takes 1}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%r, %r : memref<4x4xf32>, memref<4x4xf32>) outs(%r : memref<4x4xf32>)
  // expected-error@+1 {{an element of the output}}
  linalg.fill ins(%x : f64) outs(%r : memref<4x4xf32>)
  // expected-error@+1 {{the shape of the output}}
  linalg.map { math.exp } ins(%a : memref<4x8xf32>) outs(%b : memref<8x4xf32>)
  // expected-error@+1 {{without the reduced dimensions}}
  linalg.reduce { arith.addf } ins(%a : memref<4x8xf32>) outs(%v : memref<4xf32>) dimensions = [0]
  // expected-error@+1 {{permuted shape}}
  linalg.transpose ins(%a : memref<4x8xf32>) outs(%a : memref<4x8xf32>) permutation = [1, 0]
  // expected-error@+1 {{without the added dimensions}}
  linalg.broadcast ins(%v : memref<4xf32>) outs(%a : memref<4x8xf32>) dimensions = [0]
  // expected-error@+1 {{no such dimension}}
  linalg.softmax dimension(2) ins(%a : memref<4x8xf32>) outs(%a : memref<4x8xf32>)
  return
}
