func.func @widths(%tile: vector<[4]x[4]xf32>, %halves: vector<[8]xi16>, %bytes: vector<8xi8>, %i: index) {
  %0 = arm_sme.extract_tile_slice %tile[%i] : vector<[4]xi32> from vector<[4]x[4]xf32> // expected-error {{vector<[4]xf32>}}
  // expected-error@+1 {{four times as wide}}
  %1 = arm_sme.umopa_4way %halves, %halves : vector<[8]xi16>, vector<[8]xi16> into vector<[4]x[4]xi32>
  %2 = arm_neon.intr.smull %bytes, %bytes : vector<8xi8> to vector<8xi32> // expected-error {{vector<8xi16>}}
  return
}
