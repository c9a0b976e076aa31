//! The different ways in which a node can play out.

use super::stall;
use crate::encoder::{Encoder, Scene, Symbol};
use crate::solver::{Interval, Term};
use sinew_model::{
    ClipId, Criterion, Cue, Direction, Machine, Node, NodeId, Role, Row, SpaceId, Table, TableKind,
    Take,
};
use sinew_runtime::{Ending, Ground};

/// What comes after the last cue of a play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Ends,
    Wraps,
    /// It has neither a clip nor a length.
    Endless,
    Still(ClipId),
    /// A loop whose `for` has worked out to zero.
    Squeezed(ClipId),
    /// A row with `ground scale`, at a velocity of zero.
    Stalled(ClipId),
    /// A space whose phase stands still.
    Standing(SpaceId),
    /// Its `rate` has come to rest at zero, short of the next cue or the end.
    Halted,
}

impl Finish {
    pub fn has_end(self) -> bool {
        matches!(self, Self::Ends | Self::Wraps)
    }

    fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

/// Plays of one node that no guard can tell apart.
pub struct Course {
    pub finish: Finish,
    /// Each with whether time passes just before it.
    pub cues: Vec<(Cue, bool)>,
    /// The rows that play it, if it matters which. A table's miss is none of them.
    rows: Vec<usize>,
}

pub fn courses(encoder: &mut Encoder, id: NodeId) -> Vec<Course> {
    let machine = encoder.machine;
    let node = &machine.nodes[id];
    let mut courses = Vec::new();
    let Some(table) = deciding_table(machine, node) else {
        for take in node.plays() {
            add_play(&mut courses, machine, node, take, None);
            if let Some(space) = take.and_then(|take| stall::of_space(encoder, id, take)) {
                let cues = first_cues(machine, node, take);
                add(&mut courses, Finish::Standing(space), cues, None);
            }
        }
        return courses;
    };
    for (place, row) in table.rows.iter().enumerate() {
        for take in takes_of(node, row) {
            add_play(&mut courses, machine, node, Some(take), Some(place));
            let stall = match can_stall(machine, node, row, take) {
                true => Some(Finish::Stalled(take.clip)),
                false => stall::of_space(encoder, id, take).map(Finish::Standing),
            };
            if let Some(finish) = stall {
                let cues = first_cues(machine, node, Some(take));
                add(&mut courses, finish, cues, Some(place));
            }
        }
    }
    if node.plays().any(|take| node.is_miss(take)) {
        add_play(&mut courses, machine, node, None, None);
    }
    courses
}

/// The node's table, if whether the node comes to an end depends on the row.
pub fn deciding_table<'a>(machine: &'a Machine, node: &Node) -> Option<&'a Table> {
    let table = machine.table_of(node)?;
    for row in &table.rows {
        for take in takes_of(node, row) {
            if !machine.play_ends(node, Some(take))
                || can_stall(machine, node, row, take)
                || stall::stalling_mix(machine, node, take).is_some()
            {
                return Some(table);
            }
        }
    }
    None
}

fn takes_of<'a>(node: &'a Node, row: &Row) -> Vec<&'a Take> {
    let mut takes = Vec::new();
    for draw in &row.choice.draws {
        takes.extend(&node.clip_set.takes[draw.takes()]);
    }
    takes
}

/// A character's walk is meant to stand still with it.
fn can_stall(machine: &Machine, node: &Node, row: &Row, take: &Take) -> bool {
    let clip = &machine.clips[take.clip];
    row.ground == Ground::Scale
        && (clip.is_extern || clip.motion[..3] != [0; 3])
        && (machine.is_weapon() || !clip.looping)
        && node.follow.is_none()
        && node.role != Role::Still
        && node.fixed_length(Some(take)) != Some(0)
}

