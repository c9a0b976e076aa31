//! How long a play, and a stay in a state, can last.

use crate::encoder::{Encoder, Scene};
use crate::solver::Interval;
use sinew_model::{Expr, Machine, Node, NodeId, Role, RuleId, Take, Trigger};
use sinew_runtime::{Ending, Pace, arith};

/// The least time from the start of a play to its end, unless that is measured on entry. A space
/// can be as quick as the shortest of its clips, sped up as far as it may be.
pub fn shortest(machine: &Machine, node: &Node, take: Option<&Take>) -> Option<u32> {
    let length = node.fixed_length(take)?;
    let Some((take, mix)) = take.and_then(|take| Some((take, &machine.mixes[take.mix?]))) else {
        return Some(length);
    };
    let mut least = length;
    for point in &mix.points {
        if !point.is_free {
            least = least.min(stretched(&point.take, take, length));
        }
    }
    if let Some(cap) = machine.spaces[mix.space].by_motion {
        least = arith::div_real(least.into(), machine.number(cap).max(arith::ONE)) as u32;
    }
    // Only a still pose takes no time at all.
    Some(least.max(length.min(1)))
}

/// By how many times the node's `rate` can shorten a play, rounded up.
pub fn speedup(encoder: &mut Encoder, id: NodeId) -> u32 {
    let Some(rate) = &encoder.machine.nodes[id].rate else {
        return 1;
    };
    let rate = encoder.term(&rate.expr, &Scene::new(id));
    let one = i128::from(arith::ONE);
    let times = (encoder.solver.range(rate).high + one - 1) / one;
    times.clamp(1, Pace::FASTEST.into()) as u32
}

/// Where a layer is in its play, as it is left.
#[derive(Clone, Copy)]
pub enum Progress {
    Start,
    End,
    Anywhere,
}

/// Whether `to` takes its place from `from`.
pub fn carries(from: &Node, to: &Node) -> bool {
    let shares = |own: &Take| from.clip_set.takes.iter().any(|old| old.clip == own.clip);
    to.carries && to.clip_set.takes.iter().any(shares)
}

/// The least time in which a play of `to` ends, if it is entered from `from`.
pub fn shortest_after(
    machine: &Machine,
    (from, progress): (&Node, Progress),
    to: &Node,
    take: Option<&Take>,
) -> Option<u32> {
    let whole = shortest(machine, to, take);
    let Some(take) = take.filter(|_| to.carries) else {
        return whole;
    };
    let mut left = take.length();
    for old in &from.clip_set.takes {
        if old.clip != take.clip {
            continue;
        }
        let place = match (progress, old.reversed) {
            (Progress::Anywhere, _) => return Some(0),
            (Progress::Start, false) | (Progress::End, true) => *old.from,
            (Progress::Start, true) | (Progress::End, false) => *old.to,
        };
        let behind = take.offset(place.max(*take.from).min(*take.to));
        left = left.min(take.length() - behind.unwrap_or(0));
    }
    match whole {
        _ if left == take.length() => whole,
        Some(whole) => Some((u64::from(whole) * u64::from(left) / u64::from(take.length())) as u32),
        None => (left == 0).then_some(0),
    }
}

/// The most time from the start of a play to its end, if there is a most.
fn longest(machine: &Machine, node: &Node, take: Option<&Take>) -> Option<u32> {
    let length = node.fixed_length(take)?;
    if !machine.play_ends(node, take) {
        return None;
    }
    let Some((take, mix)) = take.and_then(|take| Some((take, &machine.mixes[take.mix?]))) else {
        return Some(length);
    };
    let mut most = length;
    for point in &mix.points {
        most = most.max(stretched(&point.take, take, length));
    }
    (!mix.can_stall(&machine.spaces[mix.space])).then_some(most)
}

/// How long a clip of a space takes, when its `lead` takes `length`.
fn stretched(own: &Take, lead: &Take, length: u32) -> u32 {
    let time = u64::from(own.length()) * u64::from(length) / u64::from(lead.length().max(1));
    time.min(u32::MAX.into()) as u32
}

/// What `elapsed` can be when some rules of one kind are tried in a node. It is `None` if they do
/// not read it, or if it can be anything.
pub fn elapsed(machine: &Machine, id: NodeId, rules: &[RuleId]) -> Option<Interval> {
    if !machine.counts_elapsed || !reads_elapsed(machine, rules) || !keeps_time(machine, id) {
        return None;
    }
    let node = &machine.nodes[id];
    let trigger = machine.rules[rules[0]].trigger;
    let mut first_end = u32::MAX;
    let mut last_end = is_left_at_end(machine, node).then_some(0);
    for take in node.plays() {
        first_end = first_end.min(shortest(machine, node, take).unwrap_or(0));
        last_end = last_end.and_then(|known| Some(longest(machine, node, take)?.max(known)));
    }
    let low = match trigger {
        Trigger::End if !node.sync && !node.carries => first_end.into(),
        _ => 0,
    };
    let high = match (last_end, trigger) {
        (None, _) => u32::MAX.into(),
        (Some(end), Trigger::End | Trigger::Anywhere) => end.into(),
        (Some(end), _) if *machine.rules[rules[0]].is_of_group => end.into(),
        // The `end` rules go first.
        (Some(end), _) => i128::from(end) - 1,
    };
    (low > 0 || high < u32::MAX.into()).then_some(Interval { low, high })
}

fn reads_elapsed(machine: &Machine, rules: &[RuleId]) -> bool {
    for &rule in rules {
        for guard in &machine.rules[rule].guards {
            if guard.expr.parts().any(|part| matches!(part, Expr::Elapsed)) {
                return true;
            }
        }
    }
    false
}

/// Whether the node is all that its state plays, from start to end and at a pace that is known.
fn keeps_time(machine: &Machine, id: NodeId) -> bool {
    let node = &machine.nodes[id];
    let mut is_known = true;
    for take in &node.clip_set.takes {
        is_known &= !machine.clips[take.clip].is_extern;
        if let Some(mix) = take.mix {
            for point in &machine.mixes[mix].points {
                is_known &= !machine.clips[point.take.clip].is_extern;
            }
        }
    }
    is_known
        && node.role == Role::Own
        && machine.states[node.state].node == id
        && node.detour.is_none()
        && node.follow.is_none()
        && node.rate.is_none()
        && !machine.can_switch(node)
}

/// An end that nothing handles is an error of its own.
fn is_left_at_end(machine: &Machine, node: &Node) -> bool {
    for &rule in &node.at_end {
        let rule = &machine.rules[rule];
        if rule.targets.iter().any(|target| target.state.is_none()) {
            return false;
        } else if rule.guards.is_empty() {
            return true;
        }
    }
    !node.holds && !machine.can_end(node, Ending::Loop)
}
