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
mod promises;
mod random;
mod roster;
mod salvage;
mod unused;
mod values;
mod watched;

use index::Index;
use log::Log;
use sinew_base::Diagnostic;
use sinew_model::Spec;
use sinew_syntax::ast::Item;
use std::rc::Rc;

/// What a spec means, as far as its errors let that be known.
pub struct Resolved {
    pub spec: Spec,
    pub index: Index,
}

pub fn resolve(items: Vec<Item>, report: &mut Vec<Diagnostic>) -> Resolved {
    let log = Rc::new(Log::new(std::mem::take(report)));
    let spec = items::resolve(items, &log);
    *report = log.take_diagnostics();
    Resolved {
        spec,
        index: log.take_index(),
    }
}
