//! An item's private module: the state that it keeps, and everything but the step's slow path.

use super::expr::Reader;
use super::tokens::{self, index, member, number, upper};
use super::wake::Wake;
use super::{Item, instant, layout};
use crate::Program;
use crate::model::{Machine, Type};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_runtime::Play;

pub fn module(item: &Item) -> TokenStream {
    let (core, api) = (&item.core, &item.module);
    let Some(program) = item.program else {
        return quote! {
            mod #core {
                #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
                pub struct Machine;
                impl Machine { pub fn ask_to_start(&mut self, _: u32) {} }
            }
        };
    };
    let wake = Wake::new(program);
    let (layout, tables) = (layout::generate(program, wake.bits()), tables(program));
    let methods = [storage(program), doze(program, &wake), reading(program), changing(program)];
    let (state, slow_path) = (state(program), instant::generate(program, &wake));
    quote! {
        // One pattern serves every spec, so for a given one some of it is idle or roundabout.
        #[allow(unused, clippy::style, clippy::complexity, clippy::pedantic, clippy::suspicious, clippy::correctness)]
        mod #core {
            use super::#api::*;
            use super::__rt::{self as rt, arith, arith::Integer};

            #layout
            #tables
            #state
            impl Machine { #(#methods)* }
            #slow_path
        }
    }
}

