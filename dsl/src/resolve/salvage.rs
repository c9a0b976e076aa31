//! What can still be told about an entry that has a syntax error.

use crate::model::{Aside, Extern, Hole, Machine, Name};
use crate::syntax::ast::Broken;
use crate::wording;

const ALL: &[Hole] = &[Hole::Input, Hole::Vars, Hole::Event, Hole::State, Hole::Clip];

/// What each kind of member adds to the API.
const MEMBERS: &[(&str, &[Hole])] = &[
    ("input", &[Hole::Input]),
    ("request", &[Hole::Input, Hole::Event]),
    ("var", &[Hole::Vars]),
    ("shared", &[Hole::Vars]),
    ("event", &[Hole::Event]),
    ("clip", &[Hole::Clip, Hole::Event]),
    ("timer", &[]),
    ("const", &[]),
    ("let", &[]),
    ("blend", &[]),
    ("fps", &[]),
    ("alias", &[]),
    ("anywhere", &[]),
    ("extern", &[]),
];

/// The name that a broken item probably has.
pub fn item_name(broken: &Broken) -> Option<Name> {
    let keyword = |word: &Name| wording::nearest(&word.text, ["weapon", "enum"]).is_some();
    let name = broken.words.iter().take(3).position(keyword).and_then(|index| broken.words.get(index + 1));
    name.filter(|name| name.text.starts_with(char::is_uppercase)).cloned()
}

/// Notes what a broken member would have added to the API.
pub fn member(broken: &Broken, machine: &mut Machine) {
    let keyword = broken
        .words
        .first()
        .and_then(|word| wording::nearest(&word.text, MEMBERS.iter().map(|known| known.0)));
    let holes = MEMBERS.iter().find(|known| Some(known.0) == keyword).map_or(ALL, |known| known.1);
    machine.header.holes.extend(holes);
    // A trait cannot have a hole, so the function is guessed at.
    if let (Some("extern"), Some(name)) =
        (keyword, broken.words.iter().skip(1).find(|word| word.text != "fn"))
    {
        let condition = broken.words.last().is_some_and(|last| last.text != name.text);
        machine.externs.push(Extern { name: name.clone(), docs: Aside::default(), condition });
    }
}

/// Notes what a broken state would have added to the API.
pub fn state(machine: &mut Machine) {
    machine.header.holes.extend([Hole::State, Hole::Event]);
}

/// Notes what a broken clause would have added to the API.
pub fn clause(broken: &Broken, machine: &mut Machine) {
    if broken.words.first().is_some_and(|word| wording::nearest(&word.text, ["window"]).is_some()) {
        machine.header.holes.push(Hole::Event);
    }
    if broken.words.iter().any(|word| word.text == "discard") {
        machine.header.holes.push(Hole::State);
    }
}
