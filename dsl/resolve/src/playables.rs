//! The playable name space: aliases and skins, and what a name stands for when it is played.

use super::machine::Resolver;
use super::namespace::Namespace;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::{
    Alias, AliasId, Aside, Choice, ClipId, ClipSet, Draw, Name, Pick, Skin, TableId, Take,
};
use sinew_syntax::Decimal;
use sinew_syntax::ast::{self, Member, MemberKind};

/// What a name in the playable name space stands for. Each kind is a layer above those before it.
#[derive(Clone, Copy)]
pub enum Playable<'a> {
    Clip(ClipId),
    Alias(AliasId),
    Table(TableId),
    Sequence(&'a ast::Sequence),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Clip,
    Alias,
    Table,
    Sequence,
}

impl Level {
    pub fn word(self) -> &'static str {
        ["clip", "alias", "table", "sequence"][self as usize]
    }

    pub fn with_article(self) -> String {
        format!(
            "{} {}",
            if self == Self::Alias { "an" } else { "a" },
            self.word()
        )
    }
}

impl Playable<'_> {
    pub fn level(self) -> Level {
        match self {
            Self::Clip(_) => Level::Clip,
            Self::Alias(_) => Level::Alias,
            Self::Table(_) => Level::Table,
            Self::Sequence(_) => Level::Sequence,
        }
    }
}

