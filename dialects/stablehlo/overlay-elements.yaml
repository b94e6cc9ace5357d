# The operations of StableHLO that work element by element, or make values.
format: 1
dialect: stablehlo
ops:
  # Element by element.
  abs:
    shape: mapping
    operands: {operand: SignedTensor}
    results: {result: SignedTensor & not (element is complex)}
    traits: [ResultIsRealPart]
  add:
    shape: two_operands
    infer: {result: $lhs}
    operands: {lhs: TensorOrPerAxis, rhs: TensorOrPerAxis}
    results: {result: TensorOrPerAxis}
    traits: [Commutative]
    verify: [stablehlo.add]
  and: {shape: logical}
  atan2: {shape: binary, operands: {lhs: InexactTensor, rhs: InexactTensor}, results: {result: InexactTensor}}
  cbrt: {shape: approximated}
  ceil: {shape: rounding}
  clamp:
    shape: clamp
    operands: {min: Tensor, operand: Tensor, max: Tensor}
    results: {result: Tensor}
    traits: [CompatibleOperandsAndResultElementType]
    syntax: $min `,` $operand `,` $max custom<Types>($result, $mixed)
  compare:
    operands: {lhs: Tensor, rhs: Tensor}
    results: {result: BoolTensor}
    attributes:
      comparison_direction: {is: '#stablehlo.comparison_direction', as: '#stablehlo.comparison_direction'}
      compare_type: {is: '#stablehlo.comparison_type', as: '#stablehlo.comparison_type', optional: true}
    traits: [Pure, Elementwise, SameOperandsAndResultShape]
    syntax: $comparison_direction `,` $lhs `,` $rhs (`,` $compare_type^)? custom<Signature>()
    rules: [{that: 'stablehlo.compatible(element($lhs), element($rhs))', else: its operands must have one element type}]
  complex:
    shape: complex
    operands: {lhs: Ranked & element is Float32Or64, rhs: Ranked & element is Float32Or64}
    results: {result: Ranked & element is Complex}
    traits: [SameOperandsElementType]
  convert: {shape: mapping, operands: {operand: PlainTensor}, results: {result: PlainTensor}}
  cosine: {shape: approximated}
  count_leading_zeros: {shape: counting}
  divide: {shape: arithmetic}
  exponential: {shape: approximated}
  exponential_minus_one: {shape: approximated}
  floor: {shape: rounding}
  imag: {shape: part}
  is_finite:
    shape: functional
    operands: {x: RealTensor}
    results: {y: BoolTensor}
    traits: [Elementwise, SameOperandsAndResultShape]
  log: {shape: approximated}
  log_plus_one: {shape: approximated}
  logistic: {shape: approximated}
  maximum: {shape: commutative}
  minimum: {shape: commutative}
  multiply: {shape: commutative}
  negate: {shape: unary, operands: {operand: NumberTensor}, results: {result: NumberTensor}}
  not: {shape: unary, operands: {operand: BitTensor}, results: {result: BitTensor}}
  or: {shape: logical}
  popcnt: {shape: counting}
  power: {shape: arithmetic}
  real: {shape: part}
  reduce_precision:
    shape: rounding
    attributes: {exponent_bits: I32 & value > 0, mantissa_bits: I32 & value >= 0}
    syntax: >-
      $operand `,` `format` `=` custom<ExponentMantissa>($exponent_bits, $mantissa_bits) custom<Types>($result, $mixed)
  remainder: {shape: arithmetic}
  round_nearest_afz: {shape: rounding}
  round_nearest_even: {shape: rounding}
  rsqrt: {shape: approximated}
  select:
    shape: select
    operands: {pred: BoolTensor, on_true: Tensor, on_false: Tensor}
    results: {result: Tensor}
    syntax: >-
      $pred `,` $on_true `,` $on_false attr-dict `:`
      choice(functional-type(operands, results) $mixed^ | type($pred) `,` type($result))
  shift_left: {shape: shift}
  shift_right_arithmetic: {shape: shift}
  shift_right_logical: {shape: shift}
  sign: {shape: unary, operands: {operand: SignedTensor}, results: {result: SignedTensor}}
  sine: {shape: approximated}
  sqrt: {shape: approximated}
  subtract: {shape: arithmetic}
  tan: {shape: approximated}
  tanh: {shape: approximated}
  uniform_dequantize:
    shape: uniform_dequantize
    operands: {operand: TensorOrPerAxis & element is Uniform}
    results: {result: FloatTensor}
  uniform_quantize:
    shape: uniform_quantize
    operands: {operand: TensorOrPerAxis & element is (Float | Uniform)}
    results: {result: TensorOrPerAxis & element is Uniform}
  xor: {shape: logical}

  # Making values.
  constant:
    shape: constant
    results: {output: TensorOrPerAxis & static}
    attributes: {value: elements_attr}
    traits: [Pure, ConstantLike]
    # A quantized constant holds integers, and so has to state its type.
    syntax: (`(` `)` prop-dict custom<Signature>() $mixed^):(attr-dict $value)?
  dynamic_iota:
    operands: {output_shape: Shape}
    results: {result: Tensor}
    attributes: {iota_dimension: Dimension}
    traits: [Pure]
    syntax: $output_shape `,` `dim` `=` $iota_dimension custom<Signature>()
    rules: [{that: $iota_dimension < rank($result), else: the dimension must be one of the result's}]
    verify: [stablehlo.output_shape]
  iota:
    results: {output: NumberTensor & static}
    attributes: {iota_dimension: Dimension}
    traits: [Pure]
    syntax: '`dim` `=` $iota_dimension attr-dict `:` type($output)'
    rules: [{that: $iota_dimension < rank($output), else: the dimension must be one of the result's}]
  partition_id: {shape: process_id}
  replica_id: {shape: process_id}
  rng:
    shape: rng
    operands: {a: Scalar & element is (Bool | Int | Float), b: Scalar & element is (Bool | Int | Float), shape: Shape}
    results: {result: Ranked & element is (Bool | Int | Float)}
    attributes: {rng_distribution: {is: '#stablehlo.rng_distribution', as: '#stablehlo.rng_distribution'}}
    syntax: $a `,` $b `,` $shape `,` `distribution` `=` $rng_distribution custom<Signature>()
  rng_bit_generator:
    shape: rng_bit_generator
    operands: {initial_state: Ranked & element is (Int | Float)}
    results: {output_state: Ranked & element is (Int | Float), output: Ranked & static & element is (Int | Float)}
    attributes: {rng_algorithm: {is: '#stablehlo.rng_algorithm', as: '#stablehlo.rng_algorithm'}}
    traits: [Pure]
    syntax: $initial_state `,` `algorithm` `=` $rng_algorithm custom<Signature>()

