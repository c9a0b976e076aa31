use crate::Value;
use sinew_model::{GroupId, RequestId, VarId};
use sinew_runtime::SeatId;

/// A method of a loadout or a roster. Slots and pickups are given by their places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Call {
    Select(usize),
    Force(usize),
    Cycle(u8),
    PickUp(usize),
    Collect(usize),
    /// Through a slot's idle handle, with a group of its weapon.
    Start(usize, GroupId),
    SetPool(VarId, Value),
    Reset,
    /// The rest of the joiner comes from the input.
    Join(u64),
    AddBot,
    AddSeat,
    Remove(SeatId),
    Disconnect(SeatId),
    Attach(SeatId, u32),
    Kill(SeatId),
    Detach(SeatId),
    Command(SeatId, RequestId),
    SetField(SeatId, VarId, Value),
}
