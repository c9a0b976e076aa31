use crate::bits::{Field, PackedBits};
use crate::space::{Share, Spot};
use crate::{
    Array, Blend, CueNumbers, Echoes, Ending, Fading, Handover, Phase, Play, PlayId, Playhead,
    Score, Shown, Tie, Timeline, Voice, arith,
};

/// Where the parts of one [`Lane`] are packed.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is named for a field of `Lane`")]
pub struct LaneFields {
    pub node: Field,
    /// Empty where each node has one play, and so both have the same number.
    pub play: Field,
    pub next: Field,
    pub id: Field,
    pub windows: Field,
    pub row: Field,
    pub asked: Field,
    pub heading: Field,
    pub lapped: Field,
    pub detoured: Field,
    pub followed: Field,
}

impl LaneFields {
    /// Nothing has any bits.
    pub const NONE: Self = Self {
        node: Field::NONE,
        play: Field::NONE,
        next: Field::NONE,
        id: Field::NONE,
        windows: Field::NONE,
        row: Field::NONE,
        asked: Field::NONE,
        heading: Field::NONE,
        lapped: Field::NONE,
        detoured: Field::NONE,
        followed: Field::NONE,
    };
}

/// One layer of a generated machine, unpacked for a step in which something happens.
#[derive(Clone, Copy, Debug)]
pub struct Lane {
    /// The current node.
    pub node: u32,
    /// How that node is being played.
    pub play: u32,
    /// How far it has come.
    pub head: Playhead,
    /// Its length, if that was measured on entry.
    pub measured: u32,
    /// The row of a table that it plays, counted from 1 over all tables, or 0.
    pub row: u32,
    /// The state that it has been asked for, counted from 1, or 0.
    pub asked: u32,
    /// The state that its bridge leads to.
    pub heading: u32,
    /// Whether its state has ended or wrapped since it was entered or asked for.
    pub lapped: bool,
    /// Whether its state's detour has been taken since the table last began to match.
    pub detoured: bool,
    /// The state and play of the weapon that it follows.
    pub followed: u32,
    /// The blend into it, if it began in this instant.
    pub begun: Option<Blend>,
    /// The id of its play.
    pub id: PlayId,
    /// A bit for each of its node's windows that is open.
    pub windows: u32,
}

impl Lane {
    /// A `followed` that agrees with whatever the weapon is playing. With no weapon there is no play.
    pub const FOLLOWS_ANY: u32 = 1;

