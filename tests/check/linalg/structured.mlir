#i = affine_map<(i) -> (i)>
func.func @f(%v: memref<4xf32>, %w: memref<5xf32>, %t: tensor<4xf32>, %d: memref<?xf32>, %n: i32) {
  linalg.generic {indexing_maps = [#i, #i], iterator_types = ["parallel"]} ins(%d : memref<?xf32>) outs(%v : memref<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, #i], iterator_types = ["parallel"]} ins(%w : memref<5xf32>) outs(%v : memref<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  // expected-error@+1 {{type-mismatch}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 2)>, #i], iterator_types = ["parallel"]} ins(%w : memref<5xf32>) outs(%v : memref<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  // expected-error@+1 {{type-mismatch}}
  linalg.generic {indexing_maps = [#i, #i], iterator_types = ["parallel"]} ins(%w : memref<5xf32>) outs(%v : memref<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  // expected-error@+1 {{gets negative}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (2 - i)>, #i], iterator_types = ["parallel"]} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  // expected-error@+1 {{count-mismatch}}
  linalg.generic {indexing_maps = [#i], iterator_types = ["parallel"]} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  // expected-error@+1 {{each of 2 loops}}
  linalg.generic {indexing_maps = [#i, #i], iterator_types = ["parallel", "parallel"]} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  // expected-error@+1 {{range of loop d0 is unknown}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i * 2)>], iterator_types = ["parallel"]} outs(%v : memref<4xf32>) { ^bb0(%x: f32): linalg.yield %x : f32 }
  // expected-error@+1 {{cannot have symbols}}
  linalg.generic {indexing_maps = [affine_map<(i)[s] -> (i)>], iterator_types = ["parallel"]} outs(%v : memref<4xf32>) { ^bb0(%x: f32): linalg.yield %x : f32 }
  // expected-error@+1 {{either on tensors or on memrefs}}
  linalg.generic {indexing_maps = [#i, #i], iterator_types = ["parallel"]} ins(%t : tensor<4xf32>) outs(%v : memref<4xf32>) { ^bb0(%x: f32, %y: f32): linalg.yield %x : f32 }
  // expected-error@+1 {{the arguments of its body}}
  linalg.generic {indexing_maps = [#i, #i], iterator_types = ["parallel"]} ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) { ^bb0(%x: f32, %y: f64): linalg.yield %x : f32 }
  // expected-error@+1 {{the yielded values}}
  linalg.generic {indexing_maps = [#i], iterator_types = ["parallel"]} outs(%v : memref<4xf32>) { ^bb0(%x: f32): linalg.yield %n : i32 }
  // expected-error@+1 {{there is no loop 1}}
  linalg.generic {indexing_maps = [#i], iterator_types = ["parallel"]} outs(%v : memref<4xf32>) { ^bb0(%x: f32): %j = linalg.index 1 : index linalg.yield %x : f32 }
  // expected-error@+1 {{there are `parallel`, `reduction`}}
  linalg.generic {indexing_maps = [#i], iterator_types = ["window"]} outs(%v : memref<4xf32>) { ^bb0(%x: f32): linalg.yield %x : f32 }
  // expected-error@+1 {{misplaced-operation}}
  %14 = linalg.index 0 : index
  // expected-error@+1 {{has no attribute `linalg.tag`}}
  "acme.op"() {linalg.tag} : () -> ()
  // expected-error@+1 {{there are `cast_signed`, `cast_unsigned`}}
  "acme.op"() {cast = #linalg.type_fn<"cast">} : () -> ()
  return
}
