# Format 1 with every key. This folder is frozen: each later release must read it as it is, and mean the same by it.
format: 1
dialect: acme
open: [extensions]
enums:
  Rounding:
    width: 8
    cases:
      nearest: 0
      down: 1
      odd: {value: 2, releases: {since: 23}, requires: {min_version: v1.1, capabilities: [Float64]}}
  Access:
    separator: "|"
    groups_first: true
    cases: {none: 0, read: 1, write: 2, all: 3}
  Retired: {cases: {old: 0}}
constraints:
  FloatLike: float | (tensor | vector) & element is float
  Count: {is: integer_attr & value > 0, as: int}
directives:
  Pivot:
    parameters: [value, type]
    syntax: '`at` $value `:` $type'
shapes:
  binary:
    operands: {lhs: FloatLike, rhs: FloatLike}
    results: {result: FloatLike}
    traits: [SameOperandsAndResultType, Pure]
    syntax: $lhs `,` $rhs attr-dict `:` type($result)
ops:
  add: {shape: binary, summary: Adds two numbers}
  fused_add:
    shape: binary
    releases: {since: 14, until: 19, replacement: acme.add}
    requires: {min_version: v1.0, max_version: v1.4, capabilities: [Shader], extensions: [SPV_KHR_multiview]}
    unchecked: true
  round:
    operands: {input: FloatLike}
    results: {result: integer}
    attributes:
      mode: enum(Rounding)
      digits: {is: Count, default: '1 : i64'}
      note: {is: string_attr, optional: true}
    syntax: $mode $input attr-dict `:` type($input) `to` type($result)
    rules:
      - width($result) >= 8
      - {that: width($result) <= 64, else: the result is too wide}
  load:
    operands: {buffer: memref, indices: variadic(`index`), fallback: optional(any)}
    results: {result: any}
    traits: [AttrSizedOperandSegments]
    effects: [read($buffer)]
    types: {result: element($buffer)}
    same_types: [[fallback, result]]
    syntax: $buffer `[` $indices `]` (`or` $fallback^)? attr-dict `:` type($buffer)
  split:
    operands: {input: tensor, pivot: integer}
    results: {low: tensor}
    infer: {low: $input}
    syntax: $input custom<Pivot>($pivot, type($pivot)) attr-dict `:` type($input)
  fill:
    results: {result: tensor}
    locals: {size: int}
    infer: {result: 'tensor_of([$size], `f32`)'}
    facts: {size: 'shape($result)[0]'}
    syntax: $size attr-dict
  scope:
    results: {results: variadic(any)}
    regions: {body: blocks(1)}
    default_dialect: acme
    traits: [SingleBlockImplicitTerminator(acme.yield)]
    verify: [regions_yield_results]
    syntax: custom<ArrowTypes>(type($results)) $body attr-dict
  yield:
    operands: {values: variadic(any)}
    traits: [Terminator, HasParent(acme.scope)]
    syntax: attr-dict ($values^ `:` type($values))?
  jump:
    successors: {target: any}
    traits: [Terminator]
    syntax: $target attr-dict
  copy:
    operands: {inputs: memref, outputs: memref}
    regions: {region: any}
    traits: [LinalgOp]
    build: linalg.body
    verify: [linalg.loops, linalg.body]
    facts:
      indexing_maps: repeat(`affine_map<(d0) -> (d0)>`, 2)
      iterator_types: '["parallel"]'
      body: 0
      arity: 2
    syntax: $inputs `,` $outputs attr-dict `:` type($inputs) `,` type($outputs)
attributes:
  access:
    parameters: {value: enum(Access)}
    syntax: '`<` $value `>`'
    alias: access
types:
  buffer:
    parameters: {size: int, element: type, name: optional(string)}
    syntax: '`<` $size `,` $element (`,` $name^)? `>`'
    rules: [$size > 0]
