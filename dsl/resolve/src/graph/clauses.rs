//! What a state, or a `play` in a sequence, plays and does meanwhile.

use super::{rules, tempo, warps};
use crate::context::Context;
use crate::expr::{self, Form, Scope, arms, constant};
use crate::index::Kind;
use crate::names::NameSet;
use crate::playables::{self, Playables, Player};
use crate::{blends, effects, salvage};
use sinew_base::{Code, limits, order};
use sinew_model::{Aside, At, Clip, ClipMark, ClipSet, Length, MarkId, Moment, Name, Node};
use sinew_model::{Pick, Type, Window, WindowName};
use sinew_syntax::Decimal;
use sinew_syntax::ast::{self, Clause, ClauseKind, ExprKind, Trigger};

/// What the clauses of a node bring into scope.
pub struct Locals {
    windows: NameSet,
    rate: Option<Decimal>,
}

impl Locals {
    pub fn scope(&self) -> Scope<'_> {
        Scope {
            windows: self.windows.names(),
            rate: self.rate,
            ..Scope::ITEM
        }
    }
}

/// Returns `false` if what it plays had an error, so that its marks cannot be known.
pub fn give_source(
    cx: &mut Context,
    playables: &mut Playables,
    node: &mut Node,
    playable: Option<&ast::Playable>,
    clauses: usize,
) -> bool {
    let errors = cx.log.count();
    let clip_set = match playable {
        Some(playable) => playables.clip_set(cx, playable, Player::Play),
        None => ClipSet::default(),
    };
    let mut cues = clauses;
    for take in &clip_set.takes {
        let marks = &cx.machine.clips[take.clip].marks;
        cues += marks.len();
        if clauses > 0 {
            // A clause comes once for each time that its mark stands in the clip.
            cues += clauses * (1 + repeats(marks));
        }
    }
    if cx.spend(cues, node.span) {
        node.clip_set = clip_set;
    }
    let is_blank = matches!(node.clip_set.pick, Pick::Blank);
    cx.log.count() == errors && (playable.is_none() || is_blank || !node.clip_set.takes.is_empty())
}

/// How many marks have the name of an earlier one.
fn repeats(marks: &[ClipMark]) -> usize {
    let mut distinct = Vec::new();
    for known in marks {
        distinct.push(known.mark.index());
    }
    order::sort(&mut distinct);
    distinct.dedup();
    marks.len() - distinct.len()
}

pub fn length(cx: &mut Context, scope: &Scope, written: &ast::Expr) -> Length {
    match expr::typed_as(cx, scope, written, &Type::Time).form {
        Form::Known(value) => Length::Fixed(Aside(constant::length(cx, value, written.span))),
        Form::Dynamic(expr) => Length::Measured(expr),
    }
}

pub fn read(
    cx: &mut Context,
    playables: &Playables,
    written: &[Clause],
    node: &mut Node,
    clips_known: bool,
) -> Locals {
    let locals = Locals {
        windows: declare_windows(cx, written),
        rate: playables.rate_of(&node.clip_set),
    };
    let reader = Clauses {
        playables,
        scope: locals.scope(),
        clips_known,
    };
    let mut blend = None;
    let mut carry = None;
    for clause in written {
        // A warp stands for two.
        let ats = node.ats.len() - 2 * usize::from(node.warp.is_some());
        if ats == limits::CUES && matches!(clause.kind, ClauseKind::At(..)) {
            cx.log
                .limit(clause.keyword, limits::CUES, "`at` clauses in one state");
            break;
        }
        if let ClauseKind::Blend(_) = clause.kind
            && let Some(first) = blend.replace(clause.keyword)
        {
            cx.log.duplicate("blend", clause.keyword, first);
        }
        if let ClauseKind::Carry = clause.kind {
            carry = Some(clause.keyword);
        }
        reader.clause(cx, clause, node);
    }
    tempo::refuse_clashes(cx, node, carry);
    warps::refuse_clashes(cx, node);
    locals
}

/// Several states may share the name of a window.
fn declare_windows(cx: &mut Context, written: &[Clause]) -> NameSet {
    let mut own = NameSet::default();
    for clause in written {
        let ClauseKind::Window { name, .. } = &clause.kind else {
            continue;
        };
        if own.len() == limits::WINDOWS {
            cx.log
                .limit(name.span, limits::WINDOWS, "windows in one state");
            break;
        }
        own.admit(name, cx.log);
        if let Some(value) = cx.names.values.definition(&name.text) {
            cx.names.values.excuse(&name.text);
            cx.log.duplicate(&name.text, name.span, value.span);
        }
        if cx.names.windows.redeclare(name).is_none() {
            let id = cx.machine.windows.push(WindowName(name.clone()));
            cx.names.windows.define(name, Kind::Window, id);
        }
    }
    own
}

/// Reads the clauses of one node.
struct Clauses<'c, 'a> {
    playables: &'c Playables<'a>,
    scope: Scope<'c>,
    /// What the node plays had no error.
    clips_known: bool,
}

