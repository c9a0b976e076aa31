//! A breadth-first search of the zone graph, for the worst history.
//!
//! A node is a location and a zone. Whatever can follow a node can follow one of the same location
//! whose zone includes its own, and is no less bad there, so such a node is not expanded. Only the
//! anchor can make zones grow without end. A gap stops being measured once it is too long to matter,
//! and a wait that comes round to where it was is endless, which nothing is worse than.

use super::abstraction::Abstraction;
use super::edge::Edge;
use super::property::{Severity, Timing};
use super::zone::{ANCHOR, ENDLESS, NOW, Zone};
use super::{Budget, Inconclusive, Numbering};
use std::rc::Rc;

/// How many equally bad histories are kept, since one from a rough abstraction may be spurious.
const CANDIDATES: usize = 64;
/// The same for those that are less bad.
const FALLBACKS: usize = 4;
/// Comparisons of two zones that cost as much as playing an instant.
const COMPARISONS: usize = 64;
/// The same for edges that are followed with dials.
const PASSAGES: usize = 2;

/// How many states' worth of time and memory a zone takes, beyond the first.
fn bulk(clocks: usize) -> usize {
    clocks * clocks / 64
}

pub struct History {
    pub edges: Vec<Rc<Edge>>,
    /// The edges from this one on can be repeated for ever.
    pub cycle: Option<usize>,
}

/// What is worse than the property allows, shortest history first.
pub struct Worst {
    pub severity: Severity,
    pub histories: Vec<History>,
    /// How many of those are so bad. Any others follow them.
    pub ties: usize,
    /// Why the search stopped, if it did before it had seen everything.
    pub cut_short: Option<Inconclusive>,
}

struct Node {
    location: usize,
    timing: Timing,
    /// The node before it, and the edge from there.
    way_in: Option<(usize, Rc<Edge>)>,
    depth: usize,
    /// Whether a later node includes it.
    is_covered: bool,
}

/// The end of a history that is as bad as any so far.
struct Finding {
    from: usize,
    last: Rc<Edge>,
    cycle: Option<usize>,
}

/// The part of a zone in which some clocks, by their places, fall due and the others do not.
struct Case {
    zone: Zone,
    due: Vec<usize>,
}

struct Search<'s, 'a> {
    abstraction: &'s mut Abstraction<'a>,
    budget: &'s mut Budget,
    /// In the order found, which is also the order of expansion.
    nodes: Vec<Node>,
    /// For each location, measuring or not, the nodes that no other includes.
    widest: Vec<[Vec<usize>; 2]>,
    /// Edges do not depend on the zone, so those of a location with the same clocks due are played
    /// once. This gives their place in `edges`.
    played: Numbering,
    edges: Vec<Rc<Vec<Rc<Edge>>>>,
    severity: Severity,
    found: Vec<Finding>,
    /// For each severity that has been the worst and is no longer, its first history.
    outdone: Vec<Finding>,
    /// Edges with dials that have been followed and not yet paid for.
    followed: usize,
}

/// It stops at a history that is bad `enough`.
pub fn search(abstraction: &mut Abstraction, enough: Severity, budget: &mut Budget) -> Worst {
    let property = abstraction.property;
    let timing = Timing::new(&abstraction.partitions.dials);
    let mut search = Search {
        abstraction,
        budget,
        nodes: Vec::new(),
        widest: Vec::new(),
        played: Numbering::default(),
        edges: Vec::new(),
        severity: property.allowed,
        found: Vec::new(),
        outdone: Vec::new(),
        followed: 0,
    };
    search.nodes.push(Node {
        location: 0,
        timing,
        way_in: None,
        depth: 0,
        is_covered: false,
    });
    let mut next = 0;
    let mut cut_short = None;
    while next < search.nodes.len() && search.severity < enough && cut_short.is_none() {
        cut_short = search.expand(next).err();
        next += 1;
    }
    let mut histories = Vec::new();
    for finding in &search.found {
        histories.push(search.history(finding));
    }
    if matches!(cut_short, Some(Inconclusive::Budget)) {
        // The worst can no longer be shown, and one that is less bad is likelier to be real.
        for finding in search.outdone.iter().take(FALLBACKS).rev() {
            histories.push(search.history(finding));
        }
    }
    Worst {
        severity: search.severity,
        histories,
        ties: search.found.len(),
        cut_short,
    }
}

impl Search<'_, '_> {
    fn expand(&mut self, node: usize) -> Result<(), Inconclusive> {
        // A dial's zones grow step by step. Without one there are few, and this finds shorter histories.
        if self.nodes[node].is_covered && self.abstraction.partitions.dials.follows_any() {
            return Ok(());
        }
        let location = self.nodes[node].location;
        let timing = self.nodes[node].timing.clone();
        for Case { zone, due } in self.cases(location, &timing.zone)? {
            self.follow_each(node, &Timing { zone, ..timing }, Some(&due))?;
        }
        self.follow_each(node, &timing, None)
    }

    /// Splits a zone by which clocks fall due on the next instant. With none due, the game
    /// brings the instant about.
    fn cases(&mut self, location: usize, zone: &Zone) -> Result<Vec<Case>, Inconclusive> {
        let clocks = self.abstraction.locations[location].clocks.len();
        let mut cases = Vec::new();
        cases.push(Case {
            zone: zone.clone(),
            due: Vec::new(),
        });
        for clock in 0..clocks {
            let cost = cases.len() * clock / COMPARISONS + cases.len() * bulk(clocks) / 4;
            self.budget.spend(cost as u64)?;
            for mut later in std::mem::take(&mut cases) {
                let mut zone = later.zone.clone();
                if zone.decide(clock, true) {
                    let mut due = later.due.clone();
                    due.push(clock);
                    cases.push(Case { zone, due });
                }
                if later.zone.decide(clock, false) {
                    cases.push(later);
                }
            }
        }
        Ok(cases)
    }

