//! What each address gives.

use super::http::{Content, Refusal, Request};
use super::session::Session;
use super::{files, guard};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::sync::{Mutex, PoisonError};

pub fn answer(request: &Request, port: u16, session: &Mutex<Session>) -> Result<Content, Refusal> {
    if let Some(reason) = guard::objection(request, port) {
        return Err(Refusal(403, reason.to_owned()));
    }
    let missing = Refusal(404, "there is no such page".to_owned());
    if request.is_get {
        return files::at(&request.path).ok_or(missing);
    }
    let mut session = session.lock().unwrap_or_else(PoisonError::into_inner);
    let answer: Value = match &*request.path {
        "/version" => session.version().into(),
        "/compile" => session.compile(body(request)?),
        "/item" => session.item(&body(request)?)?,
        "/frames" => session.frames(&body(request)?)?,
        "/log" => session.log(&body(request)?)?,
        "/load" => session.load(&body(request)?)?,
        "/export" => session.export(&body(request)?)?,
        "/clip" => session.clip(&body(request)?)?,
        "/save" => session.save(&body(request)?)?,
        _ => return Err(missing),
    };
    Ok(answer.into())
}

fn body<T: DeserializeOwned>(request: &Request) -> Result<T, Refusal> {
    serde_json::from_slice(&request.body).map_err(Refusal::bad)
}
