//! From the IR to other files: locations, and the symbols of open folders.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Client, each, span, uri_of};

const TEXT: &str = r#"func.func @main(%x: i32 loc("x")) {
  %sum = arith.addf %x, %x : i32 loc(#add)
  %less = arith.subf %x, %x : i32 loc("gone.py":1:1)
  "acme.note"() {text = "model.py"} : () -> () // loc("model.py":1:1)
  return
}
#inner = loc("dense"("model.py":12:3 to :9))
#outer = loc("main"("src/train.py":40))
#add = loc("jit(main)/add"(callsite(#inner at #outer)))
"#;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let top = TempDir::with_prefix("a project").unwrap();
    for (name, text) in files {
        let path = top.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    top
}

/// A client that has the folder `top` open, and asks about `dumps/a.mlir` in it.
fn client_in(top: &Path) -> Client {
    let mut client = Client::spawn(&["lsp"]);
    let capabilities = json!({"textDocument": {"hover": {"contentFormat": ["markdown"]}}});
    let folders = json!([{"uri": uri_of(top), "name": "top"}]);
    client
        .request("initialize", json!({"capabilities": capabilities, "workspaceFolders": folders}));
    client.uri = uri_of(&top.join("dumps/a.mlir"));
    client
}

fn project() -> (TempDir, [String; 2]) {
    let top = folder(&[("dumps/model.py", ""), ("model.py", ""), ("src/train.py", "")]);
    let uris = ["dumps/model.py", "src/train.py"].map(|name| uri_of(&top.path().join(name)));
    (top, uris)
}

fn hover(client: &mut Client, marked: &str) -> String {
    client.ask_at("hover", marked, json!({}))["contents"]["value"].as_str().unwrap().to_owned()
}

fn search(client: &mut Client, query: &str) -> Value {
    client.request("workspace/symbol", json!({"query": query}))
}

#[test]
fn a_location_links_to_a_file_beside_it_or_in_the_workspace() {
    let (top, [model, train]) = project();
    let mut client = client_in(top.path());
    client.open(TEXT);
    let expected = json!([
        {"range": client.range("|\"model.py\":12:3|"), "target": format!("{model}#L12,3")},
        {"range": client.range("|\"src/train.py\":40|"), "target": format!("{train}#L40,1")},
    ]);
    assert_eq!(client.ask("documentLink", json!({})), expected);
    let found = client.ask_at("definition", "\"model.py\":1|2", json!({}));
    assert_eq!(found, json!({"uri": model, "range": span(11, 2, 2)}));
    assert_eq!(client.ask_at("definition", "go|ne.py", json!({})), Value::Null);
}

#[test]
fn hover_shows_the_name_stack_and_the_calls() {
    let (top, [model, train]) = project();
    let mut client = client_in(top.path());
    client.open(TEXT);
    let origin = format!(
        "- Named `jit(main)/add`\n- From [`model.py:12:3`]({model}#L12,3) in `dense`\n\
         - Called from [`src/train.py:40`]({train}#L40,1) in `main`\n"
    );
    for marked in ["arith.ad|df", "%s|um", "loc(#a|dd)"] {
        assert!(hover(&mut client, marked).contains(&origin), "{marked}");
    }
    assert!(hover(&mut client, "arith.su|bf").contains("- From `gone.py:1:1`\n"));
    assert!(hover(&mut client, "addf %|x").contains("- Named `x`\n"));
}

#[test]
fn names_in_a_hover_stay_text() {
    let mut client = client_in(folder(&[]).path());
    client.open(r#""a.b"() : () -> () loc("` ![x](y)\0A# <b>")"#);
    assert!(hover(&mut client, "a.|b").contains("- Named `` ` ![x](y) # <b> ``\n"));
}

#[test]
fn a_diagnostic_tells_where_its_operation_came_from() {
    let (top, [model, _]) = project();
    let mut client = client_in(top.path());
    let diagnostics = Value::from(client.open(TEXT));
    let found = json!([{
        "location": {"uri": model, "range": span(11, 2, 2)},
        "message": "the operation comes from model.py:12:3 (jit(main)/add)",
    }]);
    let not_found = json!([{
        "location": {"uri": client.uri, "range": diagnostics[1]["range"]},
        "message": "the operation comes from gone.py:1:1",
    }]);
    assert_eq!(each(&diagnostics, "/relatedInformation"), json!([found, not_found]));
}

#[test]
fn symbols_are_found_in_files_that_are_not_open() {
    let top = folder(&[
        ("dumps/a.mlir", "module @net_saved {}"),
        ("lib/b.mlir", "// é\r\nmodule @outer attributes {a.b = \"😀\"} { module @net_b {\n} }"),
        ("build/c.mlir", "module @net_ignored {}"),
        ("notes.txt", "module @net_text {}"),
        (".gitignore", "build"),
    ]);
    let mut client = client_in(top.path());
    assert_eq!(each(&search(&mut client, "NET"), "/name"), json!(["@net_saved", "@net_b"]));
    let range = json!({"start": {"line": 1, "character": 40}, "end": {"line": 2, "character": 1}});
    let location = json!({"uri": uri_of(&top.path().join("lib/b.mlir")), "range": range});
    let symbol =
        json!({"name": "@net_b", "kind": 2, "location": location, "containerName": "@outer"});
    assert_eq!(search(&mut client, "net_b"), json!([symbol]));

    client.open("module @net_typed {}");
    fs::write(top.path().join("lib/b.mlir"), "module @net_rewritten {}").unwrap();
    assert_eq!(each(&search(&mut client, "net"), "/name"), json!(["@net_typed", "@net_rewritten"]));
}

#[test]
fn the_search_leaves_out_firrtl_and_bytecode() {
    let top = folder(&[("a.fir", "module @flang {}"), ("b.fir", "; FIRRTL\nmodule @other {}")]);
    let document = mlirdb::Document::parse("module @stored {}");
    let bytes = document.to_bytecode(&mlirdb::PrintOptions::generic()).unwrap();
    fs::write(top.path().join("c.mlir"), bytes).unwrap();
    assert_eq!(each(&search(&mut client_in(top.path()), ""), "/name"), json!(["@flang"]));
}

#[test]
fn the_search_follows_the_open_folders() {
    let first = folder(&[("a.mlir", "module @first {}")]);
    let second = folder(&[("a.mlir", "module @second {}")]);
    let mut client = Client::spawn(&["lsp"]);
    client.request("initialize", json!({"capabilities": {}, "rootUri": uri_of(first.path())}));
    assert_eq!(each(&search(&mut client, ""), "/name"), json!(["@first"]));

    let listed = |top: &TempDir| json!([{"uri": uri_of(top.path()), "name": "top"}]);
    let event = json!({"added": listed(&second), "removed": listed(&first)});
    client.notify("workspace/didChangeWorkspaceFolders", json!({"event": event}));
    assert_eq!(each(&search(&mut client, ""), "/name"), json!(["@second"]));
}
