//! The rows of `specs/variants/*.csv`, as a game uses them.

use crate::live::next;
use rifle::Variant;
use sinew::live::{Live, Update};
use sinew::{Item, Time};
use sinew_tests::specs::variants::*;
use sinew_tests::specs::variants_in_time::{Fist, fist};
use std::fs;
use tempfile::TempDir;

const FIRING: rifle::Input = rifle::Input {
    trigger: true,
    reload: false,
};

fn after_firing(tuning: &rifle::Tuning, time: Time) -> Rifle {
    let mut gun = Rifle::new_tuned(0, tuning);
    gun.step_tuned(time, &FIRING, tuning, |_, _| {});
    gun
}

#[test]
fn a_name_stays_text() {
    let odd = r#""); panic!("{x}$ \"#;
    let names = Variant::all().map(Variant::name);
    assert_eq!(names, ["Carbine", "Heavy MG", "AK-47", "9mm", "Self", odd]);
    assert_eq!(
        names.map(Variant::from_name),
        [
            Variant::Carbine,
            Variant::HeavyMg,
            Variant::Ak47,
            Variant::_9mm,
            Variant::Self_,
            Variant::PanicX
        ]
        .map(Some)
    );
    assert_eq!(Variant::from_name("HeavyMg"), None);
    assert_eq!(
        Rifle::variants()[1],
        ("Heavy MG", Variant::HeavyMg.tuning().clone())
    );
    assert_eq!(Kit::variants(), []);
}

#[test]
fn a_cell_sets_its_constant_and_all_that_follows_from_it() {
    let consts = Variant::_9mm.tuning().consts();
    assert_eq!((consts.magazine, consts.reserve), (12, 200));
    assert_eq!(
        (consts.cycle, consts.tactical),
        (Time::millis(150), Time::millis(750))
    );
    assert_eq!(consts.heat_scale, 2.5);
    assert_eq!(Variant::Self_.tuning(), &Rifle::TUNING);
    assert_eq!(runner::Variant::Scout.tuning().consts().stride, 2.25);
}

#[test]
fn each_variant_has_its_own_pace_and_bounds_in_one_type() {
    let loaded = |variant: Variant| after_firing(variant.tuning(), Time::secs(1)).vars().loaded;
    // A heat scale of 0 or less never stops it, and one of 2.5 does so at a heat of 20.
    assert_eq!(
        [Variant::HeavyMg, Variant::Ak47, Variant::_9mm].map(loaded),
        [285_u16, 20, 8]
    );

    let heavy = Variant::HeavyMg.tuning();
    let gun = after_firing(heavy, Time::secs(1));
    assert_eq!(Rifle::from_bytes_tuned(&gun.to_bytes(), heavy), Ok(gun));
    assert!(Rifle::from_bytes_tuned(&gun.to_bytes(), Variant::Carbine.tuning()).is_err());
}

#[test]
fn a_like_keeps_what_it_restates_and_shares_the_code_of_its_base() {
    let tuning: &rifle::Tuning = silenced::Variant::HeavyMg.tuning();
    assert_eq!(
        (tuning.consts().magazine, tuning.consts().cycle),
        (300, Time::millis(200))
    );
    assert_eq!(after_firing(tuning, Time::secs(1)).vars().loaded, 295);
}

#[test]
fn a_slot_runs_on_its_variant_and_on_a_pool_that_is_narrower_than_the_type() {
    let mut kit = Kit::new(0);
    let mut step = |trigger, reload, millis| {
        kit.step(
            Time::millis(millis),
            &kit::Input { trigger, reload },
            |_, _| {},
        );
        (kit.weapons().carbine.vars().loaded, kit.pools().spare)
    };
    assert_eq!(step(true, false, 320), (26, 100_u8));
    step(false, false, 100);
    assert_eq!(step(false, true, 2_000), (30, 96));
    assert_eq!(kit.weapons().pistol.vars().loaded, 12);
}

