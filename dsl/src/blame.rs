//! Moves what is found in a variant to the cell that causes it.
//!
//! A broken promise is written nowhere near the `const` that breaks it. So the row is compiled
//! again without one cell after another, and those that the finding cannot do without are to blame.

use sinew_base::sheet::{Row, Setting};
use sinew_base::{Code, Diagnostic, Level, Sources, wording};
use sinew_model::{Machine, Spec};
use sinew_resolve::Trial;
use sinew_syntax::ast::Item;
use std::path::Path;

/// One fault is shown in so many rows, and the rest are listed.
const ROWS_SHOWN: usize = 10;
/// When so many are spent, a finding points at the name of its row.
const TRIALS: usize = 400;

/// The findings in variants that have one code and one place in the spec.
struct Fault {
    findings: Vec<Diagnostic>,
    /// The machine of each.
    variants: Vec<usize>,
}

pub struct Inquiry<'a> {
    items: &'a [Item],
    sources: &'a Sources,
    trials_left: usize,
}

fn is_same_fault(a: &Diagnostic, b: &Diagnostic) -> bool {
    (a.code, a.level, a.span) == (b.code, b.level, b.span)
}

impl<'a> Inquiry<'a> {
    pub fn new(items: &'a [Item], sources: &'a Sources) -> Self {
        Self {
            items,
            sources,
            trials_left: TRIALS,
        }
    }

    /// `machines` are all those of the spec.
    pub fn settle(&mut self, findings: Vec<Diagnostic>, machines: &[&Machine]) -> Vec<Diagnostic> {
        let (mut settled, mut faults) = (Vec::new(), Vec::<Fault>::new());
        for mut finding in findings {
            let Some(variant) = finding.variant.take().map(|place| place as usize) else {
                settled.push(finding);
                continue;
            };
            let known = (faults.iter()).rposition(|own| is_same_fault(&own.findings[0], &finding));
            let place = known.unwrap_or_else(|| {
                faults.push(Fault {
                    findings: Vec::new(),
                    variants: Vec::new(),
                });
                faults.len() - 1
            });
            // A `like` has the rows of its base, and so their faults.
            let row = machines[variant].name().span;
            let fault = &mut faults[place];
            if !(fault.variants.iter()).any(|&other| machines[other].name().span == row) {
                fault.findings.push(finding);
                fault.variants.push(variant);
            }
        }
        // What is wrong with the item itself is reported once, for that.
        faults.retain(|own| !(settled.iter()).any(|found| is_same_fault(found, &own.findings[0])));
        for fault in faults {
            self.report(fault, machines, &mut settled);
        }
        settled
    }

    fn report(&mut self, fault: Fault, machines: &[&Machine], settled: &mut Vec<Diagnostic>) {
        let mut suspects = Vec::new();
        let mut rest = Vec::new();
        for (place, finding) in fault.findings.into_iter().enumerate() {
            let machine = machines[fault.variants[place]];
            let Some(row) = machine.as_variant() else {
                continue;
            };
            if place >= ROWS_SHOWN {
                rest.push(&row.identifier);
            } else if finding.span.file == row.span.file {
                settled.push(finding);
            } else {
                suspects = self.culprits(machine, row, &finding, &suspects);
                settled.push(self.moved(finding, machine, &suspects));
            }
        }
        if let Some(last) = settled.last_mut().filter(|_| !rest.is_empty()) {
            let rest = wording::quoted_list(rest, "and");
            *last = last.clone().note(format!("the same goes for {rest}"));
        }
    }

    /// Some cells that cause a finding, of which none can be left out. It is likely to be those in
    /// the columns of `suspects`.
    fn culprits(
        &mut self,
        machine: &Machine,
        row: &Row,
        finding: &Diagnostic,
        suspects: &[Setting],
    ) -> Vec<Setting> {
        // These come of running out of effort, which each trial would do again.
        if matches!(finding.code, Code::Undecided | Code::Limit) {
            return Vec::new();
        }
        let mut trial = Trial {
            item: machine.item_name().to_owned(),
            row: row.clone(),
        };
        let cells = &mut trial.row.settings;
        cells.retain(|cell| suspects.iter().any(|own| own.constant == cell.constant));
        if cells.is_empty() || !self.shows(&trial, finding) {
            trial.row = row.clone();
        }
        for place in (0..trial.row.settings.len()).rev() {
            if self.trials_left == 0 {
                return Vec::new();
            }
            let cell = trial.row.settings.remove(place);
            // With no cells it is the item, which does not have the fault.
            if trial.row.settings.is_empty() || !self.shows(&trial, finding) {
                trial.row.settings.insert(place, cell);
            }
        }
        trial.row.settings
    }

    fn shows(&mut self, trial: &Trial, finding: &Diagnostic) -> bool {
        if self.trials_left == 0 {
            return false;
        }
        self.trials_left -= 1;
        let mut found = Vec::new();
        let mut spec = sinew_resolve::try_row(self.items.to_vec(), trial, &mut found);
        let tried = only_for(&mut spec, trial, finding);
        if finding.code == Code::BrokenPromise {
            // The checks come first, as ever. The prover relies on them.
            super::examine(&spec, &mut found);
            if !found.iter().any(|found| found.level == Level::Error) {
                found = sinew_prover::prove(&sinew_lower::lower(spec), Path::new(""));
            }
        } else {
            found.retain(|found| found.variant == tried);
            super::examine(&spec, &mut found);
        }
        let is_it = |found: &Diagnostic| found.variant == tried && is_same_fault(found, finding);
        tried.is_some() && found.iter().any(is_it)
    }

    fn moved(&self, mut finding: Diagnostic, machine: &Machine, cells: &[Setting]) -> Diagnostic {
        let name = machine.name();
        let written = std::mem::replace(&mut finding.span, name.span);
        let mut cause = format!("in `{name}`");
        if let Some(first) = cells.first() {
            finding.span = first.span;
            cause += &format!(", where cell {} sets `{}`", first.address, first.constant);
        }
        finding.message = format!("{cause}: {}", finding.message);
        let text = self.sources.text(written).lines().next().unwrap_or("");
        finding = finding.note_at(written, format!("this shows at `{text:.80}` in the spec"));
        for cell in cells.iter().skip(1) {
            let text = format!("it also takes `{}` in cell {}", cell.constant, cell.address);
            finding = finding.note_at(cell.span, text);
        }
        finding
    }
}

/// Keeps the checks and the prover to what is tried, and gives the place of that among the machines.
fn only_for(spec: &mut Spec, trial: &Trial, finding: &Diagnostic) -> Option<u32> {
    let mut tried = None;
    for id in spec.machines.ids() {
        let machine = &mut spec.machines[id];
        let is_of_item = machine.item_name() == trial.item;
        let is_tried = is_of_item && machine.name().span == trial.row.span;
        let is_item = is_of_item && machine.as_variant().is_none();
        let header = &mut machine.header;
        header.broken |= !is_tried && !is_item;
        header
            .promises
            .retain(|promise| is_tried && promise.span == finding.span);
        tried = tried.or(is_tried.then_some(id.index() as u32));
    }
    tried
}
