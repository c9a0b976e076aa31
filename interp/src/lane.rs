use sinew_lower::Program;
use sinew_model::{LayerId, NodeId, StateId};
use sinew_runtime::space::{Cursor, Gait, MOST_POINTS, Mix, Share};
use sinew_runtime::{
    Echoes, Elapsed, Ending, Fade, Fading, MOST_TRACKS, Pace, Part, PlayId, Playhead, Shown,
    Timeline,
};

/// Has room for any item's.
pub type WideFade = Fade<{ MOST_TRACKS - 1 }, { MOST_TRACKS - 1 }>;
pub type Shares = [Share; MOST_POINTS];

/// Where one layer is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    pub node: NodeId,
    pub play: u32,
    pub entered: bool,
    pub position: u32,
    /// How many of the play's cues have fired in this lap.
    pub fired: u32,
    /// Cues that the loop before has just fired.
    pub echoes: Echoes,
    /// What a restored save has left for the next instant, as the countdown of a [`Playhead`], or 0.
    pub owed: u32,
    /// Whether it rests on its last frame.
    pub held: bool,
    pub measured: u32,
    /// The places of the open windows among those of the node.
    pub open: Vec<usize>,
    pub id: PlayId,
    /// Only while something fades, and never in a proof.
    pub fade: Option<Box<WideFade>>,
    pub cursor: Cursor,
    pub elapsed: Elapsed,
    pub pace: Pace,
    /// The row that it plays, by its place in the node's table.
    pub row: Option<usize>,
    pub asked: Option<StateId>,
    /// Where its bridge leads, if it is on one.
    pub heading: Option<StateId>,
    /// Whether its state has ended or wrapped since it was entered or asked for.
    pub lapped: bool,
    /// Whether its state's detour has been taken since the table last began to match.
    pub detoured: bool,
    /// The state and play of the weapon that it follows.
    pub followed: u32,
}

impl Lane {
    pub fn new(program: &Program, layer: LayerId) -> Self {
        let machine = &program.machine;
        let node = machine.states[machine.layers[layer].start].node;
        Self {
            node,
            play: program.first_play(node),
            entered: false,
            position: 0,
            fired: 0,
            echoes: Echoes::NONE,
            owed: 0,
            held: false,
            measured: 0,
            open: Vec::new(),
            id: PlayId::default(),
            fade: None,
            cursor: Cursor::default(),
            elapsed: Elapsed(0),
            pace: Pace::NORMAL,
            row: None,
            asked: None,
            heading: None,
            lapped: false,
            detoured: false,
            followed: 0,
        }
    }

