//! Writes each random spec, and the Rust that compiles it and calls its tables by number.

#![allow(dead_code, reason = "the tests use the rest of these modules")]

#[path = "src/actor.rs"]
mod actor;
#[path = "src/cell.rs"]
mod cell;
#[path = "src/column.rs"]
mod column;
#[path = "src/giant.rs"]
mod giant;
#[path = "src/random.rs"]
mod random;
#[path = "src/selector.rs"]
mod selector;

use actor::LastResort;
use column::{COLUMNS, Kind};
use selector::Mode;
use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=src");
    let selectors = selector::tables();
    let actors = actor::tables();

    let calls = selectors
        .iter()
        .map(|table| (arguments(&table.columns), table.mode == Mode::First));
    write(
        "selectors",
        &selector::spec(&selectors),
        &askers("Selectors", calls),
    );

    let calls = actors.iter().map(|table| {
        (
            arguments(&table.columns) + "input.velocity",
            table.last_resort != LastResort::NoRow,
        )
    });
    write("actors", &actor::spec(&actors), &askers("Actors", calls));

    write("giant", &giant::spec(), "");
}

fn write(module: &str, spec: &str, askers: &str) {
    let path = Path::new(&env::var_os("OUT_DIR").unwrap())
        .join(module)
        .with_extension("sinew");
    fs::write(&path, spec).unwrap();
    let rust = format!(
        "sinew::include_spec!({path:?});\nuse {module}::Input;\n{}{askers}",
        setter()
    );
    fs::write(path.with_extension("rs"), rust).unwrap();
}

/// A function that puts a sample in an `Input`.
fn setter() -> String {
    let assignments = COLUMNS.iter().enumerate().map(|(place, column)| {
        let value = match column.kind {
            Kind::Bool => format!("sample[{place}] != 0.0"),
            Kind::Enum(name, _) => format!("{name}::all()[sample[{place}] as usize]"),
            Kind::Integer(..) => format!("sample[{place}] as _"),
            Kind::Real => format!("sample[{place}]"),
        };
        format!("input.{} = {value};\n", column.name)
    });
    let body: String = assignments.collect();
    format!("fn set(input: &mut Input, sample: &sinew_table_tests::column::Sample) {{\n{body}}}\n")
}

fn arguments(columns: &[usize]) -> String {
    columns
        .iter()
        .map(|&column| format!("input.{}, ", COLUMNS[column].name))
        .collect()
}

/// For each table, a function that lists the rows it answers with. Each of `calls` has the
/// arguments, and whether the answer is a bare row.
fn askers(character: &str, calls: impl Iterator<Item = (String, bool)>) -> String {
    let askers = calls.enumerate().map(|(index, (arguments, is_bare))| {
        let call = format!("{character}::select_table{index}({arguments})");
        format!(
            "|input| places({}),\n",
            if is_bare { format!("[{call}]") } else { call }
        )
    });
    format!(
        "fn places(rows: impl IntoIterator<Item = {module}::Row>) -> Vec<usize> {{
            rows.into_iter().map(|row| row.index).collect()
        }}
        const ASKERS: &[fn(&Input) -> Vec<usize>] = &[\n{}];\n",
        String::from_iter(askers),
        module = character.to_lowercase(),
    )
}
