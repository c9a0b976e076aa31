//! Loadouts and rosters under `run` and `graph`.

use crate::support::{Outcome, sinew};
use serde_json::json;

const SPEC: &str = "tests/specs/arsenal.sinew";

fn run(item: &str, ticks: &str, entries: &[&str], json: bool) -> Outcome {
    let mut args = vec!["run", SPEC, item, "--hz", "10", "--ticks", ticks];
    args.extend(
        entries
            .iter()
            .flat_map(|entry| ["--at", entry])
            .chain(json.then_some("--json")),
    );
    sinew(&args)
}

#[test]
fn a_loadout_tells_what_each_call_came_to_and_whose_each_line_is() {
    let entries = [
        "0:select=pump",
        "0:pick_up=pump",
        "10:trigger=true",
        "11:trigger=false",
        "20:start=pump.reloading",
    ];
    let outcome = run("Patient", "30", &entries, true).exits(0);
    let answers: Vec<_> = outcome
        .with("call")
        .iter()
        .map(|line| line["answer"].clone())
        .collect();
    assert_eq!(answers, ["NotAvailable", "New", "Done"]);
    assert_eq!(outcome.ticks_of("Drawn"), [0, 3]);
    let blast = outcome
        .json()
        .into_iter()
        .find(|line| line["event"] == "Blast")
        .unwrap();
    assert_eq!(
        (&blast["slot"], &blast["tick"]),
        (&json!("pump"), &json!(10))
    );
    let summary = &outcome.with("summary")[0]["summary"];
    assert_eq!(summary["states"], json!(["pump.ready@idle"]));
    assert_eq!(
        (&summary["vars"]["shells"], &summary["vars"]["pump.loaded"]),
        (&json!(5), &json!(4))
    );
    assert_eq!(summary["events"]["pump.Blast"], 1);
}

#[test]
fn a_roster_seats_spawns_and_replaces_its_players() {
    let entries = [
        "0:joiner.team=Blue",
        "0:join=7",
        "40:disconnect=0",
        "150:join=7",
        "150:kill=0",
    ];
    let outcome = run("Lobby", "210", &entries, true).exits(0);
    let steps: Vec<_> = outcome
        .with("step")
        .iter()
        .map(|line| line["step"].clone())
        .collect();
    assert_eq!(steps, ["create", "reconnect"]);
    assert_eq!(
        ["Spawn", "BotTookOver", "Despawn"].map(|event| outcome.ticks_of(event)),
        [[30], [140], [200]]
    );
    run("Lobby", "40", &entries, false)
        .exits(0)
        .prints("join(7): seat 0, by `create`")
        .prints("0: user 7 (alive)");
}

#[test]
fn a_wrong_call_says_what_would_do() {
    run("Patient", "1", &["0:select=pmup"], false)
        .exits(2)
        .complains("did you mean `pump`?");
    run("Patient", "1", &["0:pik_up=pump"], false)
        .exits(2)
        .complains("did you mean `pick_up`?");
    run("Patient", "1", &["0:pick_up=shell_box"], false)
        .exits(2)
        .complains("write `collect=shell_box`");
    run("Patient", "1", &["0:reset=1"], false)
        .exits(2)
        .complains("takes no value");
    run("Hasty", "1", &["0:collect=box"], false)
        .exits(2)
        .complains("has no `pickup`");
    run("Lobby", "1", &["0:kill=16"], false)
        .exits(2)
        .complains("a seat, from 0 to 15");
}

#[test]
fn both_can_be_drawn() {
    for format in ["svg", "dot", "mermaid"] {
        sinew(&["graph", SPEC, "Patient", "--format", format])
            .exits(0)
            .prints("Snub")
            .prints("bullets");
        sinew(&["graph", SPEC, "Lobby", "--format", format])
            .exits(0)
            .prints("take any_bot")
            .prints("full");
    }
}
