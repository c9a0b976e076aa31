//! The parser is generated ahead of time and committed, which spares every user the build of
//! the generator. This keeps it in step with the grammar.

use quote::quote;
use std::{env, fs, path::Path};

#[test]
fn the_committed_parser_matches_the_grammar() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let grammar = fs::read_to_string(folder.join("sinew.pest")).unwrap();
    let tokens = pest_generator::derive_parser(
        quote!(#[grammar_inline = #grammar] pub struct Grammar;),
        false,
    );
    let fresh = format!(
        "// @generated from sinew.pest by tests/parser.rs.\n{}",
        prettyplease::unparse(&syn::parse2(tokens).unwrap())
    );
    // Unindented, the file is a third of the size.
    let fresh: String = fresh
        .lines()
        .flat_map(|line| [line.trim_start(), "\n"])
        .collect();
    let committed = folder.join("generated/parser.rs");
    if env::var_os("BLESS").is_some() {
        fs::write(&committed, &fresh).unwrap();
    }
    let committed = fs::read_to_string(committed).unwrap().replace("\r\n", "\n");
    assert!(
        committed == fresh,
        "the parser is stale: run `BLESS=1 cargo test -p sinew-syntax --test parser`"
    );
}
