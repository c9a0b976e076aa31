//! Finds the specs in a file: all of a `.sinew` file, or each macro call in a Rust file.

use rustc_lexer::TokenKind;
use sinew_dsl::{Compilation, Diagnostic, Loader, Source, Span, limits};
use sinew_import::Importer;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// One compilation for each spec in the file.
pub fn compile(path: &Path, loader: &mut dyn Loader) -> io::Result<Vec<Compilation>> {
    let whole = Source::from_bytes(path.to_owned(), &loader.read(path)?);
    let Some(folder) = crate_folder(path).filter(|_| whole.text.len() <= limits::SOURCE_BYTES)
    else {
        return Ok(vec![sinew_dsl::compile(whole, &mut Importer(loader))]);
    };
    let whole = Arc::new(whole);
    let mut compile = |text| {
        let path = folder.join("spec!");
        let mut compilation = sinew_dsl::compile(Source { path, text }, &mut Importer(loader));
        compilation.sources.restore_root(whole.clone());
        compilation
    };
    let calls = Vec::from_iter(calls(&whole.text).take(limits::SPECS + 1));
    if let Some(extra) = calls.get(limits::SPECS) {
        let mut refused = compile(String::new());
        refused.diagnostics.push(extra.one_too_many());
        return Ok(vec![refused]);
    } else if calls.is_empty() {
        return Err(io::Error::other("it has no `spec!` or `include_spec!`"));
    }
    let specs = calls.iter().map(|call| call.spec(&whole.text));
    Ok(specs.map(compile).collect())
}

/// For a Rust file, the folder that the paths in its macros start from.
pub fn crate_folder(path: &Path) -> Option<PathBuf> {
    path.extension()
        .filter(|extension| extension.eq_ignore_ascii_case("rs"))?;
    let whole = std::path::absolute(path).ok()?;
    let found = whole
        .ancestors()
        .skip(1)
        .find(|folder| folder.join("Cargo.toml").is_file());
    found.or(whole.parent()).map(Path::to_owned)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Macro {
    Spec,
    IncludeSpec,
}

/// A call of one of Sinew's macros in a Rust file.
pub struct Call {
    pub name: Macro,
    /// Where the name begins.
    pub start: usize,
    /// What stands between its brackets. If they are never closed, that is all the rest.
    pub body: Range<usize>,
    /// Where the last token in the body ends that is no comma.
    argument_end: usize,
}

impl Call {
    /// The spec, with spaces in the place of the Rust before it, so that its offsets are the file's.
    pub fn spec(&self, rust: &str) -> String {
        let body = self.body.clone();
        match self.name {
            Macro::Spec => " ".repeat(body.start) + &rust[body],
            Macro::IncludeSpec => {
                let path = &rust[body.start..self.argument_end];
                // The `;` takes the place of the closing bracket, if there is one.
                let end = if body.end < rust.len() { ";" } else { "" };
                format!("{}use {path}{end}", " ".repeat(body.start - 4))
            }
        }
    }

    /// The error for the first call past [`limits::SPECS`].
    pub fn one_too_many(&self) -> Diagnostic {
        let span = Span::new(Default::default(), self.start..self.start);
        Diagnostic::limit(span, limits::SPECS, "specs in one Rust file")
    }
}

/// In order. What is in a comment or a string is no call.
pub fn calls(rust: &str) -> impl Iterator<Item = Call> {
    let mut start = 0;
    let tokens = rustc_lexer::tokenize(rust).map(|token| {
        start += token.len;
        (token.kind, start - token.len..start)
    });
    let is_code = |kind: &TokenKind| {
        !matches!(
            kind,
            TokenKind::Whitespace | TokenKind::LineComment | TokenKind::BlockComment { .. }
        )
    };
    let tokens: Vec<_> = tokens.filter(|(kind, _)| is_code(kind)).collect();
    (0..tokens.len()).filter_map(move |place| match &tokens[place..] {
        [(TokenKind::Ident, word), (TokenKind::Not, _), rest @ ..] => {
            let name = match &rust[word.clone()] {
                "spec" => Macro::Spec,
                "include_spec" => Macro::IncludeSpec,
                _ => return None,
            };
            let body = inside_brackets(rest, rust.len())?;
            let inside = rest[1..]
                .iter()
                .take_while(|(_, token)| token.end <= body.end);
            let last = inside.filter(|(kind, _)| *kind != TokenKind::Comma).last();
            Some(Call {
                name,
                start: word.start,
                argument_end: last.map_or(body.start, |(_, token)| token.end),
                body,
            })
        }
        _ => None,
    })
}

/// What stands between the first token and its partner. If it has none, that is all the rest.
fn inside_brackets(tokens: &[(TokenKind, Range<usize>)], end: usize) -> Option<Range<usize>> {
    let (open, start) = tokens.first()?;
    let pairs = [
        (TokenKind::OpenBrace, TokenKind::CloseBrace),
        (TokenKind::OpenParen, TokenKind::CloseParen),
        (TokenKind::OpenBracket, TokenKind::CloseBracket),
    ];
    let (_, close) = pairs.into_iter().find(|(known, _)| known == open)?;
    let mut depth = 0;
    let partner = tokens.iter().find(|(kind, _)| {
        depth += i32::from(kind == open) - i32::from(*kind == close);
        depth == 0
    });
    Some(start.end..partner.map_or(end, |(_, closer)| closer.start))
}

#[cfg(test)]
mod tests {
    use sinew_dsl::{Code, Loader, limits};
    use std::io;
    use std::path::Path;

    struct Text(String);

    impl Loader for Text {
        fn read(&mut self, _: &Path) -> io::Result<Vec<u8>> {
            Ok(self.0.clone().into_bytes())
        }
    }

    #[test]
    fn a_spec_past_the_limit_is_reported() {
        let findings = |count| {
            let mut file = Text("spec! { enum E { A } }\n".repeat(count));
            let compilations = super::compile("lib.rs".as_ref(), &mut file).unwrap();
            Vec::from_iter(compilations.iter().flat_map(|one| {
                let each = one.diagnostics.iter();
                each.map(|found| (found.code, one.sources.position(found.span).line))
            }))
        };
        assert_eq!(findings(limits::SPECS), []);
        assert_eq!(
            findings(limits::SPECS + 2),
            [(Code::Limit, limits::SPECS + 1)]
        );
    }

    #[test]
    fn only_real_macro_calls_are_specs_and_they_keep_their_offsets() {
        let rust = "// spec! { a }\nconst É: (&str, char) = (r#\"spec! { b }\"#, '{');\nsinew::spec! { c { \"}\" } }\ninclude_spec!(\"d\",);";
        let specs = Vec::from_iter(super::calls(rust).map(|call| call.spec(rust)));
        assert_eq!(
            Vec::from_iter(specs.iter().map(|spec| spec.trim())),
            ["c { \"}\" }", "use \"d\";"]
        );
        assert_eq!(
            (specs[0].find('c'), specs[1].find('"')),
            (rust.find("c { \""), rust.find("\"d"))
        );
    }
}
