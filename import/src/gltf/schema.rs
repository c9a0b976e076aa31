//! The parts of a glTF file's JSON that are read. Nothing else in it can get the file refused.
//!
//! The `gltf` crate's own types stand wherever they take all that the specification allows.

use gltf::json::animation::{Property, Sampler};
use gltf::json::validation::Checked;
use gltf::json::{Accessor, Node, Skin};
use serde_derive::Deserialize;

/// What every version has.
#[derive(Deserialize)]
pub struct Heading {
    pub asset: Asset,
}

#[derive(Deserialize)]
pub struct Asset {
    pub version: gltf::json::Value,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Root {
    pub accessors: Vec<Accessor>,
    pub animations: Vec<Animation>,
    pub buffers: Vec<Buffer>,
    pub buffer_views: Vec<View>,
    pub extensions_required: Vec<String>,
    #[cfg(feature = "drawing")]
    pub meshes: Vec<gltf::json::Mesh>,
    pub nodes: Vec<Node>,
    pub skins: Vec<Skin>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Animation {
    pub name: Option<String>,
    pub channels: Vec<Channel>,
    pub samplers: Vec<Sampler>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub sampler: usize,
    target: Target,
}

#[derive(Deserialize)]
struct Target {
    node: Option<usize>,
    path: Checked<Property>,
    #[serde(default)]
    extensions: TargetExtensions,
}

#[derive(Default, Deserialize)]
struct TargetExtensions {
    #[serde(rename = "KHR_animation_pointer")]
    pointer: Option<Pointer>,
}

#[derive(Deserialize)]
struct Pointer {
    pointer: String,
}

impl Channel {
    /// It is `None` if it animates something other than a node, such as a material.
    pub fn target(&self) -> Option<(usize, Property)> {
        if let (Some(node), Checked::Valid(property)) = (self.target.node, &self.target.path) {
            return Some((node, *property));
        }
        let pointer = &self.target.extensions.pointer.as_ref()?.pointer;
        let (node, property) = pointer.strip_prefix("/nodes/")?.split_once('/')?;
        let property = match property {
            "translation" => Property::Translation,
            "rotation" => Property::Rotation,
            "scale" => Property::Scale,
            _ => return None,
        };
        Some((node.parse().ok()?, property))
    }

    pub fn node(&self) -> Option<usize> {
        Some(self.target()?.0)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Buffer {
    pub uri: Option<String>,
    #[serde(default)]
    pub byte_length: u64,
    #[serde(default)]
    pub extensions: Meshopt<Fallback>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub buffer: usize,
    #[serde(default)]
    pub byte_offset: u64,
    pub byte_length: u64,
    pub byte_stride: Option<u64>,
    #[serde(default)]
    pub extensions: Meshopt<Compressed>,
}

#[derive(Deserialize)]
pub struct Meshopt<T> {
    #[serde(rename = "EXT_meshopt_compression", alias = "KHR_meshopt_compression")]
    pub meshopt: Option<T>,
}

impl<T> Default for Meshopt<T> {
    fn default() -> Self {
        Self { meshopt: None }
    }
}

#[derive(Deserialize)]
pub struct Fallback {
    /// Whether the buffer is only for readers that cannot decompress.
    #[serde(default)]
    pub fallback: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Compressed {
    pub buffer: usize,
    #[serde(default)]
    pub byte_offset: u64,
    pub byte_length: u64,
    pub byte_stride: usize,
    pub count: usize,
    pub mode: String,
    pub filter: Option<String>,
}
