shard.grid @devices(shape = 3x?x2)

func.func @spread(%t: tensor<6x5xf32>, %n: i64) {
  %0 = shard.sharding @devices split_axes = [[0, 2], []] halo_sizes = [1, %n] : !shard.sharding
  %1 = shard.all_to_all %t on @devices grid_axes = [0] split_axis = 0 concat_axis = 1 : tensor<6x5xf32> -> tensor<2x15xf32>
  return
}