    /// Follows the edges of an instant with these clocks due, or with `None` those of the calls.
    fn follow_each(
        &mut self,
        node: usize,
        timing: &Timing,
        due: Option<&[usize]>,
    ) -> Result<(), Inconclusive> {
        let location = self.nodes[node].location;
        let mut key = vec![location as i64, due.is_some().into()];
        let mut clocks = Vec::new();
        for &place in due.unwrap_or(&[]) {
            key.push(place as i64);
            clocks.push(self.abstraction.locations[location].clocks[place]);
        }
        let place = self.played.number(key);
        if place == self.edges.len() {
            self.edges.push(Rc::new(match due {
                Some(_) => self.abstraction.instants(location, clocks, self.budget)?,
                None => self.abstraction.calls(location, self.budget)?,
            }));
            let mut is_void = false;
            for edge in self.edges[place].iter() {
                is_void |= self.abstraction.partitions.dials.admit(&edge.passages);
            }
            if is_void {
                return Err(Inconclusive::Refined);
            }
        }
        let edges = self.edges[place].clone();
        self.budget.spend((edges.len() / 8) as u64)?;
        for edge in edges.iter() {
            self.follow(node, timing, edge)?;
        }
        Ok(())
    }

    fn follow(
        &mut self,
        from: usize,
        timing: &Timing,
        edge: &Rc<Edge>,
    ) -> Result<(), Inconclusive> {
        let property = self.abstraction.property;
        let bulk = bulk(edge.origins.len());
        self.budget.spend(bulk as u64)?;
        let dials = &self.abstraction.partitions.dials;
        let Some((mut timing, severity)) = property.advance(timing, edge, dials) else {
            return Ok(());
        };
        self.followed += usize::from(dials.follows_any());
        self.budget.spend((self.followed / PASSAGES) as u64)?;
        self.followed %= PASSAGES;
        for &(clock, slack) in &edge.assumptions.slack {
            timing.zone.hasten(clock, slack);
        }
        if let Some(severity) = severity {
            self.find(severity, from, edge, None);
        }
        if self.abstraction.is_passed_over(edge.target) {
            return Ok(());
        }
        if timing.is_measuring
            && !property.is_wait()
            && timing.zone.most(ANCHOR, NOW) < self.severity
        {
            // The last event is too long ago to matter.
            timing.stop_measuring();
        }

        while self.widest.len() <= edge.target {
            self.widest.push([Vec::new(), Vec::new()]);
        }
        let nodes = &mut self.nodes;
        let rivals = &mut self.widest[edge.target][usize::from(timing.is_measuring)];
        self.budget
            .spend((rivals.len() * (1 + bulk) / COMPARISONS) as u64)?;
        for &rival in rivals.iter() {
            if nodes[rival].timing.zone.includes(&timing.zone) {
                return Ok(());
            }
        }
        let has_been_here = !rivals.is_empty();
        rivals.retain(|&rival| {
            nodes[rival].is_covered = timing.zone.includes(&nodes[rival].timing.zone);
            !nodes[rival].is_covered
        });
        rivals.push(nodes.len());
        if property.is_wait()
            && has_been_here
            && let Some(earlier) = self.lasso(from, edge, &timing.zone)?
        {
            self.find(ENDLESS, from, edge, Some(self.nodes[earlier].depth));
        }
        self.nodes.push(Node {
            location: edge.target,
            timing,
            way_in: Some((from, edge.clone())),
            depth: self.nodes[from].depth + 1,
            is_covered: false,
        });
        self.budget.spend(1)
    }

    /// An earlier node of the same wait, from which the moves since can be made again and again:
    /// they come back to its location with every timing of its clocks that it had.
    fn lasso(
        &mut self,
        from: usize,
        edge: &Edge,
        zone: &Zone,
    ) -> Result<Option<usize>, Inconclusive> {
        let mut earlier = from;
        let mut way_out = edge;
        while self.nodes[earlier].timing.survives(way_out.observation) {
            let node = &self.nodes[earlier];
            if node.location == edge.target && zone.includes_clocks(&node.timing.zone) {
                return Ok(Some(earlier));
            }
            self.budget
                .spend(u64::from(node.depth.is_multiple_of(COMPARISONS * 4)))?;
            let Some((before, way_in)) = &node.way_in else {
                break;
            };
            earlier = *before;
            way_out = way_in;
        }
        Ok(None)
    }

    fn find(&mut self, severity: Severity, from: usize, last: &Rc<Edge>, cycle: Option<usize>) {
        // Until something is found, the severity to beat is one that the property allows.
        let ties = severity == self.severity && !self.found.is_empty();
        if severity > self.severity {
            self.severity = severity;
            self.outdone.extend(self.found.drain(..).next());
        } else if !ties || self.found.len() >= CANDIDATES {
            return;
        }
        self.found.push(Finding {
            from,
            last: last.clone(),
            cycle,
        });
    }

    fn history(&self, finding: &Finding) -> History {
        let mut edges = vec![finding.last.clone()];
        let mut node = finding.from;
        while let Some((before, edge)) = &self.nodes[node].way_in {
            edges.push(edge.clone());
            node = *before;
        }
        edges.reverse();
        History {
            edges,
            cycle: finding.cycle,
        }
    }
}
