//! The path that `include_spec!` is given.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

const EXPECTED: &str = "a path is a string, or is made of strings by `concat!` and `env!`";

/// The text of a string, or of `concat!` or `env!`, which rustc does not expand for a macro.
pub fn evaluate(tokens: &[TokenTree]) -> Result<String, (Span, String)> {
    let span = tokens.first().map_or_else(Span::call_site, TokenTree::span);
    match tokens {
        [TokenTree::Group(fragment)] if fragment.delimiter() == Delimiter::None => {
            evaluate(&Vec::from_iter(fragment.stream()))
        }
        [token] => crate::printer::string(token).ok_or((span, EXPECTED.to_owned())),
        [
            ..,
            TokenTree::Ident(name),
            TokenTree::Punct(_),
            TokenTree::Group(arguments),
        ] => {
            let parts = arguments_of(arguments.stream())?;
            match parts.first() {
                _ if name == "concat" => Ok(parts.concat()),
                Some(variable) if name == "env" => std::env::var(variable).map_err(|_| {
                    let unset = format!("the environment variable `{variable}` is not set");
                    (span, parts.get(1).cloned().unwrap_or(unset))
                }),
                _ => Err((span, EXPECTED.to_owned())),
            }
        }
        _ => Err((span, EXPECTED.to_owned())),
    }
}

fn arguments_of(tokens: TokenStream) -> Result<Vec<String>, (Span, String)> {
    let tokens = Vec::from_iter(tokens);
    let is_comma =
        |token: &TokenTree| matches!(token, TokenTree::Punct(sign) if sign.as_char() == ',');
    let mut parts = Vec::new();
    for argument in tokens.split(is_comma) {
        if !argument.is_empty() {
            parts.push(evaluate(argument)?);
        }
    }
    Ok(parts)
}
