//! What a file declares, one thing inside another. It needs only the tree.

use super::Page;
use super::page::{child, with_attributes};
use sinew_dsl::index::Kind as Declared;
use sinew_syntax::{Kind, Node};
use std::ops::Range;

#[derive(Debug)]
pub struct Heading {
    pub name: String,
    pub kind: Declared,
    pub name_range: Range<usize>,
    pub range: Range<usize>,
    pub children: Vec<Heading>,
}

pub fn outline(page: &Page) -> Vec<Heading> {
    let parts = page.parts().iter();
    parts.flat_map(|part| within(part.tree.root())).collect()
}

fn within(parent: Node) -> Vec<Heading> {
    let mut headings = Vec::new();
    let mut is_in_braces = false;
    for node in parent.children() {
        is_in_braces |= node.kind() == Kind::open_brace;
        let is_value =
            is_in_braces && (parent.kind(), node.kind()) == (Kind::enum_item, Kind::name);
        let kind = declared(node).or(is_value.then_some(Declared::Variant));
        // What has no name goes by its keyword, as `idle` does.
        let name = child(node, Kind::name).or(node.children().next());
        let name = name.unwrap_or(node);
        match kind {
            Some(kind) => headings.push(Heading {
                name: name.text().to_owned(),
                kind,
                name_range: name.range(),
                range: with_attributes(node).range(),
                children: within(node),
            }),
            None => headings.append(&mut within(node)),
        }
    }
    headings
}

fn declared(node: Node) -> Option<Declared> {
    Some(match node.kind() {
        Kind::enum_item => Declared::Enum,
        Kind::weapon => Declared::Weapon,
        Kind::character => Declared::Character,
        Kind::loadout => Declared::Loadout,
        Kind::roster => Declared::Roster,
        Kind::input => Declared::Input,
        Kind::request => Declared::Request,
        Kind::variable if child(node, Kind::kw_shared).is_some() => Declared::Shared,
        Kind::variable => Declared::Var,
        Kind::meter => Declared::Meter,
        Kind::timer => Declared::Timer,
        Kind::constant => Declared::Const,
        Kind::binding => Declared::Let,
        Kind::event => Declared::Event,
        Kind::field => Declared::EventField,
        Kind::extern_fn => Declared::Extern,
        Kind::clip | Kind::extern_clip => Declared::Clip,
        Kind::mark => Declared::Mark,
        Kind::alias => Declared::Alias,
        Kind::blend_space => Declared::Space,
        Kind::skin => Declared::Skin,
        Kind::selector | Kind::actor => Declared::Table,
        Kind::output => Declared::Output,
        Kind::sequence => Declared::Sequence,
        Kind::layer => Declared::Layer,
        Kind::group | Kind::fixed_group | Kind::activity => Declared::Group,
        Kind::state => Declared::State,
        Kind::window => Declared::Window,
        Kind::behavior | Kind::subtree => Declared::Subtree,
        Kind::slot => Declared::Slot,
        Kind::pool => Declared::Pool,
        Kind::pickup => Declared::Pickup,
        Kind::seat_field => Declared::SeatField,
        _ => return None,
    })
}
