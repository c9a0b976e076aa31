//! What the engine is told to show.

use crate::rig::Rig;
use sinew::Time;
use sinew_tests::specs::faults::{Backwards, Fader, Laps};
use sinew_tests::specs::rules::{Fidgeter, Passer, fidgeter};

#[test]
fn a_state_left_in_zero_time_adds_no_track() {
    let mut rig = Rig::<Passer>::new();
    rig.run(300);
    assert_eq!(
        rig.set("hurry", true).press("pass").run(100).states(),
        ["passing@idle", "arrived@idle"]
    );
    assert_eq!(rig.pose(), ["first 400ms 0.5", "third 100ms 0.5"]);
}

#[test]
fn a_state_without_a_clip_keeps_the_pose() {
    let mut rig = Rig::<Passer>::new();
    rig.run(300);
    assert_eq!(rig.press("pause").run(100).states(), ["pausing@idle"]);
    assert_eq!(rig.pose(), ["first 300ms 1"]);
}

#[test]
fn hold_rests_on_the_last_frame_played() {
    let mut rig = Rig::<Backwards>::new();
    rig.run(250);
    assert_eq!(rig.pose(), ["swing 750ms 1"]);
    rig.run(5_000);
    assert_eq!(rig.pose(), ["swing 0ms 1"]);
}

#[test]
fn pose_after_carries_loops_and_fades_on_between_ticks() {
    let mut rig = Rig::<Laps>::new();
    rig.run(450);
    assert_eq!(rig.pose_after(70), ["lap 20ms 1"]);

    let mut rig = Rig::<Fader>::new();
    rig.run(1_000);
    rig.press("to_b").run(50);
    assert_eq!(rig.pose_after(100), ["a 1150ms 0.25", "b 150ms 0.75"]);
    assert_eq!(rig.pose_after(150), ["b 200ms 1"]);
}

#[test]
fn a_fifth_track_drops_the_lightest() {
    let mut rig = Rig::<Fader>::new();
    rig.run(1_000);
    // The second play gets only a millisecond in which to gain weight.
    for (request, millis) in [("to_b", 1), ("to_c", 100), ("to_a", 100), ("to_c", 100)] {
        rig.press(request).run(millis);
    }
    assert_eq!(
        Vec::from_iter(rig.machine.pose().iter().map(|track| track.clip.name())),
        ["a", "c", "a", "c"]
    );
}

fn picks(seed: u64, count: usize) -> Vec<fidgeter::Clip> {
    let mut machine = Fidgeter::new(seed);
    let pick = |_| {
        machine.step(Time::millis(100), &fidgeter::Input {}, |_, _| {});
        machine.pose().newest().unwrap().clip
    };
    (0..count).map(pick).collect()
}

#[test]
fn an_alias_picks_by_the_seed_alone() {
    assert_eq!(picks(1, 100), picks(1, 100));
    assert_ne!(picks(1, 100), picks(2, 100));
}

#[test]
fn an_alias_picks_by_its_weights_over_time_and_over_seeds() {
    for picks in [
        picks(1, 4_000),
        (0..4_000).flat_map(|seed| picks(seed, 1)).collect(),
    ] {
        // One in four, give or take four standard deviations.
        let rare = picks
            .iter()
            .filter(|&&clip| clip == fidgeter::Clip::Scratch)
            .count();
        assert!((890..=1_110).contains(&rare), "{rare}");
    }
}
