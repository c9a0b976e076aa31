//! The checks that run on an item whose names and types are in order.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod coupling;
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
mod out_of_range;
mod outside_clip;
mod restless_table;
mod shadowed;
mod shadowed_branch;
mod shadowed_row;
mod shadowed_step;
mod short_loop;
mod solver;
mod table_gap;
mod tree;
mod undecided_behavior;
mod unhandled_end;
mod unreachable_state;
mod unused;

use encoder::Encoder;
use liveness::Liveness;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic, Level, Span};
use sinew_model::{Machine, Spec};
use std::collections::HashMap;

/// Errors come first, so that a spec too hard to finish still hears of them.
const CHECKS: &[fn(&mut Checker)] = &[
    outside_clip::check,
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
];

struct Checker<'a> {
    machine: &'a Machine,
    encoder: Encoder<'a>,
    liveness: Liveness,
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
    let mut steps = limits::SOLVER_STEPS;
    // A `like` has its base's faults too, and they are reported once, for the base.
    let mut reported = HashMap::new();
    let used = unused::used_somewhere(spec);
    for (id, machine) in spec.machines.iter() {
        if machine.header.broken {
            continue;
        }
        let mut encoder = Encoder::new(machine, steps);
        let liveness = Liveness::new(&mut encoder);
        let mut checker = Checker {
            machine,
            encoder,
            liveness,
            findings: Vec::new(),
            faulted: vec![false; machine.states.len()],
        };
        for check in CHECKS {
            check(&mut checker);
        }
        steps = checker.encoder.solver.steps_left();
        if steps == 0 {
            checker
                .findings
                .retain(|finding| finding.code != Code::Limit);
            let limit = Diagnostic::limit(
                machine.name().span,
                limits::SOLVER_STEPS as usize,
                "steps in checking one spec",
            );
            checker.report(limit.help("simplify the guards, or move items to a spec of their own"));
        }
        for mut finding in checker.findings {
            if finding.code == Code::Unused && used.contains(&finding.span) {
                continue;
            }
            finding.level = level(machine, &finding);
            // A span adds nothing to a hash, so its fields stand for it.
            let Span { file, start, end } = finding.span;
            let key = (finding.code, finding.level, file, start, end);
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
        if steps == 0 {
            return;
        }
    }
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

/// The error for a question that had to be answered and could not be.
pub fn too_hard(span: Span, question: &str) -> Diagnostic {
    Diagnostic::new(Code::Limit, span, format!("it took too long to find out {question}"))
        .help("simplify the guards: products of variables, and chains of comparisons between wide ones, are the hardest")
}
