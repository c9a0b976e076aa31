//! The analysis on the repository's own specs. `SINEW_EVERY_PLACE=1` tries all that these sample.

use crate::client::repository;
use sinew_dsl::index::Role;
use sinew_lsp::analysis::{self, Colour, File, Page, Workspace};
use std::path::PathBuf;
use std::{env, fs};

fn stride(usual: usize) -> usize {
    if env::var_os("SINEW_EVERY_PLACE").is_some() {
        1
    } else {
        usual
    }
}

/// Runs a test on each spec of some folders, and fails with all that it complains of.
fn each(folders: &[&str], test: impl Fn(&mut Workspace, File) -> Vec<String> + Sync) {
    let entries = folders
        .iter()
        .flat_map(|folder| fs::read_dir(repository().join(folder)).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    let paths: Vec<PathBuf> = paths
        .filter(|path| path.extension().is_some_and(|own| own == "sinew"))
        .collect();
    assert!(paths.len() > 10);
    let complaints = sinew_live::on_a_large_stack(|| {
        let mut complaints = Vec::new();
        let mut workspace = Workspace::default();
        workspace.add_folder(&repository().join("examples"));
        workspace.add_folder(&repository().join("tests/specs"));
        for path in &paths {
            let page = Page::new(path, &fs::read_to_string(path).unwrap());
            workspace.set(page.clone());
            let file = workspace.file(&page.path).unwrap();
            let found = test(&mut workspace, file).into_iter();
            complaints.extend(found.map(|complaint| format!("{}: {complaint}", path.display())));
            workspace.close(&page.path);
        }
        complaints
    });
    assert_eq!(complaints.unwrap().join("\n"), "");
}

const EXAMPLES: [&str; 3] = ["examples/specs", "examples/specs/cafu", "examples/promises"];

#[test]
fn completion_offers_each_name_and_keyword_that_was_written() {
    each(
        &["examples/specs", "examples/specs/cafu", "tests/specs"],
        |_, file| {
            let text = &file.page.text;
            let mut complaints = Vec::new();
            for (range, colour) in analysis::highlights(&file).into_iter().step_by(stride(7)) {
                let word = text[range.clone()].trim_start_matches("r#");
                if !matches!(
                    colour,
                    Colour::Keyword | Colour::Type | Colour::Name(_, Role::Use)
                ) {
                    continue;
                }
                let choices = analysis::complete(&file, range.end - word.len() + 1).choices;
                if !choices
                    .iter()
                    .any(|choice| choice.label.split('@').next() == Some(word))
                {
                    complaints.push(format!(
                        "no `{word}` in `{}`",
                        text[..range.end].lines().last().unwrap().trim()
                    ));
                }
            }
            complaints
        },
    );
}

#[test]
fn each_name_can_be_described_and_renamed() {
    each(&EXAMPLES, |workspace, file| {
        let is_definition =
            |(_, colour): &(_, Colour)| matches!(colour, Colour::Name(_, Role::Definition));
        let names = analysis::highlights(&file)
            .into_iter()
            .filter(is_definition);
        let mut complaints = Vec::new();
        for (range, _) in names.step_by(stride(29)) {
            let name = &file.page.text[range.clone()];
            assert!(
                analysis::hover(&file, range.start)
                    .unwrap()
                    .1
                    .contains(name)
            );
            match analysis::rename(
                workspace,
                &file.page.path,
                range.start,
                &format!("{name}Anew"),
            ) {
                Ok(renaming) => assert!(
                    renaming
                        .unwrap()
                        .edits
                        .iter()
                        .any(|edit| edit.at.range == range)
                ),
                Err(why) if why.contains("a word of the language") => {}
                Err(why) => complaints.push(format!("`{name}`: {why}")),
            }
        }
        complaints
    });
}

#[test]
fn no_prefix_of_an_example_is_too_broken() {
    each(&EXAMPLES, |workspace, whole| {
        let ends = whole.page.text.char_indices().map(|(end, _)| end);
        for end in ends.step_by(stride(499)) {
            let page = Page::new(&whole.page.path, &whole.page.text[..end]);
            workspace.set(page.clone());
            workspace.findings();
            let file = workspace.file(&page.path).unwrap();
            analysis::complete(&file, end);
            analysis::outline(&page);
            analysis::folds(&page);
            analysis::format(&page);
            analysis::fixes(&file, 0..end);
            for (range, _) in analysis::highlights(&file).into_iter().rev().take(20) {
                assert!(page.text.get(range.clone()).is_some());
                analysis::hover(&file, range.start);
                analysis::definitions(&file, range.start);
            }
        }
        Vec::new()
    });
}
