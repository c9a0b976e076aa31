//! The Language Server Protocol.
//!
//! Four threads keep slow work from holding up quick work. This one reads messages and keeps the
//! documents, the `analyst` compiles and answers, one proves promises, and one writes.

mod analyst;
mod answers;
mod capabilities;
mod convert;
mod documents;
mod lines;
mod tokens;
mod transport;

use crate::analysis::File;
use analyst::{Analyst, Event};
use capabilities::Client;
use documents::Documents;
use lsp_server::{ErrorCode, Message, Notification, Request};
use lsp_types::notification::{self as heard, Notification as _};
use lsp_types::request::{self, Request as _};
use lsp_types::{CompletionParams, InitializeParams};
use serde_json::from_value;
use std::collections::HashMap;
use std::io::{self, BufRead, Write};
use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use transport::Outbox;

/// In a spec that is larger, completion does not wait for the last key to be compiled.
const QUICK_TO_COMPILE: usize = 32 << 10;

/// Each open file as it was last compiled.
type Latest = Arc<Mutex<HashMap<PathBuf, File>>>;

#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    /// The client asked it to shut down first.
    Orderly,
    Abrupt,
}

/// Serves one client until that says `exit`, or its input ends.
pub fn serve(mut input: impl BufRead, output: impl Write + Send) -> io::Result<Ending> {
    thread::scope(|scope| {
        let (outbox, letters) = Outbox::new();
        thread::Builder::new()
            .spawn_scoped(scope, move || transport::write_all(letters, output))?;

        let Some((client, folders)) = initialize(&mut input, &outbox)? else {
            return Ok(Ending::Abrupt);
        };
        let (events, inbox) = mpsc::channel();
        let latest = Latest::default();
        let analyst = Analyst::new(client, outbox.clone(), latest.clone(), events.clone())?;
        let roomy = thread::Builder::new().stack_size(sinew_live::STACK_BYTES);
        roomy.spawn_scoped(scope, move || analyst.run(&inbox))?;

        let mut front = Front {
            client,
            documents: Documents::new(client.encoding),
            outbox,
            events,
            latest,
            is_shut_down: false,
        };
        front.tell(Event::Folders {
            added: folders,
            removed: Vec::new(),
        });
        while let Some(message) = transport::read(&mut input, &front.outbox)? {
            match message {
                Message::Request(request) => front.request(request),
                Message::Notification(last) if last.method == heard::Exit::METHOD => break,
                Message::Notification(notification) => front.notification(notification),
                Message::Response(_) => {}
            }
        }
        Ok(if front.is_shut_down {
            Ending::Orderly
        } else {
            Ending::Abrupt
        })
    })
}

fn initialize(
    input: &mut impl BufRead,
    outbox: &Outbox,
) -> io::Result<Option<(Client, Vec<PathBuf>)>> {
    while let Some(message) = transport::read(input, outbox)? {
        match message {
            Message::Request(Request { id, method, params })
                if method == request::Initialize::METHOD =>
            {
                match from_value::<InitializeParams>(params) {
                    Ok(params) => {
                        let client = Client::of(&params);
                        outbox.answer(id, client.offer());
                        return Ok(Some((client, capabilities::folders(&params))));
                    }
                    Err(error) => outbox.refuse(id, ErrorCode::InvalidParams, error),
                }
            }
            Message::Request(early) => outbox.refuse(
                early.id,
                ErrorCode::ServerNotInitialized,
                "`initialize` comes first",
            ),
            Message::Notification(last) if last.method == heard::Exit::METHOD => break,
            _ => {}
        }
    }
    Ok(None)
}

struct Front {
    client: Client,
    documents: Documents,
    outbox: Outbox,
    events: Sender<Event>,
    latest: Latest,
    is_shut_down: bool,
}

impl Drop for Front {
    fn drop(&mut self) {
        self.tell(Event::Stop);
    }
}

impl Front {
    fn tell(&self, event: Event) {
        // The analyst only stops when it is told to.
        let _ = self.events.send(event);
    }

    fn request(&mut self, request: Request) {
        if self.is_shut_down {
            return self.outbox.refuse(
                request.id,
                ErrorCode::InvalidRequest,
                "the server has been shut down",
            );
        }
        self.is_shut_down = request.method == request::Shutdown::METHOD;
        match self.large_completion(&request) {
            Some((file, params)) => self.outbox.attempt(request.id, || {
                let position = params.text_document_position.position;
                Ok(answers::completion(self.client, &file, position))
            }),
            None => self.tell(Event::Request(request)),
        }
    }

    /// The newest text with the last names, if that is how the request is to be answered.
    fn large_completion(&self, request: &Request) -> Option<(File, CompletionParams)> {
        (request.method == request::Completion::METHOD).then_some(())?;
        let params: CompletionParams = from_value(request.params.clone()).ok()?;
        let page = self
            .documents
            .page(&params.text_document_position.text_document.uri)?;
        let latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let mut file = latest
            .get(&page.path)
            .filter(|file| file.bytes_to_compile() > QUICK_TO_COMPILE)?
            .clone();
        file.page = page;
        Some((file, params))
    }

    fn notification(&mut self, Notification { method, params }: Notification) {
        let documents = &mut self.documents;
        let event = match &*method {
            heard::DidOpenTextDocument::METHOD => {
                from_value(params).map(|params| documents.open(params).map(Event::Text))
            }
            heard::DidChangeTextDocument::METHOD => {
                from_value(params).map(|params| documents.change(params).map(Event::Text))
            }
            heard::DidCloseTextDocument::METHOD => {
                from_value(params).map(|params| documents.close(&params).map(Event::Closed))
            }
            heard::DidSaveTextDocument::METHOD | heard::DidChangeWatchedFiles::METHOD => {
                Ok(Some(Event::Disk))
            }
            heard::DidChangeWorkspaceFolders::METHOD => {
                from_value(params).map(|params: lsp_types::DidChangeWorkspaceFoldersParams| {
                    Some(Event::Folders {
                        added: capabilities::paths(&params.event.added),
                        removed: capabilities::paths(&params.event.removed),
                    })
                })
            }
            _ => Ok(None),
        };
        match event {
            Ok(event) => event.into_iter().for_each(|event| self.tell(event)),
            Err(error) => self.outbox.log(format!("cannot read `{method}`: {error}")),
        }
    }
}
