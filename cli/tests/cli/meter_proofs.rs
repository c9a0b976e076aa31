//! Promises over meters, `elapsed` and spaces. Each is proved at its true figure, and seen to be
//! broken just past that.

use crate::large_proofs::{broken, holds, times};
use crate::support::{Scratch, sinew};
use serde_json::Value;

const GAMES: &str = include_str!("meter_proofs.sinew");
const TIMES: &str = include_str!("time_proofs.sinew");
const TEMPOS: &str = include_str!("../../../tests/specs/time.sinew");
const BLENDS: &str = include_str!("../../../tests/specs/blends_with.sinew");

/// The specs, with one promise in one item.
pub fn promising(item: &str, promise: &str) -> String {
    for kind in ["weapon", "loadout", "character"] {
        let head = format!("{kind} {item} {{");
        if let Some(spec) = [GAMES, TIMES, TEMPOS, BLENDS]
            .iter()
            .find(|spec| spec.contains(&head))
        {
            return spec.replace(&head, &format!("{head} promise {promise};"));
        }
    }
    panic!("there is no {item}")
}

/// `spec` has `TIME` for the time that it promises. Returns what the script for `less` prints.
pub fn assert_tight(spec: &str, time: &str, less: &str, words: &str) -> Vec<Value> {
    holds(&spec.replace("TIME", time));
    broken(&spec.replace("TIME", less), words)
}

/// In milliseconds, between the last two.
fn last_gap(lines: &[Value], event: &str) -> f64 {
    let [.., first, second] = times(lines, event)[..] else {
        panic!("{lines:#?}")
    };
    second - first
}

pub fn assert_gap(item: &str, event: &str, millis: u32) {
    let spec = promising(item, &format!("{event} apart TIME"));
    let [time, more] = [millis, millis + 1].map(|millis| format!("{millis}ms"));
    let lines = assert_tight(&spec, &time, &more, &format!(" {time} apart"));
    let event = event.rsplit('.').next().unwrap();
    assert!(
        last_gap(&lines, event) < f64::from(millis + 1),
        "{lines:#?}"
    );
}

pub fn assert_never(item: &str, impossible: &str, possible: &str) {
    holds(&promising(item, &format!("never {impossible}")));
    broken(&promising(item, &format!("never {possible}")), "never");
}

/// The one finding.
pub fn finding(spec: &str) -> Value {
    let scratch = Scratch::new();
    let mut findings = sinew(&["check", &scratch.file("a.sinew", spec), "--json"])
        .exits(1)
        .json();
    assert_eq!(findings.len(), 1, "{findings:#?}");
    findings.remove(0)
}

#[test]
fn heat_bounds_the_wait_for_a_vent() {
    // A shot at just under 80 ends at just under 90, from where it takes 3 s to cool to 30.
    let spec = promising("Plasma", "idle within TIME");
    let lines = assert_tight(&spec, "3100ms", "3099ms", "just under 3100ms");
    assert_eq!(times(&lines, "Vent").len(), 1);
    assert_gap("Plasma", "Shot", 100);
    assert_gap("Plasma", "Vent", 3000);
}

#[test]
fn a_promise_can_read_a_meter() {
    assert_never("Plasma", "heat >= 92", "heat > 91");
    assert_never("Plasma", "in(idle) && heat >= 80", "in(idle) && heat >= 79");
    let spec = promising("Plasma", "idle within TIME while heat > 50");
    assert_tight(&spec, "2100ms", "2s", "just under 2100ms");
}

#[test]
fn a_gun_that_need_not_cool_can_vent_for_ever() {
    let stalling = |promise| {
        promising("Plasma", promise).replace("by 20 per", "by if trigger { 0 } else { 20 } per")
    };
    broken(&stalling("idle within 10s"), "for ever");
    let hands_off = stalling("idle within TIME while !trigger");
    assert_tight(&hands_off, "3100ms", "3s", "just under 3100ms");
}

#[test]
fn a_rate_can_depend_on_an_input() {
    let spec = promising("Plasma", "idle within TIME").replace(
        "by 20 per 1s;",
        "by cooling per 1s; input cooling: 10..=40;",
    );
    holds(&spec.replace("TIME", "6200ms"));
    let slow = finding(&spec.replace("TIME", "6199ms"));
    assert!(
        slow.to_string().contains("can take just under 6200ms"),
        "{slow:#}"
    );
    assert!(slow["script"].is_object(), "{slow:#}");
}

#[test]
fn a_charge_that_leaks_still_takes_its_time() {
    assert_gap("Railgun", "Full", 1200);
    assert_gap("Railgun", "Shot", 300);
    assert_never("Railgun", "power == 2", "power == 3");
}

#[test]
fn sights_have_to_come_up_again() {
    assert_gap("Sniper", "Shot", 200);
}

