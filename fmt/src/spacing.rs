//! Whether a space parts two tokens on one line.

use crate::tokens::is_keyword;
use sinew_syntax::{Kind, Node};

/// `left` and `right` are neighbours in one node.
pub fn is_spaced(left: Node, right: Node) -> bool {
    use Kind::*;
    let first = first_token(right);
    match (left.kind(), first.kind()) {
        (open_paren | open_bracket | hash | dot | double_colon | prefix, _) => false,
        (_, comma | semicolon | colon | close_paren | close_bracket | dot | percent) => false,
        (open_brace, close_brace) => false,
        (_, double_colon) => !matches!(left.kind(), name | segment),
        // `9f @ 30fps`, but `state@group`.
        (at_sign, _) => first.kind() == number,
        (_, at_sign) => left.kind() == number,
        (upto | through, _) => right.kind() != expr,
        // `1. ..2` would not be read again as `1...2`.
        _ if matches!(right.kind(), upto | through) => {
            left.kind() != expr || left.text().ends_with('.')
        }
        // Arguments, and not a value in brackets.
        (_, open_paren) => {
            first.parent().map(Node::kind) == Some(parenthesised)
                || !(left.kind() == name || is_keyword(left))
        }
        (name, open_bracket) => false,
        _ => true,
    }
}

pub fn first_token(node: Node) -> Node {
    let mut inside = node.descendants();
    inside.find(|own| own.kind().is_token()).unwrap_or(node)
}
