//! What each address gives.

use super::guard;
use super::http::{Content, Refusal, Request};
use super::session::Session;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::sync::{Mutex, PoisonError};

macro_rules! page {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const PAGE: &[(&str, &str)] = page! {
    "behavior.js"
    "controls.js"
    "dom.js"
    "editor.js"
    "graph.js"
    "index.html"
    "log.js"
    "main.js"
    "seam.js"
    "skeleton.js"
    "space.js"
    "stage.js"
    "style.css"
    "tables.js"
    "take.js"
    "timeline.js"
};

pub fn answer(request: &Request, port: u16, session: &Mutex<Session>) -> Result<Content, Refusal> {
    if let Some(reason) = guard::objection(request, port) {
        return Err(Refusal(403, reason.to_owned()));
    }
    let missing = Refusal(404, "there is no such page".to_owned());
    if request.is_get {
        let wanted = if request.path == "/" {
            "index.html"
        } else {
            request.path.trim_start_matches('/')
        };
        let (name, text) = PAGE
            .iter()
            .find(|(name, _)| *name == wanted)
            .ok_or(missing)?;
        let types = [
            (".html", "text/html"),
            (".css", "text/css"),
            (".js", "text/javascript"),
        ];
        let media_type = types
            .iter()
            .find(|(end, _)| name.ends_with(end))
            .map_or("text/plain", |&(_, ty)| ty);
        return Ok(Content {
            media_type,
            text: (*text).to_owned(),
        });
    }
    let mut session = session.lock().unwrap_or_else(PoisonError::into_inner);
    let answer: Value = match &*request.path {
        "/version" => session.version().into(),
        "/compile" => session.compile(body(request)?),
        "/item" => session.item(&body(request)?)?,
        "/frames" => session.frames(&body(request)?)?,
        "/clip" => session.clip(&body(request)?)?,
        "/save" => session.save(&body(request)?)?,
        _ => return Err(missing),
    };
    Ok(answer.into())
}

fn body<T: DeserializeOwned>(request: &Request) -> Result<T, Refusal> {
    serde_json::from_slice(&request.body).map_err(Refusal::bad)
}
