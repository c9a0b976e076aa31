//! The `instant_cycle` that goes through a table: a new row fires an `at` that changes the row.

use super::Checker;
use super::prover::INSTANT;
use crate::diagnostic::{Code, Diagnostic};
use crate::model::{Cue, Effect, Expr, Length, Node, Take};

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    for node in machine.nodes.values() {
        let asked = [
            Some(node).filter(|node| machine.can_switch(node)),
            node.detour.map(|detour| &machine.nodes[detour]),
        ];
        let tables = asked.into_iter().flatten().filter_map(|node| machine.table_of(node));
        let mut columns = tables.flat_map(|table| &table.columns);
        let Some(column) = columns
            .find(|column| column.expr.parts().any(|part| matches!(part, Expr::Var(_) | Expr::Timer(_))))
        else {
            continue;
        };
        let changes = |at: usize| {
            Effect::flatten(&node.ats[at].effects).any(|effect| {
                matches!(effect, Effect::Assign { .. } | Effect::Move { .. } | Effect::StartTimer(..))
            })
        };
        let mut cues = node
            .plays()
            .flat_map(|take| machine.schedule(node, take).into_iter().map(move |cue| (take, cue)));
        let early = cues.find_map(|(take, (offset, cue))| match cue {
            Cue::At(at) if may_be_at_once(node, take, offset) && changes(at) => Some(at),
            _ => None,
        });
        if let Some(at) = early {
            let message = format!(
                "this can change `{}` as a clip begins, and so begin another, again and again",
                column.name
            );
            let help = "move these effects to `enter`, or to at least 1ms into the clip";
            checker
                .report(Diagnostic::new(Code::InstantCycle, node.ats[at].moment.span(), message).help(help));
        }
    }
}

fn may_be_at_once(node: &Node, take: Option<&Take>, offset: u32) -> bool {
    match (&node.length, take) {
        (Length::Measured(_), _) => true,
        (Length::Fixed(length), Some(take)) => {
            u64::from(offset) * u64::from(**length) < u64::from(INSTANT) * u64::from(take.length().max(1))
        }
        _ => offset < INSTANT,
    }
}
