//! The tokens of a tree, each with what the author put before it.

use sinew_syntax::{Kind, Node, Tree};

/// What stands between two tokens, or at either end of the text.
#[derive(Default)]
pub struct Trivia<'t> {
    /// Each with what parts it from the text before.
    pub comments: Vec<(Break, Node<'t>)>,
    /// What follows them.
    pub last: Break,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    #[default]
    None,
    Line,
    BlankLine,
}

impl Trivia<'_> {
    /// Whether no line could hold it.
    pub fn needs_a_break(&self) -> bool {
        let spans_lines = |(before, comment): &(Break, Node)| {
            *before != Break::None || self.last != Break::None || comment.text().contains('\n')
        };
        self.last == Break::BlankLine || self.comments.iter().any(spans_lines)
    }
}

/// The tokens, and the trivia before each and after the last.
pub fn read(tree: &Tree) -> (Vec<Node<'_>>, Vec<Trivia<'_>>) {
    let (mut tokens, mut all) = (Vec::new(), Vec::new());
    let mut trivia = Trivia::default();
    for token in tree.tokens() {
        match token.kind() {
            Kind::space => {
                trivia.last = match token.text().matches('\n').count() {
                    0 => Break::None,
                    1 => Break::Line,
                    _ => Break::BlankLine,
                }
            }
            _ if is_code(token) => {
                tokens.push(token);
                all.push(std::mem::take(&mut trivia));
            }
            _ => {
                let before = std::mem::take(&mut trivia.last);
                trivia.comments.push((before, token));
            }
        }
    }
    all.push(trivia);
    (tokens, all)
}

pub fn is_code(node: Node) -> bool {
    !node.kind().is_trivia()
}

/// Whether it is a word of the grammar, and not a name that is spelt like one.
pub fn is_keyword(node: Node) -> bool {
    node.kind().is_token()
        && !matches!(node.kind(), Kind::name | Kind::segment | Kind::string)
        && node.text().starts_with(char::is_alphabetic)
}
