//! From a spec's source to a `Tuning` for the code that was generated from it earlier.

use crate::{changes, embedded, variants};
use sinew_dsl::{Compilation, Level, Loader, Program};
use sinew_runtime::{Item, Tunable};
use std::fmt;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What came of an edit. It displays as a message for whoever made the edit.
#[derive(Debug)]
#[non_exhaustive]
pub enum Update<Tuning> {
    /// The spec passed every check, and only its numbers differ from those that were compiled.
    #[non_exhaustive]
    Tuned {
        /// The new numbers. Each `extern clip` has yet to be given its length.
        tuning: Tuning,
        /// Those of each variant that the game was built with, at `variant as usize`.
        variants: Vec<Tuning>,
        /// Each as the compiler words it.
        warnings: Vec<String>,
    },
    /// The spec has errors. Go on with the last numbers.
    #[non_exhaustive]
    Broken {
        /// Each with its file, line and column.
        errors: Vec<String>,
    },
    /// More than numbers has changed. Go on with the last ones.
    #[non_exhaustive]
    NeedsRebuild {
        /// What is not as it was compiled.
        changes: Vec<String>,
    },
}

impl<Tuning> fmt::Display for Update<Tuning> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (headline, marker, lines) = match self {
            Self::Tuned { warnings, .. } => ("the spec has new numbers", "warning: ", warnings),
            Self::Broken { errors } => (
                "the spec has errors, so the last good numbers stay",
                "error: ",
                errors,
            ),
            Self::NeedsRebuild { changes } => (
                "the spec's structure has changed, which needs a rebuild",
                "- ",
                changes,
            ),
        };
        f.write_str(headline)?;
        lines
            .iter()
            .try_for_each(|line| write!(f, "\n{marker}{line}"))
    }
}

/// Compiles one item's source as often as it is asked to.
#[derive(Debug)]
pub struct Reloader<I> {
    path: PathBuf,
    /// The first program that was found to fit the generated code.
    built: Option<Arc<Program>>,
    item: PhantomData<fn() -> I>,
}

impl<I: Item> Reloader<I> {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            built: None,
            item: PhantomData,
        }
    }

    /// The Rust file that has the item's macro. Rustc names it from the root of the workspace.
    pub fn origin() -> PathBuf {
        let (folder, file) = I::ORIGIN;
        let mut candidates = Path::new(folder.unwrap_or("."))
            .ancestors()
            .map(|folder| folder.join(file));
        candidates
            .find(|path| path.is_file())
            .unwrap_or_else(|| file.into())
    }

    pub fn reload(&mut self, loader: &mut dyn Loader) -> Update<I::Tuning> {
        let broken = |error: String| Update::Broken {
            errors: vec![error],
        };
        let mut compilations = match embedded::compile(&self.path, loader) {
            Ok(compilations) => compilations,
            Err(error) => return broken(format!("cannot read `{}`: {error}", self.path.display())),
        };
        compilations
            .iter_mut()
            .for_each(|compilation| compilation.prove(&self.path));
        let mut namesakes = Vec::new();
        for compilation in compilations
            .iter()
            .filter(|compilation| !compilation.has_errors())
        {
            let programs = compilation
                .outcome
                .iter()
                .flat_map(|checked| &checked.programs);
            namesakes.extend(
                programs
                    .filter(|program| program.machine.name().text == I::NAME)
                    .map(|program| (compilation, program)),
            );
        }
        for &(compilation, program) in &namesakes {
            if let Some(tuning) = I::Tuning::from_checked(program.structure, &program.numbers)
                && changes::has_same_assets(
                    self.built.get_or_insert_with(|| program.clone()),
                    program,
                )
            {
                let warnings = findings(compilation, Level::Warning).collect();
                return variants::update::<I>(compilation, program, tuning, warnings);
            }
        }
        let errors = Vec::from_iter(
            compilations
                .iter()
                .flat_map(|compilation| findings(compilation, Level::Error)),
        );
        match (namesakes.first(), &self.built) {
            (Some((_, new)), Some(old)) => Update::NeedsRebuild {
                changes: changes::between(old, new),
            },
            (Some(_), None) => Update::NeedsRebuild {
                changes: vec!["it had already changed when the game began".to_owned()],
            },
            (None, _) if !errors.is_empty() => Update::Broken { errors },
            (None, _) => broken(format!(
                "`{}` has no item `{}`",
                self.path.display(),
                I::NAME
            )),
        }
    }
}

fn findings(compilation: &Compilation, level: Level) -> impl Iterator<Item = String> {
    let wanted = compilation
        .diagnostics
        .iter()
        .filter(move |found| found.level == level);
    wanted.map(|found| found.for_rustc(&compilation.sources, true))
}