    pub fn timeline<'a>(&self, program: &'a Program) -> Timeline<'a> {
        program.plays[self.play as usize].timeline(&program.numbers, self.measured)
    }

    /// Clears what only the pose depends on.
    pub fn forget_pose(&mut self) {
        self.id = PlayId::default();
        self.fade = None;
    }

    fn rewind(&mut self) {
        self.position = 0;
        self.fired = 0;
        self.held = false;
    }

    fn next_cue(&self, timeline: &Timeline) -> Option<u32> {
        if self.fired < timeline.play().cues.into() {
            Some(timeline.cue_position(self.fired))
        } else {
            None
        }
    }

    /// The number of a cue that is due, which then counts as fired.
    pub fn take_cue(&mut self, timeline: &Timeline) -> Option<u32> {
        if self.owed != 0 {
            let cue = timeline.cue(self.fired);
            self.resume(self.playhead(timeline).repaid(*timeline)?, timeline);
            return Some(cue);
        }
        while self.next_cue(timeline)? <= self.position {
            self.fired += 1;
            if !self.echoes.take() {
                return Some(timeline.cue(self.fired - 1));
            }
        }
        None
    }

    /// As generated code has it.
    pub fn playhead(&self, timeline: &Timeline) -> Playhead {
        let (left, next) = match self.next_cue(timeline) {
            _ if !self.entered => (self.owed, Playhead::ENTRY),
            Some(_) if self.owed != 0 => (self.owed, Playhead::FIRST_CUE + self.fired),
            Some(cue) => (
                cue.saturating_sub(self.position),
                Playhead::FIRST_CUE + self.fired,
            ),
            None if timeline.ends() && !self.held => {
                (timeline.length() - self.position, Playhead::END)
            }
            None => return Playhead::PARKED,
        };
        Playhead {
            left,
            next,
            echoes: Echoes::NONE,
        }
    }

    /// The inverse.
    pub fn resume(&mut self, head: Playhead, timeline: &Timeline) {
        self.entered = head.onset().is_none();
        self.position = head.position(timeline);
        self.held = head.is_parked() && timeline.ends();
        self.fired = match head.next.checked_sub(Playhead::FIRST_CUE) {
            Some(cue) => cue,
            None if self.entered => timeline.play().cues.into(),
            None => 0,
        };
        let is_owing = !self.entered || head.overdue_at(*timeline).is_some();
        self.owed = if is_owing { head.left } else { 0 };
    }

    pub fn has_ended(&self, timeline: &Timeline) -> bool {
        timeline.ends() && self.position == timeline.length()
    }

    /// Whether it has come to its end or a wrap, with every cue fired.
    pub fn has_played_out(&self, program: &Program) -> bool {
        let timeline = self.timeline(program);
        self.has_ended(&timeline) && self.next_cue(&timeline).is_none()
    }

    /// Whether it plays once and has played out.
    pub fn is_over(&self, program: &Program) -> bool {
        self.timeline(program).play().ending == Ending::Once && self.has_played_out(program)
    }

    /// Goes on from the end when no rule leaves. Returns whether that was a wrap.
    pub fn run_on(&mut self, timeline: &Timeline) -> bool {
        let wraps = timeline.play().ending == Ending::Loop;
        if wraps {
            self.rewind()
        } else {
            self.held = true
        }
        wraps
    }

    /// How far the playhead is from the next cue or the end, if there is one.
    pub fn distance(&self, program: &Program) -> Option<u32> {
        let timeline = self.timeline(program);
        let next = match self.next_cue(&timeline) {
            _ if !self.entered => return None,
            Some(cue) => cue,
            None if timeline.ends() && !self.held => timeline.length(),
            None => return None,
        };
        Some(next.saturating_sub(self.position))
    }

    /// The time that that takes at a rate of 1.
    fn time_at_normal_pace(&self, program: &Program) -> Option<u32> {
        let distance = self.distance(program)?;
        Some(match self.gait(program) {
            Some(gait) => gait.gap(distance, self.cursor.carry, u32::MAX),
            None => distance,
        })
    }

    /// The real time that it takes.
    pub fn time_left(&self, program: &Program) -> Option<u32> {
        Some(self.pace.gap(self.time_at_normal_pace(program)?))
    }

    /// Plays on until no more than so much time is left.
    pub fn set_time_left(&mut self, program: &Program, left: u32) {
        if let Some(time) = self.time_left(program) {
            self.play_on(program, time.saturating_sub(left));
        }
    }

    /// Moves its playhead, and returns how long `dt` was at its rate.
    pub fn play_on(&mut self, program: &Program, dt: u32) -> u32 {
        let gap = self.time_at_normal_pace(program);
        let played = self.pace.pass(dt, gap.unwrap_or(u32::MAX));
        if let Some(distance) = self.distance(program) {
            self.position += match self.gait(program) {
                Some(gait) => gait.pass(played, distance, &mut self.cursor.carry),
                None => played,
            };
        }
        played
    }

    /// The space that it plays, if it plays one.
    pub fn mix<'a>(&self, program: &'a Program) -> Option<Mix<'a>> {
        Mix::of(&self.timeline(program), &program.numbers)
    }

    fn gait(&self, program: &Program) -> Option<Gait> {
        let mix = self.mix(program)?;
        let balance = mix.balance::<Shares>(self.cursor.spot.at);
        Some(mix.gait(&balance, &self.timeline(program), self.position))
    }

    /// Lets time pass for its playhead, its fade and its free clips.
    pub fn pass(&mut self, program: &Program, dt: u32) {
        let played = self.play_on(program, dt);
        if let Some(fade) = &mut self.fade {
            fade.age(dt);
        }
        self.fade.take_if(|fade| **fade == WideFade::NONE);
        if let Some(mix) = self.mix(program) {
            self.cursor.spot.pass(&mix, played.into());
        }
    }

    /// Its play, with its parameters as they were last sampled.
    pub fn shown(&self, program: &Program) -> Option<Shown> {
        self.shown_at(program, self.position)
    }

    pub fn shown_at(&self, program: &Program, position: u32) -> Option<Shown> {
        Some(Shown {
            voice: self.timeline(program).voice(self.play, position, self.id)?,
            spot: self.cursor.spot,
        })
    }
}
