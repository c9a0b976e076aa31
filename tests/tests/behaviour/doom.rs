//! The figures were measured by running id Software's own weapon code. Tic 0 is the first with the
//! trigger down.

use crate::rig::Rig;
use sinew::Time;
use sinew_tests::Subject;
use sinew_tests::specs::doom::{Chaingun, Pistol, Shotgun, SuperShotgun};
use std::path::Path;
use std::{env, fs};

const TIC: Time = Time::hz(35);

#[derive(Default)]
struct Tics {
    shots: Vec<u32>,
    ready_again: Option<u32>,
    lowering: Option<u32>,
}

fn play<S: Subject>(rig: &mut Rig<S>, tics: u32, trigger: impl Fn(u32) -> bool) -> Tics {
    let mut seen = Tics::default();
    for tic in 0..tics {
        let report = rig.set("trigger", trigger(tic)).steps(1, TIC);
        seen.shots.extend(report.events.iter().map(|_| tic));
        match rig.state().as_str() {
            "ready@idle" => seen.ready_again = seen.ready_again.or(Some(tic)),
            "lowering@holster" => seen.lowering = seen.lowering.or(Some(tic)),
            _ => {}
        }
    }
    seen
}

#[test]
fn a_held_trigger_fires_on_dooms_tics() {
    fn held<S: Subject>() -> Vec<u32> {
        play(&mut Rig::<S>::new(), 350, |_| true).shots
    }
    assert_eq!(held::<Pistol>(), Vec::from_iter((4..=340).step_by(14)));
    assert_eq!(
        held::<Shotgun>(),
        [3, 40, 77, 114, 151, 188, 225, 262, 299, 336]
    );
    assert_eq!(held::<SuperShotgun>(), [3, 54, 105, 156, 207, 258, 309]);
    assert_eq!(held::<Chaingun>(), Vec::from_iter((0..=348).step_by(4)));
}

#[test]
fn a_tap_of_one_tic_plays_the_whole_attack() {
    fn tapped<S: Subject>() -> (Vec<u32>, Option<u32>) {
        let seen = play(&mut Rig::<S>::new(), 350, |tic| tic == 0);
        (seen.shots, seen.ready_again)
    }
    assert_eq!(tapped::<Pistol>(), (vec![4], Some(19)));
    assert_eq!(tapped::<Shotgun>(), (vec![3], Some(44)));
    assert_eq!(tapped::<SuperShotgun>(), (vec![3], Some(62)));
    assert_eq!(tapped::<Chaingun>(), (vec![0, 4], Some(8)));
}

#[test]
fn with_three_rounds_the_weapon_is_lowered_when_they_run_out() {
    fn emptied<S: Subject>() -> (Vec<u32>, Option<u32>) {
        let seen = play(Rig::<S>::new().stock("ammo", 3), 350, |_| true);
        (seen.shots, seen.lowering)
    }
    assert_eq!(emptied::<Pistol>(), (vec![4, 18, 32], Some(42)));
    assert_eq!(emptied::<Shotgun>(), (vec![3, 40, 77], Some(111)));
    assert_eq!(emptied::<SuperShotgun>(), (vec![3], Some(17)));
    assert_eq!(emptied::<Chaingun>(), (vec![0, 4, 8], Some(16)));
}

#[test]
#[ignore = "needs recorded traces in the folder that SINEW_CORPUS names"]
fn random_input_gives_exactly_the_recorded_shots() {
    fn replay<S: Subject>(trace: &serde_json::Value) {
        let list = |key: &str| serde_json::from_value::<Vec<u32>>(trace[key].clone()).unwrap();
        let flips = list("trigger_flips");
        let tics = serde_json::from_value(trace["ticks"].clone()).unwrap();
        let trigger = |tic| flips.partition_point(|&flip| flip <= tic) % 2 == 1;
        assert_eq!(trace["hz"], 35);
        assert_eq!(
            play(&mut Rig::<S>::new(), tics, trigger).shots,
            list("shot_ticks"),
            "{}",
            S::NAME
        );
    }
    let corpus = env::var_os("SINEW_CORPUS").expect("SINEW_CORPUS is not set");
    let text = fs::read_to_string(Path::new(&corpus).join("doom/traces.json")).unwrap();
    let traces: serde_json::Value = serde_json::from_str(&text).unwrap();
    replay::<Pistol>(&traces["pistol"]);
    replay::<Shotgun>(&traces["shotgun"]);
    replay::<SuperShotgun>(&traces["super_shotgun"]);
    replay::<Chaingun>(&traces["chaingun"]);
}
