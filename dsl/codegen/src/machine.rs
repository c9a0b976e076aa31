//! An item's private module: the state that it keeps, and everything but the step's slow path.

use super::expr::Reader;
use super::tokens::{self, index, member, number, upper};
use super::wake::Wake;
use super::{Item, doze, held, instant, layout, lookup, rows, snapshot};
use proc_macro2::{Literal, TokenStream};
use quote::quote;
use sinew_lower::Program;
use sinew_model::{Machine, Type};
use sinew_runtime::{Play, Reach};

pub fn module(item: &Item) -> TokenStream {
    let core = &item.core;
    let api = &item.module;
    let Some(program) = item.program else {
        return quote! {
            mod #core {
                #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
                pub struct Machine;
                impl Machine { pub fn ask_to_start(&mut self, _: u32) {} }
            }
        };
    };
    let tables = tables(program);
    let lookups = lookup::generate(program);
    let rows = rows::generate(program);
    let allowed = allowed_lints();
    let running = if item.runs() {
        running(program)
    } else {
        quote!(
            #[derive(Clone, Copy, PartialEq, Eq, Hash)]
            pub struct Machine;
        )
    };
    quote! {
        #allowed
        mod #core {
            use super::#api::*;
            use super::__rt::{self as rt, arith, arith::Integer};

            #tables
            #lookups
            #rows
            #running
        }
    }
}

