# The operations of StableHLO. Most let a type be more or less dynamic than the one that their rules derive.
format: 1
dialect: stablehlo
directives:
  Signature:
    parameters: []
    syntax: '`` attr-dict `:` functional-type(operands, results)'
  # The one type of all operands and the result, or a function type if they are `mixed`.
  Types:
    parameters: [result, mixed]
    syntax: '`` attr-dict `:` choice(functional-type(operands, results) $mixed^ | type($result))'
shapes:
  functional:
    traits: [Pure]
    syntax: operands custom<Signature>()
  one_type:
    locals: {mixed: unit}
    traits: [Pure]
    facts: {mixed: 'some($operands, self != $result)'}
  one_operand:
    shape: one_type
    syntax: $operand custom<Types>($result, $mixed)
    infer: {operand: $result}
  mapping: {shape: one_operand, traits: [Elementwise, SameOperandsAndResultShape]}
  unary: {shape: mapping, traits: [CompatibleOperandsAndResultType]}
  approximated:
    shape: unary
    operands: {operand: InexactTensor}
    results: {result: InexactTensor}
    attributes: {result_accuracy: 'optional(#stablehlo.result_accuracy)'}
  rounding: {shape: unary, operands: {operand: RealTensor}, results: {result: RealTensor}}
  counting: {shape: unary, operands: {operand: IntTensor}, results: {result: IntTensor}}
  part:
    shape: mapping
    operands: {operand: FloatOrComplexTensor}
    results: {result: FloatTensor}
    traits: [ResultIsRealPart]
  two_operands:
    shape: one_type
    traits: [Elementwise, SameOperandsAndResultShape]
    syntax: $lhs `,` $rhs custom<Types>($result, $mixed)
    infer: {lhs: $result, rhs: $result}
  binary: {shape: two_operands, traits: [CompatibleOperandsAndResultType]}
  arithmetic: {shape: binary, operands: {lhs: NumberTensor, rhs: NumberTensor}, results: {result: NumberTensor}}
  commutative: {shape: binary, operands: {lhs: Tensor, rhs: Tensor}, results: {result: Tensor}, traits: [Commutative]}
  logical: {shape: commutative, operands: {lhs: BitTensor, rhs: BitTensor}}
  shift: {shape: binary, operands: {lhs: IntTensor, rhs: IntTensor}, results: {result: IntTensor}}
  process_id:
    results: {result: Ranked & element is `ui32` & rank == 0}
    traits: [Pure]
    syntax: attr-dict `:` type($result)
  collective:
    attributes: {replica_groups: ReplicaGroups, channel_handle: 'optional(#stablehlo.channel_handle)'}
    traits: [Asynchronous]
    effects: [read, write]
    verify: [stablehlo.mesh_exists]
  global_collective: {shape: collective, attributes: {use_global_device_ids: optional(unit_attr)}}
  receiver:
    operands: {token: Token}
    results: {values: variadic(TensorOrPerAxis & static | Token)}
    effects: [read, write]
    rules:
      - that: size($values) > 0 & $values[-1] is Token & all(slice($values, 0, -1), tensor)
        else: its results must be tensors, and then one token
  batch_norm:
    attributes: {epsilon: float_attr & type == `f32`, feature_index: Dimension}
    traits: [Pure, CompatibleOperandsAndResultElementType]
    verify: [stablehlo.batch_norm]
  convolving:
    attributes:
      window_strides: optional(I64s)
      lhs_dilation: optional(I64s)
      rhs_dilation: optional(I64s)
      window_reversal: optional(dense_array_attr & type == `i1`)
      dimension_numbers: '#stablehlo.conv'
      feature_group_count: Count
      batch_group_count: Count
      precision_config: optional(Precisions & size <= 2)
    traits: [Pure]
    verify: [stablehlo.convolution]
  product:
    operands: {lhs: Tensor, rhs: TensorOrPerAxis}
    results: {result: TensorOrPerAxis}
    attributes: {precision_config: {is: Precisions & size <= 2, as: 'bracketed(#stablehlo.precision)', optional: true}}
    traits: [Pure]
  gathering:
    results: {result: Tensor}
    attributes: {dimension_numbers: '#stablehlo.gather', indices_are_sorted: optional(Flag)}
    traits: [Pure]
    verify: [stablehlo.gather]
  with_body: {traits: [RecursiveMemoryEffects, SingleBlock, SingleBlockImplicitTerminator(stablehlo.return)]}
  branching:
    shape: with_body
    results: {values: variadic(TensorOrPerAxis | Token)}
    verify: [stablehlo.branches]
  reducing:
    shape: with_body
    operands: {inputs: variadic(Tensor), init_values: variadic(Tensor)}
    results: {values: variadic(Tensor)}
    regions: {body: blocks(1)}
