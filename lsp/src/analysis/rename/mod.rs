//! Renaming. The compiler judges the result, so a rename cannot differ from it on what collides.

mod rust;
mod saves;

pub use saves::OldName;

use super::navigation::{Kin, kin};
use super::page::tidy;
use super::{Edit, File, Location, Spec, Workspace};
use sinew_dsl::index::{Kind, Spelling, Symbol};
use sinew_dsl::model::Variation;
use sinew_dsl::{Code, Level};
use std::ops::Range;
use std::path::Path;

pub struct Renaming {
    pub edits: Vec<Edit>,
    /// What else goes by the old name, each as a sentence.
    pub warnings: Vec<String>,
    /// What a save would need `#[was]` for.
    pub old_names: Vec<OldName>,
}

/// The name at `offset`, or why it cannot be changed.
pub fn renamable(file: &File, offset: usize) -> Result<Option<Range<usize>>, String> {
    let mut range = None;
    for spec in &file.specs {
        for found in spec.occurrences_at(&file.page.path, offset) {
            is_free(spec, spec.index().symbol(found.symbol))?;
            range = Some(found.span.range());
        }
    }
    Ok(range)
}

fn is_free(spec: &Spec, symbol: &Symbol) -> Result<(), String> {
    let name = &symbol.name;
    let is_imported = spec
        .compilation
        .translations
        .contains(&symbol.definition.file);
    match symbol.spelling {
        Spelling::Keyword => Err(format!("`{name}` is a word of the language")),
        Spelling::Asset => Err(format!(
            "`{name}` is named by its file; to call it something else, write `clip other = \"{name}\";`"
        )),
        Spelling::Free if is_imported => {
            Err(format!("`{name}` is named by another program's file"))
        }
        Spelling::Free => Ok(()),
    }
}

/// `None` if no name is at `offset`. An error says why it is refused.
pub fn rename(
    workspace: &mut Workspace,
    path: &Path,
    offset: usize,
    new: &str,
) -> Result<Option<Renaming>, String> {
    let all = kin(workspace, path, offset);
    if all.is_empty() {
        return Ok(None);
    } else if !is_name(new) {
        return Err(format!("`{new}` is not a name"));
    }
    let mut tokens = Vec::new();
    for kin in &all {
        tokens.extend(tokens_in(workspace, kin)?);
    }
    let edits = Vec::from_iter(tidy(tokens).into_iter().map(|at| at.replace(new)));
    if edits.iter().all(|edit| edit.at.text() == new) {
        return Ok(None);
    }
    for Kin { spec, .. } in &all {
        let after = workspace.after(spec, &edits);
        let after = after.ok_or_else(|| format!("`{new}` cannot be used here"))?;
        if let Some(why) = difference(spec, &after) {
            return Err(format!("it cannot be called `{new}`: {why}"));
        }
    }
    let new = new.trim_start_matches("r#");
    let old_names = saves::old_names(&all, new);
    let mut warnings = Vec::from_iter(rust::warning(workspace, &all, new));
    warnings.extend(old_names.first().map(OldName::warning));
    Ok(Some(Renaming {
        edits,
        warnings,
        old_names,
    }))
}

fn is_name(text: &str) -> bool {
    let letters = text.strip_prefix("r#").unwrap_or(text);
    letters
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && letters.starts_with(|first: char| !first.is_ascii_digit())
        && letters != "_"
}

fn tokens_in(workspace: &Workspace, kin: &Kin) -> Result<Vec<Location>, String> {
    let spec = &kin.spec;
    if !spec.is_whole() {
        let root = workspace.shortened(&spec.root).display();
        return Err(format!(
            "the spec in {root} has a syntax error, which could hide a use of the name"
        ));
    }
    let mut tokens = Vec::new();
    for &id in &kin.symbols {
        is_free(spec, spec.index().symbol(id))?;
        tokens.extend(headings(spec, spec.index().symbol(id)));
    }
    for found in kin.occurrences() {
        let name = &spec.index().symbol(found.symbol).name;
        if spec.compilation.translations.contains(&found.span.file) {
            return Err(format!("another program's file has the name `{name}` too"));
        }
        tokens.extend(spec.locate(found.span));
    }
    Ok(tokens)
}

/// Where a constant is named at the top of a sheet of variants.
fn headings(spec: &Spec, symbol: &Symbol) -> Vec<Location> {
    let variation = spec.owner(symbol).map(|item| &item.header.variation);
    let (Kind::Const, Some(Variation::Item { headings, .. })) = (symbol.kind, variation) else {
        return Vec::new();
    };
    // It may be written as `Reload time (s)`.
    let letters = |text: &str| {
        text.replace(|other: char| !other.is_ascii_alphanumeric(), "")
            .to_ascii_lowercase()
    };
    let name_in = |heading: Location| {
        let words = heading
            .text()
            .split(['(', '['])
            .next()?
            .trim_end_matches([' ', '"']);
        let start = heading.range.start + words.len() - words.trim_start_matches([' ', '"']).len();
        (letters(words) == letters(&symbol.name))
            .then(|| heading.page.at(start..heading.range.start + words.len()))
    };
    headings
        .iter()
        .filter_map(|&span| name_in(spec.locate(span)?))
        .collect()
}

/// What a rename must not do: add an error, or change what any name or number means.
fn difference(before: &Spec, after: &Spec) -> Option<String> {
    let errors = |spec: &Spec, code: Code| {
        let all = spec.compilation.diagnostics.iter();
        let alike = all.filter(|found| found.level == Level::Error && found.code == code);
        Vec::from_iter(alike.map(|found| found.message.clone()))
    };
    // A collision explains more than what follows from it.
    for &code in [Code::DuplicateName].iter().chain(Code::ALL) {
        let (old, new) = (errors(before, code), errors(after, code));
        if new.len() > old.len() {
            return new
                .iter()
                .find(|message| !old.contains(message))
                .or(new.last())
                .cloned();
        }
    }
    let meanings = |spec: &Spec| {
        let index = spec.index();
        let tokens = index.occurrences().into_iter();
        Vec::from_iter(tokens.map(|found| {
            (
                found.symbol,
                found.role,
                index.symbol(found.symbol).overrides,
            )
        }))
    };
    if meanings(before) != meanings(after) {
        return Some("that name already means something else there".to_owned());
    }
    let (Ok(old), Ok(new)) = (&before.compilation.outcome, &after.compilation.outcome) else {
        return None;
    };
    let (changed, _) = old
        .programs
        .iter()
        .zip(&new.programs)
        .find(|(old, new)| old.numbers != new.numbers)?;
    Some(format!(
        "`{}` would get other numbers",
        changed.machine.name()
    ))
}
