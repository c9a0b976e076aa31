//! The match, in words.

use crate::game::News;
use sinew::{Fate, Gain, Joined, SeatEvent, SeatId};
use std::fmt;

#[derive(Default)]
pub struct Commentary {
    shots: u32,
    kills: u32,
    taken_back: u32,
}

fn name(seat: SeatId) -> String {
    format!("seat {seat}")
}

impl Commentary {
    /// A game would start a sound on `New` and stop it on `Cancelled`. Print cannot be taken back,
    /// so this waits for `Confirmed`.
    pub fn hear(&mut self, fate: Fate, news: &News) -> Option<String> {
        self.taken_back += u32::from(fate == Fate::Cancelled);
        if fate != Fate::Confirmed {
            return None;
        }
        Some(match *news {
            News::Joined(user, Joined::Seated { step, seat }) => {
                format!("user {user} gets {} by `{step}`", name(seat))
            }
            News::Joined(user, _) => format!("user {user} gets no seat"),
            News::Dropped(seat) => format!("{} loses its connection", name(seat)),
            News::Seat(SeatEvent::Spawn(seat)) => format!("{} spawns", name(seat)),
            News::Seat(SeatEvent::BotTookOver(seat)) => {
                format!("a bot stands in at {}", name(seat))
            }
            News::PickedUp(seat, slot, Gain::New(_)) => format!("{} finds the {slot}", name(seat)),
            News::ReloadsOnTheRun(seat, slot) => {
                format!("{} reloads the {slot} on the run", name(seat))
            }
            News::Overheated(seat) => format!("{} overheats the plasma gun", name(seat)),
            News::Killed { by, with, victim } => {
                self.kills += 1;
                format!("{} KILLS {} with the {with}", name(by), name(victim))
            }
            News::Shot(_) => {
                self.shots += 1;
                return None;
            }
            News::Seat(_) | News::PickedUp(..) => return None,
        })
    }
}

impl fmt::Display for Commentary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            shots,
            kills,
            taken_back,
        } = self;
        write!(
            f,
            "{shots} shots and {kills} kills. Rollbacks took back {taken_back} events that were wrongly predicted."
        )
    }
}