fn tables(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let plays = program.plays.iter().map(|&Play { clip, record, cues, ending, reversed, measured }| {
        let clip = clip.map(number).map_or(quote!(None), |clip| quote!(Some(#clip)));
        let (record, cues, ending) = (number(record), number(cues), tokens::ident(&format!("{ending:?}")));
        quote!(rt::Play { clip: #clip, record: #record, cues: #cues, ending: rt::Ending::#ending, reversed: #reversed, measured: #measured })
    });
    let states = machine.nodes.values().map(|node| tokens::state(machine, node.state));
    let (numbers, play_count, node_count) =
        (index(program.numbers.len()), index(program.plays.len()), index(machine.nodes.len()));
    quote! {
        type Numbers = [i64; #numbers];
        const PLAYS: &[rt::Play; #play_count] = &[#(#plays),*];
        /// The state of each node.
        const STATES: &[State; #node_count] = &[#(State::#states),*];
    }
}

/// How many entries each of the machine's lists has. What a spec does not use has none.
struct Counts {
    layers: usize,
    measured: usize,
    timers: usize,
    buffers: usize,
    generators: usize,
    fades: usize,
}

impl Counts {
    fn of(program: &Program) -> Self {
        let layers = program.machine.layers.len();
        Self {
            layers,
            measured: if program.plays.iter().any(|play| play.measured) { layers } else { 0 },
            timers: program.machine.timers.len(),
            buffers: program.machine.buffered().count(),
            generators: program.draws.into(),
            fades: if program.fades { layers } else { 0 },
        }
    }
}

fn state(program: &Program) -> TokenStream {
    let counts = Counts::of(program);
    let [layers, measured, timers, buffers, generators, fades] =
        [counts.layers, counts.measured, counts.timers, counts.buffers, counts.generators, counts.fades]
            .map(index);
    quote! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct Machine {
            /// For each layer, the time until its next cue or end.
            left: [u32; #layers],
            bits: Bits,
            pub vars: Vars,
            measured: [u32; #measured],
            timers: [rt::Timer; #timers],
            buffers: [rt::Buffer; #buffers],
            random: [rt::Random; #generators],
            fades: [rt::Fade; #fades],
        }
    }
}

fn storage(program: &Program) -> TokenStream {
    let (machine, reader) = (&program.machine, Reader::outside_step(program));
    let vars = machine.vars.values().map(|var| {
        let (name, value) = (member(&var.name), reader.stored(&var.initial, &var.ty));
        quote!(#name: #value)
    });
    let counts = Counts::of(program);
    let [layers, measured, timers, buffers, generators, fades] =
        [counts.layers, counts.measured, counts.timers, counts.buffers, counts.generators, counts.fades]
            .map(index);
    let first_states = machine.layers.iter().map(|(layer, own)| {
        let node = machine.states[own.start].node;
        let (layer, play, node) =
            (index(layer.index()), number(program.first_play(node)), index(node.index()));
        quote! {
            let mut lane = self.lane(#layer);
            lane.prepare(#node, #play);
            self.store(#layer, &lane);
        }
    });
    quote! {
        pub fn new(seed: u64, n: &Numbers) -> Self {
            let mut machine = Self {
                left: [0; #layers],
                bits: Bits::ZERO,
                vars: Vars { #(#vars),* },
                measured: [0; #measured],
                timers: [rt::Timer::STOPPED; #timers],
                buffers: [rt::Buffer::EMPTY; #buffers],
                random: [rt::Random::new(seed); #generators],
                fades: [rt::Fade::NONE; #fades],
            };
            machine.go_to_first_state();
            machine
        }

        fn go_to_first_state(&mut self) {
            #(#first_states)*
        }

        #[inline]
        fn lane(&self, layer: usize) -> rt::Lane {
            rt::Lane::unpack(&self.bits, &LANES[layer], self.left[layer], self.measured.get(layer).map_or(0, |length| *length))
        }

        #[inline]
        fn store(&mut self, layer: usize, lane: &rt::Lane) {
            lane.pack(&mut self.bits, &LANES[layer]);
            self.left[layer] = lane.head.left;
            if let Some(length) = self.measured.get_mut(layer) {
                *length = lane.measured;
            }
        }
    }
}

fn doze(program: &Program, wake: &Wake) -> TokenStream {
    let counts = Counts::of(program);
    let each = |count: usize| (0..count).map(index).collect::<Vec<_>>();
    let (layers, timers, buffers, fades) =
        (each(counts.layers), each(counts.timers), each(counts.buffers), each(counts.fades));
    let signals = wake.signals();
    let requests = program.machine.requests.values().map(|request| member(&request.name));
    quote! {
        /// The whole of most steps: if nothing falls due and no input could make a rule fire,
        /// it lets the time pass and returns `true`.
        #[inline]
        pub fn doze(&mut self, dt: u32, input: &Input, n: &Numbers) -> bool {
            let stirred = (self.bits.get(WAKE) & (#signals)) #(| u32::from(input.#requests))*;
            let quiet = stirred == 0
                #(&& self.left[#layers] >= dt)*
                #(&& self.timers[#timers].is_quiet(dt))*
                #(&& self.buffers[#buffers].is_quiet(dt))*;
            if quiet {
                #(self.left[#layers] -= dt;)*
                #(self.buffers[#buffers].pass(dt);)*
                self.pass(dt);
            }
            quiet
        }

        #[inline]
        fn pass(&mut self, dt: u32) {
            #(self.timers[#timers].pass(dt);)*
            #(self.fades[#fades].pass(dt);)*
        }
    }
}

fn reading(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let layers: Vec<_> = (0..machine.layers.len()).map(index).collect();
    let is_open = is_open(machine);
    quote! {
        #[inline]
        pub fn state(&self, layer: usize) -> State {
            arith::entry(STATES, self.bits.get(LANES[layer].node))
        }

        pub fn pose(&self, ahead: rt::Time, n: &Numbers) -> Pose {
            let mut pose = Pose::EMPTY;
            #(
                let showing = (self.fades.get(#layers).unwrap_or(&rt::Fade::NONE), self.lane(#layers).voice(PLAYS, n));
                pose.add_layer(#layers, showing, ahead, (PLAYS, n), Clip::all());
            )*
            pose
        }

        #is_open
    }
}

fn is_open(machine: &Machine) -> Option<TokenStream> {
    let places = machine
        .nodes
        .iter()
        .flat_map(|(id, node)| node.windows.iter().enumerate().map(move |place| (id, node, place)));
    let tests = places.map(|(id, node, (place, window))| {
        let (layer, id, place) =
            (index(machine.layer_of(node.state).index()), index(id.index()), index(place));
        let name = upper(&machine.windows[window.window].0);
        quote!(Window::#name if self.lane(#layer).node == #id && self.lane(#layer).is_open(#place) => true,)
    });
    (!machine.windows.is_empty()).then(
        || quote!(pub fn is_open(&self, window: Window) -> bool { match window { #(#tests)* _ => false } }),
    )
}

fn changing(program: &Program) -> TokenStream {
    let (machine, reader) = (&program.machine, Reader::outside_step(program));
    let clamps =
        machine.vars.iter().filter(|(_, var)| matches!(var.ty, Type::Integer(_))).map(|(id, var)| {
            let name = member(&var.name);
            let value = reader.bounded(id, &quote!(vars.#name.to_number()));
            quote!(self.vars.#name = #value;)
        });
    let layers: Vec<_> = (0..machine.layers.len()).map(index).collect();
    quote! {
        pub fn set_vars(&mut self, vars: Vars, n: &Numbers) {
            self.vars = vars;
            #(#clamps)*
            self.bits.set(WAKE, 1);
        }

        pub fn retune(&mut self, old: &Numbers, new: &Numbers) {
            #(
                let mut lane = self.lane(#layers);
                lane.retune(PLAYS, old, new);
                self.store(#layers, &lane);
            )*
            self.fades.iter_mut().for_each(|fade| fade.retune(PLAYS, new));
            self.set_vars(self.vars, new);
        }

        pub fn can_start(&self) -> bool {
            self.state(0).is_idle() && self.bits.get(START) == 0
        }

        pub fn ask_to_start(&mut self, start: u32) {
            self.bits.set(START, start);
            self.bits.set(WAKE, 1);
        }

        pub fn draw(&mut self) -> bool {
            let holstered = self.state(0) == State::Holstered;
            if holstered {
                self.go_to_first_state();
            }
            holstered
        }
    }
}
