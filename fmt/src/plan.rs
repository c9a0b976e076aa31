//! Where lines may break, and how far the next one is then indented.
//!
//! Gap `n` is the one before token `n`.

use crate::spacing::{first_token, is_spaced};
use crate::tokens::{Trivia, is_code, is_keyword};
use sinew_syntax::{Kind, Node};

pub struct Plan {
    pub gaps: Vec<Gap>,
    pub groups: Vec<Group>,
}

#[derive(Clone, Copy)]
pub struct Gap {
    pub role: Role,
    pub is_spaced: bool,
    /// A line that begins here is indented like the one that holds this token,
    pub anchor: usize,
    /// or by one level more.
    pub is_deeper: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Breaks only for a comment or a blank line.
    Fixed,
    /// Breaks if the author broke it, or the text up to gap `until` does not fit.
    Soft { until: usize },
    /// Comes before an element of this group, and breaks with it.
    Element(usize),
    /// Comes before its closing bracket.
    Closing(usize),
    /// Around the entries of a file.
    Always,
}

/// A block or a list, which is all on one line or has a line for each element. The blocks of one
/// `if … else` are one group.
pub struct Group {
    /// The gap after its first bracket.
    pub opening: usize,
    /// The gap after its last.
    pub until: usize,
    /// It holds entries, and so is broken sooner than the head before it.
    pub is_block: bool,
}

/// The soft gaps of one node. The first to break is the first here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Attribute,
    Arrow,
    Comma,
    Keyword,
    Or,
    And,
    Comparison,
    Sum,
    Product,
}

const BETWEEN_ENTRIES: Gap = Gap {
    role: Role::Always,
    is_spaced: true,
    anchor: 0,
    is_deeper: false,
};

impl Plan {
    pub fn of(root: Node, trivia: &[Trivia]) -> Self {
        let mut planner = Planner {
            trivia,
            gaps: vec![BETWEEN_ENTRIES],
            groups: Vec::new(),
            resumed: None,
        };
        for entry in root.children().filter(|&child| is_code(child)) {
            planner.part(entry, planner.here());
            planner.gaps.push(BETWEEN_ENTRIES);
        }
        Self {
            gaps: planner.gaps,
            groups: planner.groups,
        }
    }
}

struct Planner<'a> {
    trivia: &'a [Trivia<'a>],
    /// Up to the one before the token that is being planned.
    gaps: Vec<Gap>,
    groups: Vec<Group>,
    /// The group that the next block belongs to, after an `else`.
    resumed: Option<usize>,
}

impl Planner<'_> {
    fn here(&self) -> usize {
        self.gaps.len() - 1
    }

    /// `owner` is the first token of what the part is in. A block is indented from there.
    fn part(&mut self, node: Node, owner: usize) {
        if !node.kind().is_token() {
            let parts = Vec::from_iter(node.children().filter(|&child| is_code(child)));
            let owner = if begins_block(node) {
                owner
            } else {
                self.here()
            };
            self.run(&parts, owner);
        }
    }

    /// The children of a node, or those that make one element between its brackets.
    fn run(&mut self, parts: &[Node], owner: usize) {
        // The soft gaps whose text has not ended, by rank.
        let mut soft: Vec<(Rank, usize)> = Vec::new();
        let mut chain = None;
        let mut at = 0;
        while let Some(&part) = parts.get(at) {
            if at > 0 {
                let rank = rank(parts[at - 1], &parts[at..]);
                if let Some(rank) = rank {
                    self.end_soft_gaps(&mut soft, rank);
                }
                let is_level = begins_block(part) || part.kind() == Kind::kw_else;
                let outer = soft.last().filter(|_| !is_level);
                self.gaps.push(Gap {
                    role: Role::Fixed,
                    is_spaced: is_spaced(parts[at - 1], part),
                    anchor: outer.map_or(owner, |&(_, gap)| gap),
                    is_deeper: !is_level && rank != Some(Rank::Attribute),
                });
                soft.extend(rank.map(|rank| (rank, self.here())));
            }

            let first = self.here();
            if begins_block(part) && chain.is_some() {
                self.resumed = chain;
            }
            let length = bracketed(&parts[at..]);
            match &parts[at..at + length] {
                [opener, inside @ .., closer] => self.brackets(*opener, inside, *closer, owner),
                _ => self.part(part, owner),
            }
            at += length;
            if begins_block(part) {
                let goes_on = parts.get(at).map(|next| next.kind()) == Some(Kind::kw_else);
                chain = match self.gaps[first + 1].role {
                    Role::Element(group) | Role::Closing(group) if goes_on => Some(group),
                    _ => chain.filter(|_| goes_on),
                };
            }
        }
        self.end_soft_gaps(&mut soft, Rank::Attribute);
    }

    /// Ends, after the token that was planned last, the text of each soft gap from `rank` on.
    fn end_soft_gaps(&mut self, soft: &mut Vec<(Rank, usize)>, rank: Rank) {
        let until = self.gaps.len();
        while let Some((_, gap)) = soft.pop_if(|(own, _)| *own >= rank) {
            self.gaps[gap].role = Role::Soft { until };
        }
    }

    fn brackets(&mut self, opener: Node, inside: &[Node], closer: Node, owner: usize) {
        let opening = self.gaps.len();
        let resumed = self.resumed.take();
        // `in(reloading)` and `{}` gain nothing by a break.
        let can_break = match inside {
            [] => self.trivia[opening].needs_a_break(),
            _ => begins_block(opener) || inside.iter().any(|part| part.kind() == Kind::comma),
        };
        let group = can_break.then(|| {
            resumed.unwrap_or_else(|| {
                self.groups.push(Group {
                    opening,
                    until: opening,
                    is_block: inside.last().is_some_and(|&last| ends_entry(last)),
                });
                self.groups.len() - 1
            })
        });

        let (mut before, mut rest) = (opener, inside);
        while let Some(&first) = rest.first() {
            let element;
            (element, rest) = rest.split_at(element_length(rest));
            self.gaps.push(Gap {
                role: group.map_or(Role::Fixed, Role::Element),
                is_spaced: is_spaced(before, first),
                anchor: owner,
                is_deeper: true,
            });
            self.run(element, self.here());
            before = element[element.len() - 1];
        }
        self.gaps.push(Gap {
            role: group.map_or(Role::Fixed, Role::Closing),
            is_spaced: is_spaced(before, closer),
            anchor: owner,
            is_deeper: false,
        });
        if let Some(group) = group {
            self.groups[group].until = self.gaps.len();
        }
    }
}

