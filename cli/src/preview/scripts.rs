//! Between the page's recording and the scripts of `sinew run`.

use super::http::Refusal;
use super::reel::Reel;
use super::shelf::canonical;
use crate::failure::Failure;
use crate::spec::Item;
use serde_json::{Value, json};
use sinew_dsl::prover::shell_word;
use sinew_dsl::wording::{did_you_mean, quoted_list};
use sinew_dsl::{Compilation, Program, Source};
use sinew_interp::script::{self, Rate, When, Written};
use sinew_runtime::Time;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A file that is no script at all has an error on every line.
const MOST_ERRORS: usize = 3;
/// In ticks or nanoseconds. It is far past any recording's end, and exact as a number of the page.
const LATEST: u128 = 1_000_000_000_000_000;

/// The call of `sinew run` in a comment at the top of a script.
#[derive(Default)]
struct Header<'a> {
    line: usize,
    words: Vec<&'a str>,
}

impl<'a> Header<'a> {
    fn of(text: &'a str) -> Self {
        let lines = text
            .lines()
            .map(str::trim)
            .zip(1..)
            .filter(|(text, _)| !text.is_empty());
        let comments = lines.map_while(|(text, line)| {
            let comment = text.strip_prefix('#').or(text.strip_prefix("//"))?;
            let words = comment
                .split(|letter: char| letter.is_whitespace() || letter == '=')
                .filter(|word| !word.is_empty())
                .collect();
            Some(Self { line, words })
        });
        let mut calls = comments.filter(|own| {
            own.words
                .iter()
                .any(|word| ["--hz", "--seed"].contains(word))
        });
        calls.next().unwrap_or_default()
    }

    fn option(&self, name: &str) -> Option<&'a str> {
        let place = self.words.iter().rposition(|&word| word == name)?;
        Some(self.words.get(place + 1).unwrap_or(&""))
    }

    /// Those between `sinew run` and its options. A path may be several.
    fn operands(&self) -> Option<&[&'a str]> {
        let call = self
            .words
            .windows(2)
            .position(|pair| pair == ["sinew", "run"])?;
        self.words[call + 2..]
            .split(|word| word.starts_with("--"))
            .next()
    }

    fn item(&self) -> Option<&'a str> {
        let [_, .., last] = self.operands()? else {
            return None;
        };
        let is_in_names = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | ':');
        last.chars().all(is_in_names).then_some(last)
    }
}

/// A script as a recording, for the item that it names or else the one that is `shown`.
pub fn load(source: &Source, items: &[&Arc<Program>], shown: usize) -> Result<Value, Refusal> {
    let at = |line, message: &str, help: Option<String>| {
        let help = help.map(|help| format!("; {help}")).unwrap_or_default();
        format!("{}, line {line}: {message}{help}", source.path.display())
    };
    let header = Header::of(&source.text);
    let bad_header = |message: String, help| Refusal::bad(at(header.line, &message, help));
    let names = Vec::from_iter(items.iter().map(|own| own.machine.name().text.as_str()));
    let item = match header.item().filter(|&name| name != names[shown]) {
        None => shown,
        Some(name) => names.iter().position(|&own| own == name).ok_or_else(|| {
            let help = did_you_mean(name, names.iter().copied())
                .unwrap_or_else(|| format!("it has {}", quoted_list(&names, "and")));
            bad_header(format!("the spec has no item `{name}`"), Some(help))
        })?,
    };
    let number = |option, low, high| {
        let parsed = header.option(option).map(|text| {
            let number = text.parse().ok().filter(|own| (low..=high).contains(own));
            let message =
                format!("`{option}` takes a whole number from {low} to {high}, not `{text}`");
            number.ok_or_else(|| bad_header(message, None))
        });
        parsed.transpose()
    };
    let hz = number("--hz", 1, u64::from(Time::UNITS_PER_SECOND))?;
    let seed = number("--seed", 0, u64::MAX)?.or(header.operands().map(|_| 0));

    let (mut entries, mut errors) = (Vec::new(), Vec::new());
    for (line, written) in script::entries(source, items[item]) {
        match written {
            Ok(written) => entries.push(entry(written, items[item])),
            Err(_) if errors.len() == MOST_ERRORS => {
                errors.push("There are more errors.".to_owned());
                break;
            }
            Err(error) => errors.push(at(line, &error.message, error.help)),
        }
    }
    if !errors.is_empty() {
        return Err(Refusal::bad(errors.join("\n")));
    } else if entries.is_empty() && hz.is_none() {
        return Err(Refusal::bad(format!(
            "{} has no entries",
            source.path.display()
        )));
    }
    let seed = seed.map(|seed| seed.to_string());
    Ok(json!({"item": item, "hz": hz, "seed": seed, "entries": entries}))
}

