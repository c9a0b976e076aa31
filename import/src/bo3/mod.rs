//! Black Ops 3 archetypes: a tree, a state machine, tables and alias maps, or any of them.

mod aliases;
mod behavior;
mod branch;
mod files;
mod interface;
mod json;
mod machine;
mod schema;
mod selectors;
mod sheet;
mod states;
mod tables;
mod tree;

use crate::naming;
use crate::report::{Report, Word};
use crate::writer::Writer;
use aliases::{Map, Playables};
use files::Files;
use interface::Interface;
use machine::{State, Substate};
use schema::{Definitions, Schema};
use sinew_dsl::foreign::Job;
use sinew_dsl::{Code, Diagnostic, FileId, Loader, Sources, Span};
use states::Places;
use std::collections::HashMap;
use tables::Tables;
use tree::Tree;

/// The files, as read.
#[derive(Default)]
struct Archetype {
    /// The file of its highest tier, which gives it its name.
    main: FileId,
    tree: Option<Tree>,
    states: Option<Vec<State>>,
    tables: Option<Tables>,
    definitions: Option<Definitions>,
    maps: Vec<Map>,
}

/// What the parts of the spec share while they are written.
struct Spec<'a> {
    interface: Interface,
    playables: Playables,
    places: Places,
    /// By the place of the table.
    uses: HashMap<usize, Vec<selectors::Use>>,
    report: &'a mut Report,
}

pub fn translate(job: Job<'_>, loader: &mut dyn Loader, report: &mut Report) -> Option<Writer> {
    let archetype = read(
        job.files,
        &mut Files::new(job.files, job.sources, loader),
        report,
    );
    (report.errors() == 0).then(|| write(archetype, &job, report))
}

fn read(given: &[FileId], files: &mut Files, report: &mut Report) -> Archetype {
    let of_kind = |extension: &str| {
        let has = |&file: &FileId| {
            files
                .sources
                .get(file)
                .path
                .extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(extension))
        };
        Vec::from_iter(given.iter().copied().filter(has))
    };
    let [mut trees, machines, tables, maps, others] =
        ["ai_bt", "ai_asm", "ai_ast", "ai_am", "json"].map(of_kind);
    let mut schemas = Vec::new();
    let mut fragments = Vec::new();
    for file in others {
        match files.json(file, report) {
            Some(json) if json.has("definitions") => schemas.push(file),
            Some(json) if json.has("type") => fragments.push(file),
            Some(json) => drop(report.syntax::<()>(
                json.span,
                "this is neither a fragment of a tree nor the definitions of columns",
                match json.has("frames") {
                    true => "to check a sheet from Aseprite, name it in a spec with `clips from`",
                    false => "",
                },
            )),
            None => {}
        }
    }
    if trees.is_empty() && !fragments.is_empty() {
        trees.push(fragments.remove(0));
    }
    let main = [&trees[..], &machines, &tables, &maps, given].concat()[0];
    let kinds = [
        (trees, "tree"),
        (machines, "state machine"),
        (tables, "file of tables"),
        (schemas, "file of definitions"),
    ];
    let [tree, machine, tables, schema] = kinds.map(|(of_kind, kind)| only(&of_kind, kind, report));

    let tree = tree.and_then(|file| Tree::read(files.json(file, report)?, files, report));
    for &file in &fragments {
        if tree
            .as_ref()
            .is_some_and(|tree| tree.fragments.iter().all(|&(linked, _)| linked != file))
        {
            report.omit(
                Span::new(file, 0..0),
                "the tree does not link to this fragment, so it is left out",
            );
        }
    }
    let schema =
        schema.or_else(|| files.near(Span::new(tables?, 0..0), &[schema::FILE_NAME], report));
    Archetype {
        main,
        tree,
        states: machine.and_then(|file| machine::read(files.json(file, report)?, report)),
        tables: tables.and_then(|file| Tables::read(file, &files.sources.get(file).text, report)),
        definitions: schema.and_then(|file| Definitions::read(files.json(file, report)?, report)),
        maps: maps
            .into_iter()
            .filter_map(|file| Map::read(file, files.sources, report))
            .collect(),
    }
}

