//! The step's quick path: most steps only let time pass.

use super::machine::Counts;
use super::tokens::{self, ident, index, member, number};
use super::wake::Wake;
use proc_macro2::TokenStream;
use quote::quote;
use sinew_lower::Program;
use sinew_model::{Machine, Type};

pub fn generate(program: &Program, wake: &Wake) -> TokenStream {
    let machine = &program.machine;
    let counts = Counts::of(program);
    let each = |count: usize| (0..count).map(index).collect::<Vec<_>>();
    let layers = each(counts.layers);
    let timers = each(counts.timers);
    let buffers = each(counts.buffers);
    let fades = each(counts.fades);
    let signals = wake.signals();
    let moving = number(wake.moving());
    let requests: Vec<_> = machine
        .requests
        .values()
        .map(|request| member(&request.name))
        .collect();
    let narrow = ident(if wake.bits() <= 8 { "u8" } else { "u32" });
    let (gathered, scanning) = scanning(machine, wake);
    let motion = machine.is_character().then(|| {
        let at_end = tokens::is_node(machine, |node| node.motion_at_end);
        quote! {
            /// The root motion of the `dt` that it has just dozed through.
            #[inline]
            pub fn drift(&self, dt: u32, n: &Numbers) -> rt::Motion {
                if self.bits.get(WAKE) & #moving == 0 { rt::Motion::ZERO } else { self.travelled(dt, n) }
            }

            #[inline]
            fn travelled(&self, dt: u32, n: &Numbers) -> rt::Motion {
                let lane = self.lane(0);
                let timeline = lane.timeline(PLAYS, n);
                let (from, clip) = (rt::Playhead { left: lane.head.left + dt, ..lane.head }.position(&timeline), timeline.play().clip.unwrap_or(0));
                rt::ClipRecord::of(n, CLIP_RECORDS, clip).travel(&timeline, from, from.saturating_add(dt))
            }

            #[inline]
            fn is_moving(lane: &rt::Lane, n: &Numbers) -> bool {
                let clip = arith::entry(PLAYS, lane.play).clip;
                !lane.head.is_parked() && !#at_end && clip.is_some_and(|clip| rt::ClipRecord::of(n, CLIP_RECORDS, clip).moves())
            }
        }
    });
    quote! {
        pub type Wake = #narrow;
        pub type Gathered = #gathered;

        impl Machine {
            /// If nothing falls due and no input could make a rule fire, it lets the time pass and
            /// returns `true`.
            #[inline]
            pub fn doze(&mut self, dt: u32, input: &Input, n: &Numbers) -> bool {
                // Above every countdown if the machine is stirred, so that one comparison tests both.
                let needed = u64::from(self.stirring(input, n)) << 32 | u64::from(dt);
                let quiet = u64::from(self.sleep().0) >= needed;
                if quiet {
                    self.catch_up(dt);
                }
                quiet
            }

            /// The longest step in which nothing falls due, and the wake mask.
            #[inline]
            pub fn sleep(&self) -> (u32, Wake) {
                let quiet = u32::MAX #(.min(self.left[#layers]))* #(.min(self.timers[#timers].quiet()))* #(.min(self.buffers[#buffers].gap()))*;
                (quiet, self.bits.get(WAKE) as Wake)
            }

            /// Not zero if some input could make a rule fire.
            #[inline]
            fn stirring(&self, input: &Input, n: &Numbers) -> u32 {
                (self.bits.get(WAKE) & (#signals)) #(| u32::from(input.#requests))*
            }

            #scanning

            #[inline]
            pub fn errand(&self, input: &Input, n: &Numbers) -> u8 {
                let (lane, signals) = (self.lane(0), #signals);
                (((lane.node * 4 + lane.head.next) * 4) ^ (signals % 4) ^ (self.bits.get(RUNNING) * 16)) as u8
            }

            #[inline]
            pub fn catch_up(&mut self, dt: u32) {
                #(self.left[#layers] -= dt;)*
                #(self.buffers[#buffers].pass(dt);)*
                self.pass(dt);
            }

            #[inline]
            pub fn pass(&mut self, dt: u32) {
                #(self.timers[#timers].pass(dt);)*
                #(self.fades[#fades].pass(dt);)*
            }

            #motion
        }
    }
}

/// The type `Gathered`, and the methods with which a crowd finds who is awake. That includes those
/// whose root moves, to hand the motion over.
fn scanning(machine: &Machine, wake: &Wake) -> (TokenStream, TokenStream) {
    let signals = wake.signals();
    let moving = number(wake.moving());
    let requests: Vec<_> = machine
        .requests
        .values()
        .map(|request| member(&request.name))
        .collect();
    let buttons: Vec<_> = machine
        .game_inputs()
        .map(|(_, input)| member(&input.name))
        .chain(requests.iter().cloned())
        .collect();
    let (ty, gather, test) =
        if machine.inputs.values().all(|input| input.ty == Type::Bool) && buttons.len() <= 4 {
            // Bytes that lie side by side are loaded as one number, and not picked out one by one.
            let ty = ident(&format!("u{}", 8 * buttons.len().next_power_of_two()));
            let shifts = Vec::from_iter((0..buttons.len()).map(|place| index(8 * place)));
            let test = quote! {
                let input = &Input { #(#buttons: gathered >> #shifts & 1 != 0),* };
                (wake & (#signals | #moving) as Wake) #(| Wake::from(input.#requests))* != 0
            };
            (
                quote!(#ty),
                quote!(0 #(| Gathered::from(input.#buttons) << #shifts)*),
                test,
            )
        } else {
            let gather =
                quote!(if false #(| input.#requests)* { 0 } else { (#signals | #moving) as Wake });
            (
                quote!(Wake),
                gather,
                quote!((wake & gathered != 0) | (gathered == 0)),
            )
        };
    let methods = quote! {
        #[inline]
        pub fn gather(input: &Input, n: &Numbers) -> Gathered { #gather }

        #[inline]
        pub fn is_woken(wake: Wake, gathered: Gathered, n: &Numbers) -> bool { #test }
    };
    (ty, methods)
}
