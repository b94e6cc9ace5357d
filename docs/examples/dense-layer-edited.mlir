// The layer of dense-layer.mlir, with other names and with min in place of max.
func.func @layer(%x: tensor<8x16xf32>, %w: tensor<16x4xf32>) -> tensor<8x4xf32> {
  %0 = arith.constant dense<0.0> : tensor<8x4xf32>
  %1 = linalg.matmul ins(%x, %w : tensor<8x16xf32>, tensor<16x4xf32>) outs(%0 : tensor<8x4xf32>) -> tensor<8x4xf32>
  %2 = arith.minimumf %1, %0 : tensor<8x4xf32>
  return %2 : tensor<8x4xf32>
}
