//! Holds the driver and the tables to what pest's own interpreter makes of the grammar.

use super::{Event, Kind, failure, parse};
use crate::recovery::{self, Faults};
use crate::slips::Slips;
use crate::{Tree, prescan};
use pest::error::{ErrorVariant, InputLocation};
use pest_vm::Vm;
use sinew_base::FileId;
use std::fs;
use std::path::Path;

/// Each node's kind and range, or where the parse failed and what was expected there.
type Reading = Result<Vec<(String, usize, usize)>, (usize, Vec<String>)>;

/// Each stands in turn for tokens of real specs.
const ODDITIES: &[&str] = &[
    "", ";", "{", "}", "(", ")", "[", "]", ",", "if", "if (", "if -", "else", "-", "->", "!", "_",
    "..", "..=", ".", "::", "=", "=>", "|", "1.", "1.5ms", "r#in", "in", "\"a\"", "é", "#", "pub",
    "use", "@", "*", "%", "\u{7f}",
];

fn interpreter() -> Vm {
    let (_, rules) = pest_meta::parse_and_optimize(include_str!("../sinew.pest")).unwrap();
    Vm::new(rules)
}

fn specs() -> Vec<String> {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut paths = Vec::new();
    for folder in ["examples/specs", "tests/specs", "dsl/tests/checks"] {
        paths.extend(
            fs::read_dir(repository.join(folder))
                .unwrap()
                .map(|entry| entry.unwrap().path()),
        );
    }
    paths.retain(|path| path.extension().is_some_and(|own| own == "sinew"));
    paths.sort();
    assert!(paths.len() > 40);
    paths
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// What the parser is given for a text.
fn code(text: &str) -> String {
    let slips = &mut Slips::new(FileId::ROOT);
    let code = prescan::scan(text, slips).code;
    recovery::mend(Kind::items, text, &code, &Faults::of(&code), slips).code
}

fn ours(kind: Kind, code: &str) -> Reading {
    let mut nodes = Vec::new();
    let mut open = Vec::new();
    let parsed = parse(kind, code, &mut |event| match event {
        Event::Enter(kind, start) => {
            open.push(nodes.len());
            nodes.push((format!("{kind:?}"), start, 0));
        }
        Event::Leave(end) => nodes[open.pop().unwrap()].2 = code[..end].trim_end().len(),
    });
    let failure = failure(kind, code);
    assert_eq!(
        parsed,
        failure.is_none(),
        "the two efforts differ on {code}"
    );
    let Some(failure) = failure else {
        return Ok(nodes);
    };
    let mut expected = Vec::from_iter(failure.expected.iter().map(|kind| format!("{kind:?}")));
    expected.sort();
    Err((failure.at, expected))
}

/// pest passes spaces after a token, and the driver before the next, so ranges are trimmed.
fn pests(vm: &Vm, kind: Kind, code: &str) -> Reading {
    let token_after = |at: usize| code.len() - code[at..].trim_start().len();
    let rule = format!("{kind:?}");
    match vm.parse(&rule, code) {
        Ok(pairs) => Ok(pairs
            .flatten()
            .filter(|pair| pair.as_rule() != "EOI")
            .map(|pair| {
                let end = code[..pair.as_span().end()].trim_end().len();
                (
                    pair.as_rule().to_owned(),
                    token_after(pair.as_span().start()),
                    end,
                )
            })
            .collect()),
        Err(error) => match (error.location, error.variant) {
            (InputLocation::Pos(at), ErrorVariant::ParsingError { positives, .. }) => Err((
                token_after(at),
                positives.into_iter().map(str::to_owned).collect(),
            )),
            other => panic!("{other:?}"),
        },
    }
}

#[test]
fn whole_specs_are_read_as_pest_reads_them() {
    let vm = interpreter();
    for spec in specs() {
        let code = code(&spec);
        let reading = ours(Kind::items, &code);
        assert!(reading.is_ok());
        assert_eq!(reading, pests(&vm, Kind::items, &code));
    }
}

#[test]
fn altered_entries_are_read_or_refused_as_pest_does() {
    let vm = interpreter();
    let entries = [
        Kind::item,
        Kind::member,
        Kind::state,
        Kind::clause,
        Kind::effect,
        Kind::task,
        Kind::join_step,
        Kind::statement,
        Kind::layer_entry,
        Kind::actor_entry,
        Kind::selector_entry,
    ];
    let mut cases = 0;
    let mut refused = 0;
    for spec in specs() {
        let tree = Tree::of_items(FileId::ROOT, &spec);
        let code = prescan::scan(&spec, &mut Slips::new(FileId::ROOT)).code;
        for entry in tree.root().descendants() {
            if !entries.contains(&entry.kind()) || entry.text().len() > 200 {
                continue;
            }
            let tokens = entry.descendants().filter(|node| node.kind().is_token());
            let tokens = Vec::from_iter(tokens.filter(|token| !token.kind().is_trivia()));
            let lost = tokens[cases % tokens.len()].range();
            let before = &code[entry.range().start..lost.start];
            let after = &code[lost.end..entry.range().end];
            let oddity = ODDITIES[cases % ODDITIES.len()];
            let altered = format!("{before}{oddity}{after}");
            // A skipped entry would take spaces at the end, which only pest passes after a token.
            let altered = altered.trim();
            let reading = ours(entry.kind(), altered);
            assert_eq!(reading, pests(&vm, entry.kind(), altered), "{altered}");
            cases += 1;
            refused += usize::from(reading.is_err());
        }
    }
    assert!(
        refused > 1_000 && cases - refused > 100,
        "{refused} of {cases}"
    );
}
