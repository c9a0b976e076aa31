//! The text of each open document, exactly as the client has it.

use super::convert;
use super::lines::Encoding;
use crate::analysis::Page;
use lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams, Uri,
};
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

/// One version of a document.
#[derive(Clone)]
pub struct Document {
    pub uri: Uri,
    pub version: i32,
    /// It has the same lines and columns, whatever the ends of its lines.
    pub page: Arc<Page>,
    pub has_crlf: bool,
}

pub struct Documents {
    encoding: Encoding,
    /// By their URIs.
    open: HashMap<String, (String, Arc<Page>)>,
}

impl Documents {
    pub fn new(encoding: Encoding) -> Self {
        Self {
            encoding,
            open: HashMap::new(),
        }
    }

    pub fn page(&self, uri: &Uri) -> Option<Arc<Page>> {
        Some(self.open.get(uri.as_str())?.1.clone())
    }

    pub fn open(&mut self, params: DidOpenTextDocumentParams) -> Option<Document> {
        let item = params.text_document;
        self.keep(item.uri, item.version, item.text)
    }

    pub fn change(&mut self, params: DidChangeTextDocumentParams) -> Option<Document> {
        let (mut text, _) = self.open.remove(params.text_document.uri.as_str())?;
        for change in params.content_changes {
            match change.range {
                Some(range) => text.replace_range(self.encoding.range(&text, range), &change.text),
                None => text = change.text,
            }
        }
        self.keep(params.text_document.uri, params.text_document.version, text)
    }

    pub fn close(&mut self, params: &DidCloseTextDocumentParams) -> Option<PathBuf> {
        let (_, page) = self.open.remove(params.text_document.uri.as_str())?;
        Some(page.path.clone())
    }

    fn keep(&mut self, uri: Uri, version: i32, text: String) -> Option<Document> {
        let page = Page::new(&convert::path(&uri)?, &text);
        let has_crlf = text.contains("\r\n");
        self.open
            .insert(uri.as_str().to_owned(), (text, page.clone()));
        Some(Document {
            uri,
            version,
            page,
            has_crlf,
        })
    }
}
