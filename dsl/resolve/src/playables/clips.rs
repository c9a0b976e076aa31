//! Clips and their marks.

use super::{Playable, Playables};
use crate::context::Context;
use crate::expr::{Scope, constant};
use crate::index::{Kind, Spelling};
use crate::inert;
use crate::names::Namespace;
use sinew_base::asset::{Animation, RootParts};
use sinew_base::limits;
use sinew_base::sprite::Frame;
use sinew_model::{Aside, Clip, ClipMark, Mark, MarkId, Name};
use sinew_runtime::Time;
use sinew_syntax::ast::{self, ExprKind};

/// A `like` shares the `Event` of its base, and so has all its marks in the same order.
pub fn inherited_marks(cx: &mut Context) -> Namespace<MarkId> {
    let mut marks = Namespace::new("mark", &cx.owner);
    if let Some(base) = cx.base {
        for Mark(name) in base.marks.values() {
            marks.define(name, Kind::Mark, cx.machine.marks.push(Mark(name.clone())));
        }
    }
    marks
}

/// Declares the clip that a name stands for if it is the name of an animation, and says whether it
/// is. One becomes a clip only when something names it, so that reordering a file, or adding to it,
/// changes nothing.
pub fn adopt(cx: &mut Context, playables: &mut Playables, name: &Name) -> bool {
    let Some(definition) = playables.assets.definition(&name.text) else {
        return false;
    };
    let meaning = Playable::Clip(cx.machine.clips.next_id());
    playables
        .names
        .define_spelt(&definition, Kind::Clip, Spelling::Asset, meaning);
    let written = ast::Clip {
        name: name.clone(),
        length: None,
        is_extern: false,
        asset_name: Some(ast::Path {
            text: definition.text,
            span: name.span,
        }),
        looping: false,
        marks: Vec::new(),
        motion: Vec::new(),
        root: None,
    };
    add(cx, playables, &written, &[]);
    true
}

pub fn add(cx: &mut Context, playables: &mut Playables, written: &ast::Clip, docs: &[String]) {
    let animation = animation(cx, playables, written);
    let frames = frames(cx, playables, written, animation);
    let mut rate = None;
    let mut length = None;
    if let Some(time) = &written.length {
        if let ExprKind::Frames(_, own) = &time.kind
            && own.value.numerator != 0
        {
            rate = Some(own.value);
        }
        length = Some(constant::time(cx, &Scope::ITEM, time));
    } else if let Some(animation) = animation {
        length = Some(frames.last().map_or(animation.length, |last| last.end));
    }
    let mut clip = Clip {
        name: written.name.clone(),
        docs: Aside(docs.to_vec()),
        length: Aside(0),
        is_extern: written.is_extern,
        asset_name: Aside(None),
        curve: Aside(Vec::new()),
        origin: Aside(None),
        frames: Aside(frames.to_vec()),
        root: Aside(root(cx, written, animation)),
        looping: written.looping,
        marks: Vec::new(),
        motion: Aside(constant::motion(cx, &Scope::ITEM, &written.motion)),
    };
    if let Some(name) = &written.asset_name {
        clip.asset_name = Aside(Some(name.text.clone()));
    }
    if let Some(animation) = animation {
        clip.origin = Aside(Some(animation.origin.clone()));
        let curve = animation.origin.curve(*clip.root);
        if written.motion.is_empty()
            && let [.., end] = curve[..]
        {
            let [forward, right, up, turn] = end.motion;
            clip.motion = Aside([forward.into(), right.into(), up.into(), turn.into()]);
            clip.curve = Aside(curve);
        }
    }
    let id = cx.machine.clips.push(clip);
    playables.rates.push(rate);
    let scope = Scope::at_rate(rate).in_clip(id);
    let marks = marks(cx, &scope, &mut playables.marks, &written.marks);
    let clip = &mut cx.machine.clips[id];
    clip.length = Aside(length.unwrap_or_else(|| length_until_loaded(&marks)));
    clip.marks = marks;
}

/// Only a sprite's clip has any.
fn frames<'a>(
    cx: &mut Context,
    playables: &Playables<'a>,
    written: &ast::Clip,
    animation: Option<&Animation>,
) -> &'a [Frame] {
    let Some(name) = written.asset_name.as_ref().filter(|_| !written.is_extern) else {
        return &[];
    };
    match (animation, playables.assets.reel(name)) {
        (Some(_), None) => &[],
        (Some(_), Some(reel)) if cx.spend(reel.frames.len(), name.span) => {
            reel.played(written.looping)
        }
        _ => {
            constant::excuse_frames(cx);
            &[]
        }
    }
}

fn animation<'a>(
    cx: &Context,
    playables: &Playables<'a>,
    written: &ast::Clip,
) -> Option<&'a Animation> {
    if written.is_extern {
        return None;
    }
    let Playables { names, assets, .. } = playables;
    let unknown = |name: &Name| names.unknown_among(name, "animation", &|| assets.names());
    assets.animation(cx, written.asset_name.as_ref()?, &unknown)
}

fn root(cx: &mut Context, written: &ast::Clip, animation: Option<&Animation>) -> Option<RootParts> {
    let Some((parts, span)) = written.root else {
        // An engine knows only the first file's root joint, and must not take that from this one.
        let is_rootless = animation.is_some_and(|own| own.origin.root.is_none());
        return (is_rootless && cx.machine.header.root_joint.is_some()).then_some(RootParts::NONE);
    };
    let message = match animation {
        _ if !cx.machine.is_character() => "`root` does nothing here: a weapon has no root motion",
        Some(animation) if animation.origin.root.is_none() => {
            "`root` does nothing here: no joint of this clip's file carries the character"
        }
        None if written.length.is_some() && written.motion.is_empty() => {
            "`root` does nothing here: this clip takes no motion from an animation"
        }
        _ => return Some(parts),
    };
    inert::warn(cx, span, message, "remove it");
    None
}

/// The length of an `extern clip` until the game gives it one.
fn length_until_loaded(marks: &[ClipMark]) -> u32 {
    let mut length = Time::secs(1).units();
    for mark in marks {
        length = length.max(*mark.time);
    }
    length
}

fn marks(
    cx: &mut Context,
    scope: &Scope,
    names: &mut Namespace<MarkId>,
    mut written: &[(Name, ast::Expr)],
) -> Vec<ClipMark> {
    if written.len() > limits::CUES {
        let (extra, _) = &written[limits::CUES];
        cx.log.limit(extra.span, limits::CUES, "marks in one clip");
        written = &written[..limits::CUES];
    }
    let mut marks = Vec::new();
    for (name, time) in written {
        marks.push(ClipMark {
            mark: mark(cx, names, name),
            time: Aside(constant::time(cx, scope, time)),
            span: time.span,
        });
    }
    marks
}

fn mark(cx: &mut Context, names: &mut Namespace<MarkId>, name: &Name) -> MarkId {
    if let Some(known) = names.redeclare(name) {
        return known;
    }
    if let Some(base) = cx.base {
        let why = format!(
            "`{}` shares the `Event` of `{}`, so it cannot add a mark",
            cx.machine.name(),
            base.name()
        );
        cx.log.report(names.unknown(name).note(why));
    }
    let id = cx.machine.marks.push(Mark(name.clone()));
    names.define(name, Kind::Mark, id);
    id
}
