llvm.func @blocks(%p: !llvm.ptr<1>, %i: i32) {
  %0 = xevm.blockload %p : (!llvm.ptr<1>) -> vector<16xi32> // expected-error {{2, 4 or 8 elements}}
  // expected-error@+1 {{a power of two}}
  xevm.blockprefetch2d %p, %i, %i, %i, %i, %i
    <{elem_size_in_bits = 16 : i32, tile_width = 16 : i32, tile_height = 6 : i32, v_blocks = 1 : i32}>
    : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  llvm.return
}
