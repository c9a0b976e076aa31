//! The port to listen on. A browser keeps what a page stores by its port, so a spec has the same each time.

use super::session::fingerprint;
use super::shelf::canonical;
use crate::failure::Failure;
use crate::report;
use std::net::{Ipv4Addr, TcpListener};
use std::ops::Range;
use std::path::PathBuf;

/// Above those that browsers refuse, and below those that systems hand out for the asking.
const PORTS: Range<u16> = 20_000..32_000;
/// How many are tried, from the spec's own up, before any that is free will do.
const TRIES: u16 = 8;

/// What tells this spec from any other on the machine, however its files were spelled.
pub fn identity(files: &[PathBuf]) -> u64 {
    let mut paths = Vec::from_iter(files.iter().map(|file| canonical(file).into_os_string()));
    paths.sort();
    let names = Vec::from_iter(paths.iter().map(|path| path.as_encoded_bytes()));
    fingerprint(&names.join(&0))
}

pub fn listen(chosen: Option<u16>, identity: u64) -> Result<TcpListener, Failure> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    if let Some(port) = chosen {
        return bind(port).map_err(|error| {
            report::complain(
                &format!("cannot listen on port {port}: {error}"),
                Some("leave out `--port` to get a free one"),
            );
            Failure::Input
        });
    }
    let own = PORTS.start + (identity % PORTS.len() as u64) as u16;
    if let Ok(listener) = bind(own) {
        return Ok(listener);
    }
    report::say(&format!(
        "this spec's usual port, {own}, is taken, so what a browser has kept there will not show"
    ));
    let next = (own + 1..own + TRIES).find_map(|port| bind(port).ok());
    Ok(next.map_or_else(|| bind(0), Ok)?)
}
