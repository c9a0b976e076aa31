//! The joints of each `mask`, against one another and against the files of `clips from`.

use crate::context::Context;
use crate::inert;
use crate::names::NameSet;
use sinew_base::asset::Joint;
use sinew_base::{Code, Diagnostic, Span, wording};
use sinew_model::{Mask, Name};
use sinew_syntax::ast::{Clips, MemberKind};

pub fn check(cx: &mut Context) {
    let mut files = Vec::new();
    for member in cx.members {
        if let MemberKind::Clips(clips) = &member.kind {
            files.push(clips);
        }
    }
    let mut idle = Vec::new();
    for layer in cx.machine.layers.values() {
        let Some(mask) = &layer.style.mask else {
            continue;
        };
        let errors = cx.log.count();
        let mut named = NameSet::default();
        for joint in mask.joints.iter().chain(&mask.except) {
            if named.admit(joint, cx.log) {
                refuse_unknown(cx, joint, &files);
            }
        }
        if cx.log.count() == errors {
            add_idle_exceptions(mask, &files, &mut idle);
        }
    }
    for (span, message) in idle {
        let help = "`except` takes a part out of the joints before it; remove this, or name a joint above it";
        inert::warn(cx, span, &message, help);
    }
}

/// A file that could not be read has none.
fn joints(file: &Clips) -> &[Joint] {
    match file.animations.first() {
        Some(animation) => &animation.origin.joints,
        None => &[],
    }
}

fn refuse_unknown(cx: &Context, joint: &Name, files: &[&Clips]) {
    let mut known = Vec::new();
    let mut paths = Vec::new();
    for file in files {
        if file.animations.is_empty() {
            return;
        }
        for own in joints(file) {
            if own.name == joint.text {
                return;
            } else if !own.name.is_empty() {
                known.push(own.name.as_str());
            }
        }
        paths.push(format!("{:?}", file.path.text));
    }
    if files.is_empty() {
        return;
    }
    let message = format!(
        "there is no joint named {:?} in {}",
        joint.text,
        wording::list(paths, "or")
    );
    let help = wording::did_it_become(&joint.text, known.iter().copied()).unwrap_or_else(|| {
        match known.is_empty() {
            true => "give the joints names in the program that made the file".to_owned(),
            false => format!(
                "from the top down, there are {}",
                wording::quoted_list(known, "and")
            ),
        }
    });
    cx.log
        .report(Diagnostic::new(Code::UnknownName, joint.span, message).help(help));
}

/// Adds each joint after `except` that lies below none of the mask's.
fn add_idle_exceptions(mask: &Mask, files: &[&Clips], idle: &mut Vec<(Span, String)>) {
    if files.is_empty() || files.iter().any(|file| file.animations.is_empty()) {
        return;
    }
    let mut is_covered = vec![false; mask.except.len()];
    for file in files {
        let mut is_masked: Vec<bool> = Vec::new();
        for joint in joints(file) {
            let is_below = joint.parent.is_some_and(|parent| is_masked[parent]);
            is_masked.push(is_below || mask.joints.iter().any(|own| own.text == joint.name));
            for (place, own) in mask.except.iter().enumerate() {
                is_covered[place] |= is_below && own.text == joint.name;
            }
        }
    }
    for (place, joint) in mask.except.iter().enumerate() {
        if !is_covered[place] {
            let message = format!(
                "{:?} is below no joint of this mask, so it is left out anyway",
                joint.text
            );
            idle.push((joint.span, message));
        }
    }
}
