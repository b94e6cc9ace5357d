format: 1
dialect: scf
ops:
  execute_region:
    syntax: (custom<ArrowTypes>(type($result))^)? (`no_inline` $no_inline^)? $region attr-dict
  for:
    locals: {counter: type}
    syntax: >-
      (`unsigned` $unsignedCmp^)? arg($region) `=` $lowerBound `to` $upperBound `step` $step
      (`iter_args` `` custom<Assignments>($region, $initArgs)^ custom<ResultList>($results))?
      choice(set($counter, `index`) | ` ` ` ` `:` $counter^) $region attr-dict
    infer: {lowerBound: $counter, initArgs: $results, region: 'concat([$counter], $results)'}
    facts: {counter: $lowerBound}
  forall:
    syntax: >-
      ` ` `(` list(arg($region)) `)` choice(
      `in` custom<DynamicIndexList>($dynamicUpperBound, $staticUpperBound, `(`)
      set($staticLowerBound, map($staticUpperBound, 0)) set($staticStep, map($staticUpperBound, 1))
      | `=` custom<DynamicIndexList>($dynamicLowerBound, $staticLowerBound, `(`)
      `to` custom<DynamicIndexList>($dynamicUpperBound, $staticUpperBound, `(`)
      `step` custom<DynamicIndexList>($dynamicStep, $staticStep, `(`))
      (`shared_outs` `` custom<Assignments>($region, $outputs)^ custom<ResultList>($results))? $region attr-dict
    infer: {outputs: $results, region: 'concat(repeat(`index`, size($staticUpperBound)), $results)'}
  forall.in_parallel:
    syntax: $region attr-dict
  if:
    syntax: $condition (custom<ResultList>($results)^)? $thenRegion (`else` $elseRegion^)? attr-dict
  index_switch:
    syntax: >-
      $arg attr-dict (`->` type($results)^)? ` ` many(`\n` `case` $cases bare($caseRegions))
      `\n` `default` $defaultRegion
  parallel:
    syntax: >-
      ` ` `(` list(arg($region)) `)` `=` `(` $lowerBound `)` `to` ` ` `(` $upperBound `)` `step` ` ` `(` $step `)`
      (`init` ` ` `(` $initVals^ `)`)? (custom<ArrowTypes>(type($results))^)? $region attr-dict
    infer: {initVals: $results, region: '`index`'}
  while:
    syntax: >-
      (custom<Assignments>($before, $inits)^)? `:` functional-type($inits, $results) $before `do` $after
      attr-dict-with-keyword
    infer: {before: $inits}
