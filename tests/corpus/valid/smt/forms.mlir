%small = smt.int.constant -12
%zero = smt.int.constant 0
%huge = smt.int.constant 340282366920938463463374607431768211457
%bits = smt.bv.constant #smt.bv<0xf0> : !smt.bv<8>
%thrice = smt.bv.repeat 3 times %bits : !smt.bv<8>
%joined = smt.bv.concat %bits, %thrice : !smt.bv<8>, !smt.bv<24>
%same = smt.eq %small, %zero, %huge : !smt.int
