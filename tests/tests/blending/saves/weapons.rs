use super::{Edits, earlier, edited};
use crate::stage::Stage;
use sinew::save::{Outcome, SaveError, Saved, Thing};
use sinew::{Save, Time};
use sinew_tests::specs::saves::{Dagger, Mode, Musket};

const DROP: &str = "at out { emit Dropped; }";
const LOAD: &str = "at seat { move 10 from spare to loaded; emit Loaded; }";
const RACK: &str = "at rack { emit Racked; }";

/// Each keeps the reload's state.
const KEEPING: &[Edits] = &[
    &[],
    &[("// The build", "/* A comment. */ //")],
    &[("cancel && trigger", "cancel && trigger && loaded > 0")],
    &[(
        "move 10 from spare to loaded;",
        "loaded += 10; spare -= 10;",
    )],
    &[("emit Dropped;", "heat = 0; emit Dropped;")],
    &[(
        "idle { state ready: rest; }",
        "idle { state ready: rest { when hot -> warm; } state warm { when !hot -> ready; } }",
    )],
    &[(
        "state lowering for 100ms { end -> swapping; }",
        "state lowering for 50ms { end -> tilting; } state tilting for 50ms { end -> swapping; }",
    )],
    &[
        ("clip rest: 1s, loop;", ""),
        ("draw {", "clip rest: 1s, loop; draw {"),
    ],
    &[("swap: 2s", "swap: 3100ms")],
    &[("swap: 2s", "swap: 1600ms")],
    &[("swapping: swap {", "swapping: swap for 700ms {")],
    &[(
        "swapping: swap {",
        "swapping: swap for if trigger { 1s } else { 3s } {",
    )],
    &[("swapping: swap {", "swapping: swap reversed {")],
    &[("seat 1200ms", "seat 500ms")],
    &[("seat 1200ms", "seat 100ms")],
    &[("seat 1200ms", "seat 1900ms")],
    &[("out 400ms", "out 2s"), ("rack 1600ms", "rack 0ms")],
    &[("out 400ms", "click 50ms, out 400ms, click 1500ms")],
    &[("at seat {", "at 300ms {")],
    &[(
        "at seat { move 10 from spare to loaded;",
        "at 1800ms { spare -= 10; loaded += 10;",
    )],
    &[
        (DROP, ""),
        (RACK, "at rack { emit Racked; } at out { emit Dropped; }"),
    ],
    &[(
        DROP,
        "at 100ms { heat += 1; } at out { emit Dropped; } at 1900ms { heat += 1; }",
    )],
    &[
        (
            LOAD,
            "at out { move 10 from spare to loaded; emit Loaded; }",
        ),
        (DROP, "at seat { emit Dropped; }"),
    ],
    &[("cancel 200ms..1s", "cancel 1300ms..1700ms")],
];

const RENAMED: Edits = &[
    ("Musket", "Arquebus"),
    ("request look", "request inspect"),
    ("when look", "when inspect"),
    ("loaded", "rounds"),
    ("timer hot", "timer cooling"),
    ("!hot", "!cooling"),
    ("hot = ", "cooling = "),
    ("heat", "warmth"),
    ("swapping", "changing"),
    ("swap", "change"),
    ("seat 1", "insert 1"),
    ("at seat", "at insert"),
    ("reloading", "refilling"),
    ("cancel", "abort"),
    ("Single", "Semi"),
];

fn reloading(mut gun: Stage, millis: u32) -> Stage {
    gun.run(200).anew().press("reload").run(millis);
    gun
}

/// Two of the patches do take something away: a state before the reload's own, and a clip in one direction.
#[track_caller]
fn assert_kept(changes: &[String], about: &str) {
    let is_lost = |phrase, change| about.contains(phrase) && changes == [change];
    assert!(
        changes.is_empty()
            || is_lost("tilting", "restarted from the state `tilting@reloading`")
            || is_lost("reversed", "dropped the fade of `machine`"),
        "{about}: {changes:?}"
    );
}

