//! One animation, in each form that glTF allows.

use crate::dancer::{Gltf, dancer};
use crate::hips::{divisions, files, read};
use crate::support::Files;
use meshoptimizer_rs::{Workspace, codec};
use serde_json::{Value, json};
use sinew_dsl::asset::Root;
use sinew_import::gltf::{Division, Document};

const VEER: &str = "forward 2m, right -2m, turn -90deg";
/// The samplers of the hips.
const ROTATION: usize = 0;
const TRANSLATION: usize = 1;
const KEYS: usize = 21;

fn veer() -> Gltf {
    dancer(&["Veer"])
}

impl Gltf {
    fn output(&mut self, sampler: usize) -> &mut Value {
        let place = &self.json["animations"][0]["samplers"][sampler]["output"];
        let place = place.as_u64().unwrap() as usize;
        &mut self.json["accessors"][place]
    }

    fn output_bytes(&mut self, sampler: usize) -> Vec<u8> {
        let view = self.output(sampler)["bufferView"].as_u64().unwrap() as usize;
        let [offset, length] = ["byteOffset", "byteLength"]
            .map(|key| self.json["bufferViews"][view][key].as_u64().unwrap() as usize);
        self.bytes[offset..][..length].to_vec()
    }

    fn output_floats(&mut self, sampler: usize) -> Vec<f32> {
        let bytes = self.output_bytes(sampler);
        bytes
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(f32::from_le_bytes)
            .collect()
    }

    fn store_integers(&mut self, sampler: usize, component: u32, is_normalised: bool, view: usize) {
        let output = self.output(sampler);
        output["bufferView"] = view.into();
        output["componentType"] = component.into();
        output["normalized"] = is_normalised.into();
    }

    /// The hips' translation keeps only its keys from `first` on, as sparse values.
    fn sparse(mut self, first: usize, component: u32, size: usize) -> Self {
        let mut bytes = self.output_bytes(TRANSLATION);
        let indices = (first..KEYS).flat_map(|key| key.to_le_bytes().into_iter().take(size));
        let indices = self.view(&Vec::from_iter(indices));
        let values = self.view(&bytes[12 * first..]);
        bytes[12 * first..].fill(0);
        let base = (first > 0).then(|| self.view(&bytes));
        let output = self.output(TRANSLATION);
        output["bufferView"] = base.into();
        output["sparse"] = json!({"count": KEYS - first, "values": {"bufferView": values},
            "indices": {"bufferView": indices, "componentType": component}});
        self
    }

    /// The hips' channels as `gltfpack -cc` writes them.
    fn compressed(mut self, extension: &str, version: u8) -> Self {
        let work = &mut Workspace::default();
        let [turned, moved] = [ROTATION, TRANSLATION].map(|own| self.output_floats(own));
        let turned = codec::encode_filter_quat(KEYS, 8, 16, &turned, work).unwrap();
        let moved =
            codec::encode_filter_exp(KEYS, 12, 24, &moved, codec::ExpMode::Separate, work).unwrap();
        let fallback = json!({"byteLength": 9_999, "uri": "unshipped.bin", "extensions": {extension: {"fallback": true}}});
        self.push("buffers", fallback);
        let encoding = codec::VertexEncoding::new(version, 2).unwrap();
        for (sampler, bytes, filter, component) in [
            (ROTATION, turned, "QUATERNION", 5122),
            (TRANSLATION, moved, "EXPONENTIAL", 5126),
        ] {
            let stride = bytes.len() / KEYS;
            let view = self
                .view(&codec::encode_vertex_buffer(&bytes, KEYS, stride, encoding, work).unwrap());
            let mut source = self.json["bufferViews"][view].take();
            for (key, value) in [
                ("byteStride", json!(stride)),
                ("count", json!(KEYS)),
                ("mode", json!("ATTRIBUTES")),
                ("filter", json!(filter)),
            ] {
                source[key] = value;
            }
            self.json["bufferViews"][view] =
                json!({"buffer": 1, "byteLength": bytes.len(), "extensions": {extension: source}});
            self.store_integers(sampler, component, sampler == ROTATION, view);
        }
        self
    }

