llvm.comdat @groups {
  llvm.comdat_selector @first any
}
llvm.mlir.global @text("hi\00")
llvm.mlir.global internal hidden thread_local unnamed_addr constant @count(3 : i32) comdat(@groups::@first) : i32
llvm.mlir.global private @self() : !llvm.ptr {
  %address = llvm.mlir.addressof @self : !llvm.ptr
  llvm.return %address : !llvm.ptr
}
llvm.mlir.alias weak @other : i32 {
  %address = llvm.mlir.addressof @count : !llvm.ptr
  llvm.return %address : !llvm.ptr
}
llvm.func extern_weak fastcc @print(!llvm.ptr {llvm.readonly}, ...) -> (i32 {llvm.noundef})

llvm.func @memory(%n: i32, %lanes: vector<4xf32>) -> i1 vscale_range(1, 4) {
  %slot = llvm.alloca inalloca %n x !llvm.struct<(i8, array<4 x i32>)> {alignment = 0} : (i32) -> !llvm.ptr
  %member = llvm.getelementptr inbounds|nuw %slot[0, 1, %n] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<4 x i32>)>
  %pair = llvm.cmpxchg weak %member, %n, %n acq_rel monotonic : !llvm.ptr, i32
  %old = llvm.extractvalue %pair[0] : !llvm.struct<(i32, i1)>
  %again = llvm.insertvalue %n, %pair[0] : !llvm.struct<(i32, i1)>
  %two = llvm.shufflevector %lanes, %lanes [0, 5] : vector<4xf32>
  %less = llvm.fcmp "olt" %two, %two : vector<2xf32>
  %same = llvm.icmp "eq" %old, %n : i32
  llvm.intr.assume %same ["align"(%slot, %n : !llvm.ptr, i32)] : i1
  llvm.return %same : i1
}

llvm.func @control(%p: !llvm.ptr, %n: i32) attributes {personality = @print} {
  %0 = llvm.call fastcc tail @print(%p, %n) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.call %p(%n) ["cold"(), "state"(%0 : i32)] : !llvm.ptr, (i32 {llvm.signext}) -> ()
  llvm.call_intrinsic "llvm.donothing"() : () -> ()
  %any = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.undef : !llvm.array<0 x ptr>
  llvm.invoke %p() to ^choose(%n : i32) unwind ^pad : !llvm.ptr, () -> ()
^pad:
  %thrown = llvm.landingpad cleanup (catch %any : !llvm.ptr) (filter %none : !llvm.array<0 x ptr>) : i64
  llvm.resume %thrown : i64
^choose(%value: i32):
  llvm.switch %value : i32, ^jump [-1: ^choose(%0 : i32), 7: ^end]
^jump:
  llvm.indirectbr %p : !llvm.ptr, [^end, ^choose(%n : i32)]
^end:
  llvm.return
}
