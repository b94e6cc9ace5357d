format: 1
dialect: memref
directives:
  # `read, locality<3>, data`
  PrefetchHints:
    parameters: [is_write, locality, is_data]
    syntax: >-
      choice(`read` set($is_write, false) | `write` set($is_write, true)) `,` `locality` `<` $locality `>` `,`
      choice(`data` set($is_data, true) | `instr` set($is_data, false))
ops:
  alloca_scope:
    syntax: '` ` (custom<ResultList>($results)^)? ` ` $bodyRegion attr-dict'
  distinct_objects:
    types: {results: $operands}
  dma_start:
    syntax: custom<Dma>($operands)
  generic_atomic_rmw:
    syntax: $memref `[` $indices `]` `:` type($memref) bare($atomic_body) attr-dict
  global:
    locals: {contents: optional(type)}
    syntax: >-
      ($sym_visibility^)? (`constant` $constant^)? $sym_name `:` $type
      (`=` choice(`uninitialized` set($initial_value, `unit`)
      | set($contents, tensor_of(shape($type), element($type))) custom<WithoutType>($initial_value, ref($contents))^))?
      attr-dict
    facts: {contents: 'tensor_of(shape($type), element($type))'}
  prefetch:
    syntax: >-
      $memref `[` $indices `]` `,` custom<PrefetchHints>($isWrite, $localityHint, $isDataCache) attr-dict
      `:` type($memref)
  transpose:
    syntax: $in as($permutation, affine_map) attr-dict `:` type($in) `to` type($result)
  tensor_store:
    operands: {tensor: tensor, memref: memref}
    syntax: $tensor `,` $memref attr-dict `:` type($memref)
    infer: {tensor: 'tensor_of(shape($memref), element($memref))'}
    effects: [write($memref)]
    releases: {until: 17, replacement: bufferization.materialize_in_destination}
