//! Each `use` of another program's file.

use super::Reader;
use crate::ast::{self, Broken, Item, ItemKind, Lint, Member, MemberKind};
use crate::parse_items;
use sinew_base::foreign::{Format, Job};
use sinew_base::{Code, Diagnostic, Level};
use sinew_base::{FileId, Source, Span};
use std::collections::HashSet;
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

impl Reader<'_> {
    /// The items that `uses` stand for. `outer` are the attributes around them.
    pub(super) fn import(
        &mut self,
        uses: &[Foreign],
        name: Option<&str>,
        outer: &[Lint],
    ) -> Vec<Item> {
        let mut items = Vec::new();
        for format in Format::ALL {
            let uses: Vec<&Foreign> = uses
                .iter()
                .filter(|foreign| foreign.format == format)
                .collect();
            if !uses.is_empty() {
                items.extend(self.translate(&uses, name, outer).unwrap_or_else(|| {
                    self.incomplete = true;
                    Vec::new()
                }));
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
                let scope = Span {
                    start: 0,
                    end: u32::MAX,
                    ..member.keyword
                };
                member.lints.splice(
                    ..0,
                    item.lints.iter().map(|lint| Lint {
                        scope,
                        ..lint.clone()
                    }),
                );
                machine.members.push(member);
            }
        }
        if let (Some(first), true) = (uses.first(), self.incomplete) {
            let kind = MemberKind::Broken(Broken { words: Vec::new() });
            machine.members.push(Member {
                docs: Vec::new(),
                lints: Vec::new(),
                keyword: first.path.span,
                kind,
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
        let mut seen = HashSet::new();
        let files: Vec<FileId> = uses
            .iter()
            .filter_map(|foreign| self.open_file(foreign.from, &foreign.path, &mut seen))
            .collect();
        let first = *files.first().filter(|_| self.report.len() == errors)?;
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
        let own: Vec<Lint> = uses
            .iter()
            .flat_map(|foreign| foreign.lints.iter().cloned())
            .collect();
        for mut finding in made.diagnostics {
            let mut covering = outer
                .iter()
                .chain(&own)
                .filter(|lint| lint.code.text == finding.code.name());
            if let (Some(lint), true) = (covering.next_back(), finding.level != Level::Error) {
                finding.level = lint.level;
            }
            self.imports
                .diagnostics
                .extend(Some(finding).filter(|finding| finding.level != Level::Allowed));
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
        let mut items = parse_items(file, &self.sources.get(file).text, self.report)?;
        items
            .iter_mut()
            .for_each(|item| item.lints.extend(own.iter().cloned()));
        Some(items)
    }
}
