//! All that a subject remembers between instants, apart from how long things have yet to run.

use super::Halt;
use super::subject::{Cast, Subject};
use super::zone::{FIRST_DEADLINE, NOW};
use sinew_interp::lane::Lane;
use sinew_lower::Program;
use sinew_model::{ClipId, Length, Pick};
use sinew_runtime::{Ending, Fade, Hands, PlayId};

/// Stands for the time that is left, where an instant only needs to know that some is.
const LATER: u32 = u32::MAX - 1;

/// Something that will fall due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Deadline {
    /// The next cue or end of the weapon in hand.
    Playhead,
    /// By its slot and its place.
    Timer(usize, usize),
    /// By its place in the weapon in hand.
    Buffer(usize),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Situation {
    pub hands: Hands,
    /// That of the weapon in hand, at the position of its deadline.
    pub lane: Option<Lane>,
    pub start: Option<usize>,
    pub skin: usize,
    /// `None` for any value.
    pub vars: Vec<Option<i64>>,
    pub deadlines: Vec<Deadline>,
}

impl Situation {
    /// Sets up all but the variables for an instant at which these fall due.
    pub fn load(&self, subject: &mut Subject, due: &[Deadline]) {
        subject.set_hands(self.hands);
        let weapons = subject.weapons_mut();
        for weapon in weapons.iter_mut() {
            weapon.memory.timers.fill(0);
            weapon.memory.requests.fill(None);
            (weapon.memory.start, weapon.memory.skin) = (None, self.skin);
        }
        let held = usize::from(self.hands.active.unwrap_or(0));
        if let Some(lane) = &self.lane {
            weapons[held].memory.lanes[0].clone_from(lane);
            weapons[held].memory.start = self.start;
        }
        for deadline in &self.deadlines {
            let left = if due.contains(deadline) { 0 } else { LATER };
            match *deadline {
                Deadline::Playhead => weapons[held].memory.lanes[0].position -= left.min(1),
                Deadline::Timer(slot, timer) => weapons[slot].memory.timers[timer] = left,
                Deadline::Buffer(request) => weapons[held].memory.requests[request] = Some(left),
            }
        }
    }

    /// Reads a subject back, but for its variables. With it come the points of the zone before,
    /// and the times after them, at which its deadlines lie.
    pub fn read(
        cast: &Cast,
        subject: &Subject,
        before: Option<(&Self, &[Deadline])>,
        keeps_buffers: bool,
    ) -> Result<(Self, Vec<(usize, i64)>), Halt> {
        let hands = subject.hands();
        let mut own = Self {
            hands,
            lane: None,
            start: None,
            skin: 0,
            vars: Vec::new(),
            deadlines: Vec::new(),
        };
        let mut lefts = Vec::new();
        if let Some((slot, weapon)) = subject.held() {
            let mut lane = weapon.memory.lanes[0].clone();
            if let Some(distance) = settle(&mut lane, &cast.weapons[slot])? {
                // A play that has just begun is at 0, and one that was not due cannot be.
                let is_untouched = before.is_some_and(|(before, due)| {
                    before.lane.as_ref().is_some_and(|old| {
                        (old.play, old.position, distance) == (lane.play, lane.position, 1)
                    }) && before.hands.active == hands.active
                        && before.deadlines.contains(&Deadline::Playhead)
                        && !due.contains(&Deadline::Playhead)
                });
                lefts.push((
                    Deadline::Playhead,
                    if is_untouched { LATER } else { distance },
                ));
            }
            let waiting = weapon
                .memory
                .requests
                .iter()
                .enumerate()
                .filter(|_| keeps_buffers);
            lefts.extend(
                waiting.filter_map(|(request, left)| Some((Deadline::Buffer(request), (*left)?))),
            );
            (own.lane, own.start, own.skin) = (Some(lane), weapon.memory.start, weapon.memory.skin);
        }
        for (slot, weapon) in subject.weapons().iter().enumerate() {
            let running = weapon
                .memory
                .timers
                .iter()
                .enumerate()
                .filter(|(_, left)| **left > 0);
            lefts.extend(running.map(|(timer, &left)| (Deadline::Timer(slot, timer), left)));
        }
        let point = |&(deadline, left): &(Deadline, u32)| {
            let old = before
                .and_then(|(before, _)| before.deadlines.iter().position(|&old| old == deadline));
            old.filter(|_| left == LATER)
                .map_or((NOW, left.into()), |old| (FIRST_DEADLINE + old, 0))
        };
        own.deadlines = lefts.iter().map(|left| left.0).collect();
        Ok((own, lefts.iter().map(point).collect()))
    }
}

/// Clears what only the pose depends on, and moves the lane to its deadline. Returns how far that was.
fn settle(lane: &mut Lane, program: &Program) -> Result<Option<u32>, Halt> {
    let machine = &program.machine;
    let play = program.plays[lane.play as usize];
    let node = &machine.nodes[lane.node];
    (lane.id, lane.fade, lane.lapped) = (PlayId::default(), Fade::NONE, false);
    lane.measured *= u32::from(play.measured);
    let has_clauses = !node.ats.is_empty() || !node.windows.is_empty();
    let wraps_idly = play.ending == Ending::Loop
        && node.at_end.is_empty()
        && matches!(node.clip_set.pick, Pick::Choice(_));
    if !lane.entered {
        return Ok(None);
    } else if wraps_idly && !has_clauses {
        (lane.position, lane.fired) = (0, play.cues.into());
        return Ok(None);
    }
    let state = &machine.states[node.state].path;
    let clip = play
        .clip
        .map(|clip| &machine.clips[ClipId::new(clip.into())]);
    if let Some(clip) = clip
        .filter(|clip| clip.is_extern && (has_clauses || matches!(node.length, Length::Natural)))
    {
        return Err(Halt::Unknowable(format!(
            "only the game knows how long `{}` lasts in `{state}`",
            clip.name
        )));
    } else if node.sync && play.ending == Ending::Loop {
        return Err(Halt::Unknowable(format!(
            "`{state}` has `sync`, so it can begin anywhere in its clip"
        )));
    }
    let distance = lane.gap(program);
    lane.position += distance.unwrap_or(0);
    Ok(distance)
}
