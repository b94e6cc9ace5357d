// expected-error@+1 {{3 or 4 dense elements}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<2xi64>>} {}
// expected-error@+1 {{smaller alignment}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = dense<[32, 16]> : vector<2xi64>>} {}
// expected-error@+1 {{stands for all}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(i1)> = dense<8> : vector<1xi64>>} {}
// expected-error@+1 {{cannot be set}}
module attributes {dlti.dl_spec = #dlti.dl_spec<vector<2xf32> = dense<64> : vector<1xi64>>} {}