ops:
  # Element by element.
  abs:
    shape: mapping
    operands: {operand: SignedTensor}
    results: {result: SignedTensor & not (element is complex)}
    traits: [ResultIsRealPart]
  add:
    shape: two_operands
    operands: {lhs: TensorOrPerAxis, rhs: TensorOrPerAxis}
    results: {result: TensorOrPerAxis}
    traits: [Commutative]
    verify: [stablehlo.add]
  and: {shape: logical}
  atan2: {shape: binary, operands: {lhs: InexactTensor, rhs: InexactTensor}, results: {result: InexactTensor}}
  cbrt: {shape: approximated}
  ceil: {shape: rounding}
  clamp:
    shape: one_type
    operands: {min: Tensor, operand: Tensor, max: Tensor}
    results: {result: Tensor}
    traits: [CompatibleOperandsAndResultElementType]
    syntax: $min `,` $operand `,` $max custom<Types>($result, $mixed)
    infer: {min: $result, operand: $result, max: $result}
    rules:
      - that: 'all([$min, $max], rank == 0 | compatible_shapes($operand))'
        else: each limit must be a scalar or have the shape of the operand
      - {that: 'stablehlo.compatible($operand, $result)', else: the result must have the type of the operand}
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
    shape: two_operands
    operands: {lhs: Ranked & element is Float32Or64, rhs: Ranked & element is Float32Or64}
    results: {result: Ranked & element is Complex}
    traits: [SameOperandsElementType]
    infer: {lhs: 'with_element($result, part(element($result)))', rhs: $lhs}
    rules: [{that: part(element($result)) == element($lhs), else: the parts of the result must have the type of the operands}]
    facts: {mixed: 'some($operands, self != with_element($result, part(element($result))))'}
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
    syntax: $operand `,` `format` `=` custom<ExponentMantissa>($exponent_bits, $mantissa_bits) custom<Types>($result, $mixed)
  remainder: {shape: arithmetic}
  round_nearest_afz: {shape: rounding}
  round_nearest_even: {shape: rounding}
  rsqrt: {shape: approximated}
  select:
    shape: one_type
    operands: {pred: BoolTensor, on_true: Tensor, on_false: Tensor}
    results: {result: Tensor}
    syntax: >-
      $pred `,` $on_true `,` $on_false attr-dict `:`
      choice(functional-type(operands, results) $mixed^ | type($pred) `,` type($result))
    infer: {on_true: $result, on_false: $result}
    rules:
      - that: stablehlo.compatible($on_true, $on_false) & all([$on_true, $on_false], stablehlo.compatible($result))
        else: the alternatives and the result must have one type
      - that: rank($pred) == 0 | compatible_shapes($pred, $on_true)
        else: the predicate must be a scalar or have the shape of the alternatives
    facts: {mixed: $on_true != $result | $on_false != $result}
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
    shape: mapping
    operands: {operand: TensorOrPerAxis & element is Uniform}
    results: {result: FloatTensor}
    rules: [{that: element($operand).expressedType == element($result), else: the result must have the expressed type}]
  uniform_quantize:
    shape: mapping
    operands: {operand: TensorOrPerAxis & element is (Float | Uniform)}
    results: {result: TensorOrPerAxis & element is Uniform}
    rules:
      - that: if(element($operand) is float, element($operand), element($operand).expressedType) == element($result).expressedType
        else: the result must express the type that the operand has or expresses
  xor: {shape: logical}

  # Making values.
  constant:
    results: {output: TensorOrPerAxis & static}
    attributes: {value: elements_attr}
    locals: {mixed: unit}
    traits: [Pure, ConstantLike]
    # A quantized constant holds integers, and so has to state its type.
    syntax: (`(` `)` prop-dict custom<Signature>() $mixed^):(attr-dict $value)?
    infer: {output: type($value)}
    rules:
      - that: type($value) == if(element($output) is !quant.uniform, with_element($output, element($output).storageType), $output)
        else: the result must have the type of the value
    facts: {mixed: type($value) != $output}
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
    operands: {a: Scalar & element is (Bool | Int | Float), b: Scalar & element is (Bool | Int | Float), shape: Shape}
    results: {result: Ranked & element is (Bool | Int | Float)}
    attributes: {rng_distribution: {is: '#stablehlo.rng_distribution', as: '#stablehlo.rng_distribution'}}
    effects: [read, write]
    syntax: $a `,` $b `,` $shape `,` `distribution` `=` $rng_distribution custom<Signature>()
    rules:
      - {that: 'all([$a, $b], element == element($result))', else: the parameters must have the element type of the result}
      - {that: 'case($rng_distribution) == "UNIFORM" | element($a) is float', else: a normal distribution gives floats}
      - {that: 'shape($shape)[0] == rank($result)', else: there must be a size for each dimension of the result}
    verify: [stablehlo.output_shape]
  rng_bit_generator:
    operands: {initial_state: Ranked & element is (Int | Float)}
    results: {output_state: Ranked & element is (Int | Float), output: Ranked & static & element is (Int | Float)}
    attributes: {rng_algorithm: {is: '#stablehlo.rng_algorithm', as: '#stablehlo.rng_algorithm'}}
    traits: [Pure]
    syntax: $initial_state `,` `algorithm` `=` $rng_algorithm custom<Signature>()
    rules: [{that: 'compatible_shapes($initial_state, $output_state)', else: the state must keep its shape}]

  # Changing shapes.
  bitcast_convert:
    shape: functional
    operands: {operand: TensorOrPerAxis}
    results: {result: TensorOrPerAxis}
    verify: [stablehlo.bitcast_convert]
  broadcast:
    operands: {operand: Tensor}
    results: {result: TensorOrPerAxis}
    attributes: {broadcast_sizes: I64s}
    traits: [Pure, SameOperandsAndResultElementType]
    syntax: $operand `,` `sizes` `=` $broadcast_sizes custom<Signature>()
    verify: [stablehlo.broadcast]
  broadcast_in_dim:
    operands: {operand: TensorOrPerAxis}
    results: {result: StaticOrBounded}
    attributes: {broadcast_dimensions: I64s}
    traits: [Pure, CompatibleOperandsAndResultElementType, KeepsScales]
    syntax: $operand `,` `dims` `=` $broadcast_dimensions custom<Signature>()
    verify: [stablehlo.broadcast_in_dim]
  concatenate:
    operands: {inputs: variadic(Tensor)}
    results: {result: Tensor}
    attributes: {dimension: Dimension}
    traits: [Pure, SameOperandsAndResultElementType]
    syntax: many($inputs `,`) `dim` `=` $dimension custom<Signature>()
    verify: [stablehlo.concatenate]
  dynamic_broadcast_in_dim:
    operands: {operand: TensorOrPerAxis, output_dimensions: Shape}
    results: {result: TensorOrPerAxis}
    attributes:
      broadcast_dimensions: I64s
      known_expanding_dimensions: optional(I64s)
      known_nonexpanding_dimensions: optional(I64s)
    traits: [Pure, KeepsScales]
    syntax: $operand `,` $output_dimensions `,` `dims` `=` $broadcast_dimensions custom<Signature>()
    rules:
      - {that: 'stablehlo.compatible(element($operand), element($result))', else: it must keep the element type}
      - that: >-
          concat($known_expanding_dimensions, $known_nonexpanding_dimensions)
          is (distinct & all(self >= 0 & self < rank($operand)))
        else: the hints must name different dimensions of the operand
    verify: [stablehlo.broadcast_in_dim, stablehlo.output_shape]
  dynamic_pad:
    shape: functional
    operands:
      {operand: Tensor, padding_value: Scalar, edge_padding_low: Shape, edge_padding_high: Shape, interior_padding: Shape}
    results: {result: Tensor}
    same_types: [[edge_padding_low, edge_padding_high, interior_padding]]
    rules:
      - {that: 'all([$padding_value, $result], element == element($operand))', else: it must keep the element type}
      - {that: 'shape($interior_padding)[0] == rank($operand)', else: there must be a padding for each dimension}
      - {that: rank($operand) == rank($result), else: it must keep the rank}
    verify: [stablehlo.dynamic_pad]
  dynamic_reshape:
    shape: functional
    operands: {operand: TensorOrPerAxis, output_shape: Shape}
    results: {result: TensorOrPerAxis}
    traits: [KeepsScales]
    rules:
      - {that: 'stablehlo.compatible(element($operand), element($result))', else: it must keep the element type}
      - {that: 'shape($output_shape)[0] == rank($result)', else: there must be a size for each dimension of the result}
    verify: [stablehlo.reshape, stablehlo.output_shape, stablehlo.dynamic_reshape]
  get_dimension_size:
    operands: {operand: TensorOrPerAxis}
    results: {result: I32Tensor & rank == 0}
    attributes: {dimension: Dimension}
    traits: [Pure]
    syntax: $operand `,` `dim` `=` $dimension custom<Signature>()
    rules: [{that: $dimension < rank($operand), else: the dimension must be one of the operand's}]
  pad:
    operands: {operand: Tensor, padding_value: Scalar}
    results: {result: Tensor}
    attributes: {edge_padding_low: I64s, edge_padding_high: I64s, interior_padding: I64s}
    traits: [Pure, SameOperandsAndResultElementType]
    syntax: >-
      $operand `,` $padding_value `,` `low` `=` $edge_padding_low `,` `high` `=` $edge_padding_high `,`
      `interior` `=` $interior_padding custom<Signature>()
    verify: [stablehlo.pad]
  reshape:
    shape: functional
    operands: {operand: TensorOrPerAxis}
    results: {result: StaticOrBounded}
    traits: [CompatibleOperandsAndResultElementType, KeepsScales]
    verify: [stablehlo.reshape]
  reverse:
    shape: one_operand
    operands: {operand: Tensor}
    results: {result: Tensor}
    attributes: {dimensions: I64s}
    traits: [CompatibleOperandsAndResultType]
    syntax: $operand `,` `dims` `=` $dimensions custom<Types>($result, $mixed)
    rules:
      - that: $dimensions is (distinct & all(self >= 0 & self < rank($operand)))
        else: it must name different dimensions of the operand
  set_dimension_size:
    operands: {operand: Tensor, size: I32Tensor & rank == 0}
    results: {result: Tensor}
    attributes: {dimension: Dimension}
    traits: [Pure]
    syntax: $operand `,` $size `,` `dim` `=` $dimension custom<Signature>()
    verify: [stablehlo.set_dimension_size]
  transpose:
    operands: {operand: TensorOrPerAxis}
    results: {result: TensorOrPerAxis}
    attributes: {permutation: I64s}
    traits: [Pure, CompatibleOperandsAndResultElementType, KeepsScales]
    syntax: $operand `,` `dims` `=` $permutation custom<Signature>()
    verify: [stablehlo.transpose]

  # Slicing and indexing.
  dynamic_gather:
    shape: gathering
    operands: {operand: Tensor, start_indices: IntTensor, slice_sizes: IntTensor & static & rank == 1}
  dynamic_slice:
    operands: {operand: Tensor, start_indices: variadic(Index)}
    results: {result: Tensor}
    attributes: {slice_sizes: I64s}
    traits: [Pure, Asynchronous]
    syntax: $operand `,` many($start_indices `,`) `sizes` `=` $slice_sizes custom<Signature>()
    rules: [{that: element($operand) == element($result), else: it must keep the element type}]
    verify: [stablehlo.dynamic_slice]
  dynamic_update_slice:
    shape: functional
    operands: {operand: Tensor, update: Tensor, start_indices: variadic(Index)}
    results: {result: Tensor}
    rules: [{that: 'all([$update, $result], element == element($operand))', else: it must keep the element type}]
    traits: [Asynchronous]
    verify: [stablehlo.dynamic_update_slice]
  gather:
    shape: gathering
    operands: {operand: Tensor, start_indices: IntTensor}
    attributes: {slice_sizes: I64s}
    rules: [{that: element($operand) == element($result), else: it must keep the element type}]
  real_dynamic_slice:
    shape: functional
    operands: {operand: Tensor, start_indices: Indices, limit_indices: Indices, strides: Indices}
    results: {result: Tensor}
    same_types: [[start_indices, limit_indices, strides]]
    rules:
      - {that: element($operand) == element($result), else: it must keep the element type}
      - {that: 'shape($strides)[0] == rank($operand)', else: there must be a range for each dimension}
  scatter:
    operands: {inputs: variadic(Tensor), scatter_indices: Ranked & element is (integer | index), updates: variadic(Tensor)}
    results: {values: variadic(Tensor)}
    attributes: {scatter_dimension_numbers: '#stablehlo.scatter', indices_are_sorted: optional(Flag), unique_indices: optional(Flag)}
    regions: {update_computation: blocks(1)}
    traits: [RecursiveMemoryEffects]
    verify: [stablehlo.scatter]
  slice:
    operands: {operand: Tensor}
    results: {result: Tensor}
    attributes: {start_indices: I64s, limit_indices: I64s, strides: I64s}
    traits: [Pure, SameOperandsAndResultElementType, Asynchronous]
    syntax: >-
      $operand ` ` `[` list($start_indices `` `:` `` $limit_indices choice(set($strides, 1) | `` `:` `` $strides^)) `]`
      custom<Signature>()
    verify: [stablehlo.slice]
  torch_index_select:
    operands: {operand: Tensor, index: Tensor}
    results: {result: Tensor}
    attributes: {dim: I64, batch_dims: I64}
    traits: [Pure]

  # Linear algebra.
  batch_norm_grad:
    shape: batch_norm
    operands: {operand: RealTensor, scale: Features, mean: Features, variance: Features, grad_output: RealTensor}
    results: {grad_operand: RealTensor, grad_scale: Features, grad_offset: Features}
  batch_norm_inference:
    shape: batch_norm
    operands: {operand: RealTensor, scale: Features, offset: Features, mean: Features, variance: Features}
    results: {result: RealTensor}
  batch_norm_training:
    shape: batch_norm
    operands: {operand: RealTensor, scale: Features, offset: Features}
    results: {output: RealTensor, batch_mean: Features, batch_var: Features}
  cholesky:
    shape: one_type
    operands: {a: InexactTensor}
    results: {result: InexactTensor}
    attributes: {lower: optional(Flag)}
    traits: [SameOperandsAndResultElementType, CompatibleOperandsAndResultType]
    syntax: $a (`,` `lower` `=` $lower^)? custom<Types>($result, $mixed)
    infer: {a: $result}
    verify: [stablehlo.square]
  convolution:
    shape: convolving
    operands: {lhs: Tensor, rhs: TensorOrPerAxis}
    results: {result: TensorOrPerAxis}
    attributes: {padding: optional(I64Elements)}
    locals:
      input_batch: int
      input_feature: int
      input_spatial: dense(`i64`)
      kernel_input: int
      kernel_output: int
      kernel_spatial: dense(`i64`)
      output_batch: int
      output_feature: int
      output_spatial: dense(`i64`)
      stride: optional(dense(`i64`))
      pad: optional(attribute)
      lhs_dilate: optional(dense(`i64`))
      rhs_dilate: optional(dense(`i64`))
      reverse: optional(dense(`i1`))
    syntax: >-
      `(` $lhs `,` $rhs `)` `dim_numbers` `=` custom<ConvolutionDimensions>($input_batch, $input_feature, $input_spatial,
      $kernel_input, $kernel_output, $kernel_spatial, $output_batch, $output_feature, $output_spatial) `,`
      `window` `=` `{` struct($stride, custom<IntegerPairs>($pad), $lhs_dilate, $rhs_dilate, $reverse) custom<LastComma>() `}`
      custom<Signature>()
    infer:
      dimension_numbers: >-
        #stablehlo.conv($input_batch, $input_feature, $input_spatial, $kernel_input, $kernel_output, $kernel_spatial,
        $output_batch, $output_feature, $output_spatial)
      window_strides: $stride
      padding: $pad
      lhs_dilation: $lhs_dilate
      rhs_dilation: $rhs_dilate
      window_reversal: $reverse
    facts:
      input_batch: $dimension_numbers.input_batch_dimension
      input_feature: $dimension_numbers.input_feature_dimension
      input_spatial: $dimension_numbers.input_spatial_dimensions
      kernel_input: $dimension_numbers.kernel_input_feature_dimension
      kernel_output: $dimension_numbers.kernel_output_feature_dimension
      kernel_spatial: $dimension_numbers.kernel_spatial_dimensions
      output_batch: $dimension_numbers.output_batch_dimension
      output_feature: $dimension_numbers.output_feature_dimension
      output_spatial: $dimension_numbers.output_spatial_dimensions
      stride: $window_strides
      pad: $padding
      lhs_dilate: $lhs_dilation
      rhs_dilate: $rhs_dilation
      reverse: $window_reversal
  dot:
    shape: product
    syntax: $lhs `,` $rhs (`,` `precision` `=` $precision_config^)? custom<Signature>()
    verify: [stablehlo.dot]
  dot_general:
    shape: product
    attributes:
      dot_dimension_numbers: '#stablehlo.dot'
      algorithm: {is: '#stablehlo.dot_algorithm', as: '#stablehlo.dot_algorithm', optional: true}
    locals:
      lhs_batching: {as: dense(`i64`), default: 'array<i64>'}
      rhs_batching: {as: dense(`i64`), default: 'array<i64>'}
      lhs_contracting: dense(`i64`)
      rhs_contracting: dense(`i64`)
    syntax: >-
      $lhs `,` $rhs `,` (`batching_dims` `=` $lhs_batching^ `x` $rhs_batching `,`)?
      `contracting_dims` `=` $lhs_contracting `x` $rhs_contracting
      (ahead(`,` `precision`) `,` `precision` `=` $precision_config^)? (`,` `algorithm` `=` $algorithm^)? custom<Signature>()
    infer: {dot_dimension_numbers: '#stablehlo.dot($lhs_batching, $rhs_batching, $lhs_contracting, $rhs_contracting)'}
    rules:
      - that: not present($algorithm) | all($precision_config, case == "DEFAULT")
        else: with an algorithm, each precision must be `DEFAULT`
    verify: [stablehlo.dot_general]
    facts:
      lhs_batching: $dot_dimension_numbers.lhs_batching_dimensions
      rhs_batching: $dot_dimension_numbers.rhs_batching_dimensions
      lhs_contracting: $dot_dimension_numbers.lhs_contracting_dimensions
      rhs_contracting: $dot_dimension_numbers.rhs_contracting_dimensions
  dynamic_conv:
    shape: convolving
    operands: {lhs: Tensor, rhs: Tensor, padding: IntTensor & static & rank == 2}
    results: {result: Tensor}
  einsum:
    operands: {lhs: Tensor, rhs: Tensor}
    results: {result: Tensor}
    attributes: {einsum_config: String}
    traits: [Pure]
    syntax: $lhs `,` $rhs `,` `config` `=` $einsum_config custom<Signature>()
  fft:
    operands: {operand: FloatOrComplexTensor}
    results: {result: FloatOrComplexTensor}
    attributes: {fft_type: {is: '#stablehlo.fft_type', as: '#stablehlo.fft_type'}, fft_length: I64s}
    traits: [Pure]
    syntax: $operand `,` `type` `=` $fft_type `,` `length` `=` $fft_length custom<Signature>()
    verify: [stablehlo.fft]
  triangular_solve:
    operands: {a: FloatOrComplexTensor, b: FloatOrComplexTensor}
    results: {result: FloatOrComplexTensor}
    attributes: {left_side: Flag, lower: Flag, unit_diagonal: Flag, transpose_a: '#stablehlo.transpose & case != "TRANSPOSE_INVALID"'}
    traits: [Pure, SameOperandsAndResultElementType]
    verify: [stablehlo.square, stablehlo.triangular_solve]
  unary_einsum:
    operands: {operand: Tensor}
    results: {result: Tensor}
    attributes: {einsum_config: String}
    traits: [Pure]
    syntax: $operand `,` `config` `=` $einsum_config custom<Signature>()

  # Applying a region to elements.
  map:
    shape: with_body
    operands: {inputs: variadic(Tensor)}
    results: {result: Tensor}
    attributes: {dimensions: I64s}
    regions: {computation: blocks(1)}
    traits: [SameOperandsAndResultShape]
    rules: [{that: $dimensions == range(rank($result)), else: it must name all dimensions in order}]
    verify: [stablehlo.map]
  reduce:
    shape: reducing
    attributes: {dimensions: I64s}
    locals: {applied: optional(keyword)}
    syntax: >-
      `` list(`(` $inputs `init` `` `:` $init_values `)`)
      choice(`applies` $applied^ `across` `dimensions` `=` $dimensions custom<Signature>()
      | `across` `dimensions` `=` $dimensions custom<Signature>() `\n` `reducer` `` custom<ReducerArguments>($body) bare($body))
    build: stablehlo.reduce
    verify: [stablehlo.reduce]
  reduce_window:
    shape: reducing
    attributes:
      window_dimensions: I64s
      window_strides: optional(I64s)
      base_dilations: optional(I64s)
      window_dilations: optional(I64s)
      padding: optional(I64Elements)
    verify: [stablehlo.reduce_window]
  select_and_scatter:
    operands: {operand: Tensor, source: Tensor, init_value: Tensor}
    results: {result: Tensor}
    attributes: {window_dimensions: optional(I64s), window_strides: optional(I64s), padding: optional(I64Elements)}
    regions: {select: blocks(1), scatter: blocks(1)}
    traits: [RecursiveMemoryEffects]
    verify: [stablehlo.select_and_scatter]
  sort:
    operands: {inputs: variadic(Tensor)}
    results: {values: variadic(Tensor)}
    attributes: {dimension: {is: I64, default: -1, optional: true}, is_stable: optional(Flag)}
    regions: {comparator: blocks(1)}
    traits: [RecursiveMemoryEffects, SameOperandsAndResultShape]
    rules:
      - that: $dimension < rank($inputs[0]) & $dimension + rank($inputs[0]) >= 0
        else: the dimension must be one of the inputs', counted from either end
    verify: [stablehlo.sort]

  # Control flow, calls and tuples.
  case:
    shape: branching
    operands: {index: I32Tensor & rank == 0}
    regions: {branches: variadic(blocks(1))}
  composite:
    operands: {inputs: variadic(TensorOrPerAxis | Token | Tuple)}
    results: {values: variadic(TensorOrPerAxis | Token | Tuple)}
    attributes:
      name: String
      composite_attributes: optional(dictionary_attr)
      decomposition: flat_symbol_attr
      version: optional(I32)
    regions: {composite_regions: variadic(any)}
    syntax: $name $inputs (` ` `(` $composite_regions^ `)`)? custom<Signature>()
    verify: [stablehlo.composite_name, call_matches_callee]
    facts: {callee: $decomposition}
  custom_call:
    operands: {inputs: variadic(CallValue)}
    results: {values: variadic(CallValue)}
    attributes:
      call_target_name: {is: string_attr, as: symbol}
      has_side_effect: optional(Flag)
      backend_config: optional(string_attr | dictionary_attr)
      api_version: optional(enum(CustomCallApiVersion))
      called_computations: 'optional(array_attr & all(value, flat_symbol_attr))'
      operand_layouts: optional(Layouts)
      result_layouts: optional(Layouts)
      output_operand_aliases: 'optional(array_attr & all(value, #stablehlo.output_operand_alias))'
    effects: [read, write]
    syntax: $call_target_name `(` $inputs `)` custom<Signature>()
    rules:
      - that: dictionary_attr($backend_config) == (or_else($api_version, 1) == 4)
        else: '`backend_config` must be a dictionary if `api_version` is 4, and otherwise a string'
      - that: present($operand_layouts) == present($result_layouts)
        else: it must have layouts for both operands and results, or for neither
    verify: [stablehlo.layouts, stablehlo.aliases, stablehlo.buffer_call]
  get_tuple_element:
    operands: {operand: Tuple}
    results: {result: Member}
    attributes: {index: {is: I32 & value >= 0, as: int(`i32`)}}
    traits: [Pure]
    syntax: $operand `[` $index `]` custom<Signature>()
    rules:
      - {that: $index < size(members($operand)), else: the tuple has no such member}
      - {that: 'stablehlo.compatible(members($operand)[$index], $result)', else: the result must have the type of the member}
  if:
    shape: branching
    operands: {pred: BoolTensor & rank == 0}
    regions: {true_branch: blocks(1), false_branch: blocks(1)}
  optimization_barrier:
    operands: {operand: variadic(Tensor | Token)}
    results: {result: variadic(Tensor | Token)}
    traits: [Pure]
    syntax: attr-dict ($operand^ `:` type($operand)):(`(` `)`)?
    types: {result: $operand}
  return:
    operands: {values: variadic(TensorOrPerAxis | Token | Buffer)}
    traits: [Pure, Terminator]
    syntax: $values attr-dict (`:` type($values)^)?
  tuple:
    operands: {val: variadic(Member)}
    results: {result: Tuple}
    traits: [Pure]
    syntax: $val attr-dict `:` type($result)
    infer: {val: members($result)}
    rules: [{that: 'stablehlo.compatible(tuple_of($val), $result)', else: the result must be the tuple of the operands}]
  while:
    shape: with_body
    operands: {operand: variadic(TensorOrPerAxis | Token | Buffer)}
    results: {values: variadic(TensorOrPerAxis | Token | Buffer)}
    regions: {cond: blocks(1), body: blocks(1)}
    syntax: >-
      `` custom<Assignments>($cond, $operand) (`:` type($operand)^)? attr-dict-with-keyword
      custom<SharedArguments>($cond, $body) `\n` `cond` bare($cond) `do` bare($body)
    infer: {values: $operand, cond: $operand, body: $operand}
    verify: [stablehlo.while]

  # Between processes, and with the host.
  after_all:
    shape: one_type
    operands: {inputs: variadic(Token)}
    results: {result: Token}
    syntax: $inputs custom<Types>($result, $mixed)
    infer: {inputs: $result}
  all_gather:
    shape: global_collective
    operands: {inputs: variadic(Tensor)}
    results: {values: variadic(Tensor)}
    attributes: {all_gather_dim: Dimension}
    verify: [stablehlo.all_gather]
  all_reduce:
    shape: global_collective
    operands: {inputs: variadic(Tensor)}
    results: {values: variadic(Tensor)}
    regions: {computation: blocks(1)}
    traits: [SingleBlock, SingleBlockImplicitTerminator(stablehlo.return)]
    verify: [stablehlo.all_reduce]
  all_to_all:
    shape: collective
    operands: {inputs: variadic(Tensor)}
    results: {values: variadic(Tensor)}
    attributes: {split_dimension: Dimension, concat_dimension: Dimension, split_count: Count}
    verify: [stablehlo.all_to_all]
  async_done:
    operands: {operand: '!stablehlo.future & size(self.types) == 1'}
    results: {result: Tensor}
    effects: [read, write]
    rules: [{that: 'stablehlo.compatible($operand.types[0], $result)', else: the result must be what the future holds}]
  async_start:
    operands: {inputs: variadic(Tensor)}
    results: {result: '!stablehlo.future'}
    regions: {body: blocks(1)}
    effects: [read, write]
    verify: [stablehlo.async_start]
  collective_broadcast:
    shape: collective
    operands: {operand: Tensor}
    results: {result: Tensor}
    traits: [CompatibleOperandsAndResultType]
    verify: [stablehlo.collective_broadcast]
  collective_permute:
    operands: {operand: Tensor}
    results: {result: Tensor}
    attributes: {source_target_pairs: I64Elements, channel_handle: 'optional(#stablehlo.channel_handle)'}
    traits: [CompatibleOperandsAndResultType, Asynchronous]
    effects: [read, write]
    verify: [stablehlo.collective_permute]
  collective_reduce:
    shape: global_collective
    operands: {inputs: variadic(Tensor)}
    results: {values: variadic(Tensor)}
    regions: {computation: blocks(1)}
    unchecked: true
  create_token:
    results: {output: Token}
    traits: [Pure]
    syntax: attr-dict `:` type($output)
  cross-replica-sum:
    operands: {operand: Tensor}
    results: {result: Tensor}
    attributes: {replica_groups: I64Elements}
    traits: [Pure, CompatibleOperandsAndResultType]
  infeed:
    shape: receiver
    attributes: {infeed_config: {is: string_attr, default: '""'}, layout: optional(array_attr)}
    rules:
      - that: not present($layout) | size($layout) + 1 == size($values) & all($layout, array_attr & all(value, integer_attr))
        else: '`layout` must have a list of integers for each tensor result'
  outfeed:
    operands: {inputs: variadic(TensorOrPerAxis), token: Token}
    results: {result: Token}
    attributes: {outfeed_config: {is: string_attr, default: '""'}}
    effects: [read, write]
  recv:
    shape: receiver
    attributes: {channel_handle: '#stablehlo.channel_handle', is_host_transfer: optional(Flag), source_target_pairs: optional(I64Elements)}
    rules:
      - that: $channel_handle.type == if(or_else($is_host_transfer, false) == true, 3, 1)
        else: the type of the channel must be 3 from the host, and 1 from a device
  reduce_scatter:
    shape: global_collective
    operands: {operand: Tensor}
    results: {result: Tensor}
    attributes: {scatter_dimension: Dimension}
    regions: {computation: blocks(1)}
    verify: [stablehlo.reduce_scatter]
  send:
    attributes: {channel_handle: '#stablehlo.channel_handle', is_host_transfer: optional(Flag), source_target_pairs: optional(I64Elements)}
    effects: [read, write]
    operands: {inputs: variadic(TensorOrPerAxis), token: Token}
    results: {result: Token}
    rules:
      - that: $channel_handle.type == if(or_else($is_host_transfer, false) == true, 2, 1)
        else: the type of the channel must be 2 to the host, and 1 to a device
