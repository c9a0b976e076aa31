//! Gives layers, groups and states their names and ids.

use crate::context::Context;
use crate::index::{Kind, Spelling};
use crate::names::{self, Namespace, Referent};
use crate::salvage;
use sinew_base::{Code, limits};
use sinew_model::names::TARGET_WORDS;
use sinew_model::{Aside, Group, GroupId, GroupKind, Layer, LayerId, Machine, Name, Node};
use sinew_model::{LayerStyle, State, StateId};
use sinew_syntax::ast::{self, MemberKind};

/// A group that has its names, and whose clauses are still to be read.
pub struct Declared<'a> {
    pub(super) id: GroupId,
    pub(super) written: &'a ast::Group,
    pub(super) states: Vec<(StateId, &'a ast::State)>,
}

pub fn declare<'a>(cx: &mut Context<'a>) -> Vec<Declared<'a>> {
    let mut declared = Vec::new();
    if cx.machine.is_weapon() {
        of_weapon(cx, &mut declared);
    }
    of_layers(cx, &mut declared);
    if cx.machine.is_weapon() && cx.machine.names_layers() {
        let name = names::made_up("machine", cx.machine.name().span);
        cx.machine.layers[LayerId::new(0)].name = name;
    }
    declared
}

fn of_weapon<'a>(cx: &mut Context<'a>, declared: &mut Vec<Declared<'a>>) {
    for member in cx.members {
        if let MemberKind::Group(written) = &member.kind {
            group(cx, written, LayerId::new(0), declared);
        }
    }
    built_in(cx, GroupKind::Holstered);
    let machine = &mut cx.machine;
    let idle = of_kind(machine, GroupKind::Idle);
    if idle.is_none() && !machine.header.broken && machine.states.len() <= limits::STATES {
        cx.log.error_with_help(
            Code::NoWayToIdle,
            machine.name().span,
            &format!("`{}` has no `idle`", machine.name()),
            "add `idle { state ready; }`: every activity starts from there",
        );
    }
    let start = match of_kind(machine, GroupKind::Draw).or(idle) {
        Some(group) => machine.groups[group].first(),
        None => StateId::new(0),
    };
    machine.layers.push(Layer {
        name: Name::default(),
        docs: Aside(Vec::new()),
        start,
        dwell: None,
        beat: None,
        style: LayerStyle::default(),
    });
}

fn of_layers<'a>(cx: &mut Context<'a>, declared: &mut Vec<Declared<'a>>) {
    let mut names = Namespace::new("layer", &cx.owner);
    // A weapon's own groups are its first layer.
    let unwritten = usize::from(cx.machine.is_weapon());
    for member in cx.members {
        let MemberKind::Layer(written) = &member.kind else {
            continue;
        };
        if written.is_first && cx.machine.is_weapon() {
            continue;
        }
        if unwritten + names.len() == limits::LAYERS {
            return cx
                .log
                .limit(written.name.span, limits::LAYERS, "layers in one item");
        }
        if unwritten + names.len() == 0 && !written.is_first {
            cx.log.error_with_help(
                Code::Syntax,
                member.keyword,
                "a `layer` runs beside a `machine`, and none comes before it",
                "write `machine { … }` first",
            );
        }
        if written.groups.is_empty() && !written.style.is_empty() && !cx.machine.header.broken {
            cx.log.error_with_help(
                Code::Syntax,
                written.name.span,
                "this has no states",
                "add a group; only a `like` restates a layer without them",
            );
        }
        let spelling = if written.is_first {
            Spelling::Keyword
        } else {
            Spelling::Free
        };
        let fresh = names.define_spelt(&written.name, Kind::Layer, spelling, ());
        if !fresh || !written.broken.is_empty() {
            salvage::state(&mut cx.machine);
        }
        let layer = cx.machine.layers.next_id();
        let start = cx.machine.states.next_id();
        for written in &written.groups {
            group(cx, written, layer, declared);
        }
        if cx.machine.states.next_id() != start {
            cx.machine.layers.push(Layer {
                name: written.name.clone(),
                docs: Aside(member.docs.clone()),
                start,
                dwell: None,
                beat: None,
                style: LayerStyle::default(),
            });
        }
    }
}

