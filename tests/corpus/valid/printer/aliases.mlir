// Regions are looked at before the attributes of their owner.
"acme.outer"() ({
  "acme.inner"() {map = affine_map<(i) -> (i + 1)>} : () -> ()
}) {map = affine_map<(i) -> (i + 2)>, set = affine_set<(i) : (i >= 0)>} : () -> ()

// The properties of an operation without a table use aliases, but make none.
"acme.op"() <{known = affine_map<(i) -> (i + 2)>, new = affine_map<(i) -> (i + 3)>}> : () -> ()

// An alias follows those inside it, and distinct attributes are numbered anew.
"acme.op"() {a = distinct[7]<affine_map<() -> (1)>>, b = distinct[3]<>, c = loc(callsite("f" at "g.py":1:2))} : () -> ()

"acme.op"() : () -> tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
