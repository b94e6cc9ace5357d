//! Dominance, symbols, slices, costs and differences.

use mlirdb::{Change, Document, Operation, Options, Source, Uncounted};
use pretty_assertions::assert_eq;

const BRANCHES: &str = "
#one = 1 : i32
func.func private @helper(%x: i32) -> i32 {
  return %x : i32
}
func.func private @unused()
func.func @main(%flag: i1, %a: i32) -> i32 {
  %one = arith.constant #one
  %pair:2 = arith.addui_extended %a, %one : i32, i1
  cf.cond_br %flag, ^left, ^join(%a : i32)
^left:
  %called = call @helper(%pair#0) : (i32) -> i32
  %both = arith.andi %flag, %pair#1 : i1
  cf.br ^join(%called : i32)
^join(%result: i32):
  %last = arith.muli %result, %one : i32
  return %last : i32
}";

fn find<'a>(document: &'a Document, name: &str) -> Operation<'a> {
    document.operations().find(|op| op.name() == name).unwrap()
}

fn names<'a>(operations: impl IntoIterator<Item = Operation<'a>>) -> Vec<&'a str> {
    operations.into_iter().map(Operation::name).collect()
}

#[test]
fn dominance_follows_the_branches() {
    let document = Document::parse(BRANCHES);
    let [constant, call, last] =
        ["arith.constant", "func.call", "arith.muli"].map(|name| find(&document, name));
    assert!(constant.dominates(call) && constant.dominates(last));
    assert!(!call.dominates(last) && !last.dominates(constant) && !call.dominates(call));
    assert!(!call.results().next().unwrap().dominates(last));
    let predecessors: Vec<_> =
        last.block().unwrap().predecessors().map(|block| block.label()).collect();
    assert_eq!(predecessors, [None, Some("^left")]);
}

#[test]
fn symbols_know_their_users() {
    let document = Document::parse(BRANCHES);
    let helper = document.root().lookup_symbol("helper").unwrap();
    let call = find(&document, "func.call");
    assert_eq!(document.calls().collect::<Vec<_>>(), [(call, helper)]);
    assert_eq!(helper.symbol_users().collect::<Vec<_>>(), [call]);
    assert_eq!(call.enclosing_symbol(), document.entry_function());
    assert_eq!(document.root().lookup_symbol("unused").unwrap().symbol_users().count(), 0);
}

#[test]
fn a_call_of_an_export_reaches_its_function() {
    let document = Document::parse(
        r#"flow.executable @kernels {
             flow.executable.export @body as("entry")
             builtin.module { func.func @body() { return } }
           }
           util.func @main() {
             flow.dispatch @kernels::@entry() : () -> ()
             util.return
           }"#,
    );
    let expected = (find(&document, "flow.dispatch"), find(&document, "func.func"));
    assert_eq!(document.calls().collect::<Vec<_>>(), [expected]);
}

#[test]
fn a_slice_is_a_module_with_what_it_needs() {
    let document = Document::parse(BRANCHES);
    let slice = find(&document, "func.call").backward_slice();
    assert_eq!(
        names(slice.operations().to_vec()),
        ["arith.constant", "arith.addui_extended", "func.call"]
    );
    assert_eq!(slice.inputs().iter().map(|value| value.name()).collect::<Vec<_>>(), [Some("%a")]);
    let module = Document::parse(slice.to_module().unwrap());
    assert!(module.diagnostics().is_empty(), "{}", module.source_text());
    assert!(
        module.root().lookup_symbol("helper").is_some()
            && module.root().lookup_symbol("unused").is_none()
    );

    let forward = find(&document, "arith.addui_extended").forward_slice();
    assert_eq!(
        names(forward.operations().to_vec()),
        ["arith.addui_extended", "func.call", "arith.andi"]
    );
    assert!(Document::parse(forward.to_module().unwrap()).diagnostics().is_empty());
}

#[test]
fn a_slice_has_the_symbols_that_its_types_name() {
    let document = Document::parse(
        r#"torch.class_type @cell {}
           %0 = torch.nn_module {} : !torch.nn.Module<"cell">"#,
    );
    let slice = find(&document, "torch.nn_module").backward_slice();
    let module = Document::parse(slice.to_module().unwrap());
    assert!(module.diagnostics().is_empty(), "{}", module.source_text());
    assert!(module.root().lookup_symbol("cell").is_some());
}

