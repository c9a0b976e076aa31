//! The resolver of one item, and the order in which it reads the members.

use super::assets::Assets;
use super::expr::{Binding, Value};
use super::like::Added;
use super::namespace::{Namespace, duplicate};
use super::playables::{Level as PlayLevel, Playable};
use super::{Shared, collisions, salvage};
use sinew_base::Span;
use sinew_base::limits;
use sinew_base::wording;
use sinew_base::{Code, Diagnostic, Level};
use sinew_model::{Arena, MachineKind};
use sinew_model::{Aside, EventId, GroupId, Header, Lint, Machine, MachineId, Mark, MarkId, Name};
use sinew_model::{Node, OutputId};
use sinew_model::{StateId, WindowId};
use sinew_syntax::Decimal;
use sinew_syntax::ast::{self, Member, MemberKind};

pub struct Resolver<'a, 'r> {
    pub shared: &'a mut Shared<'r>,
    pub machine: Machine,
    /// The item that this one is like.
    pub base: Option<&'a Machine>,
    /// The items that have been resolved.
    pub others: &'a Arena<Machine>,
    pub values: Namespace<Value>,
    pub bindings: Vec<Binding<'a>>,
    pub events: Namespace<EventId>,
    pub playables: Namespace<Playable<'a>>,
    pub assets: Assets<'a>,
    pub outputs: Namespace<OutputId>,
    pub marks: Namespace<MarkId>,
    pub windows: Namespace<WindowId>,
    pub groups: Namespace<GroupId>,
    /// The states of each group, by the group's index.
    pub states: Vec<Namespace<StateId>>,
    /// The frame rate of each clip that was given one, by the clip's index.
    pub clip_rates: Vec<Option<Decimal>>,
    pub item_rate: Option<Decimal>,
    /// The sequences or subtrees being written out, outermost first.
    pub calls: Vec<Span>,
    /// How deep in a sequence or a behavior it is, through every `call`.
    pub nesting: usize,
    pub scope: Scope,
    /// How deep in an expression it is, through every `let`.
    pub depth: usize,
}

/// What an expression can see beyond the item's members.
#[derive(Default)]
pub struct Scope {
    /// The windows of the state that it stands in.
    pub windows: Vec<Name>,
    /// The frame rate of the clip that it is about.
    pub rate: Option<Decimal>,
    /// A promise's numbers stay out of the tuning.
    pub is_promise: bool,
}

