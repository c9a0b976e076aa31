use crate::support::{Files, Outcome, repository};
use base64::Engine;
use serde_json::{Value, json};
use sinew_dsl::asset::Key;
use sinew_dsl::model::Clip;
use sinew_runtime::Time;
use std::f32::consts::FRAC_1_SQRT_2 as HALF;

/// A rig with the joints `hips` and `foot`, and two animations of a second with three keys each.
pub struct Model {
    json: Value,
    bytes: Vec<u8>,
}

impl Model {
    fn new(path: &str, interpolation: &str, values: &[f32]) -> Self {
        Self::keyed(&[0.0, 0.25, 1.0], path, interpolation, values)
    }

    pub fn keyed(times: &[f32], path: &str, interpolation: &str, values: &[f32]) -> Self {
        let width = if path == "rotation" { 4 } else { 3 };
        let bytes = Vec::from_iter(
            times
                .iter()
                .chain(values)
                .flat_map(|part| part.to_le_bytes()),
        );
        let animation = |name: &str, node: usize| {
            json!({"name": name, "samplers": [{"input": 0, "output": 1, "interpolation": interpolation}],
                "channels": [{"sampler": 0, "target": {"node": node, "path": path}}]})
        };
        let json = json!({
            "asset": {"version": "2.0"},
            "nodes": [{"name": "rig", "children": [1]}, {"name": "hips", "children": [2]}, {"name": "foot"}],
            "skins": [{"joints": [2, 1]}],
            "animations": [animation("Lunge", 1), animation("Kick", 2)],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": times.len(), "type": "SCALAR"},
                {"bufferView": 0, "byteOffset": 4 * times.len(), "componentType": 5126, "count": values.len() / width, "type": format!("VEC{width}")}],
            "bufferViews": [{"buffer": 0, "byteLength": bytes.len()}],
            "buffers": [{"byteLength": bytes.len(), "uri": "my%20data.bin"}],
        });
        Self { json, bytes }
    }

    pub fn lunging() -> Self {
        Self::new(
            "translation",
            "LINEAR",
            &[0.0, 1.0, 0.0, 0.0, 1.0, 2.0, -0.5, 1.0, 1.0],
        )
    }

    pub fn with(mut self, pointer: &str, value: Value) -> Self {
        let (owner, key) = pointer.rsplit_once('/').unwrap();
        self.json.pointer_mut(owner).unwrap()[key] = value;
        self
    }

    pub fn files(&self) -> Files {
        Files::default()
            .with("a.gltf", self.json.to_string())
            .with("my data.bin", self.bytes.clone())
    }

    fn playing(&self, members: &str, clip: &str) -> Outcome {
        self.files().compile(&spec(members, clip))
    }

    /// Each key's milliseconds, then its millimetres and thousandths of a degree.
    fn curve(&self, root: &str, clip: &str) -> Vec<(u32, [i32; 4])> {
        let program = self
            .playing(&format!("clips from \"a.gltf\"{root};"), clip)
            .clean()
            .program();
        let key = |key: &Key| {
            (
                key.time / Time::millis(1).units(),
                key.motion
                    .map(|part| (f64::from(part) / 1e3).round() as i32),
            )
        };
        program
            .machine
            .clips
            .values()
            .next()
            .unwrap()
            .curve
            .iter()
            .map(key)
            .collect()
    }
}

const FROM: &str = "clips from \"a.gltf\";";

fn spec(members: &str, clip: &str) -> String {
    format!("character A {{ {members} machine {{ group g {{ state s: {clip} {{ hold; }} }} }} }}")
}

#[test]
fn the_root_joint_gives_the_curve_from_either_kind_of_buffer() {
    let expected = [(250, [2_000, 0, 0, 0]), (1_000, [1_000, 500, 0, 0])];
    assert_eq!(Model::lunging().curve("", "Lunge"), expected);
    let uri = format!(
        "data:application/octet-stream;base64,{}",
        base64::engine::general_purpose::STANDARD.encode(Model::lunging().bytes)
    );
    assert_eq!(
        Model::lunging()
            .with("/buffers/0/uri", uri.into())
            .curve("", "Lunge"),
        expected
    );
}

