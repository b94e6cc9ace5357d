//! The tree of a [skeleton](super::skeleton), as the steps that build it again.

use std::rc::Rc;

use super::{Element, Kind};

pub(super) type Template = Rc<[Step]>;

/// Each number is where something ends in the skeleton.
#[derive(Debug, Clone, Copy)]
pub(super) enum Step {
    Open(Kind),
    Close,
    Token(Kind, u32),
    Region(u32),
}

/// `elements` are those of a skeleton, after its root.
pub(super) fn of(elements: &[Element]) -> Template {
    let mut steps = Vec::with_capacity(2 * elements.len());
    let mut open_ends = Vec::new();
    let mut index = 1;
    while let Some(element) = elements.get(index as usize) {
        let end = element.range.end().into();
        if element.kind == Kind::region {
            steps.push(Step::Region(end));
            index = element.end;
        } else if element.kind.is_node() {
            steps.push(Step::Open(element.kind));
            open_ends.push(element.end);
            index += 1;
        } else {
            steps.push(Step::Token(element.kind, end));
            index += 1;
        }
        while open_ends.pop_if(|end| *end <= index).is_some() {
            steps.push(Step::Close);
        }
    }
    steps.into()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::testing::{attribute, pieces, seeded};
    use crate::tree::build::elements;
    use crate::{Recall, Span, SpanKind};

    const PIECES: &[&str] = &[
        " ",
        " ",
        "\n",
        "%",
        "%12",
        "%a-",
        "%x.y",
        "^bb10",
        "@",
        "@name",
        "#",
        "!",
        "a.b",
        "<",
        ">",
        "(",
        ")",
        "[",
        "]",
        "{",
        "}",
        ",",
        ":",
        " = ",
        "-",
        "0",
        "0x",
        "25",
        ".",
        "e",
        "E",
        "x",
        "f",
        "f32",
        "i16",
        "\"",
        "\"é>\"",
        "\\",
        "//",
        "tensor<",
        "dense<",
        "#a.b<",
        "loc(",
        "\n%5 = c.d",
    ];

    fn assert_same_tree(text: &str, spans: &[Span]) {
        let [plain, fast] = [Recall::Off, Recall::On].map(|it| elements(text, spans, false, it));
        assert_eq!(plain, fast, "{text:?}");
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn an_operation_has_the_tree_of_its_skeleton(
            name in r#"a\.b|%res = a\.b|%10:2 = "a\.b"\(%arg0#1\) \("#,
            before in pieces(PIECES, 6),
            after in prop_oneof![pieces(PIECES, 6), attribute().prop_map(|it| it.0)],
        ) {
            let text = format!("{name}{before}{{ ^entry: }}{after}");
            let region = name.len() + before.len()..text.len() - after.len();
            let operation = Span { kind: SpanKind::Operation, range: 0..text.len() };
            assert_same_tree(&text, std::slice::from_ref(&operation));
            assert_same_tree(&text, &[operation, Span { kind: SpanKind::Region, range: region }]);
        }

        #[test]
        fn a_declaration_has_the_tree_of_its_skeleton(
            start in r"#map12 = |!t = |\^bb3|\^b\(%arg1: i32\):|#a = #b\.c<",
            rest in prop_oneof![pieces(PIECES, 8), attribute().prop_map(|it| it.0)],
        ) {
            assert_same_tree(&format!("{start}{rest}"), &[]);
        }
    }
}
