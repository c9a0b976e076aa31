//! The rules of the match. All of its state is one `Copy` value.

use crate::arsenal::{self, Event, Slot};
use crate::lobby::{self, Desires, Joiner, SEATS, Seat};
use crate::players::{self, Pad};
use crate::{Arsenal, Lobby, RATE, Soldier, Team, soldier};
use crate::{assault_rifle, bazooka, beretta, dart_gun, desert_eagle, grenade, shotgun};
use sinew::{Gain, Motion, SeatEvent, SeatId, Time};
use xxhash_rust::xxh3::xxh3_64_with_seed;

const TICK: Time = Time::hz(RATE);
const HEALTH: u8 = 60;
/// How long a weapon that was picked up stays out of the world.
const RESTOCK_FRAMES: u32 = 5 * RATE;

/// What the match tells the presentation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Joined(u64, lobby::Joined),
    Dropped(SeatId),
    Seat(SeatEvent),
    PickedUp(SeatId, Slot, Gain),
    Shot(SeatId),
    ReloadsOnTheRun(SeatId, Slot),
    Killed {
        by: SeatId,
        with: Slot,
        victim: SeatId,
    },
}

#[derive(Clone, Copy)]
struct Actor {
    arsenal: Arsenal,
    body: Soldier,
    place: Motion,
    health: u8,
}

#[derive(Clone, Copy)]
pub struct Game {
    pub frame: u32,
    lobby: Lobby,
    /// Each is numbered for its seat.
    actors: [Option<Actor>; SEATS],
    /// The frame from which each weapon lies in the world again.
    items: [u32; Slot::all().len()],
}

struct Controls<'a> {
    frame: u32,
    pads: &'a [Pad],
    events: Vec<SeatEvent>,
}

impl lobby::Host for Controls<'_> {
    fn on_event(&mut self, _: Time, event: SeatEvent) {
        self.events.push(event);
    }

    fn human(&mut self, _: SeatId, seat: &Seat) -> Desires {
        seat.user()
            .map_or_else(Desires::default, |user| self.pads[user as usize].desires())
    }

    fn bot(&mut self, id: SeatId, _: &Seat) -> Desires {
        players::bot(id.index(), self.frame)
    }
}

fn team(number: usize) -> Team {
    Team::all()[number % 2]
}

fn damage(event: Event) -> Option<(Slot, u8)> {
    Some(match event {
        Event::Beretta(beretta::Event::Shot { damage }) => (Slot::Beretta, 4 * damage),
        Event::Eagle(desert_eagle::Event::Shot { damage }) => (Slot::Eagle, 2 * damage),
        Event::DartGun(dart_gun::Event::Shot { damage }) => (Slot::DartGun, damage),
        Event::Shotgun(shotgun::Event::Shot { rays }) => (Slot::Shotgun, 3 * rays),
        Event::Rifle(assault_rifle::Event::Shot) => (Slot::Rifle, 8),
        Event::Rifle(assault_rifle::Event::Launched) => (Slot::Rifle, 40),
        Event::Bazooka(bazooka::Event::Launched) => (Slot::Bazooka, 60),
        Event::Grenade(grenade::Event::Thrown) => (Slot::Grenade, 40),
        _ => return None,
    })
}

impl Game {
    pub fn new(bots: usize) -> Self {
        let mut lobby = Lobby::new();
        for number in 0..bots {
            lobby.add_bot(lobby::Fields { team: team(number) });
        }
        Self {
            frame: 0,
            lobby,
            actors: [None; SEATS],
            items: [0; Slot::all().len()],
        }
    }

    /// A person's user id is their place in `pads`.
    pub fn advance(&mut self, pads: &[Pad], mut tell: impl FnMut(News)) {
        pads.iter()
            .enumerate()
            .for_each(|(user, pad)| self.attend(user, pad, &mut tell));
        let mut controls = Controls {
            frame: self.frame,
            pads,
            events: Vec::new(),
        };
        let desires = self.lobby.step(TICK, &mut controls);
        for event in controls.events {
            match event {
                SeatEvent::Spawn(seat) => self.spawn(seat),
                SeatEvent::Despawn(_, actor) => self.actors[actor as usize] = None,
                _ => {}
            }
            tell(News::Seat(event));
        }
        for (seat, desires) in (0..).map(SeatId).zip(desires) {
            self.act(seat, desires, &mut tell);
        }
        self.frame += 1;
    }

