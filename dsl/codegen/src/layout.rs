//! Where the small numbers of a machine are packed.

use super::tokens::{ident, index};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_lower::Program;
use sinew_model::{LayerId, Node};
use sinew_runtime::{PlayId, Playhead};

#[derive(Default)]
struct Packer {
    /// The bits taken in each word.
    words: Vec<usize>,
}

impl Packer {
    fn field(&mut self, width: usize) -> TokenStream {
        let word = self
            .words
            .iter()
            .position(|taken| taken + width <= 32)
            .unwrap_or(self.words.len());
        self.words.resize(self.words.len().max(word + 1), 0);
        let shift = if width == 0 { 0 } else { self.words[word] };
        self.words[word] += width;
        let (word, shift, width) = (index(word), index(shift), index(width));
        quote!(rt::Field::new(#word, #shift, #width))
    }

    /// A field for the numbers below `count`.
    fn counter(&mut self, count: usize) -> TokenStream {
        self.field(count.next_power_of_two().trailing_zeros() as usize)
    }
}

/// The type `Bits`, and the constants that find things in it.
pub fn generate(program: &Program, wake_bits: usize) -> TokenStream {
    let (machine, mut packer) = (&program.machine, Packer::default());
    // First, so that the quick test of a step needs no shift.
    let wake = packer.field(wake_bits);
    let start = packer.counter(machine.starts.len() + 1);
    let skin = packer.counter(machine.skins.len() + 1);
    let running = packer.counter(
        machine
            .behavior
            .as_ref()
            .map_or(1, |behavior| behavior.acts.len() + 2),
    );
    let lanes: Vec<_> = machine
        .layers
        .ids()
        .map(|layer| lane(program, layer, &mut packer))
        .collect();
    let word = ident(match packer.words[..] {
        [..=8] => "u8",
        [..=16] => "u16",
        _ => "u32",
    });
    let (words, layers) = (index(packer.words.len()), index(lanes.len()));
    quote! {
        type Bits = rt::Bits<#word, #words>;
        /// The signals that could make a rule fire.
        const WAKE: rt::Field = #wake;
        /// What Rust has asked to start, counted from 1.
        const START: rt::Field = #start;
        const SKIN: rt::Field = #skin;
        /// The behavior's running action.
        const RUNNING: rt::Field = #running;
        const LANES: [rt::LaneFields; #layers] = [#(#lanes),*];
    }
}

fn lane(program: &Program, layer: LayerId, packer: &mut Packer) -> TokenStream {
    let machine = &program.machine;
    let most = |count: fn(&Node) -> usize| {
        machine
            .nodes_in(layer)
            .map(|(_, node)| count(node))
            .max()
            .unwrap_or(0)
    };
    let node = packer.counter(machine.nodes.len());
    let play = if program.plays.len() == machine.nodes.len() {
        quote!(None)
    } else {
        let play = packer.counter(program.plays.len());
        quote!(Some(#play))
    };
    let cues = program
        .plays
        .iter()
        .map(|play| usize::from(play.cues))
        .max()
        .unwrap_or(0);
    let next = packer.counter(Playhead::FIRST_CUE as usize + cues);
    let id = packer.field(if machine.clips.is_empty() {
        0
    } else {
        PlayId::BITS as usize
    });
    let windows = packer.field(most(|node| node.windows.len()));
    let rows: usize = machine.tables.values().map(|table| table.rows.len()).sum();
    let row = packer.counter(rows + 1);
    let asked = packer.counter(if machine.is_character() {
        machine.goals().count() + 1
    } else {
        1
    });
    let heading = packer.counter(if machine.bridges.is_empty() {
        1
    } else {
        machine.goals().count()
    });
    let (lapped, detoured) = (
        packer.field(machine.behavior.is_some().into()),
        packer.field(most(|node| node.detour.is_some().into())),
    );
    let followed = machine
        .nodes_in(layer)
        .filter_map(|(_, node)| node.follow)
        .map(|arms| (machine.arms[arms].states.len() + 1) << PlayId::BITS);
    let followed = packer.counter(followed.max().unwrap_or(1));
    quote! {
        rt::LaneFields {
            node: #node, play: #play, next: #next, id: #id, windows: #windows,
            row: #row, asked: #asked, heading: #heading, lapped: #lapped, detoured: #detoured, followed: #followed,
        }
    }
}
