// expected-error @+1 {{an integer of 1 to 32 bits}}
func.func private @wide(!quant.any<i64>)
// -----
// expected-error @+1 {{lie within 0:15}}
func.func private @range(!quant.any<u4<0:16>>)
// -----
// expected-error @+1 {{positive range of `f16`}}
func.func private @scale(!quant.uniform<i8:f16, 65505.0>)
// -----
// expected-error @+1 {{must have one shape}}
func.func private @ragged(!quant.uniform<i8:f32:{0:1}, {{1.0}, {1.0, 2.0}}>)
// -----
// expected-error @+1 {{a list of scales for an axis}}
func.func private @no_axis(!quant.uniform<i8:f32, {1.0}>)
// -----
// expected-error @+1 {{must be below the maximum}}
func.func private @empty(!quant.calibrated<f32<3.0:3.0>>)
// -----
func.func @expressed(%x: f16) {
  // expected-error @+1 {{the input must have the expressed type}}
  %q = quant.qcast %x : f16 to !quant.uniform<i8:f32, 0.5>
  return
}
// -----
func.func @axis(%x: tensor<5xf32>) {
  // expected-error @+1 {{axis 0 has size 5, but there are 2 scales}}
  %q = quant.qcast %x : tensor<5xf32> to tensor<5x!quant.uniform<i8:f32:0, {0.5, 2.0}>>
  return
}
// -----
func.func @blocks(%x: tensor<6xi8>) {
  // expected-error @+1 {{the scales must have the shape [3], not [2]}}
  %q = quant.scast %x : tensor<6xi8> to tensor<6x!quant.uniform<i8:f32:{0:2}, {0.5, 2.0}>>
  return
}
