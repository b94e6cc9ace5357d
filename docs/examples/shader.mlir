spirv.module @sum Logical GLSL450 {
  spirv.func @total(%x: f32) -> f32 "None" {
    %wide = spirv.FConvert %x : f32 to f64
    %sum = spirv.GroupNonUniformFAdd <Subgroup> <Reduce> %wide : f64 -> f64
    %narrow = spirv.FConvert %sum : f64 to f32
    spirv.ReturnValue %narrow : f32
  }
}
