//! Blends, and what an item says of all its fades.

use crate::context::Context;
use crate::expr::{Scope, constant};
use crate::members;
use sinew_model::{NumberId, Type};
use sinew_runtime::MOST_TRACKS;
use sinew_syntax::ast::{self, MemberKind};

/// A blend's length, with a place of its own in the tuning.
pub fn read(cx: &mut Context, scope: &Scope, written: &ast::Blend) -> NumberId {
    let length = constant::tuned_time(cx, scope, &written.time);
    if written.is_smooth {
        cx.machine.smooth.push(length);
    }
    length
}

pub fn optional(cx: &mut Context, scope: &Scope, written: &Option<ast::Blend>) -> Option<NumberId> {
    Some(read(cx, scope, written.as_ref()?))
}

/// Reads the item's `blend`, `tracks` and `motion blended`.
pub fn of_item(cx: &mut Context) {
    let blend = members::only(cx, "blend", &|kind| matches!(kind, MemberKind::Blend(_)));
    if let Some(MemberKind::Blend(blend)) = blend {
        cx.machine.default_blend = Some(read(cx, &Scope::ITEM, blend));
    }
    let is_motion = |kind: &MemberKind| matches!(kind, MemberKind::BlendedMotion);
    cx.machine.blends_motion = members::only(cx, "motion", &is_motion).is_some();

    let tracks = members::only(cx, "tracks", &|kind| matches!(kind, MemberKind::Tracks(_)));
    let Some(MemberKind::Tracks(written)) = tracks else {
        return;
    };
    match constant::known(cx, &Scope::ITEM, written, &Type::NUMBER) {
        Some(..2) => cx.log.mismatch_with_help(
            written.span,
            "a fade needs room for two tracks",
            "an item with no `blend` takes room for one unasked",
        ),
        Some(count) if count > MOST_TRACKS as i64 => {
            cx.log
                .limit(written.span, MOST_TRACKS, "tracks in one layer");
        }
        count => cx.machine.tracks = count.map(|count| count as usize),
    }
}
