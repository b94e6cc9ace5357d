func.func @f(%a: memref<4x8xf32>, %r: memref<4x4xf32>, %q: memref<4x4x4xf32>) {
  // expected-warning@+1 {{other-release}}
  linalg.elemwise_unary {fun = #linalg.unary_fn<abs>} ins(%r : memref<4x4xf32>) outs(%r : memref<4x4xf32>)
  // expected-warning@+1 {{other-release}}
  linalg.elemwise_binary {fun = #linalg.binary_fn<"mul">} ins(%r, %r : memref<4x4xf32>, memref<4x4xf32>) outs(%r : memref<4x4xf32>)
  // expected-warning@+1 {{other-release}}
  linalg.matmul_unsigned ins(%r, %r : memref<4x4xf32>, memref<4x4xf32>) outs(%r : memref<4x4xf32>)
  // expected-warning@+1 {{other-release}}
  linalg.matmul_transpose_a ins(%r, %r : memref<4x4xf32>, memref<4x4xf32>) outs(%r : memref<4x4xf32>)
  // expected-warning@+1 {{other-release}}
  linalg.matmul_transpose_b ins(%a, %a : memref<4x8xf32>, memref<4x8xf32>) outs(%r : memref<4x4xf32>)
  // expected-warning@+1 {{other-release}}
  linalg.batch_matmul_transpose_a ins(%q, %q : memref<4x4x4xf32>, memref<4x4x4xf32>) outs(%q : memref<4x4x4xf32>)
  // expected-warning@+1 {{other-release}}
  linalg.batch_matmul_transpose_b ins(%q, %q : memref<4x4x4xf32>, memref<4x4x4xf32>) outs(%q : memref<4x4x4xf32>)
  // expected-warning@+1 {{other-release}}
  linalg.elementwise kind=#linalg.elementwise_kind<log1p> ins(%r : memref<4x4xf32>) outs(%r : memref<4x4xf32>)
  // expected-warning@+1 {{other-release}}
  "acme.op"() {fun = #linalg.unary_fn<"atanh">} : () -> ()
  return
}
