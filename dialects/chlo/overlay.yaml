# CHLO: what frameworks offer beyond StableHLO, such as implicit broadcasting and special functions.
format: 1
dialect: chlo
enums:
  ComparisonDirection: {cases: {EQ: 0, NE: 1, GE: 2, GT: 3, LE: 4, LT: 5}}
  ComparisonType: {cases: {NOTYPE: 0, FLOAT: 1, TOTALORDER: 2, SIGNED: 3, UNSIGNED: 4}}
  Precision: {cases: {DEFAULT: 0, HIGH: 1, HIGHEST: 2}}
constraints:
  # Unlike StableHLO, it takes unranked tensors.
  Tensor: stablehlo.AnyTensor
  BoolTensor: tensor & element is `i1`
  BitTensor: tensor & element is (`i1` | stablehlo.Int)
  FloatTensor: tensor & element is stablehlo.Float
  ComplexTensor: tensor & element is stablehlo.Complex
  InexactTensor: FloatTensor | ComplexTensor
attributes:
  comparison_direction: {parameters: {value: enum(ComparisonDirection)}, syntax: $value}
  comparison_type: {parameters: {value: enum(ComparisonType)}, syntax: $value}
  precision: {parameters: {value: enum(Precision)}, syntax: $value}
  ragged_dot:
    parameters:
      lhs_batching_dimensions: {as: dense(`i64`), default: 'array<i64>'}
      rhs_batching_dimensions: {as: dense(`i64`), default: 'array<i64>'}
      lhs_contracting_dimensions: {as: dense(`i64`), default: 'array<i64>'}
      rhs_contracting_dimensions: {as: dense(`i64`), default: 'array<i64>'}
      lhs_ragged_dimensions: {as: dense(`i64`), default: 'array<i64>'}
      rhs_group_dimensions: {as: dense(`i64`), default: 'array<i64>'}
    syntax: '`<` struct(params) custom<stablehlo.LastComma>() `>`'
shapes:
  mapping:
    traits: [Pure, SameOperandsAndResultShape]
    syntax: operands attr-dict `:` type(operands) `->` type($result)
  compatible: {shape: mapping, traits: [CompatibleOperandsAndResultType], infer: {result: '$operands[0]'}}
  inexact: {shape: compatible, operands: {operand: InexactTensor}, results: {result: InexactTensor}, traits: [Elementwise]}
  real: {shape: compatible, operands: {operand: FloatTensor}, results: {result: FloatTensor}, traits: [Elementwise]}
  test: {shape: mapping, operands: {operand: FloatTensor}, results: {result: BoolTensor}, traits: [Elementwise]}
  broadcasting:
    operands: {lhs: Tensor, rhs: Tensor}
    results: {result: Tensor}
    attributes: {broadcast_dimensions: optional(stablehlo.I64s)}
    traits: [Pure]
    syntax: $lhs `,` $rhs attr-dict `:` functional-type(operands, results)
    rules: [{that: 'stablehlo.compatible(element($lhs), element($rhs))', else: its operands must have one element type}]
    verify: [chlo.broadcast]
  binary: {shape: broadcasting, traits: [CompatibleOperandsAndResultElementType]}
  commutative: {shape: binary, traits: [Commutative]}
  logical: {shape: commutative, operands: {lhs: BitTensor, rhs: BitTensor}}
  # MHLO has it too.
  scan:
    attributes:
      dimension: stablehlo.Dimension
      scan_dim_size: optional(stablehlo.I64)
      is_reverse: optional(bool_attr)
      is_associative: optional(bool_attr)
    locals: {type: type}
    regions: {body: blocks(1)}
    traits: [AttrSizedOperandSegments, AttrSizedResultSegments, IsolatedFromAbove, RecursiveMemoryEffects]
    syntax: >-
      `(` $inputs `)` `inits` ` ` `(` $inits `)` `dimension` `` `=` `` $dimension attr-dict-with-keyword $body `:` $type
    # The last results are the carries: one for each initial value.
    infer:
      inputs: slice(inputs($type), 0, size($inputs))
      inits: slice(inputs($type), size($inputs))
      outputs: slice(outputs($type), 0, size(outputs($type)) - size($inits))
      carries: slice(outputs($type), size(outputs($type)) - size($inits))
    verify: [chlo.scan]
    facts: {type: 'function_of($operands, $results)'}
