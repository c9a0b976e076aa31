//! Plays one tick of a recording, and hears what happens in it.

use super::view::{self, milliseconds};
use crate::graph::rule_key;
use crate::run::Narrator;
use sinew_dsl::Program;
use sinew_dsl::model::{ExternId, Rule};
use sinew_interp::script::{Happening, Playback, Rate};
use sinew_interp::{Asking, LoadoutEvent, Notice, Timed};
use sinew_runtime::{Motion, Time, Trace};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::{mem, ptr};

/// Of the log: the milliseconds into its tick, a word for its kind, and the rest.
pub type Line = (f64, &'static str, String);

/// All that a run takes from one tick to the next.
#[derive(Clone)]
pub struct Head {
    pub playback: Playback,
    pub place: Motion,
    /// The key and the text of the last rule that fired.
    pub rule: Option<[String; 2]>,
    /// By slot and table: its last asking, and the tick of that.
    pub askings: BTreeMap<(Option<usize>, usize), (Asking, u64)>,
    /// Those that the last tick called.
    actions: Vec<ExternId>,
}

/// What happened during one tick.
#[derive(Default)]
pub struct Tick {
    pub number: u64,
    pub log: Vec<Line>,
    pub timed: Vec<(Time, Timed)>,
    /// Whether any of it was spent in a `pause`.
    pub has_paused: bool,
}

impl Head {
    pub fn new(program: &Arc<Program>, seed: u64, rate: Rate) -> Self {
        Self {
            playback: Playback::new(Arc::clone(program), seed, rate, Vec::new()),
            place: Motion::ZERO,
            rule: None,
            askings: BTreeMap::new(),
            actions: Vec::new(),
        }
    }

    pub fn step<'a>(
        &mut self,
        program: &'a Arc<Program>,
        rate: Rate,
        narrator: &mut Narrator<'a>,
    ) -> Tick {
        let shown = self.playback.running().shown();
        let mut tick = Tick {
            number: self.playback.tick(),
            has_paused: shown.is_some_and(|own| own.paused_for() != Time::ZERO),
            ..Tick::default()
        };
        let called_before = mem::take(&mut self.actions);
        let motion = self.playback.step(&mut |at, happening| {
            match happening {
                Happening::Asked(asking) => {
                    let key = (asking.slot, asking.table.index());
                    self.askings.insert(key, (asking, tick.number));
                    return;
                }
                Happening::Action(action) => {
                    self.actions.push(action);
                    // A service that runs on every tick would drown the rest.
                    if called_before.contains(&action) {
                        return;
                    }
                }
                Happening::Trace(Trace::Fired { rule }) => {
                    let rule = rule_with(rule, program);
                    self.rule = rule.map(|rule| [rule_key(rule), rule.text.to_string()]);
                }
                Happening::Trace(Trace::Paused { time }) => tick.has_paused |= time != Time::ZERO,
                Happening::Notice(Notice::Loadout(LoadoutEvent::Drawn(_))) => self.rule = None,
                Happening::Timed(timed) => tick.timed.push((at, timed)),
                _ => {}
            }
            tick.note(at, narrator.tell(happening).and_then(|told| told.columns()));
        });
        self.place = self.place.then(motion);
        for change in narrator.changes(self.playback.running()) {
            tick.note(rate.length(tick.number), change.columns());
        }
        tick
    }
}

impl Tick {
    fn note(&mut self, at: Time, columns: Option<(&'static str, String)>) {
        let line = columns.map(|(kind, text)| (milliseconds(at.units()), kind, text));
        self.log.extend(line);
    }
}

/// Two rules can read alike, so the one that a trace borrows its text from is found by address.
fn rule_with<'a>(text: &str, program: &'a Arc<Program>) -> Option<&'a Rule> {
    view::machines(program)
        .flat_map(|own| own.machine.rules.values())
        .find(|own| ptr::eq(own.text.as_str(), text))
}
