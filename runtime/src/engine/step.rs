//! The ways into a step.
//!
//! An item's own numbers come as a function that takes no room. Each item thus has its own copy of
//! the slow path's entrance, where they are constants.

use super::run::Alone;
use super::{Mode, Rules, Run, Stored};
use crate::{Array, Logic, Motion, Order, Time, Tracer, Untraced};

impl<L: Logic> Stored<L> {
    /// A step with the item's own numbers.
    #[inline]
    pub fn step<H>(
        &mut self,
        dt: Time,
        input: &L::Input,
        own: impl Fn() -> &'static L::Numbers,
        host: H,
    ) -> Motion
    where
        L: Rules<H>,
    {
        if self.try_sleep::<true>(dt.units(), input, own()) {
            self.drift(dt.units(), own().items())
        } else {
            self.advance(dt, input, own, host, Untraced)
        }
    }

    /// A step with other numbers.
    #[inline]
    pub fn step_tuned<H>(&mut self, dt: Time, input: &L::Input, n: &L::Numbers, host: H) -> Motion
    where
        L: Rules<H>,
    {
        if self.try_sleep::<false>(dt.units(), input, n) {
            self.drift(dt.units(), n.items())
        } else if const { L::FLOWS } && self.is_within(n.items()) {
            self.advance(dt, input, || n, host, Untraced)
        } else {
            self.step_traced(dt, input, n, host, Untraced)
        }
    }

    /// A step that never sleeps, so that `tracer` hears of every rule that fails.
    #[inline]
    pub fn step_traced<H>(
        &mut self,
        dt: Time,
        input: &L::Input,
        n: &L::Numbers,
        host: H,
        tracer: impl Tracer,
    ) -> Motion
    where
        L: Rules<H>,
    {
        if dt != Time::ZERO {
            // The numbers may have other bounds than those of the last step.
            self.set_vars(self.vars, n.items());
        }
        self.advance(dt, input, || n, host, tracer)
    }

    /// A step in a crowd, which has put aside those that sleep.
    #[inline(always)]
    pub fn attend<H>(
        &mut self,
        dt: Time,
        input: &L::Input,
        own: impl Fn() -> &'static L::Numbers,
        host: H,
    ) -> Motion
    where
        L: Rules<H>,
    {
        if const { L::IS_CHARACTER } {
            // It may have been woken only to hand over its motion, which the quick path does.
            self.step(dt, input, own, host)
        } else {
            self.run_alone(dt, input, own, host, Untraced)
        }
    }

    /// The same with other numbers.
    #[inline]
    pub fn attend_tuned<H>(&mut self, dt: Time, input: &L::Input, n: &L::Numbers, host: H) -> Motion
    where
        L: Rules<H>,
    {
        if const { L::IS_CHARACTER } {
            self.step_tuned(dt, input, n, host)
        } else {
            self.step_traced(dt, input, n, host, Untraced)
        }
    }

    #[inline(always)]
    fn advance<'n, H>(
        &mut self,
        dt: Time,
        input: &L::Input,
        n: impl Fn() -> &'n L::Numbers,
        host: H,
        tracer: impl Tracer,
    ) -> Motion
    where
        L: Rules<H>,
    {
        if const { L::IS_CHARACTER } {
            return self.advance_character(dt, input, n, host, tracer);
        }
        self.advance_weapon(dt, input, n, host, tracer);
        Motion::ZERO
    }

    #[inline(never)]
    fn advance_character<'n, H>(
        &mut self,
        dt: Time,
        input: &L::Input,
        n: impl Fn() -> &'n L::Numbers,
        host: H,
        tracer: impl Tracer,
    ) -> Motion
    where
        L: Rules<H>,
    {
        self.run_alone(dt, input, n, host, tracer)
    }

    /// A weapon seldom wakes, and has no motion to return.
    #[cold]
    #[inline(never)]
    fn advance_weapon<'n, H>(
        &mut self,
        dt: Time,
        input: &L::Input,
        n: impl Fn() -> &'n L::Numbers,
        host: H,
        tracer: impl Tracer,
    ) where
        L: Rules<H>,
    {
        self.run_alone(dt, input, n, host, tracer);
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn run_alone<'n, H>(
        &mut self,
        dt: Time,
        input: &L::Input,
        n: impl Fn() -> &'n L::Numbers,
        host: H,
        tracer: impl Tracer,
    ) -> Motion
    where
        L: Rules<H>,
    {
        if dt == Time::ZERO {
            self.hold_presses(input, n(), host);
            return Motion::ZERO;
        }
        let mut run = Run::new(
            self,
            dt.units(),
            input,
            n(),
            host,
            Alone(tracer),
            Order::Keep,
        );
        if const { !L::FLOWS } {
            run.run();
        } else if !run.coast() {
            let Run {
                host,
                mode,
                at,
                motion,
                ..
            } = run;
            return self.go_on((at, motion), dt, input, n, host, mode);
        }
        run.motion
    }

    /// The rest of a step, from where coasting has brought it. Most steps of an item that flows only
    /// coast, which is quicker in a function with no instants.
    #[inline(never)]
    fn go_on<'n, H>(
        &mut self,
        (at, motion): (u32, Motion),
        dt: Time,
        input: &L::Input,
        n: impl Fn() -> &'n L::Numbers,
        host: H,
        mode: impl Mode,
    ) -> Motion
    where
        L: Rules<H>,
    {
        let mut run = Run::new(self, dt.units(), input, n(), host, mode, Order::Keep);
        (run.at, run.motion) = (at, motion);
        run.run();
        run.motion
    }
}
