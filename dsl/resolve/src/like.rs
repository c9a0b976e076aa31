//! `like`: the members of another item, with some of their numbers replaced.

use crate::log::Log;
use crate::names::{self, NameSet};
use sinew_base::{Code, Diagnostic, Note, Span, limits, wording};
use sinew_model::Name;
use sinew_syntax::ast::{self, Clip, Expr, Item, ItemKind, Member, MemberKind};

/// Looking for a near name reads them all, so a spec with countless errors gets only so many.
const SUGGESTIONS: usize = 50;

/// The kinds of member that a `like` can replace. One replaces another of its kind and name.
#[derive(Clone, Copy)]
enum Replaceable {
    Playable,
    Skin,
    Const,
    Var,
    Meter,
    Layer,
    Request,
    Blend,
    Tracks,
    BlendedMotion,
    FrameRate,
    Variants,
    Clips,
}

impl Replaceable {
    const COUNT: usize = Self::Clips as usize + 1;

    /// A member that has no name goes by its keyword.
    fn of(member: &Member) -> Option<(Self, Name)> {
        let unnamed = |text| names::made_up(text, member.keyword);
        let (kind, name) = match &member.kind {
            MemberKind::Clip(clip) => (Self::Playable, &clip.name),
            MemberKind::Alias(alias) => (Self::Playable, &alias.name),
            MemberKind::Table(table) => (Self::Playable, &table.name),
            MemberKind::Space(space) => (Self::Playable, &space.name),
            MemberKind::Meter(meter) => (Self::Meter, &meter.name),
            MemberKind::Layer(layer) if !layer.is_first => (Self::Layer, &layer.name),
            MemberKind::Tracks(_) => return Some((Self::Tracks, unnamed("tracks"))),
            MemberKind::BlendedMotion => return Some((Self::BlendedMotion, unnamed("motion"))),
            MemberKind::Skin { name, .. } => (Self::Skin, name),
            MemberKind::Const { name, .. } => (Self::Const, name),
            MemberKind::Var(var) => (Self::Var, &var.name),
            MemberKind::Request { name, .. } => (Self::Request, name),
            MemberKind::Blend(_) => return Some((Self::Blend, unnamed("blend"))),
            MemberKind::Clips(_) => return Some((Self::Clips, unnamed("clips from"))),
            MemberKind::Variants(..) => return Some((Self::Variants, unnamed("variants"))),
            MemberKind::FrameRate(_) => return Some((Self::FrameRate, unnamed("fps"))),
            _ => return None,
        };
        Some((kind, name.clone()))
    }
}

/// The base's members of one kind.
#[derive(Default)]
struct Originals {
    names: NameSet,
    /// For each name, its place among all the members.
    places: Vec<usize>,
}

/// A name that a `like` adds, and the error that it is if nothing turns out to use it.
pub struct Added {
    pub span: Span,
    pub if_unused: Diagnostic,
}

/// A member, as the item that it is written in and its place there.
#[derive(Clone, Copy)]
pub struct MemberAt {
    /// By the index of its machine.
    item: usize,
    place: usize,
}

/// An item that is not an enum, with the members that it inherits.
pub struct Whole {
    pub item: Item,
    members: Vec<MemberAt>,
}

impl Whole {
    /// `earlier` are the items that are resolved, which this comes after.
    pub fn new(item: Item, earlier: &[Whole]) -> Self {
        let mut members = Vec::new();
        for place in 0..machine_of(&item).members.len() {
            let item = earlier.len();
            members.push(MemberAt { item, place });
        }
        Self { item, members }
    }

    pub fn members<'a>(&'a self, earlier: &'a [Whole]) -> Vec<&'a Member> {
        let own = &machine_of(&self.item).members;
        let mut members = Vec::new();
        for &at in &self.members {
            members.push(member(at, earlier, own));
        }
        members
    }
}

/// `own` are written in the item that comes after `earlier`.
fn member<'a>(at: MemberAt, earlier: &'a [Whole], own: &'a [Member]) -> &'a Member {
    if at.item == earlier.len() {
        &own[at.place]
    } else {
        &machine_of(&earlier[at.item].item).members[at.place]
    }
}

pub fn machine_of(item: &Item) -> &ast::Machine {
    match &item.kind {
        ItemKind::Machine(machine) => machine,
        _ => unreachable!("only machines wait to be resolved"),
    }
}

