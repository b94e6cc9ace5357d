irdl.dialect @acme {
  // expected-error@+1 {{invalid-operation}}
  irdl.type @Token
  // expected-error@+1 {{redefinition}}
  irdl.operation @copy {
    %any = irdl.any
    irdl.operands(data: %any)
    irdl.results(data: %any)
  }
}
