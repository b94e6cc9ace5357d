// Each way to announce a diagnostic.

"acme.use"(%same_line) : (i32) -> () // expected-error {{undefined-value}}

// expected-error@+2 {{%two_below}}

"acme.use"(%two_below) : (i32) -> ()

"acme.use"(%one_above) : (i32) -> ()
// expected-error @-1 {{undefined-value}}

// expected-error@below {{%first}}
// expected-note@below {{notes are not compared}}
// expected-error@below {{%second}}
"acme.use"(%first, %second, %third) : (i32, i32, i32) -> ()
// expected-remark@above {{nor are remarks}}
// expected-error-re@above {{%th{{[a-z]+}}d}}
