//! `cargo run -p mannequin` writes `examples/assets/mannequin.glb`.

mod body;
mod clips;
mod legs;
mod raider;

use body::{BONES, Joint, at_rest};
use clips::{Clip, Pose};
use serde_json::{Value, json};

/// Bevy looks for assets in its own crate, and not every system can link to a file.
const PATHS: [&str; 2] = [
    concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/mannequin.glb"),
    concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../bevy/assets/mannequin.glb"
    ),
];
const FLOAT: u32 = 5126;
const SHORT: u32 = 5123;

fn main() -> std::io::Result<()> {
    PATHS
        .iter()
        .try_for_each(|path| std::fs::write(path, glb()))
}

#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
    /// Equal data is stored once.
    stored: Vec<(Vec<u8>, usize)>,
}

impl Buffer {
    fn add(&mut self, bytes: Vec<u8>, component: u32, width: usize, count: usize) -> usize {
        let entry = (bytes, width);
        if let Some(known) = self.stored.iter().position(|known| *known == entry) {
            return known;
        }
        let shape = match width {
            1 => "SCALAR".to_owned(),
            16 => "MAT4".to_owned(),
            _ => format!("VEC{width}"),
        };
        self.accessors.push(json!({"bufferView": self.views.len(), "componentType": component, "count": count, "type": shape}));
        self.views.push(
            json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": entry.0.len()}),
        );
        self.bytes.extend(&entry.0);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.stored.push(entry);
        self.stored.len() - 1
    }

    fn floats<const N: usize>(&mut self, values: &[[f32; N]]) -> usize {
        let values: Vec<[f32; N]> = values.iter().map(|value| value.map(rounded)).collect();
        let place = self.add(
            values
                .as_flattened()
                .iter()
                .flat_map(|part| part.to_le_bytes())
                .collect(),
            FLOAT,
            N,
            values.len(),
        );
        for (key, pick) in [("min", f32::min as fn(f32, f32) -> f32), ("max", f32::max)] {
            self.accessors[place][key] = (0..N)
                .filter_map(|part| values.iter().map(|value| value[part]).reduce(pick))
                .collect();
        }
        place
    }

    fn shorts<const N: usize>(&mut self, values: &[[u16; N]]) -> usize {
        self.add(
            values
                .as_flattened()
                .iter()
                .flat_map(|part| part.to_le_bytes())
                .collect(),
            SHORT,
            N,
            values.len(),
        )
    }
}

/// Sines differ in their last digit from one platform to another.
fn rounded(value: f32) -> f32 {
    (value * 1e4).round() / 1e4 + 0.0
}

fn mesh(buffer: &mut Buffer) -> Value {
    let mut positions = vec![];
    let mut normals = vec![];
    let mut colours = vec![];
    let mut joints = vec![];
    let mut indices = vec![];
    for (joint, bone, shape) in BONES
        .iter()
        .zip(0..)
        .filter_map(|(bone, joint)| Some((joint, bone, bone.shape?)))
    {
        for (axis, side) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
            indices.extend([0, 1, 2, 0, 2, 3].map(|corner| [positions.len() as u16 + corner]));
            for (across, along) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
                let mut corner = [side, across * side, along];
                corner.rotate_right(axis);
                positions.push([0, 1, 2].map(|part| {
                    at_rest(bone)[part] + shape.centre[part] + corner[part] * shape.half[part]
                }));
                normals.push([0, 1, 2].map(|part| if part == axis { side } else { 0.0 }));
                colours.push(shape.colour);
                joints.push([joint, 0, 0, 0]);
            }
        }
    }
    let attributes = json!({
        "POSITION": buffer.floats(&positions),
        "NORMAL": buffer.floats(&normals),
        "COLOR_0": buffer.floats(&colours),
        "JOINTS_0": buffer.shorts(&joints),
        "WEIGHTS_0": buffer.floats(&vec![[1.0, 0.0, 0.0, 0.0]; joints.len()]),
    });
    json!({"primitives": [{"attributes": attributes, "indices": buffer.shorts(&indices), "material": 0}]})
}

