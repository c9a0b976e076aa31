//! The Rust code that goes by a name of a spec. Only rustc can be sure, so this goes by spelling.

use crate::analysis::navigation::Kin;
use crate::analysis::{Page, Spec, Workspace};
use rustc_lexer::TokenKind;
use sinew_dsl::index::{Kind, Symbol};
use sinew_dsl::{names, wording};
use std::collections::{BTreeMap, BTreeSet};

const PLACES_SHOWN: usize = 5;

pub fn warning(workspace: &Workspace, all: &[Kin], new: &str) -> Option<String> {
    let mut changes = BTreeMap::new();
    let mut items = BTreeSet::new();
    for Kin { spec, symbols } in all {
        for symbol in symbols.iter().map(|&id| spec.index().symbol(id)) {
            let old = spellings(spec, symbol, &symbol.name);
            changes.extend(old.into_iter().zip(spellings(spec, symbol, new)));
        }
        // A `like` or a loadout has the names of other items.
        let top = spec.index().symbols().map(|id| spec.index().symbol(id));
        for item in top.filter(|symbol| symbol.item.is_none()) {
            items.extend([names::upper(&item.name), names::module(&item.name)]);
        }
    }
    changes.retain(|old, new| old != new);

    let (mut used, mut places) = (BTreeSet::new(), Vec::new());
    for page in workspace.rust_pages() {
        if !changes.keys().any(|old| page.text.contains(old)) {
            continue;
        }
        let words = identifiers(&page);
        if !words.iter().any(|(word, _)| items.contains(*word)) {
            continue;
        }
        for (word, line) in words {
            if let Some(new) = changes.get(word) {
                used.insert(format!("`{word}` is now `{new}`"));
                places.push(format!(
                    "{}:{line}",
                    workspace.shortened(&page.path).display()
                ));
            }
        }
    }
    places.dedup();
    if places.len() > PLACES_SHOWN {
        let rest = format!("{} more", places.len() - PLACES_SHOWN);
        places.splice(PLACES_SHOWN.., [rest]);
    }
    (!places.is_empty()).then(|| {
        let (used, places) = (wording::list(used, "and"), wording::list(places, "and"));
        format!("Rust code has to change too: {used}. See {places}.")
    })
}

/// What the generated code would call a symbol that had this name.
fn spellings(spec: &Spec, symbol: &Symbol, name: &str) -> Vec<String> {
    let (upper, member) = (names::upper(name), names::member(name));
    let container = spec.container(symbol).unwrap_or_default();
    match symbol.kind {
        Kind::Weapon | Kind::Character | Kind::Loadout | Kind::Roster => {
            vec![upper, names::module(name)]
        }
        Kind::Let | Kind::Timer | Kind::Sequence | Kind::Subtree => Vec::new(),
        Kind::Const if !spec.owner(symbol).is_some_and(|item| item.varies()) => Vec::new(),
        Kind::Const => vec![member, names::module(name)],
        Kind::Input
        | Kind::Var
        | Kind::Shared
        | Kind::Meter
        | Kind::Pool
        | Kind::Extern
        | Kind::Output => vec![member],
        Kind::EventField | Kind::RequestField | Kind::JoinerField | Kind::SeatField => vec![member],
        Kind::Request => vec![member, upper],
        Kind::Table => vec![names::selector(name), upper],
        Kind::Slot => vec![names::idle_handle(name), member, upper],
        Kind::State => vec![names::upper(&format!("{container}_{name}"))],
        Kind::Group => {
            let index = spec.index();
            let states = index.symbols().map(|id| index.symbol(id));
            let states = states.filter(|state| {
                state
                    .container
                    .is_some_and(|id| std::ptr::eq(index.symbol(id), symbol))
            });
            let states = states.map(|state| names::upper(&format!("{name}_{}", state.name)));
            states.chain([names::starter(name), upper]).collect()
        }
        Kind::Enum
        | Kind::Variant
        | Kind::Event
        | Kind::Clip
        | Kind::Mark
        | Kind::Alias
        | Kind::Space => vec![upper],
        Kind::Skin | Kind::Layer | Kind::Window | Kind::Pickup | Kind::Step => vec![upper],
    }
}

/// Those outside its specs, each with its line.
fn identifiers(page: &Page) -> Vec<(&str, usize)> {
    let bodies = page.bodies();
    let (mut found, mut start, mut line) = (Vec::new(), 0, 1);
    for token in rustc_lexer::tokenize(&page.text) {
        let text = &page.text[start..start + token.len];
        if matches!(token.kind, TokenKind::Ident | TokenKind::RawIdent)
            && !bodies.iter().any(|body| body.contains(&start))
        {
            found.push((text, line));
        }
        line += text.matches('\n').count();
        start += token.len;
    }
    found
}
