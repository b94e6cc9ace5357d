//! The life of a session: its phases, the open files, and when diagnostics are sent.

use std::collections::BTreeMap;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use lsp_server::{ErrorCode, Message, Notification, Request};
use lsp_types::notification::{
    Cancel, DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, DidSaveTextDocument, Notification as _,
    PublishDiagnostics,
};
use lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams, PublishDiagnosticsParams, Uri,
};
use serde_json::{Value, from_value, json};

use crate::capabilities::Capabilities;
use crate::file::{File, View};
use crate::transport::{Client, Incoming, Refusal};
use crate::{Exit, diagnostics, requests};

/// How often the tables are looked at. Asking the client to watch them would miss those outside its workspace.
const TABLE_PERIOD: Duration = Duration::from_secs(1);

pub struct Server {
    client: Client,
    /// There is none before `initialize`.
    workspace: Option<Workspace>,
    is_shut_down: bool,
    tables_due: Instant,
}

/// All that a request may look at.
pub struct Workspace {
    pub capabilities: Capabilities,
    /// By URI.
    pub files: BTreeMap<String, File>,
}

impl Server {
    pub fn new(client: Client) -> Self {
        Self { client, workspace: None, is_shut_down: false, tables_due: Instant::now() }
    }

    pub fn run(mut self, inbox: &Receiver<Incoming>) -> io::Result<Exit> {
        'session: loop {
            let mut waiting = match inbox.recv_timeout(TABLE_PERIOD) {
                Ok(first) => std::iter::once(first).chain(inbox.try_iter()).collect(),
                Err(RecvTimeoutError::Timeout) => Vec::new(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
            .into_iter();
            while let Some(incoming) = waiting.next() {
                match incoming {
                    Some(Message::Notification(notification)) if notification.method == "exit" => break 'session,
                    Some(Message::Notification(notification)) => self.notice(notification)?,
                    Some(Message::Request(request)) => self.answer(request, waiting.as_slice())?,
                    Some(Message::Response(_)) => {}
                    None => self.client.reject()?,
                }
            }
            self.publish()?;
        }
        // The process is about to end, and ends sooner if the IR is not freed.
        std::mem::forget(self.workspace);
        Ok(if self.is_shut_down { Exit::Orderly } else { Exit::Abrupt })
    }

    fn answer(&mut self, request: Request, later: &[Incoming]) -> io::Result<()> {
        let Request { id, method, params } = request;
        let cancels = |incoming: &Incoming| matches!(incoming, Some(Message::Notification(it)) if it.method == Cancel::METHOD && it.params["id"] == json!(id));
        if later.iter().any(cancels) {
            return self.client.respond(id, Err(Refusal(ErrorCode::RequestCanceled, "cancelled".to_owned())));
        }
        // The answer needs the same analysis, so the diagnostics need not wait for it.
        self.publish()?;
        let refuse = |code, message: &str| Err(Refusal(code, message.to_owned()));
        let outcome = match (&self.workspace, method.as_str()) {
            _ if self.is_shut_down => refuse(ErrorCode::InvalidRequest, "the server is shut down"),
            (None, "initialize") => {
                let capabilities = Capabilities::of_client(&params);
                self.workspace = Some(Workspace { capabilities, files: BTreeMap::new() });
                Ok(capabilities.of_server())
            }
            (None, _) => refuse(ErrorCode::ServerNotInitialized, "the first request must be `initialize`"),
            (Some(_), "initialize") => refuse(ErrorCode::InvalidRequest, "the server is already initialized"),
            (Some(_), "shutdown") => {
                self.is_shut_down = true;
                Ok(Value::Null)
            }
            (Some(workspace), _) => guarded(|| requests::answer(workspace, &method, params)),
        };
        self.client.respond(id, outcome)
    }

    fn notice(&mut self, Notification { method, params }: Notification) -> io::Result<()> {
        let Some(workspace) = &mut self.workspace else { return Ok(()) };
        if [DidOpenTextDocument::METHOD, DidSaveTextDocument::METHOD].contains(&method.as_str()) {
            self.tables_due = Instant::now();
        }
        match guarded(|| workspace.synchronize(&method, params)) {
            Ok(None) => Ok(()),
            Ok(Some(closed)) => {
                self.client.notify::<PublishDiagnostics>(PublishDiagnosticsParams::new(closed, Vec::new(), None))
            }
            Err(Refusal(_, why)) => self.client.show_error(format!("{method}: {why}")),
        }
    }

    /// Sends the diagnostics of the files whose text or tables have changed.
    fn publish(&mut self) -> io::Result<()> {
        let are_tables_due = self.tables_due <= Instant::now();
        if are_tables_due {
            self.tables_due = Instant::now() + TABLE_PERIOD;
        }
        for file in self.workspace.iter_mut().flat_map(|workspace| workspace.files.values_mut()) {
            let refresh =
                || file.refresh_tables().map_err(|fault| Refusal(ErrorCode::RequestFailed, fault.to_string()));
            if are_tables_due && let Err(Refusal(_, why)) = guarded(refresh) {
                self.client.show_error(why)?;
            }
            if std::mem::take(&mut file.is_unpublished) {
                match guarded(|| Ok(diagnostics::published(&file.view()?))) {
                    Ok(params) => self.client.notify::<PublishDiagnostics>(params)?,
                    Err(Refusal(_, why)) => self.client.show_error(format!("{}: {why}", file.uri.as_str()))?,
                }
            }
        }
        Ok(())
    }
}

impl Workspace {
    pub fn view(&self, uri: &Uri) -> Result<View<'_>, Refusal> {
        Ok(self.files.get(uri.as_str()).ok_or_else(|| not_open(uri))?.view()?)
    }

    /// Follows what the client did to a file. If it closed one, that is returned.
    fn synchronize(&mut self, method: &str, params: Value) -> Result<Option<Uri>, Refusal> {
        match method {
            DidOpenTextDocument::METHOD => {
                let DidOpenTextDocumentParams { text_document } = from_value(params)?;
                let file = File::open(text_document, self.capabilities.encoding)?;
                self.files.insert(file.uri.as_str().to_owned(), file);
            }
            DidChangeTextDocument::METHOD => {
                let DidChangeTextDocumentParams { text_document: document, content_changes } = from_value(params)?;
                let file = self.files.get_mut(document.uri.as_str()).ok_or_else(|| not_open(&document.uri))?;
                file.version = document.version;
                content_changes.into_iter().try_for_each(|change| file.change(change))?;
            }
            DidCloseTextDocument::METHOD => {
                let DidCloseTextDocumentParams { text_document } = from_value(params)?;
                return Ok(self.files.remove(text_document.uri.as_str()).map(|file| file.uri));
            }
            _ => {}
        }
        Ok(None)
    }
}

fn not_open(uri: &Uri) -> Refusal {
    Refusal(ErrorCode::InvalidParams, format!("{} is not open", uri.as_str()))
}

/// Keeps a panic from ending the session. The panic hook has told standard error about it.
fn guarded<T>(work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    let apology =
        |_| Err(Refusal(ErrorCode::InternalError, "mlirdb failed on a bug of its own; its log has more".to_owned()));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(apology)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_internal_error() {
        assert!(matches!(guarded::<()>(|| panic!("on purpose")), Err(Refusal(ErrorCode::InternalError, _))));
    }
}
