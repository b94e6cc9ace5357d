"acme.op"() {a = dense_resource<second> : tensor<1xi32>, b = dense_resource<first> : tensor<1xi32>} : () -> ()
"acme.op"() {a = dense_resource<missing> : tensor<1xi32>} : () -> ()

{-#
  dialect_resources: {
    builtin: {first: "0x040000000a000000", unused: "0x0400000001000000", second: "0x0400000002000000"}
  },
  external_resources: {tool: {enabled: true, note: "two\nlines", blob: "0x01000000ab"}}
#-}
