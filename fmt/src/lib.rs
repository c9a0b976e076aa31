//! Sinew's one style. Only white space changes.
//!
//! This crate is internal and may change in any release. Games depend on `sinew`.
//!
//! `tokens` reads what the author put between the tokens of the compiler's tree, `plan` says where a
//! line may break, and `printer` where it does. The plan goes by brackets, commas and kinds of token,
//! and names no construct, so a new one needs nothing here.
//!
//! ```
//! let tidy = sinew_fmt::spec("weapon Gun{\nvar loaded:0 ..= 8=8 ;}").unwrap();
//! assert_eq!(tidy, "weapon Gun {\n    var loaded: 0..=8 = 8;\n}\n");
//! ```

mod comment;
mod embedded;
mod parse;
mod plan;
mod printer;
mod spacing;
mod tokens;

pub use embedded::rust;
pub use sinew_base::Diagnostic;

use sinew_base::{Span, limits};

/// Formats a `.sinew` file, of items or of members. It keeps a byte order mark, and ends every line
/// as the first one ends.
///
/// # Errors
///
/// The syntax errors, in order and with spans in `text`, or that it is too long.
pub fn spec(text: &str) -> Result<String, Vec<Diagnostic>> {
    within_limit(text)?;
    let tree = parse::file(text)?;
    let mut formatted = String::new();
    if text.starts_with('\u{feff}') {
        formatted.push('\u{feff}');
    }
    let ending = match text.find(['\r', '\n']).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    };
    printer::print(&tree, "", ending, &mut formatted);
    within_limit(&formatted)?;
    Ok(formatted)
}

/// The compiler reads nothing longer, so nothing longer is written either.
fn within_limit(text: &str) -> Result<(), Vec<Diagnostic>> {
    if text.len() <= limits::SOURCE_BYTES {
        return Ok(());
    }
    let what = "bytes in one file, before and after it is formatted";
    let error = Diagnostic::limit(Span::default(), limits::SOURCE_BYTES, what);
    Err(vec![error])
}
