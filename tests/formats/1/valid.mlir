func.func @all(%x: f32, %buffer: memref<4xf32>, %i: index, %data: tensor<8xf32>, %own: !acme.buffer<4, i8, "rows">)
    attributes {access = #acme.access<read|write>} {
  %sum = acme.add %x, %x : f32
  %whole = acme.round down %sum : f32 to i4
  %loaded = acme.load %buffer[%i] or %x : memref<4xf32>
  %low = acme.split %data at %whole : i4 : tensor<8xf32>
  %ones = acme.fill 3
  %same = acme.scope -> f32 {
    yield %loaded : f32
  }
  acme.scope {
  }
  acme.copy %buffer, %buffer : memref<4xf32>, memref<4xf32>
  "acme.vendor.trace"() : () -> ()
  acme.jump ^end
^end:
  return
}
