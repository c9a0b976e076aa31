//! The `instant_cycle` that goes through a table: a new row fires an `at` that changes the row.

use super::Checker;
use super::coupling::{Footprint, is_changeable};
use super::onset::{Onset, Timing};
use sinew_base::{Code, Diagnostic};
use sinew_model::{At, Column, Cue, Effect, Expr, Machine, Node};

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    // A change can also reach the column by way of a rule, or of another layer's table.
    let mut watched = Footprint::new(machine);
    for rule in machine.rules.values() {
        for guard in &rule.guards {
            watched.add_reads(&guard.expr);
        }
    }
    for table in machine.tables.values() {
        for column in &table.columns {
            watched.add_reads(&column.expr);
        }
    }
    for node in machine.nodes.values() {
        let columns = restless_columns(machine, node);
        if columns.is_empty() {
            continue;
        }
        'node: for timing in [Timing::AsWritten, Timing::Shifting] {
            for &cue in &early_cues(machine, node, timing) {
                if let Cue::At(at) = cue
                    && Effect::flatten(&node.ats[at].effects).any(|effect| {
                        watched.is_written_by(effect)
                            && (timing == Timing::AsWritten || !is_one_way(machine, node, effect))
                    })
                {
                    let finding = finding(machine, &node.ats[at], &columns);
                    checker.report(timing.qualify(finding));
                    break 'node;
                }
            }
        }
    }
}

/// Whether an effect comes to rest however often it runs, as counting footsteps does: it uses a
/// constant, and nothing else in the node writes its variable.
fn is_one_way(machine: &Machine, node: &Node, effect: &Effect) -> bool {
    let (Effect::Assign { value, .. } | Effect::Adjust { value, .. }) = effect else {
        return matches!(effect, Effect::StartTimer(..));
    };
    let mut written = Footprint::new(machine);
    written.add_writes(effect);
    let mut writes = 0;
    let mut count = |effects: &[Effect]| {
        for other in Effect::flatten(effects) {
            writes += usize::from(written.is_written_by(other));
        }
    };
    for at in &node.ats {
        count(&at.effects);
    }
    for &rule in &node.ongoing {
        count(&machine.rules[rule].effects);
    }
    writes == 1
        && matches!(
            value,
            Expr::Bool(_) | Expr::Variant(..) | Expr::Number(_) | Expr::Fixed(_)
        )
}

fn finding(machine: &Machine, at: &At, columns: &[&Column]) -> Diagnostic {
    let mut written = Footprint::new(machine);
    for effect in Effect::flatten(&at.effects) {
        written.add_writes(effect);
    }
    let direct = columns
        .iter()
        .find(|column| written.is_read_by(&column.expr));
    let message = format!(
        "this can change `{}` as a clip begins, and so begin another, again and again",
        direct.unwrap_or(&columns[0]).name
    );
    Diagnostic::new(Code::InstantCycle, at.moment.span(), message)
        .help("move these effects to `enter`, or to at least 1ms into the clip")
}

/// The columns that can change the node's clip, and that the machine itself can change.
fn restless_columns<'a>(machine: &'a Machine, node: &'a Node) -> Vec<&'a Column> {
    let mut columns = Vec::new();
    let mut add = |asker: &Node| {
        let Some(table) = machine.table_of(asker) else {
            return;
        };
        for column in &table.columns {
            if is_changeable(&column.expr) {
                columns.push(column);
            }
        }
    };
    if machine.can_switch(node) {
        add(node);
    }
    if let Some(detour) = node.detour {
        add(&machine.nodes[detour]);
    }
    columns
}

fn early_cues(machine: &Machine, node: &Node, timing: Timing) -> Vec<Cue> {
    let mut cues = Vec::new();
    for take in node.plays() {
        for &(offset, cue) in &machine.schedule(node, take) {
            if Onset::of(machine, node, take, offset, timing) != Onset::Later {
                cues.push(cue);
            }
        }
    }
    cues
}

/// The windows that a change of row can open and close with no time passing.
pub fn restless_windows(machine: &Machine, node: &Node, timing: Timing) -> Vec<usize> {
    let mut windows = Vec::new();
    if node.windows.is_empty() || restless_columns(machine, node).is_empty() {
        return windows;
    }
    let early = early_cues(machine, node, timing);
    for window in 0..node.windows.len() {
        if early.contains(&Cue::Open(window)) {
            windows.push(window);
        }
    }
    windows
}
