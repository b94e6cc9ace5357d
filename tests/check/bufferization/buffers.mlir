// expected-error@+1 {{invalid-attribute}}
func.func private @unknown_access(tensor<4xf32> {bufferization.access = "append"})
// expected-error@+1 {{invalid-operation}}
func.func private @no_body(tensor<4xf32> {bufferization.writable = true})

func.func @buffers(%t: tensor<4xf32>, %m: memref<4xf32>) {
  // expected-error@+1 {{invalid-operation}}
  bufferization.to_tensor %m : memref<4xf32> to tensor<?xf32>
  // expected-error@+1 {{invalid-operation}}
  bufferization.materialize_in_destination %t in %m : (tensor<4xf32>, memref<4xf32>) -> ()
  // expected-error@+1 {{invalid-operation}}
  bufferization.alloc_tensor() : tensor<?xf32>
  memref.dealloc %m {bufferization.manual_deallocation} : memref<4xf32>
  // expected-error@+1 {{invalid-operation}}
  memref.rank %m {bufferization.manual_deallocation} : memref<4xf32>
  return
}
