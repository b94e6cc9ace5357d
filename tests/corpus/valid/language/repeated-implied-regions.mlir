// Each operation comes again, and gets the regions that its text leaves out again.
func.func @twice(%flag: i1, %a: memref<4x4xi8>, %b: memref<4x4xi8>, %sum: memref<4x4xi32>, %zero: i32) {
  linalg.fill ins(%zero : i32) outs(%sum : memref<4x4xi32>)
  linalg.matmul ins(%a, %b : memref<4x4xi8>, memref<4x4xi8>) outs(%sum : memref<4x4xi32>)
  linalg.fill ins(%zero : i32) outs(%sum : memref<4x4xi32>)
  linalg.matmul ins(%b, %a : memref<4x4xi8>, memref<4x4xi8>) outs(%sum : memref<4x4xi32>)
  scf.if %flag {
    memref.dealloc %a : memref<4x4xi8>
  }
  scf.if %flag {
    memref.dealloc %b : memref<4x4xi8>
  }
  scf.if %flag {
    memref.copy %a, %b : memref<4x4xi8> to memref<4x4xi8>
  } else {
    memref.copy %b, %a : memref<4x4xi8> to memref<4x4xi8>
  }
  func.return
}