impl<'a> Resolver<'a, '_> {
    pub fn playables(&mut self, members: &'a [Member]) {
        let mut aliases = Vec::new();
        let mut tables = Vec::new();
        for member in members {
            let (name, meaning) = match &member.kind {
                MemberKind::Clip(clip) => {
                    (&clip.name, Playable::Clip(self.machine.clips.next_id()))
                }
                MemberKind::Alias(alias) => {
                    (&alias.name, Playable::Alias(AliasId::new(aliases.len())))
                }
                MemberKind::Table(table) => {
                    (&table.name, Playable::Table(TableId::new(tables.len())))
                }
                MemberKind::Sequence(sequence) => (&sequence.name, Playable::Sequence(sequence)),
                _ => continue,
            };
            match (
                &member.kind,
                self.playables.define(name, meaning, self.shared.report),
            ) {
                (MemberKind::Clip(clip), true) => self.clip(clip, Aside(member.docs.clone())),
                (MemberKind::Alias(alias), true) => aliases.push((alias, member)),
                (MemberKind::Table(table), true) => tables.push((table, member)),
                _ => {}
            }
        }
        for (alias, member) in aliases {
            let mut takes = Vec::new();
            let choice = Choice {
                draws: vec![self.draw(alias, &mut takes)],
            };
            let clip_set = ClipSet {
                takes,
                pick: Pick::Choice(choice),
            };
            self.machine.aliases.push(Alias {
                name: alias.name.clone(),
                docs: Aside(member.docs.clone()),
                clip_set,
            });
        }
        self.skins(members);
        self.outputs(members);
        for (table, member) in tables {
            self.table(table, member);
        }
    }

    /// Adds an alias's clips to `takes`.
    fn draw(&mut self, written: &ast::Alias, takes: &mut Vec<Take>) -> Draw {
        if let Some(extra) = written.choices.get(limits::CHOICES) {
            self.report(Diagnostic::limit(
                extra.choice.name.span,
                limits::CHOICES,
                "choices in one `random`",
            ));
        }
        let first = takes.len();
        let choices = &written.choices[..written.choices.len().min(limits::CHOICES)];
        for ast::Weighted { choice, .. } in choices {
            takes.extend(self.clip_set(choice, Level::Clip, "an alias").takes);
        }
        Draw {
            first,
            count: takes.len() - first,
            weights: self.weights(choices),
        }
    }

    fn skins(&mut self, members: &[Member]) {
        let mut names = Namespace::new("skin");
        let mut overrides = Vec::new();
        for member in members {
            let MemberKind::Skin { name, aliases } = &member.kind else {
                continue;
            };
            if names.len() == limits::SKINS {
                self.report(Diagnostic::limit(
                    name.span,
                    limits::SKINS,
                    "skins in one item",
                ));
                break;
            }
            if names.define(name, (), self.shared.report) {
                self.machine.skins.push(Skin {
                    name: name.clone(),
                    docs: Aside(member.docs.clone()),
                });
                overrides.push(aliases);
            }
        }
        for (skin, aliases) in overrides.iter().enumerate() {
            let mut replaced = Namespace::new("alias");
            for written in *aliases {
                let Some(id) = self
                    .overridden(&written.name)
                    .filter(|_| replaced.define(&written.name, (), self.shared.report))
                else {
                    continue;
                };
                let mut takes = std::mem::take(&mut self.machine.aliases[id].clip_set.takes);
                let draw = self.draw(written, &mut takes);
                let clip_set = &mut self.machine.aliases[id].clip_set;
                clip_set.takes = takes;
                if let Pick::Choice(Choice { draws }) = &mut clip_set.pick {
                    draws.resize(overrides.len() + 1, draws[0]);
                    draws[skin + 1] = draw;
                }
            }
        }
    }

    /// Overriding an alias is no use of it.
    fn overridden(&mut self, name: &Name) -> Option<AliasId> {
        match self.playables.peek(&name.text).copied() {
            Some(Playable::Alias(id)) => return Some(id),
            Some(other) => {
                let help = Some(
                    "a skin only overrides aliases; give this an alias, and play that".to_owned(),
                );
                self.mismatch(
                    name.span,
                    format!("`{name}` is a {}", other.level().word()),
                    help,
                );
            }
            None => self.report(
                self.playables.unknown_among(
                    name,
                    "alias",
                    self.machine
                        .aliases
                        .values()
                        .map(|alias| alias.name.text.as_str()),
                ),
            ),
        }
        None
    }

    /// What a name means to `user`, which can name nothing above `highest`.
    pub fn playable(&mut self, name: &Name, highest: Level, user: &str) -> Option<Playable<'a>> {
        self.adopt(name);
        let found = self.playables.get(&name.text).copied();
        let is_state = || {
            self.groups.peek(&name.text).is_some()
                || self
                    .states
                    .iter()
                    .any(|states| states.peek(&name.text).is_some())
        };
        let kind = match found {
            Some(found) if found.level() <= highest => return Some(found),
            Some(found) => found.level().with_article(),
            None if highest < Level::Table && is_state() => "a state or a group".to_owned(),
            None => {
                // A state can play a sequence too.
                let known = self
                    .playables
                    .iter()
                    .filter(|(_, known)| known.level() <= highest || highest == Level::Table);
                let kind = ["clip", "clip or alias", "clip, alias or table"][highest as usize];
                let known = known
                    .map(|(name, _)| name.text.as_str())
                    .chain(self.assets.names());
                self.report(
                    self.assets
                        .suggest(name, self.playables.unknown_among(name, kind, known)),
                );
                return None;
            }
        };
        let allowed = ["clips", "clips and aliases", "clips, aliases and tables"][highest as usize];
        let error = Diagnostic::new(
            Code::LayerOrder,
            name.span,
            format!("`{name}` is {kind}, which {user} cannot name"),
        );
        let call = matches!(found, Some(Playable::Sequence(_))) && !self.calls.is_empty();
        self.report(error.help(if call {
            format!("write `call {name};`")
        } else {
            format!("{user} names only the layers below it: {allowed}")
        }));
        None
    }

    /// The clips that a playable stands for, sliced and reversed as it says. `highest` is below
    /// sequences, which are more than clips.
    pub fn clip_set(&mut self, written: &ast::Playable, highest: Level, user: &str) -> ClipSet {
        let mut clip_set = match self.playable(&written.name, highest, user) {
            Some(Playable::Clip(clip)) => {
                let to = self.machine.clips[clip].length;
                let whole = Take {
                    clip,
                    from: Aside(0),
                    to,
                    reversed: false,
                    slice: None,
                    open_ended: true,
                };
                ClipSet {
                    takes: vec![whole],
                    pick: Pick::Choice(Choice {
                        draws: vec![Draw {
                            first: 0,
                            count: 1,
                            weights: None,
                        }],
                    }),
                }
            }
            Some(Playable::Alias(alias)) => self.machine.aliases[alias].clip_set.clone(),
            Some(Playable::Table(table)) => {
                let lookup = &self.machine.tables[table];
                ClipSet {
                    takes: lookup.takes.clone(),
                    pick: Pick::Table {
                        table,
                        can_miss: lookup.can_miss(),
                    },
                }
            }
            _ => return ClipSet::default(),
        };
        if !self.spend(clip_set.takes.len(), written.name.span) {
            return ClipSet::default();
        }
        if let Some(slice) = &written.slice {
            let rate = self.rate_of(&clip_set);
            let outer = std::mem::replace(&mut self.scope.rate, rate);
            let [from, to] =
                [&slice.from, &slice.to].map(|end| end.as_ref().map(|end| Aside(self.time(end))));
            self.scope.rate = outer;
            for take in &mut clip_set.takes {
                (take.from, take.to, take.slice) = (
                    from.unwrap_or(take.from),
                    to.unwrap_or(take.to),
                    Some(slice.span),
                );
                take.open_ended &= to.is_none();
            }
        }
        clip_set
            .takes
            .iter_mut()
            .for_each(|take| take.reversed ^= written.reversed);
        clip_set
    }

    /// The frame rate that all of a set's clips were given, if there is one.
    pub fn rate_of(&self, clip_set: &ClipSet) -> Option<Decimal> {
        let mut rates = clip_set
            .takes
            .iter()
            .map(|take| self.clip_rates[take.clip.index()]);
        let first = rates.next()?;
        rates.all(|rate| rate == first).then_some(first)?
    }
}
