use crate::{Motion, Time};
use core::fmt::Debug;
use core::hash::Hash;

/// What every generated weapon and character has in common, for code that serves them all.
///
/// Only the macros implement it, and it may gain items.
pub trait Machine: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    /// Its `Input`.
    type Input: Copy + Default + Debug + Send + Sync + 'static;
    /// Its `Tuning`.
    type Tuning: Clone + Debug + Send + Sync + 'static;

    /// A bit for each test of the input that could wake it.
    #[doc(hidden)]
    type Wake: Copy + Default + Debug + Send + Sync;

    /// What those tests need of the input, as one integer, which vector instructions can load.
    #[doc(hidden)]
    type Gathered: Copy + Default;

    /// The numbers as the spec has them.
    fn tuning() -> &'static Self::Tuning;

    /// How long it can sleep, and what would wake it sooner.
    #[doc(hidden)]
    fn sleep(&self) -> (u32, Self::Wake);

    #[doc(hidden)]
    fn gather(input: &Self::Input, tuning: &Self::Tuning) -> Self::Gathered;

    #[doc(hidden)]
    fn is_woken(wake: Self::Wake, input: Self::Gathered, tuning: &Self::Tuning) -> bool;

    /// A number that tends to be the same for two that will take the same way through their step.
    #[doc(hidden)]
    fn errand(&self, input: &Self::Input, tuning: &Self::Tuning) -> u8;

    /// Lets time pass that it has slept through.
    #[doc(hidden)]
    fn catch_up(&mut self, slept: u32);
}

/// A [`Machine`] that `H` can be the host of. `N` is `()` for its own numbers, or else `&Tuning`.
#[diagnostic::on_unimplemented(message = "`{H}` is not a `Host` of `{Self}`")]
pub trait Hosted<H, N = ()>: Machine {
    /// Its step, for when that is unlikely to be slept through.
    #[doc(hidden)]
    fn attend(&mut self, dt: Time, input: &Self::Input, numbers: N, host: H) -> Motion;
}
