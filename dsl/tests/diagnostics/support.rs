//! Compiling from memory, and what must hold of every compilation.

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestRunner};
use sinew_dsl::{Code, Compilation, Level, Loader, Source, Span, codegen};
use std::cell::Cell;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

pub const EVERYTHING: &str = include_str!("../../../tests/specs/everything.sinew");
pub const SHOTGUN: &str = include_str!("../../../examples/specs/shotgun.sinew");
pub const MENAGERIE: &str = include_str!("../../../tests/specs/menagerie.sinew");
pub const DOG: &str = include_str!("../../../examples/specs/dog.sinew");
pub const ARSENAL: &str = include_str!("../../../tests/specs/arsenal.sinew");
pub const BLENDING: &str = include_str!("../../../tests/specs/blending.sinew");
pub const BLENDS_WITH: &str = include_str!("../../../tests/specs/blends_with.sinew");
pub const REAL_SPECS: &[&str] = &[
    SHOTGUN,
    EVERYTHING,
    DOG,
    MENAGERIE,
    ARSENAL,
    BLENDING,
    BLENDS_WITH,
];

/// The files that a spec can `use`.
#[derive(Default)]
pub struct Files(pub HashMap<PathBuf, String>);

impl Loader for Files {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        Ok(self
            .0
            .get(path)
            .ok_or(io::ErrorKind::NotFound)?
            .clone()
            .into_bytes())
    }
}

pub fn compile(bytes: impl AsRef<[u8]>) -> Compilation {
    compile_with(bytes, &mut Files::default())
}

/// Compiles a spec, and asserts that the verdict agrees with the diagnostics and that each can be shown.
pub fn compile_with(bytes: impl AsRef<[u8]>, files: &mut Files) -> Compilation {
    let mut compilation = sinew_dsl::compile(
        Source::from_bytes("spec.sinew".into(), bytes.as_ref()),
        files,
    );
    assert_eq!(compilation.outcome.is_err(), compilation.has_errors());
    compilation.prove("spec.sinew".as_ref());
    let Compilation {
        sources,
        diagnostics,
        ..
    } = &compilation;
    let is_valid = |span: Span| sources.get(span.file).text.get(span.range()).is_some();
    for found in diagnostics {
        assert!(is_valid(found.span), "{found:?}");
        assert!(
            found
                .notes
                .iter()
                .filter_map(|note| note.span)
                .all(is_valid),
            "{found:?}"
        );
        assert!(
            found.level != Level::Allowed && !found.message.is_empty(),
            "{found:?}"
        );
        assert!(
            found
                .for_rustc(sources, true)
                .starts_with(&format!("[{}] {}\n", found.code, found.message))
        );
    }
    compilation
}

/// The generated code, which must parse even if the spec has errors.
pub fn rust(compilation: &Compilation) -> String {
    let text = codegen::generate(&compilation.outcome).to_rust();
    if let Err(error) = syn::parse_file(&text) {
        panic!("the generated code does not parse: {error}\n{text}");
    }
    text
}

pub fn verdicts(compilation: &Compilation) -> Vec<(Level, Code)> {
    compilation
        .diagnostics
        .iter()
        .map(|found| (found.level, found.code))
        .collect()
}

/// The first few diagnostics, for a failing test's message.
pub fn shown(compilation: &Compilation) -> String {
    let first = compilation.diagnostics.iter().take(5);
    first
        .map(|found| found.for_rustc(&compilation.sources, true) + "\n")
        .collect()
}

pub fn many(count: usize, each: impl Fn(usize) -> String) -> String {
    (0..count).map(each).collect()
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub fn read(path: &Path) -> String {
    fs::read_to_string(path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()))
        .replace("\r\n", "\n")
}

pub fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(repository().join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = entries
        .filter(|path| path.extension().is_some_and(|own| own == extension))
        .collect();
    assert!(!paths.is_empty(), "`{folder}` has no `.{extension}` file");
    paths.sort();
    paths
}

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> Config {
    let cases = if env::var_os("PROPTEST_CASES").is_some() {
        Config::default().cases
    } else {
        cases
    };
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Runs a seeded property that tells which way each case went. Both ways must come up often, or half
/// of what it asserts would never be tried.
pub fn both_ways<S: Strategy>(
    cases: u32,
    strategy: S,
    property: impl Fn(S::Value) -> Result<bool, TestCaseError>,
) {
    let counts = [Cell::new(0), Cell::new(0)];
    let outcome = TestRunner::new(seeded(cases)).run(&strategy, |value| {
        let count = &counts[usize::from(property(value)?)];
        count.set(count.get() + 1);
        Ok(())
    });
    outcome.unwrap();
    assert!(counts.iter().all(|count| count.get() >= 10), "{counts:?}");
}
