//! A variant in `sinew run` and in the previewer.

use crate::served::Server;
use crate::support::{Scratch, sinew};
use serde_json::json;

const GUN: &str = "weapon Gun {
    variants from \"guns.csv\";
    const CYCLE = 1s;
    input trigger: bool;
    event Shot;
    idle { state ready; }
    activity fire when trigger { state firing for CYCLE { enter { emit Shot; } end -> idle; } }
    promise Shot apart 200ms;
}";

#[test]
fn a_variant_is_played_by_its_name_and_the_item_by_default() {
    let scratch = Scratch::new();
    scratch.file("guns.csv", "Name,Cycle (ms)\nHeavy MG,400\n");
    let spec = scratch.file("gun.sinew", GUN);
    let run = |item: &[&str]| {
        sinew(
            &[
                &["run", &spec],
                item,
                &[
                    "--hz",
                    "10",
                    "--ticks",
                    "11",
                    "--at",
                    "0:trigger=true",
                    "--json",
                ],
            ]
            .concat(),
        )
    };
    assert_eq!(run(&["Gun::HeavyMg"]).exits(0).ticks_of("Shot"), [0, 4, 8]);
    assert_eq!(run(&[]).exits(0).ticks_of("Shot"), [0, 10]);
    run(&["Gun::Heavy MG"])
        .exits(2)
        .complains("did you mean `Gun::HeavyMg`?");
}

#[test]
fn a_broken_promise_shows_its_cell_and_a_script_for_that_variant() {
    let scratch = Scratch::new();
    scratch.file("guns.csv", "Name,Cycle (ms)\nSlow,400\nFast,100\n");
    sinew(&["check", &scratch.file("gun.sinew", GUN)])
        .exits(1)
        .complains("guns.csv:3:6")
        .complains("cell B3 sets `CYCLE`")
        .complains("gun.sinew Gun::Fast");
}

#[test]
fn the_previewer_lists_each_variant_and_follows_the_sheet() {
    let scratch = Scratch::new();
    scratch.file("guns.csv", "Name,Cycle (ms)\nHeavy MG,400\n");
    let server = Server::preview(&scratch.file("gun.sinew", GUN));
    let last_item = || {
        let answer = server.post("/compile", json!({})).1;
        answer["items"].as_array().unwrap().last().unwrap()["name"].clone()
    };
    assert_eq!(last_item(), "Gun::HeavyMg");
    scratch.file("guns.csv", "Name,Cycle (ms)\nHeavy MG,400\n9mm,300\n");
    assert_eq!(last_item(), "Gun::_9mm");
}
