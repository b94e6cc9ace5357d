// Each shortfall is reported once, at the first operation that has it.
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, GroupNonUniformVote], []> {
  // expected-warning@+2 {{`StorageUniform16`}}
  // expected-warning@+1 {{`SPV_KHR_16bit_storage`}}
  spirv.GlobalVariable @halves : !spirv.ptr<!spirv.struct<(f16)>, Uniform>
  spirv.func @main(%x: f32, %c: i1) "None" {
    %wide = spirv.FConvert %x : f32 to f64 // expected-warning {{`Float64`}}
    %twice = spirv.FAdd %wide, %wide : f64
    %all = spirv.GroupNonUniformAll <Subgroup> %c : i1 // expected-warning {{`v1.3`}}
    spirv.Return
  }
}

// -----

// `Geometry` implies `Shader` and so `Matrix`, and v1.3 has the extension for storage buffers.
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Geometry], []> {
  spirv.GlobalVariable @transform : !spirv.ptr<!spirv.matrix<2 x vector<2xf32>>, StorageBuffer>
}

// -----

// The memory model is core since v1.5, and an extension before.
spirv.module Logical Vulkan requires #spirv.vce<v1.3, [VulkanMemoryModel], [SPV_KHR_vulkan_memory_model]> {}

// -----

// Without a clause, nothing is understated.
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @wide : !spirv.ptr<f64, Input>
}
