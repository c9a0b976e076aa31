//! What the previewer reads: joints, poses, seams and pixels.

use crate::aseprite::{block, saved, words};
use crate::gltf::Model;
use crate::support::{Files, repository};
use serde_json::json;
use sinew_dsl::asset::Root;
use sinew_import::aseprite::{Cell, Pixels, Sheet};
use sinew_import::gltf::{Document, Fit, Recording};
use std::f32::consts::TAU;

#[test]
fn a_rig_with_too_many_joints_to_draw_is_refused_and_not_cut() {
    let drawn = |count: usize| {
        let model = Model::lunging()
            .with("/nodes", json!(vec![json!({}); count]))
            .with("/skins/0/joints", json!(Vec::from_iter(0..count)));
        let document = Document::open("a.gltf".as_ref(), &mut model.files()).unwrap();
        let animations = document.animations(Root::Guess).unwrap();
        let recording = document.record(&animations[0].origin, None);
        recording
            .map(|own| own.joints.len())
            .map_err(|problem| problem.message)
    };
    assert_eq!(drawn(1_000), Ok(1_000));
    assert!(drawn(1_001).unwrap_err().contains("at most 1000 joints"));
}

#[test]
fn a_seam_shows_how_far_the_end_is_from_the_start() {
    let seam = |mut files: Files, path: &str, name: &str, declared: [f64; 4]| {
        let document = Document::open(path.as_ref(), &mut files).unwrap();
        let animation = document
            .animations(Root::Guess)
            .unwrap()
            .into_iter()
            .find(|own| own.name.as_deref() == Some(name));
        document
            .record(&animation.unwrap().origin, None)
            .unwrap()
            .seam(declared, true)
    };
    let mannequin = || Files::default().with("a.glb", repository("examples/assets/mannequin.glb"));
    let walk = seam(mannequin(), "a.glb", "Walk", [1.5, 0.0, 0.0, 0.0]);
    assert!(
        walk.displaced.1 < 1e-3 && walk.twisted.1 < 0.1 && (walk.root[0] + 0.1).abs() < 1e-6,
        "{walk:?}"
    );
    let crouch = seam(mannequin(), "a.glb", "Crouch_Down", [0.0; 4]);
    assert!(
        crouch.twisted.0.starts_with("shin") && (crouch.twisted.1 - 120.0).abs() < 0.1,
        "{crouch:?}"
    );
}

fn open(model: &Model) -> Document {
    Document::open("a.gltf".as_ref(), &mut model.files()).unwrap()
}

fn kick(model: &Model) -> Recording {
    let document = open(model);
    let animations = document.animations(Root::Guess).unwrap();
    document.record(&animations[1].origin, None).unwrap()
}

/// The key and the thousandths of `size` of each jump, of a foot that hangs so far under its hips and
/// is at these shares of that along X, 30 times a second.
fn jumps(size: f32, places: &[f32], loops: bool) -> Vec<(usize, u32)> {
    let times = Vec::from_iter((0..places.len()).map(|key| key as f32 / 30.0));
    let values = Vec::from_iter(places.iter().flat_map(|x| [x * size, -size, 0.0]));
    let seam = kick(&Model::keyed(&times, "translation", "LINEAR", &values)).seam([0.0; 4], loops);
    let jumps = seam.stretches.iter().enumerate().filter_map(|(key, own)| {
        Some((
            key,
            (own.jump.as_ref()?.1 / f64::from(size) * 1e3).round() as u32,
        ))
    });
    jumps.collect()
}

#[test]
fn fast_movement_is_no_jump() {
    let swing = Vec::from_iter((0..=8).map(|key| (TAU * key as f32 / 8.0).sin()));
    assert_eq!(jumps(1.0, &swing, true), []);
    assert_eq!(jumps(1.0, &[0.0, 0.5, 1.0, 0.5, 0.0], true), [], "a bounce");
    assert_eq!(jumps(1.0, &[0.0, 0.0, 0.4, 0.8, 0.8], false), [], "a dash");
    let tremble = [0.0, 0.05, 0.0, 0.05, 0.0, 0.05, 0.0];
    assert_eq!(jumps(1.0, &tremble, true), []);
    let slow = kick(&Model::lunging()).seam([0.0; 4], false);
    assert!(slow.stretches.iter().all(|own| own.jump.is_none()) && slow.stretches[1].moved > 1.9);
}

#[test]
fn a_small_jump_is_found_beside_fast_movement_and_at_any_scale() {
    let places = [
        &[0.0, 0.4][..],
        &[0.8; 4],
        &[0.82; 4],
        &[0.825; 4],
        &[0.41, 0.0],
    ]
    .concat();
    for size in [0.01, 1.0, 100.0] {
        assert_eq!(jumps(size, &places, true), [(6, 20)], "at {size} m");
    }
    let glitch = [0.0, 0.0, 0.1, 0.0, 0.0, 0.0, 0.0];
    assert_eq!(jumps(1.0, &glitch, true), [(2, 100), (3, 100)]);
}

#[test]
fn only_a_loop_jumps_at_its_wrap() {
    assert_eq!(jumps(1.0, &[0.0, 0.1, 0.2, 0.3], true), [(0, 300)]);
    assert_eq!(jumps(1.0, &[0.0, 0.1, 0.2, 0.3], false), []);
}

