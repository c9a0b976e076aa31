//! `sinew check --report`: what a weapon could promise.

use crate::report::Reporter;
use serde_json::{Value, json};
use sinew_dsl::prover::{self, Figure};
use sinew_dsl::{Compilation, Program};
use sinew_runtime::Time;
use std::io::{self, Write};
use std::sync::Arc;

struct Figures<'a> {
    weapon: &'a Program,
    gaps: Vec<(&'a str, Figure)>,
    wait: Figure,
    wait_hands_off: Figure,
}

pub fn print(compilation: &Compilation, reporter: Reporter) -> io::Result<()> {
    let programs = compilation
        .outcome
        .iter()
        .flat_map(|checked| &checked.programs);
    for figures in programs
        .filter(|program| program.machine.is_weapon())
        .map(Figures::new)
    {
        let text = if reporter == Reporter::Json {
            figures.json().to_string()
        } else {
            figures.table()
        };
        writeln!(io::stdout(), "{text}")?;
    }
    Ok(())
}

impl<'a> Figures<'a> {
    fn new(weapon: &'a Arc<Program>) -> Self {
        let events = weapon.machine.events.iter();
        Self {
            weapon,
            gaps: events
                .map(|(id, event)| (&*event.name.text, prover::shortest_gap(weapon, id)))
                .collect(),
            wait: prover::longest_wait(weapon, false),
            wait_hands_off: prover::longest_wait(weapon, true),
        }
    }

    fn table(&self) -> String {
        let shown = |figure: &Figure, endless: &str| match figure {
            &Figure::Units(units) => prover::length(units, &self.weapon.machine),
            Figure::Endless => endless.to_owned(),
            Figure::Undecided(reason) => format!("not known: {reason}"),
        };
        let gaps = self
            .gaps
            .iter()
            .map(|(event, gap)| (format!("{event} apart"), shown(gap, "it never comes twice")));
        let waits = [
            ("idle within", &self.wait),
            ("idle within, hands off", &self.wait_hands_off),
        ];
        let rows = Vec::from_iter(
            gaps.chain(waits.map(|(label, wait)| (label.to_owned(), shown(wait, "no bound")))),
        );
        let width = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
        let rows = rows
            .iter()
            .map(|(label, figure)| format!("\n  {label:width$}  {figure}"));
        self.weapon.machine.name().to_string() + &String::from_iter(rows)
    }

    fn json(&self) -> Value {
        let shown = |figure: &Figure| match figure {
            &Figure::Units(units) => {
                json!({"units": units, "seconds": units as f64 / f64::from(Time::UNITS_PER_SECOND)})
            }
            Figure::Endless => json!({"endless": true}),
            Figure::Undecided(reason) => json!({"undecided": reason}),
        };
        json!({
            "weapon": self.weapon.machine.name().text,
            "apart": Value::from_iter(self.gaps.iter().map(|(event, gap)| (*event, shown(gap)))),
            "idle_within": shown(&self.wait),
            "idle_within_hands_off": shown(&self.wait_hands_off),
        })
    }
}
