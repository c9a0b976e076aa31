#[allow(dead_code, unused_imports, unreachable_pub, non_camel_case_types)]
#[allow(non_snake_case, clippy::doc_markdown, clippy::enum_variant_names)]
#[allow(clippy::upper_case_acronyms, clippy::struct_field_names)]
#[allow(clippy::pub_underscore_fields, clippy::struct_excessive_bools)]
#[allow(clippy::too_many_arguments, clippy::fn_params_excessive_bools)]
mod __sinew_Mood {
    use ::sinew::__private as __rt;
    /// The spec's `enum Mood`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[derive(__rt::Serialize, __rt::Deserialize)]
    #[serde(crate = "__rt::serde")]
    #[repr(u8)]
    pub enum Mood {
        /// `Calm`
        Calm,
        /// `Angry`
        Angry,
    }
    impl Mood {
        /// Its name in the spec.
        #[must_use]
        pub const fn name(self) -> &'static str {
            const NAMES: &[&str] = &["Calm", "Angry"];
            NAMES[self as usize]
        }
        /// Every value, in the order written. `value as usize` is its place here.
        #[must_use]
        pub const fn all() -> &'static [Self; 2] {
            &[Self::Calm, Self::Angry]
        }
    }
    impl ::core::fmt::Display for Mood {
        __rt::display_name!();
    }
    /// The first value.
    #[allow(clippy::derivable_impls)]
    impl ::core::default::Default for Mood {
        fn default() -> Self {
            Self::Calm
        }
    }
    /// The types that go with `Guard`.
    pub mod guard {
        use super::{__rt, __rt as rt};
        /// What the game tells the machine for one step.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub struct Input {
            /// An input.
            pub mood: super::Mood,
            /// An input.
            pub health: u8,
        }
        /// What the machine tells the game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        #[repr(u8)]
        pub enum Event {
            /// A state that was asked for was not gone to.
            GoalRefused {
                /// Which.
                goal: Goal,
                /// Why.
                reason: rt::Refusal,
            },
            /// An `optional` table had no row, so the pose stays as it was.
            NoRow {
                /// The state that plays it.
                state: State,
            },
        }
        /// A state, named for its group and then itself.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        #[repr(u8)]
        pub enum State {
            /// `watching@peace`
            PeaceWatching,
            /// `fighting@war`
            WarFighting,
            /// `peace > war`
            PeaceToWar,
        }
        impl State {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &[
                    "watching@peace",
                    "fighting@war",
                    "peace > war",
                ];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 3] {
                &[Self::PeaceWatching, Self::WarFighting, Self::PeaceToWar]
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
            /// `peace`
            Peace,
            /// `war`
            War,
        }
        impl Group {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["peace", "war"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 2] {
                &[Self::Peace, Self::War]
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
                    Self::PeaceWatching => Group::Peace,
                    Self::WarFighting | Self::PeaceToWar => Group::War,
                }
            }
        }
        /// The `machine`, or a `layer` beside it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Layer {
            /// `machine`
            Machine,
        }
        impl Layer {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["machine"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 1] {
                &[Self::Machine]
            }
        }
        impl ::core::fmt::Display for Layer {
            __rt::display_name!();
        }
        impl __rt::LayerIndex for Layer {
            fn index(self) -> usize {
                self as usize
            }
        }
        /// A state that can be asked for. No bridge is one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        #[repr(u8)]
        pub enum Goal {
            /// `watching@peace`
            PeaceWatching,
            /// `fighting@war`
            WarFighting,
        }
        impl Goal {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["watching@peace", "fighting@war"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 2] {
                &[Self::PeaceWatching, Self::WarFighting]
            }
        }
        impl ::core::fmt::Display for Goal {
            __rt::display_name!();
        }
        impl State {
            /// The layer that it is in.
            #[must_use]
            pub const fn layer(self) -> Layer {
                match self {
                    Self::PeaceWatching | Self::WarFighting | Self::PeaceToWar => {
                        Layer::Machine
                    }
                }
            }
            /// Whether it is a bridge on the way to another state.
            #[must_use]
            pub const fn is_bridge(self) -> bool {
                matches!(self, Self::PeaceToWar)
            }
            /// Whether it is never left.
            #[must_use]
            pub const fn is_terminal(self) -> bool {
                false
            }
        }
        impl From<Goal> for State {
            fn from(goal: Goal) -> Self {
                match goal {
                    Goal::PeaceWatching => Self::PeaceWatching,
                    Goal::WarFighting => Self::WarFighting,
                }
            }
        }
        /// The game's side of a step.
        ///
        /// The spec has `extern fn`s, so a closure will not do: implement this for your type, and pass `&mut` that.
        #[diagnostic::on_unimplemented(
            note = "The spec has `extern fn`s, so a closure will not do: implement this for your type, and pass `&mut` that."
        )]
        pub trait Host {
            /// Takes each event, in order, with its offset within the step.
            fn on_event(&mut self, at: rt::Time, event: Event);
            /// A condition. It is asked at most once per instant.
            fn sees_enemy(&mut self) -> bool;
        }
        #[diagnostic::do_not_recommend]
        impl<H: Host + ?Sized> Host for &mut H {
            fn on_event(&mut self, at: rt::Time, event: Event) {
                H::on_event(self, at, event);
            }
            fn sees_enemy(&mut self) -> bool {
                H::sees_enemy(self)
            }
        }
        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<H: Host> Host for rt::Tap<'_, H, Event> {
            fn on_event(&mut self, at: rt::Time, event: Event) {
                self.1(at, event);
                H::on_event(&mut self.0, at, event);
            }
            fn sees_enemy(&mut self) -> bool {
                H::sees_enemy(&mut self.0)
            }
        }
        /// The variables.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub struct Vars {}
        /// A clip for the engine to sample.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        #[repr(u8)]
        pub enum Clip {
            /// `rest`
            Rest,
            /// `pace`
            Pace,
            /// `jab`
            Jab,
            /// `hook`
            Hook,
            /// `draw`
            Draw,
        }
        impl Clip {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["rest", "pace", "jab", "hook", "draw"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 5] {
                &[Self::Rest, Self::Pace, Self::Jab, Self::Hook, Self::Draw]
            }
        }
        impl ::core::fmt::Display for Clip {
            __rt::display_name!();
        }
        /// An alias.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Alias {
            /// `punch`
            Punch,
        }
        impl Alias {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["punch"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 1] {
                &[Self::Punch]
            }
        }
        impl ::core::fmt::Display for Alias {
            __rt::display_name!();
        }
        /// A set of aliases.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Skin {
            /// `base`
            Base,
        }
        impl Skin {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["base"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 1] {
                &[Self::Base]
            }
        }
        impl ::core::fmt::Display for Skin {
            __rt::display_name!();
        }
        /// A selector or an actor table.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(__rt::Serialize, __rt::Deserialize)]
        #[serde(crate = "__rt::serde")]
        pub enum Table {
            /// `waiting`
            Waiting,
        }
        impl Table {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                const NAMES: &[&str] = &["waiting"];
                NAMES[self as usize]
            }
            /// Every value, in the order written. `value as usize` is its place here.
            #[must_use]
            pub const fn all() -> &'static [Self; 1] {
                &[Self::Waiting]
            }
        }
        impl ::core::fmt::Display for Table {
            __rt::display_name!();
        }
        /// What a row says besides what to play.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Outputs {}
        /// A row of a table.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Row {
            /// Its table.
            pub table: Table,
            /// Its place there, from 0. An actor table's `else` comes last.
            pub index: usize,
            /// What it plays.
            pub playable: Playable,
            /// The blend into it, if it names one.
            pub blend: Option<rt::Time>,
            /// How its clip and the character's velocity relate.
            pub ground: rt::Ground,
            /// Its outputs, or their defaults.
            pub outputs: Outputs,
        }
        impl ::core::hash::Hash for Outputs {
            __rt::hash_fields!();
        }
        impl ::core::hash::Hash for Row {
            __rt::hash_fields!(table, index, playable, blend, ground, outputs);
        }
        /// What a row can name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Playable {
            /// A clip.
            Clip(Clip),
            /// One of several clips.
            Alias(Alias),
        }
        impl Playable {
            /// Its name in the spec.
            #[must_use]
            pub const fn name(self) -> &'static str {
                match self {
                    Self::Clip(clip) => clip.name(),
                    Self::Alias(alias) => alias.name(),
                }
            }
            /// The clips that it can turn out to be.
            #[must_use]
            pub fn clips(self, skin: Skin) -> &'static [Clip] {
                match self {
                    Self::Clip(clip) => {
                        ::core::slice::from_ref(&Clip::all()[clip as usize])
                    }
                    Self::Alias(alias) => {
                        super::__Guard_core::ALIASES.clips(alias as usize, skin as u32)
                    }
                }
            }
        }
        /// The clips to sample, with their times and weights.
        pub type Pose = rt::Pose<Clip, 4>;
        /// Every number of the spec: lengths, marks, blends, bounds, weights and constants.
        ///
        /// One only comes from a spec that has passed its checks.
        #[derive(Clone, PartialEq, Eq)]
        pub struct Tuning(pub(super) [i64; 72]);
        impl Tuning {
            /// Covers the numbers and all the logic that reads them, for peers to compare.
            #[must_use]
            pub fn fingerprint(&self) -> u64 {
                rt::fingerprint(Self::STRUCTURE, &self.0)
            }
            /// The row that wins in the table `waiting`.
            #[inline]
            pub fn select_waiting(&self, mood: super::Mood) -> Row {
                super::__Guard_core::row_at(
                    0,
                    super::__Guard_core::TABLES
                        .ask(0, [mood as i64], rt::Vec3::ZERO, &self.0)
                        .unwrap_or(0),
                    &self.0,
                )
            }
            /// One of the clips that `playable` stands for, by weight. Equal seeds give the same one.
            #[must_use]
            pub fn choose(&self, playable: Playable, skin: Skin, seed: u64) -> Clip {
                match playable {
                    Playable::Clip(clip) => clip,
                    Playable::Alias(alias) => {
                        super::__Guard_core::ALIASES
                            .choose(alias as usize, skin as u32, seed, &self.0)
                    }
                }
            }
        }
        impl ::core::fmt::Debug for Tuning {
            __rt::debug_tuning!();
        }
        impl ::core::hash::Hash for Tuning {
            __rt::hash_tuning!();
        }
        __rt::tuning_structure!(0xba8f255398443bc5);
    }
    /// The character `Guard`: a plain value, to copy, compare and roll back.
    #[derive(Clone, Copy)]
    pub struct Guard(__Guard_core::Machine);
    impl Guard {
        /// The length of every snapshot of this type.
        pub const SNAPSHOT_SIZE: usize = 103;
        /// The fingerprint of its structure. Comments, spacing and numbers do not change it.
        pub const FINGERPRINT: u64 = 0x1f69fa4d48e5d288;
        const __FORMAT: __rt::Format<103> = __rt::Format("Guard", Self::FINGERPRINT);
        /// A snapshot, which is the same on every platform.
        #[must_use]
        pub fn to_bytes(&self) -> [u8; 103] {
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
            tuning: &guard::Tuning,
        ) -> ::core::result::Result<Self, __rt::SnapshotError> {
            Self::__FORMAT.decode(bytes, &tuning.0).map(Self)
        }
    }
    impl ::core::cmp::PartialEq for Guard {
        __rt::forward_eq!();
    }
    impl ::core::cmp::Eq for Guard {}
    impl ::core::hash::Hash for Guard {
        __rt::hash_snapshot!();
    }
    __rt::serde_as_snapshot!(Guard);
    impl Guard {
        /// The numbers as the spec has them.
        pub const TUNING: guard::Tuning = guard::Tuning([
            0, 100, 151200, 3, 1, 0, 252000, 0, 2016000, 2016000, 0, 1008000, 1008000, 0,
            403200, 403200, 0, 604800, 604800, 0, 302400, 302400, 2016000, 0, 0, 0, 0, 0,
            0, 0, 0, 0, 1008000, 1000000, 0, 0, 0, 1073741824, 0, 0, 1000000, 0, 403200,
            0, 0, 0, 0, 0, 0, 0, 0, 0, 604800, 0, 0, 0, 0, 0, 0, 0, 0, 0, 302400, 0, 0,
            0, 0, 0, 0, 0, 0, 0,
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
        pub fn new_tuned(seed: u64, tuning: &guard::Tuning) -> Self {
            Self(__rt::Stored::new(seed, &tuning.0))
        }
        /// Lets `dt` pass with `input` held still, and hands `host` each event in order.
        ///
        /// What falls exactly on the end of the step belongs to the next one. It never panics or allocates.
        ///
        /// Returns the root motion, for the game to apply.
        #[inline]
        pub fn step(
            &mut self,
            dt: __rt::Time,
            input: &guard::Input,
            host: impl guard::Host,
        ) -> __rt::Motion {
            self.0.step(dt, input, || &Self::TUNING.0, host)
        }
        /// Like [`step`](Self::step), with other numbers. Call [`retune`](Self::retune) when they change.
        #[inline]
        pub fn step_tuned(
            &mut self,
            dt: __rt::Time,
            input: &guard::Input,
            tuning: &guard::Tuning,
            host: impl guard::Host,
        ) -> __rt::Motion {
            self.0.step_tuned(dt, input, &tuning.0, host)
        }
        /// Like [`step_tuned`](Self::step_tuned), and tells `tracer` which rules were tried and why they failed.
        pub fn step_traced(
            &mut self,
            dt: __rt::Time,
            input: &guard::Input,
            tuning: &guard::Tuning,
            host: impl guard::Host,
            tracer: impl __rt::Tracer,
        ) -> __rt::Motion {
            self.0.step_traced(dt, input, &tuning.0, host, tracer)
        }
        /// The current state. For a character, it is that of the first layer.
        #[must_use]
        #[inline]
        pub fn state(&self) -> guard::State {
            self.0.state(0)
        }
        /// The variables.
        #[must_use]
        #[inline]
        pub fn vars(&self) -> guard::Vars {
            self.0.vars
        }
        /// What to show now.
        #[must_use]
        pub fn pose(&self) -> guard::Pose {
            self.pose_after(__rt::Time::ZERO)
        }
        /// What to show `ahead` from now if no rule fires meanwhile: for frames between ticks.
        #[must_use]
        pub fn pose_after(&self, ahead: __rt::Time) -> guard::Pose {
            self.pose_tuned(ahead, &Self::TUNING)
        }
        /// Like [`pose_after`](Self::pose_after), with other numbers.
        #[must_use]
        pub fn pose_tuned(
            &self,
            ahead: __rt::Time,
            tuning: &guard::Tuning,
        ) -> guard::Pose {
            self.0.pose(ahead, &tuning.0)
        }
        /// Sets the variables, for a pickup or a cheat. Each stops at its bounds.
        pub fn set_vars(&mut self, vars: guard::Vars) {
            self.set_vars_tuned(vars, &Self::TUNING);
        }
        /// Like [`set_vars`](Self::set_vars), with other numbers.
        pub fn set_vars_tuned(&mut self, vars: guard::Vars, tuning: &guard::Tuning) {
            self.0.set_vars(vars, &tuning.0);
        }
        /// Moves from `old` numbers to `new` ones. Playheads keep their phase, and variables stop at their new bounds.
        /// Timers, buffers and blends that are running keep their time.
        ///
        /// No mark fires twice or is lost: if one has moved behind a playhead, that goes back to it.
        pub fn retune(&mut self, old: &guard::Tuning, new: &guard::Tuning) {
            self.0.retune(&old.0, &new.0);
        }
        /// Asks for a state, which its layer goes to as the next step begins, by way of any bridge.
        /// A state that is already playing carries on, unless it has ended.
        ///
        /// Returns the earlier request to that layer, if this one replaces it.
        /// A request that the step cannot follow gives `Event::GoalRefused`.
        pub fn request(
            &mut self,
            goal: guard::Goal,
        ) -> ::core::option::Option<guard::Goal> {
            self.0
                .request(goal as u32)
                .map(|goal| __rt::arith::entry(guard::Goal::all(), goal))
        }
        /// The current state of one layer.
        #[must_use]
        #[inline]
        pub fn state_of(&self, layer: guard::Layer) -> guard::State {
            self.0.state(layer as usize)
        }
        /// The row that is playing, in the first layer, if a table chose it.
        #[must_use]
        pub fn row(&self) -> ::core::option::Option<guard::Row> {
            self.row_tuned(&Self::TUNING)
        }
        /// Like [`row`](Self::row), with other numbers.
        #[must_use]
        pub fn row_tuned(
            &self,
            tuning: &guard::Tuning,
        ) -> ::core::option::Option<guard::Row> {
            self.0
                .row(0)
                .map(|(table, place)| __Guard_core::row_at(table, place, &tuning.0))
        }
        /// The row that one layer is playing.
        #[must_use]
        pub fn row_of(&self, layer: guard::Layer) -> ::core::option::Option<guard::Row> {
            self.row_of_tuned(layer, &Self::TUNING)
        }
        /// Like [`row_of`](Self::row_of), with other numbers.
        #[must_use]
        pub fn row_of_tuned(
            &self,
            layer: guard::Layer,
            tuning: &guard::Tuning,
        ) -> ::core::option::Option<guard::Row> {
            self.0
                .row(layer as usize)
                .map(|(table, place)| __Guard_core::row_at(table, place, &tuning.0))
        }
        /// The velocity that the character should have, where the game wants `wanted`. It is `wanted`,
        /// unless the first layer's row says `ground drive` or `ground at_least`.
        #[must_use]
        pub fn velocity(&self, wanted: __rt::Vec3) -> __rt::Vec3 {
            self.velocity_tuned(wanted, &Self::TUNING)
        }
        /// Like [`velocity`](Self::velocity), with other numbers.
        #[must_use]
        pub fn velocity_tuned(
            &self,
            wanted: __rt::Vec3,
            tuning: &guard::Tuning,
        ) -> __rt::Vec3 {
            self.0.velocity(wanted, &tuning.0)
        }
        /// The row that wins in the table `waiting`.
        #[inline]
        pub fn select_waiting(mood: self::Mood) -> guard::Row {
            <Self as __rt::Item>::tuning().select_waiting(mood)
        }
        /// What a clip is called in your assets: the name that it is bound to, or else its own.
        #[must_use]
        pub const fn asset_name(clip: guard::Clip) -> &'static str {
            clip.name()
        }
    }
    impl ::core::fmt::Debug for Guard {
        fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            self.0.describe("Guard", f)
        }
    }
    impl __rt::Item for Guard {
        __rt::forward_item!(guard, "Guard");
    }
    impl __rt::Machine for Guard {
        __rt::forward_machine!(guard);
        __rt::forward_stored!(__Guard_core::Logic, Self::asset_name);
        type Layer = guard::Layer;
        const ROOT_JOINT: ::core::option::Option<&str> = ::core::option::Option::None;
        const LAYERS: &[&str] = &["machine"];
        fn layer_number(layer: Self::Layer) -> u8 {
            layer as u8
        }
    }
    impl<__H: guard::Host> __rt::Hosted<__H> for Guard {
        __rt::forward_step!(own, __H);
    }
    impl<__H: guard::Host> __rt::Hosted<__H, &guard::Tuning> for Guard {
        __rt::forward_step!(tuned, __H);
    }
    impl<__H: guard::Host> __rt::Overheard<__H> for Guard {
        __rt::forward_step!(overheard, __H);
    }
    __rt::saves!(
        Guard, 379, Self::new_tuned,
        b"watching@peace\0\0\0\0\x0e\0\0\0fighting@war\x16\0\0\0\x0c\0\0\0peace\x20\x3e\x20war\x2a\0\0\0\x0b\0\0\0\x0ewatching@peace\x01\0\0restO\0\0\0\x04\0\0\0\x04rest\0\x01\0\0\0\0\0\xbd\xb4F\x99pacek\0\0\0\x04\0\0\0\x04pace\0\x01\0\0\0\0\0\xbd\xb4F\x99\0\0\0\0\x01\0\0\0\x01\0\0\0\x02\0\0\0\x0cfighting@war\x01\0\0jab\xa7\0\0\0\x03\0\0\0\x03jab\0\0\0\0\0\0\0v\x1b\xda\x32hook\xc1\0\0\0\x04\0\0\0\x04hook\0\0\0\0\0\0\0v\x1b\xda\x32\x02\0\0\0\0\0\0\0\x03\0\0\0\0\0\0\0\x0bpeace\x20\x3e\x20war\x01\0\0draw\xfc\0\0\0\x04\0\0\0\x04draw\0\0\0\0\0\0\0\x8a\x3a\0\xd0\x04\0\0\0\0\0\0\0\x04\x21\x07machinemachine\x2a\x01\0\0\x07\0\0\0\x05\x2f\x07machine\x08\x04\x07timeouttimeoutM\x01\0\0\x07\0\0\0\x0a\x04\0\0\0\0\0\0\0\0\0\x11\x02\0\x12\x02\0\x13\x02\0peacep\x01\0\0\x05\0\0\0war\x7d\x01\0\0\x03\0\0\0Guard\x88\x01\0\0\x05\0\0\0\x04\0\0\0\0\x21\0\0\0\x20\x01\0\0\x0a\0\0\0\x31\x01\0\0\x01\0\0\0\0\0\0\0\x05\x21\0\0\0\x2f\0\0\0\x39\x01\0\0\x0a\0\0\0\x31\x01\0\0\x01\0\0\0\0\0\0\0\x08P\0\0\0\x04\0\0\0C\x01\0\0\x0a\0\0\0T\x01\0\0\x01\0\0\0\0\0\0\0\x0aT\0\0\0\x04\0\0\0\x5c\x01\0\0\x03\0\0\0_\x01\0\0\x01\0\0\0\0\0\0\0\x11X\0\0\0\x02\0\0\0g\x01\0\0\x03\0\0\0_\x01\0\0\x01\0\0\0\0\0\0\0\x12Z\0\0\0\x02\0\0\0j\x01\0\0\x03\0\0\0_\x01\0\0\x01\0\0\0\0\0\0\0\x13\x5c\0\0\0\x02\0\0\0m\x01\0\0\x03\0\0\0_\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\x03\0\0\0u\x01\0\0\x01\0\0\0\0\0\0\0\x80\x01\0\0\x01\0\0\0\x01\0\0\0\x0e\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x22\0\0\0\x01\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\x35\0\0\0\x01\0\0\0\0\0\0\0\x02\0\0\0\x01\0\0\0\0\0\0\x3d\0\0\0\x12\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x87\0\0\0\x02\0\0\0\0\0\x01\0\0\0\x97\0\0\0\x10\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xdd\0\0\0\x02\0\0\0\0\0\x02\0\0\0\xed\0\0\0\x0f\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x18\x01\0\0\x01\0\0\0\0\0\x07\0\0\0\0\0\x01\0S\0\0\0\x01\0\0\0\0\x01\0\0\0\0\0\xbd\xb4F\x99\x5b\0\0\0\x10\0\0\0\x0a\0\0\0\0\0\x01\0o\0\0\0\x01\0\0\0\0\x01\0\0\0\0\0\xbd\xb4F\x99w\0\0\0\x10\0\0\0\x0d\0\0\0\0\0\x01\0\xaa\0\0\0\x01\0\0\0\0\0\0\0\0\0\0v\x1b\xda\x32\xb2\0\0\0\x0f\0\0\0\x10\0\0\0\0\0\x01\0\xc5\0\0\0\x01\0\0\0\0\0\0\0\0\0\0v\x1b\xda\x32\xcd\0\0\0\x10\0\0\0\x13\0\0\0\0\0\x01\0\0\x01\0\0\x01\0\0\0\0\0\0\0\0\0\0\x8a\x3a\0\xd0\x08\x01\0\0\x10\0\0\0\xcd\x37\x0bP\xbc\xc1\x95\xfc\x01\0\0\0\xb8\xc8I\x02\xfbh\xb4\x8a\xc5\x9d\x1c\x81\0\0\x01\0\0\0\0\0\xc5\x9d\x1c\x81\x3a\xd3\xe8\x2af\xe3\xebV\0\0\x01\0\x8d\x01\0\0\x01\0\0\0\x88\xd2\xe5HM\xfai\x1f\x5e\0\0\0\x95\x01\0\0\x07\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x60\x02\0\0\x01\0\0\0p\x02\0\0\x01\0\0\0\x7c\x02\0\0\x02\0\0\0\x94\x02\0\0\x03\0\0\0\xcd\x02\0\0\x03\0\0\0u\x03\0\0\x05\0\0\0\x24\x04\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x2c\x04\0\0\x02\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
    );
    mod __Guard_core {
        use super::{__rt as rt, __rt::prelude::*, guard::*};
        type Numbers = [i64; 72];
        pub const TABLES: &rt::Tables = &rt::Tables {
            tables: &[
                table("waiting", 0..2, &["mood"])
                    .selector(&[by_value(2, &[1, 2])], b"\x00\x01"),
            ],
            rows: &[row("Calm => rest", 2, one(0)), row("Angry => pace", 4, one(1))],
        };
        pub const ALIASES: &rt::Aliases<Clip> = &rt::Aliases {
            choices: &[among(0, 2, 3)],
            clips: &[Clip::Jab, Clip::Hook],
        };
        #[inline]
        fn playable(code: u32) -> Playable {
            rt::playable(
                code,
                (Clip::all(), Playable::Clip),
                (Alias::all(), Playable::Alias),
            )
        }
        #[inline]
        pub fn row_at(table: u32, place: u32, n: &Numbers) -> Row {
            let row = TABLES.row_at(table, place);
            Row {
                table: entry(Table::all(), table),
                index: place as usize,
                playable: playable(row.playable),
                blend: row.blend_time(n),
                ground: row.ground,
                outputs: Outputs {},
            }
        }
        pub type Machine = rt::Stored<Logic>;
        pub struct Logic;
        impl rt::Logic for Logic {
            type Input = Input;
            type Event = Event;
            type Vars = Vars;
            type State = State;
            type Clip = Clip;
            type Numbers = Numbers;
            type Bits = rt::Bits<u32, 1>;
            type Parts = rt::Parts<1, 0, 0, 1, 0, 1>;
            type Room = rt::Room<1, 1, 0, 1, 0, 0, 1, 1, 1>;
            type Wake = u8;
            type Gathered = u8;
            const STATES: &[State] = State::all();
            const CLIPS: &[Clip] = Clip::all();
            const CLIP_NAME: fn(Clip) -> &'static str = Clip::name;
            const IS_CHARACTER: bool = true;
            const CLIP_RECORDS: usize = 22;
            const TABLES: &rt::Tables = TABLES;
            const PACKED: &Packed = &Packed {
                wake: bits(0, 0, 2),
                act: bits(0, 2, 2),
                ..Packed::NONE
            };
            const LAYERS: &[LayerInfo] = &[
                LayerInfo {
                    start: 0,
                    dwell: None,
                    fields: LaneFields {
                        node: bits(0, 4, 2),
                        play: bits(0, 6, 3),
                        next: bits(0, 9, 2),
                        id: bits(0, 11, 4),
                        row: bits(0, 15, 2),
                        asked: bits(0, 17, 2),
                        heading: bits(0, 19, 1),
                        lapped: bits(0, 20, 1),
                        ..LaneFields::NONE
                    },
                },
            ];
            const PLAYS: &[rt::Play] = &[
                looping(0, 7),
                looping(1, 10),
                once(2, 13),
                once(3, 16),
                once(4, 19),
            ];
            const NODES: &[Node] = &[
                node("watching@peace", 0, 0)
                    .plays(2)
                    .table(0)
                    .switches()
                    .default_blend(2),
                node("fighting@war", 1, 2)
                    .plays(2)
                    .choice(among(0, 2, 3))
                    .default_blend(2),
                node("peace > war", 2, 4)
                    .role(Role::Bridge)
                    .default_blend(2)
                    .has_end_rules(),
            ];
            const RULES: &[Rule] = &[rule("", Arrive)];
            const GOALS: &[u32] = &[0, 1];
            const ACTS: Option<&[Act]> = Some(
                &[
                    act("act fighting", 0, 1),
                    act("act watching, loop, timeout 250ms", 0, 0)
                        .looping()
                        .timeout((0, 6)),
                ],
            );
            #[allow(unreachable_patterns)]
            fn bridge(from: u32, to: u32) -> Option<u32> {
                match (from, to) {
                    (0, 1) => Some(2),
                    _ => None,
                }
            }
            #[inline]
            fn watch(input: &Input, _: &Numbers, words: &mut [u32]) {
                words.copy_from_slice(&[half(input.mood as i64, 0)]);
            }
            #[inline]
            fn event(built_in: BuiltIn) -> Option<Event> {
                Some(
                    match built_in {
                        BuiltIn::GoalRefused(id, reason) => {
                            Event::GoalRefused {
                                goal: entry(Goal::all(), id),
                                reason,
                            }
                        }
                        BuiltIn::NoRow(id) => {
                            Event::NoRow {
                                state: entry(State::all(), id),
                            }
                        }
                        _ => return None,
                    },
                )
            }
        }
        impl rt::Variables for Vars {
            type Values = [i64; 0];
            const ALL: &[rt::Var] = &[];
            #[inline]
            fn values(&self) -> Self::Values {
                []
            }
            #[inline]
            fn from_values(_: Self::Values) -> Self {
                Self {}
            }
        }
        impl rt::Requests for Input {}
        type Run<'a, H, M> = rt::Run<'a, Logic, H, M>;
        impl<H: Host> rt::Rules<H> for Logic {
            const ON_EVENT: fn(&mut H, rt::Time, Event) = Host::on_event;
            #[inline]
            fn try_rules<M: Mode>(
                run: &mut Run<'_, H, M>,
                node: u32,
                stage: Stage,
            ) -> bool {
                match stage {
                    Stage::End(2) => run.try_rule(node, 0),
                    _ => false,
                }
            }
            #[inline]
            fn wake<M: Mode>(run: &Run<'_, H, M>, node: u32) -> u32 {
                match node {
                    0 => only_if(run.is_row_open(0, false), 0b1),
                    _ => 0,
                }
            }
            #[inline]
            fn act_wake<M: Mode>(run: &Run<'_, H, M>, act: u32) -> u32 {
                match act {
                    0 => only_if(run.is_act_due(act), u32::MAX),
                    1 => {
                        only_if(run.is_act_due(act), u32::MAX)
                            | only_if(!run.is_running(0), u32::MAX)
                    }
                    _ => 0,
                }
            }
            #[inline]
            fn columns<M: Mode>(
                run: &mut Run<'_, H, M>,
                table: u32,
                values: &mut [i64],
            ) {
                match table {
                    0 => {
                        values[0] = run.input.mood as i64;
                    }
                    _ => {}
                }
            }
            #[inline]
            fn behave<M: Mode>(run: &mut Run<'_, H, M>, resume: bool) -> Status {
                task_3(run, resume)
            }
        }
        #[inline]
        fn task_0<H: Host, M: Mode>(run: &mut Run<'_, H, M>, resume: bool) -> Status {
            run.act(0, resume)
        }
        #[inline]
        fn task_1<H: Host, M: Mode>(run: &mut Run<'_, H, M>, resume: bool) -> Status {
            let is_open = resume
                || clamp(run.input.health.to_number(), run.n[0], run.n[1]) > run.n[5]
                    && run.ask(0, Host::sees_enemy);
            if let Some(status) = run
                .gate(
                    is_open,
                    resume,
                    "if health > 0 && sees_enemy()",
                    "health > 0 && sees_enemy()",
                    0b0,
                )
            {
                return status;
            }
            task_0(run, resume)
        }
        #[inline]
        fn task_2<H: Host, M: Mode>(run: &mut Run<'_, H, M>, resume: bool) -> Status {
            let running = run.running();
            let mut resume = resume;
            if !resume || running <= 1 {
                match task_1(run, resume) {
                    Status::Failure => resume = false,
                    other => return other,
                }
            }
            run.act(1, resume)
        }
        #[inline]
        fn task_3<H: Host, M: Mode>(run: &mut Run<'_, H, M>, resume: bool) -> Status {
            task_2(run, resume)
        }
    }
}
#[allow(unused_imports)]
pub use __sinew_Mood::Mood;
#[allow(unused_imports)]
pub use __sinew_Mood::{Guard, guard};
