//! Runs the `console` examples of the manual. One that ends in `...` shows only the start of the output.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;

#[test]
fn examples_show_what_the_commands_print() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for page in ["README.md", "docs/commands.md", "docs/dialects.md"] {
        let text = fs::read_to_string(root.join(page)).unwrap();
        let examples: Vec<_> = text.split("```").filter_map(|block| block.strip_prefix("console\n$ mlirdb ")).collect();
        assert!(!examples.is_empty(), "{page} has no example");
        for (arguments, shown) in examples.iter().map(|example| example.split_once('\n').unwrap()) {
            let outcome = crate::run(&root, arguments, b"");
            let mut printed = outcome.stdout + &outcome.stderr;
            if let Some(start) = shown.strip_suffix("...\n") {
                printed = printed.split_inclusive('\n').take(start.lines().count()).chain(["...\n"]).collect();
            }
            assert_eq!(shown, printed, "{page}: mlirdb {arguments}");
        }
    }
}
