//! Aliases, and the skins that override them.

use super::{Playable, Playables, Player};
use crate::context::Context;
use crate::expr::Scope;
use crate::index::Kind;
use crate::names::{self, NameSet, Namespace};
use crate::random;
use sinew_base::limits;
use sinew_model::{Alias, AliasId, Aside, Choice, ClipSet, Draw, Name, Pick, Skin, Take};
use sinew_syntax::ast::{self, MemberKind};

pub fn add(cx: &mut Context, playables: &mut Playables, written: &ast::Alias, docs: &[String]) {
    let mut takes = Vec::new();
    let draws = vec![draw(cx, playables, written, &mut takes)];
    cx.machine.aliases.push(Alias {
        name: written.name.clone(),
        docs: Aside(docs.to_vec()),
        clip_set: ClipSet {
            takes,
            pick: Pick::Choice(Choice { draws }),
        },
    });
}

/// Adds an alias's clips to `takes`.
fn draw(
    cx: &mut Context,
    playables: &mut Playables,
    written: &ast::Alias,
    takes: &mut Vec<Take>,
) -> Draw {
    let choices = random::choices(cx, &written.choices, |one| one.choice.name.span);
    let first = takes.len();
    for one in choices {
        takes.append(&mut playables.clip_set(cx, &one.choice, Player::Alias).takes);
    }
    Draw {
        first,
        count: takes.len() - first,
        weights: random::weights(cx, &Scope::ITEM, choices, |one| one.weight.as_ref()),
    }
}

pub fn read_skins(cx: &mut Context, playables: &mut Playables) {
    let mut names = Namespace::new("skin", &cx.owner);
    let mut overrides = Vec::new();
    for member in cx.members {
        let MemberKind::Skin { name, aliases } = &member.kind else {
            continue;
        };
        if names.len() == limits::SKINS {
            cx.log.limit(name.span, limits::SKINS, "skins in one item");
            break;
        }
        if names.define(name, Kind::Skin, ()) {
            cx.machine.skins.push(Skin {
                name: name.clone(),
                docs: Aside(member.docs.clone()),
            });
            overrides.push(aliases.as_slice());
        }
    }
    // The base counts as skin 0.
    let mut skin = 0;
    for aliases in &overrides {
        skin += 1;
        override_aliases(cx, playables, skin, aliases);
    }
}

fn override_aliases(cx: &mut Context, playables: &mut Playables, skin: usize, all: &[ast::Alias]) {
    let mut replaced = NameSet::default();
    for written in all {
        let Some(id) = overridden(cx, playables, &written.name) else {
            continue;
        };
        if !replaced.admit(&written.name, cx.log) {
            continue;
        }
        let mut takes = std::mem::take(&mut cx.machine.aliases[id].clip_set.takes);
        let draw = draw(cx, playables, written, &mut takes);
        let clip_set = &mut cx.machine.aliases[id].clip_set;
        clip_set.takes = takes;
        if let Pick::Choice(Choice { draws }) = &mut clip_set.pick {
            draws.resize(cx.machine.skins.len() + 1, draws[0]);
            draws[skin] = draw;
        }
    }
}

/// An alias that is only overridden is still unused.
fn overridden(cx: &Context, playables: &Playables, name: &Name) -> Option<AliasId> {
    match playables.names.mention(name) {
        Some(Playable::Alias(id)) => return Some(id),
        Some(other) => cx.log.mismatch_with_help(
            name.span,
            &format!("`{name}` is a {}", other.level().word()),
            "a skin only overrides aliases; give this an alias, and play that",
        ),
        None => playables.names.refuse(name, "alias", &|| {
            names::of(cx.machine.aliases.values(), |alias| &alias.name)
        }),
    }
    None
}
