// An operation that is like an earlier one up to its region may still differ inside it or after it.
func.func @alike_until_after_the_region(%a: tensor<4xf32>, %b: tensor<4xf32>) {
  %first = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : tensor<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  } -> tensor<4xf32>
  // expected-error@+1 {{linalg.generic}}
  %other_result = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%b : tensor<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  } -> tensor<5xf32>
  %other_body = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%b : tensor<4xf32>) {
  ^bb0(%x: f32):
    // expected-error@+1 {{undefined-value}}
    linalg.yield %y : f32
  } -> tensor<4xf32>
  return
}

// -----

// The types of the arguments are inferred after the region is read.
func.func @inferred_arguments(%n: index) {
  affine.for %i = 0 to 4 {
    %sum = arith.addi %i, %n : index
  }
  affine.for %j = 0 to 4 {
    // expected-error@+1 {{type-mismatch}}
    %sum = arith.addi %j, %j : i32
  }
  return
}

// -----

// Only the first has an `else`.
func.func @more_regions(%c: i1, %a: i32) {
  %one = scf.if %c -> i32 {
    scf.yield %a : i32
  } else {
    scf.yield %a : i32
  }
  // expected-error@+1 {{scf.if}}
  %two = scf.if %c -> i32 {
    scf.yield %a : i32
  }
  return
}

// -----

// The same spelling means what the alias does in this document.
!element = f32
%x = arith.constant 1.0 : !element

// -----

!element = i32
// expected-error@+1 {{invalid-attribute}}
%x = arith.constant 1.0 : !element

// -----

// A result number is refused where it would be without the line before.
func.func @result_numbers(%m: memref<4x4xf32>, %i: index, %j: index) {
  %pair:2 = "acme.pair"() : () -> (index, index)
  %a = affine.load %m[%i, %j] : memref<4x4xf32>
  // expected-error@+1 {{only the first `%pair`}}
  %b = affine.load %m[%pair#1, %pair#0] : memref<4x4xf32>
  %c = arith.addf %a, %a : f32
  return
}

// -----

func.func @numbered_argument(%c: i1) {
  affine.for %i = 0 to 4 {
    "acme.step"() : () -> ()
  }
  // expected-error@+1 {{syntax}}
  affine.for %j#1 = 0 to 4 {
    "acme.step"() : () -> ()
  }
  return
}
