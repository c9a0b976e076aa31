//! Files as people and spreadsheets save them.

use crate::support::{Files, Outcome, WOLF};

const SHEETS: [&str; 3] = ["wolf.ai_ast", "wolf.ai_am", "lame.ai_am"];

#[track_caller]
fn changes_nothing(names: &[&str], change: impl Fn(String) -> Vec<u8>) {
    let mut files = names.iter().fold(Files::wolf(), |files, name| {
        files.with(name, change(Files::wolf().text(name)))
    });
    assert_eq!(
        files.import(&WOLF).clean().spec().to_lowercase(),
        Files::wolf().import(&WOLF).spec().to_lowercase()
    );
}

/// Each line is padded to one width, as a spreadsheet does.
fn sheet(delimiter: &'static str, cell: fn(&str) -> String) -> impl Fn(String) -> Vec<u8> {
    let line = move |line: &str| {
        Vec::from_iter(line.split(',').chain([""; 6]).take(6).map(cell)).join(delimiter) + "\r\n"
    };
    move |text| String::from_iter(text.trim_end_matches([',', '\n']).lines().map(line)).into()
}

#[test]
fn encodings_and_line_ends() {
    let all = [&WOLF[..], &["pack/Bite.json"]].concat();
    changes_nothing(&all, |text| format!("\u{feff}{text}").into());
    changes_nothing(&all, |text| text.replace('\n', "\r\n").into());
    changes_nothing(&all, |text| text.replace('\n', "\r").into());
    changes_nothing(&all, |text| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    });
    changes_nothing(&all, |text| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect()
    });
}

#[test]
fn letter_case_blank_lines_and_spaces() {
    let all = [&WOLF[..], &["pack/Bite.json"]].concat();
    changes_nothing(&all, |text| {
        text.to_uppercase().replace("TRUE", "true").into()
    });
    changes_nothing(&all, |text| text.to_lowercase().into());
    changes_nothing(&all, |text| {
        format!("\n{}", text.replace('\n', "\n \n")).into()
    });
    changes_nothing(&SHEETS, |text| text.replace(',', " ,\t ").into());
    changes_nothing(&SHEETS, |text| text.replace(",\n", "\n").into());
}

#[test]
fn spreadsheets() {
    changes_nothing(&SHEETS, sheet(",", str::to_owned));
    changes_nothing(&SHEETS, sheet(",", |cell| format!("\"{cell}\"")));
    changes_nothing(&SHEETS, sheet(", ", |cell| format!("\"{cell}\"")));
    changes_nothing(
        &SHEETS,
        sheet(",", |cell| format!("\"{}\"", cell.replace('.', ","))),
    );
    changes_nothing(&SHEETS, sheet(";", |cell| cell.replace('.', ",")));
    changes_nothing(&SHEETS, sheet("\t", |cell| cell.replace('.', ",")));
    changes_nothing(&SHEETS, |text| {
        [
            b"sep=;\n".to_vec(),
            sheet(";", str::to_owned)(text.replace('\n', "\n\n")),
        ]
        .concat()
    });
}

fn table(text: &str) -> Outcome {
    Files::default()
        .with("t.ai_ast", text)
        .import(&["t.ai_ast"])
}

#[test]
fn a_number_that_could_mean_two_things_is_refused() {
    table("t;\n_far_min;_animation_alias\n1,500;a\n")
        .finds("error syntax t.ai_ast:3 1,500", "could mean 1500 or 1.5");
    table("t;\n_far_min;_animation_alias\n20.000;a\n0,5;b\n")
        .finds("error syntax t.ai_ast:3", "could mean 20000 or 20");
    table("t,\n_far_min,_animation_alias\n\"1,500\",a\n")
        .finds("error syntax t.ai_ast:3", "could mean");
    table("t;\n_far_min;_animation_alias\n1,500;a\n0,5;b\n")
        .clean()
        .has("1.5.. => a;");
    table("t,\n_far_min,_animation_alias\n1.500,a\n")
        .clean()
        .has("1.5.. => a;");
}

#[test]
fn a_table_that_is_there_twice_leaves_the_first_to_be_used_and_checked() {
    let outcome =
        table("t,\n_n,_animation_alias,\n*,a,\n1,b,\n,\nT,\n_n,_animation_alias,\n*,c,\n,\n");
    let findings = outcome.findings();
    assert!(
        matches!(&findings[..], [one, other] if one.starts_with("warning shadowed t.ai_ast:4")
            && other == "warning not_imported t.ai_ast:6 T"),
        "{findings:?}"
    );
    assert!(!outcome.has("=> a;").spec().contains("=> c"));
}

#[test]
fn a_bad_row_is_an_error_that_names_the_cause() {
    let row = |row: &str| {
        table(&format!(
            "t,\n_n,_blend_in_time,_animation_alias,\n1,0.1,a,\n2,0.1,a,\n{row}"
        ))
    };
    row("3,0,1,a,\n,\n").finds("error syntax t.ai_ast:5", "decimal comma");
    row("3,a,\n,\n").finds("error syntax t.ai_ast:5", "has 2 cells");
    row(",0.1,a,\n,\n").finds("error syntax t.ai_ast:5", "nothing under `_n`");
    row("3,*,a,\n,\n").finds("error syntax t.ai_ast:5 *", "is an output");
    row("x,0.1,a,\n,\n").finds("error syntax t.ai_ast:5 x", "expected a number");
    row("3,0.1,\"a,\n,\n").finds("error syntax t.ai_ast:5", "never closed");
    row("3,0.1,ab").finds("error syntax t.ai_ast:5", "cut off");
    row(",\nu,\n_animation_alias,\n").finds("error syntax t.ai_ast:6 u", "no rows");
    row(",\nu,\n_animation_alias,\na,\n").finds("warning not_imported t.ai_ast:8", "cut off");
    row(",\nT,\n_animation_alias,\na,\n,\n").finds("warning not_imported t.ai_ast:6 T", "twice");
    table("t\0,\0").finds("error syntax t.ai_ast:1", "UTF-8");
    table("").finds("error syntax t.ai_ast:1", "no tables");
}