#[test]
fn the_root_can_be_named_or_refused() {
    let model = Model::lunging();
    assert_eq!(
        (
            model.curve("", "Kick").len(),
            model.curve(", root \"foot\"", "Kick").len(),
            model.curve(", root none", "Lunge").len()
        ),
        (0, 2, 0)
    );
    model
        .playing("clips from \"a.gltf\", root \"hipz\";", "Kick")
        .finds(
            "error unknown_name spec.sinew:1 \"hipz\"",
            "did you mean `hips`?",
        );
    assert_eq!(model.with("/skins", json!([])).curve("", "Lunge").len(), 2);
}

#[test]
fn a_rig_in_centimetres_that_lies_on_its_back_still_gives_metres_forward() {
    let model = Model::new(
        "translation",
        "LINEAR",
        &[0.0, 0.0, -100.0, 0.0, 50.0, -100.0, 0.0, 200.0, -100.0],
    );
    let model = model
        .with("/nodes/0/scale", json!([0.01, 0.01, 0.01]))
        .with("/nodes/0/rotation", json!([HALF, 0.0, 0.0, HALF]));
    assert_eq!(model.curve("", "Lunge"), [(1_000, [2_000, 0, 0, 0])]);
}

#[test]
fn a_turn_is_positive_to_the_right_and_counts_past_half_a_circle() {
    let model = Model::new(
        "rotation",
        "LINEAR",
        &[
            0.0,
            0.0,
            0.0,
            1.0,
            0.0,
            -0.866_025_4,
            0.0,
            0.5,
            0.0,
            -0.866_025_4,
            0.0,
            -0.5,
        ],
    );
    assert_eq!(
        model.curve("", "Lunge"),
        [(250, [0, 0, 0, 120_000]), (1_000, [0, 0, 0, 240_000])]
    );
}

#[test]
fn steps_and_splines_are_followed() {
    let steps = Model::new(
        "translation",
        "STEP",
        &[0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 1.0],
    )
    .curve("", "Lunge");
    assert_eq!(
        steps,
        [
            (249, [0; 4]),
            (250, [1_000, 0, 0, 0]),
            (1_000, [1_000, 0, 0, 0])
        ]
    );
    let mut eased = [0.0; 27];
    eased[23] = 1.0;
    let spline = Model::new("translation", "CUBICSPLINE", &eased).curve("", "Lunge");
    assert!(spline.contains(&(437, [156, 0, 0, 0])), "{spline:?}");
}

#[test]
fn a_binding_adds_to_the_clip_and_can_replace_its_motion() {
    let bound = |options: &str| {
        Model::lunging().playing(&format!("{FROM} clip c = \"Lunge\"{options};"), "c")
    };
    let program = bound(", loop, marks(hit 1s), motion(up 1m)")
        .clean()
        .program();
    let Clip {
        length,
        looping,
        motion,
        curve,
        ..
    } = program.machine.clips.values().next().unwrap();
    assert_eq!(
        (**length, *looping, **motion, curve.len()),
        (Time::secs(1).units(), true, [0, 0, 1_000_000, 0], 0)
    );
    bound(", marks(hit 1001ms)").finds("error outside_clip", "lasts only");
    Model::lunging()
        .playing("clip c = \"Lunge\";", "c")
        .finds("error unknown_name", "clips from");
}

#[test]
fn renaming_an_animation_fails_the_build_and_reordering_changes_nothing() {
    let members = format!("{FROM} clip c = \"Kick\"; alias both = random [c, Lunge];");
    let renamed = |place: usize, name: &str| {
        Model::lunging()
            .with(&format!("/animations/{place}/name"), name.into())
            .playing(&members, "both")
    };
    renamed(1, "Armature|Kick_High").finds(
        "error unknown_name spec.sinew:1 \"Kick\"",
        "did you mean `Armature|Kick_High`?",
    );
    renamed(0, "Lunge_Forward").finds(
        "error unknown_name spec.sinew:1 Lunge",
        "did you mean `Lunge_Forward`?",
    );

    let mut reordered = Model::lunging();
    reordered.json["animations"]
        .as_array_mut()
        .unwrap()
        .reverse();
    let [before, after] = [Model::lunging(), reordered]
        .map(|model| model.playing(&members, "both").clean().program());
    assert_eq!(
        (before.structure, before.fingerprint(), &before.numbers),
        (after.structure, after.fingerprint(), &after.numbers)
    );
}

