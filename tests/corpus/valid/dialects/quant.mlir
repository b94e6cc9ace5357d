func.func private @ranges(!quant.any<i4<-7:7>>, !quant.any<ui16:f16>, !quant.calibrated<bf16<-2.5:6.0>>)
func.func private @per_tensor(!quant.uniform<u8<0:255>:f32, 0.25:0>, !quant.uniform<i16<-9:9>:f64, 0.1:-3>)
func.func private @per_axis(tensor<3x2x!quant.uniform<si8:f32:1, {0.5:1, 4.0}>>)
func.func private @per_block(tensor<2x4x!quant.uniform<u8:f16:{1:2,0:1}, {{0.1:200, 0.2}, {0.3, 0.4:7}}>>)
func.func @casts(%x: tensor<?xf32>) -> tensor<?xi8> {
  %q = quant.qcast %x : tensor<?xf32> to tensor<?x!quant.uniform<i8:f32:0, {0.5, 2.0}>>
  %s = quant.scast %q : tensor<?x!quant.uniform<i8:f32:0, {0.5, 2.0}>> to tensor<?xi8>
  return %s : tensor<?xi8>
}
