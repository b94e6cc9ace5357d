llvm.func @constants() {
  %0 = llvm.mlir.constant(1 : index) : i64
  %1 = llvm.mlir.constant(1.0 : f8E5M2) : i8
  %2 = llvm.mlir.constant(1) : f32 // expected-error {{type-mismatch}}
  %3 = llvm.mlir.constant(1.0 : f32) : f64 // expected-error {{type-mismatch}}
  %4 = llvm.mlir.constant("abc") : !llvm.array<4 x i8> // expected-error {{type-mismatch}}
  %5 = llvm.mlir.constant(dense<1> : tensor<6xi32>) : !llvm.array<2 x vector<4xi32>> // expected-error {{count-mismatch}}
  %6 = llvm.mlir.constant([1 : i8, 2 : i8]) : !llvm.struct<(i8, i16)> // expected-error {{member 1}}
  %7 = llvm.mlir.constant([[1], #llvm.zero]) : !llvm.array<2 x struct<(i64, i64)>> // expected-error {{count-mismatch}}
  llvm.return
}

llvm.func @casts(%n: i32, %p: !llvm.ptr) {
  %0 = llvm.sext %n : i32 to i32 // expected-error {{wider}}
  %1 = llvm.zext %n : i32 to vector<1xi64> // expected-error {{same shape}}
  %2 = llvm.bitcast %p : !llvm.ptr to i64 // expected-error {{only to or from a pointer}}
  %3 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1> // expected-error {{addrspacecast}}
  llvm.return
}

llvm.func @paths(%n: i32, %p: !llvm.ptr, %pair: !llvm.struct<(i8, i8)>) {
  %0 = llvm.getelementptr %p[0, %n] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)> // expected-error {{a constant}}
  %1 = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)> // expected-error {{no such member}}
  %2 = llvm.getelementptr %p[0, 9, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<2 x i8> // expected-error {{no members}}
  %3 = llvm.extractvalue %pair[2] : !llvm.struct<(i8, i8)>
  llvm.return // expected-error {{no member}}
}

llvm.func @atomics(%n: i32, %p: !llvm.ptr) {
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32 // expected-error {{needs an alignment}}
  %1 = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i24 // expected-error {{unmet-constraint}}
  llvm.store %n, %p atomic acquire {alignment = 4} : i32, !llvm.ptr // expected-error {{the ordering `acquire`}}
  %2 = llvm.atomicrmw fadd %p, %n monotonic : !llvm.ptr, i32 // expected-error {{needs floats}}
  %3 = llvm.cmpxchg %p, %n, %n seq_cst release : !llvm.ptr, i32 // expected-error {{cannot release}}
  llvm.fence monotonic // expected-error {{a fence must}}
  llvm.return
}

module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<7> = dense<[160, 256, 256]> : vector<3xi64>>} {
  llvm.func @wide_pointers(%p: !llvm.ptr) {
    %0 = llvm.load %p atomic acquire {alignment = 8} : !llvm.ptr -> !llvm.ptr<1>
    %1 = llvm.load %p atomic acquire {alignment = 8} : !llvm.ptr -> !llvm.ptr<7> // expected-error {{unmet-constraint}}
    llvm.return
  }
}
