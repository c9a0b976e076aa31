//! The discrete half of a symbolic state: all that an item remembers between instants, apart from
//! how long things have yet to run. A zone is the other half.

use super::Inconclusive;
use super::passage::Course;
use super::system::System;
use super::zone::{ENDLESS, FIRST_CLOCK, NOW, Origin};
use sinew_interp::explore::{Configuration, Memory, Presence, Simulator};
use sinew_lower::Program;
use sinew_lower::layout::Deadline;
use sinew_model::{ClipId, InputId, LayerId, Length, TimerId};
use sinew_runtime::Ending;

/// Something that is counting down.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Clock {
    /// A deadline of one slot's weapon.
    Own { slot: usize, deadline: Deadline },
    /// The latest that the next step can begin.
    Step,
}

impl Clock {
    pub fn of_timer(slot: usize, timer: TimerId) -> Self {
        let deadline = Deadline::Timer(timer);
        Self::Own { slot, deadline }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Location {
    /// The interpreter's own memory, in which each clock has [`not_yet`] left.
    pub configuration: Configuration,
    /// `None` for any value.
    pub vars: Vec<Option<i64>>,
    /// In the order of their points in a zone.
    pub clocks: Vec<Clock>,
    /// If the next instant can lie within the same step, the inputs that this has been seen to
    /// have: each with its axis and its value, in order.
    pub levels: Option<Vec<(InputId, usize, i64)>>,
    /// For each dial.
    pub courses: Vec<Course>,
}

/// A clock, by its place, that can fall due up to so much later than its origin, which can be [`ENDLESS`].
pub type Delay = (usize, i64);

/// Stands for the time that is left, since an instant only asks whether any is.
fn not_yet(deadline: Deadline) -> u32 {
    match deadline {
        // It has to stay between its cues.
        Deadline::Playhead(_) => 1,
        // No effect sets one for so long, so one that still has this left was not set again.
        Deadline::Timer(_) | Deadline::Buffer(_) => u32::MAX - 1,
    }
}

impl Location {
    /// The slot in hand, and its weapon.
    pub fn held(&self) -> Option<(usize, &Memory)> {
        let slot = self.configuration.active()?;
        Some((slot, self.configuration.weapon(slot)?))
    }

    /// Sets up all but the variables, for an instant at which these fall due.
    pub fn load(&self, system: &System, simulator: &mut Simulator, due: &[Clock]) {
        simulator.restore(&self.configuration);
        for &clock in due {
            if let Clock::Own { slot, deadline } = clock {
                simulator.weapon_mut(slot).set_nominal_time_left(
                    &system.weapons[slot],
                    deadline,
                    0,
                );
            }
        }
    }

    /// Reads the simulator back, but for its variables, after a move from `before` with some
    /// clocks due. With the location comes the origin of each of its clocks, and any delays.
    pub fn read(
        system: &System,
        simulator: &Simulator,
        before: Option<(&Self, &[Clock])>,
        keeps_presses: bool,
    ) -> Result<(Self, Vec<Origin>, Vec<Delay>), Inconclusive> {
        let mut configuration = simulator.save();
        let active = configuration.active();
        let mut clocks = Vec::new();
        let mut origins = Vec::new();
        let mut delays = Vec::new();
        // The order decides which of two equally short histories is shown. Clocks that stop when
        // their weapon is put away come first.
        for runs_on in [false, true] {
            for (slot, memory) in &mut configuration.weapons {
                let slot = *slot;
                let program = &*system.weapons[slot];
                let presence = Presence::of(slot, active);
                if !keeps_presses {
                    memory.forget_presses();
                }
                for &deadline in &program.layout.deadlines {
                    if Presence::Away.counts_down(deadline) != runs_on
                        || !presence.counts_down(deadline)
                    {
                        continue;
                    }
                    if let Deadline::Playhead(layer) = deadline {
                        require_known_timing(memory, program, layer)?;
                    }
                    let Some(left) = memory.nominal_time_left(program, deadline) else {
                        continue;
                    };
                    let clock = Clock::Own { slot, deadline };
                    let mut origin = (NOW, left.into());
                    if let Some((before, due)) = before
                        && left == not_yet(deadline)
                        && let Some(place) = before.still_running(clock, memory, due)
                    {
                        origin = (FIRST_CLOCK + place, 0);
                    } else if let Deadline::Playhead(layer) = deadline
                        && let Some(gap) = memory.gap(program, layer)
                    {
                        origin = (NOW, gap.least.into());
                        delays.push(match gap.most {
                            Some(most) => (clocks.len(), i64::from(most) - origin.1),
                            None => (clocks.len(), ENDLESS),
                        });
                    }
                    memory.set_nominal_time_left(program, deadline, not_yet(deadline));
                    clocks.push(clock);
                    origins.push(origin);
                }
            }
        }
        let location = Self {
            configuration,
            vars: Vec::new(),
            clocks,
            levels: None,
            courses: match before {
                Some((before, _)) => before.courses.clone(),
                None => Vec::new(),
            },
        };
        Ok((location, origins, delays))
    }

    /// The place of a clock among these, if a move has left it as it was loaded.
    fn still_running(&self, clock: Clock, after: &Memory, due: &[Clock]) -> Option<usize> {
        if let Clock::Own {
            slot,
            deadline: Deadline::Playhead(layer),
        } = clock
        {
            // A play can really have one unit left, but only if it has just begun or has just
            // been due. One that begins is at 0, which one that was not due is past.
            let before = self.configuration.weapon(slot)?;
            if due.contains(&clock) || before.playhead(layer) != after.playhead(layer) {
                return None;
            }
        }
        self.clocks.iter().position(|&own| own == clock)
    }
}

/// Fails where the spec does not say when a layer's cues and end will come.
fn require_known_timing(
    memory: &Memory,
    program: &Program,
    layer: LayerId,
) -> Result<(), Inconclusive> {
    let Some((node, play)) = memory.timed_play(program, layer) else {
        return Ok(());
    };
    let machine = &program.machine;
    let state = &machine.states[node.state].path;
    let mut clips = Vec::new();
    if let Some(clip) = play.clip {
        clips.push(ClipId::new(clip.into()));
    }
    if let Some(mix) = memory.mix_of(program, layer) {
        for point in &mix.points {
            if !point.is_free {
                clips.push(point.take.clip);
            }
        }
    }
    for &clip in &clips {
        let clip = &machine.clips[clip];
        let has_clauses = !node.ats.is_empty() || !node.windows.is_empty();
        if clip.is_extern && (has_clauses || matches!(node.length, Length::Natural)) {
            return Err(Inconclusive::Unknowable(format!(
                "only the game knows how long `{}` lasts in `{state}`",
                clip.name
            )));
        }
    }
    if node.follow.is_some() {
        return Err(Inconclusive::Unknowable(format!(
            "`{state}` follows a weapon, so only the game knows how long it lasts"
        )));
    }
    if node.sync && play.ending == Ending::Loop {
        return Err(Inconclusive::Unknowable(format!(
            "`{state}` has `sync`, so it can begin anywhere in its clip"
        )));
    }
    Ok(())
}
