//! The frames of `assets/boxer.json`, as a game sees them.

use crate::both::Both;
use crate::live::next;
use sinew::live::{Live, Update};
use sinew::{Machine, Time};
use sinew_tests::specs::sprites::*;
use std::fs;
use tempfile::TempDir;

const SHEET: &str = include_str!("../../assets/boxer.json");
const STILL: boxer::Input = boxer::Input {
    strike: false,
    feint: false,
    bow: false,
};
const STRIKE: boxer::Input = boxer::Input {
    strike: true,
    ..STILL
};
const FEINT: boxer::Input = boxer::Input {
    feint: true,
    ..STILL
};

/// Each frame that comes to show, and each event, with its millisecond. Every step ends just after one,
/// and the first has the `input`.
fn film(body: &mut Boxer, input: boxer::Input, millis: u32, tuning: &boxer::Tuning) -> String {
    let (mut seen, mut last) = (Vec::new(), None);
    for now in 0..=millis {
        let (dt, input) = if now == 0 {
            (Time::from_units(1), input)
        } else {
            (Time::millis(1), STILL)
        };
        body.step_tuned(dt, &input, tuning, |_, event| match event {
            boxer::Event::WindowOpened(_) => seen.push(format!("open@{now}")),
            boxer::Event::WindowClosed(_) => seen.push(format!("close@{now}")),
            boxer::Event::Contact => seen.push(format!("contact@{now}")),
            _ => {}
        });
        let track = body
            .pose_tuned(Time::ZERO, tuning)
            .into_iter()
            .last()
            .unwrap();
        let frame = Boxer::frame_tuned(track, tuning);
        assert_eq!(frame, Boxer::sprite_frame(track, tuning));
        if last.replace(frame) != Some(frame) {
            seen.push(frame.map_or(format!("none@{now}"), |frame| format!("{frame}@{now}")));
        }
    }
    seen.join(" ")
}

#[test]
fn a_window_opens_with_its_frame_in_whichever_clip_plays() {
    let mut body = Boxer::new(0);
    assert_eq!(
        film(&mut body, STRIKE, 410, &Boxer::TUNING),
        "3@0 4@50 open@200 5@200 contact@210 6@220 close@300 7@300 0@400"
    );
    body.set_skin(boxer::Skin::Southpaw);
    assert_eq!(
        film(&mut body, STRIKE, 410, &Boxer::TUNING),
        "12@0 11@120 open@160 10@160 contact@175 9@190 close@200 8@200 0@400"
    );
}

#[test]
fn a_ping_pong_comes_home_if_it_plays_once_and_doubles_nothing_if_it_loops() {
    assert_eq!(
        film(&mut Boxer::new(0), STILL, 950, &Boxer::TUNING),
        "0@0 1@100 2@300 1@600 0@800 1@900"
    );
    let bow = boxer::Input { bow: true, ..STILL };
    assert_eq!(
        film(&mut Boxer::new(0), bow, 1050, &Boxer::TUNING),
        "0@0 1@100 2@300 1@600 0@800 none@900 0@1000"
    );
}

#[test]
fn a_slice_never_shows_the_frame_after_it_whether_held_or_reversed() {
    let mut body = Boxer::new(0);
    assert_eq!(film(&mut body, FEINT, 500, &Boxer::TUNING), "4@0 5@150");
    assert_eq!(
        film(&mut body, FEINT, 200, &Boxer::TUNING),
        "5@0 4@20 0@170"
    );

    let mut both = Both::<Boxer>::new();
    both.press("feint").run(500);
    both.press("feint").run(20);
    assert_eq!(both.times(0), ["jab 199.999ms"]);
}

#[test]
fn a_loadout_has_the_frames_of_the_weapon_in_hand() {
    let mut kit = Corner::new(0);
    let shown = |kit: &mut Corner, millis, trigger| {
        kit.step(Time::millis(millis), &corner::Input { trigger }, |_, _| {});
        Vec::from_iter(kit.pose().iter().map(Corner::frame))
    };
    assert_eq!(shown(&mut kit, 10, false), [None]);
    let _ = kit.select(corner::Slot::Gloves);
    assert_eq!(shown(&mut kit, 500, false), [Some(3)]);
    // Three passes over 20 ms and 80 ms, at half speed.
    assert_eq!(shown(&mut kit, 39, true), [Some(5)]);
    assert_eq!(shown(&mut kit, 1, true), [Some(6)]);
    assert_eq!(shown(&mut kit, 160, true), [Some(5)]);
}

fn saved(sheet: &str) -> Update<boxer::Tuning> {
    let folder = TempDir::new().unwrap();
    let path = |name| folder.path().join(name);
    let spec = include_str!("../../specs/sprites.sinew").replace("../assets/", "");
    fs::write(path("spec.sinew"), spec).unwrap();
    fs::write(path("boxer.json"), SHEET).unwrap();
    let live = Live::<Boxer>::watch_file(path("spec.sinew")).unwrap();
    fs::write(path("draft"), sheet).unwrap();
    fs::rename(path("draft"), path("boxer.json")).unwrap();
    next(&live)
}

#[test]
fn a_running_game_follows_a_tag_that_is_retimed_and_lengthened() {
    let sheet = SHEET
        .replace(r#""duration": 150"#, r#""duration": 30"#)
        .replace(r#""from": 3, "to": 7"#, r#""from": 3, "to": 8"#);
    let Update::Tuned { tuning, .. } = saved(&sheet) else {
        panic!("only numbers have changed");
    };
    assert_eq!(
        film(&mut Boxer::new_tuned(0, &tuning), STRIKE, 490, &tuning),
        "3@0 4@50 open@80 5@80 contact@90 6@100 close@180 7@180 8@280 0@480"
    );
}

#[test]
fn a_sprite_that_no_longer_fits_leaves_the_game_as_it_is() {
    for (old, new, words) in [
        (r#""to": 7"#, r#""to": 5"#, "`4f` is past the end of `jab`"),
        (
            r#""to": 2,"#,
            r#""to": 2, "repeat": "40","#,
            "the room for the sprite's frames has changed",
        ),
    ] {
        let update = saved(&SHEET.replace(old, new));
        assert!(!matches!(update, Update::Tuned { .. }));
        assert!(update.to_string().contains(words), "{update}");
    }
}