fn group<'a>(
    cx: &mut Context,
    written: &'a ast::Group,
    layer: LayerId,
    all: &mut Vec<Declared<'a>>,
) {
    if !written.broken_states.is_empty() {
        salvage::state(&mut cx.machine);
    }
    if written.states.is_empty() || cx.machine.states.len() > limits::STATES {
        return;
    }
    let name = &written.name;
    refuse_target_word(cx, name);
    let (kind, spelling) = match written.kind {
        ast::GroupKind::Draw => (GroupKind::Draw, Spelling::Keyword),
        ast::GroupKind::Idle => (GroupKind::Idle, Spelling::Keyword),
        ast::GroupKind::Holster => (GroupKind::Holster, Spelling::Keyword),
        ast::GroupKind::Activity => (GroupKind::Activity, Spelling::Free),
        ast::GroupKind::Plain => (GroupKind::Plain, Spelling::Free),
    };
    let id = cx.machine.groups.next_id();
    let groups = &mut cx.names.places.groups;
    if !groups.define_spelt(name, Kind::Group, spelling, id) {
        return salvage::state(&mut cx.machine);
    }
    let referent = groups.referent(&name.text);
    add_group(cx, name, referent, &written.docs, kind, layer);
    let mut states = Vec::new();
    for state in &written.states {
        if name_state(cx, id, &state.name) {
            states.push((add_state(cx, id, &state.name, &state.docs), state));
        }
    }
    all.push(Declared {
        id,
        written,
        states,
    });
}

/// Gives a name to the next state, if there can be one of that name.
fn name_state(cx: &mut Context, group: GroupId, name: &Name) -> bool {
    let count = cx.machine.states.len();
    if count == limits::STATES {
        cx.log
            .limit(name.span, limits::STATES, "states in one item");
    }
    refuse_target_word(cx, name);
    let states = &mut cx.names.places.states[group.index()];
    count <= limits::STATES && states.define(name, Kind::State, StateId::new(count))
}

fn refuse_target_word(cx: &Context, name: &Name) {
    if TARGET_WORDS.contains(&name.text.as_str()) {
        cx.log.error_with_help(
            Code::Syntax,
            name.span,
            &format!("`{name}` has a meaning after `->`, so it cannot name a state or a group"),
            "choose another name",
        );
    }
}

pub(super) fn add_group(
    cx: &mut Context,
    name: &Name,
    referent: Referent,
    docs: &[String],
    kind: GroupKind,
    layer: LayerId,
) -> GroupId {
    let states = Namespace::new("state", &cx.owner.child(referent));
    cx.names.places.states.push(states);
    cx.machine.groups.push(Group {
        name: name.clone(),
        docs: Aside(docs.to_vec()),
        kind,
        layer,
        states: Vec::new(),
        precondition: None,
    })
}

pub(super) fn add_state(cx: &mut Context, group: GroupId, name: &Name, docs: &[String]) -> StateId {
    let state = cx.machine.states.next_id();
    let owner = &mut cx.machine.groups[group];
    owner.states.push(state);
    let away = owner.kind.is_away();
    let path = if away {
        name.text.clone()
    } else {
        format!("{name}@{}", owner.name)
    };
    let node = cx.machine.nodes.push(Node::new(state, name.span));
    cx.machine.states.push(State {
        name: name.clone(),
        path,
        docs: Aside(docs.to_vec()),
        group,
        node,
        enter: Vec::new(),
        exit: Vec::new(),
        blend: None,
        terminal: away,
        is_bridge: false,
        caption: Aside(String::new()),
        clauses: Aside(Vec::new()),
    })
}

pub(super) fn of_kind(machine: &Machine, kind: GroupKind) -> Option<GroupId> {
    machine.groups.find(|group| group.kind == kind)
}

/// `holstered` or `discard`, added when it is first needed.
pub(super) fn built_in(cx: &mut Context, kind: GroupKind) -> StateId {
    if let Some(known) = of_kind(&cx.machine, kind) {
        return cx.machine.groups[known].first();
    }
    let (text, docs) = match kind {
        GroupKind::Holstered => ("holstered", " Put away, and showing nothing."),
        _ => ("discard", " Used up, and showing nothing."),
    };
    let name = names::made_up(text, cx.machine.name().span);
    let group = add_group(cx, &name, Referent::BUILT_IN, &[], kind, LayerId::new(0));
    add_state(cx, group, &name, &[docs.to_owned()])
}
