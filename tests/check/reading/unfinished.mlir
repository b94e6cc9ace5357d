// A dialect's type without a body is whole, so what is missing is the `>` around it.
// expected-error@+1 {{expected `>`}}
func.func private @f(vector<!acme.lane
