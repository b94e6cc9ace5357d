format: 1
dialect: toy
open: [ops, attributes, types]
ops:
  scale:
    summary: Multiplies each element by a factor
    operands: {input: tensor & element is float}
    results: {result: tensor}
    attributes: {factor: {as: int}}
    syntax: $input `by` $factor attr-dict `:` type($input)
    same_types: [[input, result]]
    rules: [{that: $factor != 0, else: the factor must not be zero}]
