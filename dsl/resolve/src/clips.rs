//! Clips.

use super::machine::Resolver;
use sinew_base::Diagnostic;
use sinew_base::limits;
use sinew_model::{Aside, Clip, ClipMark, Direction, Docs, Mark, MarkId, Name, Type};
use sinew_runtime::{ClipRecord, Time, arith};
use sinew_syntax::ast::{self, ExprKind};

const FURTHEST: i64 = ClipRecord::FURTHEST;

impl Resolver<'_, '_> {
    pub fn clip(&mut self, written: &ast::Clip, docs: Docs) {
        let rate = match written.length.as_ref().map(|length| &length.kind) {
            Some(ExprKind::Frames(_, rate)) => Some(rate.value).filter(|rate| rate.numerator != 0),
            _ => None,
        };
        let bound = written.asset_name.as_ref().filter(|_| !written.is_extern);
        let animation = bound.and_then(|name| self.animation(name));
        let length = written
            .length
            .as_ref()
            .map(|length| self.time(length))
            .or(animation.map(|found| found.length));
        if let Some((extra, _)) = written.marks.get(limits::CUES) {
            self.report(Diagnostic::limit(
                extra.span,
                limits::CUES,
                "marks in one clip",
            ));
        }
        self.scope.rate = rate;
        let mark = |(name, time): &(Name, ast::Expr)| ClipMark {
            mark: self.mark(name),
            time: Aside(self.time(time)),
            span: time.span,
        };
        let marks: Vec<ClipMark> = written.marks.iter().take(limits::CUES).map(mark).collect();
        let until_loaded = marks
            .iter()
            .map(|mark| *mark.time)
            .fold(Time::secs(1).units(), u32::max);
        self.scope.rate = None;
        let curve = animation
            .filter(|_| written.motion.is_empty())
            .map_or(&[][..], |found| &found.curve);
        let motion = Aside(curve.last().map_or_else(
            || self.travel(&written.motion),
            |end| end.motion.map(i64::from),
        ));
        self.machine.clips.push(Clip {
            name: written.name.clone(),
            docs,
            length: Aside(length.unwrap_or(until_loaded)),
            is_extern: written.is_extern,
            asset_name: Aside(written.asset_name.as_ref().map(|name| name.text.clone())),
            curve: Aside(curve.to_vec()),
            origin: Aside(animation.map(|found| found.origin.clone())),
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
            let index = travel.direction as usize;
            let turning = travel.direction == Direction::Turn;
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
}
