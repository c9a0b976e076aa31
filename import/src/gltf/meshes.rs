//! What a renderer needs of a file, with nothing left in it that names another file or a host.

use super::document::{Document, fetch};
use super::{malformed, problem};
use gltf::json::Value;
use gltf::json::deserialize::from_str;
use sinew_dsl::asset::{Cause, Problem};
use sinew_dsl::{Loader, limits};

pub struct Meshes {
    /// The file's JSON without its animations. Each buffer and image has its place as its `uri`.
    pub description: Value,
    pub images: Vec<Result<Vec<u8>, Problem>>,
}

impl Document {
    /// `pictures` reads the textures that are files of their own.
    pub fn meshes(&self, pictures: &mut dyn Loader) -> Result<Meshes, Problem> {
        let mut description: Value = from_str(self.text.trim_end_matches('\0'))
            .map_err(|error| malformed(format!("is damaged: {error}")))?;
        let mut replace = |list: &str| {
            let list = description.get_mut(list).and_then(Value::as_array_mut);
            let numbered = |(place, own): (usize, &mut Value)| {
                std::mem::replace(own, Value::from_iter([("uri", place.to_string())]))
            };
            Vec::from_iter(list.into_iter().flatten().enumerate().map(numbered))
        };
        replace("buffers");
        let mut room = limits::ASSET_BYTES;
        let read = |image: &Value| {
            let too_large = || {
                let message = format!("has more than {} bytes of textures", limits::ASSET_BYTES);
                problem(Cause::TooLarge, message, None)
            };
            if room == 0 {
                return Err(too_large());
            }
            let bytes = self.image(image, pictures)?;
            room = room.saturating_sub(bytes.len());
            Ok(bytes)
        };
        let images = replace("images").iter().map(read).collect();
        if let Some(fields) = description.as_object_mut() {
            fields.remove("animations");
        }
        Ok(Meshes {
            description,
            images,
        })
    }

    /// Each is as long as it is declared to be, or `None` if only a decoder fills it.
    pub fn buffers(&self) -> impl Iterator<Item = Option<&[u8]>> {
        let pairs = self.buffers.iter().zip(&self.root.buffers);
        pairs.map(|(bytes, declared)| bytes.as_ref()?.get(..declared.byte_length as usize))
    }

    fn image(&self, image: &Value, pictures: &mut dyn Loader) -> Result<Vec<u8>, Problem> {
        if let Some(uri) = image["uri"].as_str() {
            return fetch("texture", uri, &self.path, pictures);
        }
        let stored = || {
            let view = self
                .root
                .buffer_views
                .get(image["bufferView"].as_f64()? as usize)?;
            let bytes = self
                .buffers
                .get(view.buffer)?
                .as_ref()?
                .get(view.byte_offset.try_into().ok()?..)?;
            bytes.get(..view.byte_length.try_into().ok()?)
        };
        let bytes =
            stored().ok_or_else(|| malformed("has a texture that is in none of its buffers"));
        bytes.map(<[u8]>::to_vec)
    }
}
