//! Puts the events of a parallel step in the order that one thread would have given them.

use crate::SinewEvent;
use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use sinew::Machine;
use std::sync::{Mutex, PoisonError};

/// It keeps its room from step to step.
pub(crate) struct Inbox<M: Machine> {
    /// Each with its turn to arrive. One thread steps an entity, so its own arrive in order.
    events: Mutex<Vec<(SinewEvent<M>, usize)>>,
    /// Where the events of each entity begin, once they are sorted.
    firsts: EntityHashMap<usize>,
}

impl<M: Machine> Inbox<M> {
    pub fn put(&self, event: SinewEvent<M>) {
        let mut events = self.events.lock().unwrap_or_else(PoisonError::into_inner);
        let turn = events.len();
        events.push((event, turn));
    }

    /// Hands on every event, in the order of their `entities`.
    pub fn drain(
        &mut self,
        entities: impl Iterator<Item = Entity>,
        mut deliver: impl FnMut(SinewEvent<M>),
    ) {
        let events = self
            .events
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        if events.is_empty() {
            return;
        }
        // A stable sort would allocate.
        events.sort_unstable_by_key(|&(event, turn)| (event.entity, turn));
        self.firsts.clear();
        for (place, (event, _)) in events.iter().enumerate() {
            self.firsts.entry(event.entity).or_insert(place);
        }
        for entity in entities {
            if let Some(&first) = self.firsts.get(&entity) {
                let rest = events[first..].iter().map(|&(event, _)| event);
                rest.take_while(|event| event.entity == entity)
                    .for_each(&mut deliver);
            }
        }
        events.clear();
    }
}

impl<M: Machine> Default for Inbox<M> {
    fn default() -> Self {
        Self {
            events: default(),
            firsts: default(),
        }
    }
}
