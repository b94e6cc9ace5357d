format: 1
dialect: tensor
directives:
  Tiling:
    parameters: [outer, inner, tiles, static_tiles]
    syntax: >-
      (`outer_dims_perm` `=` $outer^)? `inner_dims_pos` `=` $inner
      `inner_tiles` `=` custom<DynamicIndexList>($tiles, $static_tiles)
shapes:
  Relayout:
    results: {result: tensor & ranked}
    attributes:
      outer_dims_perm: optional(DenseI64ArrayAttr)
      inner_dims_pos: DenseI64ArrayAttr
      static_inner_tiles: DenseI64ArrayAttr
    traits: [DestinationStyleOpInterface, NoMemoryEffect]
    types: {result: $dest}
    unchecked: true
ops:
  pack:
    shape: Relayout
    operands:
      source: tensor & ranked
      dest: tensor & ranked
      padding_value: optional(any)
      inner_tiles: variadic(`index`)
    traits: [AttrSizedOperandSegments]
    syntax: >-
      $source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?
      custom<Tiling>($outer_dims_perm, $inner_dims_pos, $inner_tiles, $static_inner_tiles)
      `into` $dest attr-dict `:` type($source) `->` type($dest)
    releases: {until: 20, replacement: linalg.pack}
  unpack:
    shape: Relayout
    operands: {source: tensor & ranked, dest: tensor & ranked, inner_tiles: variadic(`index`)}
    syntax: >-
      $source custom<Tiling>($outer_dims_perm, $inner_dims_pos, $inner_tiles, $static_inner_tiles)
      `into` $dest attr-dict `:` type($source) `->` type($dest)
    releases: {until: 20, replacement: linalg.unpack}