impl<'a, 'r> Resolver<'a, 'r> {
    pub fn run(
        item: &ast::Item,
        written: &'a ast::Machine,
        (base, others): (Option<(MachineId, &'a Machine)>, &'a Arena<Machine>),
        added: &[Added],
        shared: &'a mut Shared<'r>,
    ) -> Machine {
        let header = Header {
            name: written.name.clone(),
            docs: item.docs.clone(),
            visibility: item.visibility,
            like: base.map(|(id, _)| id),
            ..Header::default()
        };
        let mut resolver = Self {
            shared,
            machine: Machine {
                header: Aside(header),
                kind: written.kind,
                ..Machine::default()
            },
            base: base.map(|(_, base)| base),
            others,
            values: Namespace::new("value"),
            bindings: Vec::new(),
            events: Namespace::new("event"),
            playables: Namespace::new("clip"),
            assets: Assets::default(),
            marks: Namespace::new("mark"),
            windows: Namespace::new("window"),
            groups: Namespace::new("group"),
            states: Vec::new(),
            clip_rates: Vec::new(),
            item_rate: None,
            calls: Vec::new(),
            nesting: 0,
            outputs: Namespace::new("output"),
            scope: Scope::default(),
            depth: 0,
        };
        let members = &written.members[..written.members.len().min(limits::MEMBERS)];
        if let Some(extra) = written.members.get(limits::MEMBERS) {
            resolver.report(Diagnostic::limit(
                extra.keyword,
                limits::MEMBERS,
                "members in one item",
            ));
        }
        let members = if resolver.spend(members.len(), written.name.span) {
            members
        } else {
            &[]
        };
        resolver.lints(item, members);
        resolver.refuse_strays(members);
        match written.kind {
            MachineKind::Loadout => resolver.loadout(members),
            MachineKind::Roster => resolver.roster(members),
            MachineKind::Weapon | MachineKind::Character => resolver.members(members),
        }
        if matches!(written.kind, MachineKind::Weapon | MachineKind::Loadout) {
            resolver.promises(members);
        }
        resolver.note_unused(added);
        collisions::within(&resolver.machine, resolver.shared.report);
        resolver.machine
    }

    /// Every name is declared before anything that could use it is read, so order does not matter.
    fn members(&mut self, members: &'a [Member]) {
        for Mark(name) in self.base.iter().flat_map(|base| base.marks.values()) {
            let id = self.machine.marks.push(Mark(name.clone()));
            self.marks.define(name, id, self.shared.report);
        }
        let declared = self.declare_values(members);
        let groups = self.declare_groups(members);
        self.read_frame_rate(members);
        self.define_values(&declared);
        if let Some(MemberKind::Blend(blend)) = self.only(members, "blend", |kind| {
            matches!(kind, MemberKind::Blend(_))
        }) {
            self.machine.default_blend = Some(self.time_number(blend));
        }
        self.assets(members);
        self.playables(members);
        self.define_groups(&groups, members);
        self.behavior(members);
        self.unplayed_sequences();
        self.finish_bindings();
        for member in members {
            if let MemberKind::Broken(broken) = &member.kind {
                salvage::member(broken, &mut self.machine);
            }
        }
    }

    pub fn read_frame_rate(&mut self, members: &'a [Member]) {
        if let Some(MemberKind::FrameRate(Some(rate))) = self.only(members, "fps", |kind| {
            matches!(kind, MemberKind::FrameRate(_))
        }) {
            self.item_rate = self.frame_rate(rate, false);
        }
    }

    /// Members that belong in the other kind of item.
    fn refuse_strays(&mut self, members: &[Member]) {
        for member in members {
            let (message, help) = match (&member.kind, self.machine.is_character()) {
                (MemberKind::Promise(..), true) => (
                    "only a weapon or a loadout can make a promise",
                    "a character has no idle to return to, and its behavior is not searched",
                ),
                (kind, _) if !self.is_at_home(kind) => match (kind, self.machine.kind) {
                    (_, MachineKind::Loadout) => (
                        "a loadout cannot have this",
                        "it has `pool`, `switch`, `start`, `pickup`, `slot`, `promise`, `const`, `let` and `fps`",
                    ),
                    (_, MachineKind::Roster) => (
                        "a roster cannot have this",
                        "it has `seats`, `input`, `request`, `joiner`, `field`, `join`, `const` and its cooldowns",
                    ),
                    (MemberKind::Outfit(member), _) if member.is_of_loadout() => {
                        ("only a loadout has this", "put it in a `loadout`")
                    }
                    _ => ("only a roster has this", "put it in a `roster`"),
                },
                (MemberKind::Group(_), true) => (
                    "only a weapon has this kind of group",
                    "a character's states go in `machine { group name { … } }`",
                ),
                (
                    MemberKind::Layer(_) | MemberKind::Behavior(_) | MemberKind::Subtree { .. },
                    false,
                ) => (
                    "only a character has this",
                    "a weapon's states go in `idle`, `draw`, `holster` and activities",
                ),
                _ => continue,
            };
            self.report(Diagnostic::new(Code::Syntax, member.keyword, message).help(help));
        }
    }

    /// Whether a member belongs here, as far as loadouts and rosters go.
    fn is_at_home(&self, member: &MemberKind) -> bool {
        match (member, self.machine.kind) {
            (MemberKind::Outfit(member), kind) => {
                kind == if member.is_of_loadout() {
                    MachineKind::Loadout
                } else {
                    MachineKind::Roster
                }
            }
            (_, MachineKind::Weapon | MachineKind::Character) => true,
            (MemberKind::Const { .. } | MemberKind::Broken(_), _) => true,
            (MemberKind::Promise(..) | MemberKind::Let { .. } | MemberKind::FrameRate(_), kind) => {
                kind == MachineKind::Loadout
            }
            (MemberKind::Input { .. } | MemberKind::Request { buffer: None, .. }, kind) => {
                kind == MachineKind::Roster
            }
            _ => false,
        }
    }

    fn unplayed_sequences(&mut self) {
        let unplayed = self.playables.unused().filter_map(|(_, playable)| {
            if let &Playable::Sequence(sequence) = playable {
                Some(sequence)
            } else {
                None
            }
        });
        // Their nodes are dropped again, so this state need not exist.
        let state = StateId::new(0);
        for sequence in unplayed.collect::<Vec<_>>() {
            self.only_for_errors(|resolver| {
                let scratch = resolver
                    .machine
                    .nodes
                    .push(Node::new(state, sequence.name.span));
                resolver.sequence(sequence, scratch, Node::new(state, sequence.name.span));
            });
        }
    }

    /// Reads something that nothing uses, and keeps none of what that adds.
    pub fn only_for_errors(&mut self, read: impl FnOnce(&mut Self)) {
        // A `let` keeps the numbers that it is first read with.
        self.finish_bindings();
        let machine = &self.machine;
        let sizes = [
            machine.nodes.len(),
            machine.rules.len(),
            machine.timers.len(),
            machine.numbers.len(),
        ];
        read(self);
        self.machine.nodes.truncate(sizes[0]);
        self.machine.rules.truncate(sizes[1]);
        self.machine.timers.truncate(sizes[2]);
        self.machine.numbers.truncate(sizes[3]);
    }

    /// Goes one level deeper, unless that is too deep.
    pub fn descend(&mut self, span: Span) -> bool {
        let fits = self.nesting < limits::TREE_DEPTH;
        if !fits {
            self.report(Diagnostic::limit(
                span,
                limits::TREE_DEPTH,
                "nodes or statements inside one another, through every `call`",
            ));
        }
        self.nesting += usize::from(fits);
        fits
    }

    /// The member of a kind that an item can have only one of.
    pub fn only(
        &mut self,
        members: &'a [Member],
        word: &str,
        wanted: fn(&MemberKind) -> bool,
    ) -> Option<&'a MemberKind> {
        let mut found = members.iter().filter(|member| wanted(&member.kind));
        let first = found.next()?;
        found.for_each(|second| self.repeated(word, second.keyword, first.keyword));
        Some(&first.kind)
    }

