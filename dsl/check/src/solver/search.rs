//! The search: narrow, try the simplest point that is left, and split where that point fails.

use super::chains::Differences;
use super::{Answer, Example, F32, Interval, Node, Solver, Term, interval, narrow};

/// The binary places that an example's `f32`s are tried without: quarters first, then 1024ths.
const ROUNDER: [u32; 2] = [30, 22];
/// The sweeps over a question that one such try is worth.
const SWEEPS_TO_ROUND: u64 = 2_000;

/// The terms of one question, numbered afresh. The last is the condition.
struct Question {
    originals: Vec<Term>,
    nodes: Vec<Node>,
    /// The steps that one sweep over it costs.
    size: u64,
}

/// Returns the answer, and the steps that it took.
pub fn run(solver: &mut Solver, condition: Term, allowed: u64) -> (Answer, u64) {
    if allowed == 0 {
        return (Answer::GaveUp, 0);
    }
    let question = Question::new(solver, condition);
    let size = question.size;
    let start = question.start(solver);
    let (answer, mut steps) = search(&question, start.clone(), 0, allowed);
    // Two `f32`s that must differ are first found to differ by 2e-10, which no reader would try.
    for spare in ROUNDER {
        if !matches!(&answer, Answer::Possible(found) if is_too_fine(solver, found, spare)) {
            break;
        }
        let allowed = allowed.saturating_sub(steps).min(SWEEPS_TO_ROUND * size);
        let (rounder, more) = search(&question, start.clone(), spare, allowed);
        steps += more;
        if let Answer::Possible(_) = rounder {
            return (rounder, steps);
        }
    }
    (answer, steps)
}

/// Whether the example has several `f32`s, and one of them uses its lowest `spare` bits.
fn is_too_fine(solver: &Solver, example: &Example, spare: u32) -> bool {
    let mut count = 0;
    let mut is_fine = false;
    for &(term, value) in &example.0 {
        if let Node::Unknown { grain: F32, .. } = solver.nodes[term.index()] {
            count += 1;
            is_fine |= value.trailing_zeros() < spare;
        }
    }
    count > 1 && is_fine
}

/// Only with no `spare` bits does "impossible" cover every `f32`.
fn search(question: &Question, start: Vec<Interval>, spare: u32, allowed: u64) -> (Answer, u64) {
    let size = question.size;
    // Every solution lies within one of the cases that wait.
    let mut waiting = vec![start];
    let mut steps = 2 * size;
    let mut differences = None;
    while let Some(mut intervals) = waiting.pop() {
        if steps > allowed {
            return (Answer::GaveUp, steps);
        }
        let (rounds, outcome) = narrow::narrow(&question.nodes, &mut intervals, spare);
        steps += size * (rounds as u64 + 1);
        if outcome.is_err() {
            continue;
        }
        let point = question.simplest_point(&intervals, spare);
        if point.last() == Some(&Interval::TRUE) {
            return (Answer::Possible(question.example(&point)), steps);
        }
        let differences = differences.get_or_insert_with(|| Differences::among(&question.nodes));
        if differences.conflict(&intervals, &mut steps, allowed) {
            continue;
        }
        if let Some(term) = question.worth_splitting(&intervals, &point) {
            let [first, second] = halves(intervals[term]);
            intervals[term] = second;
            waiting.push(intervals.clone());
            intervals[term] = first;
            waiting.push(intervals);
        }
    }
    (Answer::Impossible, steps)
}

impl Solver {
    /// The unknown that `condition` holds to the least share of its range, with the values left.
    pub fn tightest_need(&mut self, condition: Term) -> Option<(Term, Interval)> {
        let question = Question::new(self, condition);
        let mut intervals = question.start(self);
        let (rounds, outcome) = narrow::narrow(&question.nodes, &mut intervals, 0);
        self.steps_taken += question.size * (rounds as u64 + 2);
        outcome.ok()?;
        let count = |interval: Interval| interval.high - interval.low + 1;
        let mut tightest = None;
        let mut most = 0;
        for (index, &term) in question.originals.iter().enumerate() {
            if let Node::Unknown { .. } = question.nodes[index] {
                let times = count(self.range(term)) / count(intervals[index]);
                if times > most {
                    (tightest, most) = (Some((term, intervals[index])), times);
                }
            }
        }
        tightest
    }
}

