//! Messages in and out. The reader of `lsp-server` gives up at the first bad message, and takes any
//! length on trust, so they are framed here.

use lsp_server::{ErrorCode, Message, Notification, RequestId, Response};
use lsp_types::notification::LogMessage;
use lsp_types::{LogMessageParams, MessageType};
use serde::Serialize;
use serde_json::{Value, json};
use std::io::{self, BufRead, Read, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};

/// Room for the largest spec, with its escapes.
const MESSAGE_BYTES: u64 = 4 * sinew_dsl::limits::SOURCE_BYTES as u64;
const HEADER_BYTES: u64 = 4 << 10;

/// Why a request was not answered.
pub type Refusal = (ErrorCode, String);

/// The next message that is one. Whatever comes before it is refused.
pub fn read(input: &mut impl BufRead, outbox: &Outbox) -> io::Result<Option<Message>> {
    while let Some(length) = header(input)? {
        if length > MESSAGE_BYTES {
            let why = format!("a message can have at most {MESSAGE_BYTES} bytes");
            outbox.reject(Value::Null, ErrorCode::InvalidRequest, why);
            continue;
        }
        let mut bytes = Vec::new();
        input.take(length).read_to_end(&mut bytes)?;
        match serde_json::from_slice::<Value>(&bytes) {
            Ok(value) => {
                let id = value.get("id").cloned();
                match serde_json::from_value(value) {
                    Ok(Message::Notification(_)) if id.is_some() => {}
                    Ok(message) => return Ok(Some(message)),
                    Err(_) => {}
                }
                outbox.reject(
                    id.unwrap_or_default(),
                    ErrorCode::InvalidRequest,
                    "this is no request",
                );
            }
            Err(error) => outbox.reject(Value::Null, ErrorCode::ParseError, error),
        }
    }
    Ok(None)
}

/// Reads past the next header that has a length. That may follow the remains of a message.
fn header(input: &mut impl BufRead) -> io::Result<Option<u64>> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        if input.take(HEADER_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        if let Some((_, number)) = line.rsplit_once("content-length:") {
            length = number.trim().parse().ok();
        } else if line.trim().is_empty() && length.is_some() {
            return Ok(length);
        }
    }
}

pub enum Letter {
    Message(Message),
    /// An error for a request whose id `lsp-server` cannot hold.
    Rejection(Value),
}

/// It stops at an error, which means that the client has gone.
pub fn write_all(letters: Receiver<Letter>, mut output: impl Write) -> io::Result<()> {
    for letter in letters {
        match letter {
            Letter::Message(message) => message.write(&mut output)?,
            Letter::Rejection(value) => {
                let text = value.to_string();
                write!(output, "Content-Length: {}\r\n\r\n{text}", text.len())?;
                output.flush()?;
            }
        }
    }
    Ok(())
}

/// Sends without waiting for the client to read.
#[derive(Clone)]
pub struct Outbox(Sender<Letter>);

impl Outbox {
    pub fn new() -> (Self, Receiver<Letter>) {
        let (sender, letters) = mpsc::channel();
        (Self(sender), letters)
    }

    fn send(&self, message: impl Into<Message>) {
        let _ = self.0.send(Letter::Message(message.into()));
    }

    pub fn answer(&self, id: RequestId, result: impl Serialize) {
        self.send(Response::new_ok(id, result));
    }

    pub fn refuse(&self, id: RequestId, code: ErrorCode, why: impl ToString) {
        self.send(Response::new_err(id, code as i32, why.to_string()));
    }

    fn reject(&self, id: Value, code: ErrorCode, why: impl ToString) {
        let error = json!({ "code": code as i32, "message": why.to_string() });
        let value = json!({ "jsonrpc": "2.0", "id": id, "error": error });
        let _ = self.0.send(Letter::Rejection(value));
    }

    /// A fault in one answer should cost the user no more than that answer.
    pub fn attempt<T: Serialize>(&self, id: RequestId, work: impl FnOnce() -> Result<T, Refusal>) {
        match panic::catch_unwind(AssertUnwindSafe(work)) {
            Ok(Ok(result)) => self.answer(id, result),
            Ok(Err((code, why))) => self.refuse(id, code, why),
            Err(_) => self.refuse(id, ErrorCode::InternalError, "this is a bug in Sinew"),
        }
    }

    pub fn notify<N: lsp_types::notification::Notification>(&self, params: N::Params) {
        self.send(Notification::new(N::METHOD.to_owned(), params));
    }

    pub fn log(&self, message: String) {
        let typ = MessageType::ERROR;
        self.notify::<LogMessage>(LogMessageParams { typ, message });
    }
}
