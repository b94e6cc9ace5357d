!empty = !llvm.array<2 x void> // expected-error {{invalid-type}}
!unknown = !llvm.struct<(pointer)> // expected-error {{unknown-type}}
!bodiless = !llvm.struct<"a"> // expected-error {{needs a body}}
!twice = !llvm.struct<"b", (struct<"b", (i1)>)> // expected-error {{inside its own definition}}
!first = !llvm.struct<"c", (i32)>
!same = !llvm.array<2 x struct<"c", (i32)>>
!other = !llvm.struct<"c", packed (i32)> // expected-error {{redefinition}}
#tag = #llvm.di_basic_type<tag = DW_TAG_basic, name = "int"> // expected-error {{unknown-enum-case}}
#scope = #llvm.di_label<scope = "main"> // expected-error {{invalid-attribute}}
#features = #llvm.target_features<["sse"]> // expected-error {{must start with}}
#flag = #llvm.mlir.module_flag<error, "level", [1]> // expected-error {{an integer or a string}}
#one = distinct[0]<1>
#two = distinct[0]<2> // expected-error {{redefinition}}

// -----

llvm.func @typed(!llvm.ptr<i64>) // expected-warning {{other-release}}
