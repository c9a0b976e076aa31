//! Behavior trees.

use super::{Builder, Cursor, Pair, Rule};
use crate::ast::{Act, Gate, Task, TaskKind};
use sinew_base::Span;

impl Builder<'_> {
    pub(super) fn next_block(&mut self, cursor: &mut Cursor) -> Task {
        self.task(cursor.expect(Rule::tasks))
    }

    fn tasks(&mut self, block: Pair) -> Vec<Task> {
        let mut tasks = Vec::new();
        for entry in Cursor::new(block) {
            match entry.as_rule() {
                Rule::task => tasks.push(self.task(entry)),
                Rule::bad_task => drop(self.broken(&entry, Rule::task)),
                _ => {}
            }
        }
        tasks
    }

    fn task(&mut self, pair: Pair) -> Task {
        let body = if pair.as_rule() == Rule::task {
            self.attributed(pair).1.first()
        } else {
            pair
        };
        let keyword = self.keyword(&body);
        let parts = &mut Cursor::new(body.clone());
        let kind = match body.as_rule() {
            Rule::tasks => {
                return Task {
                    keyword: Span {
                        end: keyword.start + 1,
                        ..keyword
                    },
                    kind: TaskKind::Block(self.tasks(body)),
                };
            }
            Rule::select => TaskKind::Select(self.tasks(parts.expect(Rule::tasks))),
            Rule::lottery => {
                let arm = || {
                    let weight = self.maybe_expr(parts)?;
                    parts.first();
                    Some((weight, self.task(parts.first())))
                };
                TaskKind::Random(std::iter::from_fn(arm).collect())
            }
            Rule::guarded => {
                let gate = match parts.first().as_rule() {
                    Rule::kw_if => Gate::If,
                    Rule::kw_while => Gate::While,
                    Rule::kw_chance => Gate::Chance,
                    _ => Gate::Cooldown,
                };
                TaskKind::Gated(
                    gate(self.next_expr(parts)),
                    Box::new(self.next_block(parts)),
                )
            }
            Rule::on_request => TaskKind::Gated(
                Gate::On(self.next_name(parts), self.maybe_expr(parts)),
                Box::new(self.next_block(parts)),
            ),
            Rule::service => TaskKind::Service {
                action: self.next_name(parts),
                every: self
                    .maybe_expr(parts)
                    .map(|least| (least, self.maybe_expr(parts))),
            },
            Rule::subtree => TaskKind::Subtree {
                name: self.next_name(parts),
                body: Box::new(self.next_block(parts)),
            },
            _ if parts.has(Rule::kw_call) => TaskKind::Call(self.next_name(parts)),
            _ if parts.has(Rule::kw_act) => TaskKind::Act(Box::new(self.act(parts))),
            _ => TaskKind::Effect(self.effect(body)),
        };
        Task { keyword, kind }
    }

    fn act(&mut self, parts: &mut Cursor) -> Act {
        let mut act = Act {
            state: self.state_path(parts.expect(Rule::state_path)),
            bridge_to: parts.take(Rule::state_path).map(|to| self.state_path(to)),
            looping: false,
            until: None,
            timeout: None,
            enter: Vec::new(),
            update: Vec::new(),
            exit: Vec::new(),
        };
        for mut option in parts.all(Rule::act_option).map(Cursor::new) {
            let word = option.first();
            let hook = match word.as_rule() {
                Rule::kw_enter => &mut act.enter,
                Rule::kw_update => &mut act.update,
                Rule::kw_exit => &mut act.exit,
                Rule::kw_loop => {
                    act.looping = true;
                    continue;
                }
                other => {
                    let value = self.next_expr(&mut option);
                    self.once(
                        if other == Rule::kw_until {
                            &mut act.until
                        } else {
                            &mut act.timeout
                        },
                        value,
                        self.span(&word),
                    );
                    continue;
                }
            };
            let body = option.first();
            hook.extend(if body.as_rule() == Rule::effects {
                self.effects(body)
            } else {
                vec![self.effect(body)]
            });
        }
        act
    }
}
