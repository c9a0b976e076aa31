//! What each address gives.

use super::http::{Content, Refusal, Request};
use super::session::Session;
use super::{assist, files, guard};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::sync::{Mutex, PoisonError};

pub fn answer(
    request: &Request,
    port: u16,
    spec: &str,
    session: &Mutex<Session>,
) -> Result<Content, Refusal> {
    if let Some(reason) = guard::objection(request, port) {
        return Err(Refusal(403, reason.to_owned()));
    }
    // A tab can outlive its server, and another spec can be given the same port.
    if request.header("Sinew-Spec").is_some_and(|own| own != spec) {
        let reason = "another spec is now previewed at this address. Reload to see it; this one's unsaved work is kept";
        return Err(Refusal(421, reason.to_owned()));
    }
    let missing = Refusal(404, "there is no such page".to_owned());
    if request.is_get {
        return files::at(&request.path, spec).ok_or(missing);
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
        "/asset" => return session.asset(&body(request)?),
        "/fallback" => session.fallback(body(request)?),
        "/colours" => assist::colours(&session.tabs, &body(request)?).into(),
        "/hover" => assist::hover(&session.tabs, &body(request)?).into(),
        "/complete" => assist::complete(&session.tabs, &body(request)?).into(),
        "/save" => session.save(&body(request)?)?,
        _ => return Err(missing),
    };
    Ok(answer.into())
}

fn body<T: DeserializeOwned>(request: &Request) -> Result<T, Refusal> {
    serde_json::from_slice(&request.body).map_err(Refusal::bad)
}
