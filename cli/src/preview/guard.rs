//! Keeps other web pages from using the server.

use super::http::Request;

/// Why a request is refused, if it is.
pub fn objection(request: &Request, port: u16) -> Option<&'static str> {
    // A name that merely resolves to this machine would let its own site's pages read the answers.
    let is_own = |host: &str| {
        ["127.0.0.1", "localhost"]
            .iter()
            .any(|own| host == format!("{own}:{port}") || (port == 80 && host == *own))
    };
    let Some(host) = request.header("Host").filter(|host| is_own(host)) else {
        return Some("this server answers only to its own address");
    };
    let is_foreign = request
        .header("Origin")
        .is_some_and(|origin| origin.strip_prefix("http://") != Some(host))
        || request
            .header("Sec-Fetch-Site")
            .is_some_and(|site| !["same-origin", "none"].contains(&site));
    // No page can send this type to another origin without asking first.
    let is_json = request
        .header("Content-Type")
        .is_some_and(|ty| ty.starts_with("application/json"));
    (is_foreign || (!request.is_get && !is_json))
        .then_some("this server answers only to its own page")
}
