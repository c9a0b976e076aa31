//! Sheets of variants, as people save them and as they get them wrong.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sinew_dsl::{Code, Compilation, Level, Loader, Source, limits};
use sinew_import::Importer;
use std::io;
use std::path::Path;

const CLEAN: &str =
    "Name,Magazine,Cycle,Reload (s)\nCarbine,30,750rpm,1.9\nHeavy MG,1200,900rpm,\n";

const RIFLE: &str = "weapon Rifle {
    variants from \"sheet.csv\";
    const MAGAZINE = 30;
    const CYCLE = 600rpm;
    const RELOAD = 2s;
    MORE
    input trigger: bool;
    request reload;
    var loaded: 0..=MAGAZINE = MAGAZINE;
    event Shot;
    idle { state ready; }
    activity fire when trigger if loaded > 0 {
        state shooting for CYCLE { enter { loaded -= 1; emit Shot; } end -> idle; }
    }
    activity reloading when reload { state swapping for RELOAD { end { loaded = MAGAZINE; } -> idle; } }
}";

struct Sheet<'a>(&'a [u8]);

impl Loader for Sheet<'_> {
    fn read(&mut self, _: &Path) -> io::Result<Vec<u8>> {
        Ok(self.0.to_vec())
    }
}

fn compile(spec: &str, sheet: impl AsRef<[u8]>) -> Compilation {
    let source = Source::from_bytes("spec.sinew".into(), spec.as_bytes());
    let mut compilation = sinew_dsl::compile(source, &mut Importer(&mut Sheet(sheet.as_ref())));
    assert_eq!(compilation.outcome.is_err(), compilation.has_errors());
    compilation.prove("spec.sinew".as_ref());
    sinew_dsl::codegen::generate(&compilation.outcome);
    compilation
}

fn rifle(more: &str, sheet: impl AsRef<[u8]>) -> Compilation {
    compile(&RIFLE.replace("MORE", more), sheet)
}

/// The code of each finding, and the text that it points at.
fn findings(compilation: &Compilation) -> Vec<(Code, &str)> {
    let all = compilation.diagnostics.iter();
    all.map(|found| (found.code, compilation.sources.text(found.span)))
        .collect()
}

/// Each variant, with its constants.
fn rows(compilation: &Compilation) -> Vec<String> {
    assert_eq!(compilation.diagnostics, []);
    let programs = compilation.outcome.as_ref().unwrap().programs.iter();
    let variants = programs.filter(|program| program.machine.as_variant().is_some());
    Vec::from_iter(variants.map(|program| {
        let machine = &program.machine;
        let consts = machine.header.consts.iter();
        let values = consts.map(|own| format!(" {}", own.ty.show(machine.number(own.number))));
        machine.name().to_string() + &String::from_iter(values)
    }))
}

#[test]
fn a_sheet_as_people_save_it_gives_what_a_clean_one_does() {
    let expected = [
        "Rifle::Carbine 30 80ms 1900ms",
        "Rifle::HeavyMg 1200 66.667ms 2000ms",
    ];
    assert_eq!(rows(&rifle("", CLEAN)), expected);
    let in_german = CLEAN.replace(',', ";").replace('.', ",");
    let padded = String::from_iter(CLEAN.lines().map(|line| format!(",{line},,\n,,,,,,\n")));
    for sheet in [
        in_german.clone(),
        format!("sep=;\n{in_german}"),
        format!(
            "Gewehre, Stand 3, Reload;;;\n{}",
            in_german.replace("1200", "1.200")
        ),
        in_german.replace(';', "\t"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " , "),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.trim_end_matches([',', '\n']).to_owned(),
        format!("Rifles; season 3\n\n,Ammo,Timing,\n{CLEAN}# to do: more\n"),
        format!("{CLEAN}{}", CLEAN.lines().next().unwrap()),
        padded,
        CLEAN.to_uppercase(),
        CLEAN.to_lowercase(),
        CLEAN.replace("Name", ""),
        CLEAN.replace("rpm", " RPM"),
        CLEAN
            .replace("rpm", "")
            .replace("Cycle", "\"cycle\n[RPM]\""),
        CLEAN.replace("Reload (s)", "reload_seconds"),
        CLEAN.replace("(s)", "（s）"),
        CLEAN.replace("1.9", "1900 ms"),
        CLEAN
            .replace("1.9", "\"1,9\"")
            .replace("Carbine", "\"Carbine\""),
        CLEAN.replace("1.9", "1.900").replace(",30,", ",30.00,"),
        CLEAN.replace("1200", "\"1,200\""),
        CLEAN.replace("1200", "1\u{202f}200"),
        CLEAN.replace("1200", "1.2E+03").replace("1.9", "190e-2"),
    ] {
        assert_eq!(rows(&rifle("", &sheet)), expected, "{sheet}");
    }
    let wide = "\u{feff}".encode_utf16().chain(CLEAN.encode_utf16());
    let wide = Vec::from_iter(wide.flat_map(u16::to_le_bytes));
    assert_eq!(rows(&rifle("", wide)), expected);
}

