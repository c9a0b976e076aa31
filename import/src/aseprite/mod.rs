//! The tags of a sprite and the lengths of its frames, from what Aseprite saves or exports.

mod binary;
mod json;
#[cfg(feature = "drawing")]
mod pixels;
mod timeline;

#[cfg(feature = "drawing")]
pub use {
    json::sheet::{Cell, Sheet},
    pixels::Pixels,
};

use sinew_dsl::asset::{Cause, Problem};
use sinew_dsl::sprite::{Format, Sprite};
use sinew_dsl::{Loader, limits};
use std::io;
use std::path::Path;

pub fn read(path: &Path, format: Format, loader: &mut dyn Loader) -> Result<Sprite, Problem> {
    let (bytes, limit) = match format {
        Format::Binary => (loader.read_asset(path), limits::ASSET_BYTES),
        Format::Json => (loader.read(path), limits::SOURCE_BYTES),
    };
    let bytes = match bytes {
        Ok(bytes) if bytes.len() <= limit => bytes,
        Err(error) if error.kind() != io::ErrorKind::FileTooLarge => {
            return Err(problem(
                Cause::Missing,
                format!("cannot be read: {error}"),
                None,
            ));
        }
        _ => return Err(too_large(limit, "bytes")),
    };
    let timeline = match format {
        Format::Binary => binary::read(&bytes)?,
        Format::Json => json::read(&sinew_dsl::decode(&bytes))?,
    };
    timeline.sprite(path)
}

fn problem(cause: Cause, message: String, help: Option<&str>) -> Problem {
    let help = help.map(str::to_owned);
    Problem {
        cause,
        message,
        help,
    }
}

fn malformed(message: impl Into<String>, help: &str) -> Problem {
    problem(Cause::Malformed, message.into(), Some(help))
}

fn too_large(limit: usize, what: &str) -> Problem {
    let message = format!("is too large: there can be at most {limit} {what}");
    problem(Cause::TooLarge, message, None)
}
