irdl.dialect @acme {
  irdl.type @token
  irdl.attribute @pair {
    %any = irdl.any
    irdl.parameters(first: %any, second: %any)
  }
  irdl.operation @wait {
    %token = irdl.base @acme::@token
    irdl.operands(one: %token, more: variadic %token)
    irdl.results()
    irdl.attributes {"after" = %token}
  }
}
