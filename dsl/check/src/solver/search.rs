//! The search: narrow, try the simplest point that is left, and split where that point fails.

use super::{Answer, Example, Interval, Node, Solver, Term, interval, narrow};
use std::collections::BTreeSet;

/// The terms of one question, numbered afresh. The last is the condition.
struct Question {
    originals: Vec<Term>,
    nodes: Vec<Node>,
}

/// Returns the answer, and the steps that it took.
pub fn run(solver: &Solver, condition: Term, allowed: u64) -> (Answer, u64) {
    if allowed == 0 {
        return (Answer::GaveUp, 0);
    }
    let question = Question::new(solver, condition);
    let size: u64 = question
        .nodes
        .iter()
        .map(|node| 1 + node.parts().len() as u64)
        .sum();
    let mut start: Vec<Interval> = question
        .originals
        .iter()
        .map(|&term| solver.range(term))
        .collect();
    start[question.nodes.len() - 1] = Interval::TRUE;

    let mut waiting = vec![start];
    let mut steps = 2 * size;
    while let Some(mut intervals) = waiting.pop() {
        if steps > allowed {
            return (Answer::GaveUp, steps);
        }
        let (rounds, outcome) = narrow::narrow(&question.nodes, &mut intervals);
        steps += size * (rounds as u64 + 1);
        if outcome.is_err() {
            continue;
        }
        let point = question.simplest_point(&intervals);
        if point.last() == Some(&Interval::TRUE) {
            return (Answer::Possible(question.example(&point)), steps);
        }
        if let Some(term) = question.worth_splitting(&intervals, &point) {
            let Interval { low, high } = intervals[term];
            let middle = (low + high).div_euclid(2);
            let mut halves = [
                Interval {
                    low: middle + 1,
                    high,
                },
                Interval { low, high: middle },
            ];
            // The half nearer to zero is tried first, which keeps examples small.
            halves.sort_by_key(|half| -half.low.abs().min(half.high.abs()));
            for half in halves {
                intervals[term] = half;
                waiting.push(intervals.clone());
            }
        }
    }
    (Answer::Impossible, steps)
}

impl Question {
    fn new(solver: &Solver, condition: Term) -> Self {
        let mut reached = BTreeSet::from([condition]);
        let mut waiting = vec![condition];
        while let Some(term) = waiting.pop() {
            waiting.extend(
                solver.nodes[term.index()]
                    .parts()
                    .into_iter()
                    .filter(|&part| reached.insert(part)),
            );
        }
        let originals: Vec<Term> = reached.into_iter().collect();
        let local = |term: &Term| Term(originals.binary_search(term).unwrap_or_default() as u32);
        let renumber = |term: &Term| match &solver.nodes[term.index()] {
            Node::Sum(parts, offset) => Node::Sum(
                parts
                    .iter()
                    .map(|(part, factor)| (local(part), *factor))
                    .collect(),
                *offset,
            ),
            Node::Apply(op, a, b) => Node::Apply(*op, local(a), local(b)),
            Node::If(guard, a, b) => Node::If(local(guard), local(a), local(b)),
            Node::AtMost(part, bound) => Node::AtMost(local(part), *bound),
            Node::Not(part) => Node::Not(local(part)),
            Node::All(parts) => Node::All(parts.iter().map(local).collect()),
            leaf => leaf.clone(),
        };
        Self {
            nodes: originals.iter().map(renumber).collect(),
            originals,
        }
    }

    /// The value of every term when each unknown is as round and as near zero as it can be.
    fn simplest_point(&self, intervals: &[Interval]) -> Vec<Interval> {
        let mut point: Vec<Interval> = Vec::with_capacity(intervals.len());
        for (node, interval) in self.nodes.iter().zip(intervals) {
            point.push(match *node {
                Node::Unknown { grain, .. } => Interval::point(interval.simplest(grain)),
                _ => interval::evaluate(node, |part| point[part.index()]),
            });
        }
        point
    }

    fn example(&self, point: &[Interval]) -> Example {
        let unknowns =
            (0..point.len()).filter(|&index| matches!(self.nodes[index], Node::Unknown { .. }));
        Example(
            unknowns
                .map(|index| (self.originals[index], point[index].low as i64))
                .collect(),
        )
    }

    /// Follows the failure of `point` down to a term whose parts are all in order, and picks an
    /// open boolean among those parts, or else the widest unknown under it. If there is neither,
    /// that term is wrong for every value left.
    fn worth_splitting(&self, intervals: &[Interval], point: &[Interval]) -> Option<usize> {
        let parts = |index: usize| self.nodes[index].parts().into_iter().map(Term::index);
        let mut failing = self.nodes.len() - 1;
        while let Some(part) = parts(failing).find(|&part| !intervals[part].contains(point[part])) {
            failing = part;
        }
        if let Some(open) = parts(failing).find(|&part| intervals[part] == Interval::EITHER) {
            return Some(open);
        }
        let mut under = vec![false; failing + 1];
        under[failing] = true;
        for index in (0..=failing).rev() {
            if under[index] {
                parts(index).for_each(|part| under[part] = true);
            }
        }
        let open = |&index: &usize| under[index] && !intervals[index].is_point();
        let unknowns = (0..=failing)
            .filter(open)
            .filter(|&index| matches!(self.nodes[index], Node::Unknown { .. }));
        unknowns.max_by_key(|&index| {
            let width = intervals[index].high - intervals[index].low;
            (width == 1, width)
        })
    }
}
