format: 1
dialect: bufferization
ops:
  alloc_tensor:
    syntax: >-
      `(` $dynamic_sizes `)` (`copy` `(` $copy^ `)`)? (`size_hint` `` `=` `` $size_hint^)? attr-dict `:` type($result)
    infer: {copy: $result}
  dealloc:
    types: {updatedConditions: 'repeat(`i1`, size($retained))'}
  to_memref:
    operands: {tensor: tensor}
    results: {memref: memref}
    attributes: {read_only: optional(UnitAttr)}
    traits: [Pure, SameOperandsAndResultElementType, SameOperandsAndResultShape]
    # Before release 20 only the memref's type was written.
    locals: {first: type, second: optional(type)}
    syntax: $tensor (`read_only` $read_only^)? attr-dict `:` $first (`to` $second^)?
    infer:
      tensor: if(present($second), $first, tensor_of(shape($first), element($first)))
      memref: or_else($second, $first)
    facts: {first: $tensor, second: $memref}
    releases: {until: 20, replacement: bufferization.to_buffer}
