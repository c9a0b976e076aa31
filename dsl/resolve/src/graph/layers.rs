//! How each layer is laid over those before it.

use super::tempo;
use crate::context::Context;
use crate::expr::Scope;
use crate::names;
use crate::playables::Playables;
use sinew_base::limits;
use sinew_model::{Aside, LayerStyle, Mask, Name};
use sinew_syntax::ast::{self, MemberKind};

pub fn read_styles(cx: &mut Context, playables: &mut Playables) {
    for member in cx.members {
        let MemberKind::Layer(written) = &member.kind else {
            continue;
        };
        let mut style = LayerStyle {
            clauses: Aside(written.style.captions()),
            ..LayerStyle::default()
        };
        if let Some(written) = &written.style.weight {
            style.weight = Some(tempo::ratio(cx, &Scope::ITEM, written, "a weight", 1));
        }
        if let Some(from) = &written.style.additive {
            style.additive = Some(from.as_ref().and_then(|name| playables.reference(cx, name)));
        }
        if let Some(mask) = &written.style.mask {
            style.mask = Some(Mask {
                joints: joints(cx, &mask.joints),
                except: joints(cx, &mask.except),
            });
        }
        let span = written.name.span;
        if let Some(layer) = cx.machine.layers.find(|layer| layer.name.span == span) {
            cx.machine.layers[layer].style = style;
        }
    }
}

fn joints(cx: &Context, written: &[ast::Path]) -> Vec<Name> {
    let mut joints = Vec::new();
    if let Some(extra) = written.get(limits::JOINTS) {
        cx.log
            .limit(extra.span, limits::JOINTS, "joints in one list of a `mask`");
        return joints;
    }
    for joint in written {
        joints.push(names::made_up(&joint.text, joint.span));
    }
    joints
}
