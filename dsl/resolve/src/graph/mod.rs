//! Layers, groups and states, and the rules between them.

mod activities;
mod bridges;
mod clauses;
mod group_rules;
mod groups;
mod layers;
mod masks;
mod places;
mod put_away;
mod rules;
mod sequences;
mod states;
mod tempo;
mod warps;

pub use groups::{Declared, declare};
pub use places::Places;
pub use sequences::check_unplayed_sequences;

use crate::context::Context;
use crate::expr::{self, Scope};
use crate::inert;
use crate::playables::Playables;
use sinew_base::{Span, limits};
use sinew_model::{LayerId, Machine};

/// Reads what the groups and states that [`declare`] named play and do.
pub fn define(cx: &mut Context, playables: &mut Playables, groups: &[Declared]) {
    for group in groups {
        let precondition = expr::optional_guard(cx, &Scope::ITEM, &group.written.precondition);
        cx.machine.groups[group.id].precondition = precondition;
    }
    for group in groups {
        for &(id, written) in &group.states {
            states::define(cx, playables, id, written);
        }
    }
    layers::read_styles(cx, playables);
    masks::check(cx);
    bridges::read(cx, playables);
    rules::read_anywhere(cx);
    group_rules::read(cx, groups);
    activities::read(cx, groups);
    put_away::add(cx);
    for layer in cx.machine.layers.ids() {
        if let Some(span) = first_dwelling_table(&cx.machine, layer) {
            cx.machine.layers[layer].dwell = Some(cx.hidden_timer("dwell", span));
        }
    }
    tempo::add_beats(cx);
    limit_plays(cx);
    inert::fades(cx);
}

/// The name of the first table with `dwell` that a layer plays.
fn first_dwelling_table(machine: &Machine, layer: LayerId) -> Option<Span> {
    for node in machine.nodes.values() {
        if let Some(table) = machine.table_of(node)
            && let Some(ranking) = table.ranking()
            && ranking.dwell.is_some()
            && machine.layer_of(node.state) == layer
        {
            return Some(table.name.span);
        }
    }
    None
}

fn limit_plays(cx: &Context) {
    let mut plays = 0;
    for node in cx.machine.nodes.values() {
        for _ in node.plays() {
            plays += 1;
        }
        if plays > limits::PLAYS {
            let what = "pairs of a state and a clip in one item";
            return cx.log.limit(node.span, limits::PLAYS, what);
        }
    }
}
