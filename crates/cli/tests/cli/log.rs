//! `mlirdb log`, and the other commands on a log.

use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::json;

use super::{Folder, piped};

/// What would run, or end the page's data, if it were taken for markup.
const MARKUP: &str = "</script><!--<img src=x onerror=document.body.remove()>";

fn dump(pass: &str, body: &str) -> String {
    format!(
        "// -----// IR Dump After {pass} //----- //\n\
         module {{\n  func.func @f() {{\n{body}    return\n  }}\n}}\n\n\n"
    )
}

fn log() -> String {
    let note = format!("    \"acme.note\"() {{text = \"{MARKUP}\"}} : () -> ()\n");
    let idle = dump("Idle (idle)", "");
    let (added, removed) = (dump("Add (add)", &note), dump(MARKUP, ""));
    format!("warning: {MARKUP}\n{}{idle}{added}{removed}", dump("First (first)", ""))
}

fn folder() -> Folder {
    Folder::new().with("a.log", log())
}

#[test]
fn a_log_is_listed_and_searched() {
    let folder = folder();
    assert_eq!(folder.run("log list a.log --pass add").stdout, "   3  add: +1 acme.note\n");
    assert_eq!(folder.run("log list a.log --changed --format json").column("dump"), [3, 4]);
    assert_eq!(folder.run("log find a.log --name acme --format json").column("dump"), [3, 4]);
    assert_eq!(folder.run("log find a.log --name acme.other").status, 1);
    assert_eq!(folder.run("log find a.log --name acme,func").status, 2);
    assert_eq!(folder.run("log list a.log --pass none").status, 2);
    assert_eq!(piped("log list -", "module {}").status, 2);
}

#[test]
fn a_broken_dump_is_compared_and_its_pass_is_named() {
    let log = log() + &dump("Break (break)", "    arith.addi %x\n") + &dump("Mend (mend)", "");
    let outcome = piped("diff - --format json", &log);
    assert_eq!((outcome.status, outcome.rows().len()), (0, 6));
    assert_eq!(outcome.rows()[5]["changes"][0]["name"], "arith.addi");

    let outcome = piped("log invalid - --format json", &log);
    assert_eq!((outcome.status, outcome.column("argument")), (1, vec![json!("break")]));
    assert_eq!(piped("log show - --after break", &log).status, 1);
    assert_eq!(piped("log show - --after mend", &log).status, 0);
    // A stream is checked dump by dump, and a short file as a whole.
    let streamed = piped("check - --format json", &log);
    let whole = Folder::new().with("a.log", &log).run("check a.log --format json");
    assert_eq!((streamed.column("line"), streamed.status), (whole.column("line"), 1));
}

#[test]
fn a_header_may_follow_a_coloured_diagnostic() {
    let log =
        dump("A", "") + "\x1b[1merror: no\n\x1b[0m" + &dump("B Failed", "    arith.addi %x\n");
    let listed = piped("log list - --messages", &log).stdout;
    assert_eq!(listed, "   1  A: first dump\n      | error: no\n   2  B (failed): +1 arith.addi\n");
    assert_eq!(Folder::new().with("a.log", log).run("check a.log").status, 1);
}

#[test]
fn split_files_stay_in_their_folder_and_are_a_log_again() {
    let folder = Folder::new().with("a.log", log() + &dump("../../out", ""));
    assert_eq!(folder.run("log split a.log -o dumps").status, 0);
    assert!(folder.path("dumps/0005_after_------out.mlir").exists());
    assert_eq!(folder.run("check dumps").status, 0);
    assert_eq!(folder.run("log list dumps").stdout, folder.run("log list a.log").stdout);
}

#[test]
fn a_report_does_not_overwrite_its_log() {
    let folder = folder();
    assert_eq!(folder.run("log report a.log -o ./a.log").status, 2);
    assert!(folder.run("log report a.log -o -").stdout.starts_with("<!DOCTYPE html>"));
}

#[test]
fn the_program_after_a_pass_on_one_function_says_so() {
    let log =
        dump("A", "") + "// -----// IR Dump After B //----- //\nfunc.func @f() {\n  return\n}\n\n";
    assert!(piped("log show - --after B", &log).stderr.contains("has run only on @f"));
    for pass in ["A", "2"] {
        assert_eq!(piped(&format!("log show - --after {pass}"), &log).stderr, "");
    }
}

