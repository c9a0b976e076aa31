//! Gives names their meaning and expressions their types.
//!
//! An error leaves something harmless in its place, so that one mistake is reported once and as
//! much of the API as is known can still be generated.
//!
//! `items` puts the items in order, and `machine` the members of one. Each kind of member has a
//! module, which adds to the item's `Context`. Every name is declared in a `Namespace` and looked
//! up there, which is all that it takes to get it into the [`index`].
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod behavior;
mod blends;
mod collisions;
mod context;
mod effects;
mod enums;
mod expr;
mod graph;
pub mod index;
mod inert;
mod items;
mod like;
mod lints;
mod loadout;
mod log;
mod machine;
mod members;
mod names;
mod nesting;
mod playables;
mod presses;
mod promises;
mod random;
mod renames;
mod roster;
mod salvage;
mod unused;
mod values;
mod variants;
mod watched;

pub use variants::Trial;

use index::Index;
use log::Log;
use sinew_base::Diagnostic;
use sinew_model::Spec;
use sinew_syntax::ast::Item;
use std::rc::Rc;
use variants::Selection;

/// What a spec means, as far as its errors let that be known.
pub struct Resolved {
    pub spec: Spec,
    pub index: Index,
}

pub fn resolve(items: Vec<Item>, report: &mut Vec<Diagnostic>) -> Resolved {
    resolve_some(items, &Selection::default(), report)
}

/// The spec with as few of its variants as a trial needs.
pub fn try_row(items: Vec<Item>, trial: &Trial, report: &mut Vec<Diagnostic>) -> Spec {
    let selection = Selection::for_trial(trial, &items);
    resolve_some(items, &selection, report).spec
}

fn resolve_some(items: Vec<Item>, selection: &Selection, report: &mut Vec<Diagnostic>) -> Resolved {
    let log = Rc::new(Log::new(std::mem::take(report)));
    let spec = items::resolve(items, selection, &log);
    *report = log.take_diagnostics();
    Resolved {
        spec,
        index: log.take_index(),
    }
}
