//! What can still be told about an entry that has a syntax error.

use sinew_base::wording;
use sinew_model::{Hole, Machine, Name};
use sinew_syntax::ast::Broken;

const ALL: &[Hole] = &[
    Hole::Input,
    Hole::Vars,
    Hole::Event,
    Hole::State,
    Hole::Clip,
    Hole::Host,
    Hole::Row,
];
const TABLE: &[Hole] = &[Hole::Row, Hole::Event, Hole::Host];
const GROUP: &[Hole] = &[Hole::State, Hole::Event];

/// What each kind of member adds to the API.
const MEMBERS: &[(&str, &[Hole])] = &[
    ("input", &[Hole::Input]),
    ("request", &[Hole::Input, Hole::Event]),
    ("var", &[Hole::Vars]),
    ("shared", &[Hole::Vars]),
    ("event", &[Hole::Event]),
    ("clip", &[Hole::Clip, Hole::Event]),
    ("clips", &[Hole::Clip]),
    ("timer", &[]),
    ("promise", &[]),
    ("const", &[]),
    ("let", &[]),
    ("blend", &[]),
    ("fps", &[]),
    ("alias", &[Hole::Row]),
    ("skin", &[Hole::Row]),
    ("output", &[Hole::Row]),
    ("selector", TABLE),
    ("actor", TABLE),
    ("sequence", &[Hole::Event]),
    ("machine", GROUP),
    ("layer", GROUP),
    ("behavior", &[]),
    ("subtree", &[]),
    ("anywhere", &[Hole::State]),
    ("extern", &[Hole::Host]),
    ("use", ALL),
    ("draw", GROUP),
    ("idle", GROUP),
    ("holster", GROUP),
    ("activity", GROUP),
];

/// The name that a broken item probably has.
pub fn item_name(broken: &Broken) -> Option<Name> {
    let keyword = |word: &Name| {
        wording::nearest(
            &word.text,
            ["weapon", "character", "loadout", "roster", "enum"],
        )
        .is_some()
    };
    let name = broken
        .words
        .iter()
        .position(keyword)
        .and_then(|index| broken.words.get(index + 1));
    name.filter(|name| name.text.starts_with(char::is_uppercase))
        .cloned()
}

/// Notes what a broken member would have added to the API.
pub fn member(broken: &Broken, machine: &mut Machine) {
    let holes_of = |word: &str| {
        MEMBERS
            .iter()
            .find(|known| known.0 == word)
            .map(|known| known.1)
    };
    let keyword = broken
        .words
        .first()
        .and_then(|word| wording::nearest(&word.text, MEMBERS.iter().map(|known| known.0)));
    machine
        .header
        .holes
        .extend(keyword.and_then(holes_of).unwrap_or(ALL));
    // Without its `;`, a member runs on into the next.
    machine.header.holes.extend(
        broken
            .words
            .iter()
            .filter_map(|word| holes_of(&word.text))
            .flatten(),
    );
}

/// Notes what a broken state would have added to the API.
pub fn state(machine: &mut Machine) {
    machine.header.holes.extend(GROUP);
}

/// Notes what a broken clause would have added to the API.
pub fn clause(broken: &Broken, machine: &mut Machine) {
    if broken
        .words
        .iter()
        .any(|word| wording::nearest(&word.text, ["window"]).is_some())
    {
        machine.header.holes.push(Hole::Event);
    }
    if broken.words.iter().any(|word| word.text == "discard") {
        machine.header.holes.push(Hole::State);
    }
}
