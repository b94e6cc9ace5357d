//! What the corpus cannot show about printing: locations, and refusals.

use mlirdb::{Document, PrintOptions};

#[test]
fn locations_are_simplified_and_filled_in() {
    let document = Document::parse(include_str!("print/locations.mlir"));
    let text = document.print(&PrintOptions::generic().locations("locations.mlir")).unwrap();
    assert_eq!(text, include_str!("print/locations.expected"));
}

#[test]
fn a_custom_form_without_a_table_is_refused() {
    let error = Document::parse("acme.wait 4 cycles").print(&PrintOptions::generic()).unwrap_err();
    assert_eq!(error.code().to_string(), "cannot-print");
}

#[test]
fn aliases_that_double_sixty_times_are_refused() {
    let aliases: String = (0..60).map(|n| format!("#a{} = [#a{n}, #a{n}]\n", n + 1)).collect();
    let document = Document::parse(format!("#a0 = 1\n{aliases}\"acme.op\"() {{a = #a60}} : () -> ()"));
    assert_eq!(document.print(&PrintOptions::generic()).unwrap_err().code().to_string(), "limit-exceeded");
}