#[track_caller]
fn assert_all_once(before: &Stage, after: &mut Stage, about: &str) {
    after.run_at(20, 3_300);
    let marks = ["Mark(Out)", "Mark(Rack)"];
    for event in [
        "Dropped",
        "Loaded",
        "Racked",
        "WindowOpened",
        "WindowClosed",
    ]
    .iter()
    .chain(&marks)
    {
        let heard = [before.heard(event), after.heard(event)];
        assert_eq!(heard.concat().len(), 1, "{about}: {event} in {heard:?}");
    }
    let vars = after.view(Time::ZERO).vars;
    assert!(vars.contains("loaded: 15, spare: 50"), "{about}: {vars}");
    assert_eq!(after.state(), "ready", "{about}");
}

#[test]
fn a_reload_gives_its_ammunition_once_whenever_it_was_saved_and_whatever_the_patch() {
    // Every mark lies on one of these, and between two others.
    let instants = || {
        (1..=46)
            .map(|step| 50 * step)
            .chain([1, 499, 501, 1_299, 1_301])
    };
    for edits in KEEPING {
        let other = edited("Musket", edits);
        for millis in instants() {
            let about = format!("{edits:?} at {millis} ms");
            let before = reloading(Stage::interpreting(other.clone()), millis);
            let (mut after, changes) = Stage::restored::<Musket>(&before.save());
            assert_kept(&changes, &about);
            assert_all_once(&before, &mut after, &about);

            let before = reloading(Stage::of::<Musket>(), millis);
            let (mut after, changes) = Stage::restored_to(other.clone(), &before.save());
            assert_kept(&changes, &format!("back, {about}"));
            assert_all_once(&before, &mut after, &format!("back, {about}"));
        }
    }
    let other = edited("Arquebus", RENAMED);
    for millis in instants() {
        let before = reloading(Stage::interpreting(other.clone()), millis);
        let (mut after, changes) = Stage::restored::<Musket>(&before.save());
        assert_eq!(changes, [""; 0]);
        assert_all_once(&before, &mut after, &format!("renamed, at {millis} ms"));
    }
}

#[test]
fn it_keeps_its_fraction_of_a_clip_that_has_another_length() {
    let before = reloading(earlier("Musket", &[("swap: 2s", "swap: 4s")]), 1_100);
    let (mut after, _) = Stage::restored::<Musket>(&before.save());
    assert_eq!(after.playheads(), ["swap 500"]);
    assert_eq!(after.run(800).heard("Loaded"), ["700 Loaded"]);
}

#[test]
fn what_has_moved_behind_it_fires_at_once_and_the_playhead_stays() {
    let before = reloading(earlier("Musket", &[("seat 1200ms", "seat 1900ms")]), 1_800);
    let (after, _) = Stage::restored::<Musket>(&before.save());
    assert_eq!(after.playheads(), ["swap 1700"]);
    // What it owes is in its next save too.
    let (mut after, changes) = Stage::restored::<Musket>(&after.save());
    assert_eq!(changes, [""; 0]);
    assert_eq!(after.run(100).heard(""), ["0 Mark(Seat)", "0 Loaded"]);
    assert_eq!(after.playheads(), ["swap 1800"]);
}

#[test]
fn a_cue_that_is_overtaken_by_more_than_there_is_room_for_is_reported() {
    let clicks = String::from_iter((1..=15).map(|step| format!("click {}ms, ", 400 + step)));
    let build = |first: &str| {
        edited(
            "Musket",
            &[("out 400ms,", &format!("{first}, out 400ms, {clicks}"))],
        )
    };
    let before = reloading(Stage::interpreting(build("late 1900ms")), 700);
    let (mut after, changes) = Stage::restored_to(build("late 300ms"), &before.save());
    assert_eq!(changes, ["dropped a cue of `swapping@reloading`"]);
    assert_eq!(after.run(10).heard(""), [""; 0]);
}

