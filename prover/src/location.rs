//! The discrete half of a symbolic state: all that an item remembers between instants, apart from
//! how long things have yet to run. A zone is the other half.

use super::passage::Course;
use super::system::System;
use super::zone::{ENDLESS, FIRST_CLOCK, NOW, Origin};
use super::{Inconclusive, pause, rate};
use sinew_interp::explore::{Configuration, Gap, Memory, Presence, Probe, Simulator, Start};
use sinew_lower::Program;
use sinew_lower::layout::Deadline;
use sinew_model::{ClipId, InputId, LayerId, Length, Node, TimerId};
use sinew_runtime::Ending;

/// Something that is counting down.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Clock {
    /// A deadline of one slot's weapon.
    Own { slot: usize, deadline: Deadline },
    /// The end of the pause of the weapon in hand.
    Pause,
    /// The latest that the next step can begin.
    Step,
}

impl Clock {
    pub fn of_playhead(slot: usize, layer: LayerId) -> Self {
        let deadline = Deadline::Playhead(layer);
        Self::Own { slot, deadline }
    }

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

    pub fn place_of(&self, clock: Clock) -> Option<usize> {
        self.clocks.iter().position(|&own| own == clock)
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.held(), Some((_, memory)) if memory.pause() != 0)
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
            } else if let (Clock::Pause, Some(slot)) = (clock, self.configuration.active()) {
                simulator.weapon_mut(slot).set_pause(0);
            }
        }
    }

    /// Reads the simulator back, but for its variables, after a move from `before` with some
    /// clocks due. With the location comes the origin of each of its clocks, and any delays.
    pub fn read(
        system: &System,
        simulator: &Simulator,
        before: Option<(&Self, &[Clock], &Probe)>,
        keeps_presses: bool,
    ) -> Result<(Self, Vec<Origin>, Vec<Delay>), Inconclusive> {
        let mut configuration = simulator.save();
        let active = configuration.active();
        let mut clocks = Vec::new();
        let mut origins = Vec::new();
        let mut delays = Vec::new();
        // A press within a pause only begins to wait at its end.
        let present = match before {
            Some((before, due, _)) if pause::goes_on((before, due), simulator) => {
                before.point_of(Clock::Pause).unwrap_or(NOW)
            }
            _ => NOW,
        };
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
                    let mut start = None;
                    if let Deadline::Playhead(layer) = deadline {
                        require_known_timing(memory, program, layer)?;
                        start = before.and_then(|before| before.2.start(slot, layer));
                    }
                    let Some(left) = memory.nominal_time_left(program, deadline) else {
                        continue;
                    };
                    let clock = Clock::Own { slot, deadline };
                    let running = match before {
                        Some((before, due, _)) if !due.contains(&clock) => before.point_of(clock),
                        _ => None,
                    };
                    origins.push(match (running, start, deadline) {
                        (Some(point), None, _) if left == not_yet(deadline) => (point, 0),
                        (
                            Some(point),
                            Some(Start {
                                positions,
                                tie: Some(tie),
                                ..
                            }),
                            _,
                        ) => (point, positions.high + i64::from(left) - tie),
                        (.., Deadline::Playhead(layer)) => {
                            let (least, delay) = next_cue(memory, program, layer, left, start);
                            delays.extend(delay.map(|delay| (clocks.len(), delay)));
                            (NOW, least)
                        }
                        _ => (present, left.into()),
                    });
                    memory.set_nominal_time_left(program, deadline, not_yet(deadline));
                    clocks.push(clock);
                }
            }
        }
        for (_, memory) in &mut configuration.weapons {
            if memory.pause() != 0 {
                memory.set_pause(pause::NOT_YET);
                clocks.push(Clock::Pause);
                origins.push((present, 0));
            }
        }
        let location = Self {
            configuration,
            vars: Vec::new(),
            clocks,
            levels: None,
            courses: match before {
                Some((before, ..)) => before.courses.clone(),
                None => Vec::new(),
            },
        };
        Ok((location, origins, delays))
    }

    fn point_of(&self, clock: Clock) -> Option<usize> {
        Some(FIRST_CLOCK + self.place_of(clock)?)
    }

    /// Whether no dial can say when a clock that has a delay really falls due.
    pub fn is_loose(&self, system: &System, (clock, _): Delay) -> bool {
        match (self.clocks[clock], self.held()) {
            (
                Clock::Own {
                    deadline: Deadline::Playhead(layer),
                    ..
                },
                Some((slot, memory)),
            ) => memory.steady_rate(&system.weapons[slot], layer).is_none(),
            _ => true,
        }
    }
}

/// The least time to its next deadline for a playhead that has just begun or been due, and any delay.
fn next_cue(
    memory: &Memory,
    program: &Program,
    layer: LayerId,
    distance: u32,
    start: Option<Start>,
) -> (i64, Option<i64>) {
    let spread = start.map_or(0, |start| start.positions.high - start.positions.low);
    let of_space = memory.gap(program, layer);
    let mut gap = of_space.unwrap_or(Gap {
        least: distance,
        most: Some(distance + spread as u32),
    });
    let mut is_exact = of_space.is_none() && spread == 0;
    if let Some((
        Node {
            rate: Some(rate), ..
        },
        play,
    )) = memory.timed_play(program, layer)
    {
        let cues = match start {
            Some(_) => 0,
            None => u32::from(play.cues) + 1,
        };
        gap = rate::at_any_rate(gap, &program.machine, &rate.expr, cues);
        is_exact = false;
    }
    let delay = match gap.most {
        Some(most) => i64::from(most) - i64::from(gap.least),
        None => ENDLESS,
    };
    (gap.least.into(), (!is_exact).then_some(delay))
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
