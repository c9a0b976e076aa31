//! Items and their members.

use super::{Builder, Cursor, Pair, Rule};
use crate::ast::{
    Alias, Clip, Direction, Enum, Field, Item, ItemKind, Machine, Member, MemberKind,
};
use crate::ast::{Claim, Clips, MachineKind, Root, Sequence, Task};
use crate::ast::{Path, Playable, Slice, Travel, Trigger, Type, Var, Visibility, Weighted};
use std::mem;

impl Builder<'_> {
    pub fn items(&mut self, cursor: &mut Cursor) -> Vec<Item> {
        cursor.filter_map(|pair| self.item(pair)).collect()
    }

    fn item(&mut self, pair: Pair) -> Option<Item> {
        if pair.as_rule() == Rule::bad_item {
            return Some(Item::broken(self.broken(&pair, Rule::item)));
        }
        let (docs, mut cursor) = self.attributed(pair);
        let lints = mem::take(&mut self.lints);
        let visibility = match cursor.eat(Rule::visibility).map(Cursor::new) {
            Some(parts) if parts.has(Rule::kw_crate) => Visibility::Crate,
            Some(_) => Visibility::Public,
            None => Visibility::Private,
        };
        let body = cursor.next()?;
        let rule = body.as_rule();
        let parts = &mut Cursor::new(body);
        let kind = match rule {
            Rule::import => ItemKind::Use(self.path(&parts.expect(Rule::string))),
            Rule::enum_item => ItemKind::Enum(Enum {
                name: self.next_name(parts),
                variants: parts
                    .all(Rule::name)
                    .map(|name| (self.docs(&name), self.name(&name)))
                    .collect(),
            }),
            _ => ItemKind::Machine(Machine {
                kind: match rule {
                    Rule::character => MachineKind::Character,
                    Rule::weapon => MachineKind::Weapon,
                    _ if parts.has(Rule::kw_loadout) => MachineKind::Loadout,
                    _ => MachineKind::Roster,
                },
                name: self.next_name(parts),
                like: parts.eat(Rule::kw_like).map(|_| self.next_name(parts)),
                members: self.members(parts),
            }),
        };
        Some(Item {
            docs,
            lints,
            visibility,
            kind,
        })
    }

    fn path(&mut self, string: &Pair) -> Path {
        let quoted = string.as_str();
        let span = self.span(string);
        let is_raw = quoted.starts_with('r');
        let quoted = quoted.trim_matches(['r', '#']);
        let mut chars = quoted[1..quoted.len() - 1].chars();
        let mut text = String::new();
        while let Some(c) = chars.next() {
            match if c == '\\' && !is_raw {
                chars.next().filter(|escaped| "\\\"'".contains(*escaped))
            } else {
                Some(c)
            } {
                Some(c) => text.push(c),
                None => {
                    self.error(
                        span,
                        "a string can only escape `\\` and quotes",
                        "separate folders with `/`",
                    );
                    return Path {
                        text: String::new(),
                        span,
                    };
                }
            }
        }
        if text.is_empty() {
            self.error(
                span,
                "this string is empty",
                "put a name between the quotes",
            );
        }
        Path { text, span }
    }

    pub fn members(&mut self, cursor: &mut Cursor) -> Vec<Member> {
        cursor.filter_map(|pair| self.member(pair)).collect()
    }

    fn member(&mut self, pair: Pair) -> Option<Member> {
        let (docs, keyword, kind) = match pair.as_rule() {
            Rule::bad_member => (
                Vec::new(),
                self.keyword(&pair),
                MemberKind::Broken(self.broken(&pair, Rule::member)),
            ),
            Rule::member => {
                let (docs, mut cursor) = self.attributed(pair);
                let body = cursor.first();
                (
                    docs.clone(),
                    self.keyword(&body),
                    self.member_kind(body, docs),
                )
            }
            _ => return None,
        };
        Some(Member {
            docs,
            lints: mem::take(&mut self.lints),
            keyword,
            kind,
        })
    }

    fn member_kind(&mut self, body: Pair, docs: Vec<String>) -> MemberKind {
        let rule = body.as_rule();
        let keyword = self.keyword(&body);
        let span = self.span(&body);
        let parts = &mut Cursor::new(body);
        match rule {
            Rule::import => MemberKind::Use(self.path(&parts.expect(Rule::string))),
            Rule::input => MemberKind::Input {
                name: self.next_name(parts),
                ty: self.next_type(parts),
            },
            Rule::request => MemberKind::Request {
                name: self.next_name(parts),
                buffer: self.maybe_expr(parts),
            },
            Rule::variable => MemberKind::Var(self.variable(parts)),
            Rule::timer => MemberKind::Timer {
                name: self.next_name(parts),
            },
            Rule::constant => MemberKind::Const {
                name: self.next_name(parts),
                value: self.next_expr(parts),
            },
            Rule::binding => MemberKind::Let {
                name: self.next_name(parts),
                value: self.next_expr(parts),
            },
            Rule::default_blend => MemberKind::Blend(self.next_expr(parts)),
            Rule::frame_rate => MemberKind::FrameRate(self.number(&parts.expect(Rule::number))),
            Rule::event => MemberKind::Event {
                name: self.next_name(parts),
                fields: parts
                    .all(Rule::field)
                    .map(|field| self.field(field))
                    .collect(),
            },
            Rule::extern_fn => MemberKind::Extern {
                name: self.next_name(parts),
                condition: parts.has(Rule::kw_bool),
            },
            Rule::clip | Rule::extern_clip => {
                MemberKind::Clip(self.clip(parts, rule == Rule::extern_clip))
            }
            Rule::clips => MemberKind::Clips(Clips {
                path: self.path(&parts.expect(Rule::string)),
                root: match (parts.has(Rule::kw_none), parts.take(Rule::string)) {
                    (_, Some(joint)) => Root::Joint(self.path(&joint)),
                    (true, _) => Root::None,
                    (false, _) => Root::Guess,
                },
                animations: Default::default(),
            }),
            Rule::alias => MemberKind::Alias(self.alias(parts)),
            Rule::skin => MemberKind::Skin {
                name: self.next_name(parts),
                aliases: parts
                    .all(Rule::alias)
                    .map(|alias| self.alias(&mut Cursor::new(alias)))
                    .collect(),
            },
            Rule::output => MemberKind::Output(self.output(docs, parts)),
            Rule::selector | Rule::actor => MemberKind::Table(self.table(parts)),
            Rule::sequence => MemberKind::Sequence(Sequence {
                name: self.next_name(parts),
                body: self.statements(parts.expect(Rule::statements)),
            }),
            Rule::layer => MemberKind::Layer(self.layer(parts)),
            Rule::behavior => MemberKind::Behavior(Task {
                keyword,
                ..self.next_block(parts)
            }),
            Rule::subtree => MemberKind::Subtree {
                name: self.next_name(parts),
                body: self.next_block(parts),
            },
            Rule::promise => MemberKind::Promise(self.claim(parts), span),
            Rule::anywhere => {
                let rule = &mut Cursor::new(parts.expect(Rule::when_rule));
                MemberKind::Anywhere(self.rule(Trigger::Anywhere, keyword, rule))
            }
            _ => match self.outfit_member(rule, parts) {
                Some(member) => MemberKind::Outfit(member),
                None => MemberKind::Group(self.group(docs, parts)),
            },
        }
    }

    fn claim(&mut self, parts: &mut Cursor) -> Claim {
        if let Some(mut apart) = parts.take(Rule::apart).map(Cursor::new) {
            let first = self.next_name(&mut apart);
            let second = apart.eat(Rule::name).map(|name| self.name(&name));
            let time = self.next_expr(&mut apart);
            match second {
                Some(event) => Claim::Apart {
                    slot: Some(first),
                    event,
                    time,
                },
                None => Claim::Apart {
                    slot: None,
                    event: first,
                    time,
                },
            }
        } else if parts.has(Rule::kw_never) {
            Claim::Never(self.next_expr(parts))
        } else {
            Claim::Idle {
                time: self.next_expr(parts),
                guard: self.maybe_expr(parts),
            }
        }
    }

    fn alias(&mut self, parts: &mut Cursor) -> Alias {
        Alias {
            name: self.next_name(parts),
            choices: self.weighted(parts, Rule::alias_choice, Self::playable),
        }
    }

    pub(super) fn variable(&mut self, parts: &mut Cursor) -> Var {
        Var {
            shared: parts.has(Rule::kw_shared),
            name: self.next_name(parts),
            ty: self.next_type(parts),
            initial: self.maybe_expr(parts),
        }
    }

    pub(super) fn field(&mut self, pair: Pair) -> Field {
        let docs = self.docs(&pair);
        let parts = &mut Cursor::new(pair);
        Field {
            docs,
            name: self.next_name(parts),
            ty: self.next_type(parts),
        }
    }

    pub(super) fn next_type(&mut self, cursor: &mut Cursor) -> Type {
        let parts = &mut Cursor::new(cursor.expect(Rule::type_name));
        match parts.eat(Rule::name) {
            Some(name) => Type::Named(self.name(&name)),
            None => Type::Range(self.next_expr(parts).into(), self.next_expr(parts).into()),
        }
    }

    fn clip(&mut self, parts: &mut Cursor, is_extern: bool) -> Clip {
        let name = self.next_name(parts);
        let length = self.maybe_expr(parts);
        let asset_name = parts.take(Rule::string).map(|name| self.path(&name));
        let mut clip = Clip {
            name,
            length,
            is_extern,
            asset_name,
            looping: false,
            marks: Vec::new(),
            motion: Vec::new(),
        };
        for option in parts {
            match option.as_rule() {
                Rule::kw_loop => clip.looping = true,
                Rule::marks => {
                    for mut mark in Cursor::new(option).all(Rule::mark).map(Cursor::new) {
                        clip.marks
                            .push((self.next_name(&mut mark), self.next_expr(&mut mark)));
                    }
                }
                Rule::motion => clip.motion.extend(self.travels(option)),
                _ => {}
            }
        }
        clip
    }

    pub(super) fn travels(&mut self, list: Pair) -> Vec<Travel> {
        let travel = |mut parts: Cursor| {
            let word = parts.first();
            let direction = match word.as_rule() {
                Rule::kw_forward => Direction::Forward,
                Rule::kw_right => Direction::Right,
                Rule::kw_up => Direction::Up,
                _ => Direction::Turn,
            };
            Travel {
                direction,
                keyword: self.span(&word),
                amount: self.next_expr(&mut parts),
            }
        };
        Cursor::new(list)
            .all(Rule::travel)
            .map(Cursor::new)
            .map(travel)
            .collect()
    }

    /// The entries of a `random [...]`, or the one entry that stands in its place.
    pub(super) fn weighted<T>(
        &mut self,
        list: &mut Cursor,
        entries: Rule,
        build: fn(&mut Self, Pair) -> T,
    ) -> Vec<Weighted<T>> {
        let random = list.has(Rule::kw_random);
        let entry = |mut parts: Cursor| {
            let weight = parts
                .eat(Rule::weight)
                .map(|weight| self.operand(Cursor::new(weight).first()));
            if let Some(weight) = weight.as_ref().filter(|_| !random) {
                self.error(
                    weight.span,
                    "a weight needs other choices",
                    "list them in `random [a, 3 * b]`",
                );
            }
            Weighted {
                weight,
                choice: build(self, parts.first()),
            }
        };
        list.all(entries).map(Cursor::new).map(entry).collect()
    }

    pub(super) fn playable(&mut self, pair: Pair) -> Playable {
        let parts = &mut Cursor::new(pair);
        let name = self.next_name(parts);
        let slice = parts.eat(Rule::slice).map(|slice| {
            let span = self.span(&slice);
            let ends = &mut Cursor::new(slice);
            ends.first();
            Slice {
                from: ends.eat(Rule::expr).map(|from| self.expr(from)),
                to: self.maybe_expr(ends),
                span,
            }
        });
        Playable {
            name,
            slice,
            reversed: parts.has(Rule::kw_reversed),
        }
    }
}
