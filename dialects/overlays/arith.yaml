format: 1
dialect: arith
ops:
  select:
    # The type of the condition is written only if it has a shape.
    locals: {written: list(type)}
    syntax: $condition `,` $true_value `,` $false_value attr-dict `:` $written
    infer:
      condition: if(size($written) == 1, `i1`, slice($written, 0, -1))
      result: $written[-1]
    facts: {written: 'if($condition is shaped, [$condition, $result], [$result])'}
  maxf: {shape: FloatBinaryOp_addf, releases: {until: 17, replacement: arith.maximumf}}
  minf: {shape: FloatBinaryOp_addf, releases: {until: 17, replacement: arith.minimumf}}
