//! Blocks in Rust files.

#[track_caller]
fn becomes(text: &str, expected: &str) {
    assert_eq!(sinew_fmt::rust(text).unwrap(), expected);
    assert_eq!(sinew_fmt::rust(expected).unwrap(), expected);
}

#[test]
fn only_the_inside_of_a_block_changes() {
    let around = |inside| {
        format!(
            "fn  f( ){{ // spec! {{ a }}\n\tlet é=\"spec!{{b}}\" ;\n\tsinew :: spec!({inside}) ;  \n\
             include_spec!( \"c\" );}}"
        )
    };
    let (before, after) = (
        around("enum A{B}// c\n"),
        around("\n\t    enum A { B } // c\n\t"),
    );
    becomes(&before, &after);
    becomes(&before.replace('\n', "\r\n"), &after.replace('\n', "\r\n"));
}

#[test]
fn blocks_can_share_a_line_or_be_empty() {
    becomes(
        "  spec!{use\"a\";} spec!{use\"b\";} spec!{ \n }",
        "  spec!{\n      use \"a\";\n  } spec!{\n      use \"b\";\n  } spec!{}",
    );
}

#[test]
fn the_margin_counts_toward_the_width() {
    let item = format!("enum A {{ {} }}", "B".repeat(96 - "enum A {  }".len()));
    let fits = format!("spec! {{\n    {item}\n}}");
    becomes(&fits, &fits);
    assert_eq!(
        sinew_fmt::rust(&format!(" {fits}"))
            .unwrap()
            .lines()
            .count(),
        5
    );
}

#[test]
fn a_template_stays_as_it_is() {
    let template = "macro_rules! m { ($n:ident) => { spec! { enum $n{A} } } }\n";
    becomes(
        &format!("{template}spec! {{ use\"$\"; }}"),
        &format!("{template}spec! {{\n    use \"$\";\n}}"),
    );
}

#[test]
fn each_error_has_its_place_in_the_file() {
    let text =
        "spec! { enum A { B } }\nspec! { enum 5 { B } }\nspec! { enum 6 { B } }\nspec![ use \"a\";";
    let errors = sinew_fmt::rust(text).unwrap_err();
    let places = errors.iter().map(|error| &text[error.span.range()]);
    assert_eq!(Vec::from_iter(places), ["5", "6", "["]);
}
