//! Every spec in the repository and its docs, and random ones.

use crate::{laws, random};
use fastrand::Rng;
use sinew_dsl::{Code, Compilation, Disk, Loader, Source, codegen};
use sinew_import::Importer;
use sinew_syntax::Kind;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Each file of the repository with this extension, and its text.
fn files(extension: &str) -> Vec<(PathBuf, String)> {
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("..")];
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
            if !entry.file_type().unwrap().is_dir() {
                if path.extension().is_some_and(|own| own == extension) {
                    files.push((path.clone(), fs::read_to_string(path).unwrap()));
                }
            } else if !name.starts_with('.') && !["target", "node_modules"].contains(&&*name) {
                folders.push(path);
            }
        }
    }
    files.sort();
    files
}

/// Reads each `.sinew` file as the formatter leaves it.
struct Formatted(Disk);

impl Loader for Formatted {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = self.0.read(path)?;
        if path.extension().is_none_or(|own| own != "sinew") {
            return Ok(bytes);
        }
        let formatted = sinew_fmt::spec(str::from_utf8(&bytes).unwrap());
        Ok(formatted.map_or(bytes, String::into_bytes))
    }

    fn list(&mut self, folder: &Path) -> Vec<OsString> {
        self.0.list(folder)
    }

    fn identity(&mut self, path: &Path) -> PathBuf {
        self.0.identity(path)
    }
}

fn compile(path: &Path, text: &str, loader: &mut dyn Loader) -> Compilation {
    let source = Source::from_bytes(path.to_owned(), text.as_bytes());
    sinew_dsl::compile(source, &mut Importer(loader))
}

/// The laws hold, however the text is laid out. It is `None` if it has a syntax error.
fn format(path: &Path, text: &str) -> Option<String> {
    let Some(formatted) = laws::hold(text) else {
        let found = compile(path, text, &mut Disk::default()).diagnostics;
        let is_syntax = |code| matches!(code, Code::Syntax | Code::Limit);
        let is_wrong = found.iter().any(|own| is_syntax(own.code));
        assert!(is_wrong, "{} is refused:\n{text}", path.display());
        return None;
    };
    let mut dice = Rng::with_seed(text.len() as u64);
    let shifted = respaced(text, |space| {
        let pads = [" ", "\t", "   ", "          "];
        let parts = space.split('\n').map(|_| pads[dice.usize(..pads.len())]);
        match space {
            "" => String::new(),
            _ => Vec::from_iter(parts).join("\n"),
        }
    });
    assert_eq!(sinew_fmt::spec(&shifted).unwrap(), formatted);

    let extras = [
        " ",
        "\n",
        "\n",
        "\n\n\n",
        " // a\n",
        "\n// b\n",
        " /* c */ ",
        "\n/* d */",
        " /* e\n e */",
    ];
    let rarity = dice.usize(1..8).pow(2) * extras.len();
    let joins_lines = dice.bool();
    let littered = respaced(text, |space| match extras.get(dice.usize(..rarity)) {
        Some(extra) => format!("{space}{extra}"),
        None if joins_lines => space.replace('\n', " "),
        None => space.to_owned(),
    });
    laws::hold(&littered).unwrap();
    Some(formatted)
}

/// With other white space around each token. What follows a comment begins as it did.
fn respaced(text: &str, mut space: impl FnMut(&str) -> String) -> String {
    let mut respaced = String::new();
    let (mut before, mut after_comment) = ("", false);
    for token in laws::tree(text).tokens() {
        if token.kind() == Kind::space {
            before = token.text();
            if after_comment && let Some(rest) = before.strip_prefix('\n') {
                respaced.push('\n');
                before = rest;
            }
        } else {
            respaced += &space(std::mem::take(&mut before));
            respaced += token.text();
            after_comment = token.kind().is_trivia();
        }
    }
    respaced
}

