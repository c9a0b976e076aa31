#[allow(dead_code, unused_imports, unreachable_pub, non_camel_case_types)]
#[allow(non_snake_case, clippy::doc_markdown, clippy::enum_variant_names)]
#[allow(clippy::upper_case_acronyms, clippy::struct_field_names)]
#[allow(clippy::pub_underscore_fields, clippy::struct_excessive_bools)]
#[allow(clippy::too_many_arguments, clippy::fn_params_excessive_bools)]
mod __sinew_Pistol {
    use ::sinew::__private as __rt;
    /// The types that go with `Pistol`.
    pub mod pistol {
        use super::{__rt, __rt as rt};
        /// What the game tells the machine for one step.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub struct Input {
            /// An input.
            pub trigger: bool,
            /// A request. Set it for one step, when the player presses.
            pub reload: bool,
        }
        /// What the machine tells the game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        #[repr(u8)]
        pub enum Event {
            /// From `emit Shot`.
            Shot {
                /// A value given by `emit`.
                last: bool,
            },
            /// The playhead crossed a mark.
            Mark(Mark),
            /// A window opened.
            WindowOpened(Window),
            /// A window closed, in its time or because its state was left.
            WindowClosed(Window),
            /// No rule took a request.
            Refused {
                /// Which.
                request: Request,
                /// Why.
                reason: rt::Refusal,
            },
            /// What the idle handle asked for could not start.
            StartRefused {
                /// What.
                group: Group,
                /// Why.
                reason: rt::Refusal,
            },
        }
        /// A request.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Request {
            /// `reload`
            Reload,
        }
        impl Request {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["reload"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 1] {
                &[Self::Reload]
            }
        }
        impl ::core::fmt::Display for Request {
            __rt::display_name!();
        }
        /// A mark of some clip.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Mark {
            /// `seat`
            Seat,
        }
        impl Mark {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["seat"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 1] {
                &[Self::Seat]
            }
        }
        impl ::core::fmt::Display for Mark {
            __rt::display_name!();
        }
        /// A window of some state.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Window {
            /// `cancel`
            Cancel,
        }
        impl Window {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["cancel"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 1] {
                &[Self::Cancel]
            }
        }
        impl ::core::fmt::Display for Window {
            __rt::display_name!();
        }
        /// A state, named for its group and then itself.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        #[repr(u8)]
        pub enum State {
            /// `ready@idle`
            IdleReady,
            /// `shooting@fire`
            FireShooting,
            /// `swapping@reloading`
            ReloadingSwapping,
            /// Put away, and showing nothing.
            Holstered,
        }
        impl State {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &[
                    "ready@idle",
                    "shooting@fire",
                    "swapping@reloading",
                    "holstered",
                ];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 4] {
                &[
                    Self::IdleReady,
                    Self::FireShooting,
                    Self::ReloadingSwapping,
                    Self::Holstered,
                ]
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
            /// `reloading`
            Reloading,
            /// `holstered`
            Holstered,
        }
        impl Group {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["idle", "fire", "reloading", "holstered"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 4] {
                &[Self::Idle, Self::Fire, Self::Reloading, Self::Holstered]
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
                    Self::FireShooting => Group::Fire,
                    Self::ReloadingSwapping => Group::Reloading,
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
            pub loaded: u8,
        }
        /// A clip for the engine to sample.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        #[repr(u8)]
        pub enum Clip {
            /// `shoot`
            Shoot,
            /// `swap`
            Swap,
        }
        impl Clip {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["shoot", "swap"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 2] {
                &[Self::Shoot, Self::Swap]
            }
        }
        impl ::core::fmt::Display for Clip {
            __rt::display_name!();
        }
        /// The clips to sample, with their times and weights.
        pub type Pose = rt::Pose<Clip, 4>;
        /// Every number of the spec: lengths, marks, blends, bounds, weights and constants.
        ///
        /// One only comes from a spec that has passed its checks.
        #[derive(Clone, PartialEq, Eq)]
        pub struct Tuning(pub(super) [i64; 30]);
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
        __rt::tuning_structure!(0x5638e3b9a652247c);
        /// Proof that the weapon is idle, and the only way for Rust to start an activity.
        ///
        /// A start takes effect as the next step begins. If it cannot, that step gives
        /// `Event::StartRefused`.
        #[derive(Debug)]
        #[must_use = "the handle does nothing until one of its methods is called"]
        pub struct Idle<'a>(pub(super) &'a mut super::__Pistol_core::Machine);
        impl Idle<'_> {
            /// Starts `fire`, if its `if` and `from` allow.
            pub fn start_fire(self) {
                self.0.ask_to_start(0);
            }
            /// Starts `reloading`, if its `if` and `from` allow.
            pub fn start_reloading(self) {
                self.0.ask_to_start(1);
            }
            /// Puts the weapon away.
            pub fn holster(self) {
                self.0.ask_to_start(2);
            }
        }
    }
    /// The weapon `Pistol`: a plain value, to copy, compare and roll back.
    #[derive(Clone, Copy)]
    pub struct Pistol(__Pistol_core::Machine);
    impl Pistol {
        /// The length of every snapshot of this type.
        pub const SNAPSHOT_SIZE: usize = 111;
        /// The fingerprint of its structure. Comments, spacing and numbers do not change it.
        pub const FINGERPRINT: u64 = 0x73058f6bfc4fa397;
        const __FORMAT: __rt::Format<111> = __rt::Format("Pistol", Self::FINGERPRINT);
        /// A snapshot, which is the same on every platform.
        #[must_use]
        pub fn to_bytes(&self) -> [u8; 111] {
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
            tuning: &pistol::Tuning,
        ) -> ::core::result::Result<Self, __rt::SnapshotError> {
            Self::__FORMAT.decode(bytes, &tuning.0).map(Self)
        }
    }
    impl ::core::cmp::PartialEq for Pistol {
        __rt::forward_eq!();
    }
    impl ::core::cmp::Eq for Pistol {}
    impl ::core::hash::Hash for Pistol {
        __rt::hash_snapshot!();
    }
    __rt::serde_as_snapshot!(Pistol);
    impl Pistol {
        /// The numbers as the spec has them.
        pub const TUNING: pistol::Tuning = pistol::Tuning([
            201600, 0, 6, 6, 0, 1, 403200, 0, 6, 100800, 0, 0, 4294967295, 0, 302400,
            302400, 0, 1008000, 1008000, 604800, 3, 604800, 2, 705600, 0, 1008000, 1, 0,
            0, 4294967295,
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
        pub fn new_tuned(seed: u64, tuning: &pistol::Tuning) -> Self {
            Self(__rt::Stored::new(seed, &tuning.0))
        }
        /// Lets `dt` pass with `input` held still, and hands `host` each event in order.
        ///
        /// What falls exactly on the end of the step belongs to the next one. It never panics or allocates.
        #[inline]
        pub fn step(
            &mut self,
            dt: __rt::Time,
            input: &pistol::Input,
            host: impl pistol::Host,
        ) {
            self.0.step(dt, input, || &Self::TUNING.0, host);
        }
        /// Like [`step`](Self::step), with other numbers. Call [`retune`](Self::retune) when they change.
        #[inline]
        pub fn step_tuned(
            &mut self,
            dt: __rt::Time,
            input: &pistol::Input,
            tuning: &pistol::Tuning,
            host: impl pistol::Host,
        ) {
            self.0.step_tuned(dt, input, &tuning.0, host);
        }
        /// Like [`step_tuned`](Self::step_tuned), and tells `tracer` which rules were tried and why they failed.
        pub fn step_traced(
            &mut self,
            dt: __rt::Time,
            input: &pistol::Input,
            tuning: &pistol::Tuning,
            host: impl pistol::Host,
            tracer: impl __rt::Tracer,
        ) {
            self.0.step_traced(dt, input, &tuning.0, host, tracer);
        }
        /// The current state. For a character, it is that of the first layer.
        #[must_use]
        #[inline]
        pub fn state(&self) -> pistol::State {
            self.0.state(0)
        }
        /// The variables.
        #[must_use]
        #[inline]
        pub fn vars(&self) -> pistol::Vars {
            self.0.vars
        }
        /// Whether a window is open.
        #[must_use]
        pub fn is_open(&self, window: pistol::Window) -> bool {
            self.0.is_open(window as u32)
        }
        /// What to show now.
        #[must_use]
        pub fn pose(&self) -> pistol::Pose {
            self.pose_after(__rt::Time::ZERO)
        }
        /// What to show `ahead` from now if no rule fires meanwhile: for frames between ticks.
        #[must_use]
        pub fn pose_after(&self, ahead: __rt::Time) -> pistol::Pose {
            self.pose_tuned(ahead, &Self::TUNING)
        }
        /// Like [`pose_after`](Self::pose_after), with other numbers.
        #[must_use]
        pub fn pose_tuned(
            &self,
            ahead: __rt::Time,
            tuning: &pistol::Tuning,
        ) -> pistol::Pose {
            self.0.pose(ahead, &tuning.0)
        }
        /// Sets the variables, for a pickup or a cheat. Each stops at its bounds.
        pub fn set_vars(&mut self, vars: pistol::Vars) {
            self.set_vars_tuned(vars, &Self::TUNING);
        }
        /// Like [`set_vars`](Self::set_vars), with other numbers.
        pub fn set_vars_tuned(&mut self, vars: pistol::Vars, tuning: &pistol::Tuning) {
            self.0.set_vars(vars, &tuning.0);
        }
        /// Moves from `old` numbers to `new` ones. Playheads keep their phase, and variables stop at their new bounds.
        /// Timers, buffers and blends that are running keep their time.
        ///
        /// No mark fires twice or is lost: if one has moved behind a playhead, that goes back to it.
        pub fn retune(&mut self, old: &pistol::Tuning, new: &pistol::Tuning) {
            self.0.retune(&old.0, &new.0);
        }
        /// The input for a character that holds it. Step the weapon first, then the character.
        #[must_use]
        pub fn arms(&self) -> pistol::Arms {
            self.arms_tuned(&Self::TUNING)
        }
        /// Like [`arms`](Self::arms), with other numbers.
        #[must_use]
        pub fn arms_tuned(&self, tuning: &pistol::Tuning) -> pistol::Arms {
            pistol::Arms::from_parts(self.0.arms(&tuning.0))
        }
        /// The handle through which Rust starts an activity, if the weapon is idle and no start is waiting.
        #[must_use]
        pub fn as_idle(&mut self) -> ::core::option::Option<pistol::Idle<'_>> {
            self.0.can_start().then_some(pistol::Idle(&mut self.0))
        }
        /// Brings a holstered weapon back to its first state, which it enters as the next step begins.
        /// Returns `false`, and does nothing, if it is not holstered.
        pub fn draw(&mut self) -> bool {
            self.0.draw()
        }
        /// What a clip is called in your assets: the name that it is bound to, or else its own.
        #[must_use]
        pub const fn asset_name(clip: pistol::Clip) -> &'static str {
            clip.name()
        }
    }
    impl ::core::fmt::Debug for Pistol {
        fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            self.0.describe("Pistol", f)
        }
    }
    impl __rt::Item for Pistol {
        __rt::forward_item!(pistol, "Pistol");
    }
    impl __rt::Machine for Pistol {
        __rt::forward_machine!(pistol);
        __rt::forward_stored!(__Pistol_core::Logic, Self::asset_name);
        __rt::one_layer!();
    }
    impl<__H: pistol::Host> __rt::Hosted<__H> for Pistol {
        __rt::forward_step!(own, __H);
    }
    impl<__H: pistol::Host> __rt::Hosted<__H, &pistol::Tuning> for Pistol {
        __rt::forward_step!(tuned, __H);
    }
    impl<__H: pistol::Host> __rt::Overheard<__H> for Pistol {
        __rt::forward_step!(overheard, __H);
    }
    __rt::saves!(
        Pistol, 407, Self::new_tuned,
        b"ready@idle\0\0\0\0\x0a\0\0\0shooting@fire\x12\0\0\0\x0d\0\0\0swapping@reloading\x27\0\0\0\x12\0\0\0holsteredA\0\0\0\x09\0\0\0\x0aready@idle\x01\0\0\0\0\0\0\0\0\0\0\0\0\x02\0\0\0\0\0\xf1\xd3\x9cW\x0dshooting@fire\x01\0\0shoot\x85\0\0\0\x05\0\0\0\x05shoot\0\0\0\0\0\0\0\x3b\xe6\xed\x0a\x01\0\0\0\0\0\0\0\x12swapping@reloading\x01\0\x0ch\x7cPp\x1b\xfa\x37\xfa\0\0\0@swap\xcd\0\0\0\x04\0\0\0\x04swap\0\0\0\0\0\0\0\x1a\xcb\x19\xedh\x7cPp\x1b\xfa\x37\xfa\0\0\0@\0\0\0\0\x02\0\0\0\0\0\0\0\x09holstered\x01\0\0\0\0\x03\0\0\0\0\0\x32\xadM\xa4\x03\0\0\0\0\0\0\0\0\x08\x06loadedloaded\x2b\x01\0\0\x06\0\0\0\x04\x21\x07machinemachineC\x01\0\0\x07\0\0\0\x05\x2f\x07machine\x07\x04\x03hothotb\x01\0\0\x03\0\0\0\x09\x04\x06reloadreloadv\x01\0\0\x06\0\0\0\x11\x02\0\x12\x02\0\x13\x02\0idle\x8d\x01\0\0\x04\0\0\0fire\x99\x01\0\0\x04\0\0\0reloading\xa5\x01\0\0\x09\0\0\0Pistol\xb6\x01\0\0\x06\0\0\0\0\0\0\0\0\x08\0\0\0\x22\x01\0\0\x09\0\0\0\x31\x01\0\0\x01\0\0\0\0\0\0\0\x04\x08\0\0\0\x21\0\0\0\x39\x01\0\0\x0a\0\0\0J\x01\0\0\x01\0\0\0\0\0\0\0\x05\x29\0\0\0\x2f\0\0\0R\x01\0\0\x0a\0\0\0J\x01\0\0\x01\0\0\0\0\0\0\0\x07X\0\0\0\x04\0\0\0\x5c\x01\0\0\x06\0\0\0e\x01\0\0\x01\0\0\0\0\0\0\0\x09\x5c\0\0\0\x04\0\0\0m\x01\0\0\x09\0\0\0\x7c\x01\0\0\x01\0\0\0\0\0\0\0\x11\x60\0\0\0\x02\0\0\0\x84\x01\0\0\x03\0\0\0\x60\0\0\0\x01\0\0\0\0\0\0\0\x12b\0\0\0\x02\0\0\0\x87\x01\0\0\x03\0\0\0\x60\0\0\0\x01\0\0\0\0\0\0\0\x13d\0\0\0\x02\0\0\0\x8a\x01\0\0\x03\0\0\0\x60\0\0\0\x01\0\0\0\0\0\0\0\x01\x01\0\0\0\x02\0\0\0\x03\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x03\0\0\0\x03\0\0\0\x91\x01\0\0\x01\0\0\0\0\0\0\0\x9d\x01\0\0\x01\0\0\0\x01\0\0\0\xae\x01\0\0\x01\0\0\0\x02\0\0\0J\0\0\0\x01\0\0\0\x03\0\0\0\x0a\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x1f\0\0\0\x01\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\x39\0\0\0\x01\0\0\0\0\0\0\0\x02\0\0\0\0\0\0J\0\0\0\x01\0\0\0\0\0\0\0\x03\0\0\0\0\x01\x01\0\0\0\0R\0\0\0\x0e\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x60\0\0\0\x01\0\0\0\0\0\x01\0\0\0t\0\0\0\x11\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xa3\0\0\0\x01\0\0\0\0\0\x02\0\0\0\xab\0\0\0\x22\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\xe9\0\0\0\x01\0\0\0\xf5\0\0\0\x01\0\0\0\xf9\0\0\0\x01\0\0\0\0\0\x03\0\0\0\x01\x01\0\0\x0d\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x1a\x01\0\0\x01\0\0\0\0\0\x0a\0\0\0\0\0\0\0\x60\0\0\0\x01\0\0\0\0\x02\0\0\0\0\0\xf1\xd3\x9cWh\0\0\0\x0c\0\0\0\x0d\0\0\0\0\0\x01\0\x8a\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\x3b\xe6\xed\x0a\x92\0\0\0\x11\0\0\0\x10\0\0\0\x04\0\x01\0\xd1\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\x1a\xcb\x19\xed\xd9\0\0\0\x10\0\0\0\x1b\0\0\0\0\0\0\0\x60\0\0\0\x01\0\0\0\0\x03\0\0\0\0\0\x32\xadM\xa4\x0e\x01\0\0\x0c\0\0\0cancel\xb5\x04\0\0\x06\0\0\0\x7c\xa7\x2d\xd5\xbb\x04\0\0\x01\0\0\0seat\xcf\x04\0\0\x04\0\0\0h\x7cPp\xd3\x04\0\0\x01\0\0\0\x9d\x01\0\0\x01\0\0\0\xae\x01\0\0\x01\0\0\0J\0\0\0\x01\0\0\0\x7c\x01\0\0\x01\0\0\0\xbc\x01\0\0\x01\0\0\0\x97\xa3O\xfck\x8f\x05sf\0\0\0\xc4\x01\0\0\x08\0\0\0\0\0\0\0\xac\x02\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\xc1\x02\0\0\x01\0\0\0\xcd\x02\0\0\x04\0\0\0\xfd\x02\0\0\x04\0\0\0I\x03\0\0\x04\0\0\0\x29\x04\0\0\x04\0\0\0\0\0\0\0\0\0\0\0\xc3\x04\0\0\x01\0\0\0\xdb\x04\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xe7\x04\0\0\x03\0\0\0\xff\x04\0\0\x01\0\0\0\0\0\0\0\0\0\0\0"
    );
    mod __Pistol_core {
        use super::{__rt as rt, __rt::prelude::*, pistol::*};
        type Numbers = [i64; 30];
        pub type Machine = rt::Stored<Logic>;
        pub struct Logic;
        impl rt::Logic for Logic {
            type Input = Input;
            type Event = Event;
            type Vars = Vars;
            type State = State;
            type Clip = Clip;
            type Numbers = Numbers;
            type Bits = rt::Bits<u16, 1>;
            type Parts = rt::Parts<1, 0, 0, 1, 1>;
            type Room = rt::Room<1>;
            type Wake = u8;
            type Gathered = u16;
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
                        next: bits(0, 6, 3),
                        id: bits(0, 9, 4),
                        windows: bits(0, 13, 1),
                        ..LaneFields::NONE
                    },
                },
            ];
            const PLAYS: &[rt::Play] = &[
                clipless(Ending::Never, 10),
                once(0, 13),
                once(1, 16).with_cues(4),
                clipless(Ending::Away, 27),
            ];
            const NODES: &[Node] = &[
                node("ready@idle", 0, 0).kind(Kind::Idle).listens(0b1),
                node("shooting@fire", 1, 1),
                node("swapping@reloading", 2, 2).cues(0, 1).windows(&[0]),
                node("holstered", 3, 3).kind(Kind::Holstered).terminal(),
            ];
            const RULES: &[Rule] = &[
                rule("end -> idle", Enter(0)),
                rule("when cancel && trigger -> idle", Enter(0)),
                rule("end -> idle", Enter(0)).blend(9),
                rule("activity fire when trigger", Enter(1)),
                rule("start fire from Rust", Enter(1)),
                rule("activity reloading when reload", Enter(2)).consumes(0b1),
                rule("start reloading from Rust", Enter(2)),
                rule("start holstered from Rust", Enter(3)),
            ];
            const REQUESTS: &[RequestInfo] = &[request().buffer(0, 0)];
            const STARTS: &[Start] = &[start(1, &[0]), start(2, &[0]), start(3, &[0])];
            const SIGNALS: u32 = 1;
            #[inline]
            fn signals<const STEADY: bool>(input: &Input, _: &Numbers) -> u32 {
                u32::from(input.trigger)
            }
            #[inline]
            fn pack(input: &Input) -> Option<u16> {
                Some(u16::from(input.trigger) | (u16::from(input.reload) << 8))
            }
            #[inline]
            fn unpack(bytes: u16) -> Option<Input> {
                Some(Input {
                    trigger: bytes & 1 != 0,
                    reload: (bytes >> 8) & 1 != 0,
                })
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn event(built_in: BuiltIn) -> Option<Event> {
                Some(
                    match built_in {
                        BuiltIn::Mark(id) => Event::Mark(entry(Mark::all(), id)),
                        BuiltIn::WindowOpened(id) => {
                            Event::WindowOpened(entry(Window::all(), id))
                        }
                        BuiltIn::WindowClosed(id) => {
                            Event::WindowClosed(entry(Window::all(), id))
                        }
                        BuiltIn::Refused(id, reason) => {
                            Event::Refused {
                                request: entry(Request::all(), id),
                                reason,
                            }
                        }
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
            const ALL: &[rt::Var] = &[number("loaded", 1, 2, 3)];
            #[inline]
            fn values(&self) -> Self::Values {
                [self.loaded.to_number()]
            }
            #[inline]
            fn from_values(values: Self::Values) -> Self {
                Self {
                    loaded: Integer::from_number(values[0]),
                }
            }
        }
        impl rt::Requests for Input {
            #[inline]
            fn presses(&self, _: usize) -> u64 {
                u64::from(self.reload)
            }
            fn set_presses(&mut self, _: usize, presses: u64) {
                self.reload = presses & 0b1 != 0;
            }
        }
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
                    Stage::End(2) => run.try_rule(node, 2),
                    Stage::When(0) => run.try_rule(node, 3) || run.try_rule(node, 5),
                    Stage::When(2) => run.try_rule(node, 1),
                    Stage::Start(0) => run.try_rule(node, 4),
                    Stage::Start(1) => run.try_rule(node, 6),
                    Stage::Start(2) => run.try_rule(node, 7),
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
                        1 if !(run.lane(0).is_open(0) && run.input.trigger) => {
                            "cancel && trigger"
                        }
                        3 if !run.input.trigger => "trigger",
                        3 if !(run.stored.vars.loaded.to_number() > run.n[4]
                            && !run.is_running(0)) => "loaded > 0 && !hot",
                        4 if !(run.stored.vars.loaded.to_number() > run.n[4]
                            && !run.is_running(0)) => "loaded > 0 && !hot",
                        5 if !run.is_pending(0) => "reload",
                        _ => return None,
                    },
                )
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn perform<M: Mode>(run: &mut Run<'_, H, M>, hook: Hook) {
                match hook {
                    Hook::Enter(1) => {
                        let value = sub(run.stored.vars.loaded.to_number(), run.n[5]);
                        run.stored.vars.loaded = bounded(value, run.n[1], run.n[2]);
                        run.start_timer(0, run.n[6]);
                        run.emit(Event::Shot {
                            last: run.stored.vars.loaded.to_number() == run.n[7],
                        });
                    }
                    Hook::At(0) => {
                        let value = run.n[8];
                        run.stored.vars.loaded = bounded(value, run.n[1], run.n[2]);
                    }
                    _ => {}
                }
            }
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn wake<M: Mode>(run: &Run<'_, H, M>, node: u32) -> u32 {
                match node {
                    0 => {
                        only_if(
                            run.stored.vars.loaded.to_number() > run.n[4]
                                && !run.is_running(0),
                            0b1,
                        ) | only_if(run.is_pending(0), u32::MAX)
                    }
                    2 => only_if(run.lane(0).is_open(0), 0b1),
                    _ => 0,
                }
            }
        }
    }
}
#[allow(unused_imports)]
pub use __sinew_Pistol::{Pistol, pistol};
