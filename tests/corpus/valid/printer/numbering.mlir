%first = "acme.regions"() ({
^entry(%a: i32):
  "acme.branch"()[^loop, ^loop] : () -> ()
^loop:
  "acme.branch"()[^loop, ^exit] : () -> ()
^exit:
  "acme.return"(%a) : (i32) -> ()
^dead(%b: i32):
  %x, %y = "acme.pair"(%b) : (i32) -> (i32, () -> ())
  "acme.return"(%y) : (() -> ()) -> ()
}, {
}, {
^empty:
}, {
^entry(%c: i32):
  %z = "acme.one"(%c) : (i32) -> i32
}) : () -> (() -> ())