    pub fn repeated(&mut self, word: &str, second: Span, first: Span) {
        let name = |span| Name {
            text: word.to_owned(),
            span,
        };
        self.report(duplicate(&name(second), &name(first)));
    }

    fn lints(&mut self, item: &ast::Item, members: &[Member]) {
        let inner = members
            .iter()
            .flat_map(|member| &member.lints)
            .map(|lint| (lint, Some(lint.scope)));
        for (lint, scope) in item.lints.iter().map(|lint| (lint, None)).chain(inner) {
            let name = &lint.code;
            match Code::ALL.iter().find(|code| code.name() == name.text) {
                Some(code) if code.level() == Level::Error && lint.level != Level::Error => {
                    let adjustable = Code::ALL.iter().filter(|code| code.level() != Level::Error);
                    let help = format!(
                        "only {} can change level",
                        wording::quoted_list(adjustable, "and")
                    );
                    self.mismatch(
                        name.span,
                        format!("`{name}` is always an error"),
                        Some(help),
                    );
                }
                Some(&code) => self.machine.header.lints.push(Lint {
                    code,
                    level: lint.level,
                    scope,
                }),
                None => self.report(self.values.unknown_among(
                    name,
                    "check",
                    Code::ALL.iter().map(|code| code.name()),
                )),
            }
        }
    }

    fn note_unused(&mut self, added: &[Added]) {
        let values = self
            .values
            .unused()
            .map(|(name, value)| (name, value.warns_if_unused()));
        // With no machine, the highest layer that an item has is there for Rust to call.
        let highest = self
            .playables
            .iter()
            .map(|(_, playable)| playable.level())
            .filter(|&level| level <= PlayLevel::Table)
            .max();
        let called = highest.filter(|_| self.machine.layers.is_empty());
        let playables = self.playables.unused().map(|(name, playable)| {
            (
                name,
                (Some(playable.level()) != called).then(|| playable.level().word()),
            )
        });
        let sequences = self
            .playables
            .iter()
            .filter(|(_, playable)| playable.level() == PlayLevel::Sequence);
        self.machine
            .header
            .parts
            .extend(sequences.map(|(name, _)| name.span));
        let events = self.events.unused().map(|(name, _)| (name, Some("event")));
        for (name, kind) in values.chain(playables).chain(events) {
            match added.iter().find(|added| added.name.span == name.span) {
                Some(added) => self.shared.report.push(added.if_unused.clone()),
                // What a `like` no longer uses, its base still does.
                None if self.base.is_some() => {}
                None => self
                    .machine
                    .header
                    .unused
                    .extend(kind.map(|kind| (kind, name.clone()))),
            }
        }
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.shared.report.push(diagnostic);
    }

    pub fn mismatch(&mut self, span: Span, message: impl Into<String>, help: Option<String>) {
        self.report(Diagnostic::new(Code::TypeMismatch, span, message).maybe_help(help));
    }

    /// Counts work toward the limit for the whole spec, and says whether there was room for it.
    pub fn spend(&mut self, amount: usize, blame: Span) -> bool {
        let fitted = self.shared.expanded <= limits::EXPANDED_SIZE;
        self.shared.expanded += amount;
        let fits = self.shared.expanded <= limits::EXPANDED_SIZE;
        if fitted && !fits {
            let what = "parts in one spec, with every `let`, `like` and alias written out";
            self.report(Diagnostic::limit(blame, limits::EXPANDED_SIZE, what));
        }
        self.machine.header.broken |= !fits;
        fits
    }
}
