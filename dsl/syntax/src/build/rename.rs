//! `#[was(…)]`.

use super::{Builder, Cursor, Kind, Node};
use sinew_base::terms::{Rename, Renamed};
use sinew_base::{Diagnostic, limits};

/// What no save holds can be renamed freely, so it is no mistake to say so.
fn renamed(kind: Kind) -> Option<Renamed> {
    Some(match kind {
        Kind::weapon | Kind::character | Kind::loadout | Kind::roster => Renamed::Item,
        Kind::variable | Kind::pool | Kind::seat_field => Renamed::Value,
        Kind::meter | Kind::timer | Kind::request => Renamed::Value,
        Kind::clip | Kind::extern_clip | Kind::blend_space => Renamed::Playable,
        Kind::mark => Renamed::Mark,
        Kind::window => Renamed::Window,
        Kind::skin => Renamed::Skin,
        Kind::slot => Renamed::Slot,
        Kind::layer => Renamed::Layer,
        Kind::activity | Kind::group => Renamed::Group,
        Kind::state => Renamed::State,
        Kind::field | Kind::name => Renamed::Part,
        _ => return None,
    })
}

impl Builder<'_> {
    /// Notes each `was` among a node's children. It is about what comes next.
    pub(super) fn renames_in(&mut self, node: Node) {
        let mut children = Cursor::new(node);
        let mut count = 0;
        // To look for it from each of many attributes would take their number squared.
        let mut next = None;
        while let Some(child) = children.next() {
            if child.kind() == Kind::name {
                (count, next) = (0, None);
            } else if matches!(child.kind(), Kind::attribute | Kind::rename)
                && Cursor::new(child).has(Kind::kw_was)
            {
                let subject = *next.get_or_insert_with(|| subject(node, children.clone()));
                self.rename(child, subject, &mut count);
            }
        }
    }

    fn rename(&mut self, attribute: Node, subject: Option<(Kind, Node)>, count: &mut usize) {
        let Some((kind, now)) = subject else {
            let help = "a save knows a rule, an `at` or a statement again by what it does; remove the attribute";
            return self.error(
                attribute.span(),
                "`was` goes on something that has a name",
                help,
            );
        };
        let now = self.name(now);
        let mut paths = Cursor::new(attribute);
        while let Some(path) = paths.take(Kind::state_path) {
            *count += 1;
            if *count > limits::OLD_NAMES {
                let what = "old names of one thing";
                let error = Diagnostic::limit(path.span(), limits::OLD_NAMES, what);
                return self
                    .report
                    .extend((*count == limits::OLD_NAMES + 1).then_some(error));
            }
            let parts = &mut Cursor::new(path);
            let (was, group) = (self.next_name(parts), self.maybe_name(parts));
            match renamed(kind) {
                of if group.is_some() && of != Some(Renamed::State) => {
                    self.error(
                        path.span(),
                        "only a state was in a group",
                        "leave out the `@` and what follows",
                    );
                }
                Some(of) => self.renames.push(Rename {
                    of,
                    now: now.clone(),
                    was,
                    group,
                }),
                None => {}
            }
        }
    }
}

/// The kind and the name of what an attribute is on. `rest` are the children of `node` after it.
fn subject<'t>(node: Node<'t>, mut rest: Cursor<'t>) -> Option<(Kind, Node<'t>)> {
    match node.kind() {
        Kind::enum_item => return Some((Kind::name, rest.take(Kind::name)?)),
        Kind::state | Kind::mark | Kind::field => {
            return Some((node.kind(), rest.take(Kind::name)?));
        }
        _ => {}
    }
    let mut body = rest.next()?;
    while matches!(
        body.kind(),
        Kind::attribute | Kind::bad_attribute | Kind::visibility
    ) {
        body = rest.next()?;
    }
    let is_declaration = renamed(body.kind()).is_some()
        || matches!(
            body.kind(),
            Kind::enum_item
                | Kind::input
                | Kind::constant
                | Kind::binding
                | Kind::event
                | Kind::extern_fn
                | Kind::alias
                | Kind::output
                | Kind::selector
                | Kind::actor
                | Kind::sequence
                | Kind::subtree
                | Kind::pickup
        );
    Some((
        body.kind(),
        Cursor::new(body)
            .take(Kind::name)
            .filter(|_| is_declaration)?,
    ))
}
