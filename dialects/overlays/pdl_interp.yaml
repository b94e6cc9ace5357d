format: 1
dialect: pdl_interp
directives:
  CreateOperationOpAttributes:
    parameters: [values, names]
    syntax: '`` custom<pdl.OperationOpAttributes>($values, $names)'
  # `-> <inferred>` or `-> (%t : !pdl.type)`, if either comes next.
  CreateOperationOpResults:
    parameters: [values, types, is_inferred]
    syntax: (`->` choice(` ` `<` `inferred` $is_inferred^ `>` | ` ` `(` $values^ `:` $types `)`)^)?
ops:
  create_range:
    syntax: '($arguments^ `:` type($arguments)) : (`:` type($result))? attr-dict'
    infer: {result: '!pdl.range(map($arguments, pdl.Element)[0])'}
  foreach:
    locals: {member: type}
    syntax: arg($region) `:` $member `in` $values $region attr-dict `->` $successor
    infer: {values: '!pdl.range($member)', region: $member}
    facts: {member: $values.elementType}
  func:
    syntax: >-
      custom<DiscardableVisibility>() $sym_name ``
      custom<FunctionSignature>($function_type, $arg_attrs, $res_attrs, $body) attr-dict-with-keyword ($body^)?
    build: function_body
