//! Plays, nodes, rules and acts as data, in the words of the runtime's `data`.

use super::data::{Chain, constant_list};
use super::rows::choice;
use crate::shared::text::{Joined, bits_of};
use sinew_lower::Program;
use sinew_lower::layout::Aftermath;
use sinew_model::{Act, Cooldown, Cue, GroupKind, Length, Machine, Node, NodeId, Pick, Place};
use sinew_model::{Id, Role, Rule, Target, Trigger};
use sinew_runtime::{Ending, Look, Play, Reach};

pub fn generate(program: &Program) -> String {
    let machine = &*program.machine;
    let mut plays = Joined::by(", ");
    for own in &program.plays {
        plays.push(&play(own));
    }
    let mut nodes = Joined::by(", ");
    let mut first_at = 0;
    for (id, own) in machine.nodes.iter() {
        nodes.push(&node(program, id, own, first_at));
        first_at += own.ats.len();
    }
    let mut rules = Joined::by(", ");
    for (id, own) in machine.rules.iter() {
        let aftermath = program.layout.precedence.aftermaths.get(id.index());
        rules.push(&rule(machine, own, aftermath));
    }
    let mut out = constant_list("PLAYS", "rt::Play", &plays);
    out += &constant_list("NODES", "Node", &nodes);
    out += &constant_list("RULES", "Rule", &rules);
    out += &requests(machine);
    if machine.is_character() || !machine.bridges.is_empty() {
        let mut goals = Joined::by(", ");
        for goal in machine.goals() {
            goals.push(&machine.states[goal].node.index());
        }
        out += &constant_list("GOALS", "u32", &goals);
    }
    if let Some(behavior) = &machine.behavior {
        let mut acts = Joined::by(", ");
        for (place, own) in behavior.acts.iter().enumerate() {
            acts.push(&act(program, place, own));
        }
        put!(out, "const ACTS: Option<&[Act]> = Some(&[{acts}]);");
    }
    out + &bridges(machine)
}

fn play(play: &Play) -> String {
    let record = play.record;
    let mut chain = Chain(match (play.clip, play.ending) {
        (Some(clip), Ending::Loop) => format!("looping({clip}, {record})"),
        (Some(clip), Ending::Never) => format!("placed({clip}, {record})"),
        (Some(clip), _) => format!("once({clip}, {record})"),
        (None, ending) => format!("clipless(Ending::{ending:?}, {record})"),
    });
    chain.index("with_cues", (play.cues > 0).then_some(play.cues.into()));
    chain.flag("backward", play.reversed);
    chain.flag("measured_on_entry", play.measured);
    if play.look != Look::Clip {
        put!(chain.0, ".showing(Look::{:?})", play.look);
    }
    if play.reach != Reach::Fixed {
        put!(chain.0, ".reaching(Reach::{:?})", play.reach);
    }
    chain.0
}

fn node(program: &Program, id: NodeId, node: &Node, first_at: usize) -> String {
    let machine = &*program.machine;
    let state = &machine.states[node.state];
    let group = machine.group_of(node.state);
    let first_play = program.first_play(id);
    let mut chain = Chain(format!(
        "node({:?}, {}, {first_play})",
        state.path,
        node.state.index()
    ));
    chain.index(
        "layer",
        (group.layer.index() > 0).then_some(group.layer.index()),
    );
    if !matches!(
        group.kind,
        GroupKind::Draw | GroupKind::Activity | GroupKind::Plain
    ) {
        put!(chain.0, ".kind(Kind::{:?})", group.kind);
    }
    let (role, default_blend) = match node.role {
        _ if state.is_bridge => (".role(Role::Bridge)", state.blend),
        Role::Own => ("", state.blend),
        Role::OneOff => (".role(Role::Detour)", state.blend),
        Role::Part | Role::Still if state.node == id => {
            (".role(Role::FirstStatement)", state.blend)
        }
        Role::Part | Role::Still => (".role(Role::Statement)", machine.default_blend),
    };
    chain.0 += role;
    chain.flag("terminal", state.terminal);
    let fatal = &program.layout.precedence.fatal;
    chain.flag("fatal", fatal.get(node.state.index()) == Some(&true));

    let plays = node.plays().count();
    chain.index("plays", (plays > 1).then_some(plays));
    match &node.clip_set.pick {
        Pick::Table { table, .. } => chain.index("table", Some(table.index())),
        Pick::Choice(own) if plays > 1 => put!(chain.0, ".choice({})", choice(own, 0)),
        _ => {}
    }
    chain.flag("switches", machine.can_switch(node));
    chain.number("blend", node.blend);
    chain.number("default_blend", default_blend);
    chain.flag(if node.by_marks { "sync_marks" } else { "sync" }, node.sync);
    chain.flag("carries", node.carries);
    let beat = machine.layers[group.layer].beat;
    chain.index("beat", beat.map(Id::index));
    let warp = node
        .warp
        .as_ref()
        .map(|warp| node.cue_number(Cue::At(warp.first_at)));
    chain.index("warp", warp.map(|cue| cue as usize));
    chain.flag("measured", matches!(node.length, Length::Measured(_)));
    chain.flag("motion_at_end", node.motion_at_end);
    chain.index("follow", node.follow);
    chain.index("detour", node.detour.map(NodeId::index));

    let own_plays = &program.plays[first_play as usize..][..plays];
    if own_plays.iter().any(|play| play.cues > 0) {
        put!(chain.0, ".cues({first_at}, {})", node.ats.len());
    }
    let mut windows = Joined::by(", ");
    for window in &node.windows {
        windows.push(&window.window.index());
    }
    if !windows.is_empty() {
        put!(chain.0, ".windows(&[{windows}])");
    }
    let mut listens = 0;
    for rule in node.rules() {
        listens |= bits_of(&machine.rules[rule].consumes);
    }
    chain.requests("listens", listens);
    chain.flag(
        "has_end_rules",
        machine.is_character() && !node.at_end.is_empty(),
    );
    chain.0
}