    /// Reads a lane. `left` and `measured` are stored whole. It is cheap only where it is inlined,
    /// and `fields` are constants.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn unpack(bits: &impl PackedBits, fields: &LaneFields, left: u32, measured: u32) -> Self {
        Self {
            node: bits.get(fields.node),
            play: bits.get(if fields.play.is_empty() {
                fields.node
            } else {
                fields.play
            }),
            head: Playhead {
                echoes: Echoes::NONE,
                left,
                next: bits.get(fields.next),
            },
            measured,
            row: bits.get(fields.row),
            asked: bits.get(fields.asked),
            heading: bits.get(fields.heading),
            lapped: bits.get(fields.lapped) != 0,
            detoured: bits.get(fields.detoured) != 0,
            followed: bits.get(fields.followed),
            begun: None,
            id: PlayId::from_bits(bits.get(fields.id)),
            windows: bits.get(fields.windows),
        }
    }

    /// Writes the parts that are packed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn pack(&self, bits: &mut impl PackedBits, fields: &LaneFields) {
        bits.set(fields.node, self.node);
        bits.set(fields.play, self.play);
        bits.set(fields.next, self.head.next);
        bits.set(fields.id, self.id.index().into());
        bits.set(fields.windows, self.windows);
        bits.set(fields.followed, self.followed);
        bits.set(fields.row, self.row);
        bits.set(fields.asked, self.asked);
        bits.set(fields.heading, self.heading);
        bits.set(fields.lapped, self.lapped.into());
        bits.set(fields.detoured, self.detoured.into());
    }

    /// Goes to a node that is to be entered at the start of the next step.
    #[inline]
    pub fn prepare(&mut self, node: u32, play: u32) {
        (self.node, self.play, self.head) = (
            node,
            play,
            Playhead {
                echoes: Echoes::NONE,
                left: 0,
                next: Playhead::ENTRY,
            },
        );
    }

    /// Whether the node has yet to be entered.
    #[inline]
    pub fn awaits_entry(&self) -> bool {
        self.head.next == Playhead::ENTRY
    }

    /// What is being played.
    #[inline]
    pub fn timeline<'a>(&self, plays: &[Play], numbers: &'a [i64]) -> Timeline<'a> {
        arith::entry(plays, self.play).timeline(numbers, self.measured)
    }

    /// Begins a play: from its start, or at a phase, given with the numbers of the play's own cues.
    #[inline]
    pub fn begin(
        &mut self,
        play: u32,
        blend: Blend,
        phase: Option<(Phase, CueNumbers)>,
        fade: Option<&mut impl Fading>,
        plays: &[Play],
        numbers: &[i64],
    ) {
        self.play = play;
        let timeline = self.timeline(plays, numbers);
        let handover = match phase {
            Some((phase, cues)) => phase.hand_over(&timeline, cues, numbers),
            None => None,
        };
        if let Some(fade) = fade {
            fade.note_play(
                handover.and(phase).map(|(phase, _)| phase.tie()),
                self.begun.is_none(),
            );
        }
        self.begun = Some(blend);
        let Handover {
            position,
            cues_behind,
            echoes,
        } = handover.unwrap_or_default();
        self.head = Playhead::toward(&timeline, cues_behind, position);
        self.head.echoes = echoes;
    }

    /// How far it has come.
    #[inline]
    pub fn position(&self, plays: &[Play], numbers: &[i64]) -> u32 {
        self.head.position(&self.timeline(plays, numbers))
    }

    /// Where it is, if it is playing a loop.
    #[inline]
    pub fn phase(
        &self,
        cues: CueNumbers,
        tie: Tie,
        plays: &[Play],
        numbers: &[i64],
    ) -> Option<Phase> {
        let timeline = self.timeline(plays, numbers);
        let position = self.head.position(&timeline);
        Phase::of(&timeline, position, cues, self.begun.is_some(), tie)
            .filter(|_| !self.awaits_entry())
    }

    /// Whether it plays once and has come to its end.
    #[inline]
    pub fn is_over(&self, timeline: &Timeline) -> bool {
        timeline.play().ending == Ending::Once && self.has_ended(timeline)
    }

    /// Whether it plays a selector's row that nothing can replace before the next instant.
    #[inline]
    pub fn keeps_row(&self, plays: &[Play], terminal: bool) -> bool {
        self.row != 0
            && arith::entry(plays, self.play).ending == Ending::Once
            && (terminal || !self.head.is_parked())
    }

    /// Whether the `end` rules apply: at the end or a wrap, and while the last frame is held.
    #[inline]
    pub fn has_ended(&self, timeline: &Timeline) -> bool {
        self.head.is_at_end() || (self.head.is_parked() && timeline.play().ending == Ending::Once)
    }

    /// Goes on from the end when no rule leaves. Returns whether that was a wrap.
    #[inline]
    pub fn run_on(&mut self, timeline: &Timeline) -> bool {
        let wraps = timeline.play().ending == Ending::Loop;
        if self.head.is_at_end() {
            self.head = if wraps {
                Playhead::start(timeline)
            } else {
                Playhead::PARKED
            };
        }
        wraps
    }

    /// Whether the window at `index` in the current state is open.
    #[inline]
    pub fn is_open(&self, index: u32) -> bool {
        self.windows & 1 << index != 0
    }

    /// Opens or closes a window. Returns whether that changed it.
    #[inline]
    pub fn set_window(&mut self, index: u32, open: bool) -> bool {
        let changes = self.is_open(index) != open;
        self.windows ^= u32::from(changes) << index;
        changes
    }

    /// The play's id, position and length, for a body to follow. One with no end has no length.
    pub fn progress(&self, plays: &[Play], numbers: &[i64]) -> [u32; 3] {
        self.timeline(plays, numbers)
            .progress(self.id, self.position(plays, numbers))
    }

    /// What is seen of it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn voice(&self, plays: &[Play], numbers: &[i64]) -> Option<Voice> {
        let timeline = self.timeline(plays, numbers);
        timeline.voice(self.play, self.head.position(&timeline), self.id)
    }

    /// Ends an instant that began as `before`. Only then is it known what plays next, so a
    /// state that was left in no time never shows.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn end_instant<A: Array<Share>>(
        &mut self,
        (before, spot): (&Self, Spot),
        fade: Option<&mut impl Fading>,
        score: &Score,
    ) {
        let Score { plays, numbers, .. } = *score;
        if self.head.left == 0 {
            self.head = Playhead::PARKED;
        }
        let Some(blend) = self.begun.take() else {
            return;
        };
        let next = arith::entry(plays, self.play);
        self.id = match fade {
            Some(fade) => {
                let left = before
                    .voice(plays, numbers)
                    .filter(|_| !before.awaits_entry());
                let left = left.map(|voice| Shown { voice, spot });
                fade.follow::<A>(left, (next, blend), self.id, usize::MAX, score)
            }
            None => PlayId::from_bits(u32::from(self.id.index()) + u32::from(next.clip.is_some())),
        };
    }

    /// Keeps the phase across a swap of numbers.
    pub fn retune(&mut self, plays: &[Play], old: &[i64], new: &[i64]) {
        self.head = self
            .head
            .retuned(&self.timeline(plays, old), &self.timeline(plays, new));
    }
}