#[test]
fn a_slice_keeps_the_symbol_table_that_its_symbols_need() {
    let document = Document::parse(
        "vm.module @program {
           vm.global.i32 @count : i32
           vm.func @read() -> i32 {
             %0 = vm.global.load.i32 @count : i32
             vm.return %0 : i32
           }
         }",
    );
    let slice = find(&document, "vm.global.load.i32").backward_slice();
    let module = Document::parse(slice.to_module().unwrap());
    assert!(module.diagnostics().is_empty(), "{}", module.source_text());
    assert_eq!(find(&module, "vm.global.i32").parent().unwrap().name(), "vm.module");
}

fn network(bound: &str, rows: &str) -> Document {
    Document::parse(format!(
        "func.func private @layer(%a: memref<{rows}x3xf32>, %b: memref<3x5xf32>, %c: memref<{rows}x5xf32>) {{
           linalg.matmul ins(%a, %b : memref<{rows}x3xf32>, memref<3x5xf32>) outs(%c : memref<{rows}x5xf32>)
           return
         }}
         func.func @main(%a: memref<{rows}x3xf32>, %b: memref<3x5xf32>, %c: memref<{rows}x5xf32>, %n: index) {{
           %weights = arith.constant dense<1.0> : tensor<4x4xf16>
           affine.for %i = 0 to {bound} step 2 {{
             func.call @layer(%a, %b, %c) : (memref<{rows}x3xf32>, memref<3x5xf32>, memref<{rows}x5xf32>) -> ()
           }}
           return
         }}"
    ))
}

#[test]
fn flops_are_counted_through_calls_and_loops() {
    let count = |document: &Document| {
        let flops = document.entry_function().unwrap().contraction_flops();
        (flops.counted, flops.uncounted.iter().map(|(_, reason)| *reason).collect::<Vec<_>>())
    };
    assert_eq!(count(&network("7", "2")), (4 * 2 * (2 * 3 * 5), vec![]));
    assert_eq!(count(&network("%n", "2")), (0, vec![Uncounted::DynamicTripCount]));
    assert_eq!(count(&network("7", "?")), (0, vec![Uncounted::DynamicSize]));
}

#[test]
fn a_counted_while_loop_repeats_its_contractions() {
    let document = Document::parse(
        "func.func @main(%x: tensor<4x4xf32>, %a: tensor<1x2x3xf32>, %b: tensor<1x3x5xf32>, %zp: tensor<1xf32>) {
           %start = stablehlo.constant dense<1> : tensor<i32>
           %r:2 = stablehlo.while(%i = %start, %y = %x) : tensor<i32>, tensor<4x4xf32>
           cond {
             %end = stablehlo.constant dense<4> : tensor<i32>
             %more = stablehlo.compare LT, %i, %end : (tensor<i32>, tensor<i32>) -> tensor<i1>
             stablehlo.return %more : tensor<i1>
           } do {
             %z = stablehlo.dot_general %y, %y, contracting_dims = [1] x [0] : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
             %next = stablehlo.add %i, %start : tensor<i32>
             stablehlo.return %next, %z : tensor<i32>, tensor<4x4xf32>
           }
           %p = tosa.matmul %a, %b, %zp, %zp : (tensor<1x2x3xf32>, tensor<1x3x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x5xf32>
           return
         }",
    );
    assert_eq!(document.entry_function().unwrap().contraction_flops().counted, 3 * 2 * 64 + 2 * 30);
}

#[test]
fn statistics_count_constants_and_tensors() {
    let document = network("7", "?");
    let statistics = document.statistics();
    assert_eq!((statistics.constant_bytes, statistics.unsized_tensors), (32, 4));
    assert_eq!(
        statistics.largest_tensors.iter().map(|(_, bytes)| *bytes).collect::<Vec<_>>(),
        [60, 32]
    );
    assert_eq!(statistics.operations[0], ("func.func", 2));
}

#[test]
fn a_diff_sees_structure_only() {
    let old = Document::parse(BRANCHES);
    let changes = |text: String| {
        let new = Document::parse(text);
        let describe = |change: &Change<'_>| {
            format!("{change:?}").split([' ', ',']).next().unwrap().to_owned()
        };
        old.root().diff(new.root()).iter().map(describe).collect::<Vec<_>>()
    };
    assert_eq!(
        changes(old.print(&mlirdb::PrintOptions::generic().locations("a.mlir")).unwrap()),
        [""; 0]
    );
    assert_eq!(
        changes(BRANCHES.replace("arith.muli", "arith.subi")),
        ["Removed(arith.muli", "Added(arith.subi"]
    );
    assert_eq!(changes(BRANCHES.replace("%result, %one", "%one, %result")), ["Rewired(arith.muli"]);
}

