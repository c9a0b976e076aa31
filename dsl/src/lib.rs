//! The Sinew compiler, as a library that the macros and the command line share.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod blame;

pub use sinew_base::{Code, Diagnostic, Level, Note, Script};
pub use sinew_base::{Disk, FileId, Loader, Position, Source, Sources, Span, decode};
pub use sinew_base::{asset, foreign, limits, sheet, sprite, wording};
pub use sinew_codegen as codegen;
pub use sinew_lower::{Checked, Program};
pub use sinew_model::{self as model, names};
pub use sinew_prover as prover;
pub use sinew_resolve::index;

use blame::Inquiry;
use sinew_resolve::Resolved;
use sinew_syntax::ast::{Item, ItemKind, MemberKind};
use sinew_syntax::load;
use std::collections::HashSet;
use std::io;
use std::path::Path;

/// Everything that came of compiling one spec.
#[derive(Debug)]
pub struct Compilation {
    pub sources: Sources,
    /// In the order of the text.
    pub diagnostics: Vec<Diagnostic>,
    /// The specs that importers wrote.
    pub translations: Vec<FileId>,
    /// From each name to its definition and uses, as far as errors let those be known.
    pub index: index::Index,
    /// The lowered form or, if there are errors, as much as is known of the items.
    pub outcome: Result<Checked, model::Spec>,
    /// The spec as it was written, if it has variants, to try their rows again.
    items: Vec<Item>,
}

impl Compilation {
    /// Adds an error for each promise that is not proved. The programs stay, so that they can be
    /// played. `path` is what to give `sinew run` for that.
    pub fn prove(&mut self, path: &Path) {
        if self.outcome.is_ok() {
            self.diagnostics.extend(self.unproved(path));
            self.diagnostics.sort_by_key(|diagnostic| diagnostic.span);
        }
    }

    /// The errors that [`prove`](Self::prove) adds.
    pub fn unproved(&self, path: &Path) -> Vec<Diagnostic> {
        let Ok(checked) = &self.outcome else {
            return Vec::new();
        };
        let mut machines = Vec::new();
        for program in &checked.programs {
            machines.push(&*program.machine);
        }
        let errors = prover::prove(checked, path);
        Inquiry::new(&self.items, &self.sources).settle(errors, &machines)
    }

    /// A broken promise is an error that leaves the outcome fit to be played.
    pub fn has_errors(&self) -> bool {
        self.diagnostics
            .iter()
            .any(|diagnostic| diagnostic.level == Level::Error)
    }
}

/// Compiles `root` and the files that it uses.
pub fn compile(root: Source, loader: &mut dyn Loader) -> Compilation {
    compile_with(loader, |includer| includer.read(root))
}

/// Compiles other programs' files as one spec.
pub fn compile_foreign(files: &[(foreign::Format, &Path)], loader: &mut dyn Loader) -> Compilation {
    compile_with(loader, |includer| includer.read_foreign(files))
}

fn compile_with(
    loader: &mut dyn Loader,
    read: impl FnOnce(load::Includer) -> load::Loaded,
) -> Compilation {
    let mut sources = Sources::default();
    let mut diagnostics = Vec::new();
    let load::Loaded { items, imports } =
        read(load::Includer::new(loader, &mut sources, &mut diagnostics));
    let damage = load::Damage::of(&items);

    let kept = match items.iter().any(has_sheet) {
        true => items.clone(),
        false => Vec::new(),
    };

    let mut findings = Vec::new();
    let Resolved { mut spec, index } = sinew_resolve::resolve(items, &mut findings);
    // What lies past a limit is left out, and then seems to be missing.
    if findings.iter().any(|finding| finding.code == Code::Limit) {
        findings.retain(|finding| !matches!(finding.code, Code::UnknownName | Code::NoWayToIdle));
    }
    for id in spec.machines.ids() {
        let machine = &mut spec.machines[id];
        machine.header.broken |= damage.spoils(machine.name());
    }
    examine(&spec, &mut findings);
    findings.retain(|finding| !damage.excuses(finding, &sources));
    let machines = Vec::from_iter(spec.machines.values());
    diagnostics.append(&mut Inquiry::new(&kept, &sources).settle(findings, &machines));

    foreign::relocate(&mut diagnostics, &sources);
    let translations = imports.texts;
    diagnostics.splice(..0, imports.diagnostics);

    let failed = diagnostics
        .iter()
        .any(|diagnostic| diagnostic.level == Level::Error);
    let outcome = if failed {
        Err(spec)
    } else {
        Ok(sinew_lower::lower(spec))
    };
    Compilation {
        sources,
        diagnostics: tidy(diagnostics),
        translations,
        index,
        outcome,
        items: kept,
    }
}

fn has_sheet(item: &Item) -> bool {
    let ItemKind::Machine(machine) = &item.kind else {
        return false;
    };
    let mut members = machine.members.iter();
    members.any(|member| matches!(member.kind, MemberKind::Variants(..)))
}

/// Runs the checks, and then sees whether each variant can run on the code of its item.
fn examine(spec: &model::Spec, findings: &mut Vec<Diagnostic>) {
    sinew_check::check(spec, findings);
    if !findings.iter().any(|found| found.level == Level::Error) {
        findings.append(&mut sinew_lower::misfits(spec));
    }
}

/// Compiles the file at `path`.
pub fn compile_file(path: &Path, loader: &mut dyn Loader) -> io::Result<Compilation> {
    let root = Source::from_bytes(path.to_owned(), &loader.read(path)?);
    Ok(compile(root, loader))
}

/// Lowers a text without checking it, for tests that shrink a checked spec's times below what the
/// checks allow. `None` if its names or types are wrong.
pub fn lower_unchecked(text: &str) -> Option<Checked> {
    let mut sources = Sources::default();
    let mut diagnostics = Vec::new();
    let root = Source::from_bytes(Default::default(), text.as_bytes());
    let loaded =
        load::Includer::new(&mut Disk::default(), &mut sources, &mut diagnostics).read(root);
    let spec = sinew_resolve::resolve(loaded.items, &mut diagnostics).spec;
    diagnostics
        .iter()
        .all(|diagnostic| diagnostic.level != Level::Error)
        .then(|| sinew_lower::lower(spec))
}

/// Orders findings, and drops repeats: a member is read again for each item that shares it.
fn tidy(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let mut seen = HashSet::new();
    let mut counts = [0; 3];
    diagnostics.retain(|diagnostic| {
        // A limit is often passed again at each step after the first.
        let place = (diagnostic.code != Code::Limit)
            .then(|| (diagnostic.span.file, diagnostic.span.range()));
        // Each item may say in other words where it looked for the same name.
        let message = (diagnostic.code != Code::UnknownName).then(|| diagnostic.message.clone());
        let fresh = seen.insert((place, diagnostic.level, message));
        counts[diagnostic.level as usize] += usize::from(fresh);
        fresh && counts[diagnostic.level as usize] <= limits::DIAGNOSTICS
    });
    diagnostics.sort_by_key(|diagnostic| diagnostic.span);
    for (level, kind) in [(Level::Error, "errors"), (Level::Warning, "warnings")] {
        if counts[level as usize] > limits::DIAGNOSTICS
            && let Some(last) = diagnostics.iter_mut().rfind(|found| found.level == level)
        {
            let most = limits::DIAGNOSTICS;
            let note = format!("there are more {kind}, and only {most} are shown");
            *last = last.clone().note(note);
        }
    }
    diagnostics
}
