//! What each address gives.

use super::guard;
use super::session::Session;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sinew_dsl::limits;
use std::io::Read;
use tiny_http::{Header, Method, Request, Response};

macro_rules! page {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const PAGE: &[(&str, &str)] = page!("index.html" "style.css" "main.js" "dom.js" "controls.js" "graph.js" "behavior.js" "tables.js" "timeline.js" "stage.js" "skeleton.js" "space.js" "seam.js" "editor.js" "log.js" "take.js");

const POLICY: &str =
    "default-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'";

/// JSON can be larger than the text that it holds.
const MOST_BYTES: usize = 2 * limits::SOURCE_BYTES;

/// A status, and the reason for people.
pub struct Refusal(pub u16, pub String);

impl Refusal {
    pub fn bad(reason: impl Into<String>) -> Self {
        Self(400, reason.into())
    }
}

pub fn answer(mut request: Request, port: u16, session: &mut Session) {
    let (status, (ty, body)) = match route(&mut request, port, session) {
        Ok(content) => (200, content),
        Err(Refusal(status, reason)) => {
            (status, ("application/json", json!({ "error": reason }).to_string()))
        }
    };
    let ty = format!("{ty}; charset=utf-8");
    let headers = [
        ("Content-Type", &*ty),
        ("Content-Security-Policy", POLICY),
        ("X-Content-Type-Options", "nosniff"),
        ("Cache-Control", "no-store"),
    ];
    let mut response = Response::from_data(body).with_status_code(status).with_chunked_threshold(usize::MAX);
    headers
        .into_iter()
        .flat_map(|(name, value)| Header::from_bytes(name, value))
        .for_each(|header| response.add_header(header));
    // A page that has gone away needs no answer.
    let _ = request.respond(response);
}

fn route(request: &mut Request, port: u16, session: &mut Session) -> Result<(&'static str, String), Refusal> {
    if let Some(reason) = guard::objection(request, port) {
        return Err(Refusal(403, reason.to_owned()));
    }
    let (path, missing) = (
        request.url().split('?').next().unwrap_or_default().to_owned(),
        Refusal(404, "there is no such page".to_owned()),
    );
    if *request.method() == Method::Get {
        let wanted = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
        let (name, text) = PAGE.iter().find(|(name, _)| *name == wanted).ok_or(missing)?;
        let types = [(".html", "text/html"), (".css", "text/css"), (".js", "text/javascript")];
        return Ok((
            types.iter().find(|(end, _)| name.ends_with(end)).map_or("text/plain", |&(_, ty)| ty),
            (*text).to_owned(),
        ));
    }
    let answer: Value = match &*path {
        "/version" => session.version().into(),
        "/compile" => session.compile(body(request)?),
        "/item" => session.item(&body(request)?)?,
        "/frames" => session.frames(&body(request)?)?,
        "/clip" => session.clip(&body(request)?)?,
        "/save" => session.save(&body(request)?)?,
        _ => return Err(missing),
    };
    Ok(("application/json", answer.to_string()))
}

fn body<T: DeserializeOwned>(request: &mut Request) -> Result<T, Refusal> {
    if request.body_length().is_some_and(|length| length > MOST_BYTES) {
        return Err(Refusal(413, format!("a request can have at most {MOST_BYTES} bytes")));
    }
    let mut bytes = Vec::new();
    request
        .as_reader()
        .take(MOST_BYTES as u64)
        .read_to_end(&mut bytes)
        .map_err(|error| Refusal::bad(error.to_string()))?;
    serde_json::from_slice(&bytes).map_err(|error| Refusal::bad(error.to_string()))
}
