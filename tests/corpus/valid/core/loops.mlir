#window = affine_map<(d0)[s0] -> (d0 + 4, s0)>

func.func @affine_forms(%n: index, %m: memref<8x8xf32>, %tag: memref<1xi32>, %x: f32) {
  %sum = affine.for %i = 0 to %n step 2 iter_args(%acc = %x) -> f32 {
    affine.for %j = max #window(%i)[%n] to min #window(%i)[%n] {
      %v = affine.load %m[%i + %i, %j + symbol(%n)] : memref<8x8xf32>
      affine.store %v, %m[0, %j floordiv 2] : memref<8x8xf32>
      %w = affine.vector_load %m[%i, 0] : memref<8x8xf32>, vector<4xf32>
      affine.vector_store %w, %m[%j, 4] : memref<8x8xf32>, vector<4xf32>
      affine.prefetch %m[%i, %j], write, locality<2>, instr : memref<8x8xf32>
    }
    %low = affine.min #window(%i)[%n]
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %y = affine.if affine_set<(d0)[s0] : (s0 - d0 >= 0)>(%next)[%n] -> f32 {
      affine.yield %acc : f32
    } else {
      affine.yield %x : f32
    }
    affine.yield %y : f32
  }
  %total = affine.parallel (%i, %j) = (max(%n, 0), %n) to (8, min(symbol(%n), 4)) step (2, 1) reduce ("addf") -> f32 {
    affine.yield %x : f32
  }
  affine.parallel (%i) = (0) to (8) {}
  affine.dma_start %m[%n, 0], %m[0, %n + 1], %tag[0], %n, %n, %n : memref<8x8xf32>, memref<8x8xf32>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}

func.func @scf_forms(%n: index, %k: i32, %c: i1, %t: tensor<4xf32>) {
  %0 = scf.for unsigned %i = %k to %k step %k iter_args(%a = %n) -> (index) : i32 {
    scf.yield %a : index
  }
  scf.if %c {} else {}
  %1 = scf.execute_region -> i32 no_inline { scf.yield %k : i32 }
  %2 = scf.while (%a = %k) : (i32) -> index {
    scf.condition(%c) %n : index
  } do {
  ^body(%b: index):
    scf.yield %k : i32
  } attributes {note}
  %3 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%k) -> i32 {
    scf.reduce(%k : i32) {
    ^combine(%a: i32, %b: i32):
      scf.reduce.return %a : i32
    }
  }
  scf.forall (%i, %j) in (%n, 4) {}
  %4 = scf.forall (%i) = (1) to (%n) step (2) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %out[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  scf.index_switch %n case -1 { scf.yield } case 2 { scf.yield } default {}
  cf.switch %k : i32, [default: ^end(%n : index), -1: ^middle, 7: ^end(%0 : index)]
^middle:
  cf.switch %k : i32, [default: ^end(%n : index)]
^end(%last: index):
  return
}