#[test]
fn an_animation_without_a_name_of_its_own_goes_by_its_place() {
    let unnamed = Model::lunging().with("/animations/1/name", Value::Null);
    let twice = Model::lunging().with("/animations/1/name", "Lunge".into());
    unnamed.playing(FROM, "Lunge").finds(
        "warning not_imported spec.sinew:1 \"a.gltf\"",
        "`clip walk = \"#1\";`",
    );
    twice.playing(FROM, "Lunge").finds(
        "error duplicate_name spec.sinew:1 Lunge",
        "\"#0\" or \"#1\"",
    );
    for model in [unnamed, twice] {
        model
            .playing(&format!("{FROM} clip c = \"#1\";"), "c")
            .clean();
    }
    let mut two = Model::lunging()
        .files()
        .with("b.gltf", Model::lunging().json.to_string());
    two.compile(&spec(&format!("{FROM} clips from \"b.gltf\";"), "Kick"))
        .finds("error duplicate_name", "\"a.gltf#1\" or \"b.gltf#1\"");
    two.compile(&spec(
        &format!("{FROM} clips from \"b.gltf\"; clip c = \"b.gltf#1\";"),
        "c",
    ))
    .clean();
}

#[test]
fn damage_is_an_error_on_the_path() {
    let cases = [
        (
            "/buffers/0/uri",
            json!("gone.bin"),
            "unknown_name",
            "needs the buffer \"gone.bin\"",
        ),
        (
            "/buffers/0/uri",
            json!("https://example.invalid/a.bin"),
            "unknown_name",
            "only reads files",
        ),
        (
            "/buffers/0/uri",
            json!("data:;base64,@@"),
            "syntax",
            "damaged",
        ),
        ("/buffers/0/byteLength", json!(999), "syntax", "cut off"),
        (
            "/accessors/1/count",
            json!(u64::MAX),
            "syntax",
            "past the end",
        ),
        (
            "/accessors/1/count",
            json!(2),
            "syntax",
            "one value for each time",
        ),
        (
            "/animations/0/samplers/0/input",
            json!(9),
            "syntax",
            "accessor 9 does not exist",
        ),
        (
            "/nodes/2/children",
            json!([0]),
            "syntax",
            "do not form a tree",
        ),
        (
            "/nodes/0/scale",
            json!([1e9, 1e9, 1e9]),
            "unknown_name",
            "more than 2000 metres",
        ),
        ("/animations", json!([]), "syntax", "no animations"),
    ];
    for (pointer, value, code, words) in cases {
        Model::lunging()
            .with(pointer, value)
            .playing(FROM, "Lunge")
            .finds(&format!("error {code} spec.sinew:1 \"a.gltf\""), words);
    }
    let glb = repository("examples/assets/mannequin.glb");
    for length in [6, 500, glb.len() - 1] {
        Files::default()
            .with("a.gltf", &glb[..length])
            .compile(&spec(FROM, "Idle"))
            .finds("error syntax", "cut off");
    }
}

#[test]
fn the_joints_of_a_mask_are_those_of_the_file() {
    let masked = |mask: &str| {
        Model::lunging().files().compile(&format!(
            "character A {{ {FROM} machine {{ group g {{ state s; }} }}
            layer l {{ mask {mask}; group h {{ state t: Kick {{ hold; }} }} }} }}"
        ))
    };
    masked(r#""rig" except "foot""#).clean();
    masked(r#""Hips""#).finds("error", "did you mean `hips`?");
    masked(r#""hips" except "antenna""#)
        .finds("error", r#"there is no joint named "antenna" in "a.gltf""#)
        .finds("error", "`rig`, `hips` and `foot`");
    masked(r#""foot" except "hips""#).finds("warning", r#""hips" is below no joint of this mask"#);
}