#[test]
fn each_kind_of_constant_takes_its_own_units() {
    let more = "const SPREAD = 5%; const GAIN = 1.0; const RANGE = 2m; const KICK = 1deg;
        const DRAW = 3f @ 10fps; const DELAY_MS = 1; const AUTO = 0;";
    let sheet = "Name,Spread %,Gain,Range (metres),Kick,Draw (frames),Delay (ms),Auto
        A,25,-3,1.5,\u{2212}2°,5,40,TRUE\nB,50%,50%,0,0,1s,$7,no";
    assert_eq!(
        rows(&rifle(more, sheet)),
        [
            "Rifle::A 30 100ms 2000ms 0.25 -3.0 1.5m -2deg 500ms 40 1",
            "Rifle::B 30 100ms 2000ms 0.5 0.5 0m 0deg 1000ms 7 0"
        ]
    );
}

#[test]
fn a_mistake_is_one_finding_that_names_its_cell_and_its_cause() {
    use Code::{DuplicateName, Limit, Syntax, TypeMismatch, Unused};
    for (sheet, code, cell, words) in [
        (
            "N;Reload (s)\nA;1,500\nB;1,9",
            Syntax,
            "1,500",
            "cell B2 could mean 1500 or 1.5",
        ),
        ("N;Magazine\nA;1,500", Syntax, "1,500", "could mean"),
        (
            "N;Magazine\nA;1.000",
            Syntax,
            "1.000",
            "could mean 1000 or 1",
        ),
        (
            "N,Reload (s)\nA,\"1,500\"",
            Syntax,
            "\"1,500\"",
            "could mean",
        ),
        (
            "N,Magazine\n\n\nA,1\nA,2",
            DuplicateName,
            "A",
            "cell A5 names a variant for the second",
        ),
        (
            "N,Magazine\nAK 47,1\nak-47,2",
            DuplicateName,
            "ak-47",
            "both be `Ak47`",
        ),
        (
            "N,Reload (s),RELOAD\nA,1,",
            DuplicateName,
            "RELOAD",
            "cell C1 is a second column",
        ),
        (
            "N,Magazin\nA,1",
            Unused,
            "Magazin",
            "did you mean `MAGAZINE`?",
        ),
        ("N,Magazine\nA,1\nTotal,1", Unused, "Total", "not read"),
        ("N,Magazine,\nA,1,odd", Unused, "odd", "has no heading"),
        (
            "N,Reload (s)\nA,1,9",
            Syntax,
            "9",
            "beyond the last heading",
        ),
        ("N,Magazine\n,1\nB,2", Syntax, "1", "has no name"),
        (
            "Magazine,Cycle\n1,1s",
            Syntax,
            "Magazine",
            "the first column",
        ),
        ("N,Magazine\n\"A,1\nB,2", Syntax, "\"", "never closed"),
        ("N,Magazine\n", Syntax, "N", "no variants"),
        ("\n,,\n", Syntax, "", "empty"),
        ("PK\x03\x04", Syntax, "\"sheet.csv\"", "workbook"),
        ("N,Magazine\n\u{fffd}p,1", Syntax, "\u{fffd}p", "UTF-8"),
        (
            "N,Magazine\nA,#DIV/0!",
            TypeMismatch,
            "#DIV/0!",
            "is not a number",
        ),
        (
            "N,Magazine\nA,1.2.2024",
            TypeMismatch,
            "1.2.2024",
            "is not a number",
        ),
        ("N,Magazine\nA,2.5", TypeMismatch, "2.5", "has a fraction"),
        ("N,Magazine (%)\nA,200", TypeMismatch, "200", "is in `%`"),
        ("N,Reload\nA,2", TypeMismatch, "2", "has no unit"),
        ("N,Reload (min)\nA,2", TypeMismatch, "2", "has no unit"),
        ("N,Reload\nA,2 m", TypeMismatch, "2 m", "`RELOAD` is a time"),
        ("N,Cycle\nA,0rpm", TypeMismatch, "0rpm", "out of range"),
        ("N,Magazine\nA,1e30", Limit, "1e30", "digits"),
        (
            "N,Cycle,Magazine,Reload\nA,1s,-4,1s",
            TypeMismatch,
            "-4",
            "cell C2 sets `MAGAZINE`",
        ),
        (
            "N,Reload,Magazine\nA,5000s,4",
            TypeMismatch,
            "5000s",
            "at most 4260s",
        ),
    ] {
        let compilation = rifle("", sheet);
        assert_eq!(findings(&compilation), [(code, cell)], "{sheet}");
        let message = compilation.diagnostics[0].for_rustc(&compilation.sources, false);
        assert!(message.contains(words), "{sheet}: {message}");
    }
    let near_miss = rifle("", "N;Reload (s)\nA;1,125\nB;1,9");
    assert_eq!(rows(&near_miss)[0], "Rifle::A 30 100ms 1125ms");
    assert_eq!(rows(&rifle("", "N,Magazine\nTotal,1\nA,1")).len(), 2);
}