fn rule(machine: &Machine, rule: &Rule, aftermath: Option<&Aftermath>) -> String {
    let one = |target: &Target| match (target.state, target.node) {
        (Some(state), _) => format!("Enter({})", machine.states[state].node.index()),
        (None, Some(node)) => format!("Go({})", node.index()),
        (None, None) if rule.trigger == Trigger::End => "Wrap".to_owned(),
        (None, None) => "Stay".to_owned(),
    };
    let target = match rule.weights {
        _ if machine.ends_bridge(rule) => "Arrive".to_owned(),
        Some(weights) => {
            let mut targets = Joined::by(", ");
            rule.targets
                .iter()
                .for_each(|target| targets.push(&one(target)));
            format!("Target::Random(&[{targets}], {})", weights.index())
        }
        None => rule.targets.first().map_or("Stay".to_owned(), one),
    };
    let mut chain = Chain(format!("rule({:?}, {target})", *rule.text));
    chain.number("blend", rule.blend);
    chain.requests("consumes", bits_of(&rule.consumes));
    if let Some(Aftermath { states, awaited }) = aftermath {
        add_ids(&mut chain, "aftermath", states);
        chain.index("awaited", (*awaited > 0).then_some(*awaited));
    }
    chain.0
}

fn add_ids<T>(chain: &mut Chain, method: &str, ids: &[Id<T>]) {
    let mut list = Joined::by(", ");
    for id in ids {
        list.push(&id.index());
    }
    if !list.is_empty() {
        put!(chain.0, ".{method}(&[{list}])");
    }
}

/// What the game can press, and what Rust can start.
fn requests(machine: &Machine) -> String {
    let mut requests = Joined::by(", ");
    let mut buffers = 0;
    for (id, request) in machine.requests.iter() {
        let mut chain = Chain("request()".to_owned());
        if machine.buffered().any(|own| own == id) {
            match request.buffer {
                Some(length) => put!(chain.0, ".buffer({buffers}, {})", length.index()),
                None => put!(chain.0, ".kept({buffers})"),
            }
            buffers += 1;
        }
        chain.flag("is_missed", machine.minds_absence(id));
        requests.push(&chain.0);
    }
    let mut starts = Joined::by(", ");
    for start in &machine.starts {
        let mut origins = Joined::by(", ");
        start
            .origins
            .iter()
            .for_each(|state| origins.push(&state.index()));
        starts.push(&format!("start({}, &[{origins}])", start.group.index()));
    }
    constant_list("REQUESTS", "RequestInfo", &requests) + &constant_list("STARTS", "Start", &starts)
}

fn act(program: &Program, place: usize, act: &Act) -> String {
    let machine = &*program.machine;
    let cooldown = |own: Cooldown| format!("({}, {})", own.timer.index(), own.length.index());
    let layer = machine.layer_of(act.state).index();
    let mut chain = Chain(format!(
        "act({:?}, {layer}, {})",
        *act.text,
        act.state.index()
    ));
    chain.flag("terminal", machine.states[act.state].terminal);
    chain.flag("looping", act.looping);
    if let Some(until) = &act.until {
        put!(chain.0, ".until({:#b})", bits_of(&until.consumes));
    }
    if let Some(timeout) = act.timeout {
        put!(chain.0, ".timeout({})", cooldown(timeout));
    }
    let mut cooldowns = Joined::by(", ");
    act.cooldowns
        .iter()
        .for_each(|&own| cooldowns.push(&cooldown(own)));
    if !cooldowns.is_empty() {
        put!(chain.0, ".cooldowns(&[{cooldowns}])");
    }
    let precedence = &program.layout.precedence;
    chain.flag("contested", precedence.is_contested(machine, place, act));
    add_ids(&mut chain, "rivals", &precedence.rivals[place]);
    chain.0
}

fn bridges(machine: &Machine) -> String {
    let states = |place: Place| {
        let mut pattern = Joined::by(" | ");
        for state in machine.states_at(place) {
            pattern.push(&state.index());
        }
        pattern
    };
    let mut arms = String::new();
    for bridge in machine.bridges_by_priority() {
        let node = machine.states[bridge.state].node.index();
        put!(
            arms,
            "({}, {}) => Some({node}),",
            states(bridge.from),
            states(bridge.to)
        );
    }
    if arms.is_empty() {
        return arms;
    }
    // Bridges between states may leave nothing for one between their groups.
    format!(
        "#[allow(unreachable_patterns)]
        fn bridge(from: u32, to: u32) -> Option<u32> {{ match (from, to) {{ {arms} _ => None }} }}"
    )
}
