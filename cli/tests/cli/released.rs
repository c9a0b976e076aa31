//! Scripts that read `--json` keep working: each line that a released command printed is still
//! printed, with at least the keys that it had.

use crate::support::{root, sinew};
use serde_json::Value;
use std::{env, fs};

/// Their wording can change.
const PROSE: [&str; 5] = ["message", "notes", "help", "why", "reason"];

fn includes(now: &Value, then: &Value) -> bool {
    match then {
        Value::Object(keys) => keys.iter().all(|(key, then)| {
            now.get(key)
                .is_some_and(|now| PROSE.contains(&key.as_str()) || includes(now, then))
        }),
        _ => now == then,
    }
}

/// Blessing only fills in what a new command prints.
#[test]
fn each_command_prints_what_it_did() {
    let path = root().join("tests/compat/commands.txt");
    let mut blessed = String::new();
    let text = fs::read_to_string(&path).unwrap();
    let records = Vec::from_iter(text.split("$ sinew ").skip(1));
    assert!(records.len() >= 6, "only {} commands", records.len());
    for record in records {
        let (command, then) = record.split_once('\n').unwrap();
        let outcome = sinew(&Vec::from_iter(command.trim().split(' ')));
        let mut now = outcome.json().into_iter();
        for line in then.lines() {
            let then = serde_json::from_str(line).unwrap();
            assert!(
                now.any(|now| includes(&now, &then)),
                "`{command}` does not print {line}"
            );
        }
        blessed += &format!(
            "$ sinew {command}\n{}",
            if then.is_empty() {
                &outcome.stdout
            } else {
                then
            }
        );
        assert!(
            !then.is_empty() || env::var_os("BLESS").is_some(),
            "nothing is recorded for `{command}`"
        );
    }
    if env::var_os("BLESS").is_some() {
        fs::write(path, blessed).unwrap();
    }
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        sinew(&["completions", shell])
            .exits(0)
            .prints("preview")
            .prints("deny-warnings");
    }
    sinew(&["completions", "sh"])
        .exits(2)
        .complains("possible values");
}