#[test]
fn every_name_gets_an_identifier() {
    let names = "AK-47 9mm Self HeavyMG M4 M4+ 5.56 55.6 Épée 刀 ??? _ fn";
    let sheet = format!("Name,Magazine\n{}", names.replace(' ', "\n"));
    let compilation = rifle("", sheet);
    let checked = compilation.outcome.unwrap();
    let rows = checked.programs[0].machine.variants().iter();
    assert_eq!(
        Vec::from_iter(rows.clone().map(|row| &*row.name)).join(" "),
        names
    );
    assert_eq!(
        Vec::from_iter(rows.map(|row| &*row.identifier)).join(" "),
        "Ak47 _9mm Self_ HeavyMg M4 M4Plus _5_56 _55_6 Epee U5200 U3fU3fU3f U5f Fn"
    );
}

#[test]
fn each_row_is_checked_and_proved_and_the_cell_to_blame_is_found() {
    let promises = "promise Shot apart 50ms; promise idle within 3s;";
    let sheet = "Name,Magazine,Cycle,Reload\nA,5,1200rpm,3s\nB,6,1201rpm,1s\nC,7,2000rpm,3.1s";
    let compilation = rifle(promises, sheet);
    let cells = ["1201rpm", "2000rpm", "3.1s"];
    assert_eq!(
        findings(&compilation),
        cells.map(|cell| (Code::BrokenPromise, cell))
    );
    assert_eq!(
        compilation.diagnostics[0].script.as_ref().unwrap().item,
        "Rifle::B"
    );

    let compilation = rifle(
        "",
        "Name,Magazine,Cycle,Reload\nA,5,1s,1s\nB,6,1s,1s\nC,7,1s,1s",
    );
    assert_eq!(findings(&compilation), []);
    let late = "const SEAT = 1s; clip c: RELOAD, marks(seat SEAT);
        activity other when !trigger { state s: c { end -> idle; } }";
    let compilation = rifle(
        late,
        "Name,Seat,Magazine,Reload\nA,3s,5,4s\nB,1.5s,5,1.2s\nC,,5,0.5s",
    );
    assert_eq!(
        findings(&compilation),
        ["1.5s", "0.5s"].map(|cell| (Code::OutsideClip, cell))
    );
    let notes = &compilation.diagnostics[0].notes;
    assert_eq!(
        notes.last().unwrap().text,
        "it also takes `RELOAD` in cell D3"
    );
}

