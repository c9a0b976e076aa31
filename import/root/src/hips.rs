//! A root joint that is part of the body, and so bobs, sways and leans with it.

use crate::turn::{SLIGHT, heading, wrapped};
use crate::{Moved, Place, Point, whole};

/// These are shares of a skeleton's reach, which is its longest chain of bones from the root.
/// Hips have joints this far below them,
const LEGS: f64 = 0.2;
/// or stand this far above the floor.
const RAISED: f64 = 0.05;
/// A shorter way is no travel.
const SLACK: f64 = 0.125;

/// How many slacks a body may swing aside from a straight way, and come back, in its pose.
const SWAY: f64 = 3.0;

/// In degrees: how far hips can twist over feet that stay, and how far they tilt in lying down.
const TWIST: f64 = 60.0;
const LYING: f64 = 60.0;

/// A node of the scene, at rest.
pub struct Node<'a> {
    pub name: &'a str,
    /// It comes earlier.
    pub parent: Option<usize>,
    /// Whether a skin has it as a joint.
    pub is_skinned: bool,
    pub position: Point,
}

pub struct Hips {
    /// The root, and then the joints beneath it.
    body: Vec<usize>,
    /// In metres.
    slack: f64,
}

impl Hips {
    /// It is `None` if `root` is a true root, which an animator moves only to move the character.
    pub fn of(nodes: &[Node], root: usize) -> Option<Self> {
        let mut chains = vec![None; nodes.len()];
        chains[root] = Some(0.0);
        for (place, node) in nodes.iter().enumerate().skip(root + 1) {
            chains[place] = node.parent.and_then(|parent| {
                Some(chains[parent]? + distance(nodes[parent].position, node.position))
            });
        }
        let mut body = Vec::from_iter((0..nodes.len()).filter(|&node| chains[node].is_some()));
        if nodes[root].is_skinned {
            body.retain(|&node| nodes[node].is_skinned);
        }
        let chains = body.iter().filter_map(|&node| chains[node]);
        let reach = chains.fold(0.0, f64::max);
        let height = nodes[root].position[1];
        let lowest = body.iter().map(|&node| nodes[node].position[1]);
        let has_legs = height - lowest.fold(height, f64::min) > LEGS * reach;
        let is_raised = height > (RAISED * reach).max(crate::NOISE[2]);
        let is_hips = match nodes[root].name.to_ascii_lowercase().contains("root") {
            true => has_legs && is_raised,
            false => has_legs || is_raised,
        };
        let slack = SLACK * if has_legs { reach } else { reach.max(height) };
        is_hips.then_some(Self { body, slack })
    }

    /// What goes to the character, at each of `places`. `ends` say where every node is in the first
    /// frame and in the last.
    pub fn taken(&self, places: &[Place], ends: [&[Point]; 2]) -> Vec<Moved> {
        let whole = whole(places);
        let (Some(first), Some(last), Some(&end)) = (places.first(), places.last(), whole.last())
        else {
            return whole;
        };
        let shares = Vec::from_iter(places.iter().map(|place| match last.time > 0.0 {
            true => place.time / last.time,
            false => 0.0,
        }));
        let part = |part: usize| Vec::from_iter(whole.iter().map(|moved| moved[part]));

        let turn = heading(last, first, LYING).is_some() && self.turns(end, ends);
        let turn = within(&shares, &part(3), if turn { end[3] } else { 0.0 }, SLIGHT);
        let up = within(&shares, &part(2), self.rise(end[2], ends), self.slack);

        // The character turns about its own origin, which alone carries the hips some way.
        let (ahead, aside) = (first.position[2], -first.position[0]);
        let (mut forward, mut right) = (part(0), part(1));
        for (place, degrees) in turn.iter().enumerate() {
            let (sin, cos) = libm::sincos(degrees.to_radians());
            forward[place] += ahead - (ahead * cos - aside * sin);
            right[place] += aside - (ahead * sin + aside * cos);
        }
        let [forward, right] = match self.are_feet_planted(ends) {
            true => [vec![0.0; places.len()], vec![0.0; places.len()]],
            false => self.on_the_ground(&shares, [forward, right]),
        };
        let moved = |place: usize| [forward[place], right[place], up[place], turn[place]];
        (0..places.len()).map(moved).collect()
    }

    fn sole(&self, pose: &[Point]) -> f64 {
        let heights = self.body.iter().map(|&node| pose[node][1]);
        heights.fold(f64::INFINITY, f64::min)
    }

    /// A body that sits down or gets up stays on its floor. One that climbs takes its feet along.
    fn rise(&self, of_hips: f64, [first, last]: [&[Point]; 2]) -> f64 {
        let rise = self.sole(last) - self.sole(first);
        let climbs = rise.abs() > self.slack && of_hips * rise.signum() > self.slack;
        if climbs { rise } else { 0.0 }
    }

