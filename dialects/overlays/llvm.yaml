format: 1
dialect: llvm
directives:
  LLVMLinkage:
    parameters: [linkage]
    syntax: '(as($linkage, wrapped(enum(Linkage), #llvm.linkage))^)?'
  CallingConvention:
    parameters: [convention]
    syntax: '(as($convention, wrapped(enum(CConv), #llvm.cconv))^)?'
  Comdat:
    parameters: [selector]
    syntax: (`comdat` `(` $selector^ `)`)?
  VarArg:
    parameters: [type]
    syntax: (`vararg` `(` as($type, type)^ `)`)?
  # `(%a, %b : i32, f32)` after a successor, if it has operands.
  Passed:
    parameters: [values]
    syntax: '`` (`(` $values^ `:` type($values) `)`)?'
  # `["tag"(%a : i32), "other"()]`.
  Bundles:
    parameters: [values, tags]
    syntax: '`[` list(as($tags, list(string)) `(` segment($values, ($values^ `:` type($values))?) `)`) `]`'
ops:
  alloca:
    syntax: >-
      (`inalloca` $inalloca^)? $arraySize `x` as($elem_type, type) attr-dict `:` functional-type($arraySize, $res)
    build: llvm.drop_zero_alignment
  call:
    syntax: >-
      custom<CallingConvention>($CConv) (as($TailCallKind, wrapped(enum(TailCallKind), #llvm.tailcallkind))^)?
      custom<CallOperands>($callee, $callee_operands) custom<VarArg>($var_callee_type)
      (custom<Bundles>($op_bundle_operands, $op_bundle_tags)^)? attr-dict `:`
      custom<CallSignature>(type($callee_operands), type($result), $arg_attrs, $res_attrs, ref($callee))
  call_intrinsic:
    syntax: >-
      $intrin `(` $args `)` (custom<Bundles>($op_bundle_operands, $op_bundle_tags)^)? attr-dict `:`
      custom<CallSignature>(type($args), type($results), $arg_attrs, $res_attrs, ref($intrin))
  cmpxchg:
    types: {res: '!llvm.struct([$val, `i1`])'}
  extractvalue:
    syntax: $container `` $position attr-dict `:` type($container)
    types: {res: 'llvm.member($container, $position)'}
    rules: [{that: 'llvm.has_member($container, $position)', else: the position leads to no member}]
    unchecked: false
  fcmp:
    syntax: as($predicate, quoted(enum(FCmpPredicate))) $lhs `,` $rhs attr-dict `:` type($lhs)
  func:
    locals: {min_vscale: optional(int(`i32`)), max_vscale: optional(int(`i32`))}
    syntax: >-
      custom<LLVMLinkage>($linkage) ($visibility_^)? ($unnamed_addr^)? custom<CallingConvention>($CConv)
      as($sym_name, symbol) `` custom<LLVMSignature>($function_type, $arg_attrs, $res_attrs, $body)
      (`vscale_range` `(` $min_vscale^ `,` $max_vscale `)` set($vscale_range, #llvm.vscale_range($min_vscale, $max_vscale)))?
      custom<Comdat>($comdat) attr-dict-with-keyword ($body^)?
    infer: {unnamed_addr: 0}
    facts: {min_vscale: $vscale_range.minRange, max_vscale: $vscale_range.maxRange}
  getelementptr:
    syntax: >-
      ($noWrapFlags^)? $base `` custom<DynamicIndexList>($dynamicIndices, $rawConstantIndices) attr-dict `:`
      functional-type(operands, results) `,` as($elem_type, type)
  icmp:
    syntax: as($predicate, quoted(enum(ICmpPredicate))) $lhs `,` $rhs attr-dict `:` type($lhs)
  indirectbr:
    syntax: >-
      $addr `:` type($addr) `,` `[` list($successors segment($succOperands, custom<Passed>($succOperands))) `]` attr-dict
  insertvalue:
    syntax: $value `,` $container `` $position attr-dict `:` type($container)
    types: {value: 'llvm.member($container, $position)'}
    rules: [{that: 'llvm.has_member($container, $position)', else: the position leads to no member}]
    unchecked: false
  intr.assume:
    syntax: $cond (custom<Bundles>($op_bundle_operands, $op_bundle_tags)^)? `:` type($cond) attr-dict
  intr.dbg.declare:
    attributes: {locationExpr: {is: '#llvm.di_expression', default: '#llvm.di_expression<>'}}
  intr.dbg.value:
    attributes: {locationExpr: {is: '#llvm.di_expression', default: '#llvm.di_expression<>'}}
  invoke:
    syntax: >-
      custom<CallingConvention>($CConv) custom<CallOperands>($callee, $callee_operands)
      `to` $normalDest custom<Passed>($normalDestOperands) `unwind` $unwindDest custom<Passed>($unwindDestOperands)
      custom<VarArg>($var_callee_type) (custom<Bundles>($op_bundle_operands, $op_bundle_tags)^)? attr-dict `:`
      custom<CallSignature>(type($callee_operands), type($result), $arg_attrs, $res_attrs, ref($callee))
  landingpad:
    locals: {filters: list(bool)}
    syntax: >-
      (`cleanup` $cleanup^)?
      many(` ` `(` choice(`filter` set($filters, true) | `catch` set($filters, false)) $operand1 `:` type($operand1) `)`)
      attr-dict `:` type($res)
    facts: {filters: 'map($operand1, !llvm.array)'}
  mlir.alias:
    syntax: >-
      custom<LLVMLinkage>($linkage) ($visibility_^)? (`thread_local` $thread_local_^)? ($unnamed_addr^)?
      as($sym_name, symbol) attr-dict `:` as($alias_type, type) bare($initializer)
    infer: {linkage: '`#llvm.linkage<external>`', unnamed_addr: 0}
  # A string needs no type.
  mlir.global:
    locals: {is_string: {as: bool, default: false}}
    syntax: >-
      custom<LLVMLinkage>($linkage) ($visibility_^)? (`thread_local` $thread_local_^)? ($unnamed_addr^)?
      (`constant` $constant^)? as($sym_name, symbol) `(` (`)`) : ($value^ `)`)? custom<Comdat>($comdat) attr-dict
      (`:` set($is_string, false) as($global_type, type) (bare($initializer)^)?)?
    infer:
      global_type: '!llvm.array(`i8`, llvm.byte_count($value))'
      linkage: '`#llvm.linkage<external>`'
      unnamed_addr: 0
    facts: {is_string: 'some([$value], present & string_attr)'}
  mlir.ifunc:
    infer: {linkage: '`#llvm.linkage<external>`'}
  shufflevector:
    syntax: $v1 `,` $v2 $mask attr-dict `:` type($v1)
    infer: {res: 'with_shape($v1, [size($mask)])'}
  switch:
    locals: {cases: optional(list(int))}
    syntax: >-
      $value `:` type($value) `,` $defaultDestination custom<Passed>($defaultOperands) ` `
      `[` list($cases `:` $caseDestinations segment($caseOperands, custom<Passed>($caseOperands))) `]` attr-dict
    infer: {case_values: 'dense_of(vector_of([size($cases)], $value), $cases)'}
    facts: {cases: value($case_values)}