#[test]
fn elapsed_is_a_deadline() {
    assert_tight(
        &promising("Bow", "idle within TIME"),
        "3150ms",
        "3149ms",
        "3150ms",
    );
    assert_gap("Bow", "Shot", 550);
    assert_never(
        "Bow",
        "in(drawing@shoot) && elapsed > 3s",
        "in(drawing@shoot) && elapsed > 2999ms",
    );
}

#[test]
fn a_minigun_spins_up_and_overheats() {
    assert_gap("Minigun", "Shot", 50);
    assert_never("Minigun", "heat > 94.5", "heat > 94");
    assert_never(
        "Minigun",
        "in(fire) && spin < 0.9",
        "in(fire) && spin < 0.95",
    );
    assert_tight(
        &promising("Minigun", "idle within TIME"),
        "2765ms",
        "2764ms",
        "2764.287ms",
    );
}

#[test]
fn so_it_does_in_a_loadout() {
    assert_gap("Heavy", "minigun.Shot", 50);
    holds(&promising("Heavy", "idle within 2765ms"));
    let short = finding(&promising("Heavy", "idle within 1s"));
    assert!(short["script"].is_object(), "{short:#}");
}

#[test]
fn a_meter_runs_on_while_its_weapon_is_put_away() {
    let spec = "weapon Cell {
            input trigger: bool;
            event Shot;
            meter charge: 0..=1 = 1 toward 1 by 1 per 2s;
            idle { state ready; }
            activity fire when trigger && charge >= 1 {
                state shooting for 100ms { enter { charge = 0; emit Shot; } end -> idle; }
            }
        }
        weapon Knife { idle { state ready; } }
        loadout Kit {
            switch interrupt; start cell, knife; slot cell: Cell; slot knife: Knife;
            promise Shot apart TIME;
        }";
    assert_tight(spec, "2s", "2001ms", "2000ms apart");
    // This one charges only in its holster, so the script has to switch.
    let stowed = spec.replace(
        "by 1 per",
        "by if in(idle) || in(fire) { 0 } else { 1 } per",
    );
    let lines = assert_tight(&stowed, "2s", "2001ms", "2000ms apart");
    assert_eq!(times(&lines, "Shot").len(), 2);
}

#[test]
fn stamina_runs_out_and_comes_back() {
    let spec = promising("Runner", "walking@legs within TIME");
    assert_tight(&spec, "7s", "6999ms", "7000ms");
    assert_gap("Runner", "Gasp", 4200);
    assert_never(
        "Runner",
        "in(winded@legs) && stamina > 30",
        "in(running@legs) && length(velocity) < 0.1",
    );
}

#[test]
fn a_behavior_sees_a_meter_up_to_a_step_late() {
    let spec = promising("Hound", "roaming@alive within TIME while in(alive)");
    assert_tight(&spec, "4100ms", "3900ms", "just under 4100ms");
}

#[test]
fn a_space_ends_by_its_longest_clip() {
    assert_tight(
        &promising("Walker", "calm within TIME"),
        "1s",
        "999ms",
        "1000ms",
    );
}

#[test]
fn the_marks_of_a_space_come_no_faster_than_in_its_shortest_clip() {
    let promising = |time| promising("Walker", &format!("Step apart {time}"));
    holds(&promising("599ms"));
    let hurried = finding(&promising("601ms"));
    assert!(
        hurried["message"].as_str().unwrap().contains("600ms apart"),
        "{hurried:#}"
    );
    assert!(hurried["script"].is_object(), "{hurried:#}");
    let tight = finding(&promising("600ms"));
    assert_eq!(tight["code"], "limit");
    assert!(
        tight.to_string().contains("promise 599.99ms or less"),
        "{tight:#}"
    );
}

#[test]
fn footsteps_and_synced_spaces_do_not_stand_in_the_way() {
    let spec = promising(
        "Dancer",
        "styling@floor within TIME while in(dipping@floor)",
    );
    assert_tight(&spec, "300ms", "299ms", "300ms");
    let synced = promising("Walker", "calm within TIME").replace("at left", "sync marks; at left");
    assert_tight(&synced, "1s", "999ms", "1000ms");
}

#[test]
fn a_report_has_the_figures_of_a_gun_with_meters() {
    let plasma = &GAMES[..GAMES.find("/// The charge leaks").unwrap()];
    let scratch = Scratch::new();
    let path = scratch.file("a.sinew", plasma);
    let report = sinew(&["check", "--report", &path]).exits(0).stdout;
    let lines = report.lines().skip(1).take(4);
    assert_eq!(
        Vec::from_iter(lines.map(|line| Vec::from_iter(line.split_whitespace()).join(" "))),
        [
            "Shot apart 100ms",
            "Vent apart 3000ms",
            "idle within just under 3100ms",
            "idle within, hands off just under 3100ms"
        ]
    );
}
