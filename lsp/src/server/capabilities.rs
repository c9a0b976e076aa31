//! What the client and the server tell each other that they can do.

use super::lines::Encoding;
use super::{convert, tokens};
use lsp_types::{InitializeParams, WorkspaceFolder};
use serde_json::{Value, json};
use std::path::PathBuf;

#[derive(Clone, Copy)]
pub struct Client {
    pub encoding: Encoding,
    pub takes_snippets: bool,
    pub takes_nested_outline: bool,
}

impl Client {
    pub fn of(params: &InitializeParams) -> Self {
        let can = &params.capabilities;
        let offered = can
            .general
            .iter()
            .flat_map(|general| general.position_encodings.iter().flatten());
        let mut encodings = offered.filter_map(|kind| match kind.as_str() {
            "utf-8" => Some(Encoding::Utf8),
            "utf-16" => Some(Encoding::Utf16),
            "utf-32" => Some(Encoding::Utf32),
            _ => None,
        });
        let text = can.text_document.as_ref();
        let snippets = || {
            text?
                .completion
                .as_ref()?
                .completion_item
                .as_ref()?
                .snippet_support
        };
        let nested = || {
            text?
                .document_symbol
                .as_ref()?
                .hierarchical_document_symbol_support
        };
        Self {
            encoding: encodings.next().unwrap_or(Encoding::Utf16),
            takes_snippets: snippets() == Some(true),
            takes_nested_outline: nested() == Some(true),
        }
    }

    /// The answer to `initialize`.
    pub fn offer(self) -> Value {
        json!({
            "serverInfo": { "name": "sinew", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "positionEncoding": match self.encoding {
                    Encoding::Utf8 => "utf-8",
                    Encoding::Utf16 => "utf-16",
                    Encoding::Utf32 => "utf-32",
                },
                "textDocumentSync": {
                    "openClose": true,
                    "change": lsp_types::TextDocumentSyncKind::INCREMENTAL,
                    "save": true,
                },
                "completionProvider": { "triggerCharacters": ["@", ".", "\"", "/"] },
                "hoverProvider": true,
                "definitionProvider": true,
                "referencesProvider": true,
                "renameProvider": { "prepareProvider": true },
                "documentSymbolProvider": true,
                "foldingRangeProvider": true,
                "semanticTokensProvider": { "legend": tokens::legend(), "full": true },
                "documentFormattingProvider": true,
                "codeActionProvider": { "codeActionKinds": [lsp_types::CodeActionKind::QUICKFIX] },
                "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
            },
        })
    }
}

pub fn folders(params: &InitializeParams) -> Vec<PathBuf> {
    #[allow(deprecated, reason = "some clients send nothing else")]
    let root = params.root_uri.iter().filter_map(convert::path);
    root.chain(paths(
        params.workspace_folders.as_deref().unwrap_or_default(),
    ))
    .collect()
}

pub fn paths(folders: &[WorkspaceFolder]) -> Vec<PathBuf> {
    folders
        .iter()
        .filter_map(|folder| convert::path(&folder.uri))
        .collect()
}
