use crate::explore::Probe;
use crate::{Asking, Value};
use sinew_model::{
    BuiltInEvent, EventId, ExternId, GroupId, Machine, MarkId, MixId, RequestId, StateId, TableId,
    WindowId,
};
use sinew_runtime::{Refusal, Time, Trace};

/// What a machine tells the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// With its fields in the order declared.
    Emitted(EventId, Vec<Value>),
    Mark(MarkId),
    WindowOpened(WindowId),
    WindowClosed(WindowId),
    Refused(RequestId, Refusal),
    StartRefused(GroupId, Refusal),
    GoalRefused(StateId, Refusal),
    NoRow(StateId),
}

impl Event {
    /// Its name in the spec, or that of the generated variant if it is built in.
    pub fn name<'a>(&self, machine: &'a Machine) -> &'a str {
        match self {
            Self::Emitted(event, _) => return &machine.events[*event].name.text,
            Self::Mark(_) => BuiltInEvent::Mark,
            Self::WindowOpened(_) => BuiltInEvent::WindowOpened,
            Self::WindowClosed(_) => BuiltInEvent::WindowClosed,
            Self::Refused(..) => BuiltInEvent::Refused,
            Self::StartRefused(..) => BuiltInEvent::StartRefused,
            Self::GoalRefused(..) => BuiltInEvent::GoalRefused,
            Self::NoRow(_) => BuiltInEvent::NoRow,
        }
        .name()
    }
}

/// The game's side of a step. Each `at` is an offset within the step.
pub trait Host<E = Event> {
    fn event(&mut self, at: Time, event: E);

    /// Answers an `extern` condition.
    fn condition(&mut self, function: ExternId) -> bool;

    /// Does an `extern` action.
    fn action(&mut self, at: Time, function: ExternId);

    /// Chooses among several rows that match, by place in `rows`.
    fn choose(
        &mut self,
        _at: Time,
        _function: ExternId,
        _table: TableId,
        _rows: &[usize],
    ) -> usize {
        0
    }

    fn trace(&mut self, _at: Time, _trace: Trace<'_>) {}

    /// The clip that the next trace plays only keeps time for this mix of a space.
    fn mix(&mut self, _mix: MixId) {}

    /// A table was asked, whether or not its answer is new.
    fn asked(&mut self, _asking: Asking) {}

    /// A mark has been passed, or a blend begun.
    fn timed(&mut self, _at: Time, _timed: crate::Timed) {}

    /// Only the prover has one.
    fn probe(&mut self) -> Option<&mut Probe> {
        None
    }

    /// The probe that is to hear what a step reads, even in looking ahead.
    fn reader(&mut self) -> Option<&mut Probe> {
        self.probe()
    }
}