#[test]
fn a_warning_points_at_its_cell_too() {
    let slow = "const SPEED = 100%; clip c: 1s;
        activity other when !trigger { state s: c { rate SPEED; end -> idle; } }";
    let compilation = rifle(slow, "Name,Magazine,Speed\nA,5,1%\nB,5,0%");
    assert_eq!(findings(&compilation), [(Code::Stuck, "0%")]);
}

#[test]
fn a_fault_of_many_rows_or_of_the_item_is_not_repeated_for_each() {
    let lines = String::from_iter((0..30).map(|row| format!("R{row},{}ms\n", row + 1)));
    let sheet = format!("Name,Cycle\n{lines}");
    let compilation = rifle("promise Shot apart 50ms;", &sheet);
    assert_eq!(compilation.diagnostics.len(), 10);
    let note = &compilation.diagnostics[9].notes.last().unwrap().text;
    assert!(note.starts_with("the same goes for `R10`, `R11`"), "{note}");
    let compilation = rifle("promise Shot apart 1s;", &sheet);
    assert_eq!(
        findings(&compilation),
        [(Code::BrokenPromise, "promise Shot apart 1s;")]
    );
}

#[test]
fn a_cell_that_would_change_the_code_is_refused() {
    let spec = |members: &str, plays: &str| {
        format!(
            "character C {{ variants from \"sheet.csv\"; const N = 3; const SPARE = 0; input hp: 0..=9;
            clip a: 1s, marks(m 500ms); {members} machine {{ group g {{ state s: {plays} {{ hold; when hp == 9 -> s2; }} state s2 {{ when hp < 9 -> s; }} }} }} }}"
        )
    };
    let sheet = "Name,Spare,N\nSame,1,3\nOther,1,6";
    for (members, plays, words) in [
        (
            "selector t(hp) { ..N => a; _ => a reversed; }",
            "t",
            "the rows of `t`",
        ),
        ("", "a[..N * 100ms]", "how many marks"),
        ("blend 100ms; tracks N;", "a", "`tracks`"),
    ] {
        let compilation = compile(&spec(members, plays), sheet);
        assert_eq!(
            findings(&compilation),
            [(Code::TypeMismatch, "6")],
            "{words}"
        );
        assert!(compilation.diagnostics[0].message.contains(words));
    }
    let by_let = "let low = hp < N; selector t(low) { true => a; _ => a reversed; }";
    assert_eq!(findings(&compile(&spec(by_let, "t"), sheet)), []);
}

