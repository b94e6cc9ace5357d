func.func @unsayable(%index: index, %buffer: memref<4x4xf32>, %vector: memref<4xf32>) {
  // Subscripts would take the two operands for one dimension.
  %0 = "affine.load"(%buffer, %index, %index) <{map = affine_map<(i, j) -> (i, j)>}> : (memref<4x4xf32>, index, index) -> f32
  // The format has no dictionary.
  "memref.prefetch"(%vector, %index) <{isDataCache = true, isWrite = false, localityHint = 0 : i32}> {acme.note}
    : (memref<4xf32>, index) -> ()
  // The same operation twice, but only the first has the body that its name implies.
  linalg.add ins(%vector, %vector : memref<4xf32>, memref<4xf32>) outs(%vector : memref<4xf32>)
  "linalg.add"(%vector, %vector, %vector) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %c: f32):
    %sum = arith.addf %b, %a : f32
    linalg.yield %sum : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<4xf32>) -> ()
  // A terminator with an attribute is not the implicit one.
  affine.for %i = 0 to 4 {
    affine.yield {acme.note}
  }
  return
}