fn add_play(
    courses: &mut Vec<Course>,
    machine: &Machine,
    node: &Node,
    take: Option<&Take>,
    row: Option<usize>,
) {
    let length = node.fixed_length(take);
    let finish = match (machine.ending(node, take), take) {
        (Ending::Once, _) => Finish::Ends,
        (Ending::Loop, Some(take)) if length == Some(0) => match take.mix {
            Some(mix) => Finish::Standing(machine.mixes[mix].space),
            None => Finish::Still(take.clip),
        },
        (Ending::Loop, _) => Finish::Wraps,
        (Ending::Never | Ending::Away, _) => Finish::Endless,
    };
    let takes_time = length != Some(0);
    add(courses, finish, cues(machine, node, take, takes_time), row);
    if let (Finish::Wraps, None, Some(take)) = (finish, length, take) {
        let cues = cues(machine, node, Some(take), false);
        add(courses, Finish::Squeezed(take.clip), cues, row);
    }
}

fn add(courses: &mut Vec<Course>, finish: Finish, cues: Vec<(Cue, bool)>, row: Option<usize>) {
    for course in courses.iter_mut() {
        if course.finish.is_like(finish)
            && course.cues == cues
            && course.rows.is_empty() == row.is_none()
        {
            return course.rows.extend(row);
        }
    }
    let rows = row.into_iter().collect();
    courses.push(Course { finish, cues, rows });
}

/// Those that fire though the playhead never moves.
fn first_cues(machine: &Machine, node: &Node, take: Option<&Take>) -> Vec<(Cue, bool)> {
    let mut cues = cues(machine, node, take, true);
    cues.truncate(cues.iter().take_while(|(_, waits)| !waits).count());
    cues
}

fn cues(machine: &Machine, node: &Node, take: Option<&Take>, takes_time: bool) -> Vec<(Cue, bool)> {
    let mut cues = Vec::new();
    if node.ats.is_empty() && node.windows.is_empty() {
        return cues;
    }
    let mut last = 0;
    for &(offset, cue) in &machine.schedule(node, take) {
        if !matches!(cue, Cue::Mark(_)) {
            cues.push((cue, takes_time && offset > last));
            last = offset;
        }
    }
    cues
}

impl Course {
    /// What must hold for the table of the scene's node to pick a row of this course.
    pub fn is_picked(&self, encoder: &mut Encoder, scene: &Scene) -> Term {
        let machine = encoder.machine;
        let (Some(table), Some(&last)) = (
            machine.table_of(&machine.nodes[scene.node]),
            self.rows.last(),
        ) else {
            return Term::TRUE;
        };
        let mut standing = scene.clone();
        if let Finish::Stalled(_) = self.finish
            && let Some(velocity) = table.ranking().and_then(|ranking| ranking.velocity)
        {
            for &axis in &Direction::AXES {
                let part = Symbol::Input(velocity, Some(axis));
                standing.changed.insert(part, Term::ZERO);
            }
        }
        let mut picked = Vec::new();
        let mut unbeaten = Term::TRUE;
        for (place, row) in table.rows[..=last].iter().enumerate() {
            // A row with `finish` plays on once the velocity has fallen.
            let fits = fits(
                encoder,
                table,
                row,
                if row.finish { scene } else { &standing },
            );
            if self.rows.binary_search(&place).is_ok() {
                picked.push(encoder.solver.all(&[unbeaten, fits]));
            }
            if let TableKind::First = table.kind {
                let misses = encoder.solver.not(fits);
                unbeaten = encoder.solver.all(&[unbeaten, misses]);
            }
        }
        encoder.solver.any(&picked)
    }
}

/// That the row's cells match. An actor table can also pick one that only comes near.
fn fits(encoder: &mut Encoder, table: &Table, row: &Row, scene: &Scene) -> Term {
    let mut each = Vec::new();
    for (column, cell) in row.cells.iter().enumerate() {
        let is_required = table.ranking().is_none_or(|ranking| {
            ranking.criteria[..ranking.required]
                .iter()
                .any(|criterion| matches!(*criterion, Criterion::Match(own) if own == column))
        });
        if is_required && let Some(ranges) = cell {
            let value = encoder.term(&table.columns[column].expr, scene);
            let mut within = Vec::new();
            for &range in ranges {
                within.push(encoder.solver.within(value, Interval::between(range)));
            }
            each.push(encoder.solver.any(&within));
        }
    }
    encoder.solver.all(&each)
}
