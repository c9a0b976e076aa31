//! The weights and styles of layers.

use crate::stage::Stage;
use sinew::{Machine, Reference, Time};
use sinew_tests::specs::blending::{Ranger, ranger};
use sinew_tests::specs::blends_with::Sentry;

#[test]
fn a_weight_is_one_unless_given_and_follows_its_meter_between_steps() {
    let mut ranger = Stage::of::<Ranger>();
    ranger.run(10);
    assert_eq!(
        [0, 1].map(|layer| ranger.layer_weight(layer, 0)),
        [1.0, 0.0]
    );
    ranger.flag("locked_on", true).run(50);
    let weights = [0, 50, 150, 900].map(|ahead| ranger.layer_weight(1, ahead));
    assert_eq!(weights, [0.25, 0.5, 1.0, 1.0]);
    ranger.shows_in(1, 0, &[("level", 1.0)]);
}

#[test]
fn a_weight_stays_between_zero_and_one() {
    let mut item = Stage::from_text(
        "character Item {
            input x: f32; clip a: 1s, loop;
            machine { group main { state only: a; } }
            layer over { weight x; group upper { state other: a; } }
        }",
    );
    for (x, weight) in [
        (0.5, 0.5),
        (7.0, 1.0),
        (-1.0, 0.0),
        (f32::INFINITY, 1.0),
        (f32::NAN, 0.0),
    ] {
        assert_eq!(item.real("x", x).run(1).layer_weight(1, 0), weight);
    }
}

#[test]
fn none_fades_the_layer_out_while_its_tracks_still_sum_to_one() {
    let mut ranger = Stage::of::<Ranger>();
    assert_eq!(ranger.run(10).layer_weight(2, 0), 0.0);
    ranger.shows_in(2, 0, &[]);
    ranger.press("wave");
    for (millis, weight) in [(50, 0.156_25), (150, 1.0), (850, 0.843_75), (50, 0.5)] {
        assert_eq!(ranger.run(millis).layer_weight(2, 0), weight);
        ranger.shows_in(2, 0, &[("hello", 1.0)]);
    }
    assert_eq!(ranger.run(100).layer_weight(2, 0), 0.0);
    ranger.shows_in(2, 0, &[]);
}

#[test]
fn the_pose_gives_the_weight_of_each_layer() {
    let mut ranger = Ranger::new(0);
    let input = ranger::Input {
        locked_on: true,
        ..Default::default()
    };
    ranger.step(Time::millis(150), &input, |_, _| {});
    let weights = ranger::Layer::all().map(|layer| ranger.pose().layer_weight(layer));
    assert_eq!(weights, [1.0, 0.75, 0.0]);
}

#[test]
fn an_item_says_which_layers_are_additive_or_masked() {
    let [base, aim, arms] = [0, 1, 2].map(Ranger::layer_style);
    assert_eq!((base.additive, base.mask), (None, &[][..]));
    assert_eq!(aim.additive, Some(Reference::Clip(ranger::Clip::Level)));
    assert_eq!((arms.additive, arms.mask), (None, &["spine"][..]));
    let chest = Sentry::layer_style(1);
    assert_eq!(chest.additive, Some(Reference::Own));
    assert_eq!(
        (chest.mask, chest.except),
        (&["spine"][..], &["head", "neck"][..])
    );
}