#[test]
fn a_key_that_steps_is_held_until_its_time_and_is_a_jump() {
    let values = [0.0, -1.0, 0.0, 0.5, -1.0, 0.0, 0.5, -1.0, 0.0];
    let recording = kick(&Model::keyed(
        &[0.0, 0.25, 1.0],
        "translation",
        "STEP",
        &values,
    ));
    let keys = recording
        .frames
        .iter()
        .map(|own| ((own.seconds * 1e3).round(), own.joints[2][0]));
    assert_eq!(
        Vec::from_iter(keys),
        [(0.0, 0.0), (250.0, 0.0), (250.0, 0.5), (1e3, 0.5)]
    );
    assert_eq!(
        recording.seam([0.0; 4], false).stretches[2].jump,
        Some(("foot".to_owned(), 0.5))
    );
}

#[test]
fn joints_of_another_file_go_by_their_names_and_those_above_them() {
    let joints = |nodes| {
        let all = json!([0, 1, 2, 3]);
        let model = Model::lunging()
            .with("/nodes", nodes)
            .with("/skins/0/joints", all);
        open(&model).joints().unwrap()
    };
    let model = joints(
        json!([{"name": "rig", "children": [1, 2]}, {"name": "end", "translation": [1, 2, 3]},
        {"name": "arm", "children": [3]}, {"name": "end"}]),
    );
    let mut reordered = joints(json!([{"name": "end"}, {"name": "arm", "children": [0]},
        {"name": "end"}, {"name": "rig", "children": [1, 2]}]));
    let fit = Fit::new(&model, &mut reordered);
    assert_eq!(
        (fit.places, fit.is_loose),
        ([0, 2, 1, 3].map(Some).to_vec(), false)
    );
    assert_eq!(reordered[2].rest()[..3], [1.0, 2.0, 3.0]);

    let mut renamed = joints(
        json!([{"name": "Armature", "children": [1, 2]}, {"name": "end"},
        {"name": "arm", "children": [3]}, {"name": "end"}]),
    );
    let fit = Fit::new(&model, &mut renamed);
    assert_eq!(
        (fit.places, fit.is_loose),
        (vec![None, None, Some(2), None], true)
    );
}

/// One frame of one pixel. Each layer has its flags, its type, its depth, and its cel's colour and opacity.
fn layered(layers: &[([u16; 3], [u8; 4], u16)], cel_size: u16) -> Vec<u8> {
    let mut chunks = Vec::new();
    for (place, ([flags, kind, depth], colour, opacity)) in (0..).zip(layers) {
        chunks.push(block(&[&words(&[
            0x2004, *flags, *kind, *depth, 0, 0, 0, 255, 0, 0,
        ])]));
        let cel = [
            &words(&[0x2005, place, 0, 0, *opacity])[..],
            &[0; 8],
            &words(&[cel_size; 2]),
            colour,
        ];
        chunks.extend((*kind == 0).then(|| block(&cel)));
    }
    let frame = block(&[
        &words(&[0xf1fa, chunks.len() as u16, 100, 0, chunks.len() as u16, 0]),
        &chunks.concat(),
    ]);
    block(&[&words(&[0xa5e0, 1, 1, 1, 32, 1, 0, 77]), &[0; 108], &frame])
}

#[test]
fn a_frame_has_the_layers_that_aseprite_shows() {
    let [red, green, blue] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255]];
    let layers = [
        ([1, 0, 0], red, 255),
        ([1, 0, 0], blue, 51),
        ([0, 1, 0], green, 255),
        ([1, 0, 1], green, 255),
        ([65, 0, 0], green, 255),
    ];
    assert_eq!(
        Pixels::of(&layered(&layers, 1), 0).unwrap().bytes,
        [204, 0, 51, 255]
    );
}

#[test]
fn pixels_that_cannot_be_read_are_an_error() {
    let refusal = |file: &[u8], frame| Pixels::of(file, frame).err().unwrap().message;
    let layer = [([1, 0, 0], [0; 4], 255)];
    assert!(refusal(&layered(&layer, 1), 1).contains("no frame 1"));
    assert!(refusal(&layered(&layer, 2), 0).contains("damaged"));
    assert!(refusal(&layered(&layer, u16::MAX), 0).contains("too large"));
    assert!(refusal(&saved(&[100], &[]), 0).contains("over 256 colours"));
}

#[test]
fn a_sheets_cells_are_in_the_order_of_their_frames() {
    let area = |x| json!({"x": x, "y": 1, "w": 2, "h": 3});
    let frames = json!({
        "a 10.ase": {"frame": area(10), "spriteSourceSize": area(4), "sourceSize": {"w": 8, "h": 9}},
        "a 9.ase": {"frame": area(9)},
    });
    let sheet = Sheet::read(&json!({"frames": frames, "meta": {"image": "a.png"}}).to_string());
    let cell = |x, offset, size| Cell {
        area: [x, 1, 2, 3],
        offset,
        size,
    };
    assert_eq!(
        sheet.unwrap().cells,
        [cell(9, [0, 0], [2, 3]), cell(10, [4, 1], [8, 9])]
    );
    let nameless = Sheet::read(&json!({"frames": frames, "meta": {}}).to_string());
    assert!(nameless.unwrap_err().message.contains("`image` is missing"));
}