ops:
  _asin_acos_kernel: {shape: compatible, operands: {operand: ComplexTensor}, results: {result: ComplexTensor}}
  acos: {shape: inexact}
  acosh: {shape: inexact}
  asin: {shape: inexact}
  asinh: {shape: inexact}
  atan: {shape: inexact}
  atanh: {shape: inexact}
  bessel_i1e: {shape: inexact}
  broadcast_add: {shape: commutative}
  broadcast_and: {shape: logical}
  broadcast_atan2: {shape: binary}
  broadcast_compare:
    shape: broadcasting
    results: {result: BoolTensor}
    attributes: {comparison_direction: '#chlo.comparison_direction', compare_type: 'optional(#chlo.comparison_type)'}
  broadcast_complex:
    shape: broadcasting
    operands: {lhs: FloatTensor, rhs: FloatTensor}
    results: {result: ComplexTensor}
    rules: [{that: part(element($result)) == element($lhs), else: the parts of the result must have the type of the operands}]
  broadcast_divide: {shape: binary}
  broadcast_maximum: {shape: commutative}
  broadcast_minimum: {shape: commutative}
  broadcast_multiply: {shape: commutative}
  broadcast_next_after: {shape: binary}
  broadcast_or: {shape: logical}
  broadcast_polygamma: {shape: binary}
  broadcast_power: {shape: binary}
  broadcast_remainder: {shape: binary}
  broadcast_select:
    operands: {pred: stablehlo.BoolTensor, on_true: Tensor, on_false: Tensor}
    results: {result: Tensor}
    traits: [Pure]
    syntax: operands attr-dict `:` functional-type(operands, results)
    rules:
      - that: stablehlo.compatible(element($on_true), element($on_false))
        else: the alternatives must have one element type
    verify: [chlo.broadcast]
  broadcast_shift_left: {shape: binary}
  broadcast_shift_right_arithmetic: {shape: binary}
  broadcast_shift_right_logical: {shape: binary}
  broadcast_subtract: {shape: binary}
  broadcast_xor: {shape: logical}
  broadcast_zeta: {shape: binary, operands: {lhs: FloatTensor, rhs: FloatTensor}, results: {result: FloatTensor}}
  conj: {shape: inexact}
  constant:
    results: {output: stablehlo.Tensor & static}
    attributes: {value: elements_attr}
    traits: [Pure, ConstantLike]
    syntax: attr-dict $value
    types: {output: type($value)}
  constant_like:
    operands: {operand: Tensor}
    results: {result: Tensor}
    attributes: {value: typed_attr}
    traits: [Pure, SameOperandsAndResultShape]
    rules: [{that: type($value) == element($result), else: the value must have the element type of the result}]
  cosh: {shape: inexact}
  digamma: {shape: real}
  erf: {shape: real}
  erf_inv: {shape: real}
  erfc: {shape: real}
  is_inf: {shape: test}
  is_neg_inf: {shape: test}
  is_pos_inf: {shape: test}
  lgamma: {shape: real}
  mulhi:
    shape: compatible
    operands: {lhs: stablehlo.IntTensor, rhs: stablehlo.IntTensor}
    results: {result: stablehlo.IntTensor}
    traits: [Commutative]
  next_after: {shape: compatible, operands: {x: FloatTensor, y: FloatTensor}, results: {result: FloatTensor}}
  polygamma: {shape: compatible, operands: {n: FloatTensor, x: FloatTensor}, results: {result: FloatTensor}}
  ragged_dot:
    operands: {lhs: Tensor & ranked, rhs: Tensor & ranked, group_sizes: stablehlo.IntTensor}
    results: {result: Tensor & ranked}
    attributes:
      ragged_dot_dimension_numbers: '#chlo.ragged_dot'
      precision_config: 'optional(array_attr & size <= 2 & all(value, #chlo.precision))'
    traits: [Pure]
    verify: [chlo.ragged_dot]
  scan:
    shape: scan
    operands: {inputs: variadic(Tensor & ranked), inits: variadic(Tensor & ranked)}
    results: {outputs: variadic(Tensor), carries: variadic(Tensor)}
  sinh: {shape: inexact}
  square: {shape: inexact}
  tan: {shape: inexact}
  top_k:
    operands: {operand: Tensor}
    results: {values: Tensor, indices: Tensor & element is `i32`}
    attributes: {k: stablehlo.I64}
    traits: [Pure]
    syntax: '`(` $operand `,` `k` `=` $k `)` attr-dict `:` type($operand) `->` `(` type($values) `,` type($indices) `)`'
    rules: [{that: element($values) == element($operand), else: the values must have the element type of the operand}]
    verify: [chlo.top_k]
  zeta: {shape: compatible, operands: {x: FloatTensor, q: FloatTensor}, results: {result: FloatTensor}}
