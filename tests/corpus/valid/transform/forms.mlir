!op = !transform.any_op
module attributes {transform.with_named_sequence} {
  transform.named_sequence private @is_wanted(!op {transform.readonly}) -> !op
  transform.named_sequence @act(%op: !op {transform.consumed}) {
    %size = transform.param.constant 4 -> !transform.param<i64>
    %a = transform.structured.split %op after %size {dimension = 0} : !op, !transform.param<i64>
    %b = transform.structured.split %a after 8 {dimension = 1} : !op
    %sizes:3 = transform.structured.multitile_sizes %b {dimension = 0, target_size = 3} : (!op) -> !op
    %c:2 = transform.structured.tile_using_forall %b num_threads *(%sizes#0) : (!op, !op) -> (!op, !op)
    %d = transform.apply_registered_pass "cse" with options = {z = [%size, 1], "a-b" = %size} to %c#0
        : (!op, !transform.param<i64>, !transform.param<i64>) -> !op
    %e = transform.get_operand %d[except(0, 2)] : (!op) -> !transform.any_value
    %f = transform.get_result %d[all] : (!op) -> !transform.any_value
    %g = transform.replicate num(%d) %e : !op, !transform.any_value
    %h = transform.match.structured %d : (!op) -> !op {
    ^body(%current: !op):
      transform.match.structured.dim %current[0] {parallel} : !op
      transform.match.structured.yield %current : !op
    }
    transform.yield
  }
  transform.sequence failures(suppress) {
  ^body(%root: !op, %extra: !transform.any_value):
    sequence %root, %extra : (!op, !transform.any_value) failures(propagate) {
    ^body(%a: !op, %b: !transform.any_value):
      %c = foreach_match in %a @is_wanted -> @act : (!op) -> !op
    }
  }
}
