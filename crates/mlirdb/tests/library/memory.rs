//! Peak memory.

use mlirdb::Uncounted;
use pretty_assertions::assert_eq;

use crate::valid;

/// The bytes, the operation and the live values. `!t` has 100 bytes, and `!wide` 400.
fn peak(text: &str) -> (Option<u128>, String) {
    let document = valid(&format!("!t = tensor<100xi8>\n!wide = tensor<100xi32>\n{text}"));
    let peak = document.entry_function().unwrap().peak_memory();
    assert_eq!(peak.values.iter().map(|(_, bytes)| bytes).sum::<u128>(), peak.bytes.counted());
    let names = peak.values.iter().map(|(value, _)| value.name().unwrap()).collect::<Vec<_>>();
    (peak.bytes.exact(), format!("{}: {}", peak.operation.unwrap().name(), names.join(" ")))
}

#[test]
fn a_call_has_the_peak_of_its_inlined_body() {
    let returning = |value: &str| {
        peak(&format!(
            "func.func private @f(%p: !t) -> !t {{
               %wide = arith.extsi %p : !t to !wide
               %narrow = arith.trunci %wide : !wide to !t
               return %narrow : !t
             }}
             func.func @main(%x: !t) -> !t {{
               %y = call @f(%x) : (!t) -> !t
               return {value} : !t
             }}"
        ))
    };
    assert_eq!(returning("%y"), (Some(500), "arith.extsi: %wide %p".into()));
    assert_eq!(returning("%x"), (Some(600), "arith.trunci: %wide %x %narrow".into()));
}

#[test]
fn a_loop_holds_what_it_captures_and_counts_what_it_carries_once() {
    let text = "func.func @main(%x: !t, %w: !t, %same: !t) -> (!t, !t) {
      %r:2 = affine.for %i = 0 to 4 iter_args(%a = %x, %b = %same) -> (!t, !t) {
        %sum = arith.addi %a, %w : !t
        %wide = arith.extsi %sum : !t to !wide
        %next = arith.trunci %wide : !wide to !t
        affine.yield %next, %b : !t, !t
      }
      return %r#0, %same : !t, !t
    }";
    assert_eq!(peak(text), (Some(700), "arith.extsi: %wide %w %same %sum".into()));
}

#[test]
fn a_view_takes_nothing_and_keeps_its_buffer_alive_across_blocks() {
    let text = "func.func @main() {
      %buffer = memref.alloc() : memref<10x10xi8>
      %view = memref.collapse_shape %buffer [[0, 1]] : memref<10x10xi8> into memref<100xi8>
      cf.br ^next
    ^next:
      %copy = memref.alloc() : memref<100xi8>
      memref.copy %view, %copy : memref<100xi8> to memref<100xi8>
      %small = memref.alloc() : memref<8xi8>
      return
    }";
    assert_eq!(peak(text), (Some(200), "memref.alloc: %buffer %copy".into()));
}

#[test]
fn what_is_not_known_leaves_the_peak_open() {
    for (body, reason) in [
        ("%0 = tensor.empty(%n) : tensor<?xf32>", Uncounted::DynamicSize),
        (r#""acme.work"() : () -> ()"#, Uncounted::UnknownOperation),
        ("call @main(%n) : (index) -> ()", Uncounted::UnknownCallee),
    ] {
        let document = valid(&format!("func.func @main(%n: index) {{\n{body}\nreturn\n}}"));
        let peak = document.entry_function().unwrap().peak_memory();
        assert_eq!((peak.bytes.exact(), peak.uncounted[0].1), (None, reason));
    }
}

#[test]
fn a_fortran_declaration_is_a_view() {
    let text = r#"!r = !fir.ref<!fir.array<100xi8>>
    func.func @main(%a: !r, %shape: !fir.shape<1>) {
      %named:2 = hlfir.declare %a(%shape) {uniq_name = "a"} : (!r, !fir.shape<1>) -> (!r, !r)
      %lowered = fir.declare %named#0(%shape) {uniq_name = "a"} : (!r, !fir.shape<1>) -> !r
      return
    }"#;
    assert_eq!(peak(text), (Some(100), "hlfir.declare: %a".into()));
}

#[test]
fn what_a_kernel_loads_counts() {
    let text = "!bound = !iree_tensor_ext.dispatch.tensor<readonly:tensor<100xi8>>
    func.func @main(%in: !bound) {
      %all = iree_tensor_ext.dispatch.tensor.load %in, offsets = [0], sizes = [100], strides = [1]
        : !bound -> tensor<100xi8>
      return
    }";
    assert_eq!(peak(text).0, Some(100));
}

#[test]
fn a_list_keeps_its_tensors_alive() {
    let text = "!v = !torch.vtensor<[100],si8>
    func.func @main(%a: !v, %b: !v, %axis: !torch.int) {
      %list = torch.prim.ListConstruct %a, %b : (!v, !v) -> !torch.list<vtensor>
      %both = torch.aten.cat %list, %axis
        : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[200],si8>
      return
    }";
    assert_eq!(peak(text), (Some(400), "torch.aten.cat: %both %a %b".into()));
}

#[test]
fn a_function_that_is_lent_its_arguments_in_too_many_ways_gives_a_lower_bound() {
    let mut body = String::new();
    for call in 0..64 {
        let mut arguments = Vec::new();
        for bit in 0..6 {
            body += &format!("%v{call}_{bit} = tensor.empty() : !t\n");
            let is_lent = call >> bit & 1 == 1;
            arguments.push(if is_lent { "%kept".to_owned() } else { format!("%v{call}_{bit}") });
        }
        body += &format!("call @f({}) : (!t, !t, !t, !t, !t, !t) -> ()\n", arguments.join(", "));
    }
    let document = valid(&format!(
        "!t = tensor<100xi8>
         func.func private @f(%a: !t, %b: !t, %c: !t, %d: !t, %e: !t, %f: !t) {{ return }}
         func.func @main(%kept: !t) -> !t {{\n{body}return %kept : !t\n}}"
    ));
    let peak = document.entry_function().unwrap().peak_memory();
    let [(function, reason)] = peak.uncounted[..] else { panic!("{:?}", peak.uncounted) };
    assert_eq!((function.symbol_name(), reason), (Some("f"), Uncounted::LimitExceeded));
    assert_eq!(peak.bytes.exact(), None);
}
