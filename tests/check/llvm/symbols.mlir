llvm.func @print(!llvm.ptr, ...) -> i32
llvm.func @one(i32)
llvm.func internal @lost() // expected-error {{without a body}}
llvm.func @foreign(index) // expected-error {{invalid-type}}
llvm.func @aligned(i32 {llvm.align = 4}) // expected-error {{is for a pointer}}
llvm.func @valued(!llvm.ptr {llvm.noalias = 1}) // expected-error {{takes no value}}
llvm.func @result() -> (!llvm.ptr {llvm.sret = i8}) // expected-error {{a result cannot}}

llvm.mlir.global @far() {addr_space = 1 : i32} : i32
llvm.mlir.global common @shared(1 : i32) : i32 // expected-error {{must be zero}}
llvm.mlir.global @odd() {alignment = 3} : i32 // expected-error {{power of two}}
llvm.mlir.global @grouped() comdat(@far) : i32 // expected-error {{invalid-symbol}}
llvm.mlir.global @loaded() : i32 {
  %p = llvm.mlir.zero : !llvm.ptr
  %0 = llvm.load %p : !llvm.ptr -> i32 // expected-error {{side effects}}
  llvm.return %0 : i32
}
llvm.mlir.global_ctors ctors = [@one], priorities = [0 : i32], data = [#llvm.zero] // expected-error {{needs a body}}
llvm.mlir.ifunc @chosen : !llvm.func<void ()>, !llvm.ptr @one // expected-error {{must be defined}}

llvm.func @calls(%p: !llvm.ptr) -> i32 {
  llvm.call @one(%p) : (!llvm.ptr) -> () // expected-error {{type-mismatch}}
  llvm.call @far() : () -> () // expected-error {{invalid-symbol}}
  %0 = llvm.call @print(%p) : (!llvm.ptr) -> i32 // expected-error {{needs `vararg}}
  llvm.call %p() vararg(!llvm.func<void (i8, ...)>) : !llvm.ptr, () -> () // expected-error {{count-mismatch}}
  %1 = llvm.mlir.addressof @far : !llvm.ptr // expected-error {{address space 1}}
  %2 = llvm.blockaddress <function = @calls, tag = <id = 2>> : !llvm.ptr // expected-error {{has no block}}
  llvm.blocktag <id = 1>
  llvm.blocktag <id = 1> // expected-error {{redefinition}}
  llvm.invoke %p() to ^end unwind ^end : !llvm.ptr, () -> () // expected-error {{must start with}}
^pad:
  %3 = llvm.landingpad cleanup : i32 // expected-error {{personality}}
  llvm.resume %3 : i32
^end:
  llvm.return // expected-error {{count-mismatch}}
}

module attributes {llvm.data_layout = "e-m:e-p270:32:32-i64:64-f80:128-n8:16:32:64-S128-ni:7"} {}
module attributes {llvm.data_layout = "e-i64:24"} {} // expected-error {{"i64:24"}}
