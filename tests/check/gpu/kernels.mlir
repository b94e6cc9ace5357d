module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @good(%x: i32) kernel { gpu.return }
    gpu.func @helper() { gpu.return }
    gpu.func @gives(%x: i32) -> i32 kernel { gpu.return %x : i32 } // expected-error {{cannot have results}}
    gpu.func @scalar() workgroup(%a: f32) { gpu.return } // expected-error {{must be a memref}}
    // expected-error@+1 {{not in private memory}}
    gpu.func @misplaced() private(%a: memref<f32, #gpu.address_space<workgroup>>) { gpu.return }
  }
  func.func @host(%n: index) {
    gpu.launch_func @other::@good blocks in (%n, %n, %n) threads in (%n, %n, %n) // expected-error {{`@other` is not defined}}
    gpu.launch_func @device::@helper blocks in (%n, %n, %n) threads in (%n, %n, %n) // expected-error {{not a kernel}}
    // expected-error@+1 {{type-mismatch}}
    gpu.launch_func @device::@good blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%n : index)
    return
  }
}

// -----

func.func @device(%n: index, %x: f32, %v: vector<4xf32>, %a: memref<2xf32>, %b: memref<3xf32>) {
  gpu.launch_func @a::@b blocks in (%n, %n, %n) threads in (%n, %n, %n) // expected-error {{gpu.container_module}}
  gpu.launch blocks(%i, %j, %k) in (%c = %n, %d = %n, %e = %n) threads(%p, %q, %r) in (%f = %n, %g = %n, %h = %n) {
    gpu.yield // expected-error {{must be left by}}
  }
  %0 = gpu.all_reduce %x {} : (f32) -> f32 // expected-error {{either the name of a reduction or a body}}
  %1 = gpu.subgroup_reduce xor %x : (f32) -> f32 // expected-error {{needs integers}}
  gpu.memcpy %a, %b : memref<2xf32>, memref<3xf32> // expected-error {{compatible shapes}}
  %2 = gpu.warp_execute_on_lane_0(%n)[8] -> (vector<1xf32>) { // expected-error {{one of 8 lanes}}
    gpu.yield %v : vector<4xf32>
  }
  return
}

func.func private @sized() attributes {gpu.known_grid_size = array<i32: 1, 2>} // expected-error {{three `i32`}}