#[test]
fn cells_reach_a_rate_a_pause_and_a_meter() {
    use fist::Variant::{Boxer, Giant, Sloth};
    for (tuning, expected) in [
        // After two it has 24 of the 40 that a punch costs, and gains 10 in a second.
        (&Fist::TUNING, &[100, 500, 2_100][..]),
        (Boxer.tuning(), &[50, 300, 550]),
        (Giant.tuning(), &[200, 1_200, 2_200]),
        (Sloth.tuning(), &[400, 2_000]),
    ] {
        let mut hits = Vec::new();
        let mut fist = Fist::new_tuned(0, tuning);
        fist.step_tuned(
            Time::secs(3),
            &fist::Input { punch: true },
            tuning,
            |at, event| {
                hits.extend((event == fist::Event::Hit).then_some(at));
            },
        );
        hits.truncate(3);
        assert_eq!(
            hits,
            Vec::from_iter(expected.iter().copied().map(Time::millis))
        );
    }
}

#[test]
fn a_cell_moves_a_point_of_a_space() {
    use fist::Variant::{Boxer, Giant};
    for (variant, expected) in [(Giant, 0.75), (Boxer, 0.1)] {
        let tuning = variant.tuning();
        let mut fist = Fist::new_tuned(0, tuning);
        let mut meters = fist.meters();
        meters.stamina = 30.0;
        fist.set_meters_tuned(meters, tuning);
        fist.step_tuned(Time::ZERO, &fist::Input { punch: false }, tuning, |_, _| {});
        let mut tracks = sinew::Machine::tracks(&fist, Time::ZERO, tuning);
        let fresh = tracks
            .find(|track| track.clip == fist::Clip::Fresh)
            .unwrap();
        assert!((fresh.weight - expected).abs() < 1e-3, "{fresh:?}");
    }
}

/// What a running game hears when its sheet is saved with a change.
fn saved<I: Item>(edit: impl Fn(&str) -> String) -> Update<I::Tuning> {
    const SHEET: &str = include_str!("../../specs/variants/rifles.csv");
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    fs::create_dir(folder.path().join("variants")).unwrap();
    write("spec.sinew", include_str!("../../specs/variants.sinew"));
    write(
        "variants/runners.csv",
        include_str!("../../specs/variants/runners.csv"),
    );
    write("variants/rifles.csv", SHEET);
    let live = Live::<I>::watch_file(folder.path().join("spec.sinew")).unwrap();
    assert!(live.poll().is_none());
    write("draft", &edit(SHEET));
    let [draft, sheet] = ["draft", "variants/rifles.csv"].map(|name| folder.path().join(name));
    fs::rename(draft, sheet).unwrap();
    next(&live)
}

#[test]
fn saving_the_sheet_gives_each_variant_its_new_numbers_however_it_is_sorted() {
    let edit = |sheet: &str| {
        let sheet = sheet.replace("750rpm", "1s") + "Fresh\n";
        let mut lines = Vec::from_iter(sheet.lines());
        lines[1..].reverse();
        lines.join("\n")
    };
    let Update::Tuned {
        variants, warnings, ..
    } = saved::<Rifle>(edit)
    else {
        panic!("only numbers have changed");
    };
    assert_eq!(
        variants[Variant::Carbine as usize].consts().cycle,
        Time::secs(1)
    );
    assert_eq!(
        variants[Variant::HeavyMg as usize],
        *Variant::HeavyMg.tuning()
    );
    assert_eq!(
        warnings,
        ["the variant `Fresh` is new, and needs a rebuild"]
    );

    let Update::Tuned { tuning, .. } = saved::<Kit>(edit) else {
        panic!("only numbers have changed");
    };
    let mut kit = Kit::new_tuned(0, &tuning);
    let input = kit::Input {
        trigger: true,
        reload: false,
    };
    kit.step_tuned(Time::secs(3), &input, &tuning, |_, _| {});
    assert_eq!(kit.weapons().carbine.vars().loaded, 27);
}

#[test]
fn a_sheet_that_breaks_a_promise_or_needs_other_code_leaves_the_game_as_it_is() {
    for (old, new, words) in [
        ("900rpm", "9000rpm", "rifles.csv:3:18"),
        ("AK-47", "AKM", "the variant `AK-47` is gone"),
        (",300,", ",70000,", "the variable `loaded` has changed"),
    ] {
        let update = saved::<Rifle>(|sheet| sheet.replacen(old, new, 1));
        assert!(!matches!(update, Update::Tuned { .. }));
        assert!(update.to_string().contains(words), "{update}");
    }
}
