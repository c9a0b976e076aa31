//! The three laws that hold for every spec.

use sinew_tests::laws::{Balancing, Replaying, Splitting};
use sinew_tests::specs;

#[test]
fn one_long_step_equals_any_split_of_it() {
    let mut law = Splitting::default();
    specs::each(&mut law);
    law.items.assert_at_least(80);
    law.entries.assert_at_least(1_000);
}

#[test]
fn restoring_a_snapshot_and_replaying_equals_the_uninterrupted_run() {
    let mut law = Replaying::default();
    specs::each(&mut law);
    law.entries.assert_at_least(10_000);
    law.rollbacks.assert_at_least(4 * specs::RELEASED_ITEMS);
}

#[test]
fn weights_sum_to_one_and_every_window_closes_once() {
    let mut law = Balancing::default();
    specs::each(&mut law);
    law.closed_windows.assert_at_least(100);
    law.blends.assert_at_least(1_000);
}