impl Clauses<'_, '_> {
    fn clause(&self, cx: &mut Context, clause: &Clause, node: &mut Node) {
        let scope = &self.scope;
        let id = node.state;
        match &clause.kind {
            ClauseKind::Enter(effects) => {
                let mut effects = effects::read(cx, scope, effects);
                cx.machine.states[id].enter.append(&mut effects);
            }
            ClauseKind::Exit(effects) => {
                let mut effects = effects::read(cx, scope, effects);
                cx.machine.states[id].exit.append(&mut effects);
            }
            ClauseKind::At(moment, effects) => {
                let moment = self.moment(cx, moment, &mut node.clip_set);
                let effects = effects::read(cx, scope, effects);
                node.ats.push(At { moment, effects });
            }
            ClauseKind::Window { name, from, to } => {
                let from = self.moment(cx, from, &mut node.clip_set);
                let to = self.moment(cx, to, &mut node.clip_set);
                if let Some(window) = cx.names.windows.peek(&name.text) {
                    node.windows.push(Window { window, from, to });
                }
            }
            ClauseKind::Rule(written) => {
                let rule = rules::read(cx, scope, written, Some(id));
                match written.trigger {
                    Trigger::End => node.at_end.push(rule),
                    Trigger::When | Trigger::Anywhere => node.ongoing.push(rule),
                }
            }
            ClauseKind::Blend(time) => {
                cx.machine.states[id].blend = Some(blends::read(cx, scope, time));
            }
            &ClauseKind::Sync { by_marks } => {
                node.sync = node.follow.is_none();
                node.by_marks = node.sync && by_marks;
            }
            ClauseKind::Carry => node.carries = true,
            ClauseKind::Rate(rate) => tempo::rate(cx, scope, rate, node),
            ClauseKind::Warp(warp) => {
                let from = self.moment(cx, &warp.from, &mut node.clip_set);
                let to = self.moment(cx, &warp.to, &mut node.clip_set);
                warps::read(cx, scope, warp, [from, to], clause.keyword, node);
            }
            ClauseKind::Follow(name) => {
                node.follow = arms::find(cx, scope, name);
                node.holds = true;
                node.sync = false;
                node.by_marks = false;
            }
            // It is a node of its own.
            ClauseKind::Detour(_) => {}
            ClauseKind::Hold => node.holds = true,
            ClauseKind::Terminal => {
                node.holds = true;
                cx.machine.states[id].terminal = true;
            }
            ClauseKind::Broken(broken) => salvage::clause(broken, &mut cx.machine),
        }
    }

    /// A mark that all of the node's clips have, or a time.
    fn moment(&self, cx: &mut Context, written: &ast::Expr, clip_set: &mut ClipSet) -> Moment {
        if let ExprKind::Name(name) = &written.kind {
            let marks = &self.playables.marks;
            let mark = marks.peek(&name.text);
            let has_clips = self.clips_known && !clip_set.takes.is_empty();
            let lacking = first_lacking(cx, clip_set, mark);
            if has_clips
                && lacking.is_none()
                && let Some(mark) = mark
            {
                marks.get(name);
                return Moment::Mark(mark, name.span);
            }
            if cx.names.values.excuse(&name.text).is_none() {
                marks.get(name);
                if self.clips_known {
                    self.refuse_mark(cx, name, lacking);
                }
                return Moment::Time(Aside(0), name.span);
            }
        }
        let times = playables::places(cx, &self.scope, written, &clip_set.takes);
        for (index, take) in clip_set.takes.iter_mut().enumerate() {
            if times[index] != times[0] {
                take.moments.push((written.span, times[index]));
            }
        }
        Moment::Time(Aside(times[0]), written.span)
    }

    /// `clip` lacks the mark. It is `None` if the node has no clip.
    fn refuse_mark(&self, cx: &Context, name: &Name, clip: Option<&Clip>) {
        let Some(clip) = clip else {
            return cx.log.error_with_help(
                Code::UnknownName,
                name.span,
                &format!("this state has no clip, and so no mark `{name}`"),
                "give a time instead, such as `at 100ms`",
            );
        };
        let noun = format!("mark in `{}`", clip.name);
        let mut error = self.playables.marks.unknown_among(name, &noun, &|| {
            let mut known = Vec::new();
            for own in &clip.marks {
                known.push(cx.machine.marks[own.mark].0.text.as_str());
            }
            known
        });
        if error.help.is_empty() {
            error = error.help(format!("add it to the clip: `marks({name} 100ms)`"));
        }
        cx.log.report(error);
    }
}

fn first_lacking<'c>(
    cx: &'c Context,
    clip_set: &ClipSet,
    mark: Option<MarkId>,
) -> Option<&'c Clip> {
    for take in &clip_set.takes {
        let mut clips = vec![take.clip];
        if let Some(mix) = take.mix {
            for point in &cx.machine.mixes[mix].points {
                clips.extend((!point.is_free).then_some(point.take.clip));
            }
        }
        for clip in clips {
            let clip = &cx.machine.clips[clip];
            if !clip.marks.iter().any(|known| Some(known.mark) == mark) {
                return Some(clip);
            }
        }
    }
    None
}
