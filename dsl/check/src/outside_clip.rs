//! Marks, windows, times and slices that the playhead would never reach.

use super::Checker;
use super::encoder::Scene;
use crate::solver::Term;
use sinew_base::Span;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Clip, Length, Machine, Moment, Node, NodeId, Take};
use sinew_runtime::Time;
use std::collections::BTreeSet;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    let mut findings = Vec::new();
    for clip in machine.clips.values() {
        for mark in &clip.marks {
            if *mark.time <= *clip.length {
                continue;
            }
            let name = &machine.marks[mark.mark].0;
            let at = time(*mark.time);
            let length = time(*clip.length);
            let message = format!(
                "the mark `{name}` is at {at}, but `{}` lasts only {length}",
                clip.name
            );
            findings.push(outside(mark.span, message).help("move the mark, or lengthen the clip"));
        }
    }
    let mut check_slices = |takes: &[Take]| {
        for take in takes {
            if let Some(finding) = bad_slice(machine, take) {
                findings.push(finding);
            }
        }
    };
    for alias in machine.aliases.values() {
        check_slices(&alias.clip_set.takes);
    }
    for node in machine.nodes.values() {
        check_slices(&node.clip_set.takes);
    }
    for table in machine.tables.values() {
        check_slices(&table.takes);
    }
    for (id, node) in machine.nodes.iter() {
        let shortest = shortest_length(checker, id);
        for take in node.plays() {
            if !node.is_miss(take) && take.is_none_or(|take| bad_slice(machine, take).is_none()) {
                findings.append(&mut bad_moments(machine, node, take, shortest));
            }
        }
    }
    let mut seen = BTreeSet::new();
    for finding in findings {
        if seen.insert(finding.span) {
            checker.report(finding);
        }
    }
}

fn time(units: u32) -> Time {
    Time::from_units(units)
}

fn outside(span: Span, message: String) -> Diagnostic {
    Diagnostic::new(Code::OutsideClip, span, message)
}

fn until_loaded(clip: &Clip) -> Option<String> {
    let help = "until the game sets its length, an `extern clip` lasts a second or up to its last mark: give it a mark that late";
    clip.is_extern.then(|| help.to_owned())
}

fn bad_slice(machine: &Machine, take: &Take) -> Option<Diagnostic> {
    let span = take.slice?;
    let clip = &machine.clips[take.clip];
    let furthest = take.from.max(*take.to);
    if furthest > *clip.length {
        Some(
            outside(
                span,
                format!(
                    "this slice reaches {}, but `{}` lasts only {}",
                    time(furthest),
                    clip.name,
                    time(*clip.length)
                ),
            )
            .maybe_help(until_loaded(clip)),
        )
    } else {
        let help = "put the earlier time first, and add `reversed` to play it backward";
        (*take.from > *take.to)
            .then(|| outside(span, "this slice ends before it starts".to_owned()).help(help))
    }
}

/// How short the node can be, where no clip is stretched to fit.
fn shortest_length(checker: &mut Checker, id: NodeId) -> u32 {
    let node = &checker.machine.nodes[id];
    match &node.length {
        Length::Measured(length)
            if node.clip_set.takes.is_empty() && node.ats.len() + node.windows.len() > 0 =>
        {
            let length = checker.encoder.term(length, &Scene::new(id));
            checker
                .encoder
                .solver
                .extremes(Term::TRUE, length)
                .low
                .clamp(0, u32::MAX.into()) as u32
        }
        _ => node.fixed_length(None).unwrap_or(u32::MAX),
    }
}

fn bad_moments(
    machine: &Machine,
    node: &Node,
    take: Option<&Take>,
    shortest: u32,
) -> Vec<Diagnostic> {
    let bad_moment = |moment: Moment| {
        let what = match (moment, take) {
            (Moment::Time(at, _), None) if *at > shortest => time(*at).to_string(),
            (_, None) => return None,
            _ if !machine.times(moment, take).is_empty() => return None,
            (Moment::Time(at, span), Some(take)) => time(take.time_of(*at, span)).to_string(),
            (Moment::Mark(mark, span), Some(take)) if !machine.sounds(take, mark) => {
                let name = &machine.marks[mark].0;
                let message = format!("the mark `{name}` is silent in this space");
                let help = "a mark fires only if every clip that shares the phase plays it";
                return Some(outside(span, message).help(help));
            }
            // A mark beyond its whole clip has been reported where it is declared.
            (Moment::Mark(mark, _), Some(take)) => take
                .slice
                .map(|_| format!("the mark `{}`", machine.marks[mark].0))?,
        };
        Some(match take {
            None => outside(
                moment.span(),
                format!(
                    "{what} is never reached: this state can last as little as {}",
                    time(shortest)
                ),
            ),
            Some(take) => {
                let clip = &machine.clips[take.clip].name;
                let from = time(*take.from);
                let to = time(*take.to);
                let stretched = !matches!(node.length, Length::Natural);
                outside(
                    moment.span(),
                    format!("{what} is never reached: `{clip}` plays from {from} to {to}"),
                )
                .maybe_help(
                    until_loaded(&machine.clips[take.clip]).filter(|_| take.slice.is_none()),
                )
                .maybe_help(stretched.then(|| {
                    "times count in the clip itself; `for` then stretches them with it".to_owned()
                }))
            }
        })
    };
    let mut findings = Vec::new();
    for at in &node.ats {
        if let Some(finding) = bad_moment(at.moment) {
            findings.push(finding);
        }
    }
    findings.extend(backward_warp(machine, node, take));
    let is_played = |moment| !machine.times(moment, take).is_empty();
    for window in &node.windows {
        if let Some(finding) = bad_moment(window.from).or_else(|| bad_moment(window.to)) {
            findings.push(finding);
        } else if is_played(window.from)
            && is_played(window.to)
            && machine.extent(window, take).is_none()
        {
            let span = window.from.span().to(window.to.span());
            findings.push(outside(
                span,
                "this window does not close after it opens".to_owned(),
            ));
        }
    }
    findings
}

/// A mark that stands twice counts where it is played first.
fn backward_warp(machine: &Machine, node: &Node, take: Option<&Take>) -> Option<Diagnostic> {
    let first_at = node.warp.as_ref()?.first_at;
    let [from, to] = [first_at, first_at + 1].map(|at| node.ats[at].moment);
    let is_reversed = take.is_some_and(|take| take.reversed);
    let first_played = |moment| {
        let times = machine.times(moment, take);
        if is_reversed {
            times.last()
        } else {
            times.first()
        }
        .copied()
    };
    (first_played(from)? >= first_played(to)?).then(|| {
        let message = "this warp does not end after it starts".to_owned();
        outside(from.span().to(to.span()), message)
            .help("put the earlier time first, also in a clip that is reversed")
    })
}
