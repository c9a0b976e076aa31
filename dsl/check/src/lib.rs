//! The checks that run on an item whose names and types are in order.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod bad_space;
mod coupling;
mod duration;
mod encoder;
mod endless_act;
mod frozen_stay;
mod gate_bypass;
mod graph;
mod heading;
mod idle_gate;
mod illegal_transition;
mod instant_cycle;
mod liveness;
mod no_way_to_idle;
mod onset;
mod open_branches;
mod out_of_range;
mod outside_clip;
mod restless_table;
mod shadowed;
mod shadowed_branch;
mod shadowed_row;
mod shadowed_step;
mod short_loop;
mod solver;
mod stuck;
mod table_gap;
mod tree;
mod undecided_behavior;
mod unhandled_end;
mod unmarked_sync;
mod unreachable_state;
mod unused;
mod ways;

use encoder::Encoder;
use liveness::Liveness;
use sinew_base::{Code, Diagnostic, Level, Span, limits, order};
use sinew_model::{Machine, MachineId, Spec, VarId};
use solver::Solver;
use std::collections::HashMap;

/// Errors come first, so that a spec too hard to finish still hears of them.
const CHECKS: &[fn(&mut Checker)] = &[
    outside_clip::check,
    bad_space::check,
    illegal_transition::check,
    |checker| checker.for_weapons(idle_gate::check),
    frozen_stay::check,
    unhandled_end::check,
    |checker| checker.for_weapons(no_way_to_idle::check),
    table_gap::check,
    undecided_behavior::check,
    short_loop::check,
    restless_table::check,
    instant_cycle::check,
    |checker| checker.for_weapons(gate_bypass::check),
    |checker| checker.for_weapons(unreachable_state::check),
    shadowed::check,
    shadowed_row::check,
    shadowed_step::check,
    shadowed_branch::check,
    endless_act::check,
    out_of_range::check,
    unused::check,
    unmarked_sync::check,
    stuck::check,
];

struct Checker<'a> {
    machine: &'a Machine,
    encoder: Encoder<'a>,
    liveness: Liveness,
    /// The variables that a loadout's pickups change.
    stocked: &'a [VarId],
    findings: Vec<Diagnostic>,
    /// For each state, whether its way out has been found at fault, so that is reported only once.
    faulted: Vec<bool>,
}

impl Checker<'_> {
    /// A character has no idle, and Rust can ask for any of its states.
    fn for_weapons(&mut self, check: fn(&mut Checker)) {
        if self.machine.is_weapon() {
            check(self);
        }
    }

    fn report(&mut self, finding: Diagnostic) {
        self.findings.push(finding);
    }
}

pub fn check(spec: &Spec, report: &mut Vec<Diagnostic>) {
    let mut steps_left = limits::CHECK_STEPS;
    // A `like` has its base's faults too, and they are reported once, for the base.
    let mut reported = HashMap::new();
    let used = unused::used_somewhere(spec);
    let stocked = ways::stocked(spec);
    let mut solver = Solver::new(0);
    let mut family = None;
    for &(founder, id) in &by_family(spec) {
        let machine = &spec.machines[id];
        if machine.header.broken {
            continue;
        }
        // A `like` asks many of the questions that its base did, and so gets its solver.
        if family.replace(founder) != Some(founder) || solver.is_crowded() {
            solver = Solver::new(0);
        }
        solver.begin_item((limits::FREE_STEPS + steps_left).min(limits::SOLVER_STEPS));
        let mut findings;
        (findings, solver) = check_item(machine, &stocked[id.index()], solver);
        let counted = solver.steps_taken().saturating_sub(limits::FREE_STEPS);
        steps_left = steps_left.saturating_sub(counted);
        if solver.steps_left() == 0 {
            findings.retain(|finding| finding.code != Code::Undecided);
            findings.push(out_of_steps(machine, steps_left == 0));
        }
        for mut finding in findings {
            if finding.code == Code::Unused && used.contains(&finding.span) {
                continue;
            }
            finding.level = level(machine, &finding);
            // A span adds nothing to a hash, so its fields stand for it.
            let Span { file, start, end } = finding.span;
            let key = (finding.code, finding.level, file, start, end);
            if machine.as_variant().is_some() {
                // Each row has its own cell to show it at.
                finding.variant = Some(id.index() as u32);
                let is_new = finding.level != Level::Allowed && !reported.contains_key(&key);
                report.extend(is_new.then_some(finding));
                continue;
            }
            if finding.level == Level::Allowed || *reported.entry(key).or_insert(id) != id {
                continue;
            }
            if machine.header.like.is_some() {
                finding = finding.note_at(
                    machine.name().span,
                    format!("this is with the numbers of `{}`", machine.name()),
                );
            }
            report.push(finding);
        }
        if steps_left == 0 {
            return;
        }
    }
}

/// Each item after the one that its chain of `like`s starts from. Those that share one are in a row.
fn by_family(spec: &Spec) -> Vec<(MachineId, MachineId)> {
    let mut items: Vec<(MachineId, MachineId)> = Vec::new();
    for (id, machine) in spec.machines.iter() {
        items.push(match machine.header.like {
            Some(base) => (items[base.index()].0, id),
            None => (id, id),
        });
    }
    order::sort_by(&mut items, &|a, b| a.cmp(b));
    items
}

fn check_item(machine: &Machine, stocked: &[VarId], solver: Solver) -> (Vec<Diagnostic>, Solver) {
    let mut encoder = Encoder::new(machine, solver);
    let liveness = Liveness::new(&mut encoder);
    let mut checker = Checker {
        machine,
        encoder,
        liveness,
        stocked,
        findings: Vec::new(),
        faulted: vec![false; machine.states.len()],
    };
    for check in CHECKS {
        check(&mut checker);
    }
    (checker.findings, checker.encoder.solver)
}

fn out_of_steps(machine: &Machine, are_the_specs: bool) -> Diagnostic {
    let name = machine.name();
    if are_the_specs {
        let what = "steps in checking one spec";
        return Diagnostic::limit(name.span, limits::CHECK_STEPS as usize, what)
            .help("simplify the guards, or move items to a spec of their own");
    }
    let message = format!(
        "the checks of `{name}` were cut short after {} steps",
        limits::SOLVER_STEPS
    );
    Diagnostic::new(Code::Undecided, name.span, message)
        .note("it may have faults that are not reported")
        .help("simplify its guards and tables, or put `#[allow(undecided)]` on it")
}

/// The innermost attribute that covers a finding sets its level.
fn level(machine: &Machine, finding: &Diagnostic) -> Level {
    for lint in machine.header.lints.iter().rev() {
        if lint.code == finding.code && lint.scope.is_none_or(|scope| scope.contains(finding.span))
        {
            return lint.level;
        }
    }
    finding.level
}

/// The warning for a question that had to be answered and could not be.
pub fn too_hard(span: Span, question: &str) -> Diagnostic {
    Diagnostic::new(Code::Undecided, span, format!("it took too long to find out {question}"))
        .help("simplify the guards, of which products and quotients of variables are the hardest; or write `#[allow(undecided)]`")
}
