use super::{Board, FALLBACK, length};
use crate::checksum::Checksum;
use crate::race::Subject;
use bonsai_bt::{ActionArgs, BT, Behavior, Event, RUNNING, Status, UpdateArgs};

#[derive(Clone, Copy)]
enum Leaf {
    Holds(u8, u8),
    Act(u8),
}

pub struct Tree<const REACTIVE: bool> {
    tree: BT<Leaf, ()>,
    action: u8,
    left: u32,
}

impl<const REACTIVE: bool> Subject for Tree<REACTIVE> {
    type Input = Board;

    fn new() -> Self {
        let select = if REACTIVE {
            Behavior::MemorylessSelector
        } else {
            Behavior::Select
        };
        let sequence = if REACTIVE {
            Behavior::MemorylessSequence
        } else {
            Behavior::Sequence
        };
        let guarded = |branch, place, child| {
            sequence(vec![Behavior::Action(Leaf::Holds(branch, place)), child])
        };
        let act = |action| Behavior::Action(Leaf::Act(action));
        let branches = (0..3).map(|branch| {
            let actions = (0..3).map(|place| guarded(branch, place + 1, act(4 * branch + place)));
            guarded(
                branch,
                0,
                select(actions.chain([act(4 * branch + 3)]).collect()),
            )
        });
        Self {
            tree: BT::new(select(branches.chain([act(FALLBACK)]).collect()), ()),
            action: u8::MAX,
            left: 0,
        }
    }

    fn step(&mut self, dt: u32, board: &Board, sum: &mut Checksum) {
        if self.tree.is_finished() {
            self.tree.reset_bt();
        }
        let event: Event = UpdateArgs { dt: 1.0 }.into();
        self.tree.tick(&event, &mut |ActionArgs {
                                         action, dt: rest, ..
                                     },
                                     ()| match *action {
            Leaf::Holds(branch, place) => (
                if board[usize::from(branch)][usize::from(place)] {
                    Status::Success
                } else {
                    Status::Failure
                },
                rest,
            ),
            Leaf::Act(action) => {
                if if REACTIVE {
                    action != self.action
                } else {
                    self.left == 0
                } {
                    (self.action, self.left) = (action, length(action));
                    sum.event(0, action.into());
                }
                self.left = self.left.saturating_sub(dt);
                if REACTIVE || self.left > 0 {
                    RUNNING
                } else {
                    (Status::Success, 0.0)
                }
            }
        });
    }

    fn observe(&self, sum: &mut Checksum) {
        sum.add(self.action.into());
    }
}
