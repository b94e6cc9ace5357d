# What the operations of StableHLO share. Most let a type be more or less dynamic than the one that their rules derive.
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
    syntax: operands custom<stablehlo.Signature>()
  one_type:
    locals: {mixed: unit}
    traits: [Pure]
    facts: {mixed: 'some($operands, self != $results[0])'}
  one_operand:
    shape: one_type
    syntax: $operand custom<stablehlo.Types>($result, $mixed)
    infer: {operand: $result}
  mapping: {shape: one_operand, traits: [Elementwise, SameOperandsAndResultShape]}
  unary: {shape: mapping, traits: [CompatibleOperandsAndResultType], infer: {result: $operand}}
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
    syntax: $lhs `,` $rhs custom<stablehlo.Types>($result, $mixed)
    infer: {lhs: $result, rhs: $result}
  binary: {shape: two_operands, traits: [CompatibleOperandsAndResultType], infer: {result: $lhs}}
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
    verify: [stablehlo.convolution, stablehlo.strict_convolution]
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