#[test]
fn a_like_has_the_rows_of_its_base_under_its_own_changes_or_else_its_own() {
    let base = RIFLE.replace("MORE", "");
    let likes = "weapon Short like Rifle { const MAGAZINE = 5; } weapon Shorter like Short {}
        weapon Own like Short { variants from \"sheet.csv\"; }";
    let all = rows(&compile(&(base + likes), "Name,Magazine,Reload\nA,40,1s"));
    let expected = ["Rifle::A 40", "Short::A 5", "Shorter::A 5", "Own::A 40"];
    assert_eq!(all, expected.map(|row| format!("{row} 100ms 1000ms")));
}

#[test]
fn a_slot_names_a_variant_whose_place_in_the_sheet_does_not_matter() {
    let kit = |slot: &str, sheet: &str| {
        let loadout =
            format!("weapon Plain {{ idle {{ state s; }} }} loadout Kit {{ slot a: {slot}; }}");
        compile(&(RIFLE.replace("MORE", "") + &loadout), sheet)
    };
    for slot in ["Rifle::HeavyMG", "Plain::HeavyMG"] {
        assert_eq!(
            findings(&kit(slot, CLEAN)),
            [(Code::UnknownName, "HeavyMG")]
        );
    }
    let fingerprint = |slot, sheet| {
        let checked = kit(slot, sheet).outcome.unwrap();
        checked.programs.last().unwrap().tuning_fingerprint()
    };
    let sorted = fingerprint("Rifle::A", "N,Magazine\nA,1\nB,2");
    assert_eq!(sorted, fingerprint("Rifle::A", "N,Magazine\nC,3\nB,2\nA,1"));
    assert_ne!(sorted, fingerprint("Rifle::B", "N,Magazine\nA,1\nB,2"));
}

#[test]
fn a_column_is_not_unused_if_it_is_allowed_or_another_item_reads_it() {
    let spec = RIFLE.replace("MORE", "");
    let sheet = "Name,Magazine,Price\nA,1,2";
    assert_eq!(findings(&compile(&spec, sheet)), [(Code::Unused, "Price")]);
    let allowed = spec.replace("variants from", "#[allow(unused)] variants from");
    assert_eq!(findings(&compile(&allowed, sheet)), []);
    let shop = "weapon Shop { variants from \"sheet.csv\"; const PRICE = 1; idle { state s; } }";
    assert_eq!(findings(&compile(&(spec + shop), sheet)), []);
}

#[test]
fn a_sheet_needs_the_feature_and_a_weapon_or_a_character() {
    let source = Source::from_bytes("spec.sinew".into(), RIFLE.replace("MORE", "").as_bytes());
    let without = sinew_dsl::compile(source, &mut Sheet(CLEAN.as_bytes()));
    assert_eq!(findings(&without), [(Code::Syntax, "\"sheet.csv\"")]);
    assert!(without.diagnostics[0].help[0].contains("`csv`"));
    let roster = compile(
        "roster R { seats 2; variants from \"sheet.csv\"; join { create; } }",
        CLEAN,
    );
    assert_eq!(findings(&roster), [(Code::Syntax, "variants")]);
    let twice = rifle("variants from \"sheet.csv\";", CLEAN);
    assert_eq!(findings(&twice), [(Code::DuplicateName, "variants")]);
}

#[test]
fn the_limits_hold_from_both_sides() {
    let tiny = "weapon W { variants from \"sheet.csv\"; const N = 1; idle { state s; } }";
    let sheet = |count| {
        format!(
            "Name,N\n{}",
            String::from_iter((0..count).map(|row| format!("R{row}\n")))
        )
    };
    assert_eq!(findings(&compile(tiny, sheet(limits::VARIANTS))), []);
    assert_eq!(
        findings(&compile(tiny, sheet(limits::VARIANTS + 1))),
        [(Code::Limit, "R4096")]
    );
    let doubled = format!("{tiny} weapon V like W {{}}");
    assert_eq!(
        findings(&compile(&doubled, sheet(2_049))),
        [(Code::Limit, "R2047")]
    );

    let long = |bytes: usize| sheet(1) + &" ".repeat(bytes - sheet(1).len());
    assert_eq!(findings(&compile(tiny, long(limits::SHEET_BYTES))), []);
    let too_long = compile(tiny, long(limits::SHEET_BYTES + 1));
    assert_eq!(findings(&too_long), [(Code::Limit, "\"sheet.csv\"")]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_sheet_gives_variants_or_an_error_that_can_be_shown(
        edits in prop::collection::vec((0..CLEAN.len(), "[-,;\t\n\" .0-9e%()é刀°'$]{0,4}"), 1..5),
    ) {
        let mut letters = Vec::from_iter(CLEAN.chars().map(String::from));
        for (place, text) in edits {
            letters[place] = text;
        }
        let compilation = rifle("", letters.concat());
        for found in &compilation.diagnostics {
            prop_assert!(found.for_rustc(&compilation.sources, true).contains("sheet.csv"));
        }
        match &compilation.outcome {
            Ok(checked) => prop_assert!(checked.programs.len() > 1),
            Err(_) => prop_assert!(compilation.diagnostics.iter().any(|own| own.level == Level::Error)),
        }
    }
}
