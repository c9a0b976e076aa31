//! A glTF file with its buffers. Nothing in it is trusted: every index and length is checked here.

use super::{malformed, problem};
use base64::Engine;
use gltf::json::accessor::{ComponentType, GenericComponentType};
use gltf::json::validation::Checked;
use gltf::json::{self, Index};
use sinew_dsl::asset::{Cause, Problem};
use sinew_dsl::{Loader, limits};
use std::io;
use std::path::Path;
use std::sync::Arc;

const GLB_HEADER: usize = 12;

pub struct Document {
    pub(super) path: Arc<Path>,
    pub(super) root: json::Root,
    buffers: Vec<Vec<u8>>,
}

/// The elements of an accessor.
#[derive(Clone, Copy)]
pub(super) struct Values<'a> {
    bytes: &'a [u8],
    pub count: usize,
    stride: usize,
    component: ComponentType,
    pub width: usize,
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
        let root =
            json::Root::from_str(text.trim_end_matches('\0')).map_err(|error| {
                match error.is_eof() {
                    true => malformed(format!("is cut off: {error}")),
                    false => malformed(format!("is not glTF 2: {error}")),
                }
            })?;
        let mut buffers = Vec::new();
        let mut total = 0;
        for (place, buffer) in root.buffers.iter().enumerate() {
            let bytes = match &buffer.uri {
                Some(uri) => fetch(uri, path, loader)?,
                // Compressed files have further buffers that only a decoder fills.
                None if place > 0 => Vec::new(),
                None => own.take().ok_or_else(|| {
                    malformed("has a buffer with no `uri`, and no data of its own")
                })?,
            };
            total += bytes.len();
            if total > limits::ASSET_BYTES {
                return Err(unreadable("", &io::ErrorKind::FileTooLarge.into()));
            } else if (bytes.len() as u64) < buffer.byte_length.0
                && (place == 0 || buffer.uri.is_some())
            {
                return Err(malformed(format!(
                    "has a buffer that is cut off: number {place} has {} of its {} bytes",
                    bytes.len(),
                    buffer.byte_length.0
                )));
            }
            buffers.push(bytes);
        }
        Ok(Self {
            path: path.into(),
            root,
            buffers,
        })
    }

    pub(super) fn values(&self, index: Index<json::Accessor>) -> Result<Values<'_>, Problem> {
        let wrong =
            |what: &str| malformed(format!("is damaged: accessor {} {what}", index.value()));
        let accessor = self
            .root
            .get(index)
            .ok_or_else(|| wrong("does not exist"))?;
        let (Checked::Valid(GenericComponentType(component)), Checked::Valid(shape)) =
            (accessor.component_type, accessor.type_)
        else {
            return Err(wrong("has no known type"));
        };
        let view = accessor
            .buffer_view
            .filter(|_| accessor.sparse.is_none())
            .map(|view| {
                self.root
                    .get(view)
                    .ok_or_else(|| wrong("has no buffer view"))
            });
        let view = view
            .transpose()?
            .filter(|view| {
                self.buffers
                    .get(view.buffer.value())
                    .is_none_or(|buffer| !buffer.is_empty())
            })
            .ok_or_else(|| {
                let help = Some("export it without compression".to_owned());
                problem(
                    Cause::Malformed,
                    "keeps its animations compressed or sparse",
                    help,
                )
            })?;
        let size = |size: u64| usize::try_from(size).ok();
        let width = shape.multiplicity();
        let element = shape.multiplicity() * component.size();
        let stride = view
            .byte_stride
            .map_or(element, |stride| stride.0.max(element));
        let found = || {
            let buffer = self.buffers.get(view.buffer.value())?;
            let in_view = buffer
                .get(size(view.byte_offset.map_or(0, |offset| offset.0))?..)?
                .get(..size(view.byte_length.0)?)?;
            let count = size(accessor.count.0)?;
            let needed = count
                .checked_sub(1)?
                .checked_mul(stride)?
                .checked_add(element)?;
            let bytes = in_view
                .get(size(accessor.byte_offset.map_or(0, |offset| offset.0))?..)?
                .get(..needed)?;
            Some(Values {
                bytes,
                count,
                stride,
                component,
                width,
            })
        };
        found().ok_or_else(|| wrong("is empty, or reaches past the end of its buffer"))
    }
}

impl Values<'_> {
    /// One part of an element that holds indices.
    pub fn index(&self, element: usize, part: usize) -> usize {
        let bytes = &self.bytes[element * self.stride + part * self.component.size()..];
        bytes[..self.component.size().min(2)]
            .iter()
            .rfold(0, |index, &byte| index << 8 | usize::from(byte))
    }

    /// One number of an element. Integers are normalised, as they are in every animation.
    pub fn get(&self, element: usize, part: usize) -> f64 {
        let bytes = &self.bytes[element * self.stride + part * self.component.size()..];
        match self.component {
            ComponentType::I8 => (f64::from(bytes[0] as i8) / 127.0).max(-1.0),
            ComponentType::U8 => f64::from(bytes[0]) / 255.0,
            ComponentType::I16 => {
                (f64::from(i16::from_le_bytes([bytes[0], bytes[1]])) / 32767.0).max(-1.0)
            }
            ComponentType::U16 => f64::from(u16::from_le_bytes([bytes[0], bytes[1]])) / 65535.0,
            ComponentType::U32 => f64::NAN,
            ComponentType::F32 => {
                f32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]).into()
            }
        }
    }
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
    let glb =
        gltf::Glb::from_slice(whole).map_err(|error| malformed(format!("is damaged: {error}")))?;
    Ok((sinew_dsl::decode(&glb.json), glb.bin.map(Into::into)))
}

fn fetch(uri: &str, beside: &Path, loader: &mut dyn Loader) -> Result<Vec<u8>, Problem> {
    if uri.starts_with("data:") {
        let encoded = uri
            .split_once(";base64,")
            .ok_or_else(|| malformed("has an embedded buffer that is not in base64"))?
            .1;
        let decoded =
            base64::engine::general_purpose::STANDARD_NO_PAD.decode(encoded.trim_end_matches('='));
        return decoded.map_err(|error| {
            malformed(format!("has an embedded buffer that is damaged: {error}"))
        });
    }
    let name = percent_encoding::percent_decode_str(uri)
        .decode_utf8_lossy()
        .replace('\\', "/");
    let shown: String = name.chars().take(limits::NAME_LENGTH).collect();
    if name.contains("://") {
        return Err(problem(
            Cause::Missing,
            format!("keeps a buffer at {shown:?}"),
            Some("Sinew only reads files; put it beside this one".to_owned()),
        ));
    }
    let bytes = loader.read_asset(&beside.parent().unwrap_or(Path::new("")).join(&name));
    bytes.map_err(|error| {
        unreadable(
            &format!("needs the buffer {shown:?}, which cannot be read"),
            &error,
        )
    })
}
