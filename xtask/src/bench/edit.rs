//! Times edits in a language server, from sending the change to receiving the diagnostics.

use std::io::BufReader;
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::time::Instant;

use anyhow::Context;
use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

const URI: &str = "file:///bench.mlir";

/// Opens the file, and then `edits` times puts a comment before a line, spreading them through the file.
pub fn median_seconds(server: &mut Command, file: &Path, edits: u32) -> anyhow::Result<f64> {
    let text = std::fs::read_to_string(file)?;
    let lines = text.lines().count();
    let child = server.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child = child.with_context(|| format!("cannot run {server:?}"))?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).context("the server has no pipes")?;
    let mut client = Client { input, output: BufReader::new(output) };

    Message::from(Request::new(1.into(), "initialize".into(), json!({"capabilities": {}}))).write(&mut client.input)?;
    Message::read(&mut client.output)?;
    client.notify("initialized", json!({}))?;
    let document = json!({"uri": URI, "languageId": "mlir", "version": 0, "text": text});
    client.time("textDocument/didOpen", json!({"textDocument": document}))?;

    let mut times = Vec::new();
    for edit in 1..=edits as usize {
        let at = json!({"line": lines * edit / (edits as usize + 1), "character": 0});
        let change = json!({"range": {"start": at, "end": at}, "text": "// edited\n"});
        let parameters = json!({"textDocument": {"uri": URI, "version": edit}, "contentChanges": [change]});
        times.push(client.time("textDocument/didChange", parameters)?);
    }
    child.kill()?;
    child.wait()?;
    times.sort_by(f64::total_cmp);
    Ok(times[times.len() / 2])
}

struct Client {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Client {
    fn notify(&mut self, method: &str, parameters: Value) -> anyhow::Result<()> {
        Ok(Message::from(Notification::new(method.into(), parameters)).write(&mut self.input)?)
    }

    fn time(&mut self, method: &str, parameters: Value) -> anyhow::Result<f64> {
        let start = Instant::now();
        self.notify(method, parameters)?;
        loop {
            let message = Message::read(&mut self.output)?.context("the server has stopped")?;
            if matches!(message, Message::Notification(it) if it.method == "textDocument/publishDiagnostics") {
                return Ok(start.elapsed().as_secs_f64());
            }
        }
    }
}
