//! Edits to meters, spaces, weights and warps, while an item that has them runs.

use crate::live::next;
use sinew::live::{Live, Update};
use sinew::{Item, Motion, Time, Vec3};
use sinew_tests::specs::blending::{Courier, Plasma, Ranger, courier, plasma, ranger};
use std::fs;
use tempfile::TempDir;

const SPEC: &str = include_str!("../../specs/blending.sinew");

fn edited<I: Item>(old: &str, new: &str) -> Update<I::Tuning> {
    edited_in::<I>(SPEC, old, new)
}

fn edited_in<I: Item>(spec: &str, old: &str, new: &str) -> Update<I::Tuning> {
    assert!(spec.contains(old), "{old}");
    let folder = TempDir::new().unwrap();
    let [path, draft] = ["spec.sinew", "draft"].map(|name| folder.path().join(name));
    fs::write(&path, spec).unwrap();
    let live = Live::<I>::watch_file(&path).unwrap();
    fs::write(&draft, spec.replace(old, new)).unwrap();
    fs::rename(draft, path).unwrap();
    next(&live)
}

fn tuned<I: Item>(old: &str, new: &str) -> I::Tuning {
    tuned_in::<I>(SPEC, old, new)
}

pub fn tuned_in<I: Item>(spec: &str, old: &str, new: &str) -> I::Tuning {
    match edited_in::<I>(spec, old, new) {
        Update::Tuned { tuning, .. } => tuning,
        update => panic!("{new}: {update}"),
    }
}

#[test]
fn a_meter_goes_on_from_its_value_at_its_new_pace_within_its_new_bounds() {
    for (old, new, heat) in [
        ("by 20 per 1s", "by 50 per 1s", 45.0),
        ("by 20 per 1s", "by 20 per 2s", 85.0),
        ("100 toward 0", "100 toward 90", 90.0),
        ("heat: 0..=100", "heat: 0..=85", 65.0),
    ] {
        let tuning = tuned::<Plasma>(old, new);
        let mut gun = Plasma::new(0);
        gun.set_meters(plasma::Meters {
            heat: 100.0,
            ads: 0.0,
        });
        gun.step(Time::millis(250), &Default::default(), |_, _| {});
        gun.retune(&Plasma::TUNING, &tuning);
        gun.step_tuned(Time::secs(1), &Default::default(), &tuning, |_, _| {});
        assert_eq!(gun.meters().heat, heat, "{new}");
    }
}

/// A ranger that is retuned in mid-stride, and the marks of its next ten seconds.
fn retuned_ranger(old: &str, new: &str) -> (ranger::Pose, Vec<ranger::Mark>) {
    let tuning = tuned::<Ranger>(old, new);
    let input = ranger::Input {
        speed: 2.75,
        ..Default::default()
    };
    let mut ranger = Ranger::new(0);
    ranger.set_meters(ranger::Meters {
        pace: 2.75,
        focus: 0.0,
    });
    ranger.step(Time::millis(900), &input, |_, _| {});
    ranger.retune(&Ranger::TUNING, &tuning);
    assert_eq!(
        Ranger::from_bytes_tuned(&ranger.to_bytes(), &tuning),
        Ok(ranger)
    );
    let mut marks = Vec::new();
    ranger.step_tuned(Time::secs(10), &input, &tuning, |_, event| {
        if let ranger::Event::Mark(mark) = event {
            marks.push(mark);
        }
    });
    (ranger.pose_tuned(Time::ZERO, &tuning), marks)
}

#[test]
fn a_space_takes_new_places_lengths_and_marks_and_its_feet_still_alternate() {
    // It is retuned 100 ms after a left foot, with 800 ms to a lap.
    for (old, new, run, steps) in [
        ("4 => run", "6.5 => run", 0.25, 22),
        ("clip run: 600ms", "clip run: 1s", 0.5, 20),
        ("left 100ms, right 350ms", "left 0ms, right 300ms", 0.5, 25),
    ] {
        let (pose, marks) = retuned_ranger(old, new);
        let track = pose.iter().find(|track| track.clip == ranger::Clip::Run);
        assert_eq!(track.unwrap().weight, run, "{new}");
        let feet = [ranger::Mark::Right, ranger::Mark::Left];
        assert_eq!(
            marks,
            Vec::from_iter(feet.into_iter().cycle().take(steps)),
            "{new}"
        );
    }
}

sinew::spec! {
    character Nod {
        clip stand: 1s, loop;
        machine { group legs { state standing: stand; } }
        layer head { weight 0.5; group neck { state nodding: stand; } }
    }
}

#[test]
fn a_weight_is_tuned() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("main.rs");
    let source = include_str!("live_blending.rs");
    fs::write(&path, source).unwrap();
    let live = Live::<Nod>::watch_file(&path).unwrap();
    fs::write(&path, source.replacen("weight 0.5", "weight 0.25", 1)).unwrap();
    let Update::Tuned { tuning, .. } = next(&live) else {
        panic!("a weight is a number")
    };
    let mut nod = Nod::new(0);
    nod.step(Time::millis(100), &nod::Input {}, |_, _| {});
    nod.retune(&Nod::TUNING, &tuning);
    assert_eq!(nod.pose_tuned(Time::ZERO, &tuning).layer_weight(1), 0.25);
}

#[test]
fn a_warp_lands_at_the_end_of_its_new_span() {
    let tuning = tuned::<Courier>("warp 200ms..700ms", "warp 100ms..400ms");
    let mut courier = Courier::new(0);
    let mut input = courier::Input::default();
    courier.step(Time::secs(1), &input, |_, _| {});
    courier.retune(&Courier::TUNING, &tuning);
    (input.vault, input.ledge) = (true, Vec3::from([3.0, 0.0, 1.0]));
    let Motion { forward, up, .. } =
        courier.step_tuned(Time::millis(400), &input, &tuning, |_, _| {});
    assert_eq!([forward, up], [3_000_000, 1_000_000]);
}

#[test]
fn what_needs_a_rebuild_is_named_and_nothing_else_is() {
    let circle = "0, 0 => level;\n        0, 60 => look_up;\n        0, -60 => look_down;";
    for (old, new, expected) in [
        (
            "toward speed",
            "toward speed * 2",
            "the meter `pace` has changed",
        ),
        (
            "meter pace",
            "meter spare: 0..=1 toward 0 by 1 per 1s; meter pace",
            "the meter `spare` is new",
        ),
        (
            "gait(pace)",
            "gait(pace * 2)",
            "the space `gait` has changed",
        ),
        (
            "-90, 0 => look_left;",
            "-90, 0 => look_left; 90, 60 => level;",
            "the space `look` has changed",
        ),
        (
            circle,
            "54, 72 => level; 0, 90 => look_up; 0, -90 => look_down;",
            "the most clips that a space plays at once has changed",
        ),
        (
            "weight focus",
            "weight focus / 2",
            "the layer `aim` has changed",
        ),
        (
            "mask \"spine\"",
            "mask \"chest\"",
            "the layer `arms` has changed",
        ),
        (
            "200ms smooth",
            "200ms",
            "the set of `smooth` blends has changed",
        ),
        (
            "motion blended;",
            "",
            "the setting `motion blended` has changed",
        ),
    ] {
        match edited::<Ranger>(old, new) {
            Update::NeedsRebuild { changes, .. } => assert_eq!(changes, [expected]),
            update => panic!("{new}: {update}"),
        }
    }
}
