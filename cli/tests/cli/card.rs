//! A model as other programs might export it: a textured card on a skin of two joints, with its
//! buffer and its texture in files of their own, Z up, and one name for both joints.

use crate::support::Scratch;
use serde_json::{Value, json};
use std::f32::consts::FRAC_1_SQRT_2 as HALF;

pub const JOINT: &str = "<b id=bold>.a b";
pub const SPEC: &str = r#"character Card {
    clips from "card.gltf";
    clip fold = "Fold", loop;
    machine { group main { state folding: fold; } }
}"#;

/// Writes its buffer. It is `metres` high. In a second, `Fold` lowers its top edge by half of that.
pub fn card(scratch: &Scratch, metres: f32) -> Value {
    let scale = metres / 100.0;
    let unbound = |z: f32| {
        [
            1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1., 0., 0., 0., -z, 1.,
        ]
    };
    let lists: [(&str, usize, &[f32]); 6] = [
        (
            "VEC3",
            4,
            &[-40., 0., 0., 40., 0., 0., -40., 0., 100., 40., 0., 100.],
        ),
        ("VEC2", 4, &[0., 1., 1., 1., 0., 0., 1., 0.]),
        (
            "VEC4",
            4,
            &[
                [1., 0., 0., 0.],
                [1., 0., 0., 0.],
                [0., 1., 0., 0.],
                [0., 1., 0., 0.],
            ]
            .concat(),
        ),
        ("MAT4", 2, &[unbound(0.), unbound(100.)].concat()),
        ("SCALAR", 2, &[0., 1.]),
        ("VEC3", 2, &[0., 0., 100., 0., 0., 50.]),
    ];
    let mut bytes = [0, 1, 0, 0].repeat(4);
    let mut views = vec![json!({"buffer": 0, "byteLength": 16})];
    let mut accessors =
        vec![json!({"bufferView": 0, "componentType": 5121, "count": 4, "type": "VEC4"})];
    for (shape, count, numbers) in lists {
        accessors.push(json!({"bufferView": views.len(), "componentType": 5126, "count": count, "type": shape}));
        views
            .push(json!({"buffer": 0, "byteOffset": bytes.len(), "byteLength": 4 * numbers.len()}));
        bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }
    (accessors[1]["min"], accessors[1]["max"]) = (json!([-40, 0, 0]), json!([40, 0, 100]));
    scratch.file("card data.bin", &bytes);
    let attributes = json!({"JOINTS_0": 0, "POSITION": 1, "TEXCOORD_0": 2, "WEIGHTS_0": 3});
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [
            {"name": "rig", "children": [1, 3], "scale": [scale, scale, scale], "rotation": [-HALF, 0, 0, HALF]},
            {"name": JOINT, "children": [2]},
            {"name": JOINT, "translation": [0, 0, 100]},
            {"name": "__proto__", "mesh": 0, "skin": 0},
        ],
        "skins": [{"joints": [1, 2], "inverseBindMatrices": 4}],
        "meshes": [{"primitives": [{"attributes": attributes, "mode": 5, "material": 0}]}],
        "materials": [{"doubleSided": true, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"uri": "paint.bmp"}],
        "animations": [{"name": "Fold", "samplers": [{"input": 5, "output": 6}],
            "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]}],
        "accessors": accessors,
        "bufferViews": views,
        "buffers": [{"uri": "card%20data.bin", "byteLength": bytes.len()}],
    })
}

/// A picture of one pixel.
pub fn bitmap([red, green, blue]: [u8; 3]) -> Vec<u8> {
    let head = [58, 0, 54, 40, 1, 1, 24 << 16 | 1, 0, 4, 0, 0, 0, 0].map(u32::to_le_bytes);
    [b"BM", head.as_flattened(), &[blue, green, red, 0]].concat()
}
