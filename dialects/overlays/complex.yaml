format: 1
dialect: complex
attributes:
  number:
    drop: [parameters]
    parameters:
      part: {is: float, as: type}
      real: {is: float_attr}
      imag: {is: float_attr}
      type: type
    syntax: >-
      `<` `` `:` `` $part custom<WithoutType>($real, ref($part)) `,` custom<WithoutType>($imag, ref($part)) `>`
      set($type, complex_of($part))
    unchecked: false
