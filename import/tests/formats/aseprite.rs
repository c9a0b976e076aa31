//! Sprites, as Aseprite saves them and as it exports them.

use crate::support::{Files, Outcome, repository};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use sinew_dsl::limits::{SOURCE_BYTES, SPRITE_FRAMES};
use sinew_dsl::model::ClipId;
use sinew_dsl::sprite::Format;
use sinew_import::aseprite;
use sinew_runtime::Time;
use std::path::Path;
use std::{env, fs};

const DIRECTIONS: [&str; 4] = ["forward", "reverse", "pingpong", "pingpong_reverse"];

/// Its name, first and last frame, direction and repeat count.
type Tag = (&'static str, u16, u16, u8, u16);

pub fn block(body: &[&[u8]]) -> Vec<u8> {
    let body = body.concat();
    [&(body.len() as u32 + 4).to_le_bytes(), &body[..]].concat()
}

pub fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// It has a palette of 300 colours, and user data that is nonsense.
pub fn saved(millis: &[u16], tags: &[Tag]) -> Vec<u8> {
    let mut list = words(&[0x2018, tags.len() as u16, 0, 0, 0, 0]);
    for &(name, from, to, direction, repeat) in tags {
        let rest = words(&[repeat, 0, 0, 0, 0, 0, name.len() as u16]);
        list.extend(
            [
                &words(&[from, to]),
                &[direction][..],
                &rest,
                name.as_bytes(),
            ]
            .concat(),
        );
    }
    let palette = block(&[&words(&[0x2019, 300, 0, 0, 0, 299, 0]), &[0; 8 + 6 * 300]]);
    let chunks = [
        palette,
        block(&[&list]),
        block(&[&words(&[0x2020, 4, 0, 0, 0, 0, 0])]),
    ];
    let frame = |(place, &millis): (usize, &u16)| {
        let chunks = if place == 0 { &chunks[..] } else { &[] };
        block(&[
            &words(&[0xf1fa, chunks.len() as u16, millis, 0, 0, 0]),
            &chunks.concat(),
        ])
    };
    let frames = Vec::from_iter(millis.iter().enumerate().flat_map(frame));
    let header = words(&[0xa5e0, millis.len() as u16, 16, 16, 32, 1, 0, 77]);
    block(&[&header, &[0; 108], &frames])
}

/// With a hash, `serde_json` sorts the frames by name.
fn exported(millis: &[u16], tags: &[Tag], is_hash: bool) -> String {
    let frames = millis.iter().enumerate().map(|(place, millis)| {
        let name = format!("hero2 {place}.aseprite");
        (name.clone(), json!({"filename": name, "duration": millis}))
    });
    let frames: Value = match is_hash {
        true => frames.collect(),
        false => frames.map(|(_, frame)| frame).collect(),
    };
    let tags = tags.iter().map(|&(name, from, to, direction, repeat)| {
        let mut tag = json!({"name": name, "from": from, "to": to, "direction": DIRECTIONS[usize::from(direction)]});
        if repeat > 0 {
            tag["repeat"] = repeat.to_string().into();
        }
        tag
    });
    format!(
        "{:#}",
        json!({"frames": frames, "meta": {"frameTags": Value::from_iter(tags)}})
    )
}

fn compile(file: &str, bytes: impl Into<Vec<u8>>, members: &str) -> Outcome {
    let spec = format!("#[allow(unused)] character A {{ clips from {file:?};\n{members} }}");
    Files::default().with(file, bytes).compile(&spec)
}

/// Both formats must fail in the same words.
#[track_caller]
fn refused(millis: &[u16], tags: &[Tag], code: &str, words: &str) {
    let start = format!("error {code} spec.sinew:1");
    let members = "machine { group g { state s: a { window w 1f..2f; hold; } } }";
    compile("a.ase", saved(millis, tags), members).finds(&start, words);
    compile("a.json", exported(millis, tags, false), members).finds(&start, words);
}

/// The number and the milliseconds of each frame that `clip c = …` shows.
#[track_caller]
fn shown(file: &str, bytes: impl Into<Vec<u8>>, clip: &str) -> Vec<(u16, u32)> {
    let members = format!("clip c = {clip}; machine {{ group g {{ state s: c {{ hold; }} }} }}");
    let program = compile(file, bytes, &members).program();
    let id = ClipId::new(0);
    let clip = &program.machine.clips[id];
    let mut start = 0;
    let frames = Vec::from_iter(clip.frames.iter().map(|frame| {
        for time in [start, frame.end - 1] {
            assert_eq!(
                program.frame(id, Time::from_units(time)),
                Some(frame.number.into())
            );
        }
        let length = frame.end - std::mem::replace(&mut start, frame.end);
        (frame.number, length / Time::millis(1).units())
    }));
    assert_eq!(*clip.length, start);
    assert_eq!(
        program.frame(id, Time::from_units(start)),
        frames.last().map(|last| last.0.into())
    );
    frames
}

#[test]
fn each_direction_plays_as_in_aseprite() {
    let cases: [(Tag, &str, &[u16]); 13] = [
        (("a", 1, 3, 0, 0), "", &[1, 2, 3]),
        (("a", 1, 3, 1, 0), ", loop", &[3, 2, 1]),
        (("a", 1, 3, 2, 0), "", &[1, 2, 3, 2, 1]),
        (("a", 1, 3, 2, 0), ", loop", &[1, 2, 3, 2]),
        (("a", 1, 3, 3, 0), "", &[3, 2, 1, 2, 3]),
        (("a", 1, 3, 3, 0), ", loop", &[3, 2, 1, 2]),
        (("a", 1, 2, 0, 2), "", &[1, 2, 1, 2]),
        (("a", 1, 3, 1, 2), "", &[3, 2, 1, 3, 2, 1]),
        (("a", 1, 3, 2, 1), ", loop", &[1, 2, 3]),
        (("a", 0, 2, 2, 3), "", &[0, 1, 2, 1, 0, 1, 2]),
        (("a", 0, 1, 2, 0), ", loop", &[0, 1]),
        (("a", 4, 4, 3, 2), ", loop", &[4]),
        (("a", 4, 4, 0, 2), "", &[4, 4]),
    ];
    let millis = [10, 20, 30, 40, 50];
    for (tag, options, numbers) in cases {
        let expected = Vec::from_iter(numbers.iter().map(|&own| (own, u32::from(own) * 10 + 10)));
        let clip = format!("\"a\"{options}");
        assert_eq!(
            shown("a.ASEPRITE", saved(&millis, &[tag]), &clip),
            expected,
            "{tag:?}"
        );
        assert_eq!(
            shown("a.json", exported(&millis, &[tag], true), &clip),
            expected
        );
    }
}

#[test]
fn a_file_with_no_tags_is_one_clip_and_an_old_one_has_one_duration() {
    assert_eq!(
        shown("a.ase", saved(&[0, 5], &[]), "\"#0\""),
        [(0, 77), (1, 5)]
    );
    let bare = "\u{feff}{\"frames\": {\"b\": {\"duration\": 9},\r\n\"a\": {\"duration\": 7.0}}}";
    assert_eq!(shown("a.json", bare, "\"#0\""), [(0, 9), (1, 7)]);
}

#[test]
fn tags_that_cannot_be_played_are_refused() {
    let twins = [("a", 0, 1, 0, 0), ("a", 2, 2, 0, 0)];
    let words = "two tags called \"a\": from frame 0 to 1, and from frame 2 to 2";
    refused(&[9; 3], &twins, "duplicate_name", words);
    let words = "a tag \"a\" from frame 1 to 3, but its last frame is 2";
    refused(&[9; 3], &[("a", 1, 3, 0, 0)], "syntax", words);
    refused(&[], &[], "syntax", "has no frames");
    refused(
        &[9; 3],
        &[("a", 0, 2, 0, u16::MAX)],
        "limit",
        "counting every repeat",
    );
    refused(&[u16::MAX], &[("a", 0, 0, 0, 66)], "limit", "4260 seconds");
    refused(&[1; SPRITE_FRAMES + 1], &[], "limit", "32768 frames");
    compile("a.json", vec![b' '; SOURCE_BYTES + 1], "").finds("error limit", "16777216 bytes");
    assert_eq!(
        shown("a.ase", saved(&[1], &[("a", 0, 0, 0, 1 << 15)]), "\"a\"").len(),
        SPRITE_FRAMES
    );
}

#[test]
fn json_that_is_not_a_sheet_is_refused_with_its_line() {
    let sheet = String::from_utf8(repository("tests/assets/boxer.json")).unwrap();
    for (old, new, words) in [
        ("150", "1.5", "on line 6, `duration` is not a whole number"),
        ("150", "0", "gives frame 4 no time"),
        (
            ", \"duration\": 150",
            "",
            "on line 6, `duration` is missing",
        ),
        (
            "\"reverse",
            "\"back",
            "on line 22, \"back\" is not `forward`",
        ),
        (
            "\"to\": 7",
            "\"to\": -1",
            "on line 21, `to` is not a whole number",
        ),
        ("\"to\": 7", "\"to\": 2", "runs from frame 3 to 2"),
        ("\"frames\"", "\"nodes\"", "on line 1, `frames` is missing"),
        ("boxer 4.", "boxer 13.", "lacks frame 4"),
        ("\"meta\":", "\"meta\"", "is not JSON on line 16"),
        ("150", &"[".repeat(100_000), "is not JSON on line 6"),
    ] {
        compile("a.json", sheet.replacen(old, new, 1), "").finds("error syntax", words);
    }
}

#[test]
fn a_file_that_is_cut_off_or_is_something_else_is_refused() {
    let whole = saved(&[10, 20], &[("a", 0, 1, 0, 0)]);
    let changed = |place: usize, byte| [&whole[..place], &[byte], &whole[place + 1..]].concat();
    for (bytes, words) in [
        (Vec::new(), "is empty"),
        (b"version https://git-lfs".repeat(9), "git lfs pull"),
        (whole[..200].to_vec(), "frame 0 is cut off"),
        (whole[..whole.len() - 16].to_vec(), "frame 1 is cut off"),
        (changed(6, 1), "goes on after the 1 frames"),
        (changed(132, 0), "frame 0 does not begin as a frame does"),
        (changed(147, 9), "frame 0 has a chunk that is cut off"),
        (saved(&[9], &[("a", 0, 0, 4, 0)]), "unknown direction"),
    ] {
        compile("a.ase", bytes, "").finds("error syntax", words);
    }
}

#[test]
fn frames_are_places_in_the_clip_and_one_mistake_is_one_error() {
    let spec = |members: &str, state: &str| {
        let members = format!("{members} machine {{ group g {{ state s: {state} }} }}");
        compile(
            "a.ase",
            saved(&[10, 20, 40], &[("jab", 0, 2, 0, 0)]),
            &members,
        )
    };
    let marks = "fps 60; clip c = \"jab\", marks(a 0f, b 1.5f, c 2f + 1ms, d 3f, e 1f @ 50fps);";
    let program = spec(marks, "c { hold; }").clean().program();
    let marks = program.machine.clips[ClipId::new(0)].marks.iter();
    let times = Vec::from_iter(marks.map(|mark| Time::from_units(*mark.time)));
    assert_eq!(times, [0, 20, 31, 70, 20].map(Time::millis));

    spec("", "jab { window w 2f..3f; hold; }").clean();
    spec("", "jab { window w 2f..4f; hold; }")
        .finds("error outside_clip spec.sinew:2 4f", "ends at `3f`");
    spec("", "jab[..3.1f] { hold; }").finds("error outside_clip", "past the end of `jab`");
    spec("", "jab[..1f] { at 2f {} hold; }").finds("error outside_clip", "never reached");
    spec("", "jap { window w 1f..2f; hold; }").finds("error unknown_name", "did you mean `jab`");
    spec("clip c = \"jap\", marks(m 1f);", "c { hold; }").finds("error unknown_name", "`jab`");
    spec("", "jab for 2f { hold; }")
        .finds("error type_mismatch", "a sprite's own frames count only");
    let rooted = "character A { clips from \"a.ase\", root \"hips\"; }";
    Files::default()
        .compile(rooted)
        .finds("error unknown_name", "has no joints");
    Files::default()
        .compile("use \"a.ase\";")
        .finds("error syntax", "clips from");
}

/// Steps from frame to frame, as an editor does.
fn walked((_, from, to, direction, repeat): Tag) -> Vec<u16> {
    let mut pass = Vec::from_iter(from..=to);
    if direction % 2 == 1 {
        pass.reverse();
    }
    let mut frames = pass.clone();
    for _ in 1..if repeat == 0 {
        1 + u16::from(direction / 2)
    } else {
        repeat
    } {
        if direction >= 2 {
            pass.reverse();
        }
        frames.extend(&pass[usize::from(direction / 2)..]);
    }
    frames
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_format_gives_the_frames_that_stepping_does(
        millis in prop::collection::vec(1..500u16, 24),
        (from, more, direction, repeat) in (0..12u16, 0..12u16, 0..4u8, 0..5u16),
    ) {
        let tag = ("a", from, from + more, direction, repeat);
        let expected = Vec::from_iter(walked(tag).into_iter().map(|own| (own, millis[usize::from(own)].into())));
        prop_assert_eq!(&shown("a.ase", saved(&millis, &[tag]), "\"a\""), &expected);
        for is_hash in [false, true] {
            prop_assert_eq!(&shown("a.json", exported(&millis, &[tag], is_hash), "\"a\""), &expected);
        }
    }
}

#[test]
fn no_damaged_byte_causes_a_panic_or_a_frame_of_no_length() {
    let binary = saved(&[10, 20, 30], &[("a", 0, 2, 2, 0), ("b", 1, 1, 0, 3)]);
    let json = exported(&[10, 20], &[("a", 0, 1, 3, 2)], true).into_bytes();
    for (format, whole) in [(Format::Binary, binary), (Format::Json, json)] {
        for (place, byte) in
            (0..whole.len()).flat_map(|place| [0, 1, b'9', 255].map(|byte| (place, byte)))
        {
            let mut bytes = whole.clone();
            bytes[place] = byte;
            let read = aseprite::read(
                Path::new("a"),
                format,
                &mut Files::default().with("a", bytes),
            );
            for reel in read.iter().flat_map(|sprite| &sprite.reels) {
                assert!(reel.played(true)[0].end > 0);
                assert!(reel.frames.is_sorted_by(|one, next| one.end < next.end));
            }
        }
    }
}

#[test]
#[ignore = "needs SINEW_CORPUS"]
fn real_files() {
    let folder = Path::new(&env::var_os("SINEW_CORPUS").unwrap()).join("aseprite");
    let real = |file: &str, clip: &str| shown(file, fs::read(folder.join(file)).unwrap(), clip);
    for (clip, frames) in [
        ("\"idle\"", 0..=1),
        ("\"walk-down\"", 2..=5),
        ("\"walk-up\"", 6..=9),
        ("\"walk-right\"", 10..=13),
        ("\"walk-right\", loop", 10..=13),
    ] {
        assert_eq!(
            real("player.aseprite", clip),
            Vec::from_iter(frames.map(|own| (own, 200)))
        );
    }
    for clip in ["\"Tag 1\"", "\"Tag 2\"", "\"Tag 3\""] {
        assert_eq!(real("tags.aseprite", clip), [(0, 100)]);
    }
    for file in ["kayahr.aseprite", "kayahr.json"] {
        assert_eq!(
            [real(file, "\"Tag1\""), real(file, "\"Tag2\"")],
            [[(0, 100)]; 2]
        );
    }
}
