//! `stay` at the end of something that plays once, and so would never end again.

use super::Checker;
use sinew_base::{Code, Diagnostic};
use sinew_runtime::Ending;

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    for node in machine.nodes.values() {
        let Some(take) = node
            .plays()
            .find(|&take| machine.ending(node, take) == Ending::Once)
        else {
            continue;
        };
        let state = &machine.states[node.state].name;
        for &rule in &node.at_end {
            for target in &machine.rules[rule].targets {
                if !target.is_stay() {
                    continue;
                }
                let (why, or_loop) = match take.map(|take| &machine.clips[take.clip].name) {
                    Some(clip) => (
                        format!("`{clip}` plays once"),
                        format!(", or declare `{clip}` with `loop`"),
                    ),
                    None if node.is_miss(take) => {
                        ("its table can have no row".to_owned(), String::new())
                    }
                    None => ("it has no clip to loop".to_owned(), String::new()),
                };
                let message =
                    format!("`stay` would freeze `{state}`: {why}, so it never ends again");
                let help = format!("write `{state}` in place of `stay` to start it over{or_loop}");
                checker.report(Diagnostic::new(Code::FrozenStay, target.span, message).help(help));
                checker.faulted[node.state.index()] = true;
            }
        }
    }
}
