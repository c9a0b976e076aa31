//! One request on each connection, and a thread for each.
//!
//! A browser opens several connections at once and leaves some idle, which starves a pool of threads.

use sinew_dsl::limits;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

const HEAD_BYTES: u64 = 256 << 10;
const HEADERS: usize = 100;
/// JSON can be larger than the text that it holds.
const BODY_BYTES: usize = 2 * limits::SOURCE_BYTES;
const PATIENCE: Duration = Duration::from_secs(60);

const POLICY: &str = "default-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";

/// A status, and the reason for people.
pub struct Refusal(pub u16, pub String);

impl Refusal {
    pub fn bad(reason: impl ToString) -> Self {
        Self(400, reason.to_string())
    }
}

pub struct Request {
    pub is_get: bool,
    /// Without the query.
    pub path: String,
    pub body: Vec<u8>,
    headers: Vec<(String, String)>,
}

pub struct Content {
    pub media_type: &'static str,
    pub body: Vec<u8>,
}

impl From<Vec<u8>> for Content {
    fn from(body: Vec<u8>) -> Self {
        Self {
            media_type: "application/octet-stream",
            body,
        }
    }
}

impl From<serde_json::Value> for Content {
    fn from(value: serde_json::Value) -> Self {
        Self {
            media_type: "application/json",
            body: value.to_string().into(),
        }
    }
}

impl Request {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    fn read(from: &mut impl BufRead) -> Result<Self, Refusal> {
        let mut head = Vec::new();
        let mut limited = from.by_ref().take(HEAD_BYTES);
        while limited.read_until(b'\n', &mut head).map_err(Refusal::bad)? > "\r\n".len() {}
        let mut headers = [httparse::EMPTY_HEADER; HEADERS];
        let mut parsed = httparse::Request::new(&mut headers);
        if parsed.parse(&head).map_err(Refusal::bad)?.is_partial() {
            return Err(Refusal::bad("the request is cut short"));
        }
        let owned = |header: &httparse::Header| {
            (
                header.name.to_owned(),
                String::from_utf8_lossy(header.value).into(),
            )
        };
        let mut request = Self {
            is_get: parsed.method == Some("GET"),
            path: parsed
                .path
                .and_then(|path| path.split('?').next())
                .unwrap_or_default()
                .to_owned(),
            body: Vec::new(),
            headers: parsed.headers.iter().map(owned).collect(),
        };
        let length = request
            .header("Content-Length")
            .map_or(Ok(0), str::parse::<u64>)
            .map_err(Refusal::bad)?;
        if length > BODY_BYTES as u64 {
            return Err(Refusal(
                413,
                format!("a request can have at most {BODY_BYTES} bytes"),
            ));
        }
        from.take(length)
            .read_to_end(&mut request.body)
            .map_err(Refusal::bad)?;
        Ok(request)
    }
}

pub fn serve(
    mut stream: &TcpStream,
    answer: impl FnOnce(&Request) -> Result<Content, Refusal>,
) -> io::Result<()> {
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let mut reader = BufReader::new(stream);
    if reader.fill_buf()?.is_empty() {
        return Ok(());
    }
    let (status, Content { media_type, body }) =
        match Request::read(&mut reader).and_then(|request| answer(&request)) {
            Ok(content) => (200, content),
            Err(Refusal(status, reason)) => (status, serde_json::json!({ "error": reason }).into()),
        };
    let head = [
        &format!("HTTP/1.1 {status} "),
        &format!("Content-Type: {media_type}; charset=utf-8"),
        &format!("Content-Length: {}", body.len()),
        &format!("Content-Security-Policy: {POLICY}"),
        "X-Content-Type-Options: nosniff",
        "Cache-Control: no-store",
        "Connection: close",
    ];
    stream.write_all(&[head.join("\r\n").as_bytes(), b"\r\n\r\n", &body].concat())
}