/// Gives `whole` the members of `base`, which is among `earlier`, changed as its own say.
pub fn merge(whole: &mut Whole, base: &Whole, earlier: &[Whole], log: &Log) -> Vec<Added> {
    let item = &mut whole.item;
    let original = machine_of(&base.item);
    let ItemKind::Machine(own) = &mut item.kind else {
        return Vec::new();
    };
    if own.kind != original.kind {
        let message = format!(
            "`{}` and `{}` are not the same kind of item",
            own.name, original.name
        );
        log.mismatch(own.like.as_ref().unwrap_or(&own.name).span, &message);
        own.kind = original.kind;
    }
    let mut lints = base.item.lints.clone();
    lints.append(&mut item.lints);
    item.lints = lints;
    whole.members = base.members.clone();
    apply_changes(own, &mut whole.members, base, earlier, log)
}

fn apply_changes(
    own: &mut ast::Machine,
    members: &mut Vec<MemberAt>,
    base: &Whole,
    earlier: &[Whole],
    log: &Log,
) -> Vec<Added> {
    let inherited = base.members(earlier);
    let base = machine_of(&base.item);
    let originals = originals(&inherited);
    let has_tables = inherited.iter().any(|member| is_table(member));
    let mut replaced_at: Vec<Option<Span>> = vec![None; inherited.len()];
    let mut added = Vec::new();

    for place in 0..own.members.len() {
        let (earlier_changes, rest) = own.members.split_at_mut(place);
        let change = &mut rest[0];
        let item = earlier.len();
        let here = MemberAt { item, place };
        let Some((kind, name)) = Replaceable::of(change) else {
            match change.kind {
                MemberKind::Broken(_) | MemberKind::Promise(..) => members.push(here),
                _ => refuse_change(change.keyword, &own.name, &base.name, log),
            }
            continue;
        };
        if let MemberKind::Layer(layer) = &change.kind
            && !(layer.groups.is_empty() && layer.bridges.is_empty())
        {
            refuse_change(change.keyword, &own.name, &base.name, log);
            continue;
        }
        if is_table(change) && !has_tables {
            let message = format!(
                "`{}` has no tables, and a `like` shares its `Event`, which would need one more variant",
                base.name
            );
            log.mismatch(name.span, &message);
        }
        let originals = &originals[kind as usize];
        if let Some(position) = originals.names.position(&name.text) {
            let place = originals.places[position];
            if let Some(first) = replaced_at[place].replace(name.span) {
                log.duplicate(&name.text, name.span, first);
            }
            complete(change, member(members[place], earlier, earlier_changes));
            members[place] = here;
            continue;
        }
        let message = format!("`{}` has no `{name}` to replace", base.name);
        let mut error = Diagnostic::new(Code::UnknownName, name.span, message);
        if added.len() + log.count() < SUGGESTIONS {
            let known = names::of(originals.names.names().iter(), |name| name);
            error = error.maybe_help(wording::did_you_mean(&name.text, known));
        }
        match kind {
            Replaceable::Var | Replaceable::Meter | Replaceable::Layer | Replaceable::Request => {
                log.report(error)
            }
            Replaceable::Blend
            | Replaceable::Tracks
            | Replaceable::BlendedMotion
            | Replaceable::FrameRate
            | Replaceable::Variants
            | Replaceable::Skin
            | Replaceable::Clips => members.push(here),
            Replaceable::Playable | Replaceable::Const => {
                members.push(here);
                added.push(Added {
                    span: name.span,
                    if_unused: error,
                });
            }
        }
    }
    added
}

/// Moves to a `like` the type errors that it causes in what it inherits from a sound base. They
/// are among the findings after the first `count`. `reads` are from [`Log::take_reads`].
pub fn take_blame(item: &Item, count: usize, reads: &[(Span, Span)], log: &Log) {
    let own = machine_of(item);
    let is_own = |span| own.members.iter().any(|member| covers(member.span, span));
    let mut changes = Vec::new();
    for member in &own.members {
        changes.extend(Replaceable::of(member));
    }
    for error in log.since(count).iter_mut().take(limits::DIAGNOSTICS) {
        let inherited = error.span;
        if error.code != Code::TypeMismatch || covers(item.span, inherited) || is_own(inherited) {
            continue;
        }
        error.span = match &changes[..] {
            [(_, only)] => only.span,
            _ => own.name.span,
        };
        for &(used, declared) in reads {
            if covers(inherited, used) && is_own(declared) {
                error.span = declared;
                break;
            }
        }
        error.notes.push(Note {
            span: Some(inherited),
            text: format!("`{}` inherits a member that this does not fit", own.name),
        });
    }
}