    fn attend(&mut self, user: usize, pad: &Pad, tell: &mut impl FnMut(News)) {
        let joiner = Joiner {
            user: user as u64,
            spectator: false,
            team: team(user),
        };
        let own = self
            .lobby
            .seats()
            .find(|(_, seat)| seat.connected() && seat.user() == Some(joiner.user));
        match own.map(|(id, _)| id) {
            None if pad.online => tell(News::Joined(joiner.user, self.lobby.join(&joiner))),
            Some(seat) if !pad.online && self.lobby.disconnect(seat) => tell(News::Dropped(seat)),
            Some(seat) if pad.grab => _ = self.lobby.command(seat, lobby::Request::Grab),
            _ => {}
        }
    }

    fn spawn(&mut self, seat: SeatId) {
        let seed = players::dice(seat.index(), self.frame);
        let actor = Actor {
            arsenal: Arsenal::new(seed),
            body: Soldier::new(seed),
            place: Motion::ZERO,
            health: HEALTH,
        };
        self.actors[seat.index()] = Some(actor);
        self.lobby.attach(seat, seat.0.into());
    }

    /// An actor is given desires, and cannot tell whose they are.
    fn act(&mut self, seat: SeatId, desires: Desires, tell: &mut impl FnMut(News)) {
        let Some(actor) = &mut self.actors[seat.index()] else {
            return;
        };
        let mut hits = Vec::new();
        let is_alive = actor.health > 0;
        if is_alive {
            // The weapons lie along a circuit, one a metre.
            let item = (actor.place.forward as usize / 1_000_000 + seat.index()) % self.items.len();
            if desires.grab && self.items[item] <= self.frame {
                let slot = Slot::all()[item];
                let gain = actor.arsenal.pick_up(Slot::all()[item]);
                if gain != Gain::Refused {
                    self.items[item] = self.frame + RESTOCK_FRAMES;
                    tell(News::PickedUp(seat, slot, gain));
                }
            }
            if desires.key != 0 {
                actor.arsenal.cycle(desires.key);
            }
            let input = arsenal::Input {
                primary: desires.primary,
                secondary: desires.secondary,
            };
            actor
                .arsenal
                .step(TICK, &input, |_, event| hits.extend(damage(event)));
        }

        let killed = !is_alive && !actor.body.state().is_terminal();
        let input = soldier::Input {
            arms: actor.arsenal.arms(),
            running: desires.running,
            killed,
        };
        let held = actor.arsenal.active();
        actor.place = actor.place.then(actor.body.step(TICK, &input, |_, event| {
            if let (soldier::Event::ReloadsOnTheRun, Some(slot)) = (event, held) {
                tell(News::ReloadsOnTheRun(seat, slot));
            }
        }));

        for (with, damage) in hits {
            tell(News::Shot(seat));
            if let Some(victim) = self.hurt_an_enemy(seat, damage) {
                tell(News::Killed {
                    by: seat,
                    with,
                    victim,
                });
            }
        }
    }

    /// Returns the victim, if it dies.
    fn hurt_an_enemy(&mut self, by: SeatId, damage: u8) -> Option<SeatId> {
        let own = self.lobby.seat(by)?.fields.team;
        let enemies = || {
            self.lobby
                .seats()
                .filter(|(_, seat)| seat.alive() && seat.fields.team != own)
        };
        let choice = players::dice(by.index(), self.frame / (4 * RATE))
            .checked_rem(enemies().count() as u64)?;
        let (victim, _) = enemies().nth(choice as usize)?;
        let actor = self.actors[victim.index()].as_mut()?;
        actor.health = actor.health.saturating_sub(damage);
        (actor.health == 0 && self.lobby.kill(victim)).then_some(victim)
    }

    /// Of the snapshots and not of memory, so it is the same in every build and on every platform.
    pub fn checksum(&self) -> u64 {
        let mut sum = xxh3_64_with_seed(&self.lobby.to_bytes(), self.frame.into());
        let mut add = |bytes: &[u8]| sum = xxh3_64_with_seed(bytes, sum);
        self.items.iter().for_each(|item| add(&item.to_le_bytes()));
        for actor in self.actors.iter().flatten() {
            add(&actor.arsenal.to_bytes());
            add(&actor.body.to_bytes());
            add(&actor.place.forward.to_le_bytes());
            add(&[actor.health]);
        }
        sum
    }
}