#[test]
fn a_dump_of_one_function_is_not_blamed_for_the_others() {
    let header = |pass| format!("// -----// IR Dump After {pass} //----- //\n");
    let function = |name, body| format!("func.func @{name}() {{\n{body}\nreturn\n}}\n");
    let dead = function("a", "%0 = arith.constant 0 : i1");
    let kept = function("b", "");
    let log = format!(
        "{}module {{\n{dead}{kept}}}\n{}{}{}module {{\n{kept}}}\n",
        header("A"),
        header("B"),
        function("a", ""),
        header("C")
    );
    let source = Source::parse(log, &Options::new());
    let changed = |pass: mlirdb::PassChanges<'_>| {
        pass.changes.map(|all| names(all.into_iter().map(Change::operation)).join(" "))
    };
    let passes: Vec<_> = source.pass_changes().into_iter().map(changed).collect();
    assert_eq!(passes, [None, Some("arith.constant".into()), Some("func.func func.return".into())]);
}

#[test]
fn a_diff_looks_through_aliases_and_the_numbers_of_distinct_attributes() {
    let op = |first: &str, second: &str, at: &str| {
        format!(
            "\"a.b\"() {{x = [distinct[{first}]<>, distinct[{second}]<>], y = {at}}} : () -> ()"
        )
    };
    let differs = |old: String, new: String| {
        !Document::parse(old).root().diff(Document::parse(new).root()).is_empty()
    };
    let aliased = format!("#here = loc(\"a\")\n{}", op("7", "3", "#here"));
    assert!(!differs(aliased.clone(), op("0", "1", "loc(\"a\")")));
    assert!(differs(aliased.clone(), op("0", "0", "loc(\"a\")")));
    assert!(differs(aliased, op("0", "1", "loc(\"b\")")));
}

#[test]
fn the_facts_of_a_dialects_type_give_its_shape_and_size() {
    let document = Document::parse(
        "func.func @main(%a: !torch.vtensor<[2,3],f32>, %b: !torch.vtensor<[3,5],f32>,
                         %q: !torch.tensor<[100],!torch.qint8>, %d: !torch.vtensor<[?,5],unk>,
                         %any: !torch.vtensor, %n: !torch.int) {
           %c = torch.aten.mm %a, %b : !torch.vtensor<[2,3],f32>, !torch.vtensor<[3,5],f32> -> !torch.vtensor<[2,5],f32>
           %e = torch.operator \"onnx.Relu\"(%d) : (!torch.vtensor<[?,5],unk>) -> !torch.vtensor<[?,5],unk>
           return
         }",
    );
    let product = find(&document, "torch.aten.mm").results().next().unwrap().ty();
    assert_eq!(product.element_type().unwrap().to_string(), "f32");
    assert_eq!(product.element_count(), Some(10));
    let partly_known = find(&document, "torch.operator").results().next().unwrap().ty();
    let sizes = [mlirdb::Dimension::Dynamic, mlirdb::Dimension::Static(5)];
    assert_eq!(partly_known.shape().unwrap(), sizes);
    assert_eq!((partly_known.element_type(), partly_known.element_count()), (None, None));

    let statistics = document.statistics();
    let bytes: Vec<_> = statistics.largest_tensors.iter().map(|(_, bytes)| *bytes).collect();
    assert_eq!((bytes, statistics.unsized_tensors), (vec![100, 60, 40, 24], 3));
    let flops = document.entry_function().unwrap().contraction_flops();
    assert_eq!((flops.counted, flops.uncounted.len()), (2 * 2 * 3 * 5, 0));
}

#[test]
fn a_graph_marks_a_type_that_it_cuts_short() {
    for (count, end) in [(2, "i8>\"}\n"), (20_000, "…\"}\n")] {
        let ty = format!("tuple<{}>", vec!["i8"; count].join(", "));
        let document = mlirdb::Document::parse(format!(
            "%0 = \"acme.make\"() : () -> {ty}\n\"acme.use\"(%0) : ({ty}) -> ()"
        ));
        let graph = mlirdb::Graph::new(mlirdb::GraphKind::DataFlow, [document.root()]);
        assert!(graph.to_json().ends_with(end), "{count}");
    }
}
