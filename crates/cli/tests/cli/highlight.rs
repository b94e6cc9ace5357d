//! `mlirdb highlight`.

use crate::{Folder, piped};

const TEXT: &str = "\"acme.say\"() {text = \"<b>&\"} : () -> () // \x1b[2J\r\n";

#[test]
fn html_keeps_the_text_as_text() {
    let outcome = piped("highlight --format html -", TEXT);
    assert!(outcome.stdout.contains(
        "<span class=\"string\">\"&lt;b&gt;&amp;\"</span><span class=\"punctuation-bracket\">}"
    ));
}

#[test]
fn a_terminal_gets_colours_and_no_escape_of_the_input() {
    let outcome = piped("highlight -", TEXT);
    assert!(outcome.stdout.starts_with("\x1b[34m\"acme.say\"\x1b[0m()"), "{:?}", outcome.stdout);
    assert!(outcome.stdout.ends_with("// \\u{1b}[2J\x1b[0m\n"), "{:?}", outcome.stdout);
}

#[test]
fn a_file_past_the_limit_is_an_error() {
    let folder = Folder::new();
    let file = std::fs::File::create(folder.path("huge.mlir")).unwrap();
    file.set_len(mlirdb::MAX_FILE_SIZE as u64 + 1).unwrap();
    let outcome = folder.run("highlight huge.mlir");
    assert_eq!(outcome.status, 1);
    assert!(outcome.stderr.contains("limit-exceeded"), "{}", outcome.stderr);
}

#[test]
fn a_broken_operation_has_the_keywords_of_a_sound_one() {
    let text = "%m = linalg.matmul indexing_maps = ?\n\
                %t = tensor.empty() : tensor<1x1xf32>\n\
                %s = linalg.matmul ins(%t, %t : tensor<1x1xf32>, tensor<1x1xf32>) \
                outs(%t : tensor<1x1xf32>) -> tensor<1x1xf32>\n";
    let outcome = piped("highlight --format html -", text);
    assert!(outcome.stdout.contains("\"keyword\">indexing_maps<"), "{}", outcome.stdout);
}
