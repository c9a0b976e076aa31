//! The `unused` of a `sync marks` that has no marks to go by.

use super::Checker;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Machine, MarkId, Node, Take};
use sinew_runtime::Ending;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    if !machine.nodes.values().any(|node| node.by_marks) {
        return;
    }
    for layer in machine.layers.ids() {
        // For each mark, how many of the layer's loops have it.
        let mut owners = vec![0; machine.marks.len()];
        for (_, node) in machine.nodes_in(layer) {
            for take in &node.clip_set.takes {
                for mark in marks_of_loop(machine, node, take) {
                    owners[mark.index()] += 1;
                }
            }
        }
        for (_, node) in machine.nodes_in(layer) {
            let mut is_shared = false;
            for take in &node.clip_set.takes {
                for mark in marks_of_loop(machine, node, take) {
                    is_shared |= owners[mark.index()] > 1;
                }
            }
            if node.by_marks && !is_shared && machine.can_end(node, Ending::Loop) {
                let message = "`sync marks` is only `sync` here: this shares no mark with another loop of its layer";
                let help = "give the loops marks of the same names, such as `marks(left 0ms, right 500ms)`, or write `sync;`";
                checker.report(Diagnostic::new(Code::Unused, node.span, message).help(help));
            }
        }
    }
}

/// Those that fire, each once.
fn marks_of_loop(machine: &Machine, node: &Node, take: &Take) -> Vec<MarkId> {
    let mut marks = Vec::new();
    for mark in &machine.clips[take.clip].marks {
        if machine.ending(node, Some(take)) == Ending::Loop
            && take.offset(*mark.time).is_some()
            && machine.sounds(take, mark.mark)
            && !marks.contains(&mark.mark)
        {
            marks.push(mark.mark);
        }
    }
    marks
}
