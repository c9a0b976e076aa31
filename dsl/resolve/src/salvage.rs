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
    Hole::Variant,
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
    ("variants", &[Hole::Variant]),
    ("meter", &[Hole::Vars]),
    ("space", &[Hole::Row]),
    ("tracks", &[]),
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
    const KEYWORDS: &[&str] = &["weapon", "character", "loadout", "roster", "enum"];
    let mut words = broken.words.iter();
    while nearest(words.next()?, KEYWORDS).is_none() {}
    let name = words.next()?;
    let initial = name.text.chars().next()?;
    initial.is_uppercase().then_some(name.clone())
}

/// Notes what a broken member would have added to the API.
pub fn member(broken: &Broken, machine: &mut Machine) {
    let mut keywords = Vec::new();
    for &(keyword, _) in MEMBERS {
        keywords.push(keyword);
    }
    let holes = &mut machine.header.holes;
    if let [first, ..] = &broken.words[..]
        && let Some(keyword) = nearest(first, &keywords)
    {
        holes.extend_from_slice(holes_of(keyword));
    } else {
        holes.extend_from_slice(ALL);
    }
    // Without its `;`, a member runs on into the next.
    for word in &broken.words {
        holes.extend_from_slice(holes_of(&word.text));
    }
}

/// Notes what a broken state would have added to the API.
pub fn state(machine: &mut Machine) {
    machine.header.holes.extend_from_slice(GROUP);
}

/// Notes what a broken clause would have added to the API.
pub fn clause(broken: &Broken, machine: &mut Machine) {
    let mut has_window = false;
    let mut discards = false;
    for word in &broken.words {
        has_window |= nearest(word, &["window"]).is_some();
        discards |= word.text == "discard";
    }
    if has_window {
        machine.header.holes.push(Hole::Event);
    }
    if discards {
        machine.header.holes.push(Hole::State);
    }
}

fn nearest<'k>(word: &Name, keywords: &[&'k str]) -> Option<&'k str> {
    wording::nearest(&word.text, keywords.to_vec())
}

fn holes_of(word: &str) -> &'static [Hole] {
    for &(keyword, holes) in MEMBERS {
        if keyword == word {
            return holes;
        }
    }
    &[]
}
