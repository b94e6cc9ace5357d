shape.function_library @library attributes {acme.note} {
  func @same(%v: !shape.value_shape) -> !shape.shape {
    %0 = shape_of %v : !shape.value_shape -> !shape.shape
    return %0 : !shape.shape
  }
} mapping {acme.copy = @same}

func.func @regions(%w: !shape.witness, %one: index) {
  %none = shape.const_shape [] : !shape.shape
  %two = shape.const_shape {acme.note} [5, 7] : tensor<2xindex>
  shape.assuming %w {
  }
  %0 = shape.assuming %w -> index {
    %1 = shape.reduce(%two, %one) : tensor<2xindex> -> index {
    ^bb0(%i: index, %extent: index, %product: index):
      shape.yield %extent : index
    }
    shape.assuming_yield %1 : index
  }
  return
}
