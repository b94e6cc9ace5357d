//! Changes to bytecode, which give bytecode with all that they have not touched.

use std::ops::ControlFlow;

use mlirdb::{
    Document, NewOperation, Options, Place, PrintOptions, ReduceOptions, RewriteErrorKind, Source,
    StripOptions, Type,
};
use pretty_assertions::assert_eq;

use super::{find, valid};

const MODEL: &str = r#"
func.func @secret(%x: tensor<2xf32> loc("secret.py":1:1)) -> tensor<2xf32> {
  %w = arith.constant dense_resource<secret_blob> : tensor<2xf32> loc("secret.py":2:1)
  %y = arith.addf %x, %w : tensor<2xf32> loc("secret.py":3:1)
  %z = math.tanh %y : tensor<2xf32> loc("secret.py":4:1)
  return %z : tensor<2xf32>
}
{-# dialect_resources: {builtin: {secret_blob: "0x040000000000803F00000040"}} #-}
"#;

fn model() -> Source {
    read(&valid(MODEL).to_bytecode(&PrintOptions::generic()).unwrap())
}

fn read(bytes: &[u8]) -> Source {
    let source = Source::from_bytes(bytes.to_vec(), &Options::new());
    assert!(source.is_bytecode());
    source
}

/// All that its bytes hold.
fn whole(source: &Source) -> String {
    read(source.as_bytes()).documents()[0].print(&PrintOptions::custom().locations("-")).unwrap()
}

#[test]
fn a_rewrite_keeps_locations_and_weights() {
    let source = model();
    let document = &source.documents()[0];
    let mut rewrite = document.rewrite();
    rewrite.set_operation_name(find(document, "arith.addf"), "arith.mulf").unwrap();
    rewrite.rename_symbol(find(document, "func.func"), "net").unwrap();
    let edits = rewrite.finish().unwrap();

    let changed = source.apply(&edits).unwrap();
    let expected = whole(&source).replace("addf", "mulf").replace("@secret", "@net");
    assert_eq!(whole(&changed), expected);
    let bytes = document.apply(&edits).unwrap().to_bytecode(&PrintOptions::generic()).unwrap();
    assert_eq!(whole(&read(&bytes)), expected);
    let printed = Document::parse(source.text());
    assert_eq!(printed.apply(&edits).unwrap_err().kind(), RewriteErrorKind::Stale);
}

#[test]
fn handles_stand_for_values_and_blocks_and_data_is_converted() {
    let source = model();
    let document = &source.documents()[0];
    let add = find(document, "arith.addf");
    let block = add.block().unwrap();
    let x = block.arguments().next().unwrap();

    let mut rewrite = document.rewrite();
    let [single, brain] = ["f32", "bf16"].map(|name| Type::float(name).unwrap());
    rewrite.convert_types(|ty| (*ty == single).then(|| brain.clone())).unwrap();
    assert_eq!(rewrite.operands(add).unwrap()[0], x.into());
    let negation = NewOperation::new("arith.negf").operands([x]);
    let negation = rewrite.insert(Place::start_of(block), negation).unwrap();
    let inferred = rewrite.type_of(rewrite.results(negation).unwrap()[0]).unwrap();
    assert_eq!(inferred.to_string(), "tensor<2xbf16>");

    let text = whole(&source.apply(&rewrite.finish().unwrap()).unwrap());
    for part in ["arith.negf %arg0 : tensor<2xbf16>", "803F0040", "\"secret.py\":3:1"] {
        assert!(text.contains(part), "no {part} in {text}");
    }
}

#[test]
fn errors_are_at_their_places_in_the_text_that_is_shown() {
    let source = model();
    let document = &source.documents()[0];
    let mut rewrite = document.rewrite();
    assert_eq!(rewrite.replace_text(0..0, " ").unwrap_err().kind(), RewriteErrorKind::Invalid);
    rewrite.erase(find(document, "arith.addf")).unwrap();
    assert_eq!(&source.text()[rewrite.finish().unwrap_err().range().unwrap()], "math.tanh");
}

#[test]
fn a_result_that_fails_verification_is_bytecode_and_can_be_reduced() {
    let source = model();
    let document = &source.documents()[0];
    let mut rewrite = document.rewrite();
    rewrite.set_operation_name(find(document, "math.tanh"), "math.absi").unwrap();
    let faulty = read(source.apply(&rewrite.finish().unwrap()).unwrap().as_bytes());

    let fails = |candidate: &Source| read(candidate.as_bytes()).has_errors();
    let reduction = faulty.reduce(&ReduceOptions::new(), fails, |_| ControlFlow::Continue(()));
    let reduced = reduction.unwrap().unwrap().source;
    assert!(fails(&reduced) && !reduced.text().contains("arith."), "{}", reduced.text());
}

#[test]
fn strip_takes_out_only_what_is_asked() {
    let stripped = |options| model().strip(&options).unwrap().source;
    let all = stripped(StripOptions::all());
    assert!(!String::from_utf8_lossy(all.as_bytes()).contains("secret"));
    assert!(whole(&all).contains("dense<1.0"));
    assert!(whole(&stripped(StripOptions::new().weights(true))).contains("\"secret.py\":4:1"));
    assert!(whole(&stripped(StripOptions::new().locations(true))).contains("0000803F00000040"));

    let as_stored = Source::from_bytes(model().as_bytes().into(), &Options::new().keep_vhlo(true));
    assert!(as_stored.strip(&StripOptions::all()).unwrap_err().message().contains("VHLO"));
}

#[test]
fn a_result_is_for_the_release_of_the_producer_even_if_it_fails_verification() {
    for release in ["19", "24"] {
        let options = PrintOptions::generic().release(release.parse().unwrap());
        let source = read(&valid(MODEL).to_bytecode(&options).unwrap());
        let document = &source.documents()[0];
        for (name, is_faulty) in [("math.exp", false), ("math.absi", true)] {
            let mut rewrite = document.rewrite();
            rewrite.set_operation_name(find(document, "math.tanh"), name).unwrap();
            let changed = source.apply(&rewrite.finish().unwrap()).unwrap();
            let header = String::from_utf8_lossy(&changed.as_bytes()[5..11]).into_owned();
            assert_eq!((header, changed.has_errors()), (format!("MLIR{release}"), is_faulty));
        }
    }
}
