use crate::{BadClip, Motion, Nap, Plan, RootParts, Sizes, Time, Track, Tunable};
use core::fmt::Debug;
use core::hash::Hash;

/// What every generated type has in common, for code that serves them all.
///
/// Only the macros implement it, and it may gain items.
pub trait Item: Copy + Debug + Send + Sync + 'static {
    /// Its `Tuning`.
    type Tuning: Tunable + Clone + PartialEq + Debug + Send + Sync + 'static;

    /// Its name in the spec.
    const NAME: &str;

    /// The folder of its crate, and the Rust file that has its macro. Only live tuning reads them,
    /// so they are not in a game that does without.
    #[doc(hidden)]
    const ORIGIN: (Option<&str>, &str);

    /// The numbers as the spec has them.
    fn tuning() -> &'static Self::Tuning;

    /// The name and the numbers of each of its variants, in the order of its sheet.
    #[must_use]
    fn variants() -> &'static [(&'static str, Self::Tuning)] {
        &[]
    }
}

/// What an engine needs to know of a clip to bind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClipInfo<Clip> {
    /// The clip.
    pub clip: Clip,
    /// What it is called in the assets.
    pub asset_name: &'static str,
    /// Whether it is an `extern clip`, which has yet to be given its length.
    pub is_extern: bool,
    /// The root motion that it has. It is `None` in a weapon, which never moves.
    pub motion: Option<Motion>,
    /// What is taken from its root joint, if its `root` says so.
    pub root: Option<RootParts>,
}

impl<Clip> ClipInfo<Clip> {
    #[doc(hidden)]
    pub fn new(
        clip: Clip,
        asset_name: &'static str,
        is_extern: bool,
        motion: Option<Motion>,
    ) -> Self {
        Self {
            clip,
            asset_name,
            is_extern,
            motion,
            root: None,
        }
    }
}

#[doc(hidden)]
impl<Clip> ClipInfo<Clip> {
    /// A weapon's clips as those of a loadout. Nothing that is told of them depends on numbers.
    pub fn of<M: Machine, F: Fn(M::Clip) -> Clip>(in_slot: F) -> impl Iterator<Item = Self> {
        M::clips(M::tuning())
            .map(move |own| Self::new(in_slot(own.clip), own.asset_name, own.is_extern, own.motion))
    }
}

/// How an engine is to lay a layer over those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LayerStyle<Clip: 'static> {
    /// If it is additive: the pose from which its clips add their difference.
    pub additive: Option<Reference<Clip>>,
    /// If it is additive: every clip that it can show, for an engine that bakes their differences.
    pub added: &'static [Clip],
    /// It moves these joints and all below them. With none, it moves every joint.
    pub mask: &'static [&'static str],
    /// It leaves out these and all below them. Of the two lists, the one that names the nearest
    /// joint at or above a joint decides, and this one if both do.
    pub except: &'static [&'static str],
}

/// The pose that the clips of an additive layer differ from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reference<Clip> {
    /// Each clip's own first frame.
    Own,
    /// The first frame of this clip.
    Clip(Clip),
}

impl<Clip> LayerStyle<Clip> {
    #[doc(hidden)]
    pub const fn new(
        additive: Option<Reference<Clip>>,
        added: &'static [Clip],
        mask: &'static [&'static str],
        except: &'static [&'static str],
    ) -> Self {
        Self {
            additive,
            added,
            mask,
            except,
        }
    }
}

/// A weapon, a character or a loadout: whatever is stepped with an input and has a pose.
///
/// Only the macros implement it, and it may gain items.
pub trait Machine: Item + Eq + Hash {
    /// Its `Input`.
    type Input: Copy + Default + Debug + Send + Sync + 'static;
    /// Its `Event`.
    type Event: Copy + Debug + Send + Sync + 'static;
    /// Its `Clip`.
    type Clip: Copy + Eq + Debug + Send + Sync + 'static;
    /// Its `Layer`. It has no values in a weapon or a loadout that has no `layer`.
    type Layer: Copy;

    /// The joint that its root motion was read from, if it has `clips from`.
    const ROOT_JOINT: Option<&str>;

    /// The name of each layer. The first is `machine`.
    const LAYERS: &[&str];

    /// The most tracks that one of its layers shows at once.
    const TRACKS: usize = crate::TRACKS_PER_LAYER;

    /// How the layer with this number is laid over those before it.
    #[must_use]
    fn layer_style(layer: u8) -> LayerStyle<Self::Clip> {
        let _ = layer;
        LayerStyle::new(None, &[], &[], &[])
    }

    /// The number that a layer's tracks carry, which is also its place in [`LAYERS`](Self::LAYERS).
    fn layer_number(layer: Self::Layer) -> u8;

