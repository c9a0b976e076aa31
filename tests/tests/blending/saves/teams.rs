//! Loadouts and rosters.

use super::earlier;
use crate::stage::Stage;
use sinew::{Save, SeatId};
use sinew_dsl::model::Id;
use sinew_interp::{Call, Value};
use sinew_tests::specs::saves::{Belt, Mode, Watch, belt};

const SLOTS: &str = "slot dagger: Dagger;";

#[test]
fn slots_and_pools_go_by_name() {
    let mut before = earlier(
        "Belt",
        &[
            ("balls", "shot"),
            ("start musket, dagger;", "start gun; slot dagger: Dagger;"),
            (
                "slot musket: Musket(spare = shot);\n    slot dagger: Dagger;",
                "slot gun: Musket(spare = shot);",
            ),
            ("0..=90", "0..=200"),
            ("= 40", "= 150"),
        ],
    );
    let bytes = before.run(200).press("reload").run(700).save();
    let (mut after, changes) = Stage::restored::<Belt>(&bytes);
    assert_eq!(changes, ["clamped the variable `shot`"]);
    assert_eq!(after.playheads(), ["swap 600"]);
    let belt = Belt::restore(&after.run(2_000).save()).unwrap().0;
    assert_eq!(
        (belt.pools().balls, belt.active()),
        (80, Some(belt::Slot::Musket))
    );
    assert!(!belt.has(belt::Slot::Dagger));
    assert_eq!(after.heard("Drawn"), [""; 0]);
}

#[test]
fn a_slot_that_is_new_is_carried_if_the_loadout_starts_with_it() {
    let mut before = earlier("Belt", &[(SLOTS, ""), (", dagger", "")]);
    let (mut after, changes) = Stage::restored::<Belt>(&before.run(500).save());
    assert_eq!(changes, [""; 0]);
    assert_eq!(
        after.call(Call::Select(1)).run(300).playheads(),
        ["grip 100"]
    );
}

fn with_a_sword() -> Stage {
    earlier(
        "Belt",
        &[
            (SLOTS, "slot dagger: Dagger; slot sword: Dagger;"),
            (", dagger", ", dagger, sword"),
        ],
    )
}

#[test]
fn without_the_weapon_in_hand_it_draws_another() {
    let bytes = with_a_sword()
        .run(500)
        .call(Call::Select(2))
        .run(500)
        .save();
    let (mut after, changes) = Stage::restored::<Belt>(&bytes);
    assert_eq!(changes, ["dropped the slot `sword`"]);
    assert_eq!(after.run(100).heard("Drawn"), ["0 Drawn(Musket)"]);
    assert_eq!(after.state(), "raising");
}

#[test]
fn without_the_weapon_that_it_was_switching_to_it_keeps_its_own() {
    let bytes = with_a_sword()
        .run(500)
        .call(Call::Select(2))
        .run(100)
        .save();
    let (mut after, _) = Stage::restored::<Belt>(&bytes);
    assert_eq!(after.run(400).playheads(), ["rest 100"]);
}

#[test]
fn a_weapon_that_restarts_is_not_drawn_again() {
    let mut before = earlier("Belt", &[("swapping", "fumbling")]);
    let (mut after, changes) =
        Stage::restored::<Belt>(&before.run(200).press("reload").run(150).save());
    assert_eq!(
        changes,
        ["musket: restarted from the state `fumbling@reloading`"]
    );
    assert_eq!(after.run(10).heard(""), [""; 0]);
}

#[test]
fn seats_keep_their_numbers_and_their_fields_go_by_name() {
    let mut before = earlier(
        "Watch",
        &[
            ("seats 3", "seats 4"),
            ("request salute;", "request bow;"),
            ("request stop;", "request halt; request salute;"),
            (
                "field score: 0..=100",
                "field rank: bool; field kills: 0..=500",
            ),
            ("field mode: Mode = Auto;", ""),
        ],
    );
    for user in 10..14 {
        before.call(Call::Join(user));
    }
    before
        .call(Call::Remove(SeatId(0)))
        .call(Call::Remove(SeatId(2)));
    before.call(Call::SetField(SeatId(1), Id::new(1), Value::Integer(300)));
    for request in [0, 1] {
        before.call(Call::Command(SeatId(1), Id::new(request)));
    }
    let bytes = before.save();
    assert_eq!(
        Stage::restored::<Watch>(&bytes).1,
        [
            "seat 1: dropped the variable `rank`",
            "seat 1: clamped the variable `kills`",
            "seat 1: dropped the request `bow`",
            "seat 3: dropped the seat",
        ]
    );
    let (watch, _) = Watch::restore(&bytes).unwrap();
    let seat = watch.seat(SeatId(1)).unwrap();
    assert_eq!(
        (seat.user(), seat.fields.score, seat.fields.mode),
        (Some(11), 100, Mode::Auto)
    );
    assert_eq!(watch.seats().count(), 1);

    let mut expected = Stage::of::<Watch>();
    expected
        .call(Call::Join(10))
        .call(Call::Join(11))
        .call(Call::Remove(SeatId(0)));
    expected.call(Call::SetField(SeatId(1), Id::new(0), Value::Integer(100)));
    expected.call(Call::Command(SeatId(1), Id::new(1)));
    assert_eq!(watch, Watch::restore(&expected.save()).unwrap().0);
}
