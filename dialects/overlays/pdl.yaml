format: 1
dialect: pdl
constraints:
  # What a range holds, or else the type itself.
  Element: if(!pdl.range, self.elementType, self)
directives:
  # `{"name" = %value, …}`, if that comes next.
  OperationOpAttributes:
    parameters: [values, names]
    syntax: choice(` ` `{` list($names `=` $values)^ `}` | set($names, []))
ops:
  # The type of an empty range is written, since no operand gives it.
  range:
    syntax: '($arguments^ `:` type($arguments)) : (`:` type($result))? attr-dict'
    infer: {result: '!pdl.range(map($arguments, Element)[0])'}
  results:
    syntax: choice($index^ `of` $parent `->` type($val) | `of` $parent) attr-dict
    infer: {val: '`!pdl.range<value>`'}
types:
  range:
    syntax: >-
      `<` choice(`attribute` set($elementType, `!pdl.attribute`) | `operation` set($elementType, `!pdl.operation`)
      | `type` set($elementType, `!pdl.type`) | `value` set($elementType, `!pdl.value`)) `>`
