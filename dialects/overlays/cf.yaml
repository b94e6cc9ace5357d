format: 1
dialect: cf
ops:
  switch:
    locals: {cases: {as: dense(`i64`), optional: true}}
    syntax: >-
      $flag `:` type($flag) `,` `[` `\n` ` ` ` ` `default` `` `:` $defaultDestination
      (`(` $defaultOperands^ `:` type($defaultOperands) `)`)?
      many(`,` `\n` ` ` ` ` $cases `` `:` $caseDestinations
      segment($caseOperands, (`(` $caseOperands^ `:` type($caseOperands) `)`)?)) `\n` `]` attr-dict
    infer: {case_values: 'dense_of(vector_of([size($cases)], $flag), $cases)'}
    facts: {cases: $case_values}
