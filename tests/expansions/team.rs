#[allow(dead_code, unused_imports, unreachable_pub, non_camel_case_types)]
#[allow(non_snake_case, clippy::doc_markdown, clippy::enum_variant_names)]
#[allow(clippy::upper_case_acronyms, clippy::struct_field_names)]
#[allow(clippy::pub_underscore_fields, clippy::struct_excessive_bools)]
#[allow(clippy::too_many_arguments, clippy::fn_params_excessive_bools)]
mod __sinew_Bow {
    use ::sinew::__private as __rt;
    /// The types that go with `Bow`.
    pub mod bow {
        use super::{__rt, __rt as rt};
        /// What the game tells the machine for one step.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub struct Input {
            /// An input.
            pub trigger: bool,
        }
        /// What the machine tells the game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Event {
            /// What the idle handle asked for could not start.
            StartRefused {
                /// What.
                group: Group,
                /// Why.
                reason: rt::Refusal,
            },
        }
        /// A state, named for its group and then itself.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        #[repr(u8)]
        pub enum State {
            /// `ready@idle`
            IdleReady,
            /// `loosing@fire`
            FireLoosing,
            /// Put away, and showing nothing.
            Holstered,
        }
        impl State {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["ready@idle", "loosing@fire", "holstered"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 3] {
                &[Self::IdleReady, Self::FireLoosing, Self::Holstered]
            }
        }
        impl ::core::fmt::Display for State {
            __rt::display_name!();
        }
        /// A group of states.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        #[repr(u8)]
        pub enum Group {
            /// `idle`
            Idle,
            /// `fire`
            Fire,
            /// `holstered`
            Holstered,
        }
        impl Group {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["idle", "fire", "holstered"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 3] {
                &[Self::Idle, Self::Fire, Self::Holstered]
            }
        }
        impl ::core::fmt::Display for Group {
            __rt::display_name!();
        }
        impl State {
            /// The group that it is in.
            #[must_use]
            pub const fn group(self) -> Group {
                match self {
                    Self::IdleReady => Group::Idle,
                    Self::FireLoosing => Group::Fire,
                    Self::Holstered => Group::Holstered,
                }
            }
            /// Whether it is one of the `idle` states.
            #[must_use]
            pub const fn is_idle(self) -> bool {
                matches!(self.group(), Group::Idle)
            }
        }
        /// What a character that has this weapon as an input sees of it.
        pub type Arms = rt::Arms<Input>;
        /// The game's side of a step.
        ///
        /// Pass a closure, `|at, event| …`, or implement this for `&mut YourType`.
        #[diagnostic::on_unimplemented(
            note = "Pass a closure, `|at, event| …`, or implement this for `&mut YourType`."
        )]
        pub trait Host {
            /// Takes each event, in order, with its offset within the step.
            fn on_event(&mut self, at: rt::Time, event: Event);
        }
        #[diagnostic::do_not_recommend]
        impl<F: FnMut(rt::Time, Event)> Host for F {
            #[inline]
            fn on_event(&mut self, at: rt::Time, event: Event) {
                self(at, event);
            }
        }
        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<H: Host> Host for rt::Tap<'_, H, Event> {
            fn on_event(&mut self, at: rt::Time, event: Event) {
                self.1(at, event);
                H::on_event(&mut self.0, at, event);
            }
        }
        /// The variables.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub struct Vars {
            /// A variable.
            pub arrows: u8,
        }
        /// A clip for the engine to sample.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Clip {}
        impl Clip {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {}
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 0] {
                &[]
            }
        }
        impl ::core::fmt::Display for Clip {
            __rt::display_name!();
        }
        /// The clips to sample, with their times and weights.
        pub type Pose = rt::Pose<Clip, 1>;
        /// Every number of the spec: lengths, marks, blends, bounds, weights and constants.
        ///
        /// One only comes from a spec that has passed its checks.
        #[derive(Clone, PartialEq, Eq)]
        pub struct Tuning(pub(super) [i64; 14]);
        impl Tuning {
            /// Covers the numbers and all the logic that reads them, for peers to compare.
            #[must_use]
            pub fn fingerprint(&self) -> u64 {
                rt::fingerprint(Self::STRUCTURE, &self.0)
            }
        }
        impl ::core::fmt::Debug for Tuning {
            __rt::debug_tuning!();
        }
        impl ::core::hash::Hash for Tuning {
            __rt::hash_tuning!();
        }
        __rt::tuning_structure!(0xa96af5f7ab8fcfc5);
        /// Proof that the weapon is idle, and the only way for Rust to start an activity.
        ///
        /// A start takes effect as the next step begins. If it cannot, that step gives
        /// `Event::StartRefused`.
        #[derive(Debug)]
        #[must_use = "the handle does nothing until one of its methods is called"]
        pub struct Idle<'a>(pub(super) &'a mut super::__Bow_core::Machine);
        impl Idle<'_> {
            /// Starts `fire`, if its `if` and `from` allow.
            pub fn start_fire(self) {
                self.0.ask_to_start(0);
            }
            /// Puts the weapon away.
            pub fn holster(self) {
                self.0.ask_to_start(1);
            }
        }
    }
    /// The weapon `Bow`: a plain value, to copy, compare and roll back.
    #[derive(Clone, Copy)]
    pub struct Bow(__Bow_core::Machine);
    impl Bow {
        /// The length of every snapshot of this type.
        pub const SNAPSHOT_SIZE: usize = 56;
        /// The fingerprint of its structure. Comments, spacing and numbers do not change it.
        pub const FINGERPRINT: u64 = 0xd03b16889035ec19;
        const __FORMAT: __rt::Format<56> = __rt::Format("Bow", Self::FINGERPRINT);
        /// A snapshot, which is the same on every platform.
        #[must_use]
        pub fn to_bytes(&self) -> [u8; 56] {
            Self::__FORMAT.encode(&self.0)
        }
        /// Restores a snapshot. That emits nothing, and whatever it gives can be stepped.
        ///
        /// # Errors
        /// If the bytes are cut short, out of range, or from another spec.
        pub fn from_bytes(
            bytes: &[u8],
        ) -> ::core::result::Result<Self, __rt::SnapshotError> {
            Self::from_bytes_tuned(bytes, &Self::TUNING)
        }
        /// Like [`from_bytes`](Self::from_bytes), with the bounds of other numbers.
        ///
        /// # Errors
        /// As for `from_bytes`.
        pub fn from_bytes_tuned(
            bytes: &[u8],
            tuning: &bow::Tuning,
        ) -> ::core::result::Result<Self, __rt::SnapshotError> {
            Self::__FORMAT.decode(bytes, &tuning.0).map(Self)
        }
    }
    impl ::core::cmp::PartialEq for Bow {
        __rt::forward_eq!();
    }
    impl ::core::cmp::Eq for Bow {}
    impl ::core::hash::Hash for Bow {
        __rt::hash_snapshot!();
    }
    __rt::serde_as_snapshot!(Bow);
    impl Bow {
        /// The numbers as the spec has them.
        pub const TUNING: bow::Tuning = bow::Tuning([
            0, 20, 0, 0, 1, 0, 0, 4294967295, 0, 0, 504000, 0, 0, 4294967295,
        ]);
        /// A machine in its first state, which it enters as its first step begins.
        ///
        /// Equal seeds give equal random choices.
        #[must_use]
        pub fn new(seed: u64) -> Self {
            Self::new_tuned(seed, &Self::TUNING)
        }
        /// Like [`new`](Self::new), with other numbers.
        #[must_use]
        pub fn new_tuned(seed: u64, tuning: &bow::Tuning) -> Self {
            Self(__rt::Stored::new(seed, &tuning.0))
        }
        /// Lets `dt` pass with `input` held still, and hands `host` each event in order.
        ///
        /// What falls exactly on the end of the step belongs to the next one. It never panics or allocates.
        #[inline]
        pub fn step(
            &mut self,
            dt: __rt::Time,
            input: &bow::Input,
            host: impl bow::Host,
        ) {
            self.0.step(dt, input, || &Self::TUNING.0, host);
        }
        /// Like [`step`](Self::step), with other numbers. Call [`retune`](Self::retune) when they change.
        #[inline]
        pub fn step_tuned(
            &mut self,
            dt: __rt::Time,
            input: &bow::Input,
            tuning: &bow::Tuning,
            host: impl bow::Host,
        ) {
            self.0.step_tuned(dt, input, &tuning.0, host);
        }
        /// Like [`step_tuned`](Self::step_tuned), and tells `tracer` which rules were tried and why they failed.
        pub fn step_traced(
            &mut self,
            dt: __rt::Time,
            input: &bow::Input,
            tuning: &bow::Tuning,
            host: impl bow::Host,
            tracer: impl __rt::Tracer,
        ) {
            self.0.step_traced(dt, input, &tuning.0, host, tracer);
        }
        /// The current state. For a character, it is that of the first layer.
        #[must_use]
        #[inline]
        pub fn state(&self) -> bow::State {
            self.0.state(0)
        }
        /// The variables.
        #[must_use]
        #[inline]
        pub fn vars(&self) -> bow::Vars {
            self.0.vars
        }
        /// What to show now.
        #[must_use]
        pub fn pose(&self) -> bow::Pose {
            self.pose_after(__rt::Time::ZERO)
        }
        /// What to show `ahead` from now if no rule fires meanwhile: for frames between ticks.
        #[must_use]
        pub fn pose_after(&self, ahead: __rt::Time) -> bow::Pose {
            self.pose_tuned(ahead, &Self::TUNING)
        }
        /// Like [`pose_after`](Self::pose_after), with other numbers.
        #[must_use]
        pub fn pose_tuned(&self, ahead: __rt::Time, tuning: &bow::Tuning) -> bow::Pose {
            self.0.pose(ahead, &tuning.0)
        }
        /// Sets the variables, for a pickup or a cheat. Each stops at its bounds.
        pub fn set_vars(&mut self, vars: bow::Vars) {
            self.set_vars_tuned(vars, &Self::TUNING);
        }
        /// Like [`set_vars`](Self::set_vars), with other numbers.
        pub fn set_vars_tuned(&mut self, vars: bow::Vars, tuning: &bow::Tuning) {
            self.0.set_vars(vars, &tuning.0);
        }
        /// Moves from `old` numbers to `new` ones. Playheads keep their phase, and variables stop at their new bounds.
        /// Timers, buffers and blends that are running keep their time.
        ///
        /// No mark fires twice or is lost: if one has moved behind a playhead, that goes back to it.
        pub fn retune(&mut self, old: &bow::Tuning, new: &bow::Tuning) {
            self.0.retune(&old.0, &new.0);
        }
        /// The input for a character that holds it. Step the weapon first, then the character.
        #[must_use]
        pub fn arms(&self) -> bow::Arms {
            self.arms_tuned(&Self::TUNING)
        }
        /// Like [`arms`](Self::arms), with other numbers.
        #[must_use]
        pub fn arms_tuned(&self, tuning: &bow::Tuning) -> bow::Arms {
            bow::Arms::from_parts(self.0.arms(&tuning.0))
        }
        /// The handle through which Rust starts an activity, if the weapon is idle and no start is waiting.
        #[must_use]
        pub fn as_idle(&mut self) -> ::core::option::Option<bow::Idle<'_>> {
            self.0.can_start().then_some(bow::Idle(&mut self.0))
        }
        /// Brings a holstered weapon back to its first state, which it enters as the next step begins.
        /// Returns `false`, and does nothing, if it is not holstered.
        pub fn draw(&mut self) -> bool {
            self.0.draw()
        }
    }
    impl ::core::fmt::Debug for Bow {
        fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            self.0.describe("Bow", f)
        }
    }
    impl __rt::Item for Bow {
        __rt::forward_item!(bow, "Bow");
    }
    impl __rt::Machine for Bow {
        __rt::forward_machine!(bow);
        __rt::forward_stored!(__Bow_core::Logic, Self::Clip::name);
        __rt::one_layer!();
    }
    impl<__H: bow::Host> __rt::Hosted<__H> for Bow {
        __rt::forward_step!(own, __H);
    }
    impl<__H: bow::Host> __rt::Hosted<__H, &bow::Tuning> for Bow {
        __rt::forward_step!(tuned, __H);
    }
    impl<__H: bow::Host> __rt::Overheard<__H> for Bow {
        __rt::forward_step!(overheard, __H);
    }
    __rt::saves!(
        Bow, 208, Self::new_tuned,
        b"ready@idle\0\0\0\0\x0a\0\0\0loosing@fire\x12\0\0\0\x0c\0\0\0holstered\x26\0\0\0\x09\0\0\0\x0aready@idle\x01\0\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\xf1\xd3\x9cW\x0cloosing@fire\x01\0\0\0\0\0\0\0\0\0\0\x7d@\x0bB\x01\0\0\0\0\0\0\0\x09holstered\x01\0\0\0\0\x03\0\0\0\0\0\x32\xadM\xa4\x02\0\0\0\0\0\0\0\0\x08\x06arrowsarrows\xa7\0\0\0\x06\0\0\0\x04\x21\x07machinemachine\xbf\0\0\0\x07\0\0\0\x11\x02\0\x12\x02\0\x13\x02\0idle\xd7\0\0\0\x04\0\0\0fire\xe3\0\0\0\x04\0\0\0Bow\xef\0\0\0\x03\0\0\0\0\0\0\0\0\x08\0\0\0\x9e\0\0\0\x09\0\0\0\xad\0\0\0\x01\0\0\0\0\0\0\0\x04\x08\0\0\0\x21\0\0\0\xb5\0\0\0\x0a\0\0\0\xc6\0\0\0\x01\0\0\0\0\0\0\0\x11\x29\0\0\0\x02\0\0\0\xce\0\0\0\x03\0\0\0E\0\0\0\x01\0\0\0\0\0\0\0\x12\x2b\0\0\0\x02\0\0\0\xd1\0\0\0\x03\0\0\0E\0\0\0\x01\0\0\0\0\0\0\0\x13\x2d\0\0\0\x02\0\0\0\xd4\0\0\0\x03\0\0\0E\0\0\0\x01\0\0\0\0\0\0\0\x01\0\0\0\0\x01\0\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\x03\0\0\0\xdb\0\0\0\x01\0\0\0\0\0\0\0\xe7\0\0\0\x01\0\0\0\x01\0\0\0\x2f\0\0\0\x01\0\0\0\x02\0\0\0\x0a\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x1e\0\0\0\x01\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\x2f\0\0\0\x01\0\0\0\0\0\0\0\x02\0\0\0\0\x01\x01\0\0\0\0\x37\0\0\0\x0e\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0E\0\0\0\x01\0\0\0\0\0\x01\0\0\0Y\0\0\0\x10\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0u\0\0\0\x01\0\0\0\0\0\x02\0\0\0\x7d\0\0\0\x0d\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x96\0\0\0\x01\0\0\0\0\0\x05\0\0\0\0\0\0\0E\0\0\0\x01\0\0\0\0\x02\0\0\0\0\0\xf1\xd3\x9cWM\0\0\0\x0c\0\0\0\x08\0\0\0\0\0\0\0E\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\x7d@\x0bBi\0\0\0\x0c\0\0\0\x0b\0\0\0\0\0\0\0E\0\0\0\x01\0\0\0\0\x03\0\0\0\0\0\x32\xadM\xa4\x8a\0\0\0\x0c\0\0\0\xe7\0\0\0\x01\0\0\0\x2f\0\0\0\x01\0\0\0\xf2\0\0\0\x01\0\0\0\x19\xec\x35\x90\x88\x16\x3b\xd0\x2f\0\0\0\xfa\0\0\0\x05\0\0\0\0\0\0\0\x8b\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\xa0\x01\0\0\x01\0\0\0\xac\x01\0\0\x03\0\0\0\xd0\x01\0\0\x03\0\0\0\x09\x02\0\0\x03\0\0\0\xb1\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x1a\x03\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    );
    mod __Bow_core {
        use super::{__rt as rt, __rt::prelude::*, bow::*};
        type Numbers = [i64; 14];
        pub type Machine = rt::Stored<Logic>;
        pub struct Logic;
        impl rt::Logic for Logic {
            type Input = Input;
            type Event = Event;
            type Vars = Vars;
            type State = State;
            type Clip = Clip;
            type Numbers = Numbers;
            type Bits = rt::Bits<u8, 1>;
            type Parts = rt::Parts;
            type Room = rt::Room<1>;
            type Wake = u8;
            type Gathered = u8;
            const STATES: &[State] = State::all();
            const CLIPS: &[Clip] = Clip::all();
            const CLIP_NAME: fn(Clip) -> &'static str = Clip::name;
            const IS_SMALL: bool = true;
            const PACKED: &Packed = &Packed {
                wake: bits(0, 0, 2),
                start: bits(0, 2, 2),
                ..Packed::NONE
            };
            const LAYERS: &[LayerInfo] = &[
                LayerInfo {
                    start: 0,
                    dwell: None,
                    fields: LaneFields {
                        node: bits(0, 4, 2),
                        next: bits(0, 6, 2),
                        ..LaneFields::NONE
                    },
                },
            ];
            const PLAYS: &[rt::Play] = &[
                clipless(Ending::Never, 5),
                clipless(Ending::Once, 8),
                clipless(Ending::Away, 11),
            ];
            const NODES: &[Node] = &[
                node("ready@idle", 0, 0).kind(Kind::Idle),
                node("loosing@fire", 1, 1),
                node("holstered", 2, 2).kind(Kind::Holstered).terminal(),
            ];
            const RULES: &[Rule] = &[
                rule("end -> idle", Enter(0)),
                rule("activity fire when trigger", Enter(1)),
                rule("start fire from Rust", Enter(1)),
                rule("start holstered from Rust", Enter(2)),
            ];
            const STARTS: &[Start] = &[start(1, &[0]), start(2, &[0])];
            const SIGNALS: u32 = 1;
            #[inline]
            fn signals<const STEADY: bool>(input: &Input, _: &Numbers) -> u32 {
                u32::from(input.trigger)
            }
            #[inline]
            fn pack(input: &Input) -> Option<u8> {
                Some(u8::from(input.trigger))
            }
            #[inline]
            fn unpack(bytes: u8) -> Option<Input> {
                Some(Input { trigger: bytes & 1 != 0 })
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn event(built_in: BuiltIn) -> Option<Event> {
                Some(
                    match built_in {
                        BuiltIn::StartRefused(id, reason) => {
                            Event::StartRefused {
                                group: entry(Group::all(), id),
                                reason,
                            }
                        }
                        _ => return None,
                    },
                )
            }
        }
        impl rt::Variables for Vars {
            type Values = [i64; 1];
            const ALL: &[rt::Var] = &[number("arrows", 0, 1, 2)];
            #[inline]
            fn values(&self) -> Self::Values {
                [self.arrows.to_number()]
            }
            #[inline]
            fn from_values(values: Self::Values) -> Self {
                Self {
                    arrows: Integer::from_number(values[0]),
                }
            }
        }
        impl rt::Requests for Input {}
        type Run<'a, H, M> = rt::Run<'a, Logic, H, M>;
        impl<H: Host> rt::Rules<H> for Logic {
            const ON_EVENT: fn(&mut H, rt::Time, Event) = Host::on_event;
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn try_rules<M: Mode>(
                run: &mut Run<'_, H, M>,
                node: u32,
                stage: Stage,
            ) -> bool {
                match stage {
                    Stage::End(1) => run.try_rule(node, 0),
                    Stage::When(0) => run.try_rule(node, 1),
                    Stage::Start(0) => run.try_rule(node, 2),
                    Stage::Start(1) => run.try_rule(node, 3),
                    _ => false,
                }
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn objection<M: Mode>(
                run: &mut Run<'_, H, M>,
                rule: u32,
            ) -> Option<&'static str> {
                Some(
                    match rule {
                        1 if !run.input.trigger => "trigger",
                        1 if run.stored.vars.arrows.to_number() <= run.n[3] => {
                            "arrows > 0"
                        }
                        2 if run.stored.vars.arrows.to_number() <= run.n[3] => {
                            "arrows > 0"
                        }
                        _ => return None,
                    },
                )
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn perform<M: Mode>(run: &mut Run<'_, H, M>, hook: Hook) {
                match hook {
                    Hook::Enter(1) => {
                        let value = sub(run.stored.vars.arrows.to_number(), run.n[4]);
                        run.stored.vars.arrows = bounded(value, run.n[0], run.n[1]);
                    }
                    _ => {}
                }
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn wake<M: Mode>(run: &Run<'_, H, M>, node: u32) -> u32 {
                match node {
                    0 => only_if(run.stored.vars.arrows.to_number() > run.n[3], 0b1),
                    _ => 0,
                }
            }
        }
    }
    /// The types that go with `Lobby`.
    pub mod lobby {
        use super::{__rt, __rt as rt};
        /// What a seat's actor is to do in one step, whoever controls it.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub struct Desires {
            /// A request. Set it for one step, when the player presses.
            pub ready: bool,
        }
        /// The variables.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub struct Fields {
            /// A variable.
            pub score: u8,
        }
        /// Every number of the spec: lengths, marks, blends, bounds, weights and constants.
        ///
        /// One only comes from a spec that has passed its checks.
        #[derive(Clone, PartialEq, Eq)]
        pub struct Tuning(pub(super) [i64; 5]);
        impl Tuning {
            /// Covers the numbers and all the logic that reads them, for peers to compare.
            #[must_use]
            pub fn fingerprint(&self) -> u64 {
                rt::fingerprint(Self::STRUCTURE, &self.0)
            }
        }
        impl ::core::fmt::Debug for Tuning {
            __rt::debug_tuning!();
        }
        impl ::core::hash::Hash for Tuning {
            __rt::hash_tuning!();
        }
        __rt::tuning_structure!(0xb09ce7903db30853);
        /// A request.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Request {
            /// `ready`
            Ready,
        }
        impl Request {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["ready"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 1] {
                &[Self::Ready]
            }
        }
        impl ::core::fmt::Display for Request {
            __rt::display_name!();
        }
        /// A join step that gives a seat.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        #[repr(u8)]
        pub enum Step {
            /// `reconnect`
            Reconnect,
            /// `create`
            Create,
        }
        impl Step {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["reconnect", "create"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 2] {
                &[Self::Reconnect, Self::Create]
            }
        }
        impl ::core::fmt::Display for Step {
            __rt::display_name!();
        }
        /// The most seats that it can have.
        pub const SEATS: usize = 4;
        /// A player.
        pub type Seat = rt::Seat<Fields>;
        /// What came of joining.
        pub type Joined = rt::Joined<Step>;
        /// Someone who asks to join.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub struct Joiner {
            /// The same each time that this person joins.
            pub user: u64,
        }
        /// The first values that the spec gives.
        impl Default for Fields {
            fn default() -> Self {
                rt::Variables::first(&super::Lobby::TUNING.0)
            }
        }
        /// The game's side of a step.
        pub trait Host {
            /// Takes each event, in order, with its offset within the step.
            fn on_event(&mut self, at: rt::Time, event: rt::SeatEvent);
            /// The input of the person who holds a seat and is connected.
            fn human(&mut self, id: rt::SeatId, seat: &Seat) -> Desires;
            /// What the bot that holds a seat wants.
            fn bot(&mut self, id: rt::SeatId, seat: &Seat) -> Desires;
        }
        impl<H: Host + ?Sized> Host for &mut H {
            fn on_event(&mut self, at: rt::Time, event: rt::SeatEvent) {
                H::on_event(self, at, event);
            }
            fn human(&mut self, id: rt::SeatId, seat: &Seat) -> Desires {
                H::human(self, id, seat)
            }
            fn bot(&mut self, id: rt::SeatId, seat: &Seat) -> Desires {
                H::bot(self, id, seat)
            }
        }
    }
    /// The roster `Lobby`: a plain value, to copy, compare and roll back.
    #[derive(Clone, Copy, Debug)]
    pub struct Lobby(__Lobby_core::Machine);
    impl Lobby {
        /// The numbers as the spec has them.
        pub const TUNING: lobby::Tuning = lobby::Tuning([0, 99, 0, 1008000, 10]);
        /// A roster with no seats.
        #[must_use]
        pub const fn new() -> Self {
            Self(__rt::Seats::EMPTY)
        }
        /// Tries the join steps in order. Within a step, the lowest seat wins.
        pub fn join(&mut self, joiner: &lobby::Joiner) -> lobby::Joined {
            self.join_tuned(joiner, &Self::TUNING)
        }
        /// Like [`join`](Self::join), with other numbers.
        pub fn join_tuned(
            &mut self,
            joiner: &lobby::Joiner,
            tuning: &lobby::Tuning,
        ) -> lobby::Joined {
            __Lobby_core::join(&mut self.0, joiner, &tuning.0)
        }
        /// Makes a seat for a bot, if there is room.
        pub fn add_bot(
            &mut self,
            fields: lobby::Fields,
        ) -> ::core::option::Option<__rt::SeatId> {
            self.add_bot_tuned(fields, &Self::TUNING)
        }
        /// Like [`add_bot`](Self::add_bot), with other numbers.
        pub fn add_bot_tuned(
            &mut self,
            fields: lobby::Fields,
            tuning: &lobby::Tuning,
        ) -> ::core::option::Option<__rt::SeatId> {
            self.0.add(fields, __rt::Control::Bot, &tuning.0)
        }
        /// Makes a seat that nobody controls yet, if there is room.
        pub fn add_seat(
            &mut self,
            fields: lobby::Fields,
        ) -> ::core::option::Option<__rt::SeatId> {
            self.add_seat_tuned(fields, &Self::TUNING)
        }
        /// Like [`add_seat`](Self::add_seat), with other numbers.
        pub fn add_seat_tuned(
            &mut self,
            fields: lobby::Fields,
            tuning: &lobby::Tuning,
        ) -> ::core::option::Option<__rt::SeatId> {
            self.0.add(fields, __rt::Control::Unassigned, &tuning.0)
        }
        /// Notes that a seat's player has gone. Returns `false` if nobody was connected there.
        pub fn disconnect(&mut self, id: __rt::SeatId) -> bool {
            self.disconnect_tuned(id, &Self::TUNING)
        }
        /// Like [`disconnect`](Self::disconnect), with other numbers.
        pub fn disconnect_tuned(
            &mut self,
            id: __rt::SeatId,
            tuning: &lobby::Tuning,
        ) -> bool {
            self.0
                .get_mut(id)
                .is_some_and(|seat| {
                    seat.disconnect(<lobby::Fields as __rt::Seating>::delays(&tuning.0))
                })
        }
        /// Notes that a seat's actor has died. Returns `false` if it has no living one.
        pub fn kill(&mut self, id: __rt::SeatId) -> bool {
            self.kill_tuned(id, &Self::TUNING)
        }
        /// Like [`kill`](Self::kill), with other numbers.
        pub fn kill_tuned(&mut self, id: __rt::SeatId, tuning: &lobby::Tuning) -> bool {
            self.0
                .get_mut(id)
                .is_some_and(|seat| {
                    seat.kill(<lobby::Fields as __rt::Seating>::delays(&tuning.0))
                })
        }
        /// Takes a seat's actor from it at once, and gives it back.
        pub fn detach(&mut self, id: __rt::SeatId) -> ::core::option::Option<u32> {
            self.detach_tuned(id, &Self::TUNING)
        }
        /// Like [`detach`](Self::detach), with other numbers.
        pub fn detach_tuned(
            &mut self,
            id: __rt::SeatId,
            tuning: &lobby::Tuning,
        ) -> ::core::option::Option<u32> {
            self.0
                .get_mut(id)?
                .detach(<lobby::Fields as __rt::Seating>::delays(&tuning.0))
        }
        /// Sets a seat's fields. Each stops at its bounds. Returns `false` if there is no such seat.
        pub fn set_fields(&mut self, id: __rt::SeatId, fields: lobby::Fields) -> bool {
            self.set_fields_tuned(id, fields, &Self::TUNING)
        }
        /// Like [`set_fields`](Self::set_fields), with other numbers.
        pub fn set_fields_tuned(
            &mut self,
            id: __rt::SeatId,
            fields: lobby::Fields,
            tuning: &lobby::Tuning,
        ) -> bool {
            self.0.set_fields(id, fields, &tuning.0)
        }
        /// Gathers each seat's desires for this step, by its index, then lets `dt` pass for the delays.
        /// A seat that nobody is controlling wants nothing.
        pub fn step(
            &mut self,
            dt: __rt::Time,
            host: impl lobby::Host,
        ) -> [lobby::Desires; lobby::SEATS] {
            self.step_tuned(dt, &Self::TUNING, host)
        }
        /// Like [`step`](Self::step), with other numbers.
        pub fn step_tuned(
            &mut self,
            dt: __rt::Time,
            tuning: &lobby::Tuning,
            host: impl lobby::Host,
        ) -> [lobby::Desires; lobby::SEATS] {
            self.0
                .step(
                    dt,
                    &tuning.0,
                    host,
                    [lobby::Host::human, lobby::Host::bot],
                    lobby::Host::on_event,
                )
        }
        /// Moves from `old` numbers to `new` ones. Fields stop at their new bounds, and a delay that is
        /// running keeps its end.
        pub fn retune(&mut self, old: &lobby::Tuning, new: &lobby::Tuning) {
            self.0.retune(&old.0, &new.0);
        }
        /// Frees a seat, and gives it back so that the game can remove its actor.
        pub fn remove(
            &mut self,
            id: __rt::SeatId,
        ) -> ::core::option::Option<lobby::Seat> {
            self.0.remove(id)
        }
        /// Gives a seat its actor, by the game's own number. Returns `false` if it has one.
        pub fn attach(&mut self, id: __rt::SeatId, actor: u32) -> bool {
            self.0.get_mut(id).is_some_and(|seat| seat.attach(actor))
        }
        /// Adds a request to the seat's next desires. Returns `false` if nobody is connected there.
        pub fn command(&mut self, id: __rt::SeatId, request: lobby::Request) -> bool {
            self.0.get_mut(id).is_some_and(|seat| seat.command(request as u32))
        }
        /// One seat.
        #[must_use]
        pub fn seat(&self, id: __rt::SeatId) -> ::core::option::Option<&lobby::Seat> {
            self.0.get(id)
        }
        /// Every seat, lowest first.
        pub fn seats(
            &self,
        ) -> impl ::core::iter::Iterator<Item = (__rt::SeatId, &lobby::Seat)> {
            self.0.iter()
        }
    }
    impl ::core::default::Default for Lobby {
        fn default() -> Self {
            Self::new()
        }
    }
    impl Lobby {
        /// The length of every snapshot of this type.
        pub const SNAPSHOT_SIZE: usize = 177;
        /// The fingerprint of its structure. Comments, spacing and numbers do not change it.
        pub const FINGERPRINT: u64 = 0x1065e863a1bc6ef7;
        const __FORMAT: __rt::Format<177> = __rt::Format("Lobby", Self::FINGERPRINT);
        /// A snapshot, which is the same on every platform.
        #[must_use]
        pub fn to_bytes(&self) -> [u8; 177] {
            Self::__FORMAT.encode(&self.0)
        }
        /// Restores a snapshot. That emits nothing, and whatever it gives can be stepped.
        ///
        /// # Errors
        /// If the bytes are cut short, out of range, or from another spec.
        pub fn from_bytes(
            bytes: &[u8],
        ) -> ::core::result::Result<Self, __rt::SnapshotError> {
            Self::from_bytes_tuned(bytes, &Self::TUNING)
        }
        /// Like [`from_bytes`](Self::from_bytes), with the bounds of other numbers.
        ///
        /// # Errors
        /// As for `from_bytes`.
        pub fn from_bytes_tuned(
            bytes: &[u8],
            tuning: &lobby::Tuning,
        ) -> ::core::result::Result<Self, __rt::SnapshotError> {
            Self::__FORMAT.decode(bytes, &tuning.0).map(Self)
        }
    }
    impl ::core::cmp::PartialEq for Lobby {
        __rt::forward_eq!();
    }
    impl ::core::cmp::Eq for Lobby {}
    impl ::core::hash::Hash for Lobby {
        __rt::hash_snapshot!();
    }
    __rt::serde_as_snapshot!(Lobby);
    impl __rt::Item for Lobby {
        __rt::forward_item!(lobby, "Lobby");
    }
    __rt::saves!(
        Lobby, 362, | _, _ | Self::new(),
        b"\x17\x01\0\0\0\0\0\0\0\0\0\0\x08\x05scorescore\x13\0\0\0\x05\0\0\0\x18\x21\0Lobby\x23\0\0\0\x05\0\0\0\x17\0\0\0\0\x01\0\0\0\0\0\0\0\x03\0\0\0\x03\0\0\0\x01\0\0\0\0\0\0\0\0\x01\0\0\0\x08\0\0\0\x0b\0\0\0\x08\0\0\0\x18\0\0\0\x01\0\0\0\0\0\0\0\x18\x09\0\0\0\x21\0\0\0\x20\0\0\0\x03\0\0\0\x03\0\0\0\x01\0\0\0\0\0\0\0\x01\0\0\0\0\x01\0\0\0\x02\0\0\0\0\0\0\0\0\0\0\0ready\x9c\0\0\0\x05\0\0\0\xa1\0\0\0\x01\0\0\0\x28\0\0\0\x01\0\0\0\xf7n\xbc\xa1c\xe8e\x10\xa8\0\0\0\x30\0\0\0\x03\0\0\0\x04\0\0\0\x87\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xa9\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0"
    );
    mod __Lobby_core {
        use super::{__rt as rt, __rt::prelude::*, lobby::*};
        type Numbers = [i64; 5];
        pub type Machine = rt::Seats<Fields, SEATS>;
        impl rt::Seating for Fields {
            type Desires = Desires;
            const REQUESTS: u32 = 1;
            fn delays(n: &[i64]) -> rt::Delays {
                rt::Delays {
                    spawn: length(n[3]),
                    despawn: 0,
                    bot_takeover: None,
                }
            }
        }
        impl rt::Variables for Fields {
            type Values = [i64; 1];
            const ALL: &[rt::Var] = &[number("score", 0, 1, 2)];
            #[inline]
            fn values(&self) -> Self::Values {
                [self.score.to_number()]
            }
            #[inline]
            fn from_values(values: Self::Values) -> Self {
                Self {
                    score: Integer::from_number(values[0]),
                }
            }
        }
        impl rt::Requests for Desires {
            #[inline]
            fn presses(&self, _: usize) -> u64 {
                u64::from(self.ready)
            }
            fn set_presses(&mut self, _: usize, presses: u64) {
                self.ready = presses & 0b1 != 0;
            }
        }
        pub fn join(seats: &mut Machine, joiner: &Joiner, n: &Numbers) -> Joined {
            let claim = |seat: &mut Seat| {
                if seat.user_beside(joiner.user).cast_signed()
                    != joiner.user.cast_signed()
                {
                    return false;
                }
                true
            };
            if let Some(seat) = seats.take(joiner.user, claim) {
                return Joined::Seated {
                    step: Step::Reconnect,
                    seat,
                };
            }
            let claim = |seat: &mut Seat| {
                let value = n[4];
                seat.fields.score = bounded(value, n[0], n[1]);
                true
            };
            if let Some(seat) = seats.create(joiner.user, n, claim) {
                return Joined::Seated {
                    step: Step::Create,
                    seat,
                };
            }
            Joined::Full
        }
    }
    /// The types that go with `Kit`.
    pub mod kit {
        use super::{__rt, __rt as rt};
        /// What the game tells the machine for one step.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub struct Input {
            /// An input.
            pub trigger: bool,
        }
        /// The variables.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub struct Pools {
            /// A variable.
            pub arrows: u8,
        }
        /// The game's side of a step.
        ///
        /// Pass a closure, `|at, event| …`, or implement this for `&mut YourType`.
        #[diagnostic::on_unimplemented(
            note = "Pass a closure, `|at, event| …`, or implement this for `&mut YourType`."
        )]
        pub trait Host {
            /// Takes each event, in order, with its offset within the step.
            fn on_event(&mut self, at: rt::Time, event: Event);
        }
        #[diagnostic::do_not_recommend]
        impl<F: FnMut(rt::Time, Event)> Host for F {
            #[inline]
            fn on_event(&mut self, at: rt::Time, event: Event) {
                self(at, event);
            }
        }
        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<H: Host> Host for rt::Tap<'_, H, Event> {
            fn on_event(&mut self, at: rt::Time, event: Event) {
                self.1(at, event);
                H::on_event(&mut self.0, at, event);
            }
        }
        /// Every number of the spec: lengths, marks, blends, bounds, weights and constants.
        ///
        /// One only comes from a spec that has passed its checks.
        #[derive(Clone, PartialEq, Eq)]
        pub struct Tuning(pub(super) [i64; 19]);
        impl Tuning {
            /// Covers the numbers and all the logic that reads them, for peers to compare.
            #[must_use]
            pub fn fingerprint(&self) -> u64 {
                rt::fingerprint(Self::STRUCTURE, &self.0)
            }
        }
        impl ::core::fmt::Debug for Tuning {
            __rt::debug_tuning!();
        }
        impl ::core::hash::Hash for Tuning {
            __rt::hash_tuning!();
        }
        __rt::tuning_structure!(0x850afb65bb4be8f8);
        /// A place for one weapon.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Slot {
            /// `bow`
            Bow,
        }
        impl Slot {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["bow"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 1] {
                &[Self::Bow]
            }
        }
        impl ::core::fmt::Display for Slot {
            __rt::display_name!();
        }
        /// Something to collect that is not a weapon.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Pickup {
            /// `quiver`
            Quiver,
        }
        impl Pickup {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["quiver"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 1] {
                &[Self::Quiver]
            }
        }
        impl ::core::fmt::Display for Pickup {
            __rt::display_name!();
        }
        /// What the loadout tells the game: an event of some slot's weapon, or one of its own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        #[repr(u8)]
        pub enum Event {
            /// Of `bow`.
            Bow(super::bow::Event),
            /// A weapon has come into hand.
            Drawn(Slot),
            /// A weapon has left the hand: holstered, replaced or discarded.
            PutAway(Slot),
        }
        /// The state of the weapon in hand.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum State {
            /// Of `bow`.
            Bow(super::bow::State),
        }
        /// A clip of some slot's weapon.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Clip {
            /// Of `bow`.
            Bow(super::bow::Clip),
        }
        impl State {
            /// Its name in its weapon's spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    Self::Bow(own) => own.name(),
                }
            }
            /// The slot of its weapon.
            #[must_use]
            pub const fn slot(self) -> Slot {
                match self {
                    Self::Bow(_) => Slot::Bow,
                }
            }
        }
        impl ::core::fmt::Display for State {
            __rt::display_name!();
        }
        impl Clip {
            /// Its name in its weapon's spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    Self::Bow(own) => own.name(),
                }
            }
            /// The slot of its weapon.
            #[must_use]
            pub const fn slot(self) -> Slot {
                match self {
                    Self::Bow(_) => Slot::Bow,
                }
            }
        }
        impl ::core::fmt::Display for Clip {
            __rt::display_name!();
        }
        /// A copy of every weapon, picked up or not, to read.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct Weapons {
            /// A weapon.
            pub bow: super::Bow,
        }
        /// The clips to sample, with their times and weights.
        pub type Pose = rt::Pose<Clip, { rt::TRACKS_PER_LAYER }>;
        /// What a character that has this loadout as an input sees of it.
        pub type Arms = rt::Arms<Input>;
    }
    /// The loadout `Kit`: a plain value, to copy, compare and roll back.
    #[derive(Clone, Copy)]
    pub struct Kit(__Kit_core::Machine);
    impl Kit {
        /// The numbers as the spec has them: the loadout's, and each of its weapons'.
        pub const TUNING: kit::Tuning = kit::Tuning([
            0, 20, 5, 20, 10, 0, 20, 0, 0, 1, 0, 0, 4294967295, 0, 0, 504000, 0, 0,
            4294967295,
        ]);
        /// A loadout that has its `start` weapons, and draws the first as its first step begins.
        #[must_use]
        pub fn new(seed: u64) -> Self {
            Self::new_tuned(seed, &Self::TUNING)
        }
        /// Like [`new`](Self::new), with other numbers.
        #[must_use]
        pub fn new_tuned(seed: u64, tuning: &kit::Tuning) -> Self {
            Self(__rt::holder::Loadout::new(seed, &tuning.0))
        }
        /// Lets `dt` pass for the weapon in hand. Time left over when it is put away goes to the next one.
        /// It never panics or allocates.
        #[inline]
        pub fn step(
            &mut self,
            dt: __rt::Time,
            input: &kit::Input,
            host: impl kit::Host,
        ) {
            self.step_tuned(dt, input, &Self::TUNING, host);
        }
        /// Like [`step`](Self::step), with other numbers. Call [`retune`](Self::retune) when they change.
        #[inline]
        pub fn step_tuned(
            &mut self,
            dt: __rt::Time,
            input: &kit::Input,
            tuning: &kit::Tuning,
            host: impl kit::Host,
        ) {
            self.step_traced(dt, input, tuning, host, __rt::Untraced);
        }
        /// Like [`step_tuned`](Self::step_tuned), and tells `tracer` which rules were tried and why they failed.
        pub fn step_traced(
            &mut self,
            dt: __rt::Time,
            input: &kit::Input,
            tuning: &kit::Tuning,
            host: impl kit::Host,
            tracer: impl __rt::Tracer,
        ) {
            self.0.step_traced(dt, input, &tuning.0, host, tracer);
        }
        /// Moves every weapon from `old` numbers to `new` ones.
        pub fn retune(&mut self, old: &kit::Tuning, new: &kit::Tuning) {
            self.0.retune(&old.0, &new.0);
        }
        /// Starts over for a respawn: only the `start` weapons, freshly stocked. Random choices go on from
        /// where they were. `host` hears of each window that closes and request that is lost.
        pub fn reset(&mut self, host: impl kit::Host) {
            self.reset_tuned(&Self::TUNING, host);
        }
        /// Like [`reset`](Self::reset), with other numbers.
        pub fn reset_tuned(&mut self, tuning: &kit::Tuning, host: impl kit::Host) {
            self.0.reset(&tuning.0, host);
        }
        /// Picks a weapon up. The first time stocks it and selects it; a later one restocks it, or is refused.
        pub fn pick_up(&mut self, slot: kit::Slot) -> __rt::Gain {
            self.pick_up_tuned(slot, &Self::TUNING)
        }
        /// Like [`pick_up`](Self::pick_up), with other numbers.
        pub fn pick_up_tuned(
            &mut self,
            slot: kit::Slot,
            tuning: &kit::Tuning,
        ) -> __rt::Gain {
            self.0.pick_up(slot as u8, &tuning.0)
        }
        /// Collects a `pickup`, unless its `if` refuses it.
        pub fn collect(&mut self, pickup: kit::Pickup) -> __rt::Gain {
            self.collect_tuned(pickup, &Self::TUNING)
        }
        /// Like [`collect`](Self::collect), with other numbers.
        pub fn collect_tuned(
            &mut self,
            pickup: kit::Pickup,
            tuning: &kit::Tuning,
        ) -> __rt::Gain {
            self.0.stock(__rt::holder::Stock::Pickup(pickup as u32), &tuning.0)
        }
        /// Sets the pools. Each stops at its bounds.
        pub fn set_pools(&mut self, pools: kit::Pools) {
            self.set_pools_tuned(pools, &Self::TUNING);
        }
        /// Like [`set_pools`](Self::set_pools), with other numbers.
        pub fn set_pools_tuned(&mut self, pools: kit::Pools, tuning: &kit::Tuning) {
            self.0.set_pools(pools, &tuning.0);
        }
        /// The idle handle of `bow`, if that is in hand and idle.
        #[must_use]
        pub fn idle_bow(&mut self) -> ::core::option::Option<bow::Idle<'_>> {
            let weapon = &mut self.0.weapons.bow;
            (self.0.hands.active == ::core::option::Option::Some(0)
                && weapon.can_start())
                .then_some(bow::Idle(weapon))
        }
        /// Asks for a weapon, under the loadout's `switch` policy.
        pub fn select(&mut self, slot: kit::Slot) -> __rt::Selection {
            self.0.select(slot as u8, false)
        }
        /// Draws a weapon as the next step begins, whatever the one in hand is doing.
        pub fn force(&mut self, slot: kit::Slot) -> __rt::Selection {
            self.0.select(slot as u8, true)
        }
        /// Selects the next available weapon that has this `key`, or the first if the one in hand has another.
        pub fn cycle(&mut self, key: u8) -> __rt::Selection {
            self.0.cycle(key)
        }
        /// The slot in hand.
        #[must_use]
        pub fn active(&self) -> ::core::option::Option<kit::Slot> {
            self.0
                .hands
                .active
                .map(|slot| __rt::arith::entry(kit::Slot::all(), slot.into()))
        }
        /// The slot that will be drawn once the one in hand is put away.
        #[must_use]
        pub fn queued(&self) -> ::core::option::Option<kit::Slot> {
            self.0
                .hands
                .next
                .map(|slot| __rt::arith::entry(kit::Slot::all(), slot.into()))
        }
        /// Whether a slot has been picked up, and not discarded since.
        #[must_use]
        pub fn has(&self, slot: kit::Slot) -> bool {
            self.0.hands.has(slot as u8)
        }
        /// The state of the weapon in hand.
        #[must_use]
        pub fn state(&self) -> ::core::option::Option<kit::State> {
            self.active()
                .map(|slot| match slot {
                    kit::Slot::Bow => kit::State::Bow(self.0.weapons.bow.state(0)),
                })
        }
        /// The pools.
        #[must_use]
        pub fn pools(&self) -> kit::Pools {
            self.0.pools
        }
        /// Every weapon, to read its variables.
        #[must_use]
        pub fn weapons(&self) -> kit::Weapons {
            kit::Weapons {
                bow: Bow(self.0.weapons.bow),
            }
        }
        /// What to show now.
        #[must_use]
        pub fn pose(&self) -> kit::Pose {
            self.pose_after(__rt::Time::ZERO)
        }
        /// What to show `ahead` from now if no rule fires meanwhile: for frames between ticks.
        #[must_use]
        pub fn pose_after(&self, ahead: __rt::Time) -> kit::Pose {
            self.pose_tuned(ahead, &Self::TUNING)
        }
        /// Like [`pose_after`](Self::pose_after), with other numbers.
        #[must_use]
        pub fn pose_tuned(&self, ahead: __rt::Time, tuning: &kit::Tuning) -> kit::Pose {
            self.active()
                .map_or(
                    kit::Pose::EMPTY,
                    |slot| match slot {
                        kit::Slot::Bow => {
                            let pose: bow::Pose = self
                                .0
                                .weapons
                                .bow
                                .pose(ahead, &tuning.0[5..]);
                            pose.map(kit::Clip::Bow)
                        }
                    },
                )
        }
        /// The input for a character that holds it. Step the loadout first, then the character.
        #[must_use]
        pub fn arms(&self) -> kit::Arms {
            self.arms_tuned(&Self::TUNING)
        }
        /// Like [`arms`](Self::arms), with other numbers.
        #[must_use]
        pub fn arms_tuned(&self, tuning: &kit::Tuning) -> kit::Arms {
            kit::Arms::from_parts(self.0.arms(&tuning.0))
        }
    }
    impl Kit {
        /// The length of every snapshot of this type.
        pub const SNAPSHOT_SIZE: usize = 75;
        /// The fingerprint of its structure. Comments, spacing and numbers do not change it.
        pub const FINGERPRINT: u64 = 0xc6212d9145fd2085;
        const __FORMAT: __rt::Format<75> = __rt::Format("Kit", Self::FINGERPRINT);
        /// A snapshot, which is the same on every platform.
        #[must_use]
        pub fn to_bytes(&self) -> [u8; 75] {
            Self::__FORMAT.encode(&self.0)
        }
        /// Restores a snapshot. That emits nothing, and whatever it gives can be stepped.
        ///
        /// # Errors
        /// If the bytes are cut short, out of range, or from another spec.
        pub fn from_bytes(
            bytes: &[u8],
        ) -> ::core::result::Result<Self, __rt::SnapshotError> {
            Self::from_bytes_tuned(bytes, &Self::TUNING)
        }
        /// Like [`from_bytes`](Self::from_bytes), with the bounds of other numbers.
        ///
        /// # Errors
        /// As for `from_bytes`.
        pub fn from_bytes_tuned(
            bytes: &[u8],
            tuning: &kit::Tuning,
        ) -> ::core::result::Result<Self, __rt::SnapshotError> {
            Self::__FORMAT.decode(bytes, &tuning.0).map(Self)
        }
    }
    impl ::core::cmp::PartialEq for Kit {
        __rt::forward_eq!();
    }
    impl ::core::cmp::Eq for Kit {}
    impl ::core::hash::Hash for Kit {
        __rt::hash_snapshot!();
    }
    __rt::serde_as_snapshot!(Kit);
    impl ::core::fmt::Debug for Kit {
        fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            f.debug_struct("Kit")
                .field("state", &self.state())
                .field("pools", &self.pools())
                .finish_non_exhaustive()
        }
    }
    impl __rt::Item for Kit {
        __rt::forward_item!(kit, "Kit");
    }
    impl __rt::Machine for Kit {
        __rt::forward_machine!(kit);
        type Wake = u8;
        type Gathered = u8;
        type Room = __rt::Room<0>;
        fn clips(
            _: &Self::Tuning,
        ) -> impl ::core::iter::Iterator<Item = __rt::ClipInfo<Self::Clip>> {
            ::core::iter::empty().chain(__rt::ClipInfo::of::<Bow, _>(kit::Clip::Bow))
        }
        fn set_clip(
            tuning: &mut Self::Tuning,
            clip: Self::Clip,
            length: __rt::Time,
            motion: __rt::Motion,
        ) -> ::core::result::Result<(), __rt::BadClip> {
            match clip {
                kit::Clip::Bow(clip) => {
                    __Bow_core::Machine::set_clip(
                        &mut tuning.0[5..],
                        clip as u16,
                        length,
                        motion,
                    )
                }
            }
        }
        __rt::one_layer!();
    }
    impl<__H: kit::Host> __rt::Hosted<__H> for Kit {
        __rt::forward_step!(own, __H);
    }
    impl<__H: kit::Host> __rt::Hosted<__H, &kit::Tuning> for Kit {
        __rt::forward_step!(tuned, __H);
    }
    impl<__H: kit::Host> __rt::Overheard<__H> for Kit {
        __rt::forward_step!(overheard, __H);
    }
    __rt::saves!(
        Kit, 251, Self::new_tuned,
        b"\x14\x0b\0\0\0\0\0\0\0\0\0\0\x08\x06arrowsarrows\x14\0\0\0\x06\0\0\0ready@idle\x22\0\0\0\x0a\0\0\0loosing@fire\x34\0\0\0\x0c\0\0\0holsteredH\0\0\0\x09\0\0\0\x0aready@idle\x01\0\0\0\0\x02\0\0\0\0\0\xf1\xd3\x9cW\x0cloosing@fire\x01\0\0\0\0\0\0\0\0\0\0\x7d@\x0bB\x01\0\0\0\0\0\0\0\x09holstered\x01\0\0\0\0\x03\0\0\0\0\0\x32\xadM\xa4\x02\0\0\0\0\0\0\0\x04\x21\x07machinemachine\xc2\0\0\0\x07\0\0\0\x11\x02\0\x12\x02\0\x13\x02\0idle\xda\0\0\0\x04\0\0\0fire\xe6\0\0\0\x04\0\0\0Bow\xf2\0\0\0\x03\0\0\0\0\0\0\0\0\x08\0\0\0\x0b\0\0\0\x09\0\0\0\x1a\0\0\0\x01\0\0\0\0\0\0\0\x04\x08\0\0\0\x21\0\0\0\xb8\0\0\0\x0a\0\0\0\xc9\0\0\0\x01\0\0\0\0\0\0\0\x11\x29\0\0\0\x02\0\0\0\xd1\0\0\0\x03\0\0\0\x03\0\0\0\x01\0\0\0\0\0\0\0\x12\x2b\0\0\0\x02\0\0\0\xd4\0\0\0\x03\0\0\0\x03\0\0\0\x01\0\0\0\0\0\0\0\x13\x2d\0\0\0\x02\0\0\0\xd7\0\0\0\x03\0\0\0\x03\0\0\0\x01\0\0\0\0\0\0\0\x01\0\0\0\0\x01\0\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\x03\0\0\0\xde\0\0\0\x01\0\0\0\0\0\0\0\xea\0\0\0\x01\0\0\0\x01\0\0\0Q\0\0\0\x01\0\0\0\x02\0\0\0\x2c\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0@\0\0\0\x01\0\0\0\0\0\0\0\x01\0\0\0\0\0\0Q\0\0\0\x01\0\0\0\0\0\0\0\x02\0\0\0\0\x01\x01\0\0\0\0Y\0\0\0\x0e\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x03\0\0\0\x01\0\0\0\0\0\x01\0\0\0s\0\0\0\x10\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x8f\0\0\0\x01\0\0\0\0\0\x02\0\0\0\x97\0\0\0\x0d\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xb0\0\0\0\x01\0\0\0\0\0\x05\0\0\0\0\0\0\0\x03\0\0\0\x01\0\0\0\0\x02\0\0\0\0\0\xf1\xd3\x9cWg\0\0\0\x0c\0\0\0\x08\0\0\0\0\0\0\0\x03\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\x7d@\x0bB\x83\0\0\0\x0c\0\0\0\x0b\0\0\0\0\0\0\0\x03\0\0\0\x01\0\0\0\0\x03\0\0\0\0\0\x32\xadM\xa4\xa4\0\0\0\x0c\0\0\0\xea\0\0\0\x01\0\0\0Q\0\0\0\x01\0\0\0\xf5\0\0\0\x01\0\0\0\x19\xec\x35\x90\x88\x16\x3b\xd0\x2f\0\0\0\xfd\0\0\0\x05\0\0\0\0\0\0\0\x8e\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\xa3\x01\0\0\x01\0\0\0\xaf\x01\0\0\x03\0\0\0\xd3\x01\0\0\x03\0\0\0\x0c\x02\0\0\x03\0\0\0\xb4\x02\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x1d\x03\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x0b\0\0\0\x15\x2f\x03bowbow\xd3\x03\0\0\x03\0\0\0Kit\xde\x03\0\0\x03\0\0\0\x14\0\0\0\0\x0b\0\0\0\0\0\0\0\x03\0\0\0\x03\0\0\0\x01\0\0\0\0\0\0\0\0\x0b\0\0\0\x08\0\0\0\x0b\0\0\0\x09\0\0\0\x1a\0\0\0\x01\0\0\0\0\0\0\0\x15\x13\0\0\0\x2f\0\0\0\xcd\x03\0\0\x06\0\0\0\xd6\x03\0\0\x01\0\0\0\0\0\0\0\x2d\x03\0\0\x01\0\0\0\x05\0\0\0\xc5\x03\0\0\x01\0\0\0\xe1\x03\0\0\x01\0\0\0\x85\x20\xfdE\x91\x2d\x21\xc6B\0\0\0\xe9\x03\0\0\x03\0\0\0\0\0\0\0\x8e\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0@\x04\0\0\x01\0\0\0"
    );
    mod __Kit_core {
        use super::{__rt as rt, __rt::prelude::*, kit::*};
        type Numbers = [i64; 19];
        pub type Machine = rt::holder::Loadout<Rack>;
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct Rack {
            pub bow: super::__Bow_core::Machine,
        }
        impl rt::holder::Weapons for Rack {
            type Input = Input;
            type Event = Event;
            type Pools = Pools;
            type Numbers = Numbers;
            const POLICY: rt::Policy = rt::Policy::Queue;
            const START: &[u8] = &[0];
            const SLOTS: &[rt::holder::Slot] = &[
                rt::holder::Slot {
                    numbers: 5,
                    states_before: 0,
                    requests: &[],
                    key: Some(1),
                    holsters: false,
                    ages: false,
                },
            ];
            fn new(seed: u64, n: &[i64]) -> Self {
                Self {
                    bow: rt::Stored::new(rt::holder::seed_of_slot(seed, 0), &n[5..]),
                }
            }
            #[inline]
            fn get(&self, slot: u8) -> &dyn rt::Held {
                match slot {
                    _ => &self.bow,
                }
            }
            #[inline]
            fn get_mut(&mut self, slot: u8) -> &mut dyn rt::Held {
                match slot {
                    _ => &mut self.bow,
                }
            }
            #[inline]
            fn share(&mut self, pools: &Pools) {
                self.bow.vars.arrows = pools.arrows;
            }
            fn reset(&mut self, n: &[i64], emit: &mut dyn FnMut(Event)) {
                self.bow.reset(&n[5..], &mut |event| emit(Event::Bow(event)));
            }
            fn stock(own: &mut Machine, stock: rt::holder::Stock, n: &Numbers) -> bool {
                match stock {
                    rt::holder::Stock::First(0) => {}
                    rt::holder::Stock::Pickup(
                        0,
                    ) if own.pools.arrows.to_number() < n[3] => {
                        let value = add(own.pools.arrows.to_number(), n[4]);
                        own.pools.arrows = bounded(value, n[0], n[1]);
                    }
                    _ => return false,
                }
                true
            }
            #[inline]
            fn event(notice: rt::holder::Notice) -> Option<Event> {
                match notice {
                    rt::holder::Notice::Drawn(id) => {
                        Some(Event::Drawn(entry(Slot::all(), id)))
                    }
                    rt::holder::Notice::PutAway(id) => {
                        Some(Event::PutAway(entry(Slot::all(), id)))
                    }
                    rt::holder::Notice::Refused(_) => None,
                }
            }
        }
        impl rt::Variables for Pools {
            type Values = [i64; 1];
            const ALL: &[rt::Var] = &[number("arrows", 0, 1, 2)];
            #[inline]
            fn values(&self) -> Self::Values {
                [self.arrows.to_number()]
            }
            #[inline]
            fn from_values(values: Self::Values) -> Self {
                Self {
                    arrows: Integer::from_number(values[0]),
                }
            }
        }
        impl rt::Requests for Input {}
        impl<H: Host> rt::holder::Wielded<H> for Rack {
            const ON_EVENT: fn(&mut H, rt::Time, Event) = Host::on_event;
            #[inline]
            fn step(
                (rack, pools): (&mut Self, &mut Pools),
                slot: u8,
                turn: rt::InHand<'_, impl rt::Tracer>,
                input: &Input,
                n: &Numbers,
                host: &mut H,
            ) -> Option<u32> {
                match slot {
                    0 => {
                        let own = super::bow::Input {
                            trigger: input.trigger,
                        };
                        let relay = Relay0(turn.now, host);
                        let used = rack
                            .bow
                            .step_in_hand(turn, &own, rt::numbers_at(n, 5), relay)?;
                        pools.arrows = rack.bow.vars.arrows;
                        Some(used)
                    }
                    _ => None,
                }
            }
        }
        struct Relay0<'a, H>(rt::Time, &'a mut H);
        impl<H: Host> super::bow::Host for Relay0<'_, H> {
            #[inline]
            fn on_event(&mut self, at: rt::Time, event: super::bow::Event) {
                Host::on_event(self.1, self.0 + at, Event::Bow(event));
            }
        }
    }
    use __rt::Control as SeatControl;
}
#[allow(unused_imports)]
pub use __sinew_Bow::{Bow, bow};
#[allow(unused_imports)]
pub use __sinew_Bow::{Lobby, lobby};
#[allow(unused_imports)]
pub use __sinew_Bow::{Kit, kit};
