//! Going back to the weapon in hand, and what a step of zero does with a press.

use crate::both::Both;
use crate::rig::NOTHING;
use sinew::{Crowd, Refusal, Selection, Time};
use sinew_interp::Call;
use sinew_tests::specs::handling::{Belt, Carbine, StiffBelt, belt, carbine};

const CARBINE: usize = 0;
const BLADE: usize = 1;

fn reloading() -> Both<Belt> {
    let mut belt = Both::new();
    belt.press("reload").run(100);
    belt
}

#[test]
fn asking_for_the_weapon_in_hand_calls_off_a_queued_switch() {
    for back in [Call::Select(CARBINE), Call::Force(CARBINE), Call::Cycle(1)] {
        let mut belt = reloading();
        assert_eq!(belt.call(Call::Select(BLADE)), Selection::Queued);
        belt.run(100);
        assert_eq!(belt.call(back), Selection::Cancelled);
        assert_eq!(belt.machine.queued(), None);
        // The weapon sees at once that no switch is pending.
        assert_eq!(belt.run(10), ["0ms Carbine(Settled)"]);
        assert_eq!(belt.run(5_000), NOTHING);
        assert_eq!(belt.machine.active(), Some(belt::Slot::Carbine));
        assert_eq!(belt.call(Call::Select(CARBINE)), Selection::AlreadyActive);
    }
}

#[test]
fn a_switch_that_no_step_has_seen_leaves_no_trace() {
    let mut belt = Both::<StiffBelt>::new();
    belt.run(100);
    let before = belt.machine;
    assert_eq!(belt.call(Call::Select(BLADE)), Selection::Holstering);
    assert_eq!(belt.call(Call::Select(CARBINE)), Selection::Cancelled);
    assert_eq!(belt.machine, before);
}

#[test]
fn once_the_holster_has_begun_the_same_weapon_is_drawn_again() {
    let mut belt = Both::<Belt>::new();
    belt.call(Call::Select(BLADE));
    belt.run(100);
    assert_eq!(belt.call(Call::Select(CARBINE)), Selection::Holstering);
    assert_eq!(belt.machine.queued(), Some(belt::Slot::Carbine));
    assert_eq!(
        belt.run(500),
        ["200ms PutAway(Carbine)", "200ms Drawn(Carbine)"]
    );

    let mut stiff = Both::<StiffBelt>::new();
    stiff.call(Call::Select(BLADE));
    stiff.run(100);
    assert_eq!(stiff.call(Call::Select(CARBINE)), Selection::Dropped);
    assert_eq!(
        stiff.run(500),
        ["200ms PutAway(Carbine)", "200ms Drawn(Blade)"]
    );
}

#[test]
fn a_step_of_zero_keeps_a_buffered_press_and_refuses_any_other() {
    let mut gun = Both::<Carbine>::new();
    gun.run(10);
    let before = gun.machine;
    assert_eq!(
        gun.press("inspect").run(0),
        ["0ms Refused { request: Inspect, reason: NoTime }"]
    );
    assert_eq!(gun.machine, before);

    assert_eq!(gun.press("reload").run(0), NOTHING);
    assert_eq!(gun.machine.state(), carbine::State::IdleReady);
    assert_eq!(
        gun.press("reload").run(0),
        ["0ms Refused { request: Reload, reason: Replaced }"]
    );
    gun.run(10);
    let mut at_once = before;
    let input = carbine::Input {
        reload: true,
        ..Default::default()
    };
    at_once.step(Time::millis(10), &input, |_, _| {});
    assert_eq!(gun.machine, at_once);
}

#[test]
fn a_loadout_does_the_same_and_refuses_what_its_weapon_does_not_know() {
    let mut belt = Both::<Belt>::new();
    let refused = [
        "0ms Refused { request: Slash, reason: Busy }",
        "0ms Carbine(Refused { request: Inspect, reason: NoTime })",
    ];
    assert_eq!(
        belt.press("reload").press("inspect").press("slash").run(0),
        refused
    );
    assert_eq!(belt.run(10), ["0ms Drawn(Carbine)"]);
    let reloading = belt::State::Carbine(carbine::State::ReloadingSwapping);
    assert_eq!(belt.machine.state(), Some(reloading));
}

#[test]
fn a_crowd_does_the_same() {
    let mut crowd: Crowd<_, Vec<_>> = [Carbine::new(0)].into_iter().collect();
    let mut events = Vec::new();
    for (millis, pressed) in [(10, false), (0, true), (10, false)] {
        let input = carbine::Input {
            reload: pressed,
            inspect: pressed,
            ..Default::default()
        };
        crowd.step(Time::millis(millis), &[input], |_, turn| {
            turn.take(|_, event| events.push(event));
        });
    }
    let (request, reason) = (carbine::Request::Inspect, Refusal::NoTime);
    assert_eq!(events, [carbine::Event::Refused { request, reason }]);
    assert_eq!(
        crowd.get(0).unwrap().state(),
        carbine::State::ReloadingSwapping
    );
}
