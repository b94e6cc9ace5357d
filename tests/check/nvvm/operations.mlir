gpu.module @ampere [#nvvm.target<chip = "sm_80">] {
  llvm.func @too_new() {
    nvvm.cluster.wait // expected-error {{`sm_90` or later}}
    nvvm.wgmma.fence.aligned // expected-error {{`sm_90a`}}
    llvm.return
  }
}

gpu.module @unverified [#nvvm.target<chip = "sm_80", verifyTarget = false>] {
  llvm.func @too_new() {
    nvvm.cluster.wait
    llvm.return
  }
}

func.func private @foreign() attributes {nvvm.kernel} // expected-error {{only for an `llvm.func`}}
llvm.func @constant(!llvm.ptr {nvvm.grid_constant}) attributes {nvvm.kernel} // expected-error {{llvm.byval}}

llvm.func @operands(%i: i32, %f: f32, %h: vector<2xf16>, %p: !llvm.ptr) {
  nvvm.setmaxregister increase 100 // expected-error {{multiple of 8}}
  %0 = nvvm.redux.sync fmin %i, %i : i32 -> i32 // expected-error {{reduce `f32`}}
  %1 = nvvm.shfl.sync up %i, %f, %i, %i : f32 -> i32 // expected-error {{gives the value}}
  // expected-error@+1 {{at least three coordinates}}
  nvvm.cp.async.bulk.tensor.prefetch %p, box[%i] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  // expected-error@+1 {{the registers of A}}
  %2 = nvvm.mma.sync A[%h] B[%h] C[%h, %h]
    {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>}
    : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  // expected-error@+1 {{no matrix `a` of `f32`}}
  %3 = nvvm.wmma.load %p, %i {m = 16 : i32, n = 16 : i32, k = 16 : i32, eltype = #nvvm.mma_type<f32>,
    frag = #nvvm.mma_frag<a>, layout = #nvvm.mma_layout<row>} : (!llvm.ptr) -> !llvm.struct<(f32)>
  llvm.return
}
