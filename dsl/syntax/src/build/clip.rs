//! Clips, and what plays them.

use super::{Builder, Cursor, Kind, Node};
use crate::ast::{Alias, Clip, Clips, Direction, Expr, Playable, Root, Slice, Travel, Weighted};
use sinew_runtime::RootParts;

impl Builder<'_> {
    pub(super) fn clip(&mut self, node: Node) -> Clip {
        let parts = &mut Cursor::new(node);
        let mut clip = Clip {
            name: self.next_name(parts),
            length: self.maybe_expr(parts),
            is_extern: node.kind() == Kind::extern_clip,
            asset_name: None,
            looping: false,
            marks: Vec::new(),
            motion: Vec::new(),
            root: None,
        };
        while let Some(option) = parts.next() {
            match option.kind() {
                Kind::string => clip.asset_name = Some(self.path(option)),
                Kind::kw_loop => clip.looping = true,
                Kind::marks => {
                    let mut marks = Cursor::new(option);
                    while let Some(mark) = marks.take(Kind::mark) {
                        self.renames_in(mark);
                        let mark = &mut Cursor::new(mark);
                        clip.marks
                            .push((self.next_name(mark), self.next_expr(mark)));
                    }
                }
                Kind::motion => clip.motion.append(&mut self.travels(option)),
                Kind::clip_root => {
                    let (taken, _) = clip.root.get_or_insert((RootParts::NONE, option.span()));
                    let mut named = Cursor::new(option);
                    while let Some(part) = named.take(Kind::root_part) {
                        match direction(Cursor::new(part).first()) {
                            Direction::Forward => taken.forward = true,
                            Direction::Right => taken.right = true,
                            Direction::Up => taken.up = true,
                            Direction::Turn => taken.turn = true,
                        }
                    }
                }
                _ => {}
            }
        }
        clip
    }

    pub(super) fn clips(&mut self, parts: &mut Cursor) -> Clips {
        Clips {
            path: self.next_path(parts),
            root: match parts.take(Kind::string) {
                Some(joint) => Root::Joint(self.path(joint)),
                None if parts.has(Kind::kw_none) => Root::None,
                None => Root::Guess,
            },
            animations: Default::default(),
            reels: Default::default(),
        }
    }

    pub(super) fn travels(&mut self, list: Node) -> Vec<Travel> {
        self.each(&mut Cursor::new(list), Kind::travel, Self::travel)
    }

    fn travel(&mut self, node: Node) -> Travel {
        let parts = &mut Cursor::new(node);
        let word = parts.first();
        Travel {
            direction: direction(word),
            keyword: word.span(),
            amount: self.next_expr(parts),
        }
    }

    pub(super) fn alias(&mut self, node: Node) -> Alias {
        let parts = &mut Cursor::new(node);
        Alias {
            name: self.next_name(parts),
            choices: self.weighted(parts, Kind::alias_choice, Self::playable),
        }
    }

    /// The entries of a `random [...]`, or the one entry that stands in its place.
    pub(super) fn weighted<T>(
        &mut self,
        list: &mut Cursor,
        entries: Kind,
        build: fn(&mut Self, Node) -> T,
    ) -> Vec<Weighted<T>> {
        let is_random = list.has(Kind::kw_random);
        let mut choices = Vec::new();
        while let Some(entry) = list.take(entries) {
            let parts = &mut Cursor::new(entry);
            choices.push(Weighted {
                weight: self.weight(parts, is_random),
                choice: build(self, parts.first()),
            });
        }
        choices
    }

    fn weight(&mut self, parts: &mut Cursor, is_random: bool) -> Option<Expr> {
        let weight = self.operand(Cursor::new(parts.eat(Kind::weight)?).first());
        if !is_random {
            self.error(
                weight.span,
                "a weight needs other choices",
                "list them in `random [a, 3 * b]`",
            );
        }
        Some(weight)
    }

    pub(super) fn playable(&mut self, node: Node) -> Playable {
        let parts = &mut Cursor::new(node);
        Playable {
            name: self.next_name(parts),
            slice: self.slice(parts),
            reversed: parts.has(Kind::kw_reversed),
        }
    }

    fn slice(&mut self, parts: &mut Cursor) -> Option<Slice> {
        let slice = parts.take(Kind::slice)?;
        let ends = &mut Cursor::new(slice);
        ends.expect(Kind::open_bracket);
        Some(Slice {
            from: self.eat_expr(ends),
            to: self.maybe_expr(ends),
            span: slice.span(),
        })
    }
}

fn direction(word: Node) -> Direction {
    match word.kind() {
        Kind::kw_forward => Direction::Forward,
        Kind::kw_right => Direction::Right,
        Kind::kw_up => Direction::Up,
        _ => Direction::Turn,
    }
}