    fn last_view(&mut self) -> &mut Value {
        self.json["bufferViews"]
            .as_array_mut()
            .unwrap()
            .last_mut()
            .unwrap()
    }
}

#[track_caller]
fn assert_veers(file: &Gltf, metres: f64, degrees: f64) {
    let taken = Division::of(&read(file).1[0].origin, None).taken;
    let [Some(forward), Some(right), None, Some(turn)] = taken else {
        panic!("{taken:?}");
    };
    let off = (forward - 2.0).hypot(right + 2.0);
    assert!(off < metres && (turn + 90.0).abs() < degrees, "{taken:?}");
}

#[track_caller]
fn assert_refused(mut files: Files, code: &str, words: &str) {
    let spec =
        r#"character A { clips from "a.gltf"; machine { group g { state s: Veer { hold; } } } }"#;
    files
        .compile(spec)
        .finds(&format!("error {code} spec.sinew:1 \"a.gltf\""), words);
}

#[test]
fn what_is_not_read_cannot_get_a_file_refused() {
    let mut file = veer();
    file.push("scenes", json!({"name": "Empty"}));
    file.json["cameras"] = json!([{}]);
    file.json["extensionsRequired"] = json!(["KHR_texture_basisu"]);
    let pointer = json!({"KHR_animation_pointer": {"pointer": "/materials/0/emissiveFactor"}});
    let channels = file.json["animations"][0]["channels"]
        .as_array_mut()
        .unwrap();
    channels.push(json!({"sampler": 1, "target": {"path": "pointer", "extensions": pointer}}));
    channels.push(json!({"sampler": 2, "target": {"path": "translation"}}));
    assert_eq!(divisions(&file), [VEER]);
}

#[test]
fn an_integer_can_have_a_point_or_an_exponent() {
    let spelt = |count: &str| {
        let text = veer()
            .text()
            .replace("\"count\":21", &format!("\"count\":{count}"));
        Files::default().with("a.gltf", text)
    };
    for count in ["21.0", "2.1e1"] {
        let document = Document::open("a.gltf".as_ref(), &mut spelt(count)).unwrap();
        let animations = document.animations(Root::Guess).unwrap();
        assert_eq!(Division::of(&animations[0].origin, None).to_string(), VEER);
    }
    assert_refused(spelt("21.5"), "syntax", "`21.5`, expected u64 at line 1");
}

#[test]
fn a_pointer_to_a_joint_moves_it() {
    let mut file = veer();
    let pointer = json!({"KHR_animation_pointer": {"pointer": "/nodes/0/translation"}});
    file.json["animations"][0]["channels"][TRANSLATION]["target"] =
        json!({"path": "pointer", "extensions": pointer});
    assert_eq!(divisions(&file), [VEER]);
}

#[test]
fn sparse_values_replace_stored_ones_or_zeros() {
    for (first, component, size) in [(5, 5121, 1), (20, 5123, 2), (0, 5125, 4)] {
        assert_eq!(divisions(&veer().sparse(first, component, size)), [VEER]);
    }
    let mut zeros = veer();
    zeros.output(TRANSLATION)["bufferView"] = Value::Null;
    assert_eq!(divisions(&zeros), ["turn -90deg"]);
}

#[test]
fn integers_are_normalised_only_if_the_accessor_says_so() {
    let shorts = |numbers: Vec<f32>, one: f32| {
        Vec::from_iter(
            numbers
                .iter()
                .flat_map(|own| ((own * one).round() as i16).to_le_bytes()),
        )
    };
    let mut file = veer();
    let [turned, moved] = [ROTATION, TRANSLATION].map(|own| file.output_floats(own));
    let view = file.view(&shorts(turned.clone(), 32_767.0));
    file.store_integers(ROTATION, 5122, true, view);
    let view = file.view(&shorts(moved, 1.0));
    file.store_integers(TRANSLATION, 5122, false, view);
    assert_veers(&file, 1e-3, 0.01);
    let view = file.view(&Vec::from_iter(
        turned.iter().map(|own| (own * 127.0).round() as i8 as u8),
    ));
    file.store_integers(ROTATION, 5120, true, view);
    assert_veers(&file, 1e-2, 1.0);
}

