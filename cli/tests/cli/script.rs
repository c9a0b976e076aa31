use crate::run::run;
use crate::support::{EVERYTHING, Outcome, SHOTGUN, Scratch, sinew};
use serde_json::json;

fn play(script: impl AsRef<[u8]>, options: &[&str]) -> Outcome {
    let scratch = Scratch::new();
    let script = scratch.file("input.txt", script);
    sinew(
        &[
            &[
                "run", SHOTGUN, "--hz", "10", "--ticks", "60", "--script", &script,
            ],
            options,
        ]
        .concat(),
    )
}

#[test]
fn every_type_of_input_reaches_the_machine() {
    let entries = "--at 0:mode=Mode::Burst --at 0:charge=2 --at 0:aim=-0.5 --at 0:velocity=1,0,0 --at 5:trigger=true";
    let lines = run(EVERYTHING, &format!("--hz 10 --ticks 7 --json {entries}"))
        .exits(0)
        .json();
    let shot = lines.iter().find(|line| line["event"] == "Shot").unwrap();
    // The spread is half the aim plus the heat, which is -3 + 2 from drawing + 8 from the shot.
    assert_eq!(
        shot["fields"],
        json!({"mode": "Burst", "power": 60, "spread": 6.75, "moving": true})
    );
}

#[test]
fn a_bad_entry_says_what_would_do() {
    let cases = [
        ("trigger=true", "expected `TICK:NAME`"),
        ("1.5:reload", "expected a tick or a time, found `1.5`"),
        ("1,5s:reload", "like `1.5s` or `250ms`"),
        ("1m:reload", "expected a tick or a time"),
        ("NaNs:reload", "expected a tick or a time"),
        ("1e99s:reload", "expected a tick or a time"),
        ("99999999999999999999:reload", "expected a tick"),
        ("0:triger=true", "did you mean `trigger`?"),
        ("0:splash", "it has `trigger`"),
        ("0:trigger", "needs a value"),
        ("0:trigger=yes", "`true` or `false`"),
        ("0:under_water=2", "`true` or `false`"),
        ("0:reload=true", "takes no value"),
        ("0:mode=Brust", "did you mean `Burst`?"),
        ("0:charge=11", "from 0 to 10"),
        ("0:aim=0,5", "such as `0.5`"),
        ("0:aim=NaN", "such as `0.5`"),
        ("0:velocity=1,0", "such as `1,0,0`"),
    ];
    for (entry, complaint) in cases {
        let outcome = run(EVERYTHING, &format!("--hz 1 --ticks 1 --at {entry}"));
        assert_eq!(outcome.exits(2).complains(complaint).stdout, "");
    }
}

#[test]
fn a_script_reads_the_same_however_it_is_saved() {
    let text = "# two shots\n\n 30 : trigger = TRUE // held\n31:trigger=false\n10:trigger=true\n\t11:trigger=false";
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 =
        |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let old_mac = text.replace('\n', "\r");
    for saved in [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        text.into(),
        old_mac.into(),
        windows.into(),
    ] {
        assert_eq!(play(saved, &["--json"]).exits(0).ticks_of("Shot"), [10, 30]);
    }
}

#[test]
fn an_argument_overrides_the_script() {
    let outcome = play(
        "10:trigger=true",
        &[
            "--json",
            "--at",
            "10:trigger=false",
            "--at",
            "55:trigger=true",
        ],
    );
    assert_eq!(outcome.ticks_of("Shot"), [55]);
}

#[test]
fn a_time_means_the_first_tick_that_starts_no_earlier() {
    for (hz, time, tick) in [
        (10, "1.1s", 11),
        (10, "1101ms", 12),
        (60, "1.5s", 90),
        (144, "1.1s", 159),
        (11, "2s", 22),
        (100, "1.12S", 112),
    ] {
        let options = format!("--hz {hz} --for 3s --json --at {time}:trigger=true");
        let outcome = run(SHOTGUN, &options).exits(0);
        assert_eq!(outcome.ticks_of("Shot")[0], tick, "{time} at {hz} Hz");
        assert_eq!(outcome.with("summary")[0]["tick"], 3 * hz);
    }
}

#[test]
fn times_that_share_a_tick_keep_their_order() {
    let script = "2.08 s:trigger=true\n2.02s:trigger=false\n22:trigger=false";
    assert_eq!(play(script, &["--json"]).exits(0).ticks_of("Shot"), [21]);
}

#[test]
fn a_run_has_one_length() {
    run(SHOTGUN, "--hz 10 --for 250ms").prints("after 3 ticks");
    for (options, complaint) in [
        ("--hz 10", "--for <TIME>"),
        ("--hz 10 --for 1s --ticks 10", "cannot be used with"),
        ("--hz 10 --for 5", "such as `5s`"),
        ("--hz 10 --for -1s", "such as `5s`"),
    ] {
        run(SHOTGUN, options).exits(2).complains(complaint);
    }
}

#[test]
fn an_empty_script_plays_but_is_pointed_out() {
    play("# nothing yet\n", &[])
        .exits(0)
        .complains("has no entries")
        .prints("after 60 ticks");
}

#[test]
fn every_bad_line_is_reported_with_its_number() {
    let script = "0:trigger=true\n\n5:relod\nsoon:reload\n";
    play(script, &[])
        .exits(1)
        .complains("input.txt:3")
        .complains("`reload`?")
        .complains("input.txt:4");
    let lines = play(script, &["--json"]).exits(1).json();
    let places: Vec<_> = lines
        .iter()
        .map(|line| [&line["code"], &line["line"]])
        .collect();
    assert_eq!(json!(places), json!([["script", 3], ["script", 4]]));
}

#[test]
fn a_file_that_is_no_script_gets_a_short_answer() {
    let noise: Vec<u8> = (0..=u8::MAX).cycle().take(100_000).collect();
    assert!(
        play(noise, &[])
            .exits(1)
            .complains("after 20 errors")
            .stderr
            .len()
            < 20_000
    );
    play(vec![b'\n'; 17 << 20], &[])
        .exits(1)
        .complains("at most 16 MiB");
    run(SHOTGUN, "--hz 1 --ticks 1 --script none.txt")
        .exits(1)
        .complains("cannot read `none.txt`");
}
