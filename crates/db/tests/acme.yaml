format: 1
dialect: acme
open: [ops]
enums:
  Mode: {cases: {slow: 0, warp: {value: 1, releases: {since: 23}}}}
attributes:
  mode: {parameters: {value: enum(Mode)}, syntax: '`<` $value `>`'}
types:
  old: {releases: {until: 17, replacement: '!acme.new'}}
ops:
  legacy: {releases: {until: 19}}
  global:
    attributes: {sym_name: string_attr, type: type_attr}
    traits: [Symbol]
  load:
    attributes: {name: symbol_attr}
    results: {result: any}
    types: {result: 'referenced($name, "type")'}
    facts: {symbols: [[$name, '"acme.global"']]}
  scope:
    results: {results: variadic(any)}
    regions: {body: any}
    verify: [regions_yield_results]
  loop:
    operands: {inits: variadic(any)}
    regions: {body: blocks(1)}
    rules: [$body == $inits, yielded($body) == $inits]
  yield:
    operands: {values: variadic(any)}
    traits: [Terminator, ReturnLike, 'HasParent(acme.scope, acme.loop)']
  shift:
    operands: {amount: integer}
    rules: [constant($amount) < width($amount)]
  broadcast:
    operands: {lhs: any, rhs: any}
    results: {result: any}
    traits: [ResultsBroadcastableShape]
  fill:
    operands: {outputs: variadic(any)}
    results: {results: variadic(any)}
    traits: [DestinationStyleOpInterface]
