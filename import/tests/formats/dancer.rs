//! A rig like other people's, which `tests/assets/dancer.gltf` is made from.
//!
//! ```text
//! Armature ┬ Hips ┬ Spine
//!          │      ├ LeftFoot
//!          │      └ RightFoot
//!          ├ FootIK
//!          └ Body
//! ```
//!
//! The hips are on top, a little ahead of the origin. The armature is scaled by 0.01 and turned by
//! 90°. `FootIK` keeps to the left foot. Poses are given in the scene, and each animation takes a second.

use crate::support::repository;
use base64::Engine;
use glam::{DMat4, DQuat, DVec2, DVec3};
use serde_json::{Value, json};
use std::f64::consts::{FRAC_PI_2, TAU};

pub const FILE: &str = "tests/assets/dancer.gltf";
pub const JOINTS: [&str; 5] = ["Hips", "Spine", "LeftFoot", "RightFoot", "FootIK"];
const PARENTS: [Option<usize>; 5] = [None, Some(0), Some(0), Some(0), None];
const STEPS: usize = 20;

pub const ANIMATIONS: [&str; 13] = [
    "Idle", "Run", "Walk", "Turn", "Veer", "Ledge", "Climb", "Sit", "Rise", "Hop", "Flip", "Spin",
    "Pose",
];

/// Metres forward, right and up, and degrees to the right.
pub fn moved([forward, right, up, turn]: [f64; 4]) -> DMat4 {
    let rotation = DQuat::from_rotation_y(-turn.to_radians());
    DMat4::from_rotation_translation(rotation, DVec3::new(-right, up, forward))
}

fn armature() -> DMat4 {
    DMat4::from_rotation_x(FRAC_PI_2) * DMat4::from_scale(DVec3::splat(0.01))
}

/// Where each joint is in the scene at `t` seconds.
pub fn pose(animation: &str, t: f64) -> [DMat4; 5] {
    let wave = |laps: f64| DVec2::from_angle(TAU * laps * t).y;
    let eased = |from: f64, to: f64| {
        let t = ((t - from) / (to - from)).clamp(0.0, 1.0);
        t * t * (3.0 - 2.0 * t)
    };
    let sway = [
        0.02 * wave(2.0),
        0.04 * wave(1.0),
        0.03 * wave(2.0),
        7.0 * wave(1.0),
    ];
    let arc = DVec2::from_angle(FRAC_PI_2 * t);
    let seated = |share: f64| [-0.35 * share, 0.0, -0.5 * share, 0.0];
    // The whole body, and the hips within it.
    let (body, hips) = match animation {
        "Idle" => ([0.0; 4], sway),
        // These two do not quite close.
        "Run" => (
            [0.02 * t, 0.0, -0.03 * t, 2.0 * t],
            sway.map(|part| 2.0 * part),
        ),
        "Walk" => ([1.4 * t, 0.03 * t, 0.08 * t, 1.2 * t], sway),
        "Turn" => ([0.0, 0.0, 0.0, 90.0 * eased(0.5, 1.0)], sway),
        "Veer" => ([2.0 * arc.y, 2.0 * (arc.x - 1.0), 0.0, -90.0 * t], sway),
        // It crouches first, and comes down onto the ledge.
        "Ledge" => (
            [
                eased(0.3, 0.9),
                0.0,
                1.3 * eased(0.3, 0.7) - 0.3 * eased(0.7, 1.0),
                0.0,
            ],
            [0.0, 0.0, -0.3 * (eased(0.0, 0.2) - eased(0.2, 0.4)), 0.0],
        ),
        "Climb" => ([0.0, 0.0, 0.6 * t, 0.0], sway),
        "Sit" => ([0.0; 4], seated(t)),
        "Rise" => ([0.0; 4], seated(1.0 - t)),
        "Hop" | "Flip" => ([0.0, 0.0, 2.0 * t * (1.0 - t), 0.0], [0.0; 4]),
        "Aim" => ([0.0, 0.0, 0.0, 20.0 * t], [0.0, 0.0, 0.0, 25.0 * t]),
        "Swerve" => ([0.0, 0.0, 0.0, -45.0 * t], sway),
        "Guard" => ([0.0, 0.0, 0.0, -45.0 * t], [0.0, 0.0, -0.2 * t, 0.0]),
        "Lie" => ([0.0; 4], [0.0, 0.0, -0.8 * t, 80.0 * t]),
        "Spin" => ([0.0, 0.0, 0.0, 360.0 * t], [0.0; 4]),
        _ => ([0.0; 4], [0.0; 4]),
    };
    let at = |x, y, z| DMat4::from_translation(DVec3::new(x, y, z));
    let mut body = moved(body);
    if animation == "Flip" {
        let axis = DQuat::from_rotation_z(2_f64.to_radians()) * DVec3::X;
        body *= at(0.0, 1.0, 0.05) * DMat4::from_axis_angle(axis, TAU * t) * at(0.0, -1.0, -0.05);
    }
    let tilt = if animation == "Lie" {
        FRAC_PI_2 * t
    } else {
        0.0
    };
    let hips = body * at(0.0, 1.0, 0.05) * moved(hips) * DMat4::from_rotation_x(tilt);
    let [left, right] = [0.1, -0.1].map(|x| body * at(x, 0.05, 0.0));
    [hips, hips * at(0.0, 0.5, 0.0), left, right, left].map(|joint| joint * armature())
}

