//! Tables inside a step: finding a row, playing it, changing it, and saying why.
//!
//! A row is counted from 1 over all of an item's tables, and 0 is none.

use super::data::{Node, Pick, Role};
use super::enter::Phase;
use super::logic::Sizes;
use super::stored::node_at;
use super::{BuiltIn, Mode, Rules, Run, length_at};
use crate::tables::Question;
use crate::{Array, Blend, Ending, Timeline, Trace, Vec3};

type Columns<L> = <<L as super::Logic>::Room as Sizes>::Columns;

impl<'a, L: Rules<H>, H, M: Mode> Run<'a, L, H, M> {
    #[inline]
    fn question(&mut self, table: u32) -> Question<'a, Columns<L>> {
        let mut values = Columns::<L>::filled(0);
        L::columns(self, table, values.items_mut());
        Question {
            values,
            velocity: L::velocity(self.input, table).unwrap_or(Vec3::ZERO),
            numbers: self.numbers(),
        }
    }

    /// Whether a table has a row, without asking the game to choose one.
    pub(super) fn has_row(&mut self, table: u32) -> bool {
        L::TABLES
            .table(table)
            .first(&self.question(table))
            .is_some()
    }

    /// The row to play after `current`.
    #[inline]
    pub(super) fn find_row(&mut self, id: u32, current: u32) -> u32 {
        let table = L::TABLES.table(id);
        let question = self.question(id);
        let place = if table.has_chooser {
            self.let_game_choose(id, &question.values, table.place_of(current))
        } else {
            table.first(&question)
        };
        place.map_or(0, |place| table.number_of(place))
    }

    /// The game is asked only when it has a choice, and its choice stands for as long as it
    /// matches.
    #[inline(never)]
    fn let_game_choose(
        &mut self,
        table: u32,
        values: &Columns<L>,
        current: Option<u32>,
    ) -> Option<u32> {
        let mut matches = L::TABLES.table(table).matches(values);
        let mut count = 0;
        for place in matches.clone() {
            if Some(place) == current {
                return current;
            }
            count += 1;
        }
        let choice = match count {
            0 | 1 => 0,
            _ if !self.is_live() => 0,
            _ => L::choose(self, table, &mut matches.clone()).min(count - 1),
        };
        matches.nth(choice)
    }

    pub(super) fn play_row(
        &mut self,
        node: &Node,
        table: u32,
        number: u32,
        blend: Option<Blend>,
        phase: Phase,
    ) {
        self.set_row(node, table, number);
        let skin = self.stored.skin();
        let numbers = self.numbers();
        let row = L::TABLES.row(number);
        let place = match row {
            Some(row) => row.choice.in_skin(skin).pick(self.random(), numbers),
            None => {
                self.tell(BuiltIn::NoRow(node.state));
                // A table that can miss has one more play, with no clip.
                node.plays - 1
            }
        };
        let blend = self.blend_into(node, blend, row.and_then(|row| row.blend));
        self.begin(node, place, blend, phase);
    }

    #[inline]
    fn set_row(&mut self, node: &Node, table: u32, number: u32) {
        self.lane_mut(node.layer as usize).row = number;
        let dwell = length_at(self.numbers(), L::TABLES.table(table).dwell);
        if let (Some(timer), Some(length)) = (L::LAYERS[node.layer as usize].dwell, dwell) {
            self.start_timer(timer as usize, length.into());
        }
        if const { M::LISTENS } {
            self.explain_row(table, number);
        }
    }

    fn explain_row(&mut self, id: u32, chosen: u32) {
        let table = L::TABLES.table(id);
        let question = self.question(id);
        let winner = table.place_of(chosen);
        self.trace(Trace::Selected {
            table: table.name,
            row: L::TABLES.row(chosen).map(|row| row.text),
        });
        for place in 0..table.competing() {
            if Some(place) != winner
                && let Some(column) = table.objection(&question, place, winner)
                && let Some(row) = L::TABLES.row(table.number_of(place))
            {
                self.trace(Trace::RuledOut {
                    table: table.name,
                    row: row.text,
                    column,
                });
            }
        }
    }

    /// Asks the table again. Returns whether another clip began.
    #[inline]
    pub(super) fn try_row(&mut self, node: &Node, table: u32, timeline: &Timeline) -> bool {
        let lane = *self.lane(node.layer as usize);
        let is_once = timeline.play().ending == Ending::Once;
        let is_over = lane.is_over(timeline);
        if self.is_row_locked(node, table, timeline) {
            return false;
        }
        let number = self.find_row(table, lane.row);
        let place = lane.play.wrapping_sub(node.first_play);
        let skin = self.stored.skin();
        let row = L::TABLES.row(number);
        if !is_over && row.is_some_and(|row| row.choice.in_skin(skin).contains(place)) {
            // A row that has the clip that is playing does not start it over.
            if number != lane.row {
                self.set_row(node, table, number);
            }
            return false;
        } else if number == lane.row && is_once {
            return false;
        }
        let phase = self.phase_for(node);
        self.wrap_up(node);
        self.play_row(node, table, number, None, phase);
        true
    }

    /// Whether the node keeps its row without asking.
    #[inline]
    fn is_row_locked(&self, node: &Node, table: u32, timeline: &Timeline) -> bool {
        let table = L::TABLES.table(table);
        let lane = self.lane(node.layer as usize);
        let is_once = timeline.play().ending == Ending::Once;
        if !table.is_actor() {
            // A body that has fallen stays down.
            let is_final = node.terminal && node.role == Role::Own;
            return lane.row != 0 && is_once && (is_final || !lane.is_over(timeline));
        }
        let dwell = table.dwell.and(L::LAYERS[node.layer as usize].dwell);
        let is_midway = match is_once {
            true => !lane.is_over(timeline),
            false => lane.head.position(timeline) != 0,
        };
        dwell.is_some_and(|timer| self.is_running(timer as usize))
            || (is_midway && L::TABLES.row(lane.row).is_some_and(|row| row.finish))
    }

    /// Whether a layer's selector may give it another row before its next instant.
    #[inline]
    pub fn is_row_open(&self, layer: usize, terminal: bool) -> bool {
        !self.lane(layer).keeps_row(L::PLAYS, terminal)
    }

    /// A detour is taken once each time that its table begins to match. Returns whether it was now.
    #[inline]
    pub(super) fn try_detour(&mut self, node: &Node) -> bool {
        let detour = match node.detour {
            Some(detour) => node_at::<L>(detour),
            None if node.role == Role::Detour => node,
            None => return false,
        };
        let Pick::Table(table) = detour.pick else {
            return false;
        };
        let has_row = self.has_row(table);
        let lane = self.lane_mut(node.layer as usize);
        lane.detoured &= has_row;
        let Some(detour) = node.detour.filter(|_| has_row && !lane.detoured) else {
            return false;
        };
        lane.detoured = true;
        self.wrap_up(node);
        self.go(detour);
        true
    }
}
