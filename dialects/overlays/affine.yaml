format: 1
dialect: affine
ops:
  apply:
    syntax: $map `` custom<MapOperands>(ref($map), $mapOperands) attr-dict
  dma_start:
    operands: {operands: variadic(any)}
    traits: [AffineMapAccessInterface]
    syntax: custom<Dma>($operands, `src_map` `dst_map` `tag_map`)
  dma_wait:
    operands: {operands: variadic(any)}
    traits: [AffineMapAccessInterface]
    syntax: custom<DmaWait>($operands, `tag_map`)
  for:
    syntax: >-
      arg($region) `=` custom<AffineBound>($lowerBoundMap, $lowerBoundOperands, `max`)
      `to` custom<AffineBound>($upperBoundMap, $upperBoundOperands, `min`) choice(set($step, 1) | `step` $step^)
      (`iter_args` `` custom<Assignments>($region, $inits)^ custom<ResultList>($results))? $region attr-dict
    infer: {inits: $results, region: 'concat([`index`], $results)'}
  if:
    syntax: >-
      $condition `` custom<MapOperands>(ref($condition), $operand0) (custom<ArrowTypes>(type($results))^)?
      $thenRegion (`else` $elseRegion^)? attr-dict
    infer: {operand0: '`index`'}
  load:
    syntax: $memref `` custom<AffineMapOfSSAIds>($map, $indices) attr-dict `:` type($memref)
    types: {result: element($memref)}
  max:
    syntax: $map `` custom<UncountedMapOperands>(ref($map), $operands) attr-dict
  min:
    syntax: $map `` custom<UncountedMapOperands>(ref($map), $operands) attr-dict
  parallel:
    syntax: >-
      ` ` `(` list(arg($region)) `)`
      `=` custom<AffineBoundGroups>($lowerBoundsMap, $lowerBoundsGroups, $mapOperands, `max`)
      `to` custom<AffineBoundGroups>($upperBoundsMap, $upperBoundsGroups, $mapOperands, `min`)
      choice(set($steps, map($region, 1)) | `step` ` ` `(` as($steps, list(int))^ `)`)
      choice(set($reductions, []) | `reduce` ` ` `(` as($reductions, list(quoted(enum(AtomicRMWKind))))^ `)`)
      (custom<ResultList>($results)^)? $region attr-dict
    infer: {region: '`index`'}
  prefetch:
    syntax: >-
      $memref `` custom<AffineMapOfSSAIds>($map, $indices) `,`
      custom<memref.PrefetchHints>($isWrite, $localityHint, $isDataCache) attr-dict `:` type($memref)
  store:
    syntax: $value `,` $memref `` custom<AffineMapOfSSAIds>($map, $indices) attr-dict `:` type($memref)
    types: {value: element($memref)}
  vector_load:
    syntax: $memref `` custom<AffineMapOfSSAIds>($map, $indices) attr-dict `:` type($memref) `,` type($result)
  vector_store:
    syntax: >-
      $value `,` $memref `` custom<AffineMapOfSSAIds>($map, $indices) attr-dict `:` type($memref) `,` type($value)
