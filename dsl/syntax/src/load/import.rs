//! Each `use` of another program's file.

use super::{Includer, inherit};
use crate::ast::{self, Broken, Item, ItemKind, Lint, Member, MemberKind};
use crate::parse_items;
use sinew_base::foreign::{Format, Job};
use sinew_base::{Code, Diagnostic, Level};
use sinew_base::{FileId, Source, Span};
use std::path::Path;

/// One `use`. Those of one format in one item, or at the top of one file, are read together.
pub struct Foreign {
    pub format: Format,
    /// The file that `path` is relative to.
    pub from: FileId,
    pub path: ast::Path,
    pub lints: Vec<Lint>,
}

impl Foreign {
    pub fn of(from: FileId, path: &ast::Path, lints: &[Lint]) -> Option<Self> {
        let format = Format::of(Path::new(&path.text))?;
        Some(Self {
            format,
            from,
            path: path.clone(),
            lints: lints.to_vec(),
        })
    }
}

impl Includer<'_> {
    /// The items that `uses` stand for. `outer` are the attributes around them.
    pub(super) fn import(
        &mut self,
        uses: &[Foreign],
        name: Option<&str>,
        outer: &[Lint],
    ) -> Vec<Item> {
        let mut items = Vec::new();
        for &format in &Format::ALL {
            let mut alike = Vec::new();
            for foreign in uses {
                if foreign.format == format {
                    alike.push(foreign);
                }
            }
            let Some(first) = alike.first() else {
                continue;
            };
            match self.translate(&alike, name, outer) {
                Some(mut translated) => items.append(&mut translated),
                None => {
                    self.incomplete = true;
                    items.push(Item::broken(Broken::UNREAD, first.path.span));
                }
            }
        }
        items
    }

    /// Adds to a machine the members that `uses` stand for. Their enums go among `items`.
    pub(super) fn import_members(
        &mut self,
        uses: &[Foreign],
        machine: &mut ast::Machine,
        outer: &[Lint],
        items: &mut Vec<Item>,
    ) {
        for item in self.import(uses, Some(&machine.name.text), outer) {
            let ItemKind::Machine(imported) = item.kind else {
                items.push(item);
                continue;
            };
            for mut member in imported.members {
                inherit(&mut member, &item.lints);
                machine.members.push(member);
            }
        }
        if let (Some(first), true) = (uses.first(), self.incomplete) {
            let kind = MemberKind::Broken(Broken::UNREAD);
            machine.members.push(Member {
                renames: Vec::new(),
                docs: Vec::new(),
                lints: Vec::new(),
                keyword: first.path.span,
                kind,
                span: first.path.span,
            });
        }
    }

    fn translate(
        &mut self,
        uses: &[&Foreign],
        name: Option<&str>,
        outer: &[Lint],
    ) -> Option<Vec<Item>> {
        let errors = self.report.len();
        let mut seen = Vec::new();
        let mut files = Vec::new();
        let mut own = Vec::new();
        for foreign in uses {
            if let Some(file) = self.open_file(foreign.from, &foreign.path, &mut seen) {
                files.push(file);
            }
            own.append(&mut foreign.lints.clone());
        }
        if files.is_empty() || self.report.len() > errors {
            return None;
        }
        let first = files[0];
        let Foreign { format, path, .. } = uses[0];

        let Some(made) = self.loader.import(Job {
            format: *format,
            files: &files,
            name,
            sources: self.sources,
        }) else {
            let message = format!(
                "{:?} is a {format} file, and reading those is not switched on",
                path.text
            );
            let help =
                "turn on the feature `import` of `sinew`, or make a spec of it with `sinew import`";
            self.report
                .push(Diagnostic::new(Code::Syntax, path.span, message).help(help));
            return None;
        };
        for mut finding in made.diagnostics {
            if finding.level != Level::Error {
                adjust(&mut finding, outer);
                adjust(&mut finding, &own);
            }
            if finding.level != Level::Allowed {
                self.imports.diagnostics.push(finding);
            }
        }

        let source = Source {
            path: self.sources.get(first).path.with_extension("sinew"),
            text: made.text?,
        };
        let file = self
            .sources
            .add_translation(source, Span::new(first, 0..0), made.origins);
        self.imports.texts.push(file);
        if !self.admit(file, path.span) {
            return None;
        }
        let mut items = parse_items(file, &self.sources.get(file).text, self.report);
        for item in &mut items {
            item.lints.append(&mut own.clone());
        }
        Some(items)
    }
}

/// Gives a finding the level of the last attribute that names its code.
fn adjust(finding: &mut Diagnostic, lints: &[Lint]) {
    for lint in lints {
        if lint.code.text == finding.code.name() {
            finding.level = lint.level;
        }
    }
}
