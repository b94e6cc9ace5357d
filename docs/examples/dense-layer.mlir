// One layer of a network: max(input * weights, 0).
func.func @layer(%input: tensor<8x16xf32>, %weights: tensor<16x4xf32>) -> tensor<8x4xf32> {
  %zeros = arith.constant dense<0.0> : tensor<8x4xf32>
  %product = linalg.matmul
      ins(%input, %weights : tensor<8x16xf32>, tensor<16x4xf32>)
      outs(%zeros : tensor<8x4xf32>) -> tensor<8x4xf32>
  %active = arith.maximumf %product, %zeros : tensor<8x4xf32>
  return %active : tensor<8x4xf32>
}
