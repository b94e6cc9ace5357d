shard.grid @g(shape = 3x2)

func.func @collectives(%t: tensor<6x5xf32>) {
  // expected-error@+1 {{invalid-operation}}
  shard.all_reduce %t on @g grid_axes = [2] : tensor<6x5xf32> -> tensor<6x5xf32>
  // expected-error@+1 {{undefined-symbol}}
  shard.all_reduce %t on @absent : tensor<6x5xf32> -> tensor<6x5xf32>
  // expected-error@+1 {{type-mismatch}}
  shard.all_gather %t on @g grid_axes = [0, 1] gather_axis = 1 : tensor<6x5xf32> -> tensor<6x15xf32>
  // expected-error@+1 {{invalid-operation}}
  shard.all_slice %t on @g grid_axes = [1] slice_axis = 1 : tensor<6x5xf32> -> tensor<6x?xf32>
  // expected-error@+1 {{invalid-operation}}
  shard.broadcast %t on @g grid_axes = [1] root = [2] : (tensor<6x5xf32>) -> tensor<6x5xf32>
  // expected-error@+1 {{count-mismatch}}
  shard.grid_shape @g : index
  // expected-error@+1 {{count-mismatch}}
  shard.sharding @g split_axes = [[0]] halo_sizes = [1] : !shard.sharding
  // expected-error@+1 {{invalid-operation}}
  shard.sharding @g split_axes = [[1]] sharded_dims_offsets = [0, 4, 3] : !shard.sharding
  return
}
