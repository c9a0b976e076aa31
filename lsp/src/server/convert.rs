//! Between the analysis's files and places, and the protocol's.

use super::documents::Document;
use super::lines::{Encoding, Lines};
use crate::analysis::{Edit, Finding, Location};
use lsp_types::{
    Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, DiagnosticTag, NumberOrString,
    TextEdit, Uri, WorkspaceEdit,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, percent_encode};
use sinew_dsl::{Code, Level};
use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_')
    .remove(b'~');

/// `None` unless it names a file.
pub fn path(uri: &Uri) -> Option<PathBuf> {
    uri.scheme().filter(|scheme| scheme.eq_lowercase("file"))?;
    let path = percent_decode_str(uri.path().as_str()).decode_utf8().ok()?;
    let host = uri.authority().map_or("", |host| host.as_str());
    Some(PathBuf::from(match host {
        "" | "localhost" if cfg!(windows) => path.trim_start_matches('/').to_owned(),
        "" | "localhost" => path.into_owned(),
        _ if cfg!(windows) => format!("//{host}{path}"),
        _ => return None,
    }))
}

fn file_uri(path: &Path) -> Uri {
    let mut text = path.to_string_lossy().into_owned();
    let mut lead = "file://";
    if cfg!(windows) {
        (lead, text) = match text.strip_prefix(r"\\?\UNC\") {
            Some(shared) => (lead, shared.replace('\\', "/")),
            None => (
                "file:///",
                text.trim_start_matches(r"\\?\").replace('\\', "/"),
            ),
        };
    }
    let uri = format!("{lead}{}", percent_encode(text.as_bytes(), ESCAPED));
    uri.parse().expect("all that a URI cannot hold is escaped")
}

/// Converts for one message, and counts the lines of each file once.
pub struct Converter<'a> {
    encoding: Encoding,
    open: &'a BTreeMap<PathBuf, Document>,
    lines: HashMap<PathBuf, Lines>,
}

impl<'a> Converter<'a> {
    pub fn new(encoding: Encoding, open: &'a BTreeMap<PathBuf, Document>) -> Self {
        Self {
            encoding,
            open,
            lines: HashMap::new(),
        }
    }

    /// An open file goes by the name that the client gave it.
    pub fn uri(&self, path: &Path) -> Uri {
        self.open
            .get(path)
            .map_or_else(|| file_uri(path), |document| document.uri.clone())
    }

    pub fn range(&mut self, at: &Location) -> lsp_types::Range {
        let count = || Lines::new(&at.page.text, self.encoding);
        self.lines
            .entry(at.page.path.clone())
            .or_insert_with(count)
            .range(&at.range)
    }

    pub fn location(&mut self, at: &Location) -> lsp_types::Location {
        lsp_types::Location::new(self.uri(&at.page.path), self.range(at))
    }

    pub fn text_edit(&mut self, Edit { at, text }: &Edit) -> TextEdit {
        let has_crlf = self
            .open
            .get(&at.page.path)
            .is_some_and(|document| document.has_crlf);
        TextEdit::new(
            self.range(at),
            text.replace('\n', if has_crlf { "\r\n" } else { "\n" }),
        )
    }

    pub fn workspace_edit(&mut self, edits: &[Edit]) -> WorkspaceEdit {
        let mut by_file = BTreeMap::<&Path, Vec<_>>::new();
        for edit in edits {
            by_file
                .entry(&edit.at.page.path)
                .or_default()
                .push(self.text_edit(edit));
        }
        WorkspaceEdit::new(
            by_file
                .into_iter()
                .map(|(path, edits)| (self.uri(path), edits))
                .collect(),
        )
    }

    pub fn diagnostic(
        &mut self,
        Finding {
            at,
            diagnostic,
            related,
        }: &Finding,
    ) -> Diagnostic {
        let mut message = diagnostic.message.clone();
        message.extend(
            diagnostic
                .notes
                .iter()
                .map(|note| format!("\nnote: {}", note.text)),
        );
        message.extend(diagnostic.help.iter().map(|help| format!("\nhelp: {help}")));
        let related =
            Vec::from_iter(
                related
                    .iter()
                    .map(|(at, text)| DiagnosticRelatedInformation {
                        location: self.location(at),
                        message: text.clone(),
                    }),
            );
        let is_idle = matches!(diagnostic.code, Code::Unused | Code::UnreachableState);
        Diagnostic {
            range: self.range(at),
            severity: Some(match diagnostic.level {
                Level::Error => DiagnosticSeverity::ERROR,
                Level::Warning | Level::Allowed => DiagnosticSeverity::WARNING,
            }),
            code: Some(NumberOrString::String(diagnostic.code.name().to_owned())),
            source: Some("sinew".to_owned()),
            message,
            related_information: (!related.is_empty()).then_some(related),
            tags: is_idle.then(|| vec![DiagnosticTag::UNNECESSARY]),
            ..Diagnostic::default()
        }
    }
}
