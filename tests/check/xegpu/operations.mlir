!block = !xegpu.tensor_desc<8x16xf32>
!chunks = !xegpu.tensor_desc<8x4xf32, #xegpu.scatter_tdesc_attr<chunk_size = 4>>
!matrix = !xegpu.mem_desc<8x8xf32>

func.func @accesses(%block: !block, %chunks: !chunks, %matrix: !matrix, %mask: vector<4xi1>, %address: ui64) {
  %0 = xegpu.load_nd %block : !block -> vector<16x8xf32> // expected-error {{the shape [8, 16]}}
  %1 = xegpu.load_nd %block : !block -> vector<5xf32> // expected-error {{even share}}
  %2 = xegpu.load_nd %chunks : !chunks -> vector<8x4xf32> // expected-error {{cannot be scattered}}
  %3 = xegpu.load %chunks, %mask : !chunks, vector<4xi1> -> vector<8x4xf32> // expected-error {{the mask}}
  %4 = xegpu.load_matrix %matrix[0, 0] : !matrix -> vector<4x16xf32> // expected-error {{larger than}}
  %5 = xegpu.create_nd_tdesc %address : ui64 -> !block // expected-error {{needs a shape and strides}}
  xegpu.prefetch_nd %block <{l3_hint = #xegpu.cache_hint<write_through>}> : !block // expected-error {{for reading}}
  return
}

// -----

// expected-error@+1 {{divide the shape evenly}}
func.func private @uneven(!xegpu.tensor_desc<8x12xf32, #xegpu.layout<lane_layout = [1, 8], lane_data = [1, 1]>>)
