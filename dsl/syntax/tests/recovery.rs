//! The slips that people make, in each place that they can be made in the repository's specs.

use sinew_base::{Code, FileId, limits};
use sinew_syntax::{Kind, Node, Tree};
use std::fs;
use std::ops::Range;
use std::path::Path;

fn specs() -> Vec<String> {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut paths = Vec::new();
    for folder in ["examples/specs", "tests/specs"] {
        paths.extend(
            fs::read_dir(repository.join(folder))
                .unwrap()
                .map(|entry| entry.unwrap().path()),
        );
    }
    paths.retain(|path| path.extension().is_some_and(|own| own == "sinew"));
    paths.sort();
    assert!(paths.len() > 20);
    paths
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// Each item of each spec, in its place between its neighbours. They keep a case short.
fn items() -> Vec<(String, Range<usize>)> {
    let mut cases = Vec::new();
    for spec in specs() {
        let tree = parse(&spec);
        assert_eq!(tree.errors(), []);
        for item in tree
            .root()
            .children()
            .filter(|node| node.kind() == Kind::item)
        {
            let before = "enum Before { A }\n\n";
            let text = format!(
                "{before}{}\n\n/// Next.\n#[allow(unused)]\npub weapon After {{\n    timer t;\n}}\n",
                item.text()
            );
            cases.push((text, before.len()..before.len() + item.text().len()));
        }
    }
    cases
}

/// Parses, and asserts what holds of every tree.
fn parse(text: &str) -> Tree {
    let tree = Tree::of_items(FileId::ROOT, text);
    assert_eq!(tree.root().range(), 0..text.len());
    let mut covered = 0;
    for node in tree.root().descendants() {
        assert_eq!(node.range().start, covered, "{node:?} in {text}");
        let last = node.children().last();
        if node.kind().is_token() {
            assert!(last.is_none());
            covered += node.text().len();
        } else if !text.is_empty() {
            assert_eq!(last.unwrap().range().end, node.range().end);
        }
    }
    assert_eq!(covered, text.len());
    let mut report = Vec::new();
    tree.items(&mut report);
    for error in &report {
        assert!(
            text.get(error.span.range())
                .is_some_and(|token| !token.is_empty()),
            "{error:?} in {text}"
        );
    }
    tree
}

/// Each error, of the tree or of building the `ast`, as its line, its token and its message.
fn errors(text: &str) -> Vec<(usize, &str, String)> {
    errors_of(&parse(text), text)
}

fn errors_of<'a>(tree: &Tree, text: &'a str) -> Vec<(usize, &'a str, String)> {
    let mut report = Vec::new();
    tree.items(&mut report);
    let errors = report.into_iter().map(|error| {
        let range = error.span.range();
        (line_of(text, range.start), &text[range], error.message)
    });
    errors.collect()
}

