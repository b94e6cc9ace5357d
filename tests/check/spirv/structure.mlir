spirv.module Logical GLSL450 {
  spirv.SpecConstant @flag = true
  spirv.SpecConstant @odd = 1 : i7 // expected-error {{its default value}}
  spirv.SpecConstant @negative spec_id(-1) = 1 : i32 // expected-error {{cannot be negative}}
  spirv.SpecConstantComposite @short (@flag) : vector<2xi1> // expected-error {{count-mismatch}}
  spirv.SpecConstantComposite @other (@flag, @flag) : vector<2xi32> // expected-error {{type-mismatch}}
  spirv.GlobalVariable @local : !spirv.ptr<f32, Function> // expected-error {{its storage class}}
  spirv.GlobalVariable @input : !spirv.ptr<f32, Input>
  spirv.func @declared() "None" // expected-error {{linkage type `Import`}}
  spirv.func @main() "None" {
    %a = spirv.mlir.addressof @input : !spirv.ptr<i32, Input> // expected-error {{type-mismatch}}
    %b = spirv.mlir.referenceof @main : i1 // expected-error {{invalid-symbol}}
    %c = spirv.mlir.addressof @input : !spirv.ptr<f32, Input>
    %d = spirv.ConvertPtrToU %c : !spirv.ptr<f32, Input> to i32 // expected-error {{not a physical pointer}}
    "acme.foreign"() : () -> () // expected-error {{only `spirv` operations}}
    spirv.ReturnValue %b : i1 // expected-error {{the returned values}}
  }
  spirv.EntryPoint "Vertex" @main
  spirv.EntryPoint "Vertex" @main // expected-error {{already an entry point}}
  spirv.EntryPoint "Fragment" @main, @flag // expected-error {{invalid-symbol}}
}

// -----

spirv.func @flow(%c: i1) "None" {
  spirv.GlobalVariable @g : !spirv.ptr<f32, Input> // expected-error {{misplaced-operation}}
  spirv.mlir.selection { // expected-error {{needs a header block}}
    spirv.mlir.merge
  }
  spirv.mlir.loop { // expected-error {{must branch to the header}}
    spirv.Branch ^header
  ^header:
    spirv.BranchConditional %c [0, 0], ^continue, ^merge // expected-error {{both be zero}}
  ^continue:
    spirv.Branch ^merge
  ^merge:
    spirv.mlir.merge
  }
  spirv.Return
}

// expected-error@+1 {{`Aliased` or `Restrict`}}
spirv.func @aliasing(%p: !spirv.ptr<f32, PhysicalStorageBuffer>) "None"

// -----

spirv.Return // expected-error {{inside a function}}
