//! Root motion, and playheads that follow the character's speed.

use super::tokens::{self, index, member};
use crate::Program;
use proc_macro2::TokenStream;
use quote::quote;
use sinew_runtime::Ground;

/// Moves a layer's playhead through `dt`.
pub fn pass(program: &Program, layer: usize) -> TokenStream {
    let (machine, place) = (&program.machine, index(layer));
    let moved = if program.scales {
        quote!(self.machine.paces[#place].pass(dt, self.lanes[#place].head.left))
    } else {
        quote!(dt)
    };
    let root = (layer == 0 && machine.is_character()).then(|| {
        let at_end = tokens::is_node(machine, |node| node.motion_at_end);
        quote! {
            let lane = &self.lanes[0];
            if !#at_end {
                let from = lane.position(PLAYS, &*self.n);
                self.move_root(from, from.saturating_add(moved));
            }
        }
    });
    quote!(let moved = #moved; #root self.lanes[#place].head.left -= moved;)
}

/// The real time until a layer's playhead reaches what is next.
pub fn gap(program: &Program, layer: usize) -> TokenStream {
    let layer = index(layer);
    if program.scales {
        quote!(self.machine.paces[#layer].gap(self.lanes[#layer].head.left))
    } else {
        quote!(self.lanes[#layer].head.left)
    }
}

/// The methods of `Run`.
pub fn generate(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let root = (machine.is_character() && !machine.layers.is_empty()).then(|| {
        quote! {
            #[inline]
            fn move_root(&mut self, from: u32, to: u32) {
                let timeline = self.lanes[0].timeline(PLAYS, &*self.n);
                if let Some(clip) = timeline.play().clip {
                    self.motion = self.motion.then(rt::ClipRecord::of(&*self.n, CLIP_RECORDS, clip).travel(&timeline, from, to));
                }
            }
        }
    });
    let velocities = machine
        .tables
        .values()
        .filter(|table| table.rows.iter().any(|row| row.ground == Ground::Scale))
        .filter_map(|table| {
            let (name, input) =
                (tokens::upper(&table.name), member(&machine.inputs[table.ranking()?.velocity?].name));
            Some(quote!(Table::#name => self.input.#input,))
        });
    let pace = program.scales.then(|| {
        quote! {
            #[inline]
            fn rate(&self, lane: &rt::Lane) -> Option<u32> {
                let (timeline, row) = (lane.timeline(PLAYS, &*self.n), row_info(lane.row)?);
                let (rt::Ground::Scale, cap) = row.ground else { return None };
                let velocity = match row.place.0 { #(#velocities)* _ => return None };
                let cap = cap.and_then(|cap| self.n.get(cap as usize).copied()).unwrap_or(i64::MAX);
                Some(rt::ClipRecord::of(&*self.n, CLIP_RECORDS, timeline.play().clip?).rate(&timeline, velocity, cap))
            }
        }
    });
    quote!(#root #pace)
}