fn local(pose: &[DMat4; 5], joint: usize) -> (DQuat, DVec3) {
    let parent = PARENTS[joint].map_or(armature(), |parent| pose[parent]);
    let (_, rotation, translation) =
        (parent.inverse() * pose[joint]).to_scale_rotation_translation();
    (rotation, translation)
}

/// A glTF file's JSON, with its one buffer beside it.
#[derive(Clone)]
pub struct Gltf {
    pub json: Value,
    pub bytes: Vec<u8>,
}

impl Gltf {
    pub fn push(&mut self, list: &str, entry: Value) -> usize {
        let list = self.json[list].as_array_mut().unwrap();
        list.push(entry);
        list.len() - 1
    }

    pub fn view(&mut self, bytes: &[u8]) -> usize {
        let view = json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len()});
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.push("bufferViews", view)
    }

    fn floats(
        &mut self,
        shape: &str,
        count: usize,
        numbers: impl IntoIterator<Item = f64>,
    ) -> usize {
        let bytes = numbers
            .into_iter()
            .flat_map(|own| (own as f32).to_le_bytes());
        let view = self.view(&Vec::from_iter(bytes));
        let accessor =
            json!({"bufferView": view, "componentType": 5126, "count": count, "type": shape});
        self.push("accessors", accessor)
    }

    pub fn text(&self) -> String {
        let data = base64::engine::general_purpose::STANDARD.encode(&self.bytes);
        let mut json = self.json.clone();
        json["buffers"][0] = json!({"byteLength": self.bytes.len(), "uri": format!("data:application/octet-stream;base64,{data}")});
        format!("{json}\n")
    }

    fn add_mesh(&mut self, rest: &[DMat4; 5]) {
        let corners = [0.0, 1.0, 0.0, 1.0, 1.0, 0.0, 0.0, 2.0, 0.0];
        let corners = self.floats("VEC3", 3, corners);
        self.json["accessors"][corners]["min"] = json!([0, 1, 0]);
        self.json["accessors"][corners]["max"] = json!([1, 2, 0]);
        let weights = self.floats("VEC4", 3, [1.0, 0.0, 0.0, 0.0].repeat(3));
        let view = self.view(&[0; 12]);
        let joints = json!({"bufferView": view, "componentType": 5121, "count": 3, "type": "VEC4"});
        let joints = self.push("accessors", joints);
        let attributes = json!({"POSITION": corners, "JOINTS_0": joints, "WEIGHTS_0": weights});
        self.json["meshes"] = json!([{"primitives": [{"attributes": attributes}]}]);
        let unbinding = rest
            .iter()
            .flat_map(|joint| joint.inverse().to_cols_array());
        let unbinding = self.floats("MAT4", rest.len(), unbinding);
        self.json["skins"] = json!([{"joints": [0, 1, 2, 3, 4], "inverseBindMatrices": unbinding}]);
    }

    fn add_animation(&mut self, name: &str) {
        let count = if name == "Pose" { 1 } else { STEPS + 1 };
        let times = Vec::from_iter((0..count).map(|key| key as f64 / STEPS as f64));
        let input = self.floats("SCALAR", count, times.clone());
        self.json["accessors"][input]["min"] = json!([0]);
        self.json["accessors"][input]["max"] = json!([times[count - 1]]);
        let keys = |joint| {
            times
                .iter()
                .map(move |&time| local(&pose(name, time), joint))
        };
        let turned = keys(0).flat_map(|(rotation, _)| rotation.to_array());
        let mut outputs = vec![(0, "rotation", self.floats("VEC4", count, turned))];
        for joint in [0, 2, 3, 4] {
            let places = keys(joint).flat_map(|(_, translation)| translation.to_array());
            outputs.push((joint, "translation", self.floats("VEC3", count, places)));
        }
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        for (node, path, output) in outputs {
            channels
                .push(json!({"sampler": samplers.len(), "target": {"node": node, "path": path}}));
            samplers.push(json!({"input": input, "output": output}));
        }
        self.push(
            "animations",
            json!({"name": name, "samplers": samplers, "channels": channels}),
        );
    }
}

pub fn dancer(animations: &[&str]) -> Gltf {
    let json = json!({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [6]}], "buffers": [{}],
        "nodes": [], "accessors": [], "bufferViews": [], "animations": [],
    });
    let mut file = Gltf {
        json,
        bytes: Vec::new(),
    };
    let rest = pose("Pose", 0.0);
    for (joint, name) in JOINTS.iter().enumerate() {
        let translation = local(&rest, joint).1.round().to_array();
        file.push("nodes", json!({"name": name, "translation": translation}));
    }
    file.json["nodes"][0]["children"] = json!([1, 2, 3]);
    file.push("nodes", json!({"name": "Body", "mesh": 0, "skin": 0}));
    let rotation = DQuat::from_rotation_x(FRAC_PI_2).to_array();
    let armature = json!({"name": "Armature", "children": [0, 4, 5], "scale": [0.01, 0.01, 0.01], "rotation": rotation});
    file.push("nodes", armature);
    file.add_mesh(&rest);
    animations.iter().for_each(|name| file.add_animation(name));
    file
}

#[test]
fn the_committed_dancer_is_current() {
    let text = dancer(&ANIMATIONS).text();
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(format!("{}/../{FILE}", env!("CARGO_MANIFEST_DIR")), &text).unwrap();
    }
    let [made, committed] = [text.into_bytes(), repository(FILE)]
        .map(|bytes| serde_json::from_slice::<Value>(&bytes).unwrap());
    assert!(made == committed, "write it again with `BLESS=1`");
}
