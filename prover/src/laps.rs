//! Lengthens a history that cuts a long count short.
//!
//! A search that only knows a counter's class empties any magazine with two shots. To repeat the
//! second until it really is empty costs far less than a search through each value.

use super::Budget;
use super::abstraction::Abstraction;
use super::edge::Edge;
use super::property::Timing;
use super::search::History;
use super::witness::{Blame, Walker};
use sinew_model::VarId;
use std::rc::Rc;

/// The most laps of one history that are tried, and the most times that one is repeated.
const MOST_LAPS: usize = 4;
const MOST_REPEATS: usize = 1_000;

/// The same history, with a lap repeated until the first move that strayed does so no longer.
pub fn lengthened(
    exact: &mut Abstraction,
    history: &History,
    budget: &mut Budget,
) -> Option<History> {
    let stem = &history.edges[..history.cycle.unwrap_or(history.edges.len())];
    let (first, end, repeats) = loop {
        let mut blame = Blame::default();
        let mut walker = Walker::new(exact, None, &mut blame);
        walker.budget.0 = budget.0;
        let found = find(&mut walker, exact, stem);
        budget.0 = walker.budget.0;
        if !walker.is_void {
            break found?;
        }
    };
    let mut edges = history.edges[..end].to_vec();
    for _ in 0..repeats {
        edges.extend_from_slice(&history.edges[first..end]);
    }
    edges.extend_from_slice(&history.edges[end..]);
    let cycle = history.cycle.map(|cycle| cycle + repeats * (end - first));
    Some(History { edges, cycle })
}

/// Where the lap begins and ends, and how many more times it is to be made.
fn find(
    walker: &mut Walker,
    exact: &mut Abstraction,
    edges: &[Rc<Edge>],
) -> Option<(usize, usize, usize)> {
    let mut stops = Vec::<(usize, Timing)>::new();
    loop {
        stops.push((walker.location, walker.timing.clone()));
        if walker.follow(exact, edges.get(stops.len() - 1)?) != Some(true) {
            break;
        }
    }
    let mut laps = 0;
    for end in (1..stops.len()).rev() {
        for first in (0..end).rev() {
            let (from, to) = (
                &exact.locations[stops[first].0],
                &exact.locations[stops[end].0],
            );
            if laps == MOST_LAPS || from.configuration != to.configuration || from.vars == to.vars {
                continue;
            }
            laps += 1;
            (walker.location, walker.timing) = stops[end].clone();
            if let Some(repeats) =
                repeat(walker, exact, &edges[first..end], &edges[end..stops.len()])
            {
                return Some((first, end, repeats));
            }
        }
    }
    None
}

/// How many times a lap has to be made for the `rest` to go as in the search.
fn repeat(
    walker: &mut Walker,
    exact: &mut Abstraction,
    lap: &[Rc<Edge>],
    rest: &[Rc<Edge>],
) -> Option<usize> {
    for repeats in 1..MOST_REPEATS {
        let before = walker.location;
        for edge in lap {
            walker.follow(exact, edge)?;
        }
        let stop = (walker.location, walker.timing.clone());
        if stop.0 == before {
            return None;
        } else if !crosses_a_cut(exact, before, stop.0) {
            continue;
        }
        let mut agrees = true;
        for edge in rest {
            agrees = agrees && walker.follow(exact, edge) == Some(true);
        }
        if agrees {
            return Some(repeats);
        }
        (walker.location, walker.timing) = stop;
    }
    None
}

/// Whether a variable is in another class at the one location than at the other.
fn crosses_a_cut(exact: &Abstraction, from: usize, to: usize) -> bool {
    for (index, &value) in exact.locations[from].vars.iter().enumerate() {
        if let (Some(old), Some(new)) = (value, exact.locations[to].vars[index])
            && let Some(partition) = exact.partitions.of_var(VarId::new(index))
            && partition.class_of(old) != partition.class_of(new)
        {
            return true;
        }
    }
    false
}
