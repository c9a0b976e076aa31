//! The answer to each request. Outside a spec it is nothing, which leaves the rest to rust-analyzer.

use super::capabilities::Client;
use super::convert::{self, Converter};
use super::documents::Document;
use super::lines::Lines;
use super::tokens;
use super::transport::{Outbox, Refusal};
use crate::analysis::{self, Choice, File, Fix, Heading, OldName, Sort, Workspace};
use lsp_server::{ErrorCode, Request};
use lsp_types::notification::ShowMessage;
use lsp_types::request::{self as asked, Request as _};
use lsp_types::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::PathBuf;

pub struct Session {
    client: Client,
    pub outbox: Outbox,
    pub workspace: Workspace,
    pub open: BTreeMap<PathBuf, Document>,
    /// From the renames so far.
    old_names: Vec<OldName>,
}

/// An open file, and an offset in it if the request has a position.
struct Cursor {
    file: File,
    offset: usize,
}

fn failed(why: String) -> Refusal {
    (ErrorCode::RequestFailed, why)
}

impl Session {
    pub fn new(client: Client, outbox: Outbox) -> Self {
        Self {
            client,
            outbox,
            workspace: Workspace::default(),
            open: BTreeMap::new(),
            old_names: Vec::new(),
        }
    }

    pub fn converter(&self) -> Converter<'_> {
        Converter::new(self.client.encoding, &self.open)
    }

    /// Says whether it has looked at the disk again.
    pub fn answer(&mut self, Request { id, method, params }: Request) -> bool {
        self.outbox.clone().attempt(id, || match &*method {
            asked::Completion::METHOD => self.with(params, Self::completion),
            asked::HoverRequest::METHOD => self.with(params, Self::hover),
            asked::GotoDefinition::METHOD => self.with(params, Self::definitions),
            asked::References::METHOD => self.with(params, Self::references),
            asked::PrepareRenameRequest::METHOD => self.with(params, Self::prepare_rename),
            asked::Rename::METHOD => self.with(params, Self::rename),
            asked::DocumentSymbolRequest::METHOD => self.with(params, Self::outline),
            asked::FoldingRangeRequest::METHOD => self.with(params, Self::folds),
            asked::SemanticTokensFullRequest::METHOD => self.with(params, Self::tokens),
            asked::Formatting::METHOD => self.with(params, Self::format),
            asked::CodeActionRequest::METHOD => self.with(params, Self::fixes),
            asked::Shutdown::METHOD => Ok(Value::Null),
            asked::Initialize::METHOD => Err((
                ErrorCode::InvalidRequest,
                "the server has been initialized".to_owned(),
            )),
            _ => Err((
                ErrorCode::MethodNotFound,
                format!("there is no method `{method}`"),
            )),
        });
        [asked::References::METHOD, asked::Rename::METHOD].contains(&&*method)
    }

    fn with<P: DeserializeOwned, T: Serialize>(
        &mut self,
        params: Value,
        answer: fn(&mut Self, Cursor, P) -> Result<T, Refusal>,
    ) -> Result<Value, Refusal> {
        let invalid = |error: serde_json::Error| (ErrorCode::InvalidParams, error.to_string());
        let position = serde_json::from_value(params["position"].clone()).unwrap_or_default();
        let document: TextDocumentIdentifier =
            serde_json::from_value(params["textDocument"].clone()).map_err(invalid)?;
        let params = serde_json::from_value(params).map_err(invalid)?;
        let path = convert::path(&document.uri).map(|path| analysis::identity(&path));
        let Some(file) = path.and_then(|path| self.workspace.file(&path)) else {
            return Ok(Value::Null);
        };
        let offset = self.client.encoding.offset(&file.page.text, position);
        serde_json::to_value(answer(self, Cursor { file, offset }, params)?).map_err(invalid)
    }

    fn lines(&self, file: &File) -> Lines {
        Lines::new(&file.page.text, self.client.encoding)
    }

    fn locations(&self, all: &[analysis::Location]) -> Option<Vec<Location>> {
        let mut converter = self.converter();
        (!all.is_empty()).then(|| all.iter().map(|at| converter.location(at)).collect())
    }

    fn completion(
        &mut self,
        at: Cursor,
        params: CompletionParams,
    ) -> Result<CompletionList, Refusal> {
        Ok(completion(
            self.client,
            &at.file,
            params.text_document_position.position,
        ))
    }

    fn hover(&mut self, at: Cursor, _: HoverParams) -> Result<Option<Hover>, Refusal> {
        Ok(
            analysis::hover(&at.file, at.offset).map(|(range, value)| Hover {
                contents: HoverContents::Markup(MarkupContent {
                    kind: MarkupKind::Markdown,
                    value,
                }),
                range: Some(self.lines(&at.file).range(&range)),
            }),
        )
    }

    fn definitions(
        &mut self,
        at: Cursor,
        _: GotoDefinitionParams,
    ) -> Result<Option<Vec<Location>>, Refusal> {
        Ok(self.locations(&analysis::definitions(&at.file, at.offset)))
    }

    fn references(
        &mut self,
        at: Cursor,
        params: ReferenceParams,
    ) -> Result<Option<Vec<Location>>, Refusal> {
        let with_definitions = params.context.include_declaration;
        let found = analysis::references(
            &mut self.workspace,
            &at.file.page.path,
            at.offset,
            with_definitions,
        );
        Ok(self.locations(&found))
    }

    fn prepare_rename(
        &mut self,
        at: Cursor,
        _: TextDocumentPositionParams,
    ) -> Result<Option<Range>, Refusal> {
        let name = analysis::renamable(&at.file, at.offset).map_err(failed)?;
        Ok(name.map(|name| self.lines(&at.file).range(&name)))
    }

    fn rename(
        &mut self,
        at: Cursor,
        params: RenameParams,
    ) -> Result<Option<WorkspaceEdit>, Refusal> {
        let renaming = analysis::rename(
            &mut self.workspace,
            &at.file.page.path,
            at.offset,
            &params.new_name,
        );
        let Some(renaming) = renaming.map_err(failed)? else {
            return Ok(None);
        };
        for message in renaming.warnings {
            self.outbox.notify::<ShowMessage>(ShowMessageParams {
                typ: MessageType::WARNING,
                message,
            });
        }
        OldName::remember(&mut self.old_names, renaming.old_names);
        Ok(Some(self.converter().workspace_edit(&renaming.edits)))
    }

    fn outline(
        &mut self,
        at: Cursor,
        params: DocumentSymbolParams,
    ) -> Result<DocumentSymbolResponse, Refusal> {
        let symbols = nested(analysis::outline(&at.file.page), &self.lines(&at.file));
        Ok(match self.client.takes_nested_outline {
            true => symbols.into(),
            false => flat(symbols, None, &params.text_document.uri).into(),
        })
    }

    fn folds(&mut self, at: Cursor, _: FoldingRangeParams) -> Result<Vec<FoldingRange>, Refusal> {
        let lines = self.lines(&at.file);
        let fold = |fold: analysis::Fold| {
            let Range { start, end } = lines.range(&fold.range);
            // The closing bracket stays in sight.
            let end_line = end.line - u32::from(!fold.is_comment);
            (start.line < end_line).then(|| FoldingRange {
                start_line: start.line,
                end_line,
                kind: fold.is_comment.then_some(FoldingRangeKind::Comment),
                ..FoldingRange::default()
            })
        };
        Ok(analysis::folds(&at.file.page)
            .into_iter()
            .filter_map(fold)
            .collect())
    }

    fn tokens(&mut self, at: Cursor, _: SemanticTokensParams) -> Result<SemanticTokens, Refusal> {
        let data = tokens::encode(&at.file, &self.lines(&at.file));
        Ok(SemanticTokens {
            result_id: None,
            data,
        })
    }

    fn format(
        &mut self,
        at: Cursor,
        _: DocumentFormattingParams,
    ) -> Result<Vec<TextEdit>, Refusal> {
        let edit = analysis::format(&at.file.page);
        Ok(Vec::from_iter(
            edit.map(|edit| self.converter().text_edit(&edit)),
        ))
    }

    fn fixes(&mut self, at: Cursor, params: CodeActionParams) -> Result<Vec<CodeAction>, Refusal> {
        let is_wanted = |kind: &CodeActionKind| {
            [CodeActionKind::EMPTY, CodeActionKind::QUICKFIX].contains(kind)
        };
        if params
            .context
            .only
            .is_some_and(|kinds| !kinds.iter().any(is_wanted))
        {
            return Ok(Vec::new());
        }
        let range = self.client.encoding.range(&at.file.page.text, params.range);
        let mut fixes = analysis::fixes(&at.file, range.clone());
        for fix in self
            .old_names
            .iter()
            .filter_map(|old| old.fix(&at.file, range.start))
        {
            if fixes.iter().all(|other| other.title != fix.title) {
                fixes.push(fix);
            }
        }
        let mut converter = self.converter();
        let action = |Fix {
                          title,
                          edits,
                          finding,
                      }| CodeAction {
            title,
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: finding.map(|finding| vec![converter.diagnostic(&finding)]),
            edit: Some(converter.workspace_edit(&edits)),
            ..CodeAction::default()
        };
        Ok(fixes.into_iter().map(action).collect())
    }
}