/// The half that is nearer to zero comes first, which keeps examples small.
fn halves(Interval { low, high }: Interval) -> [Interval; 2] {
    let middle = (low + high).div_euclid(2);
    let lower = Interval { low, high: middle };
    let upper = Interval {
        low: middle + 1,
        high,
    };
    let distance = |half: Interval| half.low.abs().min(half.high.abs());
    if distance(upper) < distance(lower) {
        [upper, lower]
    } else {
        [lower, upper]
    }
}

impl Question {
    fn new(solver: &mut Solver, condition: Term) -> Self {
        let nodes = &solver.nodes[..];
        let renumbered = &mut solver.renumbered[..];
        let mut originals = Vec::new();
        let mut waiting = vec![condition];
        while let Some(term) = waiting.pop() {
            originals.push(term);
            for &part in nodes[term.index()].parts() {
                // Until the numbers are given out, any value marks a term as seen.
                if renumbered[part.index()].is_none() {
                    renumbered[part.index()] = Some(part);
                    waiting.push(part);
                }
            }
        }
        // In their old order, parts still come before their terms, and so have their numbers.
        originals.sort_unstable();
        let mut copies = Vec::with_capacity(originals.len());
        let mut size = 0;
        for term in &originals {
            let mut node = nodes[term.index()].clone();
            for part in node.parts_mut() {
                *part = renumbered[part.index()].expect("every part has been seen");
                size += 1;
            }
            renumbered[term.index()] = Some(Term(copies.len() as u32));
            copies.push(node);
            size += 1;
        }
        for term in &originals {
            renumbered[term.index()] = None;
        }
        Self {
            originals,
            nodes: copies,
            size,
        }
    }

    /// What each term can be, if the condition holds.
    fn start(&self, solver: &Solver) -> Vec<Interval> {
        let mut start = Vec::with_capacity(self.nodes.len());
        for &term in &self.originals {
            start.push(solver.range(term));
        }
        start[self.nodes.len() - 1] = Interval::TRUE;
        start
    }

    /// The value of every term when each unknown is as round and as near zero as it can be.
    fn simplest_point(&self, intervals: &[Interval], spare: u32) -> Vec<Interval> {
        let mut point: Vec<Interval> = Vec::with_capacity(intervals.len());
        for node in &self.nodes {
            point.push(match *node {
                Node::Unknown { grain: F32, .. } => {
                    // Narrowing has left an `f32` at the low end, so rounding down stays inside.
                    let simplest = Interval::point(intervals[point.len()].simplest(F32));
                    Interval::point(simplest.of_f32s(spare).high)
                }
                Node::Unknown { grain, .. } => {
                    Interval::point(intervals[point.len()].simplest(grain))
                }
                _ => interval::evaluate(node, &point),
            });
        }
        point
    }

    fn example(&self, point: &[Interval]) -> Example {
        let mut values = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            if let Node::Unknown { .. } = node {
                values.push((self.originals[index], point[index].low as i64));
            }
        }
        Example(values)
    }

    /// Follows the failure of `point` down to a term whose parts are all in order, and picks an
    /// open boolean among those parts, or else the widest unknown under it. If there is neither,
    /// that term is wrong for every value left.
    fn worth_splitting(&self, intervals: &[Interval], point: &[Interval]) -> Option<usize> {
        let mut failing = self.nodes.len() - 1;
        let is_wrong = |part: &&Term| !intervals[part.index()].contains(point[part.index()]);
        while let Some(part) = self.nodes[failing].parts().iter().find(is_wrong) {
            failing = part.index();
        }
        for part in self.nodes[failing].parts() {
            if intervals[part.index()] == Interval::EITHER {
                return Some(part.index());
            }
        }
        self.widest_unknown(failing, intervals)
    }

    /// One with two values beats any other, since one split settles it. Of equals, the latest.
    fn widest_unknown(&self, top: usize, intervals: &[Interval]) -> Option<usize> {
        let mut under = vec![false; top + 1];
        under[top] = true;
        let mut widest = None;
        let mut most = 0;
        for index in (0..top + 1).rev() {
            if !under[index] {
                continue;
            }
            for part in self.nodes[index].parts() {
                under[part.index()] = true;
            }
            if let Node::Unknown { .. } = self.nodes[index] {
                let width = intervals[index].high - intervals[index].low;
                if width == 1 {
                    return Some(index);
                } else if width > most {
                    widest = Some(index);
                    most = width;
                }
            }
        }
        widest
    }
}