/// With its name and its value as the controls spell them.
fn entry(written: Written, program: &Program) -> Value {
    let (count, is_time) = match written.when {
        When::Tick(tick) => (tick.into(), false),
        When::Time(time) => (time.as_nanos(), true),
    };
    let any_rate = Rate::new(1).expect("1 Hz is a rate");
    let text = script::spellings(&script::schedule(vec![written], any_rate), program).concat();
    let said = text.split_once(':').map_or("", |(_, said)| said);
    let (name, value) = said
        .split_once('=')
        .map_or((said, None), |(name, value)| (name, Some(value)));
    json!({"count": count.min(LATEST) as u64, "isTime": is_time, "name": name, "value": value})
}

/// The name and the text of a script, headed by the command that plays it. `on_disk` is what that
/// command will make of `files`.
pub fn export(
    reel: &Reel,
    ticks: u64,
    files: &[PathBuf],
    on_disk: &[Compilation],
) -> Result<Value, Refusal> {
    let item = &reel.program.machine.name().text;
    replays(reel, &files[0], on_disk)?;
    // A variant has colons in its name, which the name of a file cannot.
    let stem = item.replace("::", "-");
    let paths = files
        .iter()
        .map(|file| shell_word(&canonical(file).to_string_lossy()));
    let paths = Vec::from_iter(paths).join(" ");
    let run = match files {
        [_] => format!("sinew run {paths}"),
        _ => format!(
            "sinew import {paths} --force -o {stem}.imported.sinew && sinew run {stem}.imported.sinew"
        ),
    };
    let (hz, seed) = (reel.rate.hz(), reel.seed);
    let command =
        format!("{run} {item} --hz {hz} --ticks {ticks} --seed {seed} --script {stem}.txt");
    let mut text = String::from_iter(
        command
            .split(['\n', '\r'])
            .map(|line| format!("# {line}\n")),
    );
    let skipped: HashMap<_, _> = reel.skipped.iter().cloned().collect();
    for (entry, line) in reel.script.lines().zip(1..) {
        text += &match skipped.get(&line) {
            Some(reason) => format!("# {entry} is left out: {reason}\n"),
            None => format!("{entry}\n"),
        };
    }
    Ok(json!({"name": format!("{stem}.txt"), "text": text}))
}

fn replays(reel: &Reel, file: &Path, on_disk: &[Compilation]) -> Result<(), Refusal> {
    let name = &reel.program.machine.name().text;
    let is_saved = on_disk.iter().all(|own| own.outcome.is_ok())
        && crate::spec::programs(on_disk).any(|own| {
            own.machine.name().text == *name
                && own.tuning_fingerprint() == reel.program.tuning_fingerprint()
        });
    if !is_saved {
        return Err(Refusal(409, "`sinew run` would play what is on disk, which is not what plays here; save the spec without errors first".to_owned()));
    }
    match Item::new(file.to_owned(), Some(name.clone())).find(on_disk) {
        Err(Failure::Usage { message, help }) => Err(Refusal(
            409,
            Vec::from_iter([message].into_iter().chain(help)).join("; "),
        )),
        _ => Ok(()),
    }
}
