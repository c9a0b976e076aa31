/// What came of running a node of a behavior for one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// An `act` under it is running.
    Running,
    /// It is done.
    Success,
    /// It could not run.
    Failure,
    /// The running `act` was cut short, and the tree starts over.
    Aborted,
}

/// How an `act`'s state is getting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It is playing, or a bridge leads to it, or the layer is stopped in a terminal state.
    Underway,
    /// It has come to its end, or has wrapped.
    Lapped,
    /// The layer has gone on to another state.
    Left,
}