#[test]
fn both_versions_of_meshopt_are_decoded_and_their_fallback_is_not_needed() {
    assert_veers(&veer().compressed("EXT_meshopt_compression", 0), 1e-3, 0.01);
    assert_veers(&veer().compressed("KHR_meshopt_compression", 1), 1e-3, 0.01);
}

#[test]
fn a_refusal_gives_its_true_cause() {
    let changed = |mut file: Gltf, change: &dyn Fn(&mut Gltf)| {
        change(&mut file);
        files(&file)
    };
    let packed = || veer().compressed("EXT_meshopt_compression", 0);
    let meshopt = |key: &str, value: Value| {
        changed(packed(), &|file| {
            file.last_view()["extensions"]["EXT_meshopt_compression"][key] = value.clone();
        })
    };
    assert_refused(
        meshopt("byteLength", json!(40)),
        "syntax",
        "cannot be decompressed",
    );
    assert_refused(
        meshopt("byteStride", json!(0)),
        "syntax",
        "cannot be decompressed",
    );
    assert_refused(meshopt("mode", json!("TRIANGLES")), "syntax", "in a mode");
    assert_refused(
        meshopt("count", json!(1 << 30)),
        "limit",
        "can unpack to at most",
    );
    let unknown = changed(packed(), &|file| {
        file.last_view()["extensions"] = json!({"ACME_squeeze": {}});
        file.json["extensionsRequired"] = json!(["ACME_squeeze"]);
    });
    assert_refused(unknown, "syntax", "it requires `ACME_squeeze`");

    let sparse = |count: usize| {
        changed(veer().sparse(5, 5121, 1), &|file| {
            file.output(TRANSLATION)["count"] = count.into()
        })
    };
    assert_refused(sparse(20), "syntax", "a sparse index past its end");
    assert_refused(sparse(3), "syntax", "more sparse values than elements");
    let endless = changed(veer().sparse(0, 5121, 1), &|file| {
        file.output(TRANSLATION)["count"] = u64::MAX.into()
    });
    assert_refused(endless, "limit", "can unpack to at most");

    let text = |bytes: &[u8]| Files::default().with("a.gltf", bytes);
    assert_refused(
        text(br#"{"asset": {"version": "1.0"}, "nodes": {}}"#),
        "syntax",
        "is glTF 1.0,",
    );
    assert_refused(
        text(b"glTF\x01\0\0\0\x14\0\0\0\0\0\0\0\0\0\0\0"),
        "syntax",
        "is glTF 1,",
    );
    assert_refused(
        text(br#"{"asset": {"version": "2.0"}, "nodes": {}}"#),
        "syntax",
        "is damaged: invalid type",
    );
    assert_refused(text(br#"{"frames": []}"#), "syntax", "is not glTF 2");
}

#[test]
fn animations_of_one_name_in_files_of_one_name_are_each_their_own() {
    let mut files = Files::default();
    let mut found = Vec::new();
    for (path, animation) in [
        ("idle.gltf", "Idle"),
        ("walk/scene.gltf", "Walk"),
        ("climb/scene.gltf", "Climb"),
    ] {
        let mut file = dancer(&[animation]);
        file.json["animations"][0]["name"] = "mixamo.com".into();
        files = files.with(path, file.text());
        found.push((path.into(), read(&file).1));
    }
    let listing = sinew_import::gltf::listing(&found);
    let machine = "machine { group g { state a: idle { end -> b; } state b: walk { end -> c; } state c: climb { end -> a; } } } }";
    let spec = listing.trim_end().trim_end_matches('}').to_owned() + machine;
    let program = files.compile(&spec).clean().program();
    let motions = program
        .machine
        .clips
        .values()
        .map(|clip| clip.motion.map(|part| (part + 500) / 1_000));
    assert_eq!(
        Vec::from_iter(motions),
        [[0; 4], [1_400, 0, 0, 0], [0, 0, 600, 0]]
    );
}
