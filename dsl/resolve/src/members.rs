//! Which members an item can have, and how many of each.

use crate::context::Context;
use sinew_base::Code;
use sinew_model::MachineKind;
use sinew_syntax::ast::{MemberKind, StatelessMember};

pub fn stateless(kind: &MemberKind) -> Option<&StatelessMember> {
    match kind {
        MemberKind::Stateless(member) => Some(member),
        _ => None,
    }
}

/// The member of a kind that an item can have only one of. `word` is its keyword.
pub fn only<'a>(
    cx: &Context<'a>,
    word: &str,
    wanted: &dyn Fn(&MemberKind) -> bool,
) -> Option<&'a MemberKind> {
    let mut found = None;
    for member in cx.members {
        if !wanted(&member.kind) {
            continue;
        }
        match found {
            None => found = Some((&member.kind, member.keyword)),
            Some((_, first)) => cx.log.duplicate(word, member.keyword, first),
        }
    }
    Some(found?.0)
}

/// Like [`only`], in a loadout or a roster.
pub fn only_stateless<'a>(
    cx: &Context<'a>,
    word: &str,
    wanted: &dyn Fn(&StatelessMember) -> bool,
) -> Option<&'a StatelessMember> {
    stateless(only(cx, word, &|kind| stateless(kind).is_some_and(wanted))?)
}

/// Reports the members that belong in another kind of item.
pub fn refuse_strays(cx: &Context) {
    for member in cx.members {
        if let Some((message, help)) = objection(&member.kind, cx.machine.kind) {
            cx.log
                .error_with_help(Code::Syntax, member.keyword, message, help);
        }
    }
}

/// A message and its help.
fn objection(member: &MemberKind, item: MachineKind) -> Option<(&'static str, &'static str)> {
    use MachineKind::{Character, Loadout, Roster, Weapon};
    let home = match stateless(member) {
        Some(own) if own.is_of_loadout() => Some(Loadout),
        Some(_) => Some(Roster),
        None => None,
    };
    Some(match (member, item, home) {
        (_, Loadout, Some(Loadout))
        | (_, Roster, Some(Roster))
        | (MemberKind::Const { .. } | MemberKind::Broken(_), ..)
        | (
            MemberKind::Promise(..) | MemberKind::Let { .. } | MemberKind::FrameRate(_),
            Loadout,
            _,
        )
        | (MemberKind::Input { .. } | MemberKind::Request { buffer: None, .. }, Roster, _) => {
            return None;
        }
        (_, Loadout, _) => (
            "a loadout cannot have this",
            "it has `pool`, `switch`, `start`, `pickup`, `slot`, `promise`, `const`, `let` and `fps`",
        ),
        (_, Roster, _) => (
            "a roster cannot have this",
            "it has `seats`, `input`, `request`, `joiner`, `field`, `join`, `const` and its delays",
        ),
        (_, _, Some(Loadout)) => ("only a loadout has this", "put it in a `loadout`"),
        (_, _, Some(_)) => ("only a roster has this", "put it in a `roster`"),
        (MemberKind::BlendedMotion, Weapon, _) => {
            ("a weapon has no root motion to blend", "remove this")
        }
        (MemberKind::Group(_), Character, _) => (
            "only a weapon has this kind of group",
            "a character's states go in `machine { group name { … } }`",
        ),
        (MemberKind::Layer(layer), Weapon, _) if !layer.is_first => return None,
        (
            MemberKind::Layer(_) | MemberKind::Behavior(_) | MemberKind::Subtree { .. },
            Weapon,
            _,
        ) => (
            "only a character has this",
            "a weapon's states go in `idle`, `draw`, `holster` and activities",
        ),
        _ => return None,
    })
}
