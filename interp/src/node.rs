//! Entering states and nodes, and choosing what they play.

use crate::Event;
use crate::lane::WideFade;
use crate::step::Step;
use sinew_model::{Choice, Cue, Length, MarkId, NodeId, NumberId, Pick, Role, StateId};
use sinew_runtime::space::Cursor;
use sinew_runtime::{Blend, CueNumbers, Elapsed, Ending, Fading, Pace, Tie, Trace, arith};

type Phase = Option<sinew_runtime::Phase>;

impl Step<'_> {
    pub fn length(&self, number: Option<NumberId>) -> Option<u32> {
        Some(self.machine.number(number?) as u32)
    }

    pub fn blend(&self, number: Option<NumberId>) -> Option<Blend> {
        Some(Blend {
            length: self.length(number)?,
            is_smooth: self.machine.smooth.contains(&number?),
        })
    }

    pub fn pick(&mut self, weights: Option<NumberId>, count: usize) -> usize {
        let Some(first) = weights else { return 0 };
        let weights = &self.program.numbers[first.index()..][..count];
        if self.rehearsal.is_some() && self.is_searched() {
            // It leaves the generator as it was, so it is no draw for a script to foretell.
            return self.probe().piece(count);
        }
        match self.host.probe() {
            Some(probe) => probe.draw(weights, &mut self.memory.random),
            None => self.memory.random.pick(weights) as usize,
        }
    }

    /// The phase for a node to keep, if it keeps one.
    fn phase_for(&mut self, node: NodeId) -> Phase {
        match &self.machine.nodes[node] {
            node if node.by_marks => self.tied(Tie::Marks),
            node if node.sync => self.tied(Tie::Fraction),
            _ => None,
        }
    }

    fn tied(&mut self, tie: Tie) -> Phase {
        let program = self.program;
        if !self.lane().entered {
            return None;
        }
        let (cues, is_new) = (self.cue_numbers(), self.begun[self.layer].is_some());
        if tie == Tie::Place && self.is_searched() {
            self.departure = Some(self.depart(cues, is_new));
        }
        let position = self.position();
        sinew_runtime::Phase::of(&self.lane().timeline(program), position, cues, is_new, tie)
    }

    pub fn cue_numbers(&mut self) -> CueNumbers {
        let node = self.node();
        CueNumbers {
            node: self.lane().node.index() as u32,
            first_at: node.cue_number(Cue::At(0)),
            first_mark: node.cue_number(Cue::Mark(MarkId::new(0))),
        }
    }

    fn measure(&mut self) {
        if let Length::Measured(length) = &self.node().length {
            self.lane().measured = if self.is_ranged() {
                self.measure_ranged(length)
            } else {
                arith::length(self.evaluate(length))
            };
        }
    }

    /// Goes to a state, by way of a bridge if one has something to play.
    pub fn travel(&mut self, to: StateId, blend: Option<NumberId>) {
        match self.machine.bridge_between(self.node().state, to) {
            Some(bridge) if self.has_something_to_play(bridge) => {
                self.enter(bridge, blend);
                self.lane().heading = Some(to);
            }
            _ => self.enter(to, blend),
        }
    }

    fn has_something_to_play(&mut self, state: StateId) -> bool {
        let machine = self.machine;
        match machine.nodes[machine.states[state].node].clip_set.pick {
            Pick::Table {
                table,
                can_miss: true,
            } => !self.matches(table).is_empty(),
            _ => true,
        }
    }

    /// Enters a layer's first state, or the one that a save restarts in.
    pub fn enter_afresh(&mut self, layer: sinew_model::LayerId) {
        if self.lane().owed == 0 {
            return self.enter(self.program.start(layer), None);
        }
        let timeline = self.memory.lanes[self.layer].timeline(self.program);
        for window in self.lane().playhead(&timeline).windows_to_close() {
            self.emit(crate::Event::WindowClosed(sinew_model::WindowId::new(
                window as usize,
            )));
        }
        self.enter(self.node().state, None);
    }

    pub fn enter(&mut self, id: StateId, blend: Option<NumberId>) {
        let state = &self.machine.states[id];
        let phase = match self.machine.nodes[state.node].carries {
            true => self.tied(Tie::Place),
            false => self.phase_for(state.node),
        };
        let lane = self.lane();
        lane.node = state.node;
        lane.entered = true;
        lane.elapsed = Elapsed(0);
        lane.heading = None;
        lane.lapped = false;
        lane.detoured = false;
        self.trace(Trace::Entered { state: &state.path });
        self.note_followed();
        self.measure();
        // A table sees what `enter` has done.
        if self.machine.table_of(self.node()).is_some() {
            self.perform(&state.enter);
            self.play(blend, phase);
        } else {
            self.play(blend, phase);
            self.perform(&state.enter);
        }
    }

    /// Goes to another node of the same state.
    pub fn go(&mut self, node: NodeId) {
        self.wrap_up();
        let phase = self.phase_for(node);
        self.lane().node = node;
        self.note_followed();
        self.measure();
        self.play(None, phase);
    }

    /// What happens whenever a play stops.
    pub fn wrap_up(&mut self) {
        for place in 0..self.node().windows.len() {
            self.close(place);
        }
        self.hand_over_motion();
    }

    pub fn hand_over_motion(&mut self) {
        if self.node().motion_at_end && self.layer == 0 {
            let position = self.lane().position;
            self.move_root(0, position);
        }
    }

    pub fn play(&mut self, blend: Option<NumberId>, phase: Phase) {
        match &self.node().clip_set.pick {
            &Pick::Table { table, .. } => {
                let row = self.find(table, None);
                self.play_row(row, blend, phase);
            }
            pick => {
                self.lane().row = None;
                let take = if let Pick::Choice(choice) = pick {
                    self.draw(choice)
                } else {
                    0
                };
                self.begin(take, blend, None, phase);
            }
        }
    }

    fn draw(&mut self, choice: &Choice) -> usize {
        let draw = choice.draw(self.memory.skin);
        draw.first + self.pick(draw.weights, draw.count)
    }

    fn set_row(&mut self, row: Option<usize>) {
        let Pick::Table { table, .. } = self.node().clip_set.pick else {
            return;
        };
        self.lane().row = row;
        if let Some(ranking) = self.machine.tables[table].ranking()
            && let Some(dwell) = self.length(ranking.dwell)
            && let Some(timer) = self.machine.layers[self.machine.layer_of(self.node().state)].dwell
        {
            self.memory.timers[timer.index()] = dwell;
        }
        self.explain(table, row);
    }

    fn play_row(&mut self, row: Option<usize>, blend: Option<NumberId>, phase: Phase) {
        self.set_row(row);
        let node = self.node();
        match (self.machine.table_of(node), row) {
            (Some(table), Some(row)) => {
                let row = &table.rows[row];
                let take = self.draw(&row.choice);
                self.begin(take, blend, row.blend, phase);
            }
            _ => {
                self.emit(Event::NoRow(node.state));
                self.begin(node.clip_set.takes.len(), blend, None, phase);
            }
        }
    }

    fn begin(
        &mut self,
        take: usize,
        way_in: Option<NumberId>,
        of_row: Option<NumberId>,
        phase: Phase,
    ) {
        let machine = self.machine;
        let program = self.program;
        let node = self.node();
        let id = self.lane().node;
        let state = &machine.states[node.state];
        let otherwise = match node.role {
            Role::Part | Role::Still if id != state.node => {
                self.begun[self.layer].unwrap_or(machine.default_blend)
            }
            _ => state.blend,
        };
        let is_first = self.begun[self.layer].is_none();
        self.begun[self.layer] = Some(way_in.or(node.blend).or(of_row).or(otherwise));
        let lane = self.lane();
        lane.play = program.first_play(id) + take as u32;
        lane.held = false;
        lane.pace = Pace::NORMAL;
        lane.cursor = Cursor::default();
        let timeline = lane.timeline(program);
        let handover = match phase {
            Some(phase) => phase.hand_over(&timeline, self.cue_numbers(), &program.numbers),
            None => None,
        };
        let start = match self.is_searched() {
            true => self.begin_in_search(handover),
            false => handover.unwrap_or_default(),
        };
        let is_seen = self.host.probe().is_none();
        let lane = self.lane();
        if is_seen {
            let fade = lane.fade.get_or_insert_with(|| Box::new(WideFade::NONE));
            fade.note_play(handover.and(phase).map(|phase| phase.tie()), is_first);
        }
        (lane.echoes, lane.owed) = (start.echoes, 0);
        (lane.position, lane.fired) = (start.position, start.cues_behind);
        if let Some(beat) = self.beat() {
            self.memory.timers[beat] = 0;
        }
        if node.carries {
            let open = timeline.windows_around(start.position, node.windows.len() as u32);
            for place in (0..node.windows.len()).filter(|place| open >> place & 1 != 0) {
                self.fire(Cue::Open(place));
            }
        }
        if let Some(take) = node.clip_set.takes.get(take) {
            if let Some(mix) = take.mix {
                self.host.mix(mix);
            }
            self.trace(Trace::Played {
                clip: &machine.clips[take.clip].name.text,
            });
        }
    }

    /// Takes the state's detour if its table has begun to match.
    pub fn try_detour(&mut self) -> bool {
        let machine = self.machine;
        let node = self.node();
        let own = &machine.nodes[machine.states[node.state].node];
        let Some(detour) = own.detour else {
            return false;
        };
        let Pick::Table { table, .. } = machine.nodes[detour].clip_set.pick else {
            return false;
        };
        let matches = !self.matches(table).is_empty();
        let takes = matches && node.detour.is_some() && !self.lane().detoured;
        self.lane().detoured = matches && (takes || self.lane().detoured);
        if takes {
            self.go(detour);
        }
        takes
    }

    /// Plays another row or another skin's clip, if one is called for.
    pub fn try_switch(&mut self) -> bool {
        let program = self.program;
        let node = self.node();
        let id = self.lane().node;
        let timeline = self.lane().timeline(program);
        let once = timeline.play().ending == Ending::Once;
        let take = (self.lane().play - program.first_play(id)) as usize;
        let over = once && self.lane().has_ended(&timeline);
        let skin = self.memory.skin;
        let row = match &node.clip_set.pick {
            _ if !self.machine.can_switch(node) => return false,
            Pick::Choice(choice) if once || choice.draw(skin).takes().contains(&take) => {
                return false;
            }
            &Pick::Table { table, .. } => {
                let current = self.lane().row;
                if self.is_locked(once, over) {
                    return false;
                }
                let row = self.find(table, current);
                let plays_on = !over
                    && row.is_some_and(|row| {
                        self.machine.tables[table].rows[row]
                            .choice
                            .draw(skin)
                            .takes()
                            .contains(&take)
                    });
                if plays_on && row != current {
                    self.set_row(row);
                }
                if plays_on || (row == current && once) {
                    return false;
                }
                Some(row)
            }
            _ => None,
        };
        let phase = self.phase_for(id);
        self.wrap_up();
        match row {
            Some(row) => self.play_row(row, None, phase),
            None => self.play(None, phase),
        }
        true
    }

    fn is_locked(&mut self, once: bool, over: bool) -> bool {
        let machine = self.machine;
        let node = self.node();
        let row = self.lane().row;
        let position = self.lane().position;
        let Some(table) = machine.table_of(node) else {
            return false;
        };
        let Some(ranking) = table.ranking() else {
            return row.is_some()
                && once
                && (!over || (machine.states[node.state].terminal && node.role == Role::Own));
        };
        let timer = ranking
            .dwell
            .and(machine.layers[machine.layer_of(node.state)].dwell);
        let finishing = row.is_some_and(|row| table.rows[row].finish)
            && if once { !over } else { position != 0 };
        finishing || timer.is_some_and(|timer| self.memory.timers[timer.index()] > 0)
    }
}
