module attributes {gpu.container_module} {
  gpu.module @device [#nvvm.target<O = 3, chip = "sm_90a">, #rocdl.target<abi = "500">] {
    gpu.func @scale(%by: f32 {acme.uniform}) workgroup(%tile: memref<8xf32, 3> {acme.align = 16}, %flags: memref<2xi1>)
        private(%sum: memref<f32, #gpu.address_space<private>>) kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
      %total = gpu.all_reduce add %by uniform {} : (f32) -> f32
      %most = gpu.all_reduce %by {
      ^bb0(%a: f32, %b: f32):
        gpu.yield %a : f32
      } : (f32) -> f32
      %part = gpu.subgroup_reduce maxnumf %by cluster(size = 4, stride = 2) : (f32) -> f32
      gpu.return
    }
    gpu.func @same(%m: !gpu.mma_matrix<8x16xf16, "AOp">) -> !gpu.mma_matrix<8x16xf16, "AOp"> {
      gpu.return %m : !gpu.mma_matrix<8x16xf16, "AOp">
    }
  }
  gpu.binary @built [#gpu.object<#nvvm.target, "text">, #gpu.object<#rocdl.target, properties = {O = 1}, bin = "code">]
  gpu.binary @chosen <#gpu.select_object<0>> [#gpu.object<#xevm.target,
    kernels = #gpu.kernel_table<[#gpu.kernel_metadata<"late", () -> ()>, #gpu.kernel_metadata<"early", (i32) -> ()>]>, "text">]

  func.func @host(%n: index, %w: i64, %bytes: i32, %by: f32) {
    %ready = gpu.wait async
    %buffer, %allocated = gpu.alloc async [%ready] (%n) : memref<?xf32>
    %done = gpu.launch_func async [%allocated] @device::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%by : f32)
    gpu.launch_func @built::@any clusters in (%w, %w, %w) blocks in (%w, %w, %w) threads in (%w, %w, %w) : i64
      dynamic_shared_memory_size %bytes
    gpu.dealloc [%done] %buffer : memref<?xf32>
    return
  }
}

// -----

func.func @inline(%n: index, %lane: vector<2xf32>) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    "acme.use"(%bx, %gy, %tz, %sx) : (index, index, index, index) -> ()
    gpu.terminator
  }
  %token = gpu.launch async clusters(%cx, %cy, %cz) in (%dx = %n, %dy = %n, %dz = %n)
      blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n)
      module(@device) function(@kernel) workgroup(%tile: memref<4xi8, 3>) private(%own: memref<i8>) {
    "acme.use"(%cy, %dz, %bx, %sz, %own) : (index, index, index, index, memref<i8>) -> ()
    gpu.terminator
  } {acme.note}
  %share = gpu.warp_execute_on_lane_0(%n)[16] args(%lane : vector<2xf32>) -> (vector<2xf32>) {
  ^bb0(%all: vector<32xf32>):
    gpu.yield %all : vector<32xf32>
  }
  gpu.warp_execute_on_lane_0(%n)[32] {}
  return
}
