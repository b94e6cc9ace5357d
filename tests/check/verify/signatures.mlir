func.func @declared(%i: i32, %l: i64, %f: f32, %m: memref<4xf32>, %x: index) {
  %0 = "arith.addi"(%i) : (i32) -> i32 // expected-error {{count-mismatch}}
  "arith.addi"(%i, %i) : (i32, i32) -> () // expected-error {{count-mismatch}}
  %1 = "arith.addi"(%i, %i) ({}) : (i32, i32) -> i32 // expected-error {{count-mismatch}}
  %2 = arith.addf %i, %i : i32 // expected-error {{unmet-constraint}}
  %3 = "arith.addi"(%i, %l) : (i32, i64) -> i32 // expected-error {{type-mismatch}}
  %4 = "arith.cmpi"(%i, %i) : (i32, i32) -> i1 // expected-error {{missing-attribute}}
  %5 = "arith.cmpi"(%i, %i) <{predicate = 99}> : (i32, i32) -> i1 // expected-error {{unmet-constraint}}
  %6 = "arith.constant"() <{value = 1 : i32}> : () -> i64 // expected-error {{type-mismatch}}
  %7 = "memref.load"(%m, %x) : (memref<4xf32>, index) -> i32 // expected-error {{type-mismatch}}
  // expected-error@+1 {{count-mismatch}}
  %8 = "memref.alloc"(%x) <{operandSegmentSizes = array<i32: 2, 0>}> : (index) -> memref<?xf32>
  return
}

func.func @elementwise(%t: tensor<4xi32>, %d: tensor<?xi32>, %v: vector<4xi32>, %i: i32) {
  %0 = "arith.addi"(%t, %d) : (tensor<4xi32>, tensor<?xi32>) -> tensor<4xi32>
  %1 = arith.extsi %t : tensor<4xi32> to tensor<5xi64> // expected-error {{type-mismatch}}
  %2 = arith.extsi %v : vector<4xi32> to vector<[4]xi64> // expected-error {{type-mismatch}}
  %3 = arith.extsi %v : vector<4xi32> to tensor<4xi64> // expected-error {{type-mismatch}}
  %4 = arith.extsi %i : i32 to vector<4xi64> // expected-error {{type-mismatch}}
  return
}

func.func @one_mistake_gives_one_error(%f: i32) -> f32 {
  %0 = arith.addf %nowhere, %f : i32 // expected-error {{undefined-value}}
  %1 = arith.adii %0 : i32 // expected-error {{unknown-operation}}
  return %1 : f32
}