/// One pattern serves every spec, so for a given one some of it is idle or roundabout.
pub fn allowed_lints() -> TokenStream {
    quote!(#[allow(unused, clippy::style, clippy::complexity, clippy::pedantic, clippy::suspicious, clippy::correctness)])
}

fn running(program: &Program) -> TokenStream {
    let wake = Wake::new(program);
    let methods = [
        storage(program),
        reading(program),
        changing(program),
        steering(program),
        snapshot::machine_methods(program),
    ];
    let layout = layout::generate(program, wake.bits());
    let state = state(program);
    let slow_path = instant::generate(program, &wake);
    let quick_path = doze::generate(program, &wake);
    quote!(#layout #state impl Machine { #(#methods)* } #quick_path #slow_path)
}

fn tables(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let plays =
        program.plays.iter().map(|&Play { clip, record, cues, ending, reversed, measured, reach }| {
            let clip = clip.map(number).map_or(quote!(None), |clip| quote!(Some(#clip)));
            let record = number(record);
let cues = number(cues);
let ending = tokens::ident(&format!("{ending:?}"));
            let reach = match reach {
                Reach::Fixed => quote!(Fixed),
                Reach::End { stretched } => quote!(End { stretched: #stretched }),
                Reach::LastFrame => quote!(LastFrame),
            };
            quote!(play(#clip, #record, #cues, rt::Ending::#ending, #reversed, #measured, rt::Reach::#reach))
        });
    let states = machine
        .nodes
        .values()
        .map(|node| tokens::state(machine, node.state));
    let numbers = index(program.numbers.len());
    let play_count = index(program.plays.len());
    let node_count = index(machine.nodes.len());
    quote! {
        type Numbers = [i64; #numbers];
        const fn play(clip: Option<u16>, record: u32, cues: u16, ending: rt::Ending, reversed: bool, measured: bool, reach: rt::Reach) -> rt::Play {
            rt::Play { clip, record, cues, ending, reversed, measured, reach }
        }
        pub const PLAYS: &[rt::Play; #play_count] = &[#(#plays),*];
        /// The state of each node.
        const STATES: &[State; #node_count] = &[#(State::#states),*];
    }
}

/// How many entries each of the machine's lists has. What a spec does not use has none.
pub struct Counts {
    pub layers: usize,
    pub measured: usize,
    pub timers: usize,
    pub buffers: usize,
    pub generators: usize,
    pub fades: usize,
    pub paces: usize,
}

impl Counts {
    pub fn of(program: &Program) -> Self {
        let layers = program.machine.layers.len();
        Self {
            layers,
            measured: if program
                .layout
                .has(|field| matches!(field, sinew_lower::layout::Field::Length(_)))
            {
                layers
            } else {
                0
            },
            timers: program.machine.timers.len(),
            buffers: program.machine.buffered().count(),
            generators: program
                .layout
                .has(|field| matches!(field, sinew_lower::layout::Field::Random))
                .into(),
            fades: if program
                .layout
                .has(|field| matches!(field, sinew_lower::layout::Field::Fade(_)))
            {
                layers
            } else {
                0
            },
            paces: if program
                .layout
                .has(|field| matches!(field, sinew_lower::layout::Field::Pace(_)))
            {
                layers
            } else {
                0
            },
        }
    }

    fn literals(&self) -> [Literal; 7] {
        [
            self.layers,
            self.measured,
            self.timers,
            self.buffers,
            self.generators,
            self.fades,
            self.paces,
        ]
        .map(index)
    }
}

fn state(program: &Program) -> TokenStream {
    let [layers, measured, timers, buffers, generators, fades, paces] =
        Counts::of(program).literals();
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
            paces: [rt::Pace; #paces],
        }
    }
}

fn storage(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let reader = Reader::outside_step(program);
    let vars = machine.vars.values().map(|var| {
        let name = member(&var.name);
        let value = reader.stored(&var.initial, &var.ty);
        quote!(#name: #value)
    });
    let [layers, measured, timers, buffers, generators, fades, paces] =
        Counts::of(program).literals();
    let first_states = machine.layers.iter().map(|(layer, own)| {
        let node = machine.states[own.start].node;
        let layer = index(layer.index());
        let play = number(program.first_play(node));
        let node = index(node.index());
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
                paces: [rt::Pace::NORMAL; #paces],
            };
            machine.go_to_first_state();
            machine
        }

        pub fn go_to_first_state(&mut self) {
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
                let showing = (self.fades.get(#layers).unwrap_or(&rt::Fade::NONE), self.lane(#layers).voice(PLAYS, n), self.paces.get(#layers).map_or(rt::Pace::NORMAL, |pace| *pace));
                pose.add_layer(#layers, showing, ahead, (PLAYS, n), Clip::all());
            )*
            pose
        }

        #is_open
    }
}

fn is_open(machine: &Machine) -> Option<TokenStream> {
    let places = machine.nodes.iter().flat_map(|(id, node)| {
        node.windows
            .iter()
            .enumerate()
            .map(move |place| (id, node, place))
    });
    let tests = places.map(|(id, node, (place, window))| {
        let layer = index(machine.layer_of(node.state).index());
let id = index(id.index());
let place = index(place);
        let name = upper(&machine.windows[window.window].0);
        quote!(Window::#name if self.lane(#layer).node == #id && self.lane(#layer).is_open(#place) => true,)
    });
    (!machine.windows.is_empty()).then(
        || quote!(pub fn is_open(&self, window: Window) -> bool { match window { #(#tests)* _ => false } }),
    )
}

fn changing(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let reader = Reader::outside_step(program);
    let clamps = machine
        .vars
        .iter()
        .filter(|(_, var)| matches!(var.ty, Type::Integer(_)))
        .map(|(id, var)| {
            let name = member(&var.name);
            let value = reader.bounded(id, &quote!(vars.#name.to_number()));
            quote!(self.vars.#name = #value;)
        });
    let layers: Vec<_> = (0..machine.layers.len()).map(index).collect();
    quote! {
        /// Makes the next step settle, whatever its input.
        #[inline]
        pub fn stir(&mut self) {
            self.bits.set(WAKE, u32::MAX);
        }

        pub fn set_vars(&mut self, vars: Vars, n: &Numbers) {
            self.vars = vars;
            #(#clamps)*
            self.stir();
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

        #[inline]
        pub fn skin(&self) -> u32 {
            self.bits.get(SKIN)
        }

        pub fn set_skin(&mut self, skin: u32) {
            self.bits.set(SKIN, skin);
            self.stir();
        }
    }
}

/// What Rust can ask of it, and read of its rows.
fn steering(program: &Program) -> TokenStream {
    let rows = (!program.machine.tables.is_empty()).then(|| {
        quote! {
            pub fn row(&self, layer: usize, n: &Numbers) -> Option<Row> {
                Some(self.lane(layer).row).filter(|&number| number != 0).map(|number| row(number, n))
            }

            pub fn velocity(&self, wanted: rt::Vec3, n: &Numbers) -> rt::Vec3 {
                let lane = self.lane(0);
                let timeline = lane.timeline(PLAYS, n);
                let (Some(row), Some(clip)) = (row_info(lane.row), timeline.play().clip) else { return wanted };
                rt::ClipRecord::of(n, CLIP_RECORDS, clip).velocity(&timeline, lane.head.position(&timeline), row.ground.0, wanted)
            }
        }
    });
    if program.machine.is_character() {
        return quote! {
            #rows

            pub fn request(&mut self, goal: Goal) -> Option<Goal> {
                let asked = LANES[State::from(goal).layer() as usize].asked;
                let earlier = self.bits.get(asked).checked_sub(1).map(|earlier| arith::entry(Goal::all(), earlier));
                self.bits.set(asked, goal as u32 + 1);
                self.stir();
                earlier
            }
        };
    }
    let held = held::machine_methods(program);
    quote! {
        #rows
        #held

        pub fn can_start(&self) -> bool {
            self.state(0).is_idle() && self.bits.get(START) == 0
        }

        pub fn ask_to_start(&mut self, start: u32) {
            self.bits.set(START, start);
            self.stir();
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
