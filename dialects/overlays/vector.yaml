format: 1
dialect: vector
constraints:
  IteratorTypeArrayAttr: {is: 'array_attr & all(value, #vector.iterator_type)', as: 'bracketed(#vector.iterator_type)'}
ops:
  contract:
    syntax: >-
      custom<TraitDictionary>($iterator_types, $indexing_maps, $kind) $lhs `,` $rhs `,` $acc attr-dict
      `:` type($lhs) `,` type($rhs) `into` type($result)
    infer: {acc: $result}
    facts: {indexing_maps: $indexing_maps, iterator_types: 'map($iterator_types, case)'}
  outerproduct:
    syntax: $lhs `,` $rhs (`,` $acc^)? attr-dict `:` type($lhs) `,` type($rhs)
    infer: {result: 'vector.outer_product($lhs, $rhs)', acc: $result}
  interleave:
    types: {result: 'with_shape($lhs, if(rank($lhs) == 0, [2], concat(slice(shape($lhs), 0, -1), shape($lhs)[-1] * 2)))'}
  deinterleave:
    types: {res1: 'with_shape($source, concat(slice(shape($source), 0, -1), shape($source)[-1] / 2))'}
  shuffle:
    types: {vector: 'vector_of(concat(size($mask), if(rank($v1) == 0, [], slice(shape($v1), 1))), element($v1))'}
  mask:
    syntax: >-
      $mask (`,` $passthru^)? $maskRegion attr-dict `:` type($mask) custom<ArrowTypes>(type($results))
    infer: {passthru: '$results[0]'}
  yield:
    traits: [ImplicitlyForwardsResults]
  transfer_read:
    syntax: $base `[` $indices `]` `,` $padding (`,` $mask^)? attr-dict `:` type($base) `,` type($vector)
    infer:
      padding: element($base)
      permutation_map: vector.minor_identity($base, $vector)
      in_bounds: repeat(false, $permutation_map.results)
      mask: vector.transfer_mask($vector, $permutation_map)
  transfer_write:
    syntax: $valueToStore `,` $base `[` $indices `]` (`,` $mask^)? attr-dict `:` type($valueToStore) `,` type($base)
    infer:
      result: filter($base, tensor & ranked)
      permutation_map: vector.minor_identity($base, $valueToStore)
      in_bounds: repeat(false, $permutation_map.results)
      mask: vector.transfer_mask($valueToStore, $permutation_map)

  # Operations of earlier releases.
  splat:
    releases: {until: 21, replacement: vector.broadcast}
    operands: {input: any}
    results: {aggregate: vector}
    traits: [Pure]
    syntax: $input attr-dict `:` type($aggregate)
    types: {input: element($aggregate)}
  extractelement:
    releases: {until: 21, replacement: vector.extract}
    operands: {vector: vector & rank <= 1, position: optional(signless | index)}
    results: {result: any}
    traits: [Pure]
    syntax: $vector `[` ($position^ `:` type($position))? `]` attr-dict `:` type($vector)
    types: {result: element($vector)}
    rules: [{that: present($position) == (rank($vector) == 1), else: 'a 1-D vector takes a position, and a 0-D one none'}]
  insertelement:
    releases: {until: 21, replacement: vector.insert}
    operands: {source: any, dest: vector & rank <= 1, position: optional(signless | index)}
    results: {result: vector}
    traits: [Pure]
    syntax: $source `,` $dest `[` ($position^ `:` type($position))? `]` attr-dict `:` type($result)
    same_types: [[dest, result]]
    types: {source: element($result)}
    rules: [{that: present($position) == (rank($dest) == 1), else: 'a 1-D vector takes a position, and a 0-D one none'}]
  flat_transpose:
    releases: {until: 21, replacement: llvm.intr.matrix.transpose}
    operands: {matrix: vector & rank == 1}
    results: {res: vector & rank == 1}
    attributes: {rows: integer_attr & type is `i32`, columns: integer_attr & type is `i32`}
    traits: [Pure]
    syntax: $matrix attr-dict `:` type($matrix) `->` type($res)
    rules: [element($matrix) == element($res)]
  matrix_multiply:
    releases: {until: 21, replacement: llvm.intr.matrix.multiply}
    operands: {lhs: vector & rank == 1, rhs: vector & rank == 1}
    results: {res: vector & rank == 1}
    attributes:
      lhs_rows: integer_attr & type is `i32`
      lhs_columns: integer_attr & type is `i32`
      rhs_columns: integer_attr & type is `i32`
    traits: [Pure]
    syntax: $lhs `,` $rhs attr-dict `:` ` ` `(` type($lhs) `,` type($rhs) `)` `->` type($res)
    rules: [element($lhs) == element($res), element($rhs) == element($res)]