fn line_of(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

fn count(tree: &Tree, kind: Kind) -> usize {
    tree.root()
        .descendants()
        .filter(|node| node.kind() == kind)
        .count()
}

/// Puts each of `replacements` for each token of `kinds`, and expects one error on a line of the
/// node that the token is part of. At most `may_lose` members go with it.
fn slip(kinds: &[Kind], replacements: &[&str], may_lose: usize) {
    let mut failures = Vec::new();
    let mut cases = 0;
    for (text, item) in items() {
        let whole = parse(&text);
        for token in whole.tokens() {
            let at = token.range();
            if !kinds.contains(&token.kind()) || !item.contains(&at.start) {
                continue;
            }
            cases += 1;
            let replacement = replacements[cases % replacements.len()].replace('$', token.text());
            let slipped = format!("{}{replacement}{}", &text[..at.start], &text[at.end..]);
            let tree = parse(&slipped);
            let errors = errors_of(&tree, &slipped);
            let before = text[..at.start].trim_end();
            let is_optional = token.kind() == Kind::semicolon && before.ends_with('}');
            if is_optional && replacement.trim().is_empty() && errors.is_empty() {
                continue;
            }
            let mut owner = token.parent().unwrap().range();
            // A `{` on a line of its own is missed after the token before it.
            if token.kind() == Kind::open_brace {
                owner.start = owner.start.min(before.len());
            }
            // Without its `;`, an entry can take in the first word of the next.
            let overrun = usize::from(token.kind() == Kind::semicolon);
            let lines = line_of(&text, owner.start)..=line_of(&text, owner.end) + overrun;
            let mut intact = tree
                .root()
                .children()
                .filter(|node| node.kind() == Kind::item && !node.is_damaged());
            let keeps_neighbours = intact
                .next()
                .is_some_and(|item| item.text().contains("Before"))
                && intact
                    .last()
                    .is_some_and(|item| item.text().contains("After") && item.docs() == [" Next."]);
            let lost = count(&whole, Kind::member) - count(&tree, Kind::member);
            if errors.len() != 1
                || !lines.contains(&errors[0].0)
                || !keeps_neighbours
                || lost > may_lose
            {
                let line = line_of(&text, at.start);
                let shown = slipped.lines().nth(line - 1).unwrap();
                failures.push(format!(
                    "line {line}: {shown}\n  loses {lost} and gives {errors:?}"
                ));
            }
        }
    }
    assert!(cases >= 3);
    assert!(
        failures.is_empty(),
        "{} of {cases}:\n{}",
        failures.len(),
        failures.join("\n")
    );
}

const BRACKETS: &[Kind] = &[
    Kind::open_paren,
    Kind::close_paren,
    Kind::open_bracket,
    Kind::close_bracket,
];

#[test]
fn a_closing_brace_is_left_out() {
    slip(&[Kind::close_brace], &[" "], 0);
}

#[test]
fn an_opening_brace_is_left_out() {
    slip(&[Kind::open_brace], &[" "], 1);
}

#[test]
fn a_brace_is_doubled() {
    slip(
        &[Kind::open_brace, Kind::close_brace],
        &["$$", "$ $", "$$"],
        0,
    );
}

#[test]
fn a_brace_is_mistyped() {
    slip(&[Kind::open_brace], &["(", "["], 1);
    slip(&[Kind::close_brace], &[")", "]"], 0);
}

#[test]
fn another_bracket_is_left_out_or_doubled() {
    slip(BRACKETS, &[" "], 1);
    slip(BRACKETS, &["$$"], 1);
}

#[test]
fn another_bracket_is_mistyped() {
    slip(&[Kind::open_paren, Kind::open_bracket], &["{"], 1);
    slip(&[Kind::close_paren, Kind::close_bracket], &["}"], 1);
}

#[test]
fn a_semicolon_is_left_out() {
    slip(&[Kind::semicolon], &[" "], 2);
}

#[test]
fn a_quote_or_a_comment_is_left_open() {
    slip(&[Kind::string], &["\"a.sinew", "a.sinew\""], 1);
    slip(&[Kind::comment, Kind::doc_comment], &["/* a note"], 0);
}

#[test]
fn a_spec_cut_anywhere_has_one_error_at_most_and_keeps_what_came_before() {
    let mut failures = Vec::new();
    for (text, item) in items() {
        let whole = parse(&text);
        // Inside a token, the first byte stands for the others.
        let starts = whole
            .tokens()
            .filter(|token| !token.kind().is_trivia())
            .map(|token| token.range().start);
        let cuts = starts.filter(|at| item.contains(at)).enumerate();
        // A long item is cut in fewer of its places.
        let stride = item.len() / 600 + 1;
        for (index, start) in cuts.step_by(stride) {
            let cut = start + 1 + index % 2 * (whole.token_at(start).unwrap().text().len() - 1);
            let tree = parse(&text[..cut]);
            let errors = errors_of(&tree, &text);
            let is_finished = |node: &Node| node.kind() == Kind::member && node.range().end <= cut;
            let finished = whole.root().descendants().filter(is_finished).count();
            if errors.len() != usize::from(cut < item.end) || count(&tree, Kind::member) < finished
            {
                failures.push(format!(
                    "{}\n  gives {errors:?}",
                    text[..cut].lines().last().unwrap()
                ));
            }
        }
    }
    assert!(
        failures.is_empty(),
        "{}:\n{}",
        failures.len(),
        failures.join("\n")
    );
}

#[test]
fn every_prefix_of_odd_text_has_a_tree() {
    let text = "\u{feff}/** é */ #[allow(a)] pub(crate) weapon W { use r#\"a\"b\"#; /* /* { */ */ clip c = \"é\\\"\"; \u{a0}§ 1.e } // }";
    for (cut, _) in text.char_indices() {
        parse(&text[..cut]);
        parse(&text[cut..]);
    }
}

#[test]
fn a_brace_is_found_with_no_help_from_the_layout() {
    let spec = "weapon A { idle { state a { enter { n = 1; } hold; } state b; } timer t; } weapon B { timer u; }";
    for text in [spec.to_owned(), spec.replace(' ', "\n")] {
        for (at, _) in text.match_indices(['{', '}']) {
            let slipped = format!("{} {}", &text[..at], &text[at + 1..]);
            let tree = parse(&slipped);
            assert_eq!(tree.errors().len(), 1, "{slipped}");
            assert_eq!(
                [Kind::item, Kind::member, Kind::state].map(|kind| count(&tree, kind)),
                [2, 3, 2],
                "{slipped}"
            );
        }
    }
}

#[test]
fn two_slips_are_two_errors() {
    let text = "weapon A {\n    idle {\n        state a {\n            hold;\n    }\n    tiemr t;\n}\nenum B { X\n";
    let places = Vec::from_iter(
        errors(text)
            .into_iter()
            .map(|(line, token, _)| (line, token)),
    );
    assert_eq!(places, [(3, "{"), (8, "{"), (6, "tiemr")]);
}

#[test]
fn a_file_of_members_is_mended_too() {
    let tree = Tree::of_members(FileId::ROOT, "idle {\n    state a;\ntimer t;\n");
    assert_eq!(tree.errors().len(), 1);
    assert_eq!(tree.members(&mut Vec::new()).len(), 2);
}

#[test]
fn errors_leave_their_traces() {
    let tree = parse("weapon W {\n    inptu /* c */ a.b;\n    idle { state s;\n} ");
    let skipped = tree.token_at(15).unwrap().parent().unwrap();
    assert_eq!(skipped.kind().meant(), Some(Kind::member));
    assert_eq!(
        Vec::from_iter(skipped.children().map(Node::kind)),
        [
            Kind::name,
            Kind::space,
            Kind::comment,
            Kind::space,
            Kind::name,
            Kind::dot,
            Kind::name,
            Kind::semicolon
        ]
    );
    let missing = tree.tokens().find(|token| token.is_missing()).unwrap();
    assert_eq!(missing.kind(), Kind::close_brace);
    assert_eq!(missing.parent().unwrap().text(), "{ state s;");

    let tree = parse("enum E { A } }");
    assert_eq!(tree.token_at(13).unwrap().kind(), Kind::stray);
    assert!(tree.token_at(14).is_none());
}

#[test]
fn nesting_past_the_limit_costs_only_its_own_item() {
    for bracket in ["(", "[", "{", "if a {"] {
        let text = format!(
            "weapon A {{ let a = {}\nweapon B {{ timer t; }}",
            bracket.repeat(1_000 * limits::NESTING)
        );
        let tree = parse(&text);
        assert_eq!(
            Vec::from_iter(tree.errors().iter().map(|error| error.code)),
            [Code::Limit]
        );
        assert_eq!(count(&tree, Kind::timer), 1);
    }
}

/// Each would take minutes if every repeat cost a pass over the text.
#[test]
fn the_same_slip_over_and_over_gives_few_errors() {
    for slip in [
        "/*\n",
        "r#\"\n",
        "}",
        ")",
        "\"\n",
        "weapon A {\n",
        "enum E { A } }\n",
        "#[a]\n",
        "use ",
    ] {
        let tree = parse(&slip.repeat(20_001));
        assert!((1..=25).contains(&tree.errors().len()), "{slip}");
    }
}
