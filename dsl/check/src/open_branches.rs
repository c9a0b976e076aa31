//! Shows quickly that the branches of a long `select` can run.
//!
//! The full question for a branch names every guard before it. But most guards need some value to
//! lie in some interval, and all of those are closed at once by values outside the intervals. This
//! can only show that a branch runs. One that it passes over is asked about in full.

use crate::solver::{Answer, Interval, Solver, Term};
use sinew_model::{Task, TaskKind};
use std::collections::BTreeMap;

/// With fewer branches, the full questions cost no more.
const LONG: usize = 16;
/// The examples that are tried for one branch.
const TRIES: usize = 4;

/// For each of a walk's `runs`, whether it has been shown to run.
pub fn find(solver: &mut Solver, runs: &[(&Task, Term)], gates: &[Term]) -> Vec<bool> {
    let mut is_open = vec![false; runs.len()];
    for (index, &(task, reached)) in runs.iter().enumerate() {
        if !matches!(task.kind, TaskKind::List { select: true, .. }) || task.children().len() < LONG
        {
            continue;
        }
        let mut earlier = Earlier {
            taken: BTreeMap::new(),
            besides: reached,
        };
        let mut next = index + 1;
        for child in task.children() {
            is_open[next] = earlier.leave_room_for(solver, gates[next]);
            earlier.add(solver, gates[next]);
            next += child.nodes().count();
        }
    }
    is_open
}

/// What is enough for the `select` to be reached, and every gate so far to be closed.
struct Earlier {
    /// For each unknown, the intervals to keep out of. They are in order, and do not touch.
    taken: BTreeMap<Term, Vec<Interval>>,
    besides: Term,
}

impl Earlier {
    fn leave_room_for(&self, solver: &mut Solver, gate: Term) -> bool {
        let mut wanted = solver.all(&[self.besides, gate]);
        for _ in 0..TRIES {
            let Answer::Possible(example) = solver.solve(wanted) else {
                return false;
            };
            let mut hits = Vec::new();
            for &(unknown, value) in &example.0 {
                let Some(taken) = self.taken.get(&unknown) else {
                    continue;
                };
                let place = taken.partition_point(|span| span.high < value.into());
                if place < taken.len() && taken[place].low <= value.into() {
                    hits.push(solver.within(unknown, taken[place]));
                }
            }
            if hits.is_empty() {
                return true;
            }
            let outside = solver.none(&hits);
            wanted = solver.all(&[wanted, outside]);
        }
        false
    }

    fn add(&mut self, solver: &mut Solver, gate: Term) {
        if let Some((unknown, mut span)) = solver.tightest_need(gate) {
            let taken = self.taken.entry(unknown).or_default();
            let first = taken.partition_point(|other| other.high + 1 < span.low);
            let end = taken.partition_point(|other| other.low <= span.high + 1);
            for &other in &taken[first..end] {
                span = span.join(other);
            }
            // An example that does not mention the unknown relies on a value being left for it.
            if !span.contains(solver.range(unknown)) {
                taken.drain(first..end);
                taken.insert(first, span);
                return;
            }
        }
        let closed = solver.not(gate);
        self.besides = solver.all(&[self.besides, closed]);
    }
}
