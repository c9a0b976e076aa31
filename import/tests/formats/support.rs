//! Files in memory, and what must hold of every import.

use sinew_dsl::foreign::Format;
use sinew_dsl::{Compilation, Level, Loader, Program, Source};
use sinew_import::Importer;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

pub const WOLF: [&str; 5] = [
    "wolf.ai_bt",
    "wolf.ai_asm",
    "wolf.ai_ast",
    "wolf.ai_am",
    "lame.ai_am",
];

#[derive(Clone, Default)]
pub struct Files(pub BTreeMap<PathBuf, Vec<u8>>);

impl Loader for Files {
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        self.0
            .get(path)
            .cloned()
            .ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&mut self, folder: &Path) -> Vec<OsString> {
        self.0
            .keys()
            .filter_map(|path| Some(path.strip_prefix(folder).ok()?.iter().next()?.to_owned()))
            .collect()
    }
}

pub fn repository(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap()
}

impl Files {
    pub fn wolf() -> Self {
        let read = |name: &str| {
            (
                name.into(),
                repository(&format!("tests/assets/wolf/{name}")),
            )
        };
        Self(
            WOLF.into_iter()
                .chain(["pack/Bite.json"])
                .map(read)
                .collect(),
        )
    }

    pub fn with(mut self, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(name.into(), bytes.into());
        self
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.0[Path::new(name)].clone()).unwrap()
    }

    /// With the first `old` in a file replaced.
    #[track_caller]
    pub fn edited(self, name: &str, old: &str, new: &str) -> Self {
        let text = self.text(name);
        assert!(text.contains(old), "{old}");
        self.with(name, text.replacen(old, new, 1))
    }

    pub fn import(&mut self, names: &[&str]) -> Outcome {
        import(self, names)
    }

    pub fn compile(&mut self, spec: &str) -> Outcome {
        Outcome::new(sinew_dsl::compile(
            Source::from_bytes("spec.sinew".into(), spec.as_bytes()),
            &mut Importer(self),
        ))
    }
}

pub fn import(loader: &mut dyn Loader, paths: &[impl AsRef<Path>]) -> Outcome {
    let files = Vec::from_iter(
        paths
            .iter()
            .map(|path| (Format::of(path.as_ref()).unwrap(), path.as_ref())),
    );
    Outcome::new(sinew_dsl::compile_foreign(&files, &mut Importer(loader)))
}

pub struct Outcome(pub Compilation);

impl Outcome {
    fn new(compilation: Compilation) -> Self {
        for found in &compilation.diagnostics {
            assert!(
                !compilation.translations.contains(&found.span.file),
                "{found:?} is not in a file of the user's"
            );
            assert!(
                found
                    .for_rustc(&compilation.sources, true)
                    .contains(&found.message)
            );
        }
        Self(compilation)
    }

    /// Such as `error unknown_name wolf.ai_ast:3 rset`.
    pub fn findings(&self) -> Vec<String> {
        let sources = &self.0.sources;
        let line = |found: &sinew_dsl::Diagnostic| {
            let path = sources.get(found.span.file).path.display();
            let line = sources.position(found.span).line;
            format!(
                "{} {} {path}:{line} {}",
                found.level,
                found.code,
                sources.text(found.span)
            )
            .trim_end()
            .to_owned()
        };
        self.0.diagnostics.iter().map(line).collect()
    }

    pub fn shown(&self) -> String {
        self.0
            .diagnostics
            .iter()
            .map(|found| found.for_rustc(&self.0.sources, true) + "\n")
            .collect()
    }

    /// Asserts that there is one finding, which begins with `start` and says `words`.
    #[track_caller]
    pub fn finds(self, start: &str, words: &str) -> Self {
        assert!(
            matches!(&self.findings()[..], [only] if only.starts_with(start)),
            "{:?}\n{}",
            self.findings(),
            self.shown()
        );
        assert!(self.shown().contains(words), "{}", self.shown());
        self
    }

    #[track_caller]
    pub fn clean(self) -> Self {
        assert!(self.0.diagnostics.is_empty(), "{}", self.shown());
        self
    }

    pub fn errors(&self) -> usize {
        self.0
            .diagnostics
            .iter()
            .filter(|found| found.level == Level::Error)
            .count()
    }

    pub fn spec(&self) -> &str {
        &self.0.sources.get(self.0.translations[0]).text
    }

    /// Asserts that the spec has these words, however they are spaced.
    #[track_caller]
    pub fn has(self, words: &str) -> Self {
        assert!(
            Vec::from_iter(self.spec().split_whitespace())
                .join(" ")
                .contains(words),
            "{}",
            self.spec()
        );
        self
    }

    #[track_caller]
    pub fn program(&self) -> Arc<Program> {
        let checked = self
            .0
            .outcome
            .as_ref()
            .unwrap_or_else(|_| panic!("{}", self.shown()));
        checked.programs.last().unwrap().clone()
    }
}
