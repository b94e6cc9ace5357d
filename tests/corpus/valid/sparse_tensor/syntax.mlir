#list = #sparse_tensor.encoding<{map = (r, c) -> (c : compressed(nonordered, nonunique), r : singleton), crdWidth = 16}>
#tiles = #sparse_tensor.encoding<{
  map = {a, b} (i = a * 8 + b) -> (a = i floordiv 8 : dense, b = i mod 8 : structured[3, 8]),
  implicitVal = 0.0 : f32, explicitVal = 2.0 : f32, posWidth = 8 : i8,
}>
#window = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(3, ?, 2)>, j) -> (i : batch, j : loose_compressed)}>
#scaled = #sparse_tensor.encoding<{map = [n](i) -> (i * n : dense, i : compressed)}>

func.func private @types(tensor<16xf32, #tiles>, tensor<?x?xi8, #window>, tensor<4xi8, #scaled>,
                         !sparse_tensor.storage_specifier<#list>, !sparse_tensor.iterator<#list, lvls = 1 to 2>)

func.func @loops(%t: tensor<4x4xf32, #list>, %zero: f32) {
  %space = sparse_tensor.extract_iteration_space %t lvls = 0 to 2
    : tensor<4x4xf32, #list> -> !sparse_tensor.iter_space<#list, lvls = 0 to 2>
  %0 = sparse_tensor.iterate %it in %space at(_, %j) iter_args(%sum = %zero)
      : !sparse_tensor.iter_space<#list, lvls = 0 to 2> -> f32 {
    %v = sparse_tensor.extract_value %t at %it : tensor<4x4xf32, #list>, !sparse_tensor.iterator<#list, lvls = 0 to 2>
    sparse_tensor.yield %sum : f32
  }
  sparse_tensor.coiterate (%space, %space) at(%i)
      : (!sparse_tensor.iter_space<#list, lvls = 0 to 2>, !sparse_tensor.iter_space<#list, lvls = 0 to 2>)
  case %left, %right {
  }
  case _, %right {
  }
  return
}