fn covers(outer: Span, inner: Span) -> bool {
    outer.file == inner.file && outer.start <= inner.start && inner.end <= outer.end
}

fn is_table(member: &Member) -> bool {
    matches!(member.kind, MemberKind::Table(_))
}

/// Indexed by [`Replaceable`]. Of two members with one name, the later counts.
fn originals(members: &[&Member]) -> [Originals; Replaceable::COUNT] {
    let mut originals: [Originals; Replaceable::COUNT] = Default::default();
    for (place, member) in members.iter().enumerate() {
        if let Some((kind, name)) = Replaceable::of(member) {
            let Originals { names, places } = &mut originals[kind as usize];
            match names.insert(name) {
                Some(earlier) => places[earlier] = place,
                None => places.push(place),
            }
        }
    }
    originals
}

fn refuse_change(span: Span, own: &Name, base: &Name, log: &Log) {
    log.error_with_help(
        Code::Syntax,
        span,
        &format!("`{own}` is like `{base}`, so it can only change numbers"),
        "a `like` can restate a `clip`, `alias`, `space`, `skin`, table, `const`, `var`, `shared`, `meter`, `request`, `blend`, `tracks`, `variants` or `fps`, \
         or the `weight`, `additive` and `mask` of a `layer`, and add a `promise`; \
         to share some members and not others, put them in a file and `use` it",
    );
}

/// What a restated member leaves out stays as it was.
fn complete(new: &mut Member, old: &Member) {
    match (&mut new.kind, &old.kind) {
        (MemberKind::Clip(new), MemberKind::Clip(old)) => inherit(new, old),
        (MemberKind::Var(new), MemberKind::Var(old)) if new.initial.is_none() => {
            new.initial = old.initial.clone();
            // If it does not fit, the restatement is to blame.
            if let Some(value) = &mut new.initial {
                value.span = new.name.span;
            }
        }
        (MemberKind::Meter(new), MemberKind::Meter(old)) if new.start.is_none() => {
            new.start = old.start.clone();
            if let Some(value) = &mut new.start {
                value.span = new.name.span;
            }
        }
        (MemberKind::Layer(layer), MemberKind::Layer(original)) => {
            let style = std::mem::take(&mut layer.style);
            let ast::LayerStyle {
                weight,
                additive,
                mask,
            } = original.style.clone();
            layer.style = ast::LayerStyle {
                weight: style.weight.or(weight),
                additive: style.additive.or(additive),
                mask: style.mask.or(mask),
            };
            layer.groups = original.groups.clone();
            layer.bridges = original.bridges.clone();
            // The attributes on its states come with them.
            new.lints.splice(0..0, old.lints.iter().cloned());
        }
        (
            MemberKind::Request { fields, buffer, .. },
            MemberKind::Request {
                fields: old_fields,
                buffer: old_buffer,
                ..
            },
        ) => {
            if fields.is_empty() {
                fields.clone_from(old_fields);
            }
            if buffer.is_none() {
                buffer.clone_from(old_buffer);
            }
        }
        _ => {}
    }
    new.renames.extend_from_slice(&old.renames);
    if new.docs.is_empty() {
        new.docs = old.docs.clone();
    }
}

fn inherit(new: &mut Clip, old: &Clip) {
    new.looping |= old.looping;
    // Too many marks are reported later, and comparing them all could take long.
    if new.marks.len().max(old.marks.len()) > limits::CUES {
        return;
    }
    let mut marks = Vec::new();
    for mark in &old.marks {
        if !has_mark(&new.marks, &mark.0) {
            marks.push(mark.clone());
        } else if !has_mark(&marks, &mark.0) {
            // A restated mark takes the place of the old one, so that the structure stays the same.
            for restated in &new.marks {
                if restated.0.text == mark.0.text {
                    marks.push(restated.clone());
                }
            }
        }
    }
    for mark in &new.marks {
        if !has_mark(&old.marks, &mark.0) {
            marks.push(mark.clone());
        }
    }
    new.marks = marks;
    if new.motion.is_empty() && (new.is_extern || new.length.is_some()) {
        new.motion = old.motion.clone();
    }
    if new.root.is_none() {
        new.root = old.root;
    }
}

fn has_mark(marks: &[(Name, Expr)], name: &Name) -> bool {
    marks.iter().any(|(known, _)| known.text == name.text)
}
