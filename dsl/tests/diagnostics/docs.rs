//! The documentation says what the compiler does.

use crate::limits::{DIGITS, METER_BOUND, MOTION, SECONDS, TRACKS, WEIGHT};
use crate::support;
use sinew_dsl::{Code, Level};

fn page(path: &str) -> String {
    support::read(&support::repository().join(path))
}

/// Each block of Sinew, with what follows `sinew` in its tag.
fn examples(page: &str) -> Vec<(&str, String)> {
    let mut lines = page.lines();
    let mut examples = Vec::new();
    while let Some(tag) = lines.find_map(|line| line.trim_start().strip_prefix("```")) {
        let body: Vec<&str> = lines
            .by_ref()
            .take_while(|line| line.trim() != "```")
            .collect();
        examples.extend(
            tag.strip_prefix("sinew")
                .map(|verdict| (verdict, body.join("\n"))),
        );
    }
    examples
}

#[test]
fn each_example_gets_the_verdict_in_its_tag() {
    let mut count = 0;
    let mut failures = Vec::new();
    for path in support::files_in("", "md")
        .into_iter()
        .chain(support::files_in("docs", "md"))
    {
        for (tag, text) in examples(&support::read(&path)) {
            count += 1;
            let compilation = support::compile(&text);
            let verdicts = support::verdicts(&compilation);
            if verdicts
                .iter()
                .map(|(level, code)| format!(",{level}={code}"))
                .collect::<String>()
                != tag
            {
                failures.push(format!(
                    "{}: sinew{tag}\n{text}\n{}",
                    path.display(),
                    support::shown(&compilation)
                ));
            }
        }
    }
    assert!(count > 20, "only {count} examples were found");
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_code_has_an_entry_with_its_level_and_an_example() {
    let page = page("docs/checks.md");
    let entries: Vec<&str> = page.split("\n## ").skip(1).collect();
    assert_eq!(entries.len(), Code::ALL.len());
    for (entry, code) in entries.iter().zip(Code::ALL) {
        let level = match code.level() {
            Level::Allowed => "Allowed",
            Level::Warning => "Warning",
            Level::Error => "Error",
        };
        assert!(
            entry.starts_with(&format!("`{code}`\n\n**{level}")),
            "expected `{code}`, found {entry}"
        );
        // Only an importer gives this one.
        if *code == Code::NotImported {
            continue;
        }
        assert!(
            examples(entry)
                .iter()
                .any(|(tag, _)| tag.ends_with(&format!("={code}"))),
            "{entry}"
        );
    }
}

#[test]
fn the_table_of_limits_is_right() {
    let source = page("dsl/base/src/limits.rs");
    let constants = source.lines().filter_map(|line| {
        let (name, rest) = line.strip_prefix("pub const ")?.split_once(':')?;
        let value = rest.split_once("= ")?.1.replace(['_', ';'], "");
        let (digits, shift) = value.split_once(" << ").unwrap_or((&value, "0"));
        Some((
            name,
            digits.parse::<usize>().unwrap() << shift.parse::<u32>().unwrap(),
        ))
    });
    let others = [
        ("DIGITS", DIGITS),
        ("SECONDS", SECONDS),
        ("WEIGHT", WEIGHT),
        ("MOTION", MOTION),
        ("METER_BOUND", METER_BOUND),
        ("TRACKS", TRACKS),
    ];

    let page = page("docs/limits.md");
    let rows = page.lines().filter_map(|line| {
        let (name, rest) = line.strip_prefix("| `")?.split_once("` | ")?;
        Some((
            name,
            rest.split_once(' ')?.0.replace(',', "").parse().unwrap(),
        ))
    });
    assert_eq!(
        Vec::from_iter(rows),
        Vec::from_iter(constants.chain(others))
    );
}

#[test]
fn the_highlighter_knows_every_keyword() {
    let grammar = page("dsl/syntax/src/sinew.pest");
    let highlighter = page("editors/sinew.tmLanguage.json");
    let known = Vec::from_iter(highlighter.split(['|', '(', ')', ':']));
    let keywords = Vec::from_iter(
        grammar
            .lines()
            .filter_map(|line| line.strip_prefix("kw_")?.split('"').nth(1)),
    );
    assert!(keywords.len() > 100);
    assert_eq!(
        Vec::from_iter(keywords.into_iter().filter(|word| !known.contains(word))),
        [""; 0]
    );
}
