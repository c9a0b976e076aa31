//! `sinew inspect`.

mod fields;

use crate::failure::Failure;
use crate::report::Reporter;
use crate::spec;
use crate::stored::Stored;
use fields::{Key, Row, Value};
use serde::Serialize;
use sinew_dsl::Compilation;
use sinew_runtime::save::Frame;
use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(override_usage = "sinew inspect [OPTIONS] <SPEC> [ITEM] <FILE> [FILE]")]
pub struct Args {
    /// The spec, or a Rust file that has it
    spec: PathBuf,
    /// A snapshot or a save. Given two, it prints only what differs, and exits with 1 if anything does. An item's name can come first
    #[arg(value_name = "FILE", required = true, num_args = 1..=3)]
    files: Vec<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

/// All that a file says.
#[derive(Serialize)]
struct Contents {
    item: String,
    format: &'static str,
    /// What restoring it to today's spec would drop, clamp or restart.
    changes: Vec<String>,
    #[serde(skip)]
    fingerprint: u64,
    #[serde(skip)]
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Difference<'a> {
    #[serde(flatten)]
    key: &'a Key,
    first: Option<&'a Value>,
    second: Option<&'a Value>,
}

pub fn inspect(args: &Args) -> Result<(), Failure> {
    let reporter = Reporter::new(args.json);
    let compilations = spec::compile(&args.spec, reporter)?;
    let is_item = |word: &Path| {
        spec::programs(&compilations).any(|own| word.as_os_str() == &*own.machine.name().text)
    };
    let (item, files) = match &args.files[..] {
        [item, files @ ..] if files.len() == 2 || (files.len() == 1 && is_item(item)) => {
            (Some(item.to_string_lossy().into_owned()), files)
        }
        files => (None, files),
    };
    let item = spec::Item::new(args.spec.clone(), item);
    let out = &mut BufWriter::new(io::stdout().lock());
    let first = contents(&item, &compilations, &files[0], reporter)?;
    let Some(second) = files.get(1) else {
        list(&first, args.json, out)?;
        return Ok(out.flush()?);
    };
    let second = contents(&item, &compilations, second, reporter)?;
    let differences = differences(&first, &second);
    // The status tells of a difference, even to a reader that has stopped reading.
    let written = contrast(&differences, args, files, out).and_then(|()| out.flush());
    match differences.is_empty() {
        true => Ok(written?),
        false => Err(Failure::Input),
    }
}

fn contents(
    item: &spec::Item,
    compilations: &[Compilation],
    path: &Path,
    reporter: Reporter,
) -> Result<Contents, Failure> {
    let stored = Stored::read(path, reporter)?;
    let program = item.for_stored(compilations, &stored)?;
    let opened = stored.open(&program)?;
    let damaged = || stored.refuse("the save is damaged", None);
    let frame = Frame::open(&opened.save).map_err(|_| damaged())?;
    Ok(Contents {
        item: program.machine.item_name().to_owned(),
        format: if stored.is_snapshot() {
            "snapshot"
        } else {
            "save"
        },
        fingerprint: frame.fingerprint,
        rows: fields::rows(&frame, !stored.is_snapshot()).ok_or_else(damaged)?,
        changes: opened.changes,
    })
}

fn list(contents: &Contents, json: bool, out: &mut impl Write) -> io::Result<()> {
    let rows = contents.rows.iter().filter(|row| !row.is_raw());
    if json {
        line(contents, out)?;
        return rows.into_iter().try_for_each(|row| line(row, out));
    }
    writeln!(out, "a {} of {}", contents.format, contents.item)?;
    table(
        &Vec::from_iter(rows.map(|row| vec![row.key.to_string(), row.value.to_string()])),
        out,
    )?;
    for change in &contents.changes {
        writeln!(out, "with this spec: {}", change.escape_debug())?;
    }
    Ok(())
}

/// A field's bytes only count where nothing that has a name tells it apart, and within one build.
fn differences<'a>(first: &'a Contents, second: &'a Contents) -> Vec<Difference<'a>> {
    let values = |own: &'a Contents| {
        HashMap::<_, _>::from_iter(own.rows.iter().map(|row| (&row.key, &row.value)))
    };
    let (firsts, seconds) = (values(first), values(second));
    let only_second = second
        .rows
        .iter()
        .filter(|row| !firsts.contains_key(&row.key));
    let mut differences = Vec::new();
    let mut is_explained = false;
    for row in first.rows.iter().chain(only_second) {
        let key = &row.key;
        let [one, other] = [&firsts, &seconds].map(|own| own.get(key).copied());
        let counts = match row.is_raw() {
            true => {
                !is_explained
                    && first.fingerprint == second.fingerprint
                    && one.is_some()
                    && other.is_some()
            }
            // A snapshot does not say which variant it ran on.
            false => !key.is_variant() || first.format == second.format,
        };
        if counts && one != other {
            differences.push(Difference {
                key,
                first: one,
                second: other,
            });
        }
        is_explained = !row.is_raw() && (is_explained || (one != other && !key.is_variant()));
    }
    differences
}

fn contrast(
    differences: &[Difference],
    args: &Args,
    files: &[PathBuf],
    out: &mut impl Write,
) -> io::Result<()> {
    if args.json {
        return differences.iter().try_for_each(|own| line(own, out));
    } else if differences.is_empty() {
        return writeln!(out, "no field differs");
    }
    let shown =
        |value: Option<&Value>| value.map_or_else(|| "(absent)".to_owned(), Value::to_string);
    let mut rows = vec![vec![String::new()]];
    rows[0].extend(files.iter().map(|file| file.display().to_string()));
    rows.extend(
        differences
            .iter()
            .map(|own| vec![own.key.to_string(), shown(own.first), shown(own.second)]),
    );
    table(&rows, out)
}

fn line(value: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn table(rows: &[Vec<String>], out: &mut impl Write) -> io::Result<()> {
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    };
    let widths = Vec::from_iter((0..rows.first().map_or(0, Vec::len)).map(width));
    for row in rows {
        let cells = row
            .iter()
            .zip(&widths)
            .map(|(cell, width)| format!("  {cell:width$}"));
        writeln!(out, "{}", String::from_iter(cells).trim_end())?;
    }
    Ok(())
}
