//! Tokens in, tokens out: the procedural half of `sinew::spec!` and `sinew::include_spec!`.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.

mod path;
mod printer;
mod report;

use printer::Printed;
use proc_macro2::{Literal, Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};
use sinew_dsl::codegen::Code;
use sinew_dsl::{Disk, Source};
use std::path::{Path, PathBuf};

#[doc(hidden)]
#[proc_macro]
pub fn spec(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let (sinew, spec) = split(input.into());
    expand(&sinew, &file_of(spec.clone()), spec).into()
}

#[doc(hidden)]
#[proc_macro]
pub fn include_spec(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let (sinew, path) = split(input.into());
    let mut literal = match path::evaluate(&Vec::from_iter(path.clone())) {
        Ok(text) => Literal::string(&text),
        Err((span, message)) => return quote_spanned!(span=> compile_error!(#message);).into(),
    };
    literal.set_span(first_span(path.clone()).unwrap_or_else(Span::call_site));
    let code = expand(&sinew, &file_of(path.clone()), quote!(use #literal;));
    // Rustc's own `env!` makes cargo rebuild the crate when the variable changes.
    quote!(const _: &str = #path; #code).into()
}

/// Stands in for serde's derive where the feature is off.
#[doc(hidden)]
#[proc_macro_derive(NoSerialize, attributes(serde))]
pub fn no_serialize(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
    proc_macro::TokenStream::new()
}

/// Stands in for serde's derive where the feature is off.
#[doc(hidden)]
#[proc_macro_derive(NoDeserialize, attributes(serde))]
pub fn no_deserialize(_: proc_macro::TokenStream) -> proc_macro::TokenStream {
    proc_macro::TokenStream::new()
}

/// The wrappers in `sinew` put their `$crate` first, in brackets.
fn split(input: TokenStream) -> (TokenStream, TokenStream) {
    let mut tokens = input.into_iter();
    match tokens.next() {
        Some(TokenTree::Group(sinew)) => (sinew.stream(), tokens.collect()),
        other => (quote!(::sinew), other.into_iter().chain(tokens).collect()),
    }
}

/// The user's Rust file. The call site would be the wrapper in `sinew`.
fn file_of(tokens: TokenStream) -> PathBuf {
    first_span(tokens)
        .and_then(|span| span.unwrap().local_file())
        .unwrap_or_default()
}

fn first_span(tokens: TokenStream) -> Option<Span> {
    match tokens.into_iter().next()? {
        TokenTree::Group(group) => first_span(group.stream()),
        token => Some(token.span()),
    }
}

fn expand(sinew: &TokenStream, file: &Path, spec: TokenStream) -> TokenStream {
    let printed = Printed::new(spec);
    let folder = std::env::var_os("CARGO_MANIFEST_DIR").map_or_else(
        || std::env::current_dir().unwrap_or_default(),
        PathBuf::from,
    );
    let mut disk = Disk::default();
    let loader = &mut disk;
    #[cfg(any(
        feature = "aseprite",
        feature = "csv",
        feature = "gltf",
        feature = "import"
    ))]
    let loader = &mut sinew_import::Importer(loader);
    let mut compilation = sinew_dsl::compile(
        Source {
            path: folder.join("spec!"),
            text: printed.text.clone(),
        },
        loader,
    );
    compilation.prove(file);
    compilation.sources.shorten_paths(&folder);

    let report = report::Report::new(&compilation, &printed);
    let code = sinew_dsl::codegen::generate(&compilation.outcome);
    let code = tokens(&code, sinew, &report.first_error);
    // Naming each file makes cargo rebuild the crate when it changes.
    let files = disk.files.iter().filter_map(|file| file.to_str());
    let findings = report.findings;
    quote!(#findings #(const _: &[u8] = ::core::include_bytes!(#files);)* #code)
}

/// Only what cannot be text is put in as tokens: `$crate`, and an error that has a user's span.
fn tokens(code: &Code, sinew: &TokenStream, error: &TokenStream) -> TokenStream {
    if code.header.is_empty() {
        return TokenStream::new();
    }
    // Rustc's own lexer is much faster than that of `proc_macro2`, which is built unoptimised.
    let lex = |text: &str| match text.parse::<proc_macro::TokenStream>() {
        Ok(tokens) => TokenStream::from(tokens),
        Err(_) => {
            quote!(::core::compile_error!("the generated code is not Rust: \
            this is a bug in Sinew");)
        }
    };
    let header = lex(&code.header);
    let items = lex(&code.items);
    let exports = lex(&code.exports);
    let hidden = (!error.is_empty()).then(|| quote!(mod __hidden { #error }));
    quote!(#header { use #sinew::__private as __rt; #hidden #items } #exports)
}
