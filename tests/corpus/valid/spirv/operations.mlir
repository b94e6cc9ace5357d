spirv.module @shader Logical GLSL450 attributes {acme.note} {
  spirv.SpecConstant @width spec_id(3) = 8 : i32
  spirv.SpecConstantComposite @size (@width, @width) : vector<2xi32>
  spirv.EXT.SpecConstantCompositeReplicate @cube (@width) : vector<3xi32>
  spirv.GlobalVariable @id built_in("LocalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @count initializer(@width) bind(0, 1) {location = 2 : i32} : !spirv.ptr<i32, Private>
  spirv.func @imported(f32) "Pure|Const" attributes {
    linkage_attributes = #spirv.linkage_attributes<linkage_name = "f", linkage_type = <Import>>
  }
  spirv.func @main() "None" {
    %one = spirv.Constant 1 : i32
    %row = spirv.Constant [1 : i32, 2 : i32] : !spirv.array<2 x i32>
    %grid = spirv.Constant dense<0.5> : tensor<2xf32> : !spirv.array<2 x f32>
    %two = spirv.SpecConstantOperation wraps "spirv.IAdd"(%one, %one) : (i32, i32) -> i32
    %a = spirv.Variable init(%one) : !spirv.ptr<i32, Function>
    %b = spirv.Variable : !spirv.ptr<i32, Function>
    spirv.CopyMemory "Function" %b, "Function" %a ["Volatile"], ["Aligned", 8] : i32
    %x = spirv.Load "Function" %b ["Aligned|Volatile", 4] : i32
    spirv.Store "Function" %a, %x ["None"] : i32
    spirv.INTEL.SubgroupBlockWrite "Function" %a, %x : i32
    %sum = spirv.IAddCarry %x, %two : !spirv.struct<(i32, i32)>
    %carry = spirv.CompositeExtract %sum[1 : i32] : !spirv.struct<(i32, i32)>
    %new = spirv.CompositeInsert %carry, %row[0 : i32] : i32 into !spirv.array<2 x i32>
    %low = spirv.GL.SClamp %x, %one, %two : i32
    %high = spirv.GL.UClamp(%x, %one, %two) : (i32, i32, i32) -> i32
    %picked = spirv.mlir.selection control(Flatten) -> i32 {
      spirv.Switch %x : i32, [default: ^merge(%x : i32), -1: ^other, 7: ^merge(%low : i32)]
    ^other:
      spirv.Switch %x : i32, [default: ^merge(%high : i32)]
    ^merge(%value: i32):
      spirv.mlir.merge %value : i32
    }
    spirv.mlir.loop {
      spirv.Branch ^header(%picked : i32)
    ^header(%i: i32):
      %more = spirv.SLessThan %i, %x : i32
      spirv.BranchConditional %more [9, 1], ^continue, ^merge
    ^continue:
      spirv.Branch ^header(%x : i32)
    ^merge:
      spirv.mlir.merge
    }
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id, @count
  spirv.ExecutionMode @main "LocalSize", 8, 1, 1
}

// -----

!image = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>
spirv.func @sample(%image: !image, %at: vector<2xi32>, %level: f32) -> vector<4xf32> "Inline" {
  %texel = spirv.ImageSampleExplicitLod %image, %at ["Lod"], %level : !image, vector<2xi32>, f32 -> vector<4xf32>
  spirv.ReturnValue %texel : vector<4xf32>
}

// -----

// A member of a recursive struct spells that struct out.
!node = !spirv.struct<Node, (i32, !spirv.ptr<!spirv.struct<Node>, Uniform>)>
spirv.func @next(%node: !node) -> !spirv.ptr<!node, Uniform> "None" {
  %next = spirv.CompositeExtract %node[1 : i32] : !node
  spirv.ReturnValue %next : !spirv.ptr<!node, Uniform>
}

// -----

spirv.ARM.GraphEntryPoint @identity, @input, @output
spirv.ARM.Graph @identity(%x: !spirv.arm.tensor<4xi8>) -> !spirv.arm.tensor<4xi8> attributes {entry_point = true} {
  spirv.ARM.GraphOutputs %x : !spirv.arm.tensor<4xi8>
}
