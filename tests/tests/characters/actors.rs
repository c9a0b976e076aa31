//! Actor tables: distance, angle, dwell and ground.

use crate::rig::{NOTHING, Rig, travel};
use sinew::Vec3;
use sinew_interp::Value;
use sinew_tests::specs::lookups::{Footing, Runner, Skater, Sprinter, Strafer, Tempo};

#[test]
fn nearest_counts_places_in_the_enum_and_the_earlier_row_wins_a_tie() {
    let clips = Tempo::all().map(|tempo| Runner::select_legs(tempo).playable.name());
    assert_eq!(clips, ["walk", "walk", "walk", "run", "run"]);
}

#[test]
fn like_replaces_a_whole_table() {
    let clips = Tempo::all().map(|tempo| Sprinter::select_legs(tempo).playable.name());
    assert_eq!(clips, ["walk", "run", "run", "dash", "dash"]);

    // The dwell went with the old table.
    let mut rig = Rig::<Sprinter>::new();
    rig.run(10);
    assert_eq!(
        rig.variant("tempo", Tempo::Sprint as u32).run(200).clips(),
        ["10ms dash"]
    );
}

#[test]
fn dwell_keeps_a_choice_for_its_time_and_no_longer() {
    let mut rig = Rig::<Runner>::settled();
    assert_eq!(
        rig.variant("tempo", Tempo::Run as u32).run(20).clips(),
        ["1000ms run"]
    );
    assert_eq!(
        rig.variant("tempo", Tempo::Walk as u32).run(150).clips(),
        ["1120ms walk"]
    );

    assert_eq!(
        rig.variant("tempo", Tempo::Run as u32).run(50).clips(),
        NOTHING
    );
    assert_eq!(
        rig.variant("tempo", Tempo::Walk as u32).run(500).clips(),
        NOTHING
    );
}

#[test]
fn within_includes_its_limit_which_may_be_an_input() {
    let cases = [
        (45.0, [1.0, 1.0], "ahead"),
        (44.9, [1.0, 1.0], "shuffle"),
        (90.0, [0.0, 1.0], "ahead"),
        (89.9, [0.0, 1.0], "shuffle"),
        (0.0, [7.0, 0.0], "ahead"),
        (0.0, [0.0, 0.0], "ahead"),
        (0.0, [-3.0, -3.0], "slide"),
        (45.0, [-1.0, 0.0], "slide"),
        (180.0, [0.0, -1.0], "slide"),
    ];
    for (cone, [forward, right], clip) in cases {
        let report = Rig::<Strafer>::new()
            .give("cone", Value::Real(cone))
            .velocity(forward, right)
            .run(10);
        assert_eq!(
            report.clips(),
            [format!("0ms {clip}")],
            "{forward}, {right} within {cone}"
        );
    }
}

#[test]
fn only_scale_changes_the_rate_of_play() {
    // The clip covers two metres a second.
    let cases = [
        (Footing::Free, 4.0, 400),
        (Footing::Driven, 4.0, 400),
        (Footing::Boosted, 4.0, 400),
        (Footing::Scaled, 4.0, 800),
        (Footing::Scaled, 0.5, 100),
        (Footing::Scaled, 0.0, 0),
        (Footing::Capped, 4.0, 600),
        (Footing::Capped, 2.5, 500),
    ];
    for (footing, speed, played) in cases {
        let mut rig = Rig::<Skater>::new();
        let report = rig
            .variant("footing", footing as u32)
            .velocity(speed, 0.0)
            .tick(400);
        assert_eq!(
            rig.pose(),
            [format!("glide {played}ms 1")],
            "{footing} at {speed}"
        );
        assert_eq!(report.motion, travel(2 * played, 0), "{footing} at {speed}");
    }
}

#[test]
fn only_drive_and_at_least_change_the_velocity() {
    let slow = [0.5, 1.0, -3.0];
    let fast = [5.0, 1.0, 0.0];
    let back = [-1.0, 0.0, 0.0];
    let cases = [
        (Footing::Free, slow, slow),
        (Footing::Scaled, slow, slow),
        (Footing::Driven, slow, [2.0, 0.0, 0.0]),
        (Footing::Driven, fast, [2.0, 0.0, 0.0]),
        (Footing::Boosted, slow, [2.0, 1.0, -3.0]),
        (Footing::Boosted, back, [2.0, 0.0, 0.0]),
        (Footing::Boosted, fast, fast),
    ];
    for (footing, wanted, expected) in cases {
        let mut rig = Rig::<Skater>::new();
        rig.variant("footing", footing as u32).run(100);
        assert_eq!(
            rig.machine.velocity(wanted.into()),
            Vec3::from(expected),
            "{footing}"
        );
    }
}
