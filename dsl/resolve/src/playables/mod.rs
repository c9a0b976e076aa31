//! Clips, aliases, tables and sequences, and what a name stands for when it is played.

mod aliases;
mod assets;
mod cells;
mod clips;
mod mixes;
mod outputs;
mod rows;
mod spaces;
mod tables;

use crate::context::Context;
use crate::expr::{Scope, constant};
use crate::index::Kind;
use crate::names::Namespace;
use assets::Assets;
use outputs::Outputs;
use sinew_base::Code;
use sinew_model::{
    AliasId, Aside, Choice, ClipId, ClipSet, Draw, MarkId, Name, Pick, TableId, Take,
};
use sinew_syntax::Decimal;
use sinew_syntax::ast::{self, MemberKind};

/// What plays nothing, unless the item has something of that name.
const BLANK: &str = "none";

/// What a name in the playable name space stands for.
#[derive(Clone, Copy)]
pub enum Playable<'a> {
    Clip(ClipId),
    Alias(AliasId),
    /// By the alias that stands for it.
    Space(AliasId),
    Table(TableId),
    Sequence(&'a ast::Sequence),
}

impl Playable<'_> {
    pub fn level(self) -> Level {
        match self {
            Self::Clip(_) => Level::Clip,
            Self::Alias(_) => Level::Alias,
            Self::Space(_) => Level::Space,
            Self::Table(_) => Level::Table,
            Self::Sequence(_) => Level::Sequence,
        }
    }
}

/// Each kind of playable is a tier above those before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Clip,
    Alias,
    Space,
    Table,
    Sequence,
}

impl Level {
    pub fn is_above(self, other: Self) -> bool {
        self as u8 > other as u8
    }

    pub fn word(self) -> &'static str {
        ["clip", "alias", "space", "table", "sequence"][self as usize]
    }

    pub fn with_article(self) -> &'static str {
        ["a clip", "an alias", "a space", "a table", "a sequence"][self as usize]
    }
}

/// Something that names a playable.
#[derive(Clone, Copy)]
pub enum Player {
    Alias,
    Space,
    /// `additive from`.
    Reference,
    Table,
    BlendTo,
    /// A state, or a `play` in a sequence.
    Play,
    Bridge,
    Detour,
}

impl Player {
    /// What it is called, and the highest tier that it can name.
    fn description(self) -> (&'static str, Level) {
        match self {
            Self::Alias => ("an alias", Level::Clip),
            Self::Space => ("a space", Level::Alias),
            Self::Reference => ("`additive from`", Level::Clip),
            Self::Table => ("a table", Level::Space),
            Self::BlendTo => ("`blend_to`", Level::Space),
            Self::Play => ("a `play`", Level::Table),
            Self::Bridge => ("a bridge", Level::Table),
            Self::Detour => ("a detour", Level::Table),
        }
    }
}

/// The playables of one item.
pub struct Playables<'a> {
    pub names: Namespace<Playable<'a>>,
    pub marks: Namespace<MarkId>,
    assets: Assets<'a>,
    /// The frame rate of each clip that was given one, by the clip's index.
    rates: Vec<Option<Decimal>>,
}

