//! `.ai_am` files, and the clips, aliases and skins that they become.

use super::sheet::Sheet;
use crate::naming::{self, Namespace};
use crate::report::{Report, Word};
use crate::writer::{Text, Writer, at};
use sinew_dsl::{FileId, Sources, Span};
use std::collections::{HashMap, HashSet};

pub struct Map {
    name: String,
    span: Span,
    aliases: Vec<(Word, Vec<Word>)>,
}

impl Map {
    pub fn read(file: FileId, sources: &Sources, report: &mut Report) -> Option<Self> {
        let source = sources.get(file);
        let errors = report.errors();
        let span = Span::new(file, 0..0);
        if source.text.trim().is_empty() {
            return report.syntax(span, "this file is empty", "");
        }
        let mut aliases = Vec::new();
        let mut seen = HashMap::new();
        for line in Sheet::read(file, &source.text, report)?.lines {
            let mut cells = line.cells.into_iter();
            let Some(alias) = cells.next() else { continue };
            let clips: Vec<Word> = cells.filter(|clip| !clip.text.is_empty()).collect();
            if alias.text.is_empty() || clips.is_empty() {
                report.syntax::<()>(
                    line.span,
                    "expected an alias and at least one clip",
                    "a line is `alias,clip,clip…`",
                );
            } else if let Some(first) = seen.insert(alias.key(), alias.span) {
                report.duplicate("alias", &alias, first);
            }
            aliases.push((alias, clips));
        }
        let name = naming::snake(
            &source
                .path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase(),
        );
        (report.errors() == errors).then_some(Self {
            name,
            span,
            aliases,
        })
    }
}

struct Clip {
    name: String,
    original: Word,
    loops: bool,
}

struct Alias {
    name: String,
    original: Word,
    /// Its clips in each map that has it, by the map's place.
    clips: Vec<(usize, Vec<usize>)>,
}

/// Everything that a row or a state can play, and the name space that it shares with the tables.
#[derive(Default)]
pub struct Playables {
    pub names: Namespace,
    clips: Vec<Clip>,
    clip_places: HashMap<String, usize>,
    aliases: Vec<Alias>,
    alias_places: HashMap<String, usize>,
    maps: Vec<(String, Span)>,
    /// The clip for a row that has none.
    pose: Option<String>,
}

impl Playables {
    pub fn new(maps: &[Map]) -> Self {
        let mut all = Self::default();
        // Clips go first, because it is their names that the game's assets have.
        for clip in maps
            .iter()
            .flat_map(|map| &map.aliases)
            .flat_map(|(_, clips)| clips)
        {
            all.clip(clip);
        }
        let mut skins = Namespace::without(&["base"]);
        for (place, map) in maps.iter().enumerate() {
            all.maps.push((
                if place == 0 {
                    String::new()
                } else {
                    skins.claim(map.name.clone())
                },
                map.span,
            ));
            for (alias, clips) in &map.aliases {
                let clips = clips.iter().map(|clip| all.clip(clip)).collect();
                let known = *all.alias_places.entry(alias.key()).or_insert_with(|| {
                    let name = naming::kept(&alias.key());
                    let name = all.names.claim(if all.names.has(&name) {
                        name + "_alias"
                    } else {
                        name
                    });
                    all.aliases.push(Alias {
                        name,
                        original: alias.clone(),
                        clips: Vec::new(),
                    });
                    all.aliases.len() - 1
                });
                all.aliases[known].clips.push((place, clips));
            }
        }
        all
    }

    fn clip(&mut self, original: &Word) -> usize {
        *self.clip_places.entry(original.key()).or_insert_with(|| {
            let name = self.names.claim(naming::kept(&original.key()));
            self.clips.push(Clip {
                name,
                original: original.clone(),
                loops: false,
            });
            self.clips.len() - 1
        })
    }

    /// A clip in the place of something whose file is not among those given.
    pub fn stand_in(&mut self, original: &Word, loops: bool) -> Text {
        let clip = self.clip(original);
        self.clips[clip].loops |= loops;
        at(original.span, &self.clips[clip].name)
    }

    pub fn pose(&mut self) -> Text {
        Text::from(
            &*self
                .pose
                .get_or_insert_with(|| self.names.claim("no_animation".to_owned())),
        )
    }

    /// What a cell's alias is called in the spec. With `loops`, its clips become loops.
    pub fn alias(&mut self, cell: &Word, loops: bool, report: &mut Report) -> Text {
        let Some(alias) = self
            .alias_places
            .get(&cell.key())
            .map(|&place| &self.aliases[place])
        else {
            if !self.maps.is_empty() {
                report.unknown(
                    cell,
                    "alias",
                    self.aliases.iter().map(|alias| &*alias.original.text),
                );
            }
            return self.stand_in(cell, loops);
        };
        if alias.clips[0].0 != 0 {
            report.omit(
                cell.span,
                "this alias is only in a later map, so those clips also serve without that skin",
            );
        }
        for &clip in alias
            .clips
            .iter()
            .flat_map(|(_, clips)| clips)
            .filter(|_| loops)
        {
            self.clips[clip].loops = true;
        }
        at(cell.span, &alias.name)
    }

    pub fn write(&self, out: &mut Writer) {
        out.gap();
        self.aliases
            .iter()
            .for_each(|alias| self.write_alias(alias, &alias.clips[0].1, out));
        for (map, (name, span)) in self.maps.iter().enumerate().skip(1) {
            out.gap();
            out.open(format!("skin {name}"), Some(*span));
            for alias in &self.aliases {
                let own = alias
                    .clips
                    .iter()
                    .filter(|(of, clips)| *of == map && *clips != alias.clips[0].1);
                own.for_each(|(_, clips)| self.write_alias(alias, clips, out));
            }
            out.close();
        }
        out.gap();
        if let Some(pose) = &self.pose {
            out.comment(
                "///",
                "What a row plays if all of its animations are outputs. There is no such asset.",
            );
            out.line(format!("clip {pose}: 0ms, loop;"));
        }
        for Clip {
            name,
            original,
            loops,
        } in &self.clips
        {
            let binding = naming::binding(name, &original.key());
            let loops = if *loops { ", loop" } else { "" };
            out.line(at(
                original.span,
                format!("extern clip {name}{binding}{loops};"),
            ));
        }
    }

    /// A clip that is listed several times weighs that much.
    fn write_alias(&self, alias: &Alias, clips: &[usize], out: &mut Writer) {
        let mut counts = HashMap::<usize, usize>::new();
        clips
            .iter()
            .for_each(|&clip| *counts.entry(clip).or_default() += 1);
        let mut seen = HashSet::new();
        let choices = clips.iter().filter(|&&clip| seen.insert(clip)).map(|clip| {
            match (counts[clip], &self.clips[*clip].name) {
                (count, name) if count > 1 && counts.len() > 1 => {
                    at(alias.original.span, format!("{count} * {name}"))
                }
                (_, name) => at(alias.original.span, name),
            }
        });
        let head = at(alias.original.span, format!("alias {} = ", alias.name));
        match counts.len() {
            1 => out.line(head.then(Text::join(choices, "")).then(";")),
            _ => out.list(head.then("random ["), choices.collect(), "];"),
        }
    }
}