#[test]
fn everything_that_is_renamed_carries_on() {
    let mut before = earlier("Arquebus", RENAMED);
    before
        .run(200)
        .flag("trigger", true)
        .run(50)
        .flag("trigger", false)
        .run(50);
    before.press("reload").run(500).press("inspect").run(100);
    let (gun, report) = Musket::restore(&before.save())
        .map(|(gun, report)| (gun, report.is_exact()))
        .unwrap();
    assert!(report && gun.is_open(sinew_tests::specs::saves::musket::Window::Cancel));
    assert_eq!(
        (gun.vars().loaded, gun.vars().mode, gun.meters().heat),
        (4, Mode::Single, 33.0)
    );

    let (mut after, _) = Stage::restored::<Musket>(&before.save());
    // The press is still in its buffer, and the timer still runs.
    assert_eq!(
        after.flag("trigger", true).run(1_000).heard("Looked"),
        ["0 Looked"]
    );
    assert_eq!(after.run(3_400).heard("Shot"), ["4300 Shot"]);
}

#[test]
fn a_state_that_has_moved_to_another_group_carries_on() {
    let before = reloading(
        earlier("Musket", &[("activity reloading", "activity spare_parts")]),
        700,
    );
    let (after, changes) = Stage::restored::<Musket>(&before.save());
    assert_eq!(
        (after.playheads(), changes),
        (vec!["swap 600".to_owned()], vec![])
    );
}

#[test]
fn what_is_added_has_its_first_value() {
    let without = &[
        ("var mode: Mode = Auto;", ""),
        ("&& mode != Safe && heat < 90", ""),
        ("heat += 40;", ""),
        ("mode = Single;", ""),
        ("meter heat: 0..=100 toward 0 by 10 per 1s;", ""),
    ];
    let mut before = earlier("Musket", without);
    let bytes = before.run(200).flag("trigger", true).run(50).save();
    let (gun, report) = Musket::restore(&bytes).unwrap();
    assert!(report.is_exact());
    assert_eq!(
        (gun.vars().loaded, gun.vars().mode, gun.meters().heat),
        (4, Mode::Auto, 0.0)
    );
}

#[test]
fn what_is_removed_or_narrowed_is_dropped_or_clamped() {
    let mut before = earlier(
        "Musket",
        &[
            (
                "0..=30 = 5;",
                "0..=99 = 80; var jammed: bool; timer wet; timer dry; request tap buffer 9s; meter soot: 0..=1 toward 1 by 1 per 1s;",
            ),
            ("heat: 0..=100", "heat: 0..=500"),
            (
                "heat += 40;",
                "heat += 400; wet = 1s; jammed = !dry && soot > 0;",
            ),
            ("mode = Single", "mode = Burst"),
            ("Safe, ", "Safe, Burst, "),
            ("when look {", "when look || tap && jammed {"),
        ],
    );
    let bytes = before
        .run(200)
        .flag("trigger", true)
        .run(10)
        .press("tap")
        .run(10)
        .save();
    let (after, changes) = Stage::restored::<Musket>(&bytes);
    assert_eq!(
        changes,
        [
            "clamped the variable `loaded`",
            "dropped the variable `jammed`",
            "dropped the variable `mode`",
            "dropped the timer `wet`",
            "dropped the request `tap`",
            "dropped the meter `soot`",
            "clamped the meter `heat`",
        ]
    );
    assert_eq!(
        (after.state(), after.meter("heat")),
        ("shooting".to_owned(), 100.0)
    );
    let (gun, report) = Musket::restore(&bytes).unwrap();
    assert_eq!((gun.vars().loaded, gun.vars().mode), (30, Mode::Auto));
    let first = report.changes().next().unwrap();
    assert_eq!(
        (first.outcome, first.thing, first.name),
        (Outcome::Clamped, Thing::Variable, "loaded")
    );
}

