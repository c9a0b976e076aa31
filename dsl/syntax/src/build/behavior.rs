//! Behavior trees.

use super::{Builder, Cursor, Kind, Node, keyword};
use crate::ast::{Act, Gate, Task, TaskKind};
use sinew_base::Span;

impl Builder<'_> {
    pub(super) fn next_block(&mut self, cursor: &mut Cursor) -> Task {
        self.task(cursor.expect(Kind::tasks))
    }

    fn tasks(&mut self, block: Node) -> Vec<Task> {
        self.each(&mut Cursor::new(block), Kind::task, Self::task)
    }

    fn task(&mut self, node: Node) -> Task {
        let body = if node.kind() == Kind::task {
            self.attributed(node).1.first()
        } else {
            node
        };
        let keyword = keyword(body);
        let parts = &mut Cursor::new(body);
        let kind = match body.kind() {
            Kind::tasks => {
                return Task {
                    keyword: Span {
                        end: keyword.start + 1,
                        ..keyword
                    },
                    kind: TaskKind::Block(self.tasks(body)),
                };
            }
            Kind::select => TaskKind::Select(self.tasks(parts.expect(Kind::tasks))),
            Kind::lottery => {
                let mut arms = Vec::new();
                while let Some(weight) = self.maybe_expr(parts) {
                    parts.expect(Kind::fat_arrow);
                    arms.push((weight, self.task(parts.first())));
                }
                TaskKind::Random(arms)
            }
            Kind::guarded => {
                let gate = match parts.first().kind() {
                    Kind::kw_if => Gate::If,
                    Kind::kw_while => Gate::While,
                    Kind::kw_chance => Gate::Chance,
                    _ => Gate::Cooldown,
                };
                TaskKind::Gated(
                    gate(self.next_expr(parts)),
                    Box::new(self.next_block(parts)),
                )
            }
            Kind::on_request => TaskKind::Gated(
                Gate::On(self.next_name(parts), self.maybe_expr(parts)),
                Box::new(self.next_block(parts)),
            ),
            Kind::service => TaskKind::Service {
                action: self.next_name(parts),
                every: self
                    .maybe_expr(parts)
                    .map(|least| (least, self.maybe_expr(parts))),
            },
            Kind::subtree => TaskKind::Subtree {
                name: self.next_name(parts),
                body: Box::new(self.next_block(parts)),
            },
            _ if parts.has(Kind::kw_call) => TaskKind::Call(self.next_name(parts)),
            _ if parts.has(Kind::kw_act) => TaskKind::Act(Box::new(self.act(parts))),
            _ => TaskKind::Effect(self.effect(body)),
        };
        Task { keyword, kind }
    }

    fn act(&mut self, parts: &mut Cursor) -> Act {
        let mut act = Act {
            state: self.next_state_path(parts),
            bridge_to: parts.take(Kind::state_path).map(|to| self.state_path(to)),
            looping: false,
            until: None,
            timeout: None,
            enter: Vec::new(),
            update: Vec::new(),
            exit: Vec::new(),
        };
        while let Some(option) = parts.take(Kind::act_option) {
            let mut option = Cursor::new(option);
            let word = option.first();
            let hook = match word.kind() {
                Kind::kw_enter => &mut act.enter,
                Kind::kw_update => &mut act.update,
                Kind::kw_exit => &mut act.exit,
                Kind::kw_loop => {
                    act.looping = true;
                    continue;
                }
                other => {
                    let value = self.next_expr(&mut option);
                    self.once(
                        if other == Kind::kw_until {
                            &mut act.until
                        } else {
                            &mut act.timeout
                        },
                        value,
                        word,
                    );
                    continue;
                }
            };
            let body = option.first();
            if body.kind() == Kind::effects {
                hook.append(&mut self.effects(body));
            } else {
                hook.push(self.effect(body));
            }
        }
        act
    }
}
