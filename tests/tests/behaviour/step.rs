//! The order of things within a step, and what its clock measures.

use crate::rig::{NOTHING, Rig};
use sinew::{Time, Trace};
use sinew_tests::specs::faults::{Laps, Rifle, laps, rifle};
use sinew_tests::specs::rules::*;

#[test]
fn an_instant_settles_in_the_documented_order() {
    let contenders = [
        ("by_anywhere", "won@overruled"),
        ("rust", "won@started"),
        ("by_end", "end_won@idle"),
        ("by_when", "when_won@idle"),
        ("by_cue", "won@cued"),
    ];
    for (place, (_, winner)) in contenders.iter().enumerate() {
        let mut rig = Rig::<Priorities>::new();
        assert_eq!(rig.run(100).events(), NOTHING);
        for (contender, _) in &contenders[place..] {
            if *contender == "rust" {
                rig.machine.as_idle().unwrap().start_started();
            } else {
                rig.set(contender, true);
            }
        }
        let report = rig.run(1);
        assert_eq!(
            report.events()[0],
            "Due",
            "what is due comes before any rule"
        );
        assert_eq!(report.states()[0], *winner);
    }
}

#[test]
fn a_transition_runs_its_guard_then_exit_then_its_effects_then_enter() {
    assert_eq!(
        Rig::<Handover>::new().run(50).timed_events(),
        ["30ms Exit", "30ms Effect", "30ms Enter"]
    );
}

#[test]
fn each_event_carries_its_offset_within_its_step() {
    let mut machine = Laps::new(0);
    let offsets = [400, 200].map(|millis| {
        let mut offsets = Vec::new();
        machine.step(Time::millis(millis), &laps::Input {}, |at, _| {
            offsets.push(at)
        });
        offsets
    });
    assert_eq!(
        offsets,
        [
            vec![Time::millis(50)],
            vec![Time::millis(50), Time::millis(150)]
        ]
    );
}

#[test]
fn what_falls_on_the_end_of_a_step_sees_the_next_input() {
    let mut rig = Rig::<Rifle>::new();
    assert_eq!(
        rig.set("trigger", true).steps(1, Time::hz(15)).events(),
        ["Shot"]
    );
    assert_eq!(rig.state(), "shooting@fire");
    assert_eq!(rig.set("trigger", false).run(100).states(), ["ready@idle"]);
}

#[test]
fn a_step_of_zero_tries_no_rule() {
    let mut rig = Rig::<Rifle>::new();
    let report = rig.set("trigger", true).run(0);
    assert!(report.events.is_empty() && report.traces.is_empty());
    assert_eq!(rig.machine, Rifle::new(0));
}

#[test]
fn the_longest_step_plays_every_event() {
    let mut machine = Rifle::new(0);
    let mut shots = Vec::new();
    machine.step(Time::MAX, &rifle::Input { trigger: true }, |at: Time, _| {
        shots.push(at.units())
    });
    let period = Time::UNITS_PER_SECOND as usize / 15;
    assert!(shots.into_iter().eq((0..u32::MAX).step_by(period)));
}

#[test]
fn the_longest_steps_do_not_overflow_a_playhead() {
    let mut machine = Laps::new(0);
    (0..3).for_each(|_| machine.step(Time::MAX, &laps::Input {}, |_, _| {}));
    let position = 3 * u64::from(u32::MAX) % u64::from(Time::millis(500).units());
    assert_eq!(
        u64::from(machine.pose().newest().unwrap().time.units()),
        position
    );
}

#[test]
fn a_timer_outlives_its_state_and_wakes_the_machine_as_it_runs_out() {
    assert_eq!(
        Rig::<Cooldown>::new()
            .set("trigger", true)
            .run(701)
            .timed_states()[1..],
        [
            "0ms shooting@fire",
            "100ms ready@idle",
            "350ms shooting@fire",
            "450ms ready@idle",
            "700ms shooting@fire"
        ]
    );
}

#[test]
fn a_window_is_open_from_its_start_until_just_before_its_end() {
    let mut rig = Rig::<Parry>::new();
    assert_eq!(rig.run(600).timed_events(), ["300ms WindowOpened(Open)"]);
    assert!(rig.machine.is_open(parry::Window::Open));
    let report = rig.set("guard", true).run(500);
    assert_eq!(report.timed_events(), ["600ms WindowClosed(Open)"]);
    assert_eq!(report.timed_states(), ["1000ms ready@idle"]);
    assert!(!rig.machine.is_open(parry::Window::Open));
}

