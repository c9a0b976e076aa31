//! Which constant each column sets.

use super::grid::Cell;
use super::units;
use sinew_dsl::sheet::{Quantity, Wanted};
use sinew_dsl::{Code, Diagnostic, limits, wording};
use std::collections::BTreeMap;

/// Looking for a near name reads them all, so a sheet with countless columns gets only so many.
const SUGGESTIONS: usize = 50;

pub struct Constants<'a>(BTreeMap<String, Vec<&'a Wanted>>);

pub struct Column<'a> {
    pub heading: &'a Cell,
    pub constant: &'a Wanted,
    /// The unit of the cells that have none.
    pub unit: Option<&'static str>,
}

/// What is left of a name without its case, spaces and signs.
fn key(name: &str) -> String {
    let letters = name.chars().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// A heading without the brackets or the unit at its end, and the unit if there is one.
fn without_unit(heading: &str) -> (&str, Option<&'static str>) {
    if let Some(inside) = heading.strip_suffix([')', ']', '）'])
        && let Some((name, note)) = inside.rsplit_once(['(', '[', '（'])
    {
        let note = note.trim();
        return (name, units::named(note.strip_prefix("in ").unwrap_or(note)));
    }
    let last_word = heading.trim_end_matches(char::is_alphabetic).len();
    let last_sign = heading.trim_end_matches(['%', '°']).len();
    let (name, word) = heading.split_at(last_word.min(last_sign));
    match units::named(word) {
        Some(unit) => (name, Some(unit)),
        None => (heading, None),
    }
}

impl<'a> Constants<'a> {
    pub fn new(all: &'a [Wanted]) -> Self {
        let mut by_key = BTreeMap::<_, Vec<_>>::new();
        for constant in all {
            by_key
                .entry(key(&constant.name))
                .or_default()
                .push(constant);
        }
        Self(by_key)
    }

    pub fn has(&self, heading: &str) -> bool {
        self.find(heading).is_some()
    }

    fn find(&self, heading: &str) -> Option<(&[&'a Wanted], Option<&'static str>)> {
        let (name, unit) = without_unit(heading);
        let (short, long) = (key(name), key(heading));
        if let Some(found) = self.0.get(&long).filter(|_| long != short) {
            // In `DELAY_MS = 30` the unit is only a part of the name.
            let is_plain = matches!(found[0].quantity, Some(Quantity::Whole | Quantity::Real));
            return Some((found, unit.filter(|_| !is_plain)));
        }
        Some((self.0.get(&short)?, unit))
    }

    /// The columns that set a constant, by their place.
    pub fn columns(
        &self,
        headings: &'a [Cell],
        findings: &mut Vec<Diagnostic>,
    ) -> BTreeMap<usize, Column<'a>> {
        let mut columns = BTreeMap::new();
        let mut setters = BTreeMap::<&str, &Cell>::new();
        for heading in headings {
            let (constant, unit) = match self.find(&heading.text) {
                Some((&[constant], unit)) => (constant, unit),
                Some((several, _)) => {
                    let names = wording::quoted_list(several.iter().map(|own| &own.name), "or");
                    let error = heading.finding(Code::DuplicateName, &format!("could be {names}"));
                    findings.push(error.help("rename one of them in the spec"));
                    continue;
                }
                None if findings.len() > limits::DIAGNOSTICS => continue,
                None => {
                    findings.push(self.unused(heading, findings.len() < SUGGESTIONS));
                    continue;
                }
            };
            let first = *setters.entry(&constant.name).or_insert(heading);
            if first.column != heading.column {
                let cause = format!("is a second column for `{}`", constant.name);
                let note = format!("the first is in cell {}", first.address());
                let error = heading.finding(Code::DuplicateName, &cause);
                findings.push(error.note_at(first.span, note).help("remove one of them"));
                continue;
            }
            let column = Column {
                heading,
                constant,
                unit,
            };
            columns.insert(heading.column, column);
        }
        columns
    }

    fn unused(&self, heading: &Cell, may_suggest: bool) -> Diagnostic {
        let typed = key(without_unit(&heading.text).0);
        let nearest = may_suggest
            .then(|| wording::nearest(&typed, self.0.keys().map(String::as_str)))
            .flatten();
        let help = match nearest {
            Some(key) => format!("did you mean `{}`?", self.0[key][0].name),
            None => "add such a `const`, or put `#[allow(unused)]` on the `variants`".to_owned(),
        };
        heading
            .finding(Code::Unused, "names no `const`, so its column is not read")
            .help(help)
    }
}
