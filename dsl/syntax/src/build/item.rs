//! Items and their members.

use super::{Builder, Cursor, Kind, Node, broken, keyword};
use crate::ast::{Claim, Enum, Field, Item, ItemKind, Machine, MachineKind, Member, MemberKind};
use crate::ast::{Name, Path, Sequence, Task, Trigger, Type, Var, Visibility};
use std::mem;

impl Builder<'_> {
    pub fn items(&mut self, root: Node) -> Vec<Item> {
        let mut items = Vec::new();
        let mut entries = Cursor::new(root);
        while let Some(entry) = entries.next() {
            if entry.kind() == Kind::item {
                items.push(self.item(entry));
                continue;
            }
            // Signs alone, such as a spare `;`, declare nothing.
            let broken = broken(entry);
            if !broken.words.is_empty() {
                items.push(Item::broken(broken, entry.span()));
            }
        }
        items
    }

    fn item(&mut self, node: Node) -> Item {
        let errors = self.report.len();
        let (docs, mut cursor) = self.attributed(node);
        let lints = mem::take(&mut self.lints);
        let visibility = match cursor.eat(Kind::visibility) {
            Some(words) if Cursor::new(words).has(Kind::kw_crate) => Visibility::Crate,
            Some(_) => Visibility::Public,
            None => Visibility::Private,
        };
        let body = cursor.first();
        if body.kind() == Kind::enum_item {
            self.renames_in(body);
        }
        let renames = mem::take(&mut self.renames);
        let parts = &mut Cursor::new(body);
        let kind = match body.kind() {
            Kind::import => ItemKind::Use(self.next_path(parts)),
            Kind::enum_item => ItemKind::Enum(Enum {
                name: self.next_name(parts),
                path: parts.take(Kind::rust_path).map(|path| self.rust_path(path)),
                variants: self.variants(parts),
            }),
            Kind::weapon => self.machine(MachineKind::Weapon, parts),
            Kind::character => self.machine(MachineKind::Character, parts),
            Kind::loadout => self.machine(MachineKind::Loadout, parts),
            _ => self.machine(MachineKind::Roster, parts),
        };
        Item {
            docs,
            lints,
            renames,
            visibility,
            kind,
            span: node.span(),
            is_damaged: node.is_damaged() || self.report.len() > errors,
        }
    }

    fn rust_path(&mut self, node: Node) -> String {
        let mut path = String::new();
        for part in node.children() {
            match part.kind() {
                Kind::segment => path += &self.name(part).text,
                Kind::double_colon => path += "::",
                _ => {}
            }
        }
        path
    }

    fn variants(&mut self, parts: &mut Cursor) -> Vec<(Vec<String>, Name)> {
        let (mut variants, mut docs) = (Vec::new(), Vec::new());
        while let Some(part) = parts.next() {
            if matches!(part.kind(), Kind::rename | Kind::name) {
                docs.append(&mut part.docs());
            }
            if part.kind() == Kind::name {
                variants.push((mem::take(&mut docs), self.name(part)));
            }
        }
        variants
    }

    fn machine(&mut self, kind: MachineKind, parts: &mut Cursor) -> ItemKind {
        ItemKind::Machine(Machine {
            kind,
            name: self.next_name(parts),
            like: self.maybe_name(parts),
            members: self.members(parts),
        })
    }

    pub(super) fn next_path(&mut self, parts: &mut Cursor) -> Path {
        self.path(parts.expect(Kind::string))
    }

    pub(super) fn path(&mut self, string: Node) -> Path {
        let span = string.span();
        let text = unquoted(string.text());
        match &text {
            None => self.error(
                span,
                "a string can only escape `\\` and quotes",
                "separate folders with `/`",
            ),
            Some(text) if text.is_empty() => self.error(
                span,
                "this string is empty",
                "put a name between the quotes",
            ),
            Some(_) => {}
        }
        Path {
            text: text.unwrap_or_default(),
            span,
        }
    }

    pub fn members(&mut self, entries: &mut Cursor) -> Vec<Member> {
        let mut members = Vec::new();
        while let Some(entry) = entries.next() {
            let (docs, body, kind) = match entry.kind() {
                Kind::bad_member => (Vec::new(), entry, MemberKind::Broken(broken(entry))),
                Kind::member => {
                    let (docs, mut rest) = self.attributed(entry);
                    let body = rest.first();
                    let kind = self.member_kind(body, &docs);
                    (docs, body, kind)
                }
                _ => continue,
            };
            members.push(Member {
                docs,
                lints: mem::take(&mut self.lints),
                renames: mem::take(&mut self.renames),
                keyword: keyword(body),
                kind,
                span: entry.span(),
            });
        }
        members
    }

    fn member_kind(&mut self, body: Node, docs: &[String]) -> MemberKind {
        let parts = &mut Cursor::new(body);
        match body.kind() {
            Kind::import => MemberKind::Use(self.next_path(parts)),
            Kind::input => MemberKind::Input {
                name: self.next_name(parts),
                ty: self.next_type(parts),
            },
            Kind::request => MemberKind::Request {
                name: self.next_name(parts),
                fields: self.fields(parts),
                buffer: self.maybe_expr(parts),
            },
            Kind::variable => MemberKind::Var(self.variable(parts)),
            Kind::timer => MemberKind::Timer {
                name: self.next_name(parts),
            },
            Kind::constant => MemberKind::Const {
                name: self.next_name(parts),
                value: self.next_expr(parts),
            },
            Kind::binding => MemberKind::Let {
                name: self.next_name(parts),
                value: self.next_expr(parts),
            },
            Kind::default_blend => MemberKind::Blend(self.next_blend(parts)),
            Kind::track_room => MemberKind::Tracks(self.next_expr(parts)),
            Kind::blended_motion => MemberKind::BlendedMotion,
            Kind::meter => MemberKind::Meter(Box::new(self.meter(parts))),
            Kind::blend_space => MemberKind::Space(self.space(body)),
            Kind::frame_rate => MemberKind::FrameRate(self.number(parts.expect(Kind::number))),
            Kind::event => MemberKind::Event {
                name: self.next_name(parts),
                fields: self.fields(parts),
            },
            Kind::extern_fn => MemberKind::Extern {
                name: self.next_name(parts),
                condition: parts.has(Kind::kw_bool),
            },
            Kind::clip | Kind::extern_clip => MemberKind::Clip(self.clip(body)),
            Kind::clips => MemberKind::Clips(self.clips(parts)),
            Kind::variants => MemberKind::Variants(self.next_path(parts), None),
            Kind::alias => MemberKind::Alias(self.alias(body)),
            Kind::skin => MemberKind::Skin {
                name: self.next_name(parts),
                aliases: self.each(parts, Kind::alias, Self::alias),
            },
            Kind::output => MemberKind::Output(self.output(docs.to_vec(), parts)),
            Kind::selector | Kind::actor => MemberKind::Table(self.table(parts)),
            Kind::sequence => MemberKind::Sequence(Sequence {
                name: self.next_name(parts),
                body: self.statements(parts.expect(Kind::statements)),
            }),
            Kind::layer => MemberKind::Layer(self.layer(body)),
            Kind::behavior => MemberKind::Behavior(Task {
                keyword: keyword(body),
                ..self.next_block(parts)
            }),
            Kind::subtree => MemberKind::Subtree {
                name: self.next_name(parts),
                body: self.next_block(parts),
            },
            Kind::promise => MemberKind::Promise(self.claim(parts), body.span()),
            Kind::anywhere => {
                let rule = &mut Cursor::new(parts.expect(Kind::when_rule));
                MemberKind::Anywhere(self.rule(Trigger::Anywhere, keyword(body), rule))
            }
            Kind::pool | Kind::policy | Kind::starting | Kind::pickup | Kind::slot => {
                MemberKind::Stateless(self.loadout_member(body))
            }
            Kind::seats | Kind::joiner | Kind::seat_field | Kind::delay | Kind::join => {
                MemberKind::Stateless(self.roster_member(body))
            }
            _ => MemberKind::Group(self.group(docs.to_vec(), body)),
        }
    }

    fn claim(&mut self, parts: &mut Cursor) -> Claim {
        if let Some(apart) = parts.take(Kind::apart) {
            let parts = &mut Cursor::new(apart);
            let slot = match parts.has(Kind::dot) {
                true => self.maybe_name(parts),
                false => None,
            };
            Claim::Apart {
                slot,
                event: self.next_name(parts),
                time: self.next_expr(parts),
            }
        } else if let Some(within) = parts.take(Kind::within) {
            let parts = &mut Cursor::new(within);
            Claim::Within {
                stays: parts.has(Kind::kw_stays),
                place: self.state_path(parts.expect(Kind::state_path)),
                time: self.next_expr(parts),
                guard: self.maybe_expr(parts),
            }
        } else {
            Claim::Never(self.next_expr(parts))
        }
    }

    pub(super) fn variable(&mut self, parts: &mut Cursor) -> Var {
        Var {
            shared: parts.has(Kind::kw_shared),
            name: self.next_name(parts),
            ty: self.next_type(parts),
            initial: self.maybe_expr(parts),
        }
    }

    pub(super) fn fields(&mut self, parts: &mut Cursor) -> Vec<Field> {
        self.each(parts, Kind::field, Self::field)
    }

    fn field(&mut self, node: Node) -> Field {
        self.renames_in(node);
        let parts = &mut Cursor::new(node);
        Field {
            docs: node.docs(),
            name: self.next_name(parts),
            ty: self.next_type(parts),
        }
    }

    pub(super) fn next_type(&mut self, cursor: &mut Cursor) -> Type {
        let parts = &mut Cursor::new(cursor.expect(Kind::type_name));
        match parts.eat(Kind::name) {
            Some(name) => Type::Named(self.name(name)),
            None => Type::Range(self.next_expr(parts).into(), self.next_expr(parts).into()),
        }
    }
}

/// What a string stands for, unless it has an escape that is not known.
fn unquoted(string: &str) -> Option<String> {
    let quote = string.find('"')?;
    if quote > 0 {
        // After its closing quote, a raw string has the `#` that it has after its `r`.
        return Some(string[quote + 1..string.len() - quote].to_owned());
    }
    let mut text = String::new();
    let mut characters = string[1..string.len() - 1].chars();
    while let Some(character) = characters.next() {
        text.push(match character {
            '\\' => characters
                .next()
                .filter(|escaped| matches!(escaped, '\\' | '"' | '\''))?,
            plain => plain,
        });
    }
    Some(text)
}
