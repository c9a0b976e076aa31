//! Layers in a weapon, alone and in a loadout.

use crate::both::Both;
use crate::live_blending::tuned_in;
use sinew::{Machine, Reference, Time};
use sinew_interp::{Call, Value};
use sinew_tests::Subject;
use sinew_tests::specs::weapon_layers::{Marksman, Maul, Pack, Spotter, marksman, pack, torch};

const ON: Value = Value::Bool(true);
const OFF: Value = Value::Bool(false);
const BOLT: pack::Layer = pack::Layer::Rifle(marksman::Layer::Bolt);
const SIGHTS: pack::Layer = pack::Layer::Rifle(marksman::Layer::Sights);
const SWAY: pack::Layer = pack::Layer::Torch(torch::Layer::Sway);

/// 200 ms after a shot, with the weapon about to be idle and its bolt open.
fn with_bolt_open<S: Subject>() -> Both<S> {
    let mut both = Both::new();
    both.set("trigger", ON).run(10);
    both.set("trigger", OFF).run(190);
    both
}

#[test]
fn a_bolt_cycles_beside_the_weapon_and_holds_the_next_shot_back() {
    let mut rifle = Both::<Marksman>::new();
    assert_eq!(
        rifle.set("trigger", ON).run(451),
        [
            "0ms Shot",
            "150ms Mark(Eject)",
            "150ms WindowOpened(Open)",
            "150ms Ejected",
            "350ms WindowClosed(Open)",
            "450ms Closed",
            "450ms Shot",
        ]
    );
    let bolt = rifle.machine.state_of(marksman::Layer::Bolt);
    assert!(bolt.is_bridge() && bolt.layer() == marksman::Layer::Bolt);
    assert_eq!(rifle.machine.state(), marksman::State::FireShooting);
}

#[test]
fn sights_rise_with_their_meter_while_the_weapon_fires() {
    let mut rifle = Both::<Marksman>::new();
    rifle.set("aiming", ON).set("trigger", ON).run(100);
    assert_eq!(rifle.times(0), ["kick 100ms", "raise 200ms", "cycle 50ms"]);
    assert_eq!(rifle.times(50)[1], "raise 300ms");
    let pose = rifle.machine.pose();
    assert_eq!(pose.layer_weight(marksman::Layer::Sights), 0.75);
}

#[test]
fn a_like_has_the_layers_of_its_base_with_its_own_clips_and_weights() {
    let mut rifle = Both::<Spotter>::new();
    rifle.set("aiming", ON).run(50);
    assert_eq!(rifle.times(0), ["rest 50ms", "raise 200ms"]);
    let pose = rifle.machine.pose();
    assert_eq!(pose.layer_weight(marksman::Layer::Sights), 0.25);
}

#[test]
fn a_pause_of_the_weapon_stops_every_layer() {
    let mut maul = Both::<Maul>::new();
    maul.set("aiming", ON).set("swinging", ON).run(150);
    let stopped = ["swing 100ms", "raise 100ms", "jangle 100ms"];
    assert_eq!([maul.times(0), maul.times(30)], [stopped; 2]);
    assert_eq!(maul.run(240), ["230ms Rattled"]);
    assert_eq!(maul.times(0), ["swing 310ms", "raise 310ms", "jangle 10ms"]);
}

#[test]
fn a_pause_of_a_layer_stops_the_weapon_and_its_rate_does_not() {
    let mut maul = Both::<Maul>::new();
    maul.run(100);
    maul.press("jolt").run(70);
    assert_eq!(maul.times(0), ["grip 120ms", "raise 0ms", "jangle 240ms"]);
}

#[test]
fn a_live_edit_moves_a_layer_in_a_loadout() {
    let spec = include_str!("../../specs/weapon_layers.sinew");
    let tuning = tuned_in::<Pack>(spec, "cycle: 400ms", "cycle: 320ms");
    let mut kit = with_bolt_open::<Pack>().machine;
    kit.retune(&Pack::TUNING, &tuning);
    let pose = kit.pose_tuned(Time::ZERO, &tuning);
    let bolt = pose.iter().find(|track| track.layer == 2).unwrap();
    assert_eq!(bolt.time, Time::millis(120));
}

#[test]
fn the_idle_handle_and_the_arms_go_by_the_first_layer() {
    let mut rifle = with_bolt_open::<Marksman>();
    assert!(rifle.machine.as_idle().is_none());
    rifle.run(1);
    assert!(rifle.machine.is_open(marksman::Window::Open));
    assert!(rifle.machine.as_idle().is_some());
    let mut fresh = Marksman::new(0);
    fresh.step(Time::millis(1), &marksman::Input::default(), |_, _| {});
    assert_eq!(rifle.machine.arms().parts[0], fresh.arms().parts[0]);
}