fn only(files: &[FileId], kind: &str, report: &mut Report) -> Option<FileId> {
    for &extra in files.iter().skip(1) {
        let error = Diagnostic::new(
            Code::DuplicateName,
            Span::new(extra, 0..0),
            format!("an archetype has one {kind}, and this is a second"),
        );
        report.push(
            error
                .note_at(Span::new(files[0], 0..0), "this is the first")
                .help("name the files of one archetype at a time"),
        );
    }
    files.first().copied()
}

/// Without a state machine, the substates are those that the tree asks for.
fn states_of(tree: &Tree) -> Vec<State> {
    let mut states: Vec<State> = Vec::new();
    for action in tree
        .actions()
        .into_iter()
        .filter(|action| !action.state.text.contains('>'))
    {
        let path = states::path(&action.state);
        let Some((substate, state)) = path.split_once('@') else {
            continue;
        };
        let word = |text: &str| Word {
            text: text.to_owned(),
            span: action.state.span,
        };
        let place = states
            .iter()
            .position(|known| known.name.text == state)
            .unwrap_or_else(|| {
                states.push(State {
                    name: word(state),
                    substates: Vec::new(),
                });
                states.len() - 1
            });
        if states[place]
            .substates
            .iter()
            .all(|known| known.name.text != substate)
        {
            states[place]
                .substates
                .push(Substate::named(word(substate)));
        }
    }
    states
}

fn write(
    Archetype {
        main,
        tree,
        states,
        tables,
        definitions,
        maps,
    }: Archetype,
    job: &Job<'_>,
    report: &mut Report,
) -> Writer {
    let mut out = Writer::default();
    heading(job.files, job.sources, &mut out);
    let gaps = [
        (
            tree.is_some() && states.is_none(),
            "There was no state machine, so the states are those that the tree names.",
        ),
        (
            states.is_some() && tables.is_none(),
            "There were no tables, so clips stand in for them, and nothing decorates, aims or shoots.",
        ),
        (
            tables.is_some() && maps.is_empty(),
            "There was no alias map, so clips stand in for the aliases.",
        ),
    ];
    gaps.into_iter()
        .filter(|&(is_missing, _)| is_missing)
        .for_each(|(_, remark)| out.comment("//", remark));

    let mut states = states
        .or_else(|| tree.as_ref().map(states_of))
        .unwrap_or_default();
    states::put_start_first(&mut states);
    let schema = tables
        .as_ref()
        .map(|tables| Schema::new(tables, definitions.as_ref(), report))
        .unwrap_or_default();
    let name = job.name.map_or_else(
        || naming::character(&job.sources.get(main).path),
        str::to_owned,
    );
    let interface = Interface::new(&schema, &name, job.name.unwrap_or_default());
    let mut spec = Spec {
        interface,
        playables: Playables::new(&maps),
        places: Places::new(&states),
        uses: HashMap::new(),
        report,
    };

    // Each tier declares what those below it must know of.
    let [mut behavior, mut machine, mut selectors] = [(); 3].map(|()| Writer::inside_item());
    if let Some(tree) = &tree {
        behavior::write(tree, job.sources, &mut spec, &mut behavior);
    }
    states::Machine {
        spec: &mut spec,
        states: &states,
        tables: tables.as_ref(),
    }
    .write(&mut machine);
    if let Some(tables) = &tables {
        selectors::write(tables, &schema, &mut spec, &mut selectors);
    }

    spec.interface.write_enums(&schema, &mut out);
    out.gap();
    out.comment(
        "//",
        "The game's scripts can look up any table or alias, so none is unused.",
    );
    out.line("#[allow(unused)]");
    out.open(format!("pub character {name}"), Some(Span::new(main, 0..0)));
    spec.interface.write(&schema, &mut out);
    [behavior, machine, selectors]
        .into_iter()
        .for_each(|part| out.append(part));
    spec.playables.write(&mut out);
    out.close();
    out
}

fn heading(files: &[FileId], sources: &Sources, out: &mut Writer) {
    out.comment("//", "Imported from Black Ops 3:");
    for &file in files {
        out.comment(
            "//",
            &format!(
                "- {}",
                sources
                    .get(file)
                    .path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
            ),
        );
    }
}
