//! `table_gap` and `shadowed` against trying every input of small tables.

use crate::support;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use sinew_dsl::Code;

/// A column's type, and each of its values as written.
type Column = (&'static str, &'static [&'static str]);

const COLUMNS: &[Column] = &[
    ("bool", &["false", "true"]),
    ("Side", &["Front", "Back", "Left"]),
    ("-2..=2", &["-2", "-1", "0", "1", "2"]),
];

/// A cell as written, and the indices of the values that it matches.
type Cell = (String, Vec<usize>);

fn cell((ty, values): Column) -> impl Strategy<Value = Cell> {
    let count = values.len();
    let forms = if ty.contains("..") { 5 } else { 1 };
    let pattern = (0..forms, 0..count, 0..count).prop_map(move |(form, a, b)| {
        let low = a.min(b);
        let high = a.max(b);
        match form {
            1 => (format!("{}..={}", values[low], values[high]), low..high + 1),
            2 if low < high => (format!("{}..{}", values[low], values[high]), low..high),
            3 => (format!("{}..", values[a]), a..count),
            4 => (format!("..={}", values[a]), 0..a + 1),
            _ => (values[a].to_owned(), a..a + 1),
        }
    });
    vec(pattern, 0..3).prop_map(move |patterns| {
        let (texts, ranges): (Vec<_>, Vec<_>) = patterns.into_iter().unzip();
        if texts.is_empty() {
            ("_".to_owned(), (0..count).collect())
        } else {
            (texts.join(" | "), ranges.into_iter().flatten().collect())
        }
    })
}

fn table() -> impl Strategy<Value = (Vec<Column>, Vec<Vec<Cell>>)> {
    vec(select(COLUMNS), 1..4).prop_flat_map(|columns| {
        let row: Vec<_> = columns.iter().copied().map(cell).collect();
        (Just(columns), vec(row, 1..9))
    })
}

/// The rows begin on line 2, one to a line.
fn spec(columns: &[Column], rows: &[Vec<Cell>]) -> String {
    let inputs = support::many(columns.len(), |n| format!("input i{n}: {};", columns[n].0));
    let names = support::many(columns.len(), |n| format!("i{n},"));
    let rows = support::many(rows.len(), |n| {
        Vec::from_iter(rows[n].iter().map(|(text, _)| text.as_str())).join(", ") + " => c;\n"
    });
    format!(
        "enum Side {{ Front, Back, Left }} character C {{ {inputs} clip c: 1s; selector t({names}) {{\n{rows} }} }}"
    )
}

fn every_input(columns: &[Column]) -> Vec<Vec<usize>> {
    columns
        .iter()
        .fold(vec![Vec::new()], |inputs, (_, values)| {
            inputs
                .iter()
                .flat_map(|input| {
                    (0..values.len()).map(move |value| [input, &[value][..]].concat())
                })
                .collect()
        })
}

/// The input that a message gives as its example.
fn witness(columns: &[Column], message: &str) -> Vec<usize> {
    let facts = message
        .split(" is ")
        .skip(1)
        .map(|rest| rest.split([',', ' ']).next().unwrap().trim_matches('`'));
    assert_eq!(facts.clone().count(), columns.len(), "{message}");
    facts
        .zip(columns)
        .map(|(fact, (_, values))| {
            values
                .iter()
                .position(|&value| value == fact)
                .expect(message)
        })
        .collect()
}

#[test]
fn gaps_and_shadowed_rows_are_exactly_those_of_brute_force() {
    support::both_ways(256, table(), |(columns, rows)| {
        let winner = |input: &Vec<usize>| {
            rows.iter().position(|row| {
                row.iter()
                    .zip(input)
                    .all(|((_, matched), value)| matched.contains(value))
            })
        };
        let winners: Vec<_> = every_input(&columns).iter().map(winner).collect();
        let compilation = support::compile(spec(&columns, &rows));
        let mut gaps = Vec::new();
        let mut shadowed = Vec::new();
        for found in &compilation.diagnostics {
            match found.code {
                Code::TableGap => gaps.push(winner(&witness(&columns, &found.message))),
                Code::Shadowed => shadowed.push(compilation.sources.position(found.span).line - 2),
                _ => prop_assert!(false, "{found:?}"),
            }
        }
        prop_assert_eq!(
            gaps,
            Vec::from_iter(winners.contains(&None).then_some(None))
        );
        prop_assert_eq!(
            shadowed,
            Vec::from_iter((0..rows.len()).filter(|&row| !winners.contains(&Some(row))))
        );
        Ok(compilation.diagnostics.is_empty())
    });
}
