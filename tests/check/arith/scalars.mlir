func.func @casts(%i: i32, %h: bf16, %n: index, %t: tensor<2xi8, "packed">, %z: complex<f32>) {
  // expected-error@+1 {{invalid-operation}}
  arith.extsi %i : i32 to i32
  // expected-error@+1 {{invalid-operation}}
  arith.trunci %i : i32 to i64
  // expected-error@+1 {{invalid-operation}}
  arith.extf %h : bf16 to f16
  // expected-error@+1 {{invalid-operation}}
  arith.bitcast %i : i32 to f64
  // expected-error@+1 {{invalid-operation}}
  arith.index_cast %i : i32 to i64
  // expected-error@+1 {{type-mismatch}}
  arith.sitofp %t : tensor<2xi8, "packed"> to tensor<2xf32>
  // expected-error@+1 {{invalid-operation}}
  index.casts %n : index to index
  complex.bitcast %z : complex<f32> to i64
  // expected-error@+1 {{invalid-operation}}
  complex.bitcast %z : complex<f32> to i32
  return
}

func.func @constants() {
  // expected-error@+1 {{invalid-operation}}
  arith.constant 1 : ui8
  // expected-error@+1 {{invalid-operation}}
  arith.constant "one" : i8
  arith.constant dense<1> : vector<[2]xi8>
  // expected-error@+1 {{invalid-operation}}
  arith.constant dense<[1, 2]> : vector<[2]xi8>
  // expected-error@+1 {{invalid-operation}}
  complex.constant [1.0, 2.0] : complex<f32>
  return
}
