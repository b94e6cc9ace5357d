format: 1
dialect: irdl
directives:
  AttributesOp:
    parameters: [values, names]
    syntax: '`` custom<pdl.OperationOpAttributes>($values, $names)'
  # `(lhs: %a, rhs: %b)`.
  NamedValueList:
    parameters: [values, names]
    syntax: '`` `(` list(as($names, list(keyword)) `` `:` $values) `)`'
ops:
  operands: &values
    locals: {kinds: 'list(#irdl.variadicity)'}
    syntax: >-
      `` `(` list(as($names, list(keyword)) `` `:` choice(set($kinds, "single") | $kinds) $args) `)` attr-dict
    infer: {variadicity: '#irdl.variadicity_array($kinds)'}
    facts: {kinds: $variadicity.value}
  results: *values