#[test]
fn holstering_takes_the_layers_along_and_drawing_starts_them_again() {
    let mut rifle = with_bolt_open::<Marksman>();
    rifle.run(1);
    let (mut rifle, input) = (rifle.machine, marksman::Input::default());
    rifle.as_idle().unwrap().holster();
    let mut events = Vec::new();
    rifle.step(Time::secs(1), &input, |at, event| events.push((at, event)));
    let closed = marksman::Event::WindowClosed(marksman::Window::Open);
    let at = Time::millis(100);
    assert_eq!(events, [(at, marksman::Event::Closed), (at, closed)]);
    assert!(rifle.pose().is_empty());
    let bolt = |rifle: Marksman| rifle.state_of(marksman::Layer::Bolt);
    assert_eq!(bolt(rifle), marksman::State::BoltHolstered);

    assert!(rifle.draw());
    assert_eq!(bolt(rifle), marksman::State::ClosedLocked);
    assert_eq!(rifle.vars().cases, 1);
}

#[test]
fn a_discarded_weapon_shows_nothing_and_its_layers_hear_no_press() {
    let mut rifle = Both::<Marksman>::new();
    assert!(rifle.set("aiming", ON).press("glance").run(500).is_empty());
    assert_eq!(rifle.machine.state(), marksman::State::Discarded);
    assert_eq!(
        rifle.press("glance").run(500),
        ["0ms Refused { request: Glance, reason: Busy }"]
    );
    assert!(rifle.times(0).is_empty());
}

#[test]
fn a_press_that_only_a_layer_takes_is_not_refused() {
    let mut rifle = Both::<Marksman>::new();
    assert!(rifle.press("glance").run(100).is_empty());
    assert_eq!(rifle.times(0), ["rest 100ms", "raise 0ms", "cycle 50ms"]);
}

#[test]
fn a_forced_switch_closes_the_windows_of_a_layer() {
    let mut kit = with_bolt_open::<Pack>();
    kit.call(Call::Force(1));
    assert_eq!(
        kit.run(10),
        [
            "0ms Rifle(Closed)",
            "0ms Rifle(WindowClosed(Open))",
            "0ms PutAway(Rifle)",
            "0ms Drawn(Knife)",
        ]
    );
    assert_eq!(kit.times(0), ["grip 10ms"]);
    assert_eq!(kit.machine.state_of(BOLT), None);

    kit.call(Call::Force(0));
    kit.run(10);
    let locked = pack::State::Rifle(marksman::State::ClosedLocked);
    assert_eq!(kit.machine.state_of(BOLT), Some(locked));
}

#[test]
fn a_reset_closes_them_too() {
    let mut events = Vec::new();
    let mut kit = with_bolt_open::<Pack>().machine;
    kit.reset(|_, event| events.push(event));
    let closed = marksman::Event::WindowClosed(marksman::Window::Open);
    assert_eq!(events, [pack::Event::Rifle(closed)]);
}

#[test]
fn a_terminal_state_of_a_layer_neither_frees_the_weapon_nor_outlasts_it() {
    let mut kit = Both::<Pack>::new();
    kit.call(Call::Force(2));
    kit.set("trigger", ON).run(1_000);
    let state = |own| Some(pack::State::Torch(own));
    assert_eq!(
        kit.machine.state_of(SWAY),
        state(torch::State::SpentDrooping)
    );
    for slot in [1, 2] {
        kit.call(Call::Select(slot));
        kit.run(10);
    }
    assert_eq!(kit.machine.state_of(SWAY), state(torch::State::LitDrifting));
}

#[test]
fn a_loadout_numbers_the_layers_of_its_slots_in_a_row() {
    assert_eq!(
        Pack::LAYERS,
        ["machine", "rifle.sights", "rifle.bolt", "torch.sway"]
    );
    let first = pack::Layer::Torch(torch::Layer::Machine);
    assert_eq!(
        [first, SIGHTS, BOLT, SWAY].map(Pack::layer_number),
        [0, 1, 2, 3]
    );
    let rest = Reference::Clip(pack::Clip::Rifle(marksman::Clip::Rest));
    let styles = [0, 1, 2, 3].map(Pack::layer_style);
    assert_eq!(
        styles.map(|style| style.additive),
        [None, Some(rest), None, Some(Reference::Own)]
    );
    assert_eq!(styles[2].mask, ["bolt"]);
    let added = [torch::Clip::Drift, torch::Clip::Droop];
    assert_eq!(styles[3].added, added.map(pack::Clip::Torch));

    let shown = |kit: &Both<Pack>| {
        let pose = kit.machine.pose();
        let layers = Vec::from_iter(pose.iter().map(|track| track.layer));
        (
            layers,
            [SIGHTS, BOLT, SWAY].map(|own| pose.layer_weight(own)),
        )
    };
    let mut kit = with_bolt_open::<Pack>();
    assert_eq!(shown(&kit), (vec![0, 1, 2], [0.5, 1.0, 0.0]));
    kit.call(Call::Force(2));
    kit.run(10);
    assert_eq!(shown(&kit), (vec![0, 3], [0.0, 0.0, 1.0]));
}
