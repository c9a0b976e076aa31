//! The thread that compiles. It takes events in order, and publishes whenever none is waiting.

use super::Latest;
use super::answers::Session;
use super::capabilities::Client;
use super::documents::Document;
use super::transport::Outbox;
use crate::analysis::Spec;
use lsp_server::Request;
use lsp_types::notification::PublishDiagnostics;
use lsp_types::{Diagnostic, PublishDiagnosticsParams};
use std::collections::{BTreeMap, HashMap};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

/// How often the files that were read are looked at again. Not every client can watch them.
const POLL: Duration = Duration::from_millis(500);

pub enum Event {
    Text(Document),
    Closed(PathBuf),
    Folders {
        added: Vec<PathBuf>,
        removed: Vec<PathBuf>,
    },
    /// Something has been saved.
    Disk,
    Request(Request),
    /// A proof has found something.
    Proved,
    Stop,
}

pub struct Analyst {
    session: Session,
    latest: Latest,
    prover: Sender<Arc<Spec>>,
    /// What the client has for each file.
    published: BTreeMap<PathBuf, PublishDiagnosticsParams>,
    has_news: bool,
}

impl Analyst {
    pub fn new(
        client: Client,
        outbox: Outbox,
        latest: Latest,
        events: Sender<Event>,
    ) -> io::Result<Self> {
        let (prover, specs) = mpsc::channel::<Arc<Spec>>();
        let prove = move || {
            for spec in specs {
                if matches!(
                    panic::catch_unwind(AssertUnwindSafe(|| spec.prove())),
                    Ok(true)
                ) {
                    let _ = events.send(Event::Proved);
                }
            }
        };
        thread::Builder::new()
            .stack_size(sinew_live::STACK_BYTES)
            .spawn(prove)?;
        Ok(Self {
            session: Session::new(client, outbox),
            latest,
            prover,
            published: BTreeMap::new(),
            has_news: false,
        })
    }

    pub fn run(mut self, inbox: &Receiver<Event>) {
        let mut polled = Instant::now();
        loop {
            let event = inbox.try_recv().or_else(|_| {
                self.catch_up();
                inbox.recv_timeout(POLL.saturating_sub(polled.elapsed()))
            });
            match event {
                Ok(Event::Stop) => return self.catch_up(),
                Ok(event) => self.hear(event),
                Err(_) => {
                    self.has_news |= self.session.workspace.poll();
                    polled = Instant::now();
                }
            }
        }
    }

    fn hear(&mut self, event: Event) {
        let Session {
            workspace, open, ..
        } = &mut self.session;
        match event {
            Event::Text(document) => {
                workspace.set(document.page.clone());
                open.insert(document.page.path.clone(), document);
            }
            Event::Closed(path) => {
                workspace.close(&path);
                open.remove(&path);
            }
            Event::Folders { added, removed } => {
                removed
                    .iter()
                    .for_each(|folder| workspace.remove_folder(folder));
                added.iter().for_each(|folder| workspace.add_folder(folder));
            }
            Event::Disk => workspace.look_again(),
            Event::Request(request) => {
                // A client takes an answer to mean that it has the diagnostics of the same text.
                self.catch_up();
                self.has_news = self.session.answer(request);
                return;
            }
            Event::Proved | Event::Stop => {}
        }
        self.has_news = true;
    }

    fn catch_up(&mut self) {
        if std::mem::take(&mut self.has_news)
            && panic::catch_unwind(AssertUnwindSafe(|| self.publish())).is_err()
        {
            self.session
                .outbox
                .log("a bug in Sinew has kept a spec from being checked".to_owned());
        }
    }

    fn publish(&mut self) {
        let findings = self.session.workspace.findings();
        let Session {
            workspace, open, ..
        } = &mut self.session;
        let files = HashMap::from_iter(
            open.keys()
                .filter_map(|path| Some((path.clone(), workspace.file(path)?))),
        );
        // Freeing the old ones takes time, and must hold up neither a completion nor the diagnostics.
        let old = std::mem::replace(
            &mut *self.latest.lock().unwrap_or_else(PoisonError::into_inner),
            files,
        );

        let session = &self.session;
        let mut converter = session.converter();
        let paths = session.open.keys().chain(self.published.keys());
        let mut all = BTreeMap::<PathBuf, Vec<Diagnostic>>::from_iter(
            paths.map(|path| (path.clone(), Vec::new())),
        );
        for finding in &findings {
            all.entry(finding.at.page.path.clone())
                .or_default()
                .push(converter.diagnostic(finding));
        }
        for (path, diagnostics) in all {
            let (open, last) = (session.open.get(&path), self.published.remove(&path));
            let uri = match (open, &last) {
                (None, Some(last)) => last.uri.clone(),
                _ => converter.uri(&path),
            };
            let params =
                PublishDiagnosticsParams::new(uri, diagnostics, open.map(|open| open.version));
            if last.as_ref() != Some(&params) {
                session.outbox.notify::<PublishDiagnostics>(params.clone());
            }
            if open.is_some() || !params.diagnostics.is_empty() {
                self.published.insert(path, params);
            }
        }
        drop(old);
        for spec in self.session.workspace.take_unproved() {
            let _ = self.prover.send(spec);
        }
    }
}
