// expected-error@+1 {{invalid-attribute}}
module attributes {dlti.map = #dlti.map<"twice" = 1, "twice" = 2>} {}
// expected-error@+1 {{invalid-attribute}}
module attributes {dlti.target_system_spec = #dlti.target_system_spec<"host" = 1>} {}
// expected-error@+1 {{invalid-attribute}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}
// expected-error@+1 {{invalid-attribute}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<[16, 8]> : vector<2xi64>>} {}
// expected-error@+1 {{invalid-attribute}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<2xi64>>} {}
// expected-error@+1 {{unknown-attribute}}
module attributes {dlti.other} {}

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  // expected-error@+1 {{invalid-operation}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}
}