/// The rank of the gap between `left` and the first of `right`, if it is a soft one.
fn rank(left: Node, right: &[Node]) -> Option<Rank> {
    let next = right[0];
    if begins_block(next) || matches!(next.kind(), Kind::semicolon | Kind::comma) {
        return None;
    } else if left.children().next().map(Node::kind) == Some(Kind::hash) {
        return Some(Rank::Attribute);
    }
    match (left.kind(), next.kind()) {
        (Kind::comma | Kind::fat_arrow, _) => Some(Rank::Comma),
        (_, Kind::operator | Kind::bar) => Some(match next.text() {
            "||" | "|" => Rank::Or,
            "&&" => Rank::And,
            "+" | "-" => Rank::Sum,
            "*" | "/" => Rank::Product,
            _ => Rank::Comparison,
        }),
        // It divides, and so belongs with the amount before it.
        (_, Kind::kw_per) => Some(Rank::Or),
        // `end if` and `} -> idle` stay together.
        _ if is_keyword(left) => None,
        (_, Kind::arrow) => (!ends_entry(left)).then_some(Rank::Arrow),
        _ => begins_phrase(right).then_some(Rank::Keyword),
    }
}

/// Whether they begin with a keyword and its value, such as `when trigger` or `blend 100ms`.
fn begins_phrase(parts: &[Node]) -> bool {
    let first = parts[0];
    let after = match first.kind().is_token() {
        true => parts.get(1).copied(),
        false => first.children().filter(|&own| is_code(own)).nth(1),
    };
    is_keyword(first_token(first)) && after.map(Node::kind) == Some(Kind::expr)
}

/// How many of `parts` the first takes up: all as far as its partner, if it is a bracket.
fn bracketed(parts: &[Node]) -> usize {
    let mut depth = 0;
    let partner = parts.iter().position(|part| {
        match part.kind() {
            Kind::open_brace | Kind::open_bracket | Kind::open_paren => depth += 1,
            Kind::close_brace | Kind::close_bracket | Kind::close_paren => depth -= 1,
            _ => {}
        }
        depth == 0
    });
    partner.map_or(1, |partner| partner + 1)
}

/// An element ends with a comma, or where one entry follows another.
fn element_length(parts: &[Node]) -> usize {
    let mut length = bracketed(parts);
    while let Some(next) = parts.get(length) {
        let last = parts[length - 1];
        if last.kind() == Kind::comma || (ends_entry(last) && !next.kind().is_token()) {
            break;
        }
        length += bracketed(&parts[length..]);
    }
    length
}

fn begins_block(node: Node) -> bool {
    node.text().starts_with('{')
}

fn ends_entry(node: Node) -> bool {
    node.text().ends_with([';', '}'])
}