#[test]
fn without_its_state_it_enters_the_first_of_the_group_and_its_windows_close() {
    let before = reloading(earlier("Musket", &[("swapping", "fumbling")]), 700);
    let (after, changes) = Stage::restored::<Musket>(&before.save());
    assert_eq!(
        changes,
        [
            "restarted from the state `fumbling@reloading`",
            "dropped the window `cancel`"
        ]
    );
    assert_eq!(after.state(), "lowering");
    let (mut after, _) = Stage::restored::<Musket>(&after.save());
    assert_eq!(
        after.run(350).heard("Window"),
        ["0 WindowClosed(Cancel)", "300 WindowOpened(Cancel)"]
    );
}

#[test]
fn without_its_group_it_goes_to_idle_and_is_not_drawn_again() {
    let before = reloading(
        earlier("Musket", &[("activity reloading", "activity cleaning")]),
        50,
    );
    let (mut after, changes) = Stage::restored::<Musket>(&before.save());
    assert_eq!(changes, ["restarted from the state `lowering@cleaning`"]);
    assert_eq!(after.run(10).playheads(), ["rest 10"]);
}

#[test]
fn a_name_is_never_taken_for_another() {
    // The two states change names.
    let before = reloading(
        earlier(
            "Musket",
            &[
                ("lowering", "LOW"),
                ("swapping", "lowering"),
                ("LOW", "swapping"),
            ],
        ),
        50,
    );
    let (after, _) = Stage::restored::<Musket>(&before.save());
    assert_eq!(after.state(), "swapping");

    let before = reloading(
        earlier(
            "Musket",
            &[("clip swap", "clip fumble"), (": swap {", ": fumble {")],
        ),
        700,
    );
    let (after, changes) = Stage::restored::<Musket>(&before.save());
    assert_eq!(changes, ["dropped the clip `fumble`"]);
    assert_eq!(after.playheads(), ["swap 600"]);
}

#[test]
fn another_item_and_a_later_format_and_too_little_room_are_errors() {
    let mut bytes = sinew_tests::save_of(&Dagger::new(0));
    let error = Musket::restore(&bytes).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the save is of another item than `Musket`"
    );
    assert_eq!(
        Dagger::new(0).save(&mut [0; 20]),
        Err(SaveError::NoRoom {
            needed: bytes.len()
        })
    );
    assert_eq!(
        Dagger::restore(&Dagger::new(0).to_bytes()).unwrap_err(),
        SaveError::NotASave
    );
    bytes[4] = 2;
    let error = Dagger::restore(&bytes).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the save is in format 2, and only format 1 is known"
    );
}

#[test]
fn a_save_sits_inside_a_file_of_the_game() {
    let bytes = reloading(earlier("Musket", &[("0..=30 = 5", "0..=99 = 80")]), 700).save();
    let gun = Musket::restore(&bytes).unwrap().0;
    type File = (String, Vec<Saved<Musket>>);
    let old = ("level 3", [&bytes]);
    let from_json: File = serde_json::from_str(&serde_json::to_string(&old).unwrap()).unwrap();
    let from_bincode: File =
        bincode::deserialize(&bincode::serialize(&("level 3", vec![&bytes])).unwrap()).unwrap();
    for (_, guns) in [from_json, from_bincode] {
        assert_eq!((guns[0].item, guns[0].is_exact), (gun, false));
    }
    let again: Saved<Musket> =
        serde_json::from_str(&serde_json::to_string(&Saved::new(gun)).unwrap()).unwrap();
    assert_eq!(again, Saved::new(gun));
    let endless = serde_json::to_string(&vec![0; 40_000]).unwrap();
    let error = serde_json::from_str::<Saved<Musket>>(&endless).unwrap_err();
    assert!(
        error.to_string().starts_with("the save has over"),
        "{error}"
    );
}
