//! Which rules are tried where, what their guards are, and every list of effects.

use super::Methods;
use crate::shared::Site;
use crate::shared::text::{Arms, Joined};
use sinew_model::{Length, Machine, Node, RuleId};

pub fn generate(methods: &mut Methods) {
    let machine = methods.machine;
    methods.add(
        "try_rules",
        "&mut",
        "node: u32, stage: Stage",
        "bool",
        &stages(machine),
    );
    methods.add(
        "objection",
        "&mut",
        "rule: u32",
        "Option<&'static str>",
        &guards(machine),
    );
    methods.add("perform", "&mut", "hook: Hook", "", &hooks(machine));
    methods.add("length", "&mut", "node: u32", "i64", &lengths(machine));
}

fn site_of<'a>(machine: &'a Machine, node: &Node) -> Site<'a> {
    Site::in_step(machine, machine.layer_of(node.state).index())
}

fn stages(machine: &Machine) -> String {
    let try_each = |rules: &[RuleId]| {
        let mut all = Joined::by(" || ");
        for rule in rules {
            all.push(&format!("run.try_rule(node, {})", rule.index()));
        }
        all.or("")
    };
    let mut arms = Arms::default();
    let mut add = |stage: &str, rules: &dyn Fn(&Node) -> &[RuleId]| {
        for (id, node) in machine.nodes.iter() {
            arms.push(
                &format_args!("Stage::{stage}({})", id.index()),
                &try_each(rules(node)),
            );
        }
    };
    add("Anywhere", &|node| machine.urgent_rules(node).0);
    add("Group", &|node| machine.urgent_rules(node).1);
    add("End", &|node| &node.at_end);
    add("When", &|node| &node.ongoing);
    for (place, start) in machine.starts.iter().enumerate() {
        arms.push(&format!("Stage::Start({place})"), &try_each(&[start.rule]));
    }
    arms.matching("stage", "false")
}

fn guards(machine: &Machine) -> String {
    let mut arms = String::new();
    for (id, rule) in machine.rules.iter() {
        let site = Site::in_step(machine, machine.layer_of_rule(rule).index());
        for guard in &rule.guards {
            let fails = site.negated(&guard.expr);
            put!(arms, "{} if {fails} => {:?},", id.index(), *guard.text);
        }
    }
    match arms.is_empty() {
        true => arms,
        false => format!("Some(match rule {{ {arms} _ => return None }})"),
    }
}

fn hooks(machine: &Machine) -> String {
    let mut arms = Arms::default();
    for (id, state) in machine.states.iter() {
        let site = Site::in_step(machine, machine.layer_of(id).index());
        let id = id.index();
        arms.push_block(
            &format_args!("Hook::Enter({id})"),
            &site.effects(&state.enter),
        );
        arms.push_block(
            &format_args!("Hook::Exit({id})"),
            &site.effects(&state.exit),
        );
    }
    let mut count = 0;
    for node in machine.nodes.values() {
        for at in &node.ats {
            let effects = site_of(machine, node).effects(&at.effects);
            arms.push_block(&format_args!("Hook::At({count})"), &effects);
            count += 1;
        }
    }
    for (id, rule) in machine.rules.iter() {
        let site = Site::in_step(machine, machine.layer_of_rule(rule).index());
        arms.push_block(
            &format_args!("Hook::Rule({})", id.index()),
            &site.effects(&rule.effects),
        );
    }
    let acts = machine.behavior.as_ref().map_or(&[][..], |own| &own.acts);
    let site = Site::in_step(machine, 0);
    for (id, act) in acts.iter().enumerate() {
        arms.push_block(
            &format_args!("Hook::ActEnter({id})"),
            &site.effects(&act.enter),
        );
        arms.push_block(
            &format_args!("Hook::ActUpdate({id})"),
            &site.effects(&act.update),
        );
        arms.push_block(
            &format_args!("Hook::ActExit({id})"),
            &site.effects(&act.exit),
        );
    }
    arms.matching("hook", "{}")
}

fn lengths(machine: &Machine) -> String {
    let mut arms = Arms::default();
    for (id, node) in machine.nodes.iter() {
        if let Length::Measured(length) = &node.length {
            arms.push(&id.index(), &site_of(machine, node).read(length));
        }
    }
    arms.matching("node", "0")
}
