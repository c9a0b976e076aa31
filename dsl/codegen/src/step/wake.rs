//! The layout's wake masks as code.

use super::Methods;
use crate::shared::Site;
use crate::shared::text::{Arms, Joined};
use sinew_lower::layout::{Condition, Mask, Wake};

pub fn generate(methods: &mut Methods, wake: &Wake) {
    let machine = methods.machine;
    let mut nodes = Arms::default();
    for (id, node) in machine.nodes.iter() {
        let layer = machine.layer_of(node.state).index();
        let mask = union(
            Site::in_step(machine, layer),
            layer,
            &wake.nodes[id.index()],
            wake,
        );
        nodes.push(&id.index(), &mask.or(""));
    }
    methods.add(
        "wake",
        "&",
        "node: u32",
        "u32",
        &nodes.matching("node", "0"),
    );

    let aims = union(Site::in_step(machine, 0), 0, &wake.aims, wake).or("");
    methods.add("aim_wake", "&", "", "u32", &aims);

    let mut acts = Arms::default();
    for (id, mask) in wake.acts.iter().enumerate() {
        acts.push(&id, &union(Site::in_step(machine, 0), 0, mask, wake).or(""));
    }
    methods.add(
        "act_wake",
        "&",
        "act: u32",
        "u32",
        &acts.matching("act", "0"),
    );
}

fn union(site: Site, layer: usize, masks: &[Mask], wake: &Wake) -> Joined {
    let mut all = Joined::by(" | ");
    let mut signals = 0_u32;
    for mask in masks {
        match mask {
            Mask::Always => signals = u32::MAX,
            Mask::Change => signals |= 1 << wake.signals.len(),
            Mask::Steering => signals |= 1 << wake.steering_bit(),
            Mask::Signal(bit) => signals |= 1 << bit,
            Mask::If(..) => {}
        }
    }
    if signals == u32::MAX {
        all.push(&"u32::MAX");
        return all;
    } else if signals != 0 {
        all.push(&format!("{signals:#b}"));
    }
    for mask in masks {
        if let Mask::If(condition, inner) = mask {
            let inner = union(site, layer, inner, wake);
            if !inner.is_empty() {
                all.push(&format!(
                    "only_if({}, {inner})",
                    test(site, layer, condition)
                ));
            }
        }
    }
    all
}

fn test(site: Site, layer: usize, condition: &Condition) -> String {
    match condition {
        Condition::Holds(expr) => site.read(expr),
        Condition::Parked => format!("run.lane({layer}).head.is_parked()"),
        Condition::RowIsOpen { terminal } => format!("run.is_row_open({layer}, {terminal})"),
        Condition::TimerIsOver(timer) => format!("!run.is_running({})", timer.index()),
        Condition::ActIsDue => "run.is_act_due(act)".to_owned(),
    }
}
