//! What each token is, for colouring. No word is reserved, so only the tree can tell.

use super::File;
use sinew_dsl::index::{self, Role};
use sinew_syntax::Kind;
use std::collections::HashMap;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Keyword,
    Comment,
    Number,
    String,
    Operator,
    /// A type that is built in.
    Type,
    Name(index::Kind, Role),
}

/// In the order of the text.
pub fn highlights(file: &File) -> Vec<(Range<usize>, Colour)> {
    let mut names = HashMap::new();
    for spec in &file.specs {
        let own = spec.file(&file.page.path);
        for found in spec.index().occurrences() {
            if Some(found.span.file) == own {
                let kind = spec.index().symbol(found.symbol).kind;
                names
                    .entry(found.span.range())
                    .or_insert(Colour::Name(kind, found.role));
            }
        }
    }
    let tokens = file.page.parts().iter().flat_map(|part| part.tree.tokens());
    let colour = |token: sinew_syntax::Node| {
        let colour = match token.kind() {
            kind if kind.keyword().is_some() => Colour::Keyword,
            Kind::comment | Kind::doc_comment => Colour::Comment,
            Kind::number => Colour::Number,
            Kind::string => Colour::String,
            Kind::operator | Kind::prefix | Kind::arrow | Kind::fat_arrow => Colour::Operator,
            Kind::name => match names.get(&token.range()) {
                Some(&colour) => colour,
                None if token.parent()?.kind() == Kind::type_name => Colour::Type,
                None if ["true", "false", "none", "stay", "holstered", "discard"]
                    .contains(&token.text()) =>
                {
                    Colour::Keyword
                }
                None => return None,
            },
            _ => return None,
        };
        Some((token.range(), colour))
    };
    let mut all = Vec::from_iter(tokens.filter_map(colour));
    // One `spec!` can be written inside another.
    all.sort_by_key(|(range, _)| range.start);
    all.dedup_by(|(later, _), (earlier, _)| later.start < earlier.end);
    all
}