impl<'a> Playables<'a> {
    /// Resolves them all but the sequences, which are written out where they are played.
    pub fn read(cx: &mut Context<'a>) -> Self {
        let mut playables = Self {
            names: Namespace::new("clip", &cx.owner),
            marks: clips::inherited_marks(cx),
            assets: Assets::read(cx),
            rates: Vec::new(),
        };
        let mut aliases = Vec::new();
        let mut tables = Vec::new();
        let mut spaces = Vec::new();
        for member in cx.members {
            let names = &mut playables.names;
            let docs = member.docs.as_slice();
            match &member.kind {
                MemberKind::Clip(clip) => {
                    let meaning = Playable::Clip(cx.machine.clips.next_id());
                    if names.define(&clip.name, Kind::Clip, meaning) {
                        clips::add(cx, &mut playables, clip, docs);
                    }
                }
                MemberKind::Alias(alias) => {
                    let meaning = Playable::Alias(AliasId::new(aliases.len()));
                    if names.define(&alias.name, Kind::Alias, meaning) {
                        aliases.push((alias, docs));
                    }
                }
                MemberKind::Table(table) => {
                    let meaning = Playable::Table(TableId::new(tables.len()));
                    if names.define(&table.name, Kind::Table, meaning) {
                        tables.push((table, docs));
                    }
                }
                MemberKind::Space(space) => spaces.push((space, docs)),
                MemberKind::Sequence(sequence) => {
                    names.define(&sequence.name, Kind::Sequence, Playable::Sequence(sequence));
                }
                _ => {}
            }
        }
        let mut declared = Vec::new();
        for &(space, docs) in &spaces {
            let meaning = Playable::Space(AliasId::new(aliases.len() + declared.len()));
            if playables.names.define(&space.name, Kind::Space, meaning) {
                declared.push((space, docs));
            }
        }
        for &(alias, docs) in &aliases {
            aliases::add(cx, &mut playables, alias, docs);
        }
        aliases::read_skins(cx, &mut playables);
        for &(space, docs) in &declared {
            spaces::add(cx, &mut playables, space, docs);
        }
        let outputs = Outputs::read(cx, &mut playables);
        for &(table, docs) in &tables {
            tables::add(cx, &mut playables, &outputs, table, docs);
        }
        playables
    }

    /// What a name means to `player`.
    fn find(&mut self, cx: &mut Context, name: &Name, player: Player) -> Option<Playable<'a>> {
        let mut found = self.names.get(name);
        if found.is_none() && clips::adopt(cx, self, name) {
            found = self.names.get(name);
        }
        let (who, highest) = player.description();
        let what = match found {
            Some(found) if !found.level().is_above(highest) => return Some(found),
            Some(found) => found.level().with_article(),
            None if highest != Level::Table && cx.names.places.has(&name.text) => {
                "a state or a group"
            }
            None => {
                self.refuse_unknown(cx, name, highest);
                constant::excuse_frames(cx);
                return None;
            }
        };
        let help = match (found, player) {
            // A state can play a sequence, so this is inside one.
            (Some(Playable::Sequence(_)), Player::Play | Player::BlendTo) => {
                format!("write `call {name};`")
            }
            _ => {
                let allowed = [
                    "clips",
                    "clips and aliases",
                    "clips, aliases and spaces",
                    "clips, aliases, spaces and tables",
                ];
                let allowed = allowed[highest as usize];
                format!("{who} names only the tiers below it: {allowed}")
            }
        };
        let message = format!("`{name}` is {what}, which {who} cannot name");
        cx.log
            .error_with_help(Code::LayerOrder, name.span, &message, &help);
        None
    }

    fn refuse_unknown(&self, cx: &Context, name: &Name, highest: Level) {
        let noun = [
            "clip",
            "clip or alias",
            "clip or alias",
            "clip, alias or table",
        ][highest as usize];
        // A state can play a sequence too.
        let fits = |known: Playable| highest == Level::Table || !known.level().is_above(highest);
        let error = self.names.unknown_among(name, noun, &|| {
            let mut known = self.names.texts_where(&fits);
            known.append(&mut self.assets.names());
            known
        });
        let mut error = self.assets.suggest(name, error);
        if name.text == BLANK {
            error.help = vec![format!(
                "only a state, a `play` or a `blend_to` can play `{BLANK}`"
            )];
        }
        cx.log.report(error);
    }

    /// The clips that a playable stands for, sliced and reversed as it says.
    pub fn clip_set(
        &mut self,
        cx: &mut Context,
        written: &ast::Playable,
        player: Player,
    ) -> ClipSet {
        let name = &written.name;
        if name.text == BLANK
            && matches!(player, Player::Play | Player::BlendTo)
            && self.names.peek(BLANK).is_none()
            && self.assets.definition(BLANK).is_none()
        {
            refuse_cuts(cx, written, "has no clip");
            return ClipSet {
                takes: Vec::new(),
                pick: Pick::Blank,
            };
        }
        match self.find(cx, &written.name, player) {
            Some(found) => self.clip_set_of(cx, found, written),
            None => ClipSet::default(),
        }
    }

    fn clip_set_of(&self, cx: &mut Context, found: Playable, written: &ast::Playable) -> ClipSet {
        let mut clip_set = match found {
            Playable::Clip(clip) => whole_clip(cx, clip),
            Playable::Alias(alias) | Playable::Space(alias) => {
                cx.machine.aliases[alias].clip_set.clone()
            }
            Playable::Table(id) => {
                let table = &cx.machine.tables[id];
                let pick = Pick::Table {
                    table: id,
                    can_miss: table.can_miss(),
                };
                let takes = table.takes.clone();
                ClipSet { takes, pick }
            }
            Playable::Sequence(_) => return ClipSet::default(),
        };
        if !cx.spend(clip_set.takes.len(), written.name.span) {
            return ClipSet::default();
        }
        if clip_set.takes.iter().any(|take| take.mix.is_some()) {
            refuse_cuts(cx, written, "plays several clips at once");
            return clip_set;
        }
        if let Some(slice) = &written.slice {
            let scope = Scope::at_rate(self.rate_of(&clip_set));
            cut(cx, &scope, slice, &mut clip_set.takes);
        }
        if written.reversed {
            for take in &mut clip_set.takes {
                take.reversed = !take.reversed;
            }
        }
        clip_set
    }

    /// The clip after `additive from`.
    pub fn reference(&mut self, cx: &mut Context, name: &Name) -> Option<ClipId> {
        match self.find(cx, name, Player::Reference)? {
            Playable::Clip(clip) => Some(clip),
            _ => None,
        }
    }

    /// The frame rate that all of a set's clips were given, if there is one.
    pub fn rate_of(&self, clip_set: &ClipSet) -> Option<Decimal> {
        let first = self.rates[clip_set.takes.first()?.clip.index()]?;
        for take in &clip_set.takes {
            if self.rates[take.clip.index()]? != first {
                return None;
            }
        }
        Some(first)
    }
}

