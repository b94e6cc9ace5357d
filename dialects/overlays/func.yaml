format: 1
dialect: func
ops:
  func:
    syntax: >-
      custom<Visibility>($sym_visibility) $sym_name ``
      custom<FunctionSignature>($function_type, $arg_attrs, $res_attrs, $body) attr-dict-with-keyword ($body^)?
    build: function_body
    facts: {declaration: blocks($body) == 0}
  call:
    facts: {symbols: [[$callee, '"func.func"']]}
    verify: [call_matches_callee]
  constant:
    verify: [func.constant]
  return:
    verify: [return_matches_function]
    unchecked: false
