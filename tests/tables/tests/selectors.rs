//! Generated selectors against a scan of their rows, one by one.

use proc_macro2::{TokenStream, TokenTree};
use sinew_dsl::{Disk, Source};
use sinew_table_tests::cell::{Cell, Pattern};
use sinew_table_tests::column::{self, COLUMNS, Sample};
use sinew_table_tests::random::Random;
use sinew_table_tests::selector::{self, Mode, Selector};
use std::collections::BTreeSet;

include!(concat!(env!("OUT_DIR"), "/selectors.rs"));

const SAMPLES_PER_TABLE: usize = 3_000;

fn accepts(cell: &Cell, value: f32) -> bool {
    let reaches = |low: Option<f32>| low.is_none_or(|low| low <= value);
    cell.is_wildcard()
        || cell.0.iter().any(|&pattern| match pattern {
            Pattern::Value(only) => value == only,
            Pattern::From(low) => low <= value,
            Pattern::Below(low, high) => reaches(low) && value < high,
            Pattern::Through(low, high) => reaches(low) && value <= high,
        })
}

fn scan(table: &Selector, sample: &Sample) -> Vec<usize> {
    let values: Vec<f32> = table
        .columns
        .iter()
        .map(|&column| COLUMNS[column].kind.read(sample[column]))
        .collect();
    let matches = |&row: &usize| {
        table.rows[row]
            .iter()
            .zip(&values)
            .all(|(cell, &value)| accepts(cell, value))
    };
    (0..table.rows.len())
        .filter(matches)
        .take(if table.mode == Mode::All {
            usize::MAX
        } else {
            1
        })
        .collect()
}

/// Most samples lie on the edges of one row, since few random ones match a row of many columns.
fn sample_for(table: &Selector, random: &mut Random) -> Sample {
    let mut sample = column::sample(random);
    for (cell, &column) in table.rows[random.below(table.rows.len())]
        .iter()
        .zip(&table.columns)
    {
        if let Some(edge) = cell.edge(random).filter(|_| random.chance(85)) {
            sample[column] = COLUMNS[column].kind.near(edge, random);
        }
    }
    sample
}

fn generated_code(tables: &[Selector]) -> TokenStream {
    let source = Source::from_bytes("selectors.sinew".into(), selector::spec(tables).as_bytes());
    let compilation = sinew_dsl::compile(source, &mut Disk::default());
    assert!(compilation.outcome.is_ok());
    sinew_dsl::codegen::generate(&compilation.outcome)
        .to_rust()
        .parse()
        .unwrap()
}

/// Counts each `if`, and each `>`, which every arm of a `match` has.
fn branches(code: TokenStream) -> usize {
    let count = |token| match token {
        TokenTree::Group(group) => branches(group.stream()),
        TokenTree::Ident(word) => usize::from(word == "if"),
        TokenTree::Punct(mark) => usize::from(mark.as_char() == '>'),
        TokenTree::Literal(_) => 0,
    };
    code.into_iter().map(count).sum()
}

#[test]
fn each_selector_agrees_with_a_scan() {
    let tables = selector::tables();
    let random = &mut Random(0);
    let mut input = Input::default();
    assert_eq!(tables.len(), ASKERS.len());
    let mut misses = 0;
    for (index, (table, ask)) in tables.iter().zip(ASKERS).enumerate() {
        let mut words = BTreeSet::new();
        for _ in 0..SAMPLES_PER_TABLE {
            let sample = sample_for(table, random);
            set(&mut input, &sample);
            let expected = scan(table, &sample);
            assert_eq!(ask(&input), expected, "table{index} with {input:?}");
            misses += usize::from(expected.is_empty());
            words.extend(expected.iter().map(|row| row / 64));
        }
        // With few columns, the early rows hide the late ones.
        if table.columns.len() > 2 {
            assert_eq!(
                words.len(),
                table.rows.len().div_ceil(64),
                "table{index} has a word that never won"
            );
        }
    }
    assert!(misses > 1_000, "only {misses} samples matched no row");
}

#[test]
fn small_selectors_are_dense_and_large_ones_are_masks() {
    let tables = selector::tables();
    let code = generated_code(&tables).to_string();
    let is_dense: Vec<bool> = code
        .split(". selector (")
        .skip(1)
        .map(|rest| !rest.split_once(", b\"").unwrap().1.starts_with('"'))
        .collect();
    assert_eq!(is_dense.len(), tables.len());
    assert!(is_dense.contains(&true) && is_dense.contains(&false));
    for (table, is_dense) in tables.iter().zip(is_dense) {
        match table.rows.len() {
            ..=6 => assert!(is_dense, "{table:?}"),
            128.. => assert!(!is_dense, "{table:?}"),
            _ => {}
        }
    }
}

#[test]
fn rows_add_no_branches_to_the_code() {
    let mut tables = selector::tables();
    let with_every_row = branches(generated_code(&tables));
    assert!(with_every_row > 0 && tables.iter().any(|table| table.rows.len() >= 128));
    tables
        .iter_mut()
        .for_each(|table| drop(table.rows.drain(..table.rows.len() - 1)));
    assert_eq!(with_every_row, branches(generated_code(&tables)));
}
