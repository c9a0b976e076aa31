//! Edits that do what a diagnostic's help says.

use super::page::child;
use super::{Edit, File, Finding, Location, Spec};
use sinew_dsl::Code;
use sinew_dsl::model::Machine;
use sinew_syntax::{Kind, Node};
use std::ops::Range;

pub struct Fix {
    pub title: String,
    pub edits: Vec<Edit>,
    /// What it mends.
    pub finding: Option<Finding>,
}

/// For the findings that touch `range`, the likeliest first.
pub fn fixes(file: &File, range: Range<usize>) -> Vec<Fix> {
    let mut all = Vec::<Fix>::new();
    for spec in &file.specs {
        for finding in spec.findings() {
            let at = &finding.at;
            if at.page.path != file.page.path
                || at.range.end < range.start
                || range.end < at.range.start
            {
                continue;
            }
            let offers = match finding.diagnostic.code {
                Code::TableGap => rows(spec, &finding),
                Code::UnhandledEnd => endings(spec, &finding),
                _ => nearest(&finding),
            };
            for (title, edit) in offers.unwrap_or_default() {
                let is_same =
                    |fix: &Fix| fix.title == title && fix.edits[0].at.range == edit.at.range;
                if !all.iter().any(is_same) {
                    let (edits, finding) = (vec![edit], Some(finding.clone()));
                    all.push(Fix {
                        title,
                        edits,
                        finding,
                    });
                }
            }
        }
    }
    all
}

type Offers = Option<Vec<(String, Edit)>>;

fn nearest(finding: &Finding) -> Offers {
    let mut help = finding.diagnostic.help.iter();
    let name = help.find_map(|help| help.strip_prefix("did you mean `")?.strip_suffix("`?"))?;
    let text = match finding.at.text().ends_with(['"', '#']) {
        true => format!("{name:?}"),
        false => name.to_owned(),
    };
    Some(vec![(
        format!("Change it to `{text}`"),
        finding.at.clone().replace(text),
    )])
}

fn rows(spec: &Spec, finding: &Finding) -> Offers {
    let (table, _) = finding.at.declaration()?;
    let rows = table
        .descendants()
        .filter(|node| node.kind() == Kind::playable);
    let first_clip = || Some(&*owner(spec, finding)?.clips.values().next()?.name.text);
    let clip = rows.last().map(Node::text).or_else(first_clip)?;
    let mut texts = Vec::new();
    if let Some(columns) = child(table, Kind::columns) {
        let names = columns.children().filter(|node| node.kind() == Kind::name);
        let cells =
            Vec::from_iter(names.map(|name| example(&finding.diagnostic.message, name.text())));
        if cells.iter().any(|&cell| cell != "_") {
            texts.push(format!("{} => {clip};", cells.join(", ")));
        }
        texts.push(format!(
            "{}=> {clip};",
            if cells.is_empty() { "" } else { "_ " }
        ));
    } else {
        texts.push(format!("else {clip};"));
    }
    additions(&finding.at, table, texts)
}

/// The value that a message gives for a column.
fn example<'a>(message: &'a str, column: &str) -> &'a str {
    let after = message.split_once(&format!("`{column}` is "));
    after
        .and_then(|(_, rest)| rest.split([',', ' ']).next())
        .unwrap_or("_")
}

fn endings(spec: &Spec, finding: &Finding) -> Offers {
    let (state, _) = finding
        .at
        .declaration()
        .filter(|(node, _)| node.kind() == Kind::state)?;
    let machine = owner(spec, finding)?;
    let id = machine
        .states
        .find(|state| state.name.span == finding.diagnostic.span)?;
    let (layer, first) = (machine.layer_of(id), machine.group_of(id).first());
    let start = machine.layers[layer].start;
    let next = if machine.is_gated(layer) {
        let is_leaving = machine.group_of(id).kind == sinew_dsl::model::GroupKind::Holster;
        Some(if is_leaving { "holstered" } else { "idle" })
    } else if first != id {
        Some(&*machine.states[first].name.text)
    } else {
        (start != id).then(|| &*machine.group_of(start).name.text)
    };
    let texts = next
        .map(|next| format!("end -> {next};"))
        .into_iter()
        .chain(["hold;".to_owned()]);
    additions(&finding.at, state, texts.collect())
}

fn owner<'a>(spec: &'a Spec, finding: &Finding) -> Option<&'a Machine> {
    let found = spec.occurrences_at(&finding.at.page.path, finding.at.range.start);
    spec.owner(spec.index().symbol(found.first()?.symbol))
}

/// Offers each text as the last entry of a block, which is made if `node` ends with `;`.
fn additions(name: &Location, node: Node, texts: Vec<String>) -> Offers {
    let page = &name.page;
    let last = node.children().last().filter(|last| !last.is_missing())?;
    let end = last.range().start;
    let line = page.text[..end].rfind('\n').map_or(0, |end| end + 1);
    let lead = &page.text[line..end];
    let add = |text: String| {
        let edit = if last.kind() == Kind::semicolon {
            page.at(last.range()).replace(format!(" {{ {text} }}"))
        } else if lead.trim().is_empty() {
            page.at(line..line).replace(format!("{lead}    {text}\n"))
        } else {
            page.at(line + lead.trim_end().len()..end)
                .replace(format!(" {text} "))
        };
        (format!("Add `{text}`"), edit)
    };
    Some(texts.into_iter().map(add).collect())
}
