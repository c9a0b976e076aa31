//! A glTF file with its buffers. Nothing in it is trusted.

use super::accessor::Unpacked;
use super::schema::{Heading, Root};
use super::{malformed, problem};
use base64::Engine;
use gltf::json::deserialize::{from_str, from_value};
use gltf::json::{Error, Value};
use sinew_dsl::asset::{Cause, Problem};
use sinew_dsl::{Loader, limits};
use std::io;
use std::path::Path;
use std::sync::Arc;

const GLB_HEADER: usize = 12;

pub struct Document {
    pub(super) path: Arc<Path>,
    pub(super) root: Root,
    #[cfg(feature = "drawing")]
    pub(super) text: String,
    /// It is `None` for one that only a decoder fills.
    pub(super) buffers: Vec<Option<Vec<u8>>>,
    pub(super) unpacked: Unpacked,
}

impl Document {
    pub fn open(path: &Path, loader: &mut dyn Loader) -> Result<Self, Problem> {
        let bytes = loader
            .read_asset(path)
            .map_err(|error| unreadable("cannot be read", &error))?;
        let (text, mut own) = if bytes.starts_with(b"glTF") {
            unpack(&bytes)?
        } else {
            (sinew_dsl::decode(&bytes), None)
        };
        if text.starts_with("version https://git-lfs") {
            return Err(problem(
                Cause::Missing,
                "is only a Git LFS pointer",
                Some("run `git lfs pull`".to_owned()),
            ));
        }
        let root = parse(text.trim_end_matches('\0'))?;
        let mut buffers = Vec::new();
        let mut total = 0;
        for (place, buffer) in root.buffers.iter().enumerate() {
            let meshopt = buffer.extensions.meshopt.as_ref();
            if meshopt.is_some_and(|own| own.fallback) || (place > 0 && buffer.uri.is_none()) {
                buffers.push(None);
                continue;
            }
            let bytes = match &buffer.uri {
                Some(uri) => fetch("buffer", uri, path, loader)?,
                None => own.take().ok_or_else(|| {
                    malformed("has a buffer with no `uri`, and no data of its own")
                })?,
            };
            total += bytes.len();
            if total > limits::ASSET_BYTES {
                return Err(unreadable("", &io::ErrorKind::FileTooLarge.into()));
            } else if (bytes.len() as u64) < buffer.byte_length {
                return Err(malformed(format!(
                    "has a buffer that is cut off: number {place} has {} of its {} bytes",
                    bytes.len(),
                    buffer.byte_length
                )));
            }
            buffers.push(Some(bytes));
        }
        Ok(Self {
            path: path.into(),
            unpacked: Unpacked::new(&root),
            root,
            #[cfg(feature = "drawing")]
            text,
            buffers,
        })
    }
}

fn parse(text: &str) -> Result<Root, Problem> {
    let heading: Heading = from_str(text).map_err(|error| match error.is_eof() {
        true => malformed(format!("is cut off: {error}")),
        false => malformed(format!("is not glTF 2: {error}")),
    })?;
    let version = heading.asset.version.to_string();
    match version.trim_matches('"') {
        version if version.split('.').next() == Some("2") => {
            read_root(text).map_err(|error| malformed(format!("is damaged: {error}")))
        }
        version => Err(other_version(version)),
    }
}

/// The specification lets an integer be written `2.0` or `1e3`, which serde's integers refuse.
fn read_root(text: &str) -> Result<Root, Error> {
    from_str(text).or_else(|placed: Error| {
        let mut value = from_str(text)?;
        make_integers(&mut value);
        // Only an error in the text has a line.
        from_value(value).map_err(|error| {
            match placed.to_string().starts_with(&error.to_string()) {
                true => placed,
                false => error,
            }
        })
    })
}

fn make_integers(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(make_integers),
        Value::Object(fields) => fields.values_mut().for_each(make_integers),
        _ => {
            if let Some(number) = value.as_f64().filter(|&own| own == (own as u64) as f64) {
                *value = (number as u64).into();
            }
        }
    }
}

fn other_version(version: &str) -> Problem {
    let message = format!("is glTF {version:.20}, and only glTF 2 can be read");
    let help = "export it again, as glTF 2.0".to_owned();
    problem(Cause::Malformed, message, Some(help))
}

fn unreadable(what: &str, error: &io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::FileTooLarge => problem(
            Cause::TooLarge,
            format!(
                "is too large: there can be at most {} bytes",
                limits::ASSET_BYTES
            ),
            None,
        ),
        _ => problem(Cause::Missing, format!("{what}: {error}"), None),
    }
}

/// The JSON and the buffer of a `.glb`.
fn unpack(bytes: &[u8]) -> Result<(String, Option<Vec<u8>>), Problem> {
    let declared = bytes
        .get(8..)
        .and_then(<[u8]>::first_chunk)
        .map(|&length| u32::from_le_bytes(length) as usize);
    // The library's own test of the length overflows on a damaged header.
    let whole = match declared {
        Some(length) if length < GLB_HEADER => {
            return Err(malformed("is damaged: its header gives no possible length"));
        }
        Some(length) => bytes.get(..length).ok_or_else(|| {
            malformed(format!(
                "is cut off: it has {} of its {length} bytes",
                bytes.len()
            ))
        })?,
        None => return Err(malformed("is cut off within its header")),
    };
    let glb = gltf::Glb::from_slice(whole).map_err(|error| match error {
        gltf::Error::Binary(gltf::binary::Error::Version(own)) => other_version(&own.to_string()),
        error => malformed(format!("is damaged: {error}")),
    })?;
    Ok((sinew_dsl::decode(&glb.json), glb.bin.map(Into::into)))
}

/// `what` is a buffer or a texture.
pub(super) fn fetch(
    what: &str,
    uri: &str,
    beside: &Path,
    loader: &mut dyn Loader,
) -> Result<Vec<u8>, Problem> {
    if uri.starts_with("data:") {
        let encoded = uri
            .split_once(";base64,")
            .ok_or_else(|| malformed(format!("has an embedded {what} that is not in base64")))?
            .1;
        let decoded =
            base64::engine::general_purpose::STANDARD_NO_PAD.decode(encoded.trim_end_matches('='));
        return decoded.map_err(|error| {
            malformed(format!("has an embedded {what} that is damaged: {error}"))
        });
    }
    let name = percent_encoding::percent_decode_str(uri)
        .decode_utf8_lossy()
        .replace('\\', "/");
    let shown: String = name.chars().take(limits::NAME_LENGTH).collect();
    if name.contains("://") || name.starts_with("//") {
        return Err(problem(
            Cause::Missing,
            format!("keeps a {what} at {shown:?}"),
            Some("Sinew only reads files; put it beside this one".to_owned()),
        ));
    }
    let bytes = loader.read_asset(&beside.parent().unwrap_or(Path::new("")).join(&name));
    bytes.map_err(|error| {
        unreadable(
            &format!("needs the {what} {shown:?}, which cannot be read"),
            &error,
        )
    })
}
