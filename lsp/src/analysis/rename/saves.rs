//! The names that a save holds, and the `#[was]` that lets it be restored after a rename.

use crate::analysis::navigation::Kin;
use crate::analysis::page::tidy;
use crate::analysis::{File, Fix, Location, Spec};
use sinew_dsl::index::{Kind, Symbol};
use sinew_dsl::model::{Machine, Origin, Type};

/// What something was called before a rename.
#[derive(Clone, PartialEq)]
pub struct OldName {
    was: String,
    now: String,
    kind: Kind,
    container: Option<String>,
}

pub fn old_names(all: &[Kin], new: &str) -> Vec<OldName> {
    let mut names = Vec::new();
    for Kin { spec, symbols } in all {
        let symbols = symbols.iter().map(|&id| spec.index().symbol(id));
        names.extend(
            symbols
                .filter(|symbol| is_saved(spec, symbol))
                .map(|symbol| OldName {
                    was: symbol.name.clone(),
                    now: new.to_owned(),
                    kind: symbol.kind,
                    container: spec.container(symbol).map(str::to_owned),
                }),
        );
    }
    names
}

fn is_saved(spec: &Spec, symbol: &Symbol) -> bool {
    match symbol.kind {
        Kind::Weapon | Kind::Character | Kind::Loadout | Kind::Roster => true,
        Kind::Var | Kind::Shared | Kind::Meter | Kind::Timer | Kind::Pool | Kind::SeatField => true,
        Kind::Request | Kind::RequestField | Kind::Slot => true,
        Kind::Clip | Kind::Space | Kind::Mark | Kind::Skin => true,
        Kind::Layer | Kind::Group | Kind::State | Kind::Window => true,
        Kind::Variant => spec
            .machines()
            .any(|item| keeps(item, spec.container(symbol))),
        Kind::Enum | Kind::Input | Kind::Const | Kind::Let | Kind::Event | Kind::EventField => {
            false
        }
        Kind::Extern | Kind::Alias | Kind::Table | Kind::Output | Kind::Sequence => false,
        Kind::Subtree | Kind::Pickup | Kind::JoinerField | Kind::Step => false,
    }
}

/// Whether an item remembers a value of the enum with this name.
fn keeps(item: &Machine, name: Option<&str>) -> bool {
    let is_it = |ty: &Type| matches!(ty, Type::Enum(of) if Some(&*of.name.text) == name);
    let mut fields = item
        .inputs
        .values()
        .filter(|input| input.origin == Origin::Field);
    item.vars.values().any(|var| is_it(&var.ty)) || fields.any(|field| is_it(&field.ty))
}

impl OldName {
    /// Adds those of one more rename. What is renamed twice has had two names.
    pub fn remember(known: &mut Vec<Self>, fresh: Vec<Self>) {
        for name in fresh {
            for earlier in known.iter_mut() {
                if (&earlier.now, earlier.kind, &earlier.container)
                    == (&name.was, name.kind, &name.container)
                {
                    earlier.now.clone_from(&name.now);
                }
            }
            known.push(name);
        }
        known.retain(|name| name.was != name.now);
    }

    pub(super) fn warning(&self) -> String {
        let Self { was, now, .. } = self;
        format!(
            "A save knows it as `{was}`. If players have saves, put `#[was({was})]` on it: that is a quick fix on `{now}`."
        )
    }

    /// Adds `#[was]` to what is named at `offset`, if that had this name and lacks it.
    pub fn fix(&self, file: &File, offset: usize) -> Option<Fix> {
        let mut definitions = Vec::new();
        for spec in &file.specs {
            for found in spec.occurrences_at(&file.page.path, offset) {
                let symbol = spec.index().symbol(found.symbol);
                if (&symbol.name, symbol.kind, spec.container(symbol))
                    == (&self.now, self.kind, self.container.as_deref())
                {
                    let namesakes = spec.index().namesakes(found.symbol).into_iter();
                    let alike = namesakes
                        .map(|id| spec.index().symbol(id))
                        .filter(|other| other.kind == self.kind);
                    definitions.extend(alike.filter_map(|other| spec.locate(other.definition)));
                }
            }
        }
        let attribute = format!("#[was({})]", self.was);
        let insert = |name: &Location| {
            let (_, entry) = name.declaration()?;
            let start = entry.range().start;
            let is_there = name.page.text[start..name.range.start].contains(&attribute)
                || name.page.text[..start].trim_end().ends_with(&attribute);
            (!is_there).then(|| name.page.at(start..start).replace(format!("{attribute} ")))
        };
        let edits = Vec::from_iter(tidy(definitions).iter().filter_map(insert));
        (!edits.is_empty()).then(|| Fix {
            title: format!("Add `{attribute}`, for old saves"),
            edits,
            finding: None,
        })
    }
}
