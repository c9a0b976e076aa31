use crate::run::run;
use crate::support::{SHOTGUN, Scratch, root, sinew};
use serde_json::json;
use std::fs;
use std::path::Path;

const SCOUT: &str = "tests/assets/scout.cs";
const KNIGHT: &str = "bevy/assets/knight.aseprite";
const MANNEQUIN: &str = "examples/assets/mannequin.glb";

/// A path in a scratch folder at which there is no file yet.
fn vacant(scratch: &Scratch) -> String {
    let path = scratch.file("out.sinew", "");
    fs::remove_file(&path).unwrap();
    path
}

#[test]
fn check_takes_the_files_of_an_asset_together_and_reports_in_them() {
    let scratch = Scratch::new();
    let table = scratch.file("a.ai_ast", "t,\n_animation_alias,\nrset,\n,\n");
    let map = scratch.file("a.AI_AM", "#\nrest,clip\n");
    sinew(&["check", &table, SHOTGUN, SCOUT, MANNEQUIN])
        .exits(0)
        .complains("checked 4 files: no errors");
    let found = &sinew(&["check", "--json", &map, &table]).exits(1).json()[0];
    assert_eq!(
        [&found["code"], &found["file"], &found["line"]],
        [&json!("unknown_name"), &json!(table), &json!(3)]
    );
    sinew(&["check", &table, "gone.ai_am"])
        .exits(1)
        .complains("cannot read `gone.ai_am`");
    sinew(&["check", &scratch.file("a.glb", "glTF")])
        .exits(1)
        .complains("a.glb` is cut off");
}

#[test]
fn an_imported_spec_runs_on_the_original_names_in_any_case() {
    let scratch = Scratch::new();
    let out = vacant(&scratch);
    let files = ["bt", "asm", "ast", "am"].map(|kind| format!("tests/assets/wolf/wolf.ai_{kind}"));
    sinew(&[
        "import", &files[0], &files[1], &files[2], &files[3], "-o", &out,
    ])
    .exits(0);
    let lines = run(
        &out,
        "--hz 20 --ticks 3 --at 0:_HIT_FROM=BACK --at 2:death --json",
    )
    .exits(0)
    .with("play");
    assert_eq!(lines.last().unwrap()["play"], "wolf_fall_forward");
    run(SCOUT, "--hz 20 --ticks 1 --at 0:actionType=mantle")
        .exits(0)
        .prints("vault");
}

#[test]
fn import_replaces_a_file_only_when_asked_and_only_with_a_whole_one() {
    let scratch = Scratch::new();
    let out = scratch.file("out.sinew", "mine");
    let broken = scratch.file("broken.cs", "datablock ActorAnimationData(A) {");
    sinew(&["import", SCOUT, "-o", &out])
        .exits(2)
        .complains("--force");
    sinew(&["import", &broken, "-o", &out, "--force"])
        .exits(1)
        .complains("cut off");
    sinew(&["import", SCOUT, "-o", &broken, "--force"])
        .exits(2)
        .complains("would not be taken for a spec");
    sinew(&["import", SCOUT, "-o", &format!("{out}/inside.sinew")])
        .exits(1)
        .complains("cannot write");
    assert_eq!(fs::read_to_string(&out).unwrap(), "mine");
    sinew(&["import", SCOUT, "-o", &out, "--force"]).exits(0);
    assert_eq!(
        fs::read_to_string(&out).unwrap(),
        sinew(&["import", SCOUT]).exits(0).stdout
    );
    assert_eq!(
        fs::read_dir(Path::new(&out).parent().unwrap())
            .unwrap()
            .count(),
        2
    );
}

#[test]
fn import_takes_one_asset_of_a_kind_that_it_knows() {
    sinew(&["import", SHOTGUN])
        .exits(2)
        .complains("does not know what");
    sinew(&["import", SCOUT, MANNEQUIN])
        .exits(2)
        .complains("one asset at a time");
}

#[test]
fn a_model_becomes_a_spec_that_finds_it_from_where_it_is_saved() {
    let scratch = Scratch::new();
    let out = vacant(&scratch);
    sinew(&["import", MANNEQUIN, "-o", &out]).exits(0);
    assert!(
        fs::read_to_string(&out)
            .unwrap()
            .contains("= \"Dodge_Left\"; // 500ms, right -1.5m")
    );
    sinew(&["check", &out]).exits(0).complains("no warnings");
    let mut twice = fs::read(root().join(MANNEQUIN)).unwrap();
    let at = twice
        .windows(6)
        .position(|name| name == b"\"Fire\"")
        .unwrap();
    twice[at..at + 6].copy_from_slice(b"\"Idle\"");
    sinew(&["import", &scratch.file("twice.glb", twice)])
        .exits(0)
        .complains("not the only one called \"Idle\"")
        .prints("= \"#9\";");
}

