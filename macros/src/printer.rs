//! Prints tokens as text for the parser, and remembers where each came from.

use proc_macro2::{Delimiter, Group, Spacing, Span, TokenStream, TokenTree, token_stream};
use std::iter::Peekable;
use std::ops::Range;

pub struct Printed {
    pub text: String,
    /// Where each token starts, in order.
    spans: Vec<(usize, Span)>,
}

type Tokens = Peekable<token_stream::IntoIter>;

impl Printed {
    pub fn new(tokens: TokenStream) -> Self {
        let mut printed = Self {
            text: String::new(),
            spans: Vec::new(),
        };
        // A stack and not recursion, since the nesting has not been bounded yet.
        let mut open: Vec<(Tokens, &str, Span)> =
            vec![(tokens.into_iter().peekable(), "", Span::call_site())];
        while let Some((tokens, close, close_span)) = open.last_mut() {
            match tokens.next() {
                Some(TokenTree::Group(group)) => {
                    let (start, end) = brackets(&group);
                    printed.push(start, group.span_open(), " ");
                    open.push((
                        group.stream().into_iter().peekable(),
                        end,
                        group.span_close(),
                    ));
                }
                Some(TokenTree::Punct(sign))
                    if sign.as_char() == '#' && printed.doc_comment(tokens) => {}
                Some(TokenTree::Punct(sign)) => {
                    // Joined to a `/`, a second sign would start a comment.
                    let joined = sign.spacing() == Spacing::Joint && sign.as_char() != '/';
                    printed.push(
                        &sign.to_string(),
                        sign.span(),
                        if joined { "" } else { " " },
                    );
                }
                Some(token) => printed.push(&plain(&token), token.span(), " "),
                None => {
                    printed.push(close, *close_span, " ");
                    open.pop();
                }
            }
        }
        printed
    }

    fn push(&mut self, text: &str, span: Span, after: &str) {
        if !text.is_empty() {
            self.spans.push((self.text.len(), span));
            self.text.extend([text, after]);
        }
    }

    /// A doc comment arrives as `#[doc = "…"]`. If that follows, this prints it as a comment again.
    fn doc_comment(&mut self, tokens: &mut Tokens) -> bool {
        let mut ahead = tokens.clone();
        let inner = ahead
            .next_if(|token| matches!(token, TokenTree::Punct(sign) if sign.as_char() == '!'))
            .is_some();
        let Some(TokenTree::Group(attribute)) = ahead.next() else {
            return false;
        };
        let parts: Vec<TokenTree> = unwrapped(attribute.stream()).into_iter().take(4).collect();
        let [TokenTree::Ident(word), TokenTree::Punct(_), text] = &parts[..] else {
            return false;
        };
        let Some(text) = string(text).filter(|_| word == "doc") else {
            return false;
        };
        for line in text.split(['\n', '\r']).filter(|_| !inner) {
            self.text.extend([
                "///",
                if line.starts_with('/') { " " } else { "" },
                line,
                "\n",
            ]);
        }
        *tokens = ahead;
        true
    }

    /// The first and the last token of a range of the text.
    pub fn tokens(&self, range: Range<usize>) -> (Span, Span) {
        let at = |offset: usize| {
            let after = self.spans.partition_point(|&(start, _)| start <= offset);
            self.spans
                .get(after.saturating_sub(1))
                .map_or_else(Span::call_site, |&(_, span)| span)
        };
        (
            at(range.start),
            at(range.end.saturating_sub(1).max(range.start)),
        )
    }
}

/// A group with no brackets is a fragment from `macro_rules!`. If it holds an operator between
/// operands it is an expression, and must keep its precedence.
fn brackets(group: &Group) -> (&'static str, &'static str) {
    let is_expression = || {
        let sign = |token| {
            if let TokenTree::Punct(sign) = token {
                sign.as_char()
            } else {
                ' '
            }
        };
        let signs: String = group.stream().into_iter().skip(1).map(sign).collect();
        (signs.contains(['+', '-', '*', '/', '&', '|', '<', '>', '!']) || signs.contains("=="))
            && !signs.contains("..")
    };
    match group.delimiter() {
        Delimiter::Brace => ("{", "}"),
        Delimiter::Bracket => ("[", "]"),
        Delimiter::Parenthesis => ("(", ")"),
        Delimiter::None if is_expression() => ("(", ")"),
        Delimiter::None => ("", ""),
    }
}

/// What is inside a lone fragment, such as the `$meta` of `#[$meta]`.
fn unwrapped(mut tokens: TokenStream) -> TokenStream {
    loop {
        let mut trees = tokens.clone().into_iter();
        match (trees.next(), trees.next()) {
            (Some(TokenTree::Group(group)), None) if group.delimiter() == Delimiter::None => {
                tokens = group.stream();
            }
            _ => return tokens,
        }
    }
}

pub fn string(token: &TokenTree) -> Option<String> {
    let mut token = token.clone();
    while let TokenTree::Group(group) = &token {
        token = group
            .stream()
            .into_iter()
            .next()
            .filter(|_| group.delimiter() == Delimiter::None)?;
    }
    let TokenTree::Literal(literal) = token else {
        return None;
    };
    let quoted = literal
        .to_string()
        .trim_start_matches(['r', '#'])
        .starts_with('"');
    quoted
        .then(|| syn::parse2::<syn::LitStr>(TokenTree::Literal(literal).into()).ok())
        .flatten()
        .map(|text| text.value())
}

/// A string of any form is printed in the one form that the grammar has. No other literal but a
/// number means anything, and its quotes and brackets would confuse what reads the text.
fn plain(token: &TokenTree) -> String {
    let text = token.to_string();
    match string(token) {
        Some(value) => format!("\"{}\"", value.replace('\\', "\\\\").replace('"', "\\\"")),
        None if text.contains(['"', '\'']) => "'".to_owned(),
        None => text,
    }
}
