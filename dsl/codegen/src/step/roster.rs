//! A roster's join steps.

use crate::shared::Site;
use crate::shared::text::{parameter, upper};
use sinew_model::{JoinKind, JoinStep, Machine, Roster};

pub fn generate(machine: &Machine, roster: &Roster) -> String {
    let mut steps = String::new();
    for step in &roster.steps {
        steps += &join_step(Site::outside(machine), step);
    }
    format!(
        "pub fn join({}: &mut Machine, {}: &Joiner, {}: &Numbers) -> Joined \
        {{ {steps} Joined::Full }}",
        parameter("seats", &steps),
        parameter("joiner", &steps),
        parameter("n", &steps),
    )
}

fn join_step(site: Site, step: &JoinStep) -> String {
    let guard = step.stock.guard.as_ref().map(|guard| &guard.expr);
    let find = match step.kind {
        JoinKind::Take => "take(joiner.user",
        JoinKind::Create => "create(joiner.user, n",
        JoinKind::Spectate => {
            let guard = guard.map_or("true".to_owned(), |guard| site.read(guard));
            return format!("if {guard} {{ return Joined::Spectator; }}");
        }
    };
    let mut claim = String::new();
    if let Some(guard) = guard {
        put!(claim, "if {} {{ return false; }}", site.negated(guard));
    }
    claim += &site.effects(&step.stock.effects);
    format!(
        "let claim = |{}: &mut Seat| {{ {claim} true }};
        if let Some(seat) = seats.{find}, claim) {{ return Joined::Seated {{ step: Step::{}, \
        seat }}; }}",
        parameter("seat", &claim),
        upper(&step.name)
    )
}
