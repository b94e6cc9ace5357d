"acme.types"() {
  nested = !llvm.array<2 x struct<packed (ptr<3>, !llvm.ptr, vector<2xf32>)>>,
  keep_their_prefix = !llvm.struct<(ppc_fp128, array<1 x index>)>,
  recursive = !llvm.struct<"node", (i32, array<0 x struct<"node">>)>,
  opaque = !llvm.struct<"handle", opaque>,
  functions = [!llvm.func<void ()>, !llvm.func<i32 (...)>, !llvm.func<token (ptr, metadata, ...)>],
  targets = [!llvm.target<"a">, !llvm.target<"b", 1, 2>, !llvm.target<"c", i8, ptr, 3>]
} : () -> ()

// -----

#file = #llvm.di_file<"a.c" in "/src">
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#unit = #llvm.di_compile_unit<id = distinct[7]<>, sourceLanguage = DW_LANG_C11, file = #file, isOptimized = false, emissionKind = Full>
#scope = #llvm.di_subprogram<compileUnit = #unit, name = "f", subprogramFlags = "Definition|Optimized", type = <types = #int, #int>>
#root = #llvm.tbaa_root<id = "root">
#char = #llvm.tbaa_type_desc<id = "char", members = {<#root, 0>}>
"acme.attributes"() {
  variable = #llvm.di_local_variable<scope = #scope, name = "x", type = #int>,
  expression = #llvm.di_expression<[DW_OP_deref, DW_OP_LLVM_convert(16, 5), DW_OP_LLVM_fragment(0, 8)]>,
  range = #llvm.constant_range<i8, 3, 200>,
  tag = #llvm.tbaa_tag<base_type = #char, access_type = #char, offset = 0>,
  loop = #llvm.loop_annotation<unroll = <count = 4 : i32>, mustProgress = true>
} : () -> ()
