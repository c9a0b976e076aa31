//! Nothing is left out of the index of any spec in the repository.

use crate::Files;
use sinew_dsl::index::{Index, SymbolId};
use sinew_dsl::{Code, Compilation, Span};
use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The words that are neither keywords of the grammar nor declared by a spec.
const BUILT_IN: &str = "true false f32 vec3 u8 i8 u16 i16 u32 i32 u64 i64 playable min max pending \
    abs floor length round elapsed \
    stay holstered discard seat user control connected spawned Unassigned Human Bot";

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The specs that compile as they are. The rest need an importer or a real model.
fn specs() -> Vec<(PathBuf, Compilation)> {
    let mut paths = Vec::new();
    for folder in ["examples/specs", "tests/specs"] {
        for entry in fs::read_dir(repository().join(folder)).unwrap() {
            paths.push(entry.unwrap().path());
        }
    }
    paths.retain(|path| path.extension().is_some_and(|own| own == "sinew"));
    paths.sort();
    let mut specs = Vec::new();
    for path in paths {
        let compilation = Files::default().compile(&path);
        if compilation.has_errors() {
            let text = fs::read_to_string(&path).unwrap();
            let imports = text.contains("clips from") || text.contains("variants from");
            assert!(imports, "{}", path.display());
        } else {
            specs.push((path, compilation));
        }
    }
    assert!(specs.len() >= 20, "only {} specs", specs.len());
    specs
}

fn is_in_extern_enum(before: &str) -> bool {
    before
        .lines()
        .next_back()
        .is_some_and(|line| line.contains("extern enum"))
}

/// Where each word starts, outside comments and strings.
fn words(text: &str) -> Vec<(usize, &str)> {
    let is_letter = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let past = |end: &str| {
            rest[1..]
                .find(end)
                .map_or(rest.len(), |at| 1 + at + end.len())
        };
        let length = if rest.starts_with("//") {
            past("\n")
        } else if rest.starts_with("/*") {
            past("*/")
        } else if first == '"' {
            past("\"")
        } else if first == '=' && is_in_extern_enum(&text[..text.len() - rest.len()]) {
            // The path is Rust's.
            past("{")
        } else if rest.starts_with("#[was(") {
            // Former names are declared nowhere.
            past(")")
        } else if rest.starts_with("r#") {
            2
        } else if is_letter(first) {
            let length = rest.find(|letter| !is_letter(letter)).unwrap_or(rest.len());
            if !first.is_ascii_digit() && &rest[..length] != "_" {
                words.push((text.len() - rest.len(), &rest[..length]));
            }
            length
        } else {
            first.len_utf8()
        };
        rest = &rest[length..];
    }
    words
}

#[test]
fn every_word_is_in_the_index_or_belongs_to_the_language() {
    let grammar = fs::read_to_string(repository().join("dsl/syntax/src/sinew.pest")).unwrap();
    let keywords = grammar
        .split_whitespace()
        .filter_map(|rule| rule.strip_prefix("kw_"));
    let checks = Code::ALL.iter().map(|code| code.name());
    let language: HashSet<&str> = keywords.chain(checks).chain(BUILT_IN.split(' ')).collect();

    let mut kinds = BTreeSet::new();
    for (_, Compilation { sources, index, .. }) in specs() {
        let mut indexed = BTreeSet::new();
        for found in index.occurrences() {
            let symbol = index.symbol(found.symbol);
            assert_eq!(
                sources.text(found.span).trim_start_matches("r#"),
                symbol.name
            );
            indexed.insert((found.span.file, found.span.end as usize));
            kinds.insert(format!("{:?}", symbol.kind));
        }
        for file in sources.ids() {
            let source = sources.get(file);
            for (start, word) in words(&source.text) {
                let span = Span::new(file, start..start + word.len());
                assert!(
                    indexed.contains(&(file, start + word.len())) || language.contains(word),
                    "`{word}` is left out at {}:{}",
                    source.path.display(),
                    sources.position(span).line
                );
            }
        }
    }
    assert_eq!(
        kinds.len(),
        37,
        "some kinds were never met, among {kinds:?}"
    );
}

/// The files of a spec, with each of `tokens` replaced.
fn renamed(compilation: &Compilation, renames: &[(Span, String)]) -> Files {
    let mut files = Files::default();
    for file in compilation.sources.ids() {
        let mut source = compilation.sources.get(file).clone();
        for (span, name) in renames.iter().rev() {
            if span.file == file {
                source.text.replace_range(span.range(), name);
            }
        }
        files.0.insert(source.path, source.text);
    }
    files
}

/// Which symbol each token stands for, whatever it is called.
fn shape(index: &Index) -> Vec<SymbolId> {
    index
        .occurrences()
        .iter()
        .map(|found| found.symbol)
        .collect()
}

/// Each round renames the sets of namesakes whose number has one bit set, each to a name of its own.
/// So every set is renamed, and of any two there is a round that renames only one.
#[test]
fn renaming_a_symbol_with_its_uses_changes_nothing() {
    let codes = |compilation: &Compilation| -> Vec<Code> {
        compilation
            .diagnostics
            .iter()
            .map(|found| found.code)
            .collect()
    };
    let mut count = 0;
    for (path, before) in specs() {
        let index = &before.index;
        let mut sets = Vec::new();
        let mut covered = BTreeSet::new();
        for id in index.symbols() {
            if !covered.contains(&index.symbol(id).definition)
                && let Some(tokens) = index.tokens_to_rename(id)
            {
                covered.extend(tokens.iter().copied());
                sets.push(tokens);
            }
        }
        count += sets.len();
        for bit in 0..=sets.len().ilog2() {
            let mut renames = Vec::new();
            for (number, tokens) in (1_usize..).zip(&sets) {
                if number >> bit & 1 == 1 {
                    renames.extend(tokens.iter().map(|&span| (span, format!("Fresh{number}"))));
                }
            }
            renames.sort();
            let after = renamed(&before, &renames).compile(&path);
            let findings = &after.diagnostics;
            assert_eq!(
                codes(&after),
                codes(&before),
                "{}: {findings:#?}",
                path.display()
            );
            assert_eq!(shape(&after.index), shape(index), "{}", path.display());
        }
    }
    assert!(count > 500, "only {count} symbols were renamed");
}
