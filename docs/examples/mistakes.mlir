// Two mistakes, of which mlir-opt reports one.
func.func @area(%width: i32, %height: i32) -> i32 {
  %area = arith.muli %width, %hieght : i32
  return %area : i32
}

func.func @is_wide(%width: i32, %height: i32) -> i1 {
  %wide = arith.cmpi sgtt, %width, %height : i32
  return %wide : i1
}
