//! A breadth-first search through situations and their timings, for the worst history.

use super::aim::{Severity, Timing};
use super::situation::Deadline;
use super::world::{Move, Outcome, World};
use super::zone::{ANCHOR, ENDLESS, NOW, Zone};
use super::{Budget, Halt};
use std::collections::HashMap;
use std::rc::Rc;

/// How many equally bad histories are kept, since one from a rough world may not be real.
const CANDIDATES: usize = 64;
/// Comparisons of two zones that cost as much as playing an instant.
const COMPARISONS: usize = 64;

/// How many states' worth of time and memory a zone takes, beyond the first.
fn bulk(deadlines: usize) -> usize {
    deadlines.pow(2) / 64
}

pub struct History {
    pub moves: Vec<Rc<Outcome>>,
    /// The moves from this one on can be repeated for ever.
    pub cycle: Option<usize>,
}

/// What is worse than the aim allows, shortest history first.
pub struct Worst {
    pub severity: Severity,
    pub histories: Vec<History>,
}

struct Node {
    situation: usize,
    timing: Timing,
    way_in: Option<(usize, Rc<Outcome>)>,
    depth: usize,
}

/// A situation, and what is due in it or `None` for the calls.
type Occasion = (usize, Option<Vec<Deadline>>);

struct Search<'s, 'a> {
    world: &'s mut World<'a>,
    budget: &'s mut Budget,
    nodes: Vec<Node>,
    /// For each situation, measuring or not, the nodes that no other includes.
    widest: Vec<[Vec<usize>; 2]>,
    outcomes: HashMap<Occasion, Rc<[Rc<Outcome>]>>,
    severity: Severity,
    /// Each history that is so bad: the node before its last move, that move, and where it repeats from.
    found: Vec<(usize, Rc<Outcome>, Option<usize>)>,
}

pub fn search(world: &mut World, budget: &mut Budget) -> Result<Option<Worst>, Halt> {
    let first = Node {
        situation: 0,
        timing: Timing::new(),
        way_in: None,
        depth: 0,
    };
    let severity = world.aim.allowed;
    let (widest, outcomes, found) = Default::default();
    let mut search = Search {
        world,
        budget,
        nodes: vec![first],
        widest,
        outcomes,
        severity,
        found,
    };
    let mut next = 0;
    while next < search.nodes.len() && search.severity < search.world.aim.worst() {
        search.expand(next)?;
        next += 1;
    }
    let history = |(from, last, cycle): &(usize, Rc<Outcome>, Option<usize>)| {
        let ways = std::iter::successors(search.nodes[*from].way_in.as_ref(), |way| {
            search.nodes[way.0].way_in.as_ref()
        });
        let mut moves = Vec::from_iter([last].into_iter().chain(ways.map(|way| &way.1)).cloned());
        moves.reverse();
        History {
            moves,
            cycle: *cycle,
        }
    };
    let histories = Vec::from_iter(search.found.iter().map(history));
    Ok((!histories.is_empty()).then_some(Worst {
        severity: search.severity,
        histories,
    }))
}

impl Search<'_, '_> {
    fn expand(&mut self, node: usize) -> Result<(), Halt> {
        let situation = self.nodes[node].situation;
        let timing = self.nodes[node].timing.clone();
        let mut cases: Vec<(Zone, Vec<Deadline>)> = vec![(timing.zone.clone(), Vec::new())];
        let deadlines = self.world.situations[situation].deadlines.clone();
        for (place, &deadline) in deadlines.iter().enumerate() {
            self.budget.spend(
                (cases.len() * place / COMPARISONS + cases.len() * bulk(deadlines.len()) / 4)
                    as u64,
            )?;
            for (zone, due) in std::mem::take(&mut cases) {
                cases.extend(
                    zone.clone()
                        .deciding(place, true)
                        .map(|zone| (zone, [&due[..], &[deadline]].concat())),
                );
                cases.extend(zone.deciding(place, false).map(|zone| (zone, due)));
            }
        }
        let instants = cases.into_iter().map(|(zone, due)| (zone, Some(due)));
        for (zone, due) in instants.chain([(timing.zone.clone(), None)]) {
            let timing = Timing { zone, ..timing };
            let key = (situation, due);
            let outcomes = match self.outcomes.get(&key) {
                Some(known) => known.clone(),
                None => {
                    let outcomes = match &key.1 {
                        Some(due) => self.world.instants(situation, due, self.budget)?,
                        None => self.world.calls(situation, self.budget)?,
                    };
                    self.outcomes.entry(key).or_insert(outcomes.into()).clone()
                }
            };
            self.budget.spend((outcomes.len() / 8) as u64)?;
            outcomes
                .iter()
                .try_for_each(|outcome| self.follow(node, &timing, outcome))?;
        }
        Ok(())
    }

