use crate::support::{Scratch, sinew};
use serde::Deserialize;
use std::collections::HashMap;
use std::path::PathBuf;
use std::{env, fs};

#[derive(Deserialize)]
struct Trace {
    hz: u32,
    ticks: u64,
    trigger_flips: Vec<u64>,
    shot_ticks: Vec<u64>,
}

#[test]
#[ignore = "needs traces of Doom's own code in $SINEW_CORPUS"]
fn shots_fall_on_the_same_ticks_as_in_doom() {
    let corpus = PathBuf::from(env::var_os("SINEW_CORPUS").expect("SINEW_CORPUS is not set"));
    let traces: HashMap<String, Trace> =
        serde_json::from_slice(&fs::read(corpus.join("doom/traces.json")).unwrap()).unwrap();
    let scratch = Scratch::new();
    let weapons = [
        ("Pistol", "pistol"),
        ("Shotgun", "shotgun"),
        ("SuperShotgun", "super_shotgun"),
        ("Chaingun", "chaingun"),
    ];
    for (item, key) in weapons {
        let trace = &traces[key];
        assert!(!trace.shot_ticks.is_empty(), "{key} never fires");
        let flips = trace
            .trigger_flips
            .iter()
            .zip([true, false].into_iter().cycle());
        let script: String = flips
            .map(|(tick, down)| format!("{tick}:trigger={down}\n"))
            .collect();
        let script = scratch.file(key, script);
        let hz = trace.hz.to_string();
        let ticks = trace.ticks.to_string();
        let spec = "tests/specs/doom.sinew";
        let outcome = sinew(&[
            "run", spec, item, "--hz", &hz, "--ticks", &ticks, "--json", "--script", &script,
        ]);
        assert_eq!(
            outcome.exits(0).ticks_of("Shot"),
            trace.shot_ticks,
            "{item}"
        );
    }
}