/// Reports a slice or a `reversed` on something that is no single clip.
fn refuse_cuts(cx: &Context, written: &ast::Playable, reason: &str) {
    if written.slice.is_some() || written.reversed {
        let message = format!(
            "`{}` {reason}, so it cannot be sliced or reversed",
            written.name
        );
        cx.log.mismatch(written.name.span, &message);
    }
}

fn whole_clip(cx: &Context, clip: ClipId) -> ClipSet {
    let take = Take {
        clip,
        from: Aside(0),
        to: cx.machine.clips[clip].length,
        reversed: false,
        slice: None,
        open_ended: true,
        mix: None,
        moments: Aside(Vec::new()),
    };
    let draw = Draw {
        first: 0,
        count: 1,
        weights: None,
    };
    ClipSet {
        takes: vec![take],
        pick: Pick::Choice(Choice { draws: vec![draw] }),
    }
}

fn cut(cx: &mut Context, scope: &Scope, slice: &ast::Slice, takes: &mut [Take]) {
    let mut end = |written: &Option<ast::Expr>| Some(places(cx, scope, written.as_ref()?, takes));
    let from = end(&slice.from);
    let to = end(&slice.to);
    for (index, take) in takes.iter_mut().enumerate() {
        take.from = Aside(from.as_ref().map_or(*take.from, |times| times[index]));
        take.to = Aside(to.as_ref().map_or(*take.to, |times| times[index]));
        take.slice = Some(slice.span);
        take.open_ended &= to.is_none();
    }
}

/// The time that a place has in each take's clip, or with no takes the one time. They differ only
/// where it counts the frames of sprites.
pub fn places(cx: &mut Context, scope: &Scope, written: &ast::Expr, takes: &[Take]) -> Vec<u32> {
    let errors = cx.log.count();
    let mut times = Vec::new();
    for take in takes {
        times.push(match times.last() {
            Some(&last) if !cx.machine.header.has_sprite || cx.log.count() > errors => last,
            _ => constant::time(cx, &scope.in_clip(take.clip), written),
        });
    }
    if times.is_empty() {
        times.push(constant::time(cx, scope, written));
    }
    times
}
