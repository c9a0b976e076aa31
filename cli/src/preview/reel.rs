//! A recording with checkpoints, so that any part of it is played as quickly as its start.

use super::http::Refusal;
use super::tick::{Head, Line, Tick};
use crate::run::Narrator;
use serde::Deserialize;
use sinew_dsl::{Program, Source};
use sinew_interp::script::{self, Entry, Rate};
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

pub const MOST_TICKS: u64 = 100_000;
/// The ticks from one checkpoint to the next.
const STRETCH: u64 = 200;
/// A stretch with more lines than this is played again when they are wanted.
const KEPT_LINES: usize = 200;
/// Each page plays one at a time.
const KEPT_REELS: usize = 4;

/// The page's recording.
#[derive(Deserialize)]
pub struct Take {
    hz: u32,
    /// As text, because the page's numbers are too small for some.
    seed: String,
    script: String,
}

/// The reels that were played last.
#[derive(Default)]
pub struct Reels(VecDeque<Reel>);

pub struct Reel {
    pub program: Arc<Program>,
    pub rate: Rate,
    pub seed: u64,
    pub script: String,
    entries: Vec<Entry>,
    /// Each line of the script that does not fit the item, counted from 1, with the reason.
    pub skipped: Vec<(usize, String)>,
    /// At the start of each stretch, as far as it has been played.
    checkpoints: Vec<Head>,
    /// For each stretch before the last checkpoint.
    logs: Vec<Option<Vec<(u64, Line)>>>,
    /// How many ticks the present request has cost.
    pub played: u64,
}

/// The end of a tick.
pub struct Moment<'a> {
    pub tick: &'a Tick,
    pub head: &'a Head,
    pub narrator: &'a Narrator<'a>,
}

impl Reels {
    pub fn of(&mut self, program: &Arc<Program>, take: &Take) -> Result<&mut Reel, Refusal> {
        let rate = Rate::new(take.hz).ok_or_else(|| Refusal::bad("that is no tick rate"))?;
        let seed =
            (take.seed.parse()).map_err(|_| Refusal::bad("a seed is a whole number from 0"))?;
        if !program.runs() {
            return Err(Refusal::bad(
                "this item has no `machine`, so there is nothing to play",
            ));
        }
        let is_it =
            |own: &Reel| Arc::ptr_eq(&own.program, program) && (own.rate, own.seed) == (rate, seed);
        let known = self
            .0
            .iter()
            .position(is_it)
            .and_then(|place| self.0.remove(place));
        self.0
            .push_front(known.unwrap_or_else(|| Reel::new(program, rate, seed)));
        self.0.truncate(KEPT_REELS);
        let reel = &mut self.0[0];
        reel.follow(&take.script);
        reel.played = 0;
        Ok(reel)
    }
}

impl Reel {
    fn new(program: &Arc<Program>, rate: Rate, seed: u64) -> Self {
        Self {
            program: Arc::clone(program),
            rate,
            seed,
            script: String::new(),
            entries: Vec::new(),
            skipped: Vec::new(),
            checkpoints: vec![Head::new(program, seed, rate)],
            logs: Vec::new(),
            played: 0,
        }
    }

    /// Keeps the checkpoints up to the first tick at which this script differs from the last.
    fn follow(&mut self, text: &str) {
        if text == self.script {
            return;
        }
        let source = Source {
            path: "script".into(),
            text: text.to_owned(),
        };
        let mut written = Vec::new();
        self.skipped.clear();
        for (line, entry) in script::entries(&source, &self.program) {
            match entry {
                Ok(entry) => written.push(entry),
                Err(error) => self.skipped.push((line, error.message)),
            }
        }
        let entries = script::schedule(written, self.rate);
        let same = entries
            .iter()
            .zip(&self.entries)
            .take_while(|(new, old)| new == old)
            .count();
        let changed = entries.get(same).into_iter().chain(self.entries.get(same));
        let sound = changed.fold(MOST_TICKS, |sound, entry| sound.min(entry.tick));
        self.logs.truncate((sound / STRETCH) as usize);
        self.checkpoints.truncate(self.logs.len() + 1);
        (self.script, self.entries) = (source.text, entries);
    }

    /// Shows `watch` each of these ticks.
    pub fn play(&mut self, ticks: Range<u64>, watch: &mut dyn FnMut(Moment)) {
        let first = (ticks.start / STRETCH).min(self.logs.len() as u64);
        for stretch in first..ticks.end.div_ceil(STRETCH) {
            self.play_stretch(stretch as usize, &ticks, watch);
        }
    }

    /// The last `count` lines of the log before a tick, and whether there are earlier ones.
    pub fn lines(&mut self, before: u64, count: usize) -> (Vec<(u64, Line)>, bool) {
        self.play(before..before, &mut |_| {});
        let mut lines = Vec::new();
        for stretch in (0..before.div_ceil(STRETCH) as usize).rev() {
            let own = match self.logs[stretch].clone() {
                Some(kept) => kept,
                None => self.play_stretch(stretch, &(0..0), &mut |_| {}),
            };
            lines.extend(own.into_iter().rev().filter(|&(tick, _)| tick < before));
            if lines.len() > count {
                break;
            }
        }
        let has_more = lines.len() > count;
        lines.truncate(count);
        lines.reverse();
        (lines, has_more)
    }

    /// Returns its lines.
    fn play_stretch(
        &mut self,
        stretch: usize,
        watched: &Range<u64>,
        watch: &mut dyn FnMut(Moment),
    ) -> Vec<(u64, Line)> {
        let mut head = self.checkpoints[stretch].clone();
        let ticks = head.playback.tick()..head.playback.tick() + STRETCH;
        let first_at = |tick| self.entries.partition_point(|entry| entry.tick < tick);
        head.playback
            .queue(&self.entries[first_at(ticks.start)..first_at(ticks.end)]);
        let mut narrator = Narrator::new(&self.program, head.playback.running(), false);
        let mut lines = Vec::new();
        for number in ticks {
            let tick = head.step(&self.program, self.rate, &mut narrator);
            if watched.contains(&number) {
                watch(Moment {
                    tick: &tick,
                    head: &head,
                    narrator: &narrator,
                });
            }
            lines.extend(tick.log.into_iter().map(|line| (number, line)));
        }
        self.played += STRETCH;
        if stretch == self.logs.len() {
            self.logs
                .push((lines.len() <= KEPT_LINES).then(|| lines.clone()));
            self.checkpoints.push(head);
        }
        lines
    }
}
