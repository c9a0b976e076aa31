//! Clips and aliases, and what a state plays.

use super::machine::Resolver;
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::model::{
    Alias, AliasId, Aside, Clip, ClipId, ClipMark, Direction, Mark, MarkId, Name, Source, Take, Type,
};
use crate::syntax::Decimal;
use crate::syntax::ast::{self, ExprKind, Member, MemberKind};
use sinew_runtime::arith;

/// What a name in the playable name space stands for.
#[derive(Clone, Copy)]
pub enum Playable {
    Clip(ClipId),
    Alias(AliasId),
}

impl Playable {
    pub fn kind(self) -> &'static str {
        match self {
            Self::Clip(_) => "clip",
            Self::Alias(_) => "alias",
        }
    }
}

/// The most that a clip can move or turn, in metres or degrees.
const FURTHEST: i64 = 2_000;

impl Resolver<'_, '_> {
    pub fn playables(&mut self, members: &[Member]) {
        let mut aliases = Vec::new();
        for member in members {
            match &member.kind {
                MemberKind::Clip(clip) => {
                    let id = self.machine.clips.next_id();
                    if self.playables.define(&clip.name, Playable::Clip(id), self.shared.report) {
                        self.clip(clip, member);
                    }
                }
                MemberKind::Alias(alias) => {
                    let id = self.machine.aliases.next_id();
                    if self.playables.define(&alias.name, Playable::Alias(id), self.shared.report) {
                        self.machine
                            .aliases
                            .push(Alias { name: alias.name.clone(), source: Source::default() });
                        aliases.push((id, alias));
                    }
                }
                _ => {}
            }
        }
        for (id, alias) in aliases {
            self.machine.aliases[id].source = self.alias(alias);
        }
    }

    fn clip(&mut self, written: &ast::Clip, member: &Member) {
        let rate = match &written.length.kind {
            ExprKind::Frames(_, rate) => Some(rate.value).filter(|rate| rate.numerator != 0),
            _ => None,
        };
        let length = Aside(self.time(&written.length));
        if let Some((extra, _)) = written.marks.get(limits::CUES) {
            self.report(Diagnostic::limit(extra.span, limits::CUES, "marks in one clip"));
        }
        self.scope.rate = rate;
        let mark = |(name, time): &(Name, ast::Expr)| ClipMark {
            mark: self.mark(name),
            time: Aside(self.time(time)),
            span: time.span,
        };
        let marks = written.marks.iter().take(limits::CUES).map(mark).collect();
        self.scope.rate = None;
        let (docs, motion) = (Aside(member.docs.clone()), Aside(self.travel(&written.motion)));
        self.machine.clips.push(Clip {
            name: written.name.clone(),
            docs,
            length,
            looping: written.looping,
            marks,
            motion,
        });
        self.clip_rates.push(rate);
    }

    fn mark(&mut self, name: &Name) -> MarkId {
        if let Some(&known) = self.marks.get(&name.text) {
            return known;
        }
        if let Some(base) = self.base {
            let why = format!(
                "`{}` shares the `Event` of `{}`, so it cannot add a mark",
                self.machine.name(),
                base.name()
            );
            self.report(self.marks.unknown(name).note(why));
        }
        let id = self.machine.marks.push(Mark(name.clone()));
        self.marks.define(name, id, self.shared.report);
        id
    }

    /// In millionths, indexed by direction.
    pub fn travel(&mut self, written: &[ast::Travel]) -> [i64; 4] {
        let mut motion = [0; 4];
        let mut seen = [None; 4];
        for travel in written {
            let (index, turning) = (travel.direction as usize, travel.direction == Direction::Turn);
            if let Some(first) = seen[index].replace(travel.keyword) {
                self.repeated(travel.direction.word(), travel.keyword, first);
            }
            let ty = if turning { Type::Angle } else { Type::Distance };
            let amount = self.constant(&travel.amount, &ty).unwrap_or(0);
            if amount.saturating_abs() > FURTHEST * arith::ONE {
                self.mismatch(
                    travel.amount.span,
                    format!("motion can be at most {}", ty.show(FURTHEST * arith::ONE)),
                    None,
                );
            }
            motion[index] = arith::mul_real(1_000_000, amount);
        }
        motion
    }

    fn alias(&mut self, written: &ast::Alias) -> Source {
        if let Some(extra) = written.choices.get(limits::CHOICES) {
            self.report(Diagnostic::limit(
                extra.choice.name.span,
                limits::CHOICES,
                "choices in one `random`",
            ));
            return Source::default();
        }
        let mut takes = Vec::new();
        for ast::Weighted { choice, .. } in &written.choices {
            if let Some(Playable::Alias(_)) = self.playables.get(&choice.name.text) {
                let message =
                    format!("the alias `{}` names `{}`, which is an alias too", written.name, choice.name);
                self.report(
                    Diagnostic::new(Code::LayerOrder, choice.name.span, message)
                        .help("an alias picks among clips"),
                );
            } else {
                takes.extend(self.source(choice).takes);
            }
        }
        Source { takes, weights: self.weights(&written.choices) }
    }

    /// The clips that a playable stands for, sliced and reversed as it says.
    pub fn source(&mut self, written: &ast::Playable) -> Source {
        let mut source = match self.playables.find(&written.name, self.shared.report).copied() {
            Some(Playable::Clip(clip)) => {
                let whole = Take {
                    clip,
                    from: Aside(0),
                    to: self.machine.clips[clip].length,
                    reversed: false,
                    slice: None,
                };
                Source { takes: vec![whole], weights: None }
            }
            Some(Playable::Alias(alias)) => self.machine.aliases[alias].source.clone(),
            None => return Source::default(),
        };
        if let Some(slice) = &written.slice {
            let rate = self.rate_of(&source);
            let outer = std::mem::replace(&mut self.scope.rate, rate);
            let [from, to] =
                [&slice.from, &slice.to].map(|end| end.as_ref().map(|end| Aside(self.time(end))));
            self.scope.rate = outer;
            for take in &mut source.takes {
                (take.from, take.to, take.slice) =
                    (from.unwrap_or(take.from), to.unwrap_or(take.to), Some(slice.span));
            }
        }
        source.takes.iter_mut().for_each(|take| take.reversed ^= written.reversed);
        source
    }

    /// The frame rate that all of a source's clips were given, if there is one.
    pub fn rate_of(&self, source: &Source) -> Option<Decimal> {
        let mut rates = source.takes.iter().map(|take| self.clip_rates[take.clip.index()]);
        let first = rates.next()?;
        rates.all(|rate| rate == first).then_some(first)?
    }
}