    /// Every clip that it can show, as a tuning has it.
    fn clips(tuning: &Self::Tuning) -> impl Iterator<Item = ClipInfo<Self::Clip>>;

    /// Gives an `extern clip` its length and its root motion.
    ///
    /// # Errors
    /// If the spec could not play such a clip. The numbers then stay as they were.
    fn set_clip(
        tuning: &mut Self::Tuning,
        clip: Self::Clip,
        length: Time,
        motion: Motion,
    ) -> Result<(), BadClip>;

    /// Lets go of every request in an input, and leaves the rest as it is.
    fn release(input: &mut Self::Input);

    /// Makes in an input every request of an `earlier` one, which no step has seen.
    fn carry_requests(input: &mut Self::Input, earlier: &Self::Input);

    /// The tracks of its pose, `ahead` from now.
    fn tracks(&self, ahead: Time, tuning: &Self::Tuning)
    -> impl Iterator<Item = Track<Self::Clip>>;

    /// The same, each with the [weight of its layer](crate::Pose::layer_weight).
    fn weighted_tracks(
        &self,
        ahead: Time,
        tuning: &Self::Tuning,
    ) -> impl Iterator<Item = (Track<Self::Clip>, f32)>;

    /// The frame that a track shows, by its number in the sprite's file. It is `None` unless the
    /// clip is a sprite's.
    #[must_use]
    fn sprite_frame(track: Track<Self::Clip>, tuning: &Self::Tuning) -> Option<usize> {
        let _ = (track, tuning);
        None
    }

    /// Moves from `old` numbers to `new` ones.
    fn retune(&mut self, old: &Self::Tuning, new: &Self::Tuning);

    /// A bit for each test of the input that could wake it.
    #[doc(hidden)]
    type Wake: Copy + Default + Debug + Send + Sync;

    /// What those tests need of the input, as one integer, which vector instructions can load.
    #[doc(hidden)]
    type Gathered: Copy + Default;

    /// The lengths of the lists that a crowd keeps for it.
    #[doc(hidden)]
    type Room: Sizes;

    /// How long it can sleep, and what would wake it sooner. Unless it says otherwise, it never
    /// does.
    #[doc(hidden)]
    #[inline]
    fn sleep(&self) -> (u32, Self::Wake) {
        Default::default()
    }

    #[doc(hidden)]
    #[inline]
    fn gather(_input: &Self::Input, _tuning: &Self::Tuning) -> Self::Gathered {
        Default::default()
    }

    #[doc(hidden)]
    #[inline]
    fn is_woken(_wake: Self::Wake, _input: Self::Gathered, _tuning: &Self::Tuning) -> bool {
        true
    }

    /// A number that tends to be the same for two that will take the same way through their step.
    #[doc(hidden)]
    #[inline]
    fn sort_key(&self, _input: &Self::Input, _tuning: &Self::Tuning) -> u8 {
        0
    }

    #[doc(hidden)]
    #[inline]
    fn watch(_input: &Self::Input, _tuning: &Self::Tuning, _words: &mut [u32]) {}

    #[doc(hidden)]
    #[inline]
    fn plan(
        &self,
        _may_walk: bool,
        _tuning: &Self::Tuning,
    ) -> Option<Plan<<Self::Room as Sizes>::Drives, Self::Wake>> {
        None
    }

    #[doc(hidden)]
    #[inline]
    fn wake_from(&mut self, _nap: &Nap<<Self::Room as Sizes>::Drives>, _slept: u32) {}
}

/// A [`Machine`] that `H` can be the host of. `N` is `()` for its own numbers, or else `&Tuning`.
#[diagnostic::on_unimplemented(message = "`{H}` is not a `Host` of `{Self}`")]
pub trait Hosted<H, N = ()>: Machine {
    /// Its step, for when that is unlikely to be slept through.
    #[doc(hidden)]
    fn attend(&mut self, dt: Time, input: &Self::Input, numbers: N, host: H) -> Motion;
}

/// A [`Machine`] that can be stepped with `H` as its host by code that wants its events too.
#[diagnostic::on_unimplemented(message = "`{H}` is not a `Host` of `{Self}`")]
pub trait Overheard<H>: Machine {
    /// Its `step_tuned`. Each event goes to `listener` before it goes to the host.
    fn step_overheard(
        &mut self,
        dt: Time,
        input: &Self::Input,
        tuning: &Self::Tuning,
        host: H,
        listener: &mut dyn FnMut(Time, Self::Event),
    ) -> Motion;
}

/// The host that [`Overheard`] puts in front of another.
pub struct Tap<'a, H, E>(pub H, pub &'a mut dyn FnMut(Time, E));
