//! The protocol's nearest word for each kind of thing, and its semantic tokens.

use super::lines::Lines;
use crate::analysis::{Colour, File, highlights};
use lsp_types::{
    CompletionItemKind as Item, SemanticToken, SemanticTokenModifier, SemanticTokenType as Token,
    SemanticTokensLegend, SymbolKind as Symbol,
};
use sinew_dsl::index::{Kind, Role};

const TYPES: [Token; 15] = [
    Token::KEYWORD,
    Token::COMMENT,
    Token::NUMBER,
    Token::STRING,
    Token::OPERATOR,
    Token::TYPE,
    Token::STRUCT,
    Token::ENUM,
    Token::ENUM_MEMBER,
    Token::PARAMETER,
    Token::VARIABLE,
    Token::PROPERTY,
    Token::EVENT,
    Token::FUNCTION,
    Token::NAMESPACE,
];

pub fn legend() -> SemanticTokensLegend {
    SemanticTokensLegend {
        token_types: TYPES.to_vec(),
        token_modifiers: vec![
            SemanticTokenModifier::DECLARATION,
            SemanticTokenModifier::READONLY,
        ],
    }
}

/// What it is as a token, in an outline and in a menu.
pub fn likeness(kind: Kind) -> (Token, Symbol, Item) {
    use Kind::*;
    match kind {
        Weapon | Character | Loadout | Roster => (Token::STRUCT, Symbol::STRUCT, Item::STRUCT),
        Enum => (Token::ENUM, Symbol::ENUM, Item::ENUM),
        Variant | State | Slot | Skin => {
            (Token::ENUM_MEMBER, Symbol::ENUM_MEMBER, Item::ENUM_MEMBER)
        }
        Input | Request => (Token::PARAMETER, Symbol::PROPERTY, Item::PROPERTY),
        Var | Shared | Meter | Timer | Pool | Let | Window => {
            (Token::VARIABLE, Symbol::VARIABLE, Item::VARIABLE)
        }
        Const => (Token::VARIABLE, Symbol::CONSTANT, Item::CONSTANT),
        RequestField | EventField | JoinerField | SeatField | Output | Mark => {
            (Token::PROPERTY, Symbol::FIELD, Item::FIELD)
        }
        Event | Pickup => (Token::EVENT, Symbol::EVENT, Item::EVENT),
        Clip | Alias | Space | Table => (Token::TYPE, Symbol::OBJECT, Item::VALUE),
        Extern | Sequence | Subtree | Step => (Token::FUNCTION, Symbol::FUNCTION, Item::FUNCTION),
        Layer | Group => (Token::NAMESPACE, Symbol::NAMESPACE, Item::MODULE),
    }
}

/// Each is placed from the one before. Not every client takes a token of several lines.
pub fn encode(file: &File, lines: &Lines) -> Vec<SemanticToken> {
    let mut tokens = Vec::new();
    let mut last = lsp_types::Position::default();
    for (range, colour) in highlights(file) {
        let (token, modifiers) = match colour {
            Colour::Keyword => (Token::KEYWORD, 0),
            Colour::Comment => (Token::COMMENT, 0),
            Colour::Number => (Token::NUMBER, 0),
            Colour::String => (Token::STRING, 0),
            Colour::Operator => (Token::OPERATOR, 0),
            Colour::Type => (Token::TYPE, 0),
            Colour::Name(kind, role) => (
                likeness(kind).0,
                u32::from(role == Role::Definition) | u32::from(kind == Kind::Const) << 1,
            ),
        };
        let token_type = TYPES
            .iter()
            .position(|own| *own == token)
            .unwrap_or_default() as u32;
        let mut at = range.start;
        for line in file.page.text[range].split('\n') {
            let lsp_types::Range { start, end } = lines.range(&(at..at + line.len()));
            at += line.len() + 1;
            if !line.is_empty() {
                tokens.push(SemanticToken {
                    delta_line: start.line - last.line,
                    delta_start: start.character
                        - if start.line == last.line {
                            last.character
                        } else {
                            0
                        },
                    length: end.character - start.character,
                    token_type,
                    token_modifiers_bitset: modifiers,
                });
                last = start;
            }
        }
    }
    tokens
}
