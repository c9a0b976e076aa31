//! Counts allocations while the generated code of every spec is played at random.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use proptest::prelude::*;
use sinew_tests::{Log, Player, Route, Subject, Tally, Visitor, check, moves, specs};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

thread_local! {
    // For each thread, since the test harness allocates on others.
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations_in<T>(work: impl FnOnce() -> T) -> u64 {
    let before = ALLOCATIONS.get();
    black_box(work());
    ALLOCATIONS.get() - before
}

struct NoAllocation {
    steps: Tally,
}

impl Visitor for NoAllocation {
    fn visit<S: Subject>(&mut self) {
        let program = S::program();
        check::<S, _>(8, (any::<u64>(), moves()), |(seed, moves)| {
            let mut player = Player::<S>::new(&program, seed);
            let log = Log::deaf();
            let mut routes = [Route::Plain, Route::Tuned, Route::Traced]
                .into_iter()
                .cycle();
            let count = allocations_in(|| {
                player.machine = S::new(seed);
                player.play(&moves, &log, |player, dt| {
                    player.step(dt, routes.next().unwrap(), &log);
                    player.machine.read(dt);
                    self.steps.add(1);
                    Ok(())
                })
            });
            prop_assert_eq!(count, 0);
            Ok(())
        });
    }
}

#[test]
fn generated_code_never_allocates() {
    assert_eq!(
        allocations_in(|| Box::new(0)),
        1,
        "the allocator should be counting"
    );
    let steps = Tally::of("steps were watched");
    let mut watch = NoAllocation { steps };
    specs::each(&mut watch);
    watch.steps.assert_at_least(400 * specs::RELEASED_ITEMS);
}

/// It has a space of two dimensions, two meters, an additive layer, and room for a fade to be interrupted.
#[test]
fn a_character_that_blends_takes_at_most_160_bytes() {
    assert!(size_of::<specs::strider::Strider>() <= 160);
}
