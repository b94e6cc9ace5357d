func.func @vanish(%x: tensor<4xf32>) -> tensor<4xf32> {
  %y = toy.scale %x by 0 : tensor<4xf32>
  return %y : tensor<4xf32>
}
