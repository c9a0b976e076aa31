//! Root motion, and playheads that follow the character's speed.

use super::expr::Reader;
use super::tokens::{self, index, member};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_lower::Program;
use sinew_model::{ArmsPart, LayerId};
use sinew_runtime::Ground;

/// Moves a layer's playhead through `dt`.
pub fn pass(program: &Program, layer: usize) -> TokenStream {
    let machine = &program.machine;
    let place = index(layer);
    let moved = if program
        .layout
        .has(|field| matches!(field, sinew_lower::layout::Field::Pace(_)))
    {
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
    if program
        .layout
        .has(|field| matches!(field, sinew_lower::layout::Field::Pace(_)))
    {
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
            let name = tokens::upper(&table.name);
            let input = member(&machine.inputs[table.ranking()?.velocity?].name);
            Some(quote!(Table::#name => self.input.#input,))
        });
    let reader = Reader::in_step(program, LayerId::new(0));
    let followers = machine.nodes.iter().filter_map(|(id, node)| {
        Some((index(id.index()), followed_position(&reader, node.follow?)))
    });
    let followers = followers.map(|(id, target)| quote!(#id => #target,));
    let rate = if machine.tables.is_empty() {
        quote!(None)
    } else {
        quote! {
            row_info(lane.row).zip(timeline.play().clip).and_then(|(row, clip)| {
                let (rt::Ground::Scale, cap) = row.ground else { return None };
                let velocity: rt::Vec3 = match row.place.0 { #(#velocities)* _ => return None };
                let cap = cap.and_then(|cap| n.get(cap as usize).copied()).unwrap_or(i64::MAX);
                Some(rt::ClipRecord::of(&*n, CLIP_RECORDS, clip).rate(&timeline, velocity, cap))
            })
        }
    };
    let pace = program.layout.has(|field| matches!(field, sinew_lower::layout::Field::Pace(_))).then(|| {
        quote! {
            #[inline]
            fn set_pace(&mut self, layer: usize) {
                let (lane, n) = (self.lanes[layer], self.n);
                let timeline = lane.timeline(PLAYS, &*n);
                match match lane.node { #(#followers)* _ => None } {
                    Some(target) => self.machine.paces[layer] = rt::Pace::toward(&timeline, lane.head.position(&timeline), target, self.dt - self.at),
                    None => self.machine.paces[layer].rate = #rate.unwrap_or(rt::ClipRecord::NORMAL_RATE),
                }
            }
        }
    });
    quote!(#root #pace)
}

/// Where on `timeline` a follower should be by the end of the step, if the weapon has a phase.
pub fn followed_position(reader: &Reader, arms: usize) -> TokenStream {
    let [position, length] =
        [ArmsPart::Position, ArmsPart::Length].map(|part| reader.arms(arms, part));
    quote!(timeline.following(#position, #length))
}

/// A number that changes when the weapon changes state or restarts.
pub fn followed_play(reader: &Reader, arms: usize) -> TokenStream {
    let [state, play] = [ArmsPart::State, ArmsPart::Play].map(|part| reader.arms(arms, part));
    quote!((#state << rt::PlayId::BITS | #play))
}