/// As [`format`], and the findings and the generated code stay the same.
fn format_and_expand(path: &Path, text: &str) -> Option<String> {
    let formatted = format(path, text)?;
    let [before, after] = [
        compile(path, text, &mut Disk::default()),
        compile(path, &formatted, &mut Formatted(Disk::default())),
    ]
    .map(|own| {
        let codes = Vec::from_iter(own.diagnostics.iter().map(|found| found.code));
        (codes, codegen::generate(&own.outcome).to_rust())
    });
    assert!(before == after, "{} changes:\n{formatted}", path.display());
    Some(formatted)
}

fn is_fixture(path: &Path) -> bool {
    path.parent().unwrap().ends_with("dsl/tests/checks")
}

#[test]
fn each_spec_keeps_its_meaning() {
    let specs = files("sinew").into_iter();
    let specs = specs.filter(|(path, _)| !is_fixture(path));
    let formatted = specs.filter_map(|(path, text)| format_and_expand(&path, &text));
    assert!(formatted.count() > 55);
}

#[test]
fn each_case_of_a_check_keeps_its_tree() {
    let mut count = 0;
    for (path, text) in files("sinew").iter().filter(|(path, _)| is_fixture(path)) {
        for case in text.split("\n//=") {
            count += usize::from(format(path, &format!("//{case}")).is_some());
        }
    }
    assert!(count > 300, "{count}");
}

#[test]
fn each_block_of_the_docs_keeps_its_meaning() {
    let (mut specs, mut programs) = (0, 0);
    for (path, page) in files("md") {
        for block in page.split("```").skip(1).step_by(2) {
            let (tag, text) = block.split_once('\n').unwrap_or_default();
            if tag.starts_with("sinew") {
                specs += usize::from(format_and_expand(&path, text).is_some());
            } else if tag.starts_with("rust") && text.contains("::spec!") {
                programs += usize::from(sinew_fmt::rust(text).is_ok());
                laws::hold(text);
            }
        }
    }
    assert!(specs > 30 && programs > 5, "{specs} and {programs}");
}

#[test]
fn each_rust_file_keeps_its_meaning() {
    struct Text<'a>(&'a Path, &'a str);

    impl Loader for Text<'_> {
        fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
            match path == self.0 {
                true => Ok(self.1.into()),
                false => Disk::default().read(path),
            }
        }
    }

    let mut count = 0;
    for (path, text) in files("rs") {
        if !sinew_live::calls(&text).any(|call| call.name == sinew_live::Macro::Spec) {
            assert_eq!(sinew_fmt::rust(&text).unwrap(), text);
        } else if let Ok(formatted) = sinew_fmt::rust(&text) {
            count += 1;
            assert_eq!(sinew_fmt::rust(&formatted).unwrap(), formatted);
            let [before, after] = [&text, &formatted].map(|text| {
                let all = sinew_live::compile(&path, &mut Text(&path, text)).unwrap();
                Vec::from_iter(
                    all.iter()
                        .map(|own| codegen::generate(&own.outcome).to_rust()),
                )
            });
            assert!(before == after, "{} changes", path.display());
        } else {
            assert!(path.ancestors().any(|own| own.ends_with("tests/ui")));
        }
    }
    assert!(count > 20, "{count}");
}

#[test]
fn random_specs_keep_their_meaning_and_fit_the_width() {
    use random::Kind::*;
    for kind in [
        TinyLayeredLoadout,
        LayeredWeapon,
        TimedWeapon,
        TimedCharacter,
        TimedFighter,
    ] {
        for seed in random::batch(3) {
            let text = random::spec(kind, seed);
            let formatted = format_and_expand("random.sinew".as_ref(), &text).unwrap();
            for line in formatted.lines() {
                assert!(line.len() <= 100, "{kind:?} {seed}:\n{line}");
            }
        }
    }
}

#[test]
fn the_laws_hold_for_any_prefix_of_an_example() {
    let text = include_str!("../../../examples/specs/shotgun.sinew");
    let sound = (0..text.len()).step_by(7);
    let sound = sound.filter_map(|end| laws::hold(text.get(..end)?));
    assert!(sound.count() > 10);
}
