//! Requests with fields and the rules of a group, in scripts, proofs and graphs.

use crate::support::{Outcome, Scratch, sinew};
use serde_json::json;

const SPEC: &str = "tests/specs/presses.sinew";

fn run(item: &str, entries: &[&str], options: &[&str]) -> Outcome {
    let mut args = vec!["run", SPEC, item, "--hz", "10", "--ticks", "20"];
    args.extend(entries.iter().flat_map(|entry| ["--at", entry]));
    sinew(&[&args, options].concat())
}

#[test]
fn a_script_gives_a_press_its_fields() {
    let entries = [
        "0:guard=Front",
        "3:hit=damage:20,from:Left",
        "9:hit= From : right",
    ];
    let outcome = run("Boxer", &entries, &["--json"]).exits(0);
    let fields = |key| Vec::from_iter(outcome.with(key).iter().map(|line| line["fields"].clone()));
    let expected = [
        json!({"damage": 20, "from": "Left"}),
        json!({"damage": 1, "from": "Right"}),
    ];
    assert_eq!(fields("request"), expected);
    assert_eq!(fields("event"), expected);
    assert_eq!(outcome.with("input").len(), 1);
    run("Boxer", &entries, &[]).prints("request  hit { damage: 20, from: Left }");
    run("Quiver", &["0:start=pull:2,aim:Right"], &[]).prints("Shot { pull: 2, aim: Right }");
}

#[test]
fn a_bad_field_says_what_would_do() {
    for (entry, complaint) in [
        ("0:hit=20", "expected `FIELD:VALUE`, found `20`"),
        ("0:hit=damage:", "write `TICK:hit=damage:VALUE`"),
        ("0:hit=damge:20", "did you mean `damage`?"),
        ("0:hit=x:20", "it has `damage` and `from`"),
        (
            "0:hit=damage:0",
            "`hit.damage` takes a whole number from 1 to 100",
        ),
        ("0:hit=damage:1,damage:2", "`damage` is given twice"),
        ("0:hit.damage=3", "has no input"),
    ] {
        run("Boxer", &[entry], &[]).exits(2).complains(complaint);
    }
}

/// Gives the fields of each press in the script that breaks the promise, if one does.
fn breaking_presses(spec: &str) -> Option<Vec<serde_json::Value>> {
    let scratch = Scratch::new();
    let findings = sinew(&["check", &scratch.file("spec.sinew", spec), "--json"]).json();
    let finding = findings.first()?;
    assert_eq!(finding["code"], "broken_promise", "{findings:?}");
    let command = finding["help"][0]
        .as_str()
        .unwrap()
        .split('`')
        .nth(1)
        .unwrap();
    let args = Vec::from_iter(command.split(' ').skip(1).chain(["--json"]));
    let presses = sinew(&args).exits(0).with("request");
    Some(Vec::from_iter(
        presses.iter().map(|line| line["fields"].clone()),
    ))
}

#[test]
fn a_promise_sees_every_value_of_a_field_and_its_script_gives_the_worst() {
    for buffer in ["", "buffer 150ms"] {
        let bow = |millis| {
            breaking_presses(&format!(
                "weapon Bow {{
                    request loose {{ pull: 1..=10, wild: bool }} {buffer};
                    idle {{ state ready; }}
                    activity fire when loose && loose.pull < 8 && loose.wild {{
                        state drawing for loose.pull * 100ms {{ end -> idle; }}
                    }}
                    promise idle within {millis}ms;
                }}"
            ))
        };
        assert_eq!(bow(700), None);
        assert_eq!(bow(699), Some(vec![json!({"pull": 7, "wild": true})]));
    }
}

#[test]
fn a_promise_sees_a_groups_rule_and_the_fields_of_a_press_that_lapses() {
    let spec = "character Fighter {
        request hit { heavy: bool } buffer 100ms;
        machine {
            group up { when pending(hit) && hit.heavy -> braced; state standing; }
            group braced { state waiting { when !pending(hit) -> down; } }
            group down { state lying; }
        }
        promise never in(down);
    }";
    assert_eq!(breaking_presses(spec), Some(vec![json!({"heavy": true})]));
}

#[test]
fn a_field_that_is_only_compared_can_have_any_number_of_values() {
    for buffer in ["", "buffer 100ms"] {
        let fighter = |least| {
            breaking_presses(&format!(
                "character Fighter {{
                    request hit {{ force: f32, by: u32 }} {buffer};
                    machine {{
                        group up {{ when hit && hit.force < 3 && hit.by == 70000 -> hurt; state standing; }}
                        group hurt {{ state reeling for 1s {{ end if hit.force >= {least} -> down; end -> up; }} }}
                        group down {{ state lying; }}
                    }}
                    promise never in(down);
                }}"
            ))
        };
        assert_eq!(fighter("3"), None);
        assert_eq!(
            fighter("2.5"),
            Some(vec![json!({"force": 2.5, "by": 70_000})])
        );
    }
}

#[test]
fn why_shows_the_field_that_kept_a_rule_from_firing() {
    run("Boxer", &["0:guard=Front", "3:hit=from:Front"], &["--why"]).prints("hit.from != guard");
}

#[test]
fn a_groups_rule_is_drawn_once() {
    let graph = sinew(&["graph", SPEC, "Boxer", "--format", "dot"]).exits(0);
    assert_eq!(graph.stdout.matches("hit.from != guard").count(), 1);
    graph.prints("any afoot state").prints("any hurt state");
}
