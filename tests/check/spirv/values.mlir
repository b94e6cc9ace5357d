!pair = !spirv.struct<(f32, i32)>
!matrix = !spirv.matrix<2 x vector<3xf32>>
!image = !spirv.image<f32, Dim2D, NoDepth, Arrayed, SingleSampled, NeedSampler, Rgba8>

spirv.func @composites(%f: f32, %i: i32, %v: vector<2xf32>, %s: !pair, %m: !matrix) "None" {
  %0 = spirv.Constant dense<1> : tensor<3xi32> : !spirv.array<2 x i32> // expected-error {{expected 2 elements}}
  %1 = spirv.Constant [1.0 : f32] : !spirv.array<1 x i32> // expected-error {{type-mismatch}}
  %2 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : vector<2xf32> // expected-error {{a member of}}
  %3 = spirv.CompositeConstruct %v, %f : (vector<2xf32>, f32) -> vector<4xf32> // expected-error {{4 components}}
  %4 = spirv.CompositeConstruct %i, %f : (i32, f32) -> !pair // expected-error {{constituent 0}}
  %5 = spirv.CompositeExtract %s[2 : i32] : !pair // expected-error {{out of range}}
  %6 = spirv.CompositeInsert %f, %s[1 : i32] : f32 into !pair // expected-error {{type-mismatch}}
  %7 = spirv.VectorShuffle [4 : i32, -1 : i32] %v, %v : vector<2xf32>, vector<2xf32> -> vector<2xf32> // expected-error {{each component}}
  %8 = spirv.Transpose %m : !matrix -> !matrix // expected-error {{a column for each row}}
  %9 = spirv.Bitcast %v : vector<2xf32> to i32 // expected-error {{number of bits}}
  %10 = spirv.SConvert %i : i32 to si32 // expected-error {{change the width}}
  %11 = spirv.SDot %i, %i : i32 -> i32 // expected-error {{packed vector format}}
  spirv.Return
}

spirv.func @memory(%p: !spirv.ptr<!pair, Function>, %q: !spirv.ptr<i32, Function>, %i: i32) "None" {
  %one = spirv.Constant 1 : i32
  %0 = spirv.AccessChain %p[%i] : !spirv.ptr<!pair, Function>, i32 -> !spirv.ptr<f32, Function> // expected-error {{`spirv.Constant`}}
  %1 = spirv.AccessChain %p[%one] : !spirv.ptr<!pair, Function>, i32 -> !spirv.ptr<f32, Function> // expected-error {{type-mismatch}}
  %2 = spirv.Load "Function" %q ["Aligned"] : i32 // expected-error {{alignment}}
  %3 = spirv.Variable init(%i) : !spirv.ptr<i32, Function> // expected-error {{its initializer}}
  %4 = spirv.Variable {binding = 0 : i32} : !spirv.ptr<i32, Function> // expected-error {{`binding`}}
  %5 = spirv.AtomicIIncrement <Device> <Acquire|Release> %q : !spirv.ptr<i32, Function> // expected-error {{one ordering}}
  spirv.Return
}

spirv.func @groups_and_images(%i: i32, %f: f32, %image: !image, %at: vector<3xi32>) "None" {
  %three = spirv.Constant 3 : i32
  %0 = spirv.GroupIAdd <Device> <Reduce> %i : i32 // expected-error {{its execution scope}}
  %1 = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %i cluster_size(%three) : i32, i32 -> i32 // expected-error {{power of two}}
  %2 = spirv.GroupNonUniformBroadcast <Subgroup> %f, %i : f32, i32 // expected-error {{its id must be a constant}}
  %3 = spirv.ImageFetch %image, %at ["Lod"], %f : !image, vector<3xi32>, f32 -> vector<4xf32> // expected-error {{explicit level of detail}}
  %4 = spirv.ImageQuerySize %image : !image -> vector<3xi32> // expected-error {{`MultiSampled`}}
  spirv.Return
}
