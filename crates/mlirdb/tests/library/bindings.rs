//! What a binding for another language needs: owned handles, raw data, characters and HTML.

use std::borrow::Cow;

use mlirdb::{
    Attribute, Dialects, Document, Host, HostError, NewOperation, Options, OwnedBlock,
    OwnedOperand, OwnedOperation, OwnedRegion, OwnedValue, Place, PrintOptions, Source,
};

use crate::valid;

const BRANCHES: &str = "func.func @f(%flag: i1, %x: i32) {
  scf.if %flag {
  } else {
    %twice = arith.addi %x, %x : i32
  }
  return
}";

const BLOB: &str = r#"%w = arith.constant dense_resource<w> : tensor<2xi8>
{-# dialect_resources: { builtin: { w: "0x010000000A0B" } } #-}"#;

#[test]
fn owned_handles_stand_for_the_borrowed_ones() {
    let document = valid(BRANCHES);
    for op in document.operations() {
        assert_eq!(OwnedOperation::from(op).get(), op);
        op.operands().for_each(|operand| assert_eq!(OwnedOperand::from(operand).get(), operand));
        for region in op.regions() {
            assert_eq!(OwnedRegion::from(region).get(), region);
            region.blocks().for_each(|block| assert_eq!(OwnedBlock::from(block).get(), block));
        }
    }
    let values: Vec<OwnedValue> = document.values().map(Into::into).collect();
    assert!(values[0].get_in(&document.clone()).is_some());
    assert!(values[0].get_in(&valid(BRANCHES)).is_none());
    drop(document);
    let names: Vec<_> = values.iter().filter_map(|value| value.get().name()).collect();
    assert_eq!(names, ["%flag", "%x", "%twice"]);
}

#[test]
fn the_file_of_another_host_is_unknown() {
    let [mut mine, mut other] = [(); 2].map(|()| Host::new(&Options::new()));
    mine.add_file("// mine").unwrap();
    assert_eq!(mine.text(other.add_file("// other").unwrap()), Err(HostError::UnknownFile));
}

#[test]
fn the_id_of_another_rewrite_is_refused() {
    let document = valid(BRANCHES);
    let place = Place::before(document.operations().last().unwrap());
    let new = || NewOperation::new("arith.constant").attribute("value", Attribute::bool(true));
    let [mut mine, mut other] = [(); 2].map(|()| document.rewrite());
    let own = mine.insert(place, new()).unwrap();
    assert!(mine.erase(other.insert(place, new()).unwrap()).is_err());
    assert!(mine.clone().erase(own).is_ok());
}

#[test]
fn an_implicit_operation_has_no_text_unless_it_is_the_module() {
    let document = valid(BRANCHES);
    let text = |name| document.operations().find(|op| op.name() == name).unwrap().text();
    assert_eq!(text("builtin.module"), BRANCHES);
    assert_eq!(text("arith.addi"), "%twice = arith.addi %x, %x : i32");
    assert_eq!(text("scf.yield"), "");
}

#[test]
fn a_resource_has_its_bytes_and_bytecode_lends_them() {
    let document = valid(BLOB);
    let value = document.operations().last().unwrap().attribute("value").unwrap();
    assert_eq!(value.as_resource_name(), Some("w"));
    assert_eq!(document.resource("w").as_deref(), Some(&[10, 11][..]));
    assert_eq!(document.resource("other"), None);

    let bytes = document.to_bytecode(&PrintOptions::generic()).unwrap();
    let source = Source::from_bytes(bytes, &Options::new());
    assert!(matches!(source.documents()[0].resource("w"), Some(Cow::Borrowed([10, 11]))));
}

#[test]
fn dense_data_is_made_from_bytes_that_fit_its_type() {
    let dense = |ty, bytes: &[u8]| {
        Attribute::dense_from_bytes(&Dialects::builtin().parse_type(ty).unwrap(), bytes.to_vec())
    };
    let pair = dense("tensor<2xi16>", &[1, 0, 2, 0]).unwrap();
    assert_eq!(pair.to_string(), "dense<[1, 2]> : tensor<2xi16>");
    assert_eq!(*pair.as_elements().unwrap().to_bytes().unwrap(), [1, 0, 2, 0]);
    assert_eq!(dense("tensor<2xi16>", &[7, 0]).unwrap().to_string(), "dense<7> : tensor<2xi16>");
    for ty in ["tensor<3xi16>", "tensor<?xi32>", "i32", "tensor<1x!acme.word>"] {
        assert_eq!(dense(ty, &[1, 0, 2, 0]), None, "{ty}");
    }
}

#[test]
fn html_of_any_range_is_its_text() {
    let text = "\"acme.say\"() {text = \"<é>&\"} : () -> ()";
    let document = Document::parse(text);
    assert_eq!(document.html(22..28).to_string(), "<span class=\"string\">&lt;é&gt;&amp;\"</span>");
    assert_eq!(document.html(24..25).to_string(), "<span class=\"string\">é</span>");
    assert_eq!(document.html(100..200).to_string(), "");
}
