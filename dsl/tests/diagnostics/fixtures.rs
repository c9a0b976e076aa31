//! Runs `tests/checks/*.sinew`, each of which is a list of separate specs.
//!
//! - `//= reports: …` begins a spec that gets the code that its file is named after, if it is named
//!   after one, and otherwise any diagnostic.
//! - `//= passes: …` begins a spec that gets no diagnostic at all.
//! - `//= file: PATH` begins a file that the spec above can `use`.
//!
//! Each diagnostic stands in a comment under its line, with carets on its token. `//<` stands for a
//! token too far left for that. `BLESS=1` writes these comments again, but cannot change a heading.

use crate::support::{self, Files};
use sinew_dsl::{Code, Compilation, Diagnostic, Sources};
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "dsl/tests/checks";

/// A heading and the text under it.
struct Part {
    kind: String,
    title: String,
    text: String,
}

fn is_annotation(line: &str) -> bool {
    line.strip_prefix("//")
        .is_some_and(|rest| rest.trim_start().starts_with(['^', '<', '|']))
}

/// Each spec, followed by its files.
fn cases(fixture: &str) -> Vec<Vec<Part>> {
    let mut cases: Vec<Vec<Part>> = Vec::new();
    for line in fixture.lines().filter(|line| !is_annotation(line)) {
        if let Some((kind, title)) = line
            .strip_prefix("//= ")
            .and_then(|heading| heading.split_once(": "))
        {
            if kind != "file" {
                cases.push(Vec::new());
            }
            let part = Part {
                kind: kind.to_owned(),
                title: title.to_owned(),
                text: String::new(),
            };
            cases.last_mut().expect("a file follows a spec").push(part);
        } else {
            let part = cases
                .last_mut()
                .and_then(|case| case.last_mut())
                .expect("a heading comes first");
            part.text.extend([line, "\n"]);
        }
    }
    cases
}

fn annotation(found: &Diagnostic, sources: &Sources) -> String {
    let token = sources.text(found.span).lines().next().unwrap_or_default();
    let margin = sources
        .position(found.span)
        .column
        .checked_sub(3)
        .map_or("<".to_owned(), |n| " ".repeat(n));
    let carets = "^".repeat(token.chars().count().max(1));
    let mut text = format!(
        "//{margin}{carets} {}[{}]: {}\n",
        found.level, found.code, found.message
    );
    for note in &found.notes {
        let place = note.span.map(|span| {
            format!(
                " at `{}` on line {}",
                sources.text(span),
                sources.position(span).line
            )
        });
        text += &format!("// | note{}: {}\n", place.unwrap_or_default(), note.text);
    }
    text.extend(found.help.iter().map(|help| format!("// | help: {help}\n")));
    text
}

fn annotated(
    part: &Part,
    Compilation {
        sources,
        diagnostics,
        ..
    }: &Compilation,
) -> String {
    let path = Path::new(if part.kind == "file" {
        part.title.as_str()
    } else {
        "spec.sinew"
    });
    let mut text = format!("//= {}: {}\n", part.kind, part.title);
    let last = part.text.lines().count();
    for (number, line) in (1..).zip(part.text.lines()) {
        text.extend([line, "\n"]);
        let here = diagnostics.iter().filter(|found| {
            sources.get(found.span.file).path == path
                && sources.position(found.span).line.min(last) == number
        });
        text.extend(here.map(|found| annotation(found, sources)));
    }
    text
}

fn keeps_its_heading(spec: &Part, code: Option<Code>, found: &[Diagnostic]) -> bool {
    match spec.kind.as_str() {
        "passes" => found.is_empty(),
        "reports" => found
            .iter()
            .any(|found| code.is_none_or(|code| code == found.code)),
        other => panic!("`{other}` is not a kind of heading"),
    }
}

#[test]
fn each_fixture_gets_exactly_its_annotations() {
    let mut failures = Vec::new();
    for path in support::files_in(FOLDER, "sinew") {
        let code = Code::ALL
            .iter()
            .copied()
            .find(|code| path.file_stem().unwrap() == code.name());
        let written = support::read(&path);
        let mut actual = String::new();
        for case in cases(&written) {
            let files = case[1..]
                .iter()
                .map(|file| (file.title.clone().into(), file.text.clone()));
            let compilation = support::compile_with(&case[0].text, &mut Files(files.collect()));
            support::rust(&compilation);
            let text: String = case
                .iter()
                .map(|part| annotated(part, &compilation))
                .collect();
            if !keeps_its_heading(&case[0], code, &compilation.diagnostics) {
                failures.push(format!("{} has a false heading:\n{text}", path.display()));
            } else if !written.contains(&text) && env::var_os("BLESS").is_none() {
                failures.push(format!("{} now gives:\n{text}", path.display()));
            }
            actual += &text;
        }
        if env::var_os("BLESS").is_some() {
            fs::write(&path, actual).unwrap();
        } else if actual != written {
            failures.push(format!(
                "{} is out of date: run with `BLESS=1` and read the diff",
                path.display()
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn each_code_has_a_case_that_fires_and_a_near_miss() {
    // Specs that pass a limit are too long to keep, so the module `limits` makes them. The
    // importers have tests of their own.
    for code in Code::ALL
        .iter()
        .filter(|code| !matches!(code, Code::Limit | Code::NotImported))
    {
        let cases = cases(&support::read(
            &support::repository().join(format!("{FOLDER}/{code}.sinew")),
        ));
        for kind in ["reports", "passes"] {
            assert!(
                cases.iter().any(|case| case[0].kind == kind),
                "`{code}` has no case that {kind}"
            );
        }
    }
}
