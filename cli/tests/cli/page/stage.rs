//! The character on its stage, and the Loop pane.

#[path = "../../../../tests/poses/cases.rs"]
mod cases;

use super::Page;
use super::browser::Graphics;
use crate::card::{JOINT, SPEC, bitmap, card};
use crate::support::{Scratch, root};
use serde_json::{Value, from_value, json};
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::{env, fs};

const MAGENTA: &str = "r > 100 && b > 100 && g < r / 2 && Math.abs(r - b) < 30";
const CYAN: &str = "g > 100 && b > 100 && r < g / 2 && Math.abs(g - b) < 30";
const BONES: &str = "r < 50 && g < 50 && b < 50";
const BOXES: &str = "b > r + 30 && b > g + 15 && g > r";
const PRINTS: &str = "r == 0x57 && g == 0xab && b == 0x5a";
const SMEARS: &str = "r == 0xe5 && g == 0x53 && b == 0x4b";
const TARGET: &str = "b > 200 && g < 100 && r > 110 && r < 150";

/// As three.js has drawn it.
fn drawn_joint(page: &Page, name: &str) -> cases::Joint {
    let parts = page.evaluate(&format!(
        "import('./stage/mesh.js').then(({{ scene }}) => {{
            const {{ position, quaternion, scale, morphTargetInfluences, matrixWorld }} = scene.getObjectByName({name:?});
            const axes = [[1, 0, 0], [0, 1, 0]].map((axis) => [...position.clone().set(...axis).applyQuaternion(quaternion)]);
            return [[...position], axes, [...scale], morphTargetInfluences ?? [], matrixWorld.elements.slice(12, 15)];
        }})"
    ));
    let (translation, axes, scale, morphs, in_scene) = from_value(parts).unwrap();
    cases::Joint {
        translation,
        axes,
        scale,
        morphs,
        in_scene,
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn joints_are_where_the_bevy_plugin_has_them() {
    let page = Page::open_with(&["tests/poses/poser.sinew"], Graphics::WebGl);
    for case in cases::CASES {
        let entries = case.script.iter().map(|&(millis, name, value)| match name {
            "waving" => format!("{millis}ms:{name}={}\n", value != 0.0),
            _ => format!("{millis}ms:{name}={value}\n"),
        });
        page.load(&format!("# --hz 100\n{}", String::from_iter(entries)));
        page.go_to(case.millis as i64 / 10 - 1);
        case.check(|name| drawn_joint(&page, name));
    }
}

/// Gives the path of the spec. The model is replaced in one step, as the page may be reading it.
fn write_card(scratch: &Scratch, model: &Value) -> String {
    let new = scratch.file("new", model.to_string());
    fs::rename(&new, std::path::Path::new(&new).with_file_name("card.gltf")).unwrap();
    scratch.file("card.sinew", SPEC)
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_textured_skin_is_framed_at_any_scale_and_follows_its_joints() {
    let scratch = Scratch::new();
    scratch.file("paint.bmp", bitmap([255, 0, 255]));
    let spec = write_card(&scratch, &card(&scratch, 150.0));
    let page = Page::open_with(&[&spec], Graphics::WebGl);
    let upright = page.wait_for_patch(MAGENTA, 1_000);
    let height = upright.bottom - upright.top;
    assert!(
        upright.top > 0.05 && upright.bottom < 0.95 && height > 0.5,
        "{upright:?}"
    );
    assert!(page.patch(BONES).count > 10);
    page.click("#skeleton");
    assert_eq!(page.patch(BONES).count, 0);
    page.go_to(56);
    let folded = page.patch(MAGENTA);
    assert!(
        folded.top > upright.top + 0.2 && (folded.bottom - upright.bottom).abs() < 0.01,
        "{folded:?}"
    );

    write_card(&scratch, &card(&scratch, 0.02));
    page.open_tab("Loop");
    page.wait_for_text("#seam", &format!("1.0 cm, by {JOINT}, at the wrap"));
    scratch.file("paint.bmp", bitmap([0, 255, 255]));
    let small = page.wait_for_patch(CYAN, 1_000);
    assert!(
        small.count.abs_diff(folded.count) < folded.count / 10,
        "{small:?} {folded:?}"
    );
    assert_eq!(
        page.evaluate("[$('#notices').textContent, $('#bold')]"),
        json!(["", null])
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn what_cannot_be_shown_is_explained_and_no_uri_is_followed() {
    let scratch = Scratch::new();
    let mut model = card(&scratch, 1.0);
    let page = Page::open_with(&[&write_card(&scratch, &model)], Graphics::WebGl);
    page.wait_for_text(
        "#notices",
        "needs the texture \"paint.bmp\", which cannot be read",
    );
    page.wait_for_patch("r > 120 && Math.abs(r - b) < 12", 3_000);
    scratch.file("paint.bmp", "no picture");
    page.wait_for_text("#notices", "a texture that this browser cannot decode");

    let elsewhere = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    elsewhere.set_nonblocking(true).unwrap();
    model["images"][0]["uri"] = format!("http://{}/a.png", elsewhere.local_addr().unwrap()).into();
    write_card(&scratch, &model);
    page.wait_for_text("#notices", "Sinew only reads files");
    assert_eq!(
        elsewhere.accept().unwrap_err().kind(),
        ErrorKind::WouldBlock
    );

    model["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]);
    write_card(&scratch, &model);
    page.wait_for_text("#notices", "Draco");
    page.wait_for_patch(BONES, 10);

    model["nodes"][3] = json!({});
    write_card(&scratch, &model);
    page.wait_for(
        "$('#notices').textContent == '`card.gltf` has no mesh, so only its skeleton is shown.'",
    );
    page.wait_for_patch(BONES, 10);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_clip_from_a_file_with_no_mesh_moves_the_mesh_of_another() {
    let scratch = Scratch::new();
    scratch.file("paint.bmp", bitmap([255, 0, 255]));
    let mut model = card(&scratch, 1.0);
    let mut bare = model.clone();
    bare["nodes"] = json!([model["nodes"][2], {"name": JOINT, "children": [0]}, {"name": "rig", "children": [1]}]);
    bare["skins"][0]["joints"] = json!([1, 0]);
    bare["animations"][0]["channels"][0]["target"]["node"] = 0.into();
    scratch.file("fold.gltf", bare.to_string());
    model["animations"][0]["name"] = "Other".into();
    scratch.file("card.gltf", model.to_string());
    let spec = SPEC.replace("clip fold", r#"clips from "fold.gltf"; clip fold"#);
    let spec = spec.replace(
        "state folding: fold;",
        "state folding: fold; state other: Other { terminal; }",
    );
    let page = Page::open_with(&[&scratch.file("card.sinew", spec)], Graphics::WebGl);
    let upright = page.wait_for_patch(MAGENTA, 1_000);
    page.go_to(56);
    assert!(page.patch(MAGENTA).top > upright.top + 0.2);
    assert_eq!(page.text("#notices"), "");
}

fn on_the_mannequin(scratch: &Scratch, members: &str) -> String {
    let model = fs::read(root().join("examples/assets/mannequin.glb")).unwrap();
    scratch.file("mannequin.glb", model);
    let spec = format!("character Runner {{ clips from \"mannequin.glb\"; {members} }}");
    scratch.file("runner.sinew", spec)
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn without_webgl_boxes_follow_the_layers_and_the_mask_that_is_chosen() {
    let scratch = Scratch::new();
    let members = r#"
        clip walk = "Walk", loop;
        clip aim = "Aim", loop;
        machine { group legs { state moving: walk; } }
        layer sway { additive from aim; weight 0.25; group chest { state swaying: walk; } }
        layer arms { group hands { state raised: aim; } }"#;
    let page = Page::open(&on_the_mannequin(&scratch, members));
    page.wait_for_text("#tracks", "sway at 25%: walk");
    page.wait_for_text("#notices", "Without WebGL");
    page.wait_for_text("#masks", "arms from");
    page.choose("#masks label:nth-child(2) select", "head");
    page.go_to(15);
    assert!(
        page.patch(BOXES).count > 200,
        "the legs are the first layer's alone"
    );
    let striding = page.patch(BONES);
    page.choose("#masks label:nth-child(3) select", "every joint");
    assert_eq!(page.patch(BOXES).count, 0);
    assert_ne!(page.patch(BONES).digest, striding.digest);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn planted_feet_leave_prints_and_sliding_ones_leave_smears() {
    let scratch = Scratch::new();
    let members = r#"
        input skating: bool;
        clip walk = "Stride", loop;
        clip skate = "Stride", loop, motion(forward 2.5m);
        machine { group legs { state walking: walk { when skating -> gliding; } state gliding: skate; } }"#;
    let page = Page::open(&on_the_mannequin(&scratch, members));
    page.go_to(100);
    assert!(page.patch(PRINTS).count > 60);
    assert_eq!(page.patch(SMEARS).count, 0);
    assert!(!page.text("#tracks").contains("slid"));
    page.click("[data-control=skating] input");
    page.go_to(200);
    assert!(page.patch(SMEARS).count > 200);
    page.wait_for("/foot_(left|right) slid \\d+\\.\\d cm/.test($('#tracks').textContent)");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_warps_target_stays_on_the_floor_until_it_is_reached() {
    let scratch = Scratch::new();
    let spec = "character Vaulter {
        input ledge: vec3;
        clip over: 1s, motion(forward 1m);
        machine { group main { state vaulting: over { warp 0ms..500ms to ledge; terminal; } } }
    }";
    let page = Page::open(&scratch.file("vaulter.sinew", spec));
    page.load("# --hz 100\n0:ledge=2,1,0\n5:ledge=9,9,9");
    page.go_to(24);
    assert_eq!(page.text("#place"), "forward 1.00 m, right 50.0 cm");
    assert_eq!(
        page.text("#landing"),
        "to the warp's target: forward 1.00 m, right 50.0 cm"
    );
    assert!(page.patch(TARGET).count > 50);
    page.go_to(60);
    assert_eq!(page.patch(TARGET).count, 0);
    assert_eq!(page.evaluate("$('#landing')"), Value::Null);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn loop_tells_a_jump_from_fast_movement() {
    let scratch = Scratch::new();
    let members = r#"
        input ducking: bool;
        clip sprint = "Sprint", loop;
        clip duck = "Crouch_Down", loop;
        machine { group legs { state running: sprint { when ducking -> low; } state low: duck; } }"#;
    let page = Page::open(&on_the_mannequin(&scratch, members));
    page.settle();
    page.open_tab("Loop");
    page.wait_for_text("#seam", "Worst jumpnone of more than 1.");
    assert_eq!(page.evaluate("$$('#seam .bad, #jumps .jump').length"), 0);
    page.choose("#seam select", "duck");
    page.wait_for_text("#seam tr:last-child .bad", "at the wrap");
    assert_eq!(page.evaluate("$$('#jumps .jump').length"), 1);
}

#[test]
#[ignore = "needs Chromium, chromedriver and SINEW_CORPUS"]
fn the_models_of_the_corpus_are_shown_with_their_textures() {
    let corpus =
        std::path::PathBuf::from(env::var_os("SINEW_CORPUS").expect("SINEW_CORPUS is not set"));
    for (file, clip, colour) in [
        ("Fox.glb", "Run", "r > 120 && r > 1.3 * g && g > 1.3 * b"),
        ("Rogue.glb", "Running_A", "g > r + 25 && b > r + 15"),
    ] {
        let scratch = Scratch::new();
        scratch.file(file, fs::read(corpus.join("gltf").join(file)).unwrap());
        let spec = SPEC.replace("card.gltf", file).replace("Fold", clip);
        let page = Page::open_with(&[&scratch.file("card.sinew", spec)], Graphics::WebGl);
        page.go_to(40);
        let patch = page.wait_for_patch(colour, 500);
        assert!(patch.top > 0.05 && patch.bottom < 0.95, "{patch:?}");
        page.open_tab("Loop");
        page.wait_for_text("#seam", "Last posethe same as the first");
        assert_eq!(page.text("#notices"), "");
    }
}
