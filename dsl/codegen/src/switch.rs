//! What a node does last as it settles: takes its detour, or plays another row or skin.

use super::expr::Reader;
use super::node::{self, WRAP_UP};
use super::tokens::{index, number};
use super::{motion, table};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_model::{Node, NodeId, Pick, Role, Table, TableId};

pub fn generate(reader: &Reader, id: NodeId, node: &Node) -> TokenStream {
    let switch = match node.clip_set.pick {
        _ if !reader.machine.can_switch(node) => None,
        Pick::Table { table, .. } => Some(to_row(reader, id, node, table)),
        _ => to_skin(reader, id, node),
    };
    let detour = detour(reader, node);
    let follow = node.follow.map(|arms| restart_with(reader, id, node, arms));
    quote!(#detour #follow #switch)
}

fn restart_with(reader: &Reader, id: NodeId, node: &Node, arms: usize) -> TokenStream {
    let lane = reader.lane();
    let followed = motion::followed_play(reader, arms);
    let target = motion::followed_position(reader, arms);
    let wrap_up = WRAP_UP.call(reader);
    let play = node::playing(reader, id, node);
    quote! {
        let behind = timeline.play().ending == rt::Ending::Once && #target.is_some_and(|target| target < #lane.head.position(&timeline));
        if #lane.followed != #followed || behind {
            #lane.followed = #followed;
            let (blend, phase): (Option<u32>, _) = (None, None);
            #wrap_up
            #play
            continue;
        }
    }
}

fn detour(reader: &Reader, node: &Node) -> Option<TokenStream> {
    let machine = reader.machine;
    let lane = reader.lane();
    let is_detour = node.role == Role::OneOff && !machine.states[node.state].is_bridge;
    let Pick::Table { table, .. } = (if is_detour {
        node
    } else {
        &machine.nodes[node.detour?]
    })
    .clip_set
    .pick
    else {
        return None;
    };
    let take = node.detour.map(|detour| {
        let go = node::go(detour);
        let wrap_up = WRAP_UP.call(reader);
        quote! {
            else if !#lane.detoured {
                #lane.detoured = true;
                #wrap_up
                self.#go();
                continue;
            }
        }
    });
    let has_row = table::has_row(table);
    Some(quote!(if !#has_row { #lane.detoured = false; } #take))
}

fn to_skin(reader: &Reader, id: NodeId, node: &Node) -> Option<TokenStream> {
    let Pick::Choice(choice) = &node.clip_set.pick else {
        return None;
    };
    let lane = reader.lane();
    let first = number(reader.program.first_play(id));
    let draw = table::draw_of(choice);
    let phase = node::phase(reader, node);
    let wrap_up = WRAP_UP.call(reader);
    let play = node::playing(reader, id, node);
    Some(quote! {
        if timeline.play().ending == rt::Ending::Loop && !#draw.contains(#lane.play.wrapping_sub(#first)) {
            let (blend, phase): (Option<u32>, _) = (None, #phase);
            #wrap_up
            #play
            continue;
        }
    })
}

/// Whether the node keeps its row without asking, given `once` and `over`.
fn is_locked(reader: &Reader, node: &Node, table: &Table) -> TokenStream {
    let machine = reader.machine;
    let lane = reader.lane();
    let Some(ranking) = table.ranking() else {
        // A body that has fallen stays down.
        let terminal = machine.states[node.state].terminal && node.role == Role::Own;
        return quote!(#lane.row != 0 && once && (#terminal || !over));
    };
    let dwell = ranking
        .dwell
        .and(machine.layers[reader.layer].dwell)
        .map(|timer| index(timer.index()));
    let dwell = dwell.map(|timer| quote!(self.machine.timers[#timer].is_running() ||));
    quote!(#dwell (row_info(#lane.row).is_some_and(|row| row.finish) && if once { !over } else { #lane.head.position(&timeline) != 0 }))
}

fn to_row(reader: &Reader, id: NodeId, node: &Node, table: TableId) -> TokenStream {
    let lane = reader.lane();
    let first = number(reader.program.first_play(id));
    let locked = is_locked(reader, node, &reader.machine.tables[table]);
    let find = table::find(table);
    let set_row = node::set_row(reader, table);
    let play_row = node::play_row(id);
    let phase = node::phase(reader, node);
    let wrap_up = WRAP_UP.call(reader);
    quote! {
        let (once, over) = (timeline.play().ending == rt::Ending::Once, #lane.is_over(&timeline));
        if !(#locked) {
            let row = self.#find(#lane.row);
            let plays_on = !over && row_draw(row, self.machine.skin()).is_some_and(|draw| draw.contains(#lane.play.wrapping_sub(#first)));
            if row != #lane.row && plays_on {
                #set_row
            } else if !plays_on && !(row == #lane.row && once) {
                let phase = #phase;
                #wrap_up
                self.#play_row(row, None, phase);
                continue;
            }
        }
    }
}
