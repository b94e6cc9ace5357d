#shared = loc("net.py":1:2 to :9)
func.func @f(%a: i32, %b: i32 loc(#shared)) {
  "acme.op"() : () -> () loc(#later)
  "acme.op"() : () -> () loc(fused<"why">[unknown])
  return
}
#later = loc(fused[#shared, fused["x", unknown, #shared]])
