//! The new numbers of each variant that a game was built with.

use crate::Update;
use sinew_dsl::{Compilation, Program};
use sinew_runtime::{Item, Tunable};

/// What comes of a sound `compilation` whose `item` fits the generated code.
pub fn update<I: Item>(
    compilation: &Compilation,
    item: &Program,
    tuning: I::Tuning,
    mut warnings: Vec<String>,
) -> Update<I::Tuning> {
    let programs = compilation.outcome.iter().flat_map(|own| &own.programs);
    let mut rows = Vec::from_iter(programs.filter_map(|program| {
        let is_its = program.machine.item_name() == item.machine.item_name();
        Some((
            &program.machine.as_variant().filter(|_| is_its)?.name,
            program,
        ))
    }));
    let mut variants = Vec::new();
    let mut changes = Vec::new();
    for (name, _) in I::variants() {
        let place = rows.iter().position(|(own, _)| own == name);
        let program = place.map(|place| rows.remove(place).1);
        match program.and_then(|own| I::Tuning::from_checked(own.structure, &own.numbers)) {
            Some(tuning) => variants.push(tuning),
            None => changes.push(format!("the variant `{name}` is gone")),
        }
    }
    if !changes.is_empty() {
        return Update::NeedsRebuild { changes };
    }
    for (name, _) in rows {
        warnings.push(format!("the variant `{name}` is new, and needs a rebuild"));
    }
    Update::Tuned {
        tuning,
        variants,
        warnings,
    }
}

/// Whether these are the numbers that the game was built with.
pub fn are_as_built<I: Item>(variants: &[I::Tuning]) -> bool {
    (variants.iter()).eq(I::variants().iter().map(|(_, tuning)| tuning))
}
