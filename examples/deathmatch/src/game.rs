//! The rules of the match. All of its state is one `Copy` value.

use crate::arsenal::Slot;
use crate::hands::{Deed, Hands};
use crate::lobby::{self, Desires, Joiner, SEATS, Seat};
use crate::players::{self, Pad};
use crate::{Lobby, RATE, Soldier, Team, soldier};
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
    Overheated(SeatId),
    ReloadsOnTheRun(SeatId, Slot),
    Killed {
        by: SeatId,
        with: &'static str,
        victim: SeatId,
    },
}

#[derive(Clone, Copy)]
struct Actor {
    hands: Hands,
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
        let team = self
            .lobby
            .seat(seat)
            .map_or(Team::Red, |own| own.fields.team);
        let actor = Actor {
            hands: Hands::new(team, seed),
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
        let mut deeds = Vec::new();
        let is_alive = actor.health > 0;
        if is_alive {
            // The weapons lie along a circuit, one a metre.
            let item = (actor.place.forward as usize / 1_000_000 + seat.index()) % self.items.len();
            if let Hands::Found(arsenal) = &mut actor.hands
                && desires.grab
                && self.items[item] <= self.frame
            {
                let slot = Slot::all()[item];
                let gain = arsenal.pick_up(slot);
                if gain != Gain::Refused {
                    self.items[item] = self.frame + RESTOCK_FRAMES;
                    tell(News::PickedUp(seat, slot, gain));
                }
            }
            deeds = actor.hands.step(TICK, desires, actor.health < HEALTH / 2);
        }

        let killed = !is_alive && !actor.body.state().is_terminal();
        let (arms, held) = match &actor.hands {
            Hands::Found(arsenal) => (arsenal.arms(), arsenal.active()),
            Hands::Issued(_) => Default::default(),
        };
        let input = soldier::Input {
            arms,
            running: desires.running,
            killed,
        };
        actor.place = actor.place.then(actor.body.step(TICK, &input, |_, event| {
            if let (soldier::Event::ReloadsOnTheRun, Some(slot)) = (event, held) {
                tell(News::ReloadsOnTheRun(seat, slot));
            }
        }));

        for deed in deeds {
            let Deed::Hit(with, damage) = deed else {
                tell(News::Overheated(seat));
                continue;
            };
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

    /// The kind of fault that makes peers drift apart: a change that not all of them make.
    pub fn steal_a_bullet(&mut self) {
        for actor in self.actors.iter_mut().flatten() {
            if let Hands::Issued(kit) = &mut actor.hands {
                let bullets = kit.pools().bullets.saturating_sub(1);
                return kit.set_pools(crate::issue::Pools { bullets });
            }
        }
    }

    /// The snapshot of each seat's weapons.
    pub fn hands(&self) -> [Vec<u8>; SEATS] {
        self.actors.map(|actor| {
            let mut bytes = Vec::new();
            if let Some(actor) = actor {
                actor.hands.snapshot(|own| bytes.extend(own));
            }
            bytes
        })
    }

    /// Of the snapshots and not of memory, so it is the same in every build and on every platform.
    pub fn checksum(&self) -> u64 {
        let mut sum = xxh3_64_with_seed(&self.lobby.to_bytes(), self.frame.into());
        let mut add = |bytes: &[u8]| sum = xxh3_64_with_seed(bytes, sum);
        self.items.iter().for_each(|item| add(&item.to_le_bytes()));
        for actor in self.actors.iter().flatten() {
            actor.hands.snapshot(&mut add);
            add(&actor.body.to_bytes());
            add(&actor.place.forward.to_le_bytes());
            add(&[actor.health]);
        }
        sum
    }
}
