format: 1
dialect: smt
ops:
  bv.concat:
    types: {result: '!smt.bv($lhs.width + $rhs.width)'}
  bv.constant:
    types: {result: $value.type}
  bv.repeat:
    locals: {count: int}
    syntax: $count `times` $input attr-dict `:` qualified(type($input))
    infer: {result: 'if($count > 0, !smt.bv($count * $input.width), unknown)'}
    facts: {count: $result.width / $input.width}
  distinct: &comparison
    locals: {type: type}
    syntax: $inputs attr-dict `:` $type
    infer: {inputs: $type}
    facts: {type: '$inputs[0]'}
  eq: *comparison
  int.constant:
    syntax: custom<SizedByDigits>($value) attr-dict
attributes:
  bv:
    parameters: {value: {is: integer_attr}, type: {is: '!smt.bv', as: type}}
    syntax: '`<` custom<BitPattern>($value) `>`'
