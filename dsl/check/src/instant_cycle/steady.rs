//! Clears edges by the parts of their guards that cannot change within an instant.
//!
//! All the rules of an endless run fire on the same inputs. So an edge is cleared if every way back
//! to it takes a rule that contradicts its own. That costs one question for each pair of rules,
//! where a walk asks about each pair of edges, and an `anywhere` rule is an edge from every node.

use super::Suspects;
use crate::coupling::Footprint;
use crate::encoder::{Encoder, Scene};
use crate::solver::Term;
use sinew_base::order;
use sinew_model::{Effect, Expr};

pub(super) fn clear(suspects: &mut Suspects, encoder: &mut Encoder) {
    let edges = suspects.edges;
    let steady = steady_guards(suspects, encoder);
    let mut leaving = vec![Vec::new(); suspects.machine.nodes.len()];
    let mut guarded = Vec::new();
    for (index, edge) in edges.iter().enumerate() {
        if suspects.is_on_cycle(index) {
            leaving[edge.from.index()].push(index);
            if steady[edge.rule.index()] != Term::TRUE {
                guarded.push(index);
            }
        }
    }
    // Edges with one guard and one destination share a search.
    let search_of = |index: usize| (steady[edges[index].rule.index()], edges[index].to.index());
    order::sort_by(&mut guarded, &|&a, &b| search_of(a).cmp(&search_of(b)));

    // This is only a short cut, so most of the steps are kept for the walks.
    let kept = encoder.solver.steps_left() / 4 * 3;
    let mut reached_by = vec![None; leaving.len()];
    for &index in &guarded {
        let (guard, start) = search_of(index);
        let search = Some((guard, start));
        let mut waiting = Vec::new();
        if reached_by[start] != search {
            reached_by[start] = search;
            waiting.push(start);
        }
        while let Some(node) = waiting.pop() {
            if encoder.solver.steps_left() <= kept {
                return;
            }
            encoder.solver.spend(leaving[node].len());
            for &next in &leaving[node] {
                let (other, to) = search_of(next);
                if reached_by[to] == search {
                    continue;
                }
                let both = encoder.solver.all(&[guard, other]);
                if encoder.solver.may_hold(both) {
                    reached_by[to] = search;
                    waiting.push(to);
                }
            }
        }
        if reached_by[edges[index].from.index()] != search {
            suspects.open[index] = false;
        }
    }
}

/// For each rule, what it needs of the inputs, and of the variables that no edge can write.
fn steady_guards(suspects: &Suspects, encoder: &mut Encoder) -> Vec<Term> {
    let machine = suspects.machine;
    let mut is_quick = vec![false; machine.rules.len()];
    for edge in suspects.edges {
        is_quick[edge.rule.index()] = true;
    }
    let mut written = Footprint::new(machine);
    let mut add = |effects: &[Effect]| {
        for effect in Effect::flatten(effects) {
            written.add_writes(effect);
        }
    };
    for (id, rule) in machine.rules.iter() {
        if is_quick[id.index()] {
            add(&rule.effects);
        }
    }
    for state in machine.states.values() {
        add(&state.enter);
        add(&state.exit);
    }
    for node in machine.nodes.values() {
        for at in &node.ats {
            add(&at.effects);
        }
    }

    let mut steady = Vec::new();
    for (id, rule) in machine.rules.iter() {
        let mut needed = Vec::new();
        if is_quick[id.index()] {
            for guard in &rule.guards {
                add_steady_parts(&guard.expr, &written, encoder, &mut needed);
            }
        }
        steady.push(encoder.solver.all(&needed));
    }
    steady
}

fn add_steady_parts(expr: &Expr, written: &Footprint, encoder: &mut Encoder, to: &mut Vec<Term>) {
    if let Expr::All(parts) = expr {
        for part in parts {
            add_steady_parts(part, written, encoder, to);
        }
    } else if is_steady(expr, written) {
        to.push(encoder.term(expr, &Scene::nowhere()));
    }
}

fn is_steady(expr: &Expr, written: &Footprint) -> bool {
    match expr {
        Expr::Bool(_) | Expr::Variant(..) | Expr::Number(_) | Expr::Fixed(_) => true,
        Expr::Input(_) | Expr::Component(..) | Expr::Magnitude(_) | Expr::Extern(_) => true,
        Expr::Var(_) => !written.is_read_by(expr),
        _ => {
            let parts = expr.children();
            !parts.is_empty() && parts.iter().all(|part| is_steady(part, written))
        }
    }
}