#[test]
fn leaving_a_state_closes_its_window_once() {
    let report = Rig::<Parry>::new().set("guard", true).run(2_000);
    assert_eq!(
        report.timed_events(),
        ["300ms WindowOpened(Open)", "300ms WindowClosed(Open)"]
    );
    assert_eq!(report.timed_states()[1], "300ms ready@idle");
}

#[test]
fn for_stretches_a_clip_with_its_marks_and_windows() {
    let mut rig = Rig::<Stretched>::new();
    rig.run(500);
    assert_eq!(rig.pose(), ["swing 250ms 1"]);
    let report = rig.run(2_000);
    assert_eq!(
        report.timed_events(),
        [
            "800ms Mark(Hit)",
            "1200ms WindowOpened(Open)",
            "1600ms WindowClosed(Open)"
        ]
    );
    assert_eq!(report.timed_states(), ["2000ms ready@idle"]);
}

#[test]
fn for_is_read_once_on_entry() {
    let mut rig = Rig::<Stretched>::new();
    rig.set("haste", true).run(100);
    let report = rig.set("haste", false).run(2_000);
    assert_eq!(
        report.timed_events(),
        [
            "200ms Mark(Hit)",
            "300ms WindowOpened(Open)",
            "400ms WindowClosed(Open)"
        ]
    );
    assert_eq!(report.timed_states(), ["500ms ready@idle"]);
}

#[test]
fn a_slice_plays_only_its_own_frames_and_marks() {
    let mut rig = Rig::<Sliced>::new();
    assert_eq!(rig.run(300).timed_events(), ["200ms Mark(Within)"]);
    assert_eq!(rig.pose(), ["take 800ms 1"]);
    assert_eq!(rig.run(500).timed_states(), ["700ms back@draw"]);
    assert_eq!(rig.pose(), ["take 1100ms 1"]);
    let report = rig.run(1_000);
    assert_eq!(report.timed_events(), ["1200ms Mark(Within)"]);
    assert_eq!(report.timed_states(), ["1400ms ready@idle"]);
}

/// Answers from a list, and then with `false`.
struct Water {
    answers: &'static [bool],
    calls: Vec<&'static str>,
}

impl diver::Host for Water {
    fn on_event(&mut self, _: Time, _: diver::Event) {}

    fn under_water(&mut self) -> bool {
        self.calls.push("under_water");
        self.answers.split_off_first() == Some(&true)
    }

    fn splash(&mut self) {
        self.calls.push("splash");
    }
}

#[test]
fn an_extern_condition_is_asked_at_most_once_per_instant() {
    let mut machine = Diver::new(0);
    let mut water = Water {
        answers: &[true],
        calls: Vec::new(),
    };
    machine.step(Time::millis(150), &diver::Input {}, &mut water);
    assert_eq!(water.calls, ["under_water", "splash"]);
    assert_eq!(machine.state(), diver::State::DrownSinking);
}

#[test]
fn an_extern_condition_is_asked_again_at_each_step() {
    let mut machine = Diver::new(0);
    let mut water = Water {
        answers: &[false, false, true],
        calls: Vec::new(),
    };
    let states = [150, 10, 10].map(|millis| {
        machine.step(Time::millis(millis), &diver::Input {}, &mut water);
        machine.state().name()
    });
    assert_eq!(states, ["ready@idle", "ready@idle", "sinking@drown"]);
    assert_eq!(water.calls, ["under_water"; 3]);
}

#[test]
fn the_tracer_learns_which_rule_fired_and_which_guard_failed() {
    let mut machine = Buffered::new(0);
    let mut traces = Vec::new();
    machine.step(Time::secs(1), &buffered::Input::default(), |_, _| {});
    let input = buffered::Input {
        shoot: true,
        tap: true,
        jammed: true,
    };
    machine.step_traced(
        Time::millis(1),
        &input,
        &Buffered::TUNING,
        |_, _| {},
        |_, trace| traces.push(trace),
    );
    assert_eq!(
        traces,
        [
            Trace::Fired {
                rule: "end -> idle"
            },
            Trace::Entered {
                state: "ready@idle"
            },
            Trace::Failed {
                rule: "activity fire when shoot",
                guard: "!jammed"
            },
            Trace::Fired {
                rule: "activity knock when tap"
            },
            Trace::Entered {
                state: "tapping@knock"
            },
        ]
    );
}