#[test]
fn ops_and_slice_read_only_one_dump() {
    let constant = dump("Constant", "    %0 = arith.constant 1 : i8\n");
    let folder = Folder::new().with("a.log", dump("Break", "    arith.addi %x\n") + &constant);
    let outcome = folder.run("ops a.log --dump 2 --name arith --format json");
    assert_eq!((outcome.status, outcome.column("line")), (0, vec![json!(13)]));
    assert_eq!(outcome.column("pass"), ["After Constant"]);
    assert_eq!(folder.run("slice a.log --line 13").status, 0);
}

/// Presses keys in the page, and notes after each which pass is shown.
const STEPS: &str = r#"<script>
const shown = [];
const note = () => shown.push(document.querySelector("h2").textContent.split(" ")[0]);
const press = (key) => (document.dispatchEvent(new KeyboardEvent("keydown", { key })), note());
note(); ["j", "k", "k", "u", "j"].forEach(press);
const field = document.getElementById("search");
field.value = "ACME.note"; field.dispatchEvent(new Event("input")); note();
const count = (selector) => document.querySelectorAll(selector).length;
document.title = `${shown} ${count(".pass")} passes ${count("img")} images`;
</script></body>"#;

#[test]
fn the_report_steps_and_searches_in_a_browser() {
    let folder = folder();
    let page = folder.run("log report a.log").stdout;
    assert_eq!((page.matches("</script>").count(), page.matches("<!--").count()), (2, 0));

    let folder = folder.with("page.html", page.replace("</body>", STEPS));
    let mut browser = Command::new("chromium");
    browser.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]);
    browser.args(["--disable-background-networking", "--disable-component-update"]);
    browser.arg(format!("--user-data-dir={}", folder.path("profile").display()));
    // Chromium refuses to run as the superuser with its sandbox.
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&folder.path("page.html").metadata().unwrap()) == 0 {
        browser.arg("--no-sandbox");
    }
    let Ok(output) =
        browser.args(["--disable-sync", "--dump-dom"]).arg(folder.path("page.html")).output()
    else {
        // Unlike `eprintln!`, this is not captured.
        let note = b"skipped the report's test in a browser: there is no `chromium`\n";
        return std::io::Write::write_all(&mut std::io::stderr(), note).unwrap();
    };
    let shown = String::from_utf8_lossy(&output.stdout);
    let title = shown.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>"));
    assert_eq!(title.unwrap().0, "3,4,3,1,1,2,3 2 passes 0 images");
    assert!(shown.contains("&lt;/script&gt;&lt;!--&lt;img src=x"));
}

#[test]
fn a_log_is_read_however_it_was_saved_or_the_cause_is_named() {
    let listed = |content: Vec<u8>| Folder::new().with("a.log", content).run("log list a.log");
    let windows = format!("\u{feff}{}", log().replace('\n', "\r\n"));
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [wide, windows.into_bytes()] {
        assert_eq!(listed(content).stdout, listed(log().into()).stdout);
    }
    let outcome = listed(dump("First (first)", "").repeat(2).replace('\n', "\r").into());
    assert!(outcome.status == 2 && outcome.stderr.contains("carriage"), "{}", outcome.stderr);
}

#[test]
fn no_command_writes_over_a_folder_of_dumps_that_it_reads() {
    let folder = folder();
    assert_eq!(folder.run("log split a.log -o dumps").status, 0);
    for arguments in ["split dumps -o dumps", "report dumps -o dumps/0001_after_first.mlir"] {
        let outcome = folder.run(&format!("log {arguments}"));
        assert!(outcome.status == 2 && outcome.stderr.contains("is the input"), "{arguments}");
    }
    assert_eq!(folder.run("log report dumps -o dumps/report.html").status, 0);
}

#[test]
fn a_header_after_other_text_gets_a_warning_from_every_command() {
    let hidden = format!("50% done{}", dump("Hidden (hidden)", ""));
    let log = [&hidden, &dump("First (first)", ""), &hidden, &dump("Last (last)", "")];
    let folder = folder().with("b.log", log.map(String::as_str).concat());
    for command in [
        "log list b.log",
        "log find b.log --name func",
        "log follow b.log a.py:1",
        "log invalid b.log",
        "log show b.log --after last",
        "log split b.log -o dumps",
        "log report b.log",
        "diff b.log",
    ] {
        let stderr = folder.run(command).stderr;
        let places = stderr.lines().filter_map(|line| line.split_once(": a header does not start"));
        let places: Vec<_> = places.map(|(place, _)| place).collect();
        assert_eq!(places, ["warning: b.log:1", "warning: b.log:17"], "{command}");
    }
    assert_eq!(folder.run("log list b.log --format json").column("argument"), ["first", "last"]);
    assert_eq!(folder.run("log list a.log").stderr, "");
}
