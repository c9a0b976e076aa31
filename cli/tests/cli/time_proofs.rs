//! Promises over `rate`, `pause`, `carry` and `by`, and over a behavior that looks ahead. Each is
//! proved at its true figure, and seen to be broken just past that.

use crate::large_proofs::{broken, holds, times};
use crate::meter_proofs::{assert_gap, assert_never, assert_tight, finding, promising};
use serde_json::Value;

/// `promise` has `TIME` for its figure. Returns what the script for a millisecond less prints.
fn assert_wait(item: &str, promise: &str, millis: u32) -> Vec<Value> {
    let [time, less] = [millis, millis - 1].map(|millis| format!("{millis}ms"));
    assert_tight(&promising(item, promise), &time, &less, &time)
}

#[test]
fn a_wait_is_at_the_slowest_rate_and_a_gap_at_the_fastest() {
    for item in ["Pistol", "Wand"] {
        assert_wait(item, "idle within TIME", 1200);
        assert_gap(item, "Shot", 200);
    }
}

#[test]
fn a_promise_can_say_which_rates_count() {
    assert_wait("Pistol", "idle within TIME while haste >= 150", 400);
    assert_wait("Wand", "idle within TIME while haste == 200", 300);
}

#[test]
fn a_rate_of_zero_can_last_for_ever() {
    broken(&promising("Sling", "idle within 10s"), "for ever");
    assert_wait("Sling", "idle within TIME while !trigger", 500);
}

#[test]
fn a_rate_that_reads_a_meter_is_known_within_its_bounds() {
    assert_gap("Gatling", "Shot", 50);
    holds(&promising("Gatling", "idle within 200ms"));
    // It spins up as it fires, so no shot is really at the slowest rate throughout.
    let tight = finding(&promising("Gatling", "idle within 199ms"));
    assert_eq!(tight["code"], "limit");
    let help = tight["help"].to_string();
    assert!(
        help.contains("promise 200ms or more") && help.contains("`rate` read a meter"),
        "{help}"
    );
}

#[test]
fn a_pause_and_the_way_back_add_to_a_wait() {
    assert_wait("Cleaver", "idle within TIME while !guarding", 680);
    assert_wait("Cleaver", "idle within TIME", 1280);
    assert_wait("Butcher", "idle within TIME", 1280);
}

#[test]
fn a_weapon_that_is_put_away_loses_its_pause() {
    let spec = promising("Knight", "idle within TIME while in(lance)");
    assert_tight(&spec, "210ms", "190ms", "just under 210ms");
}

#[test]
fn the_figure_is_the_worst_however_much_less_is_promised() {
    broken(&promising("Wand", "idle within 100ms"), "1200ms");
    broken(&promising("Wand", "Shot apart 10s"), " 200ms apart");
}

#[test]
fn a_wait_can_begin_as_a_press_is_over() {
    let spec = promising(
        "Hasty",
        "idle within TIME while !pending(reload) && !trigger",
    );
    assert_tight(&spec, "4s", "3900ms", "just under 4000ms");
}

#[test]
fn a_guard_is_watched_during_a_pause() {
    let guard = "in(chopping@attack) && guarding";
    let spec = promising("Cleaver", &format!("idle within TIME while {guard}"));
    assert_tight(&spec, "80ms", "79ms", "just under 80ms");
}

#[test]
fn a_rifle_with_a_buff_on_its_staged_reload_is_decided() {
    let lines = assert_wait("Carbine", "idle within TIME", 3900);
    assert_eq!(times(&lines, "Loaded").len(), 1);
    assert_gap("Carbine", "Shot", 100);
    assert_never("Carbine", "heat > 96", "heat > 95");
}

#[test]
fn so_is_one_whose_worst_reload_comes_after_a_long_count() {
    let spec = promising("Carbine", "idle within 3899ms")
        .replace("0..=30 = 30", "0..=200 = 200")
        .replace(
            "end if heat >= 90 -> venting;",
            "end if !trigger -> venting;",
        )
        .replace(
            "state venting { when heat <= 50",
            "state venting for 50ms { end",
        );
    assert!(times(&broken(&spec, "3900ms"), "Shot").len() >= 200);
}

#[test]
fn so_is_a_fighter_with_hit_stop() {
    let spec = promising("Boxer", "neutral within TIME while in(striking)");
    assert_tight(&spec, "56f", "54f", "just under 56f");
    let spec = promising("Boxer", "Blow apart TIME");
    assert_tight(&spec, "10f", "11f", "10f");
}

#[test]
fn a_behavior_waits_for_a_pause() {
    let spec = promising("Thug", "standing@main within TIME while !hit");
    assert_tight(&spec, "520ms", "400ms", "just under 520ms");
}

#[test]
fn a_behavior_that_looks_ahead_is_searched_on_ranges() {
    assert_wait(
        "Gunner",
        "dead within TIME and stays while health == 0",
        500,
    );
    assert_never(
        "Gunner",
        "in(firing@alive) && belt == 100",
        "in(feeding@alive)",
    );
}