fn animation<const KEYS: usize>(clip: &Clip, buffer: &mut Buffer) -> Value {
    let phases: [f32; KEYS] = std::array::from_fn(|key| key as f32 / (KEYS - 1).max(1) as f32);
    let times = buffer.floats(&phases.map(|phase| [phase * clip.seconds]));
    let poses = phases.map(clip.pose);
    let [x, y, z] = BONES[Joint::Hips as usize].offset;
    let mut tracks = vec![
        (
            Joint::Root as usize,
            "translation",
            buffer.floats(&poses.each_ref().map(|pose| pose.travel)),
        ),
        (
            Joint::Hips as usize,
            "translation",
            buffer.floats(&poses.each_ref().map(|pose| [x, y - pose.sink, z])),
        ),
    ];
    tracks.extend((0..BONES.len()).map(|joint| {
        (
            joint,
            "rotation",
            buffer.floats(&poses.each_ref().map(|pose| rotation(pose, joint))),
        )
    }));
    let channel = |(sampler, &(node, path, _))| json!({"sampler": sampler, "target": {"node": node, "path": path}});
    json!({
        "name": clip.name,
        "samplers": Vec::from_iter(tracks.iter().map(|(.., values)| json!({"input": times, "output": values}))),
        "channels": Vec::from_iter(tracks.iter().enumerate().map(channel)),
    })
}

/// The pitch, then the roll, and then the yaw.
fn rotation(pose: &Pose, joint: usize) -> [f32; 4] {
    let [(x, pitch), (z, roll), (turn, yaw)] = [pose.pitch, pose.roll, pose.yaw]
        .map(|degrees| (degrees[joint].to_radians() / 2.0).sin_cos());
    let [x, y, z, w] = [roll * x, z * x, z * pitch, roll * pitch];
    [
        yaw * x + turn * z,
        yaw * y + turn * w,
        yaw * z - turn * x,
        yaw * w - turn * y,
    ]
}

fn nodes() -> Vec<Value> {
    let joints = BONES.iter().enumerate().map(|(joint, bone)| {
        let children = (0..BONES.len()).filter(|&child| {
            BONES[child]
                .parent
                .is_some_and(|parent| parent as usize == joint)
        });
        let mut node = json!({"name": bone.name, "translation": bone.offset});
        let children = Vec::from_iter(children);
        if !children.is_empty() {
            node["children"] = children.into();
        }
        node
    });
    let others = [
        json!({"name": "skin", "mesh": 0, "skin": 0}),
        json!({"name": "mannequin", "children": [0, BONES.len()]}),
    ];
    joints.chain(others).collect()
}

fn glb() -> Vec<u8> {
    let mut buffer = Buffer::default();
    let unbind = |[x, y, z]: [f32; 3]| {
        [
            1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, -x, -y, -z, 1.0,
        ]
    };
    let unbinding = buffer.floats(&BONES.each_ref().map(at_rest).map(unbind));
    let mesh = mesh(&mut buffer);
    let mut animations = Vec::new();
    animations.extend(clips::CLIPS.map(|clip| animation::<{ clips::KEYS }>(&clip, &mut buffer)));
    animations.extend(raider::CLIPS.map(|clip| animation::<{ raider::KEYS }>(&clip, &mut buffer)));
    animations.extend(raider::STILLS.map(|clip| animation::<1>(&clip, &mut buffer)));
    let document = json!({
        "asset": {"version": "2.0", "generator": "Sinew's mannequin"},
        "scene": 0,
        "scenes": [{"nodes": [BONES.len() + 1]}],
        "nodes": nodes(),
        "meshes": [mesh],
        "materials": [{"pbrMetallicRoughness": {"metallicFactor": 0.0, "roughnessFactor": 0.8}}],
        "skins": [{"joints": Vec::from_iter(0..BONES.len()), "inverseBindMatrices": unbinding}],
        "animations": animations,
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": buffer.bytes.len()}],
    });
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |value: usize| (value as u32).to_le_bytes();
    let chunks = [
        &word(text.len())[..],
        b"JSON",
        &text,
        &word(buffer.bytes.len()),
        b"BIN\0",
        &buffer.bytes,
    ]
    .concat();
    [b"glTF", &word(2)[..], &word(12 + chunks.len()), &chunks].concat()
}

#[test]
#[cfg_attr(
    not(target_os = "linux"),
    ignore = "another platform's sines may round the other way"
)]
fn the_committed_file_is_what_this_makes() {
    assert!(
        PATHS
            .iter()
            .all(|path| std::fs::read(path).unwrap() == glb()),
        "run `cargo run -p mannequin`"
    );
}