    fn follow(&mut self, from: usize, timing: &Timing, outcome: &Rc<Outcome>) -> Result<(), Halt> {
        let aim = self.world.aim;
        let is_instant = matches!(outcome.made, Move::Instant(_));
        let bulk = bulk(outcome.deadlines.len());
        self.budget.spend(bulk as u64)?;
        let (mut timing, severity) =
            aim.advance(timing, (outcome.sighting, &outcome.deadlines), is_instant);
        severity.inspect(|&severity| self.find(severity, from, outcome, None));
        if timing.is_measuring && !aim.is_wait() && timing.zone.most(ANCHOR, NOW) < self.severity {
            // The last event is too long ago to matter.
            timing.is_measuring = false;
            timing.zone.loosen_anchor(true, true);
        }

        self.widest
            .resize_with(self.world.situations.len(), Default::default);
        let nodes = &self.nodes;
        let rivals = &mut self.widest[outcome.situation][usize::from(timing.is_measuring)];
        self.budget
            .spend((rivals.len() * (1 + bulk) / COMPARISONS) as u64)?;
        if rivals
            .iter()
            .any(|&rival| nodes[rival].timing.zone.includes(&timing.zone))
        {
            return Ok(());
        }
        let has_been_here = !rivals.is_empty();
        rivals.retain(|&rival| !timing.zone.includes(&nodes[rival].timing.zone));
        rivals.push(nodes.len());
        if aim.is_wait()
            && has_been_here
            && let Some(earlier) = self.repeated(from, outcome, &timing.zone)?
        {
            self.find(ENDLESS, from, outcome, Some(self.nodes[earlier].depth));
        }
        let way_in = Some((from, outcome.clone()));
        let depth = self.nodes[from].depth + 1;
        self.nodes.push(Node {
            situation: outcome.situation,
            timing,
            way_in,
            depth,
        });
        self.budget.spend(1)
    }

    /// An earlier node of the same wait, from which the moves since can be made again and again.
    fn repeated(
        &mut self,
        from: usize,
        outcome: &Outcome,
        zone: &Zone,
    ) -> Result<Option<usize>, Halt> {
        let mut earlier = from;
        let mut way_out = outcome;
        while self.nodes[earlier].timing.survives(way_out.sighting) {
            let node = &self.nodes[earlier];
            if node.situation == outcome.situation && zone.includes_deadlines(&node.timing.zone) {
                return Ok(Some(earlier));
            }
            self.budget
                .spend(u64::from(node.depth.is_multiple_of(COMPARISONS * 4)))?;
            let Some((before, way_in)) = &node.way_in else {
                break;
            };
            (earlier, way_out) = (*before, way_in);
        }
        Ok(None)
    }

    fn find(&mut self, severity: Severity, from: usize, last: &Rc<Outcome>, cycle: Option<usize>) {
        if severity > self.severity {
            self.severity = severity;
            self.found.clear();
        } else if severity < self.severity || !(1..CANDIDATES).contains(&self.found.len()) {
            return;
        }
        self.found.push((from, last.clone(), cycle));
    }
}
