//! `like`: the members of another item, with some of their numbers replaced.

use super::namespace::duplicate;
use sinew_base::limits;
use sinew_base::wording;
use sinew_base::{Code, Diagnostic};
use sinew_model::Name;
use sinew_syntax::ast::{Clip, Expr, Item, ItemKind, Member, MemberKind};
use std::collections::HashMap;

/// The kinds of member that a `like` can replace. One replaces another of its kind and name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    Playable,
    Skin,
    Const,
    Var,
    Request,
    Blend,
    FrameRate,
    Clips,
}

fn slot(member: &Member) -> Option<(Slot, Name)> {
    let unnamed = |text: &str| Name {
        text: text.to_owned(),
        span: member.keyword,
    };
    Some(match &member.kind {
        MemberKind::Clip(clip) => (Slot::Playable, clip.name.clone()),
        MemberKind::Alias(alias) => (Slot::Playable, alias.name.clone()),
        MemberKind::Table(table) => (Slot::Playable, table.name.clone()),
        MemberKind::Skin { name, .. } => (Slot::Skin, name.clone()),
        MemberKind::Const { name, .. } => (Slot::Const, name.clone()),
        MemberKind::Var(var) => (Slot::Var, var.name.clone()),
        MemberKind::Request { name, .. } => (Slot::Request, name.clone()),
        MemberKind::Blend(_) => (Slot::Blend, unnamed("blend")),
        MemberKind::Clips(_) => (Slot::Clips, unnamed("clips from")),
        MemberKind::FrameRate(_) => (Slot::FrameRate, unnamed("fps")),
        _ => return None,
    })
}

/// A name that a `like` adds, and the error that it is if nothing turns out to use it.
pub struct Added {
    pub name: Name,
    pub if_unused: Diagnostic,
}

/// Makes `item` a whole item, out of `base` and its own members.
pub fn merge(item: &mut Item, base: &Item, report: &mut Vec<Diagnostic>) -> Vec<Added> {
    let (ItemKind::Machine(own), ItemKind::Machine(original)) = (&mut item.kind, &base.kind) else {
        return Vec::new();
    };
    if own.kind != original.kind {
        let message = format!(
            "`{}` and `{}` are not the same kind of item",
            own.name, original.name
        );
        report.push(Diagnostic::new(
            Code::TypeMismatch,
            own.like.as_ref().unwrap_or(&own.name).span,
            message,
        ));
        own.kind = original.kind;
    }
    item.lints.splice(..0, base.lints.iter().cloned());
    let changes = std::mem::replace(&mut own.members, original.members.clone());
    let slots: Vec<Option<(Slot, Name)>> = original.members.iter().map(slot).collect();
    let places: HashMap<(Slot, &str), usize> = slots
        .iter()
        .enumerate()
        .filter_map(|(index, slot)| {
            slot.as_ref()
                .map(|(slot, name)| ((*slot, &*name.text), index))
        })
        .collect();
    let mut replaced: HashMap<usize, Name> = HashMap::new();
    let mut added = Vec::new();

    for mut change in changes {
        let Some((kind, name)) = slot(&change) else {
            if let MemberKind::Broken(_) | MemberKind::Promise(..) = change.kind {
                own.members.push(change);
            } else {
                let message = format!(
                    "`{}` is like `{}`, so it can only change numbers",
                    own.name, original.name
                );
                let help = "a `like` can restate a `clip`, `alias`, `skin`, table, `const`, `var`, `shared`, `request`, `blend` or `fps`, and add a `promise`; \
                            to share some members and not others, put them in a file and `use` it";
                report.push(Diagnostic::new(Code::Syntax, change.keyword, message).help(help));
            }
            continue;
        };
        let is_table = |member: &Member| matches!(member.kind, MemberKind::Table(_));
        if is_table(&change) && !original.members.iter().any(is_table) {
            let message = format!(
                "`{}` has no tables, and a `like` shares its `Event`, which would need one more variant",
                original.name
            );
            report.push(Diagnostic::new(Code::TypeMismatch, name.span, message));
        }
        if let Some(&index) = places.get(&(kind, &name.text)) {
            if let Some(first) = replaced.insert(index, name.clone()) {
                report.push(duplicate(&name, &first));
            }
            let old = &mut own.members[index];
            match (&mut change.kind, &old.kind) {
                (MemberKind::Clip(new), MemberKind::Clip(old)) => inherit(new, old),
                (MemberKind::Var(new), MemberKind::Var(old)) if new.initial.is_none() => {
                    // If it does not fit, the restatement is to blame.
                    new.initial = old.initial.clone().map(|value| Expr {
                        span: new.name.span,
                        ..value
                    });
                }
                (
                    MemberKind::Request {
                        buffer: new @ None, ..
                    },
                    MemberKind::Request { buffer, .. },
                ) => {
                    new.clone_from(buffer);
                }
                _ => {}
            }
            if change.docs.is_empty() {
                change.docs = std::mem::take(&mut old.docs);
            }
            *old = change;
            continue;
        }
        let known = slots
            .iter()
            .flatten()
            .filter(|(slot, _)| *slot == kind)
            .map(|(_, name)| name.text.as_str());
        let error = Diagnostic::new(
            Code::UnknownName,
            name.span,
            format!("`{}` has no `{name}` to replace", original.name),
        )
        .maybe_help(
            (added.len() + report.len() < 50)
                .then(|| wording::did_you_mean(&name.text, known))
                .flatten(),
        );
        match kind {
            Slot::Var | Slot::Request => report.push(error),
            Slot::Blend | Slot::FrameRate | Slot::Skin | Slot::Clips => own.members.push(change),
            Slot::Playable | Slot::Const => {
                own.members.push(change);
                added.push(Added {
                    name,
                    if_unused: error,
                });
            }
        }
    }
    added
}

/// What a restated clip leaves out stays as it was.
fn inherit(new: &mut Clip, old: &Clip) {
    new.looping |= old.looping;
    // Too many marks are reported later, and comparing them all could take long.
    if new.marks.len().max(old.marks.len()) > limits::CUES {
        return;
    }
    let mut marks = Vec::new();
    for mark in &old.marks {
        // A restated mark takes the place of the old one, so that the structure stays the same.
        let restated = new.marks.iter().any(|(name, _)| name.text == mark.0.text);
        let done = marks
            .iter()
            .any(|(name, _): &(Name, _)| name.text == mark.0.text);
        match (restated, done) {
            (false, _) => marks.push(mark.clone()),
            (true, false) => marks.extend(
                new.marks
                    .iter()
                    .filter(|(name, _)| name.text == mark.0.text)
                    .cloned(),
            ),
            (true, true) => {}
        }
    }
    marks.extend(
        new.marks
            .drain(..)
            .filter(|(name, _)| old.marks.iter().all(|(known, _)| known.text != name.text)),
    );
    new.marks = marks;
    if new.motion.is_empty() && (new.is_extern || new.length.is_some()) {
        new.motion.clone_from(&old.motion);
    }
}