    /// Where each joint that begins on the ground is at both ends.
    fn feet(&self, [first, last]: [&[Point]; 2]) -> Vec<[Point; 2]> {
        let ankle = self.sole(first) + self.slack;
        let joints = self.body.iter().map(|&node| [first[node], last[node]]);
        joints.filter(|[from, _]| from[1] <= ankle).collect()
    }

    fn are_feet_planted(&self, ends: [&[Point]; 2]) -> bool {
        let feet = self.feet(ends);
        feet.iter()
            .all(|&[from, to]| distance(from, to) <= self.slack)
    }

    /// Hips also twist on the spot, in taking up a stance.
    fn turns(&self, [forward, right, _, turn]: Moved, ends: [&[Point]; 2]) -> bool {
        let turn = wrapped(turn);
        let is_stance = libm::hypot(forward, right) <= self.slack
            && (self.do_feet_lag(turn, ends) || self.changes_pose(turn, ends));
        turn.abs() > if is_stance { TWIST } else { SLIGHT }
    }

    /// Whether some joint ends elsewhere than the turn alone would put it.
    fn changes_pose(&self, turn: f64, [first, last]: [&[Point]; 2]) -> bool {
        let (sin, cos) = libm::sincos(turn.to_radians());
        let from_hips = |pose: &[Point], node: usize| {
            [0, 1, 2].map(|axis| pose[node][axis] - pose[self.body[0]][axis])
        };
        self.body.iter().any(|&node| {
            let [x, y, z] = from_hips(first, node);
            distance(
                [x * cos - z * sin, y, x * sin + z * cos],
                from_hips(last, node),
            ) > self.slack
        })
    }

    fn do_feet_lag(&self, of_hips: f64, ends: [&[Point]; 2]) -> bool {
        let feet = self.feet(ends);
        let middle = |end: usize, axis: usize| {
            feet.iter().map(|foot| foot[end][axis]).sum::<f64>() / feet.len() as f64
        };
        let middles = [0, 1].map(|end| [0, 2].map(|axis| middle(end, axis)));
        let (mut sin, mut cos) = (0.0, 0.0);
        for foot in &feet {
            let [[x, z], [new_x, new_z]] = [0, 1].map(|end| {
                [
                    foot[end][0] - middles[end][0],
                    foot[end][2] - middles[end][1],
                ]
            });
            sin += x * new_z - z * new_x;
            cos += x * new_x + z * new_z;
        }
        let of_feet = libm::atan2(sin, cos).to_degrees();
        // Feet that are all in one place have no facing.
        let are_apart = libm::sqrt(libm::hypot(sin, cos)) > self.slack / 4.0;
        are_apart && wrapped(of_hips - of_feet).abs() > of_hips.abs() / 3.0
    }

    /// Forward and right, less sway, and less what a loop fails to close by.
    fn on_the_ground(&self, shares: &[f64], ways: [Vec<f64>; 2]) -> [Vec<f64>; 2] {
        let last = shares.len() - 1;
        if ways.iter().all(|way| way[last].abs() <= self.slack) {
            return ways.map(|way| vec![0.0; way.len()]);
        }
        ways.map(|way| match way[last] {
            end if end.abs() > self.slack => evened(shares, way, self.slack),
            gap => {
                let closed = way.iter().zip(shares).map(|(at, share)| at - gap * share);
                evened(shares, closed.collect(), SWAY * self.slack)
            }
        })
    }
}

fn distance(from: Point, to: Point) -> f64 {
    let [x, y, z] = [0, 1, 2].map(|axis| to[axis] - from[axis]);
    libm::sqrt(x * x + y * y + z * z)
}

/// Goes from 0 to `end` as `way` does, but leaves a wind-up or an overshoot to the pose.
fn within(shares: &[f64], way: &[f64], end: f64, slack: f64) -> Vec<f64> {
    if end == 0.0 {
        return vec![0.0; way.len()];
    }
    let progress = way
        .iter()
        .map(|at| (at / way[way.len() - 1]).clamp(0.0, 1.0));
    evened(shares, progress.map(|share| share * end).collect(), slack)
}

/// One speed from start to end, unless `way` strays from that by more than `slack`.
fn evened(shares: &[f64], way: Vec<f64>, slack: f64) -> Vec<f64> {
    let even = Vec::from_iter(shares.iter().map(|share| share * way[way.len() - 1]));
    let strays = way.iter().zip(&even).any(|(a, b)| (a - b).abs() > slack);
    if strays { way } else { even }
}
