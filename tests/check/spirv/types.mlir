"acme.a"() : () -> !spirv.array<0 x f32> // expected-error {{at least one element}}
"acme.a"() : () -> !spirv.array<2 x 2 x f32> // expected-error {{one number of elements}}
"acme.a"() : () -> !spirv.rtarray<f32, stride=0> // expected-error {{stride must be positive}}
"acme.a"() : () -> !spirv.ptr<index, Function> // expected-error {{invalid-type}}
"acme.a"() : () -> !spirv.matrix<5 x vector<2xf32>> // expected-error {{2, 3 or 4 columns}}
"acme.a"() : () -> !spirv.coopmatrix<8xf32, Subgroup, MatrixA> // expected-error {{rows and of columns}}
"acme.a"() : () -> !spirv.arm.tensor<?x2xf32> // expected-error {{all static or all dynamic}}
"acme.a"() : () -> !spirv.struct<(f32 [0], f32)> // expected-error {{all must}}
"acme.a"() : () -> !spirv.struct<A, (!spirv.struct<B>)> // expected-error {{no struct of this name}}
"acme.a"() : () -> !spirv.struct<A, (!spirv.struct<A, ()>)> // expected-error {{an enclosing struct has this name}}
"acme.a"() {a = #spirv.vce<v1.0, [Shadre], []>} : () -> () // expected-error {{unknown-enum-case}}
"acme.a"() {spirv.target_env = #spirv.vce<v1.0, [], []>} : () -> () // expected-error {{must be a `#spirv.target_env`}}
"acme.a"() {spirv.colour} : () -> () // expected-error {{no meaning here}}

"acme.a"() {a = #spirv.quad_swap_direction<Diagonal>} : () -> () // expected-warning {{new in MLIR 23}}
"acme.a"() {a = #spirv.tosa_ext_acc_type<INT48>} : () -> () // expected-warning {{new in MLIR 23}}
"acme.a"() {a = #spirv.tosa_ext_nan_propagation_mode_type<Ignore>} : () -> () // expected-warning {{new in MLIR 23}}
"acme.a"() {a = #spirv.tosa_ext_resize_mode_type<Bilinear>} : () -> () // expected-warning {{new in MLIR 23}}
"acme.a"() {a = #spirv.tosa_ext_rounding_mode_type<DoubleRound>} : () -> () // expected-warning {{new in MLIR 23}}
