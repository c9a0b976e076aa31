//! Other programs' files, read by the macro.

use crate::rig::{RATES, Rig, travel};
use sinew::{Time, Vec3};
use sinew_tests::specs::imported::{
    ActionType, Dodger, MoveSpeed, Runner, Scout, Stance, Wolf, WolfGait, WolfHitFrom,
};
use sinew_tests::specs::imported::{WolfAnimationMocomp, dodger, runner, wolf};

#[test]
fn a_wolf_that_is_shot_in_the_back_falls_forward() {
    let mut rig = Rig::<Wolf>::new();
    assert_eq!(rig.tick(50).clips(), ["0ms wolf_rest", "0ms no_animation"]);
    let report = rig
        .variant("hit_from", WolfHitFrom::Back as u32)
        .press("death")
        .tick(1_100);
    assert_eq!(report.clips(), ["50ms wolf_fall_forward"]);
    assert_eq!(report.events(), ["50ms Death"]);
    assert_eq!(
        Vec::from_iter(report.after("called ").map(|(_, name)| name)),
        ["startRagdoll"]
    );
    let row = rig.machine.row().unwrap();
    assert_eq!(
        (row.blend, row.outputs.animation_mocomp),
        (Some(Time::millis(100)), WolfAnimationMocomp::Ragdoll)
    );
}

#[test]
fn the_aim_layer_has_the_row_of_the_current_state() {
    let machine = Wolf::TUNING;
    let mut rig = Rig::<Wolf>::new();
    rig.variant("gait", WolfGait::Trot as u32)
        .answer_only(&["hasPath"])
        .tick(500);
    assert_eq!(rig.machine.row_of_tuned(wolf::Layer::Aim, &machine), None);
    rig.tick(1_000);
    let outputs = rig
        .machine
        .row_of_tuned(wolf::Layer::Aim, &machine)
        .unwrap()
        .outputs;
    assert_eq!(
        outputs.aim_down_alias,
        Some(wolf::Playable::Alias(wolf::Alias::LookDown))
    );
    assert_eq!(rig.machine.row().unwrap().outputs.aim_down_alias, None);
}

#[test]
fn a_torque_table_finds_the_closest_row() {
    let pick = |stance, right| {
        Scout::select_body(
            ActionType::Move,
            stance,
            MoveSpeed::Run,
            0,
            Vec3::new(1.0, right, 0.0),
        )
        .unwrap()
        .playable
        .name()
    };
    assert_eq!(
        [
            pick(Stance::Stand, 0.0),
            pick(Stance::Stand, -2.0),
            pick(Stance::Crouch, -2.0)
        ],
        ["walkAhead", "walkLeft", "sneak_ahead"]
    );
}

#[test]
fn each_item_knows_what_its_clips_are_called_in_the_assets() {
    assert_eq!(
        [wolf::Clip::WolfFlinch, wolf::Clip::WolfTrot].map(Wolf::asset_name),
        ["wolf-flinch", "wolf_trot"]
    );
    assert_eq!(
        (
            Dodger::asset_name(dodger::Clip::Walk),
            Runner::asset_name(runner::Clip::Walk)
        ),
        ("Walk", "Run")
    );
}

#[test]
fn a_dodge_follows_its_curve_and_adds_up_exactly_at_any_rate() {
    // It eases in, so a quarter of the way through it has gone 5/32 of its 1.5 m.
    assert_eq!(
        Rig::<Dodger>::settled()
            .press("dodge")
            .run(125)
            .motion
            .right,
        -234_400
    );
    for rate in RATES {
        assert_eq!(
            Rig::<Dodger>::settled()
                .press("dodge")
                .steps(rate, Time::hz(rate))
                .motion,
            travel(0, -1_500)
        );
        assert_eq!(
            Rig::<Runner>::settled()
                .set("walking", true)
                .steps(3 * rate, Time::hz(rate))
                .motion,
            travel(12_000, 0)
        );
    }
}
