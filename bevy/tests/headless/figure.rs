//! A glTF file whose poses can be worked out on paper.
//!
//! ```text
//! armature ─ root ─ hips ┬ spine ─ head
//!                        ├ leg
//!                        └ tail
//! ```
//!
//! As exporters often leave it, the armature is in half metres with Z up. The joints from `hips`
//! down only slide along their own X, but for the tail. At rest that is at (1, 2, 3), twice its size
//! and turned 90° about Z, and it has a mesh with one morph target.

use crate::support::{Driven, folder};
use bevy::prelude::*;
use std::f32::consts::{FRAC_1_SQRT_2, FRAC_PI_2};
use std::fs;
use std::path::{Path, PathBuf};

const ROOT: usize = 1;
const BODY: [usize; 4] = [2, 3, 4, 5];
const LEG: usize = 5;
const TAIL: usize = 6;
/// The X of each joint of the body when nothing moves it.
pub const REST: f32 = 7.0;

#[derive(Clone)]
pub struct Animation {
    pub name: &'static str,
    pub seconds: f32,
    /// A node, a property, and its values at even times.
    channels: Vec<(usize, &'static str, Vec<Vec<f32>>)>,
}

/// X goes from `from` to `from + 1`.
fn slide(name: &'static str, seconds: f32, joints: &[usize], from: f32) -> Animation {
    let keys = vec![vec![from, 0.0, 0.0], vec![from + 1.0, 0.0, 0.0]];
    Animation {
        name,
        seconds,
        channels: joints
            .iter()
            .map(|&joint| (joint, "translation", keys.clone()))
            .collect(),
    }
}

pub fn animations() -> Vec<Animation> {
    let forward = |metres: &[f32]| {
        metres
            .iter()
            .map(|metres| vec![0.0, -2.0 * metres, 0.0])
            .collect()
    };
    let quarter_left = vec![
        vec![0.0, 0.0, 0.0, 1.0],
        vec![0.0, 0.0, FRAC_1_SQRT_2, FRAC_1_SQRT_2],
    ];
    let key = |rotation: Quat| rotation.to_array().to_vec();
    let resting = Quat::from_rotation_z(FRAC_PI_2);
    vec![
        slide("Zero", 1.0, &BODY, 0.0),
        slide("Ten", 1.0, &BODY, 10.0),
        slide("Twenty", 1.0, &BODY, 20.0),
        slide("Kick", 1.0, &[LEG], 30.0),
        slide("Brief", 0.25, &BODY, 0.0),
        // Three quarters of the way in half of the time.
        Animation {
            name: "Lunge",
            seconds: 0.5,
            channels: vec![(ROOT, "translation", forward(&[0.0, 1.5, 2.0]))],
        },
        Animation {
            name: "Veer",
            seconds: 0.5,
            channels: vec![
                (ROOT, "translation", forward(&[0.0, 1.0])),
                (ROOT, "rotation", quarter_left),
            ],
        },
        // From rest, it rises by 4, turns 90° about its parent's Y, and grows by 1.
        Animation {
            name: "Wag",
            seconds: 1.0,
            channels: vec![
                (
                    TAIL,
                    "translation",
                    vec![vec![1.0, 2.0, 3.0], vec![1.0, 6.0, 3.0]],
                ),
                (
                    TAIL,
                    "rotation",
                    vec![
                        key(resting),
                        key(Quat::from_rotation_y(FRAC_PI_2) * resting),
                    ],
                ),
                (TAIL, "scale", vec![vec![2.0; 3], vec![3.0; 3]]),
                (TAIL, "weights", vec![vec![0.25], vec![0.75]]),
            ],
        },
        Animation {
            name: "Curl",
            seconds: 1.0,
            channels: vec![
                (TAIL, "translation", vec![vec![5.0, 0.0, 0.0]; 2]),
                (
                    TAIL,
                    "rotation",
                    vec![key(Quat::from_rotation_x(FRAC_PI_2)); 2],
                ),
                (TAIL, "scale", vec![vec![0.5; 3]; 2]),
            ],
        },
    ]
}

/// A new folder with `figure.glb` in it.
pub fn assets(test: &str) -> PathBuf {
    let folder = folder(test);
    write(&folder.join("figure.glb"), "armature", &animations());
    folder
}

pub fn write(path: &Path, top: &str, animations: &[Animation]) {
    let mut data = vec![0_u8; 4];
    let mut views = Vec::new();
    let mut accessors = Vec::new();
    let mut store = |values: &[f32], shape: &str, count: usize, more: String| {
        views.push(format!(
            r#"{{"buffer":0,"byteOffset":{},"byteLength":{}}}"#,
            data.len(),
            4 * values.len()
        ));
        data.extend(values.iter().flat_map(|value| value.to_le_bytes()));
        let place = accessors.len();
        accessors.push(format!(
            r#"{{"bufferView":{place},"componentType":5126,"count":{count},"type":"{shape}"{more}}}"#
        ));
        place
    };
    let corners = [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0];
    let corners = store(
        &corners,
        "VEC3",
        3,
        r#","min":[0,0,0],"max":[1,1,0]"#.to_owned(),
    );
    let mut listed = Vec::new();
    for Animation {
        name,
        seconds,
        channels,
    } in animations
    {
        let mut samplers = Vec::new();
        let mut targets = Vec::new();
        for (place, (node, property, keys)) in channels.iter().enumerate() {
            let times = Vec::from_iter(
                (0..keys.len()).map(|key| seconds * key as f32 / (keys.len() - 1) as f32),
            );
            let input = store(
                &times,
                "SCALAR",
                keys.len(),
                format!(r#","min":[0],"max":[{seconds}]"#),
            );
            let output = store(
                &keys.concat(),
                ["SCALAR", "VEC2", "VEC3", "VEC4"][keys[0].len() - 1],
                keys.len(),
                String::new(),
            );
            samplers.push(format!(r#"{{"input":{input},"output":{output}}}"#));
            targets.push(format!(
                r#"{{"sampler":{place},"target":{{"node":{node},"path":"{property}"}}}}"#
            ));
        }
        let samplers = samplers.join(",");
        let targets = targets.join(",");
        listed.push(format!(
            r#"{{"name":"{name}","samplers":[{samplers}],"channels":[{targets}]}}"#
        ));
    }
    let listed = listed.join(",");
    let views = views.join(",");
    let accessors = accessors.join(",");
    let length = data.len();
    let mut json = format!(
        r#"{{"asset":{{"version":"2.0"}},"scenes":[{{"nodes":[0]}}],"nodes":[
            {{"name":"{top}","children":[1],"scale":[0.5,0.5,0.5],"rotation":[-{FRAC_1_SQRT_2},0,0,{FRAC_1_SQRT_2}]}},
            {{"name":"root","children":[2]}},
            {{"name":"hips","children":[3,5,6],"translation":[{REST},0,0]}},
            {{"name":"spine","children":[4],"translation":[{REST},0,0]}},
            {{"name":"head","translation":[{REST},0,0]}},
            {{"name":"leg","translation":[{REST},0,0]}},
            {{"name":"tail","mesh":0,"translation":[1,2,3],"scale":[2,2,2],"rotation":[0,0,{FRAC_1_SQRT_2},{FRAC_1_SQRT_2}]}}],
        "meshes":[{{"primitives":[{{"attributes":{{"POSITION":{corners},"NORMAL":{corners}}},"targets":[{{"POSITION":{corners}}}]}}]}}],
        "animations":[{listed}],"bufferViews":[{views}],"accessors":[{accessors}],"buffers":[{{"byteLength":{length}}}]}}"#
    )
    .into_bytes();
    json.resize(json.len().next_multiple_of(4), b' ');
    let word = |value: usize| (value as u32).to_le_bytes();
    let chunks = [
        &word(json.len())[..],
        b"JSON",
        &json,
        &word(length),
        b"BIN\0",
        &data,
    ]
    .concat();
    fs::write(
        path,
        [b"glTF", &word(2)[..], &word(12 + chunks.len()), &chunks].concat(),
    )
    .unwrap();
}

/// Checks the X of the hips, the spine, the head and the leg.
#[track_caller]
pub fn assert_pose(app: &mut App, entity: Entity, expected: [f32; 4]) {
    let found = ["hips", "spine", "head", "leg"].map(|name| {
        let joint = app.joint(entity, name);
        app.get::<Transform>(joint).translation.x
    });
    assert!(
        Vec4::from(found).abs_diff_eq(expected.into(), 2e-3),
        "{found:?} is not {expected:?}"
    );
}