#[test]
fn what_is_imported_is_sound_and_formatted() {
    let wolf = ["bt", "asm", "ast", "am"].map(|kind| format!("tests/assets/wolf/wolf.ai_{kind}"));
    let wolf = wolf.each_ref().map(String::as_str);
    for files in [&wolf[..], &[SCOUT], &[MANNEQUIN], &[KNIGHT]] {
        let scratch = Scratch::new();
        let out = vacant(&scratch);
        sinew(&[&["import", "-o", &out], files].concat()).exits(0);
        sinew(&["fmt", "--check", &out]).exits(0);
        sinew(&["check", "--deny-warnings", &out]).exits(0);
    }
}

#[test]
fn the_tags_of_a_sprite_are_listed() {
    sinew(&["import", KNIGHT])
        .exits(0)
        .prints("clip slash = \"Slash\"; // 450ms\n");
}

#[test]
fn what_is_taken_from_each_animation_is_shown() {
    let dancer = "tests/assets/dancer.gltf";
    let walk = "forward 1.4m; the pose keeps right 0.031m, up 0.08m, turn 1.2deg\n";
    sinew(&["import", dancer])
        .exits(0)
        .prints("It is the hips")
        .prints(&format!("// 1000ms, {walk}"));
    sinew(&["check", "--report", dancer])
        .exits(0)
        .prints(&format!("  Walk   {walk}"));

    let scratch = Scratch::new();
    let model = scratch.file("dancer.gltf", fs::read(root().join(dancer)).unwrap());
    let spec = format!(
        r#"character A {{ clips from {model:?}; clip c = "Ledge", root(up); clip d = "Climb", motion(up 1m);
        machine {{ group g {{ state s: c {{ end -> t; }} state t: d {{ end -> s; }} }} }} }}"#
    );
    let spec = scratch.file("a.sinew", spec);
    assert_eq!(
        sinew(&["check", "--report", &spec]).exits(0).stdout,
        "A\n  c  up 1m; the pose keeps forward 1m\n  d  up 0.6m; its `motion` moves the character instead\n"
    );
    let report = sinew(&["check", "--report", "--json", &spec])
        .exits(0)
        .stdout;
    let report: serde_json::Value = serde_json::from_str(&report).unwrap();
    let clip = &report["clips"][0];
    assert_eq!(
        [&report["character"], &clip["clip"], &clip["root"]],
        ["A", "c", "Hips"]
    );
    let parts = [&clip["taken"]["up"], &clip["left"]["forward"]];
    assert_eq!(
        parts.map(|part| (part.as_f64().unwrap() * 1e3).round()),
        [1e3; 2]
    );
}

#[test]
#[ignore = "needs real archetypes in $SINEW_CORPUS"]
fn the_stock_dog_sets_off_and_is_shot_in_the_back() {
    let scratch = Scratch::new();
    let corpus = std::env::var("SINEW_CORPUS").unwrap();
    let list = fs::read_to_string(format!("{corpus}/bo3/archetypes.txt")).unwrap();
    let out = vacant(&scratch);
    let files = Vec::from_iter(
        list.split_whitespace()
            .take(4)
            .map(|file| format!("{corpus}/bo3/{file}")),
    );
    sinew(&[
        "import", &files[0], &files[1], &files[2], &files[3], "-o", &out,
    ])
    .exits(0);
    let walk = "--at 0:should_run=WALK --at 5:locomotionBehaviorCondition=true --at 5:zombieDogShouldWalk=true";
    let outcome = run(
        &out,
        &format!("--hz 20 --ticks 40 {walk} --at 0:damage_direction=BACK --at 30:death --json"),
    )
    .exits(0);
    let played = Vec::from_iter(
        outcome
            .with("play")
            .into_iter()
            .map(|line| line["play"].clone()),
    );
    assert_eq!(
        played,
        ["idle", "run_start", "trot", "death_hit_back"]
            .map(|clip| format!("ai_zombie_base_dog_{clip}"))
    );
    assert!(
        fs::read_to_string(&out)
            .unwrap()
            .lines()
            .any(|row| row.contains("=> anim_death_back,") && row.contains("blend 100ms"))
    );
}
