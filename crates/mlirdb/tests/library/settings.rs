//! Reading the settings file, and changing its recipes.

use std::fs;

use mlirdb::{ImportRecipe, Settings};
use pretty_assertions::assert_eq;

fn recipe(dialect: &str, file: &str) -> ImportRecipe {
    let mut recipe = ImportRecipe::default();
    recipe.dialects.push(dialect.to_owned());
    recipe.files.push(file.into());
    recipe
}

fn edited(yaml: &str, change: impl FnOnce(&mut Vec<ImportRecipe>)) -> String {
    let settings = Settings::parse("settings.yaml", yaml).unwrap();
    let mut imports = settings.imports().to_vec();
    change(&mut imports);
    String::from_utf8(settings.to_bytes_with_imports(&imports).unwrap()).unwrap()
}

#[test]
fn a_fault_is_named_with_its_line() {
    let cases = [
        ("format: 2\nrelease: 23", "format 2 needs a newer release", "line 1"),
        ("# Ours.\nformat: one", "`one` is no version", "line 2"),
        ("format: 1\nchek: {}", "unknown field `chek`", "line 2"),
        ("format: 1\ncheck:\n  ignor: []", "check: unknown field `ignor`", "line 3"),
        ("format: 1\ncheck:\n  ignore: syntax", "expected a sequence", "line 3"),
        ("format: 1\nimports:\n- files: [a]\n  run: b", "unknown field `run`", "line 4"),
        ("format: 1\nimports:\n- tblgen: a", "missing field `files`", "line 3"),
        ("format: 1\ncheck: [", "did not find expected", "line 3"),
        ("format: 1\ncheck:\n\tignore: []", "has a tab", "line 3"),
        ("check: {}", "start it with", "`format: 1`"),
        ("", "start it with", "`format: 1`"),
    ];
    for (yaml, what, place) in cases {
        let fault = Settings::parse("ours.yaml", yaml).unwrap_err().to_string();
        let is_clear = fault.starts_with("ours.yaml: ") && fault.contains(what);
        assert!(is_clear && fault.contains(place), "{yaml:?}: {fault}");
    }
}

#[test]
fn a_key_may_have_its_content_commented_out() {
    let yaml = "format: 1\ncheck:\n  # ignore: [syntax]\nimports:\n";
    let settings = Settings::parse("settings.yaml", yaml).unwrap();
    assert!(settings.ignored_codes().is_empty() && settings.imports().is_empty());
}

#[test]
fn only_the_lines_of_changed_recipes_are_replaced() {
    let yaml = "# Ours.
format: 1
imports: # Run `make tables`.
# The first.
- {files: [a.td], tblgen: ./tblgen}  # Pinned.

# The second.
- files:
  - 'b #1.td' # Generated.
# The third.
- files: [c.td]

# Noise.
check: {ignore: [missing-table]}
";
    let expected = "# Ours.
format: 1
imports: # Run `make tables`.
# The first.
- {files: [a.td], tblgen: ./tblgen}  # Pinned.

# The second.
# Generated.
- dialects: [b]
  files:
    - 'b: #2.td'
# The third.
- files: [c.td]
- dialects: ['null']
  files:
    - d.td

# Noise.
check: {ignore: [missing-table]}
";
    let change = |imports: &mut Vec<_>| {
        imports[1] = recipe("b", "b: #2.td");
        imports.push(recipe("null", "d.td"));
    };
    assert_eq!(edited(yaml, change), expected);
    assert_eq!(edited(yaml, |_| {}), yaml);

    let without_first = yaml.replace("- {files: [a.td], tblgen: ./tblgen}  ", "");
    assert_eq!(edited(yaml, |imports| drop(imports.remove(0))), without_first);
}

#[test]
fn a_list_in_brackets_is_written_anew() {
    let yaml = "imports: [{files: [a.td]}] # Ours.\nformat: 1";
    let expected = "imports:\n  # Ours.\n  - dialects: [b]\n    files:\n      - b.td\nformat: 1\n";
    assert_eq!(edited(yaml, |imports| imports[0] = recipe("b", "b.td")), expected);
}

#[test]
fn the_mark_and_the_line_endings_stay() {
    let yaml = "\u{feff}format: 1\r\n# The end.\r\n";
    let added = "imports:\r\n  - dialects: [a]\r\n    files:\r\n      - a.td\r\n";
    assert_eq!(edited(yaml, |imports| imports.push(recipe("a", "a.td"))), format!("{yaml}{added}"));
}

#[test]
fn a_file_that_would_lose_something_is_not_changed() {
    let folder = tempfile::TempDir::new().unwrap();
    let path = folder.path().join("settings.yaml");
    let cases = [(&b"{format: 1}"[..], "layout"), (b"format: 1 # Andr\xe9", "UTF-8")];
    for (content, why) in cases {
        fs::write(&path, content).unwrap();
        let settings = Settings::from_path(&path).unwrap();
        let refusal = settings.to_bytes_with_imports(&[recipe("a", "a.td")]).unwrap_err();
        assert!(refusal.message().contains(why), "{refusal}");
    }
}

#[test]
fn an_unknown_code_is_only_a_warning() {
    let yaml = "format: 1\ncheck: {ignore: [sintax, redefinition]}";
    let settings = Settings::parse("ours.yaml", yaml).unwrap();
    assert_eq!(settings.ignored_codes(), [mlirdb::Code::named("redefinition").unwrap()]);
    let [warning] = settings.warnings() else { panic!("{settings:?}") };
    assert!(warning.message().ends_with("no code `sintax` (did you mean `syntax`?)"), "{warning}");
}

#[test]
fn a_recipe_with_an_alias_keeps_its_comments_and_gets_no_others() {
    let first = "format: 1\nimports:\n- {files: [a.td], includes: &ours [include]}\n";
    let yaml = format!("{first}- includes: *ours\n  files: [b#1.td, 'b #2.td'] # Ours.\n");
    let expected = format!("{first}# Ours.\n- dialects: [b]\n  files:\n    - b.td\n");
    assert_eq!(edited(&yaml, |imports| imports[1] = recipe("b", "b.td")), expected);
}

#[test]
fn a_misspelt_project_gets_a_warning() {
    let yaml = "format: 1\nversions: {jax: 0.10.2, tritn: '3.9', iree: '3.14', acme: '1'}";
    let settings = Settings::parse("settings.yaml", yaml).unwrap();
    let [jax, triton] = settings.warnings() else { panic!("{:?}", settings.warnings()) };
    assert!(jax.message().contains("`jaxlib`") && triton.message().contains("`triton`"));
}