pub fn completion(client: Client, file: &File, position: Position) -> CompletionList {
    let text = &file.page.text;
    let found = analysis::complete(file, client.encoding.offset(text, position));
    let range = Lines::new(&text[..found.range.end], client.encoding).range(&found.range);
    let item = |(place, Choice { label, sort })| {
        let (kind, detail) = match sort {
            Sort::Name(kind) => (tokens::likeness(kind).2, Some(analysis::noun(kind))),
            Sort::Keyword => (CompletionItemKind::KEYWORD, None),
            Sort::Snippet(_) => (CompletionItemKind::SNIPPET, None),
            Sort::Animation => (CompletionItemKind::VALUE, Some("animation".to_owned())),
            Sort::Joint => (CompletionItemKind::VALUE, Some("joint".to_owned())),
            Sort::File => (CompletionItemKind::FILE, None),
        };
        let (text, format) = match sort {
            Sort::Snippet(_) if !client.takes_snippets => return None,
            Sort::Snippet(text) => (text.to_owned(), Some(InsertTextFormat::SNIPPET)),
            _ => (label.clone(), None),
        };
        Some(CompletionItem {
            label,
            kind: Some(kind),
            detail,
            sort_text: Some(format!("{place:03}")),
            insert_text_format: format,
            text_edit: Some(TextEdit::new(range, text).into()),
            ..CompletionItem::default()
        })
    };
    CompletionList {
        is_incomplete: found.is_cut_short,
        items: found
            .choices
            .into_iter()
            .enumerate()
            .filter_map(item)
            .collect(),
    }
}

#[allow(deprecated, reason = "the field has no default")]
fn nested(headings: Vec<Heading>, lines: &Lines) -> Vec<DocumentSymbol> {
    let symbol = |heading: Heading| DocumentSymbol {
        name: heading.name,
        detail: Some(analysis::noun(heading.kind)),
        kind: tokens::likeness(heading.kind).1,
        tags: None,
        deprecated: None,
        range: lines.range(&heading.range),
        selection_range: lines.range(&heading.name_range),
        children: Some(nested(heading.children, lines)),
    };
    headings.into_iter().map(symbol).collect()
}

#[allow(deprecated, reason = "the field has no default")]
fn flat(
    symbols: Vec<DocumentSymbol>,
    container: Option<&str>,
    uri: &Uri,
) -> Vec<SymbolInformation> {
    let mut all = Vec::new();
    for symbol in symbols {
        all.push(SymbolInformation {
            name: symbol.name.clone(),
            kind: symbol.kind,
            tags: None,
            deprecated: None,
            location: Location::new(uri.clone(), symbol.range),
            container_name: container.map(str::to_owned),
        });
        all.append(&mut flat(
            symbol.children.unwrap_or_default(),
            Some(&symbol.name),
            uri,
        ));
    }
    all
}
