//! A loadout: its weapons side by side, with the pools and the hands that join them.

use crate::snapshot::{Reader, Snapshot, SnapshotError, Writer};
use crate::{Array, Gain, Hands, Held, InHand, Motion, Policy, Requests, Selection, Time, Tracer};
use crate::{Untraced, Variables};

/// A place for one weapon.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    /// Where its weapon's numbers start among the loadout's.
    pub numbers: usize,
    /// How many states the slots before it have.
    pub states_before: u32,
    /// A bit for each of the loadout's requests that its weapon has.
    pub requests: &'static [u64],
    /// Its `key`.
    pub key: Option<u8>,
    /// Whether its weapon has a `holster`.
    pub holsters: bool,
    /// Whether its weapon has anything that runs on while it is put away.
    pub ages: bool,
}

/// Effects that add to a loadout's stock, by the place of what they belong to.
#[derive(Clone, Copy, Debug)]
pub enum Stock {
    /// A slot is picked up for the first time.
    First(u8),
    /// It is picked up again.
    Again(u8),
    /// A `pickup` is collected.
    Pickup(u32),
}

/// An event of the loadout's own, with the place of its slot or request.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is named for its variant of `Event`")]
pub enum Notice {
    Drawn(u32),
    PutAway(u32),
    Refused(u32),
}

/// A generated struct of a loadout's weapons, and what is particular to that loadout.
pub trait Weapons: Copy + Eq + 'static {
    /// Its `Input`.
    type Input: Requests;
    /// Its `Event`.
    type Event;
    /// Its `Pools`.
    type Pools: Variables;
    /// The inside of its `Tuning`.
    type Numbers: Array<i64>;

    /// Its `switch`.
    const POLICY: Policy;
    /// The slots that it has from the start. The first is drawn.
    const START: &[u8];
    /// Its slots.
    const SLOTS: &[Slot];

    /// Each weapon as new.
    fn new(seed: u64, n: &[i64]) -> Self;
    /// The weapon in a slot.
    fn get(&self, slot: u8) -> &dyn Held;
    /// The same, to change.
    fn get_mut(&mut self, slot: u8) -> &mut dyn Held;
    /// Copies each pool into the weapons that share it.
    fn share(&mut self, pools: &Self::Pools);
    /// Resets each weapon.
    fn reset(&mut self, n: &[i64], emit: &mut dyn FnMut(Self::Event));
    /// Returns `false`, and does nothing, if the stock is not wanted.
    fn stock(own: &mut Loadout<Self>, stock: Stock, n: &Self::Numbers) -> bool;
    /// The event for something that has happened, if its `Event` has one.
    fn event(notice: Notice) -> Option<Self::Event>;
}

/// [`Weapons`] whose host is `H`.
pub trait Wielded<H>: Weapons {
    /// `Host::on_event`.
    const ON_EVENT: fn(&mut H, Time, Self::Event);

    /// Steps the weapon in a slot, and copies what it shares back to the pools. Returns the time
    /// that it used, or `None` if it slept.
    fn step(
        parts: (&mut Self, &mut Self::Pools),
        slot: u8,
        turn: InHand<'_, impl Tracer>,
        input: &Self::Input,
        n: &Self::Numbers,
        host: &mut H,
    ) -> Option<u32>;
}

/// All that a loadout remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loadout<W: Weapons> {
    /// Which slots it has, holds and wants.
    pub hands: Hands,
    /// Its pools.
    pub pools: W::Pools,
    /// Its weapons.
    pub weapons: W,
}

/// The seed of the weapon in a slot, which differs from that of every other.
pub const fn seed_of_slot(seed: u64, slot: u8) -> u64 {
    seed ^ ((slot as u64) << 56)
}

impl<W: Weapons> Loadout<W> {
    const COUNT: u8 = W::SLOTS.len() as u8;

    /// With its `start` weapons.
    pub fn new(seed: u64, n: &W::Numbers) -> Self {
        Self::equipped(W::new(seed, n.items()), n)
    }

    fn equipped(weapons: W, n: &W::Numbers) -> Self {
        let mut own = Self {
            hands: Hands::EMPTY,
            pools: Variables::first(n.items()),
            weapons,
        };
        own.weapons.share(&own.pools);
        for &slot in W::START {
            own.stock_first(slot, n);
        }
        if let Some(&first) = W::START.first() {
            own.select(first, true);
        }
        own
    }

    /// Starts over, but for its generators.
    pub fn reset<H>(&mut self, n: &W::Numbers, mut host: H)
    where
        W: Wielded<H>,
    {
        let emit = &mut |event| W::ON_EVENT(&mut host, Time::ZERO, event);
        self.weapons.reset(n.items(), emit);
        *self = Self::equipped(self.weapons, n);
    }

    /// Sets the pools. Each stops at its bounds.
    pub fn set_pools(&mut self, pools: W::Pools, numbers: &[i64]) {
        self.pools = pools.bounded(numbers);
        self.restocked();
    }

    /// Moves from `old` numbers to `new` ones.
    pub fn retune(&mut self, old: &[i64], new: &[i64]) {
        for (slot, place) in W::SLOTS.iter().zip(0..) {
            let weapon = self.weapons.get_mut(place);
            weapon.retune(&old[slot.numbers..], &new[slot.numbers..]);
        }
        self.set_pools(self.pools, new);
    }

    fn in_hand(&mut self) -> Option<&mut dyn Held> {
        Some(self.weapons.get_mut(self.hands.active?))
    }

    fn restocked(&mut self) {
        self.weapons.share(&self.pools);
        if let Some(weapon) = self.in_hand() {
            weapon.wake_up();
        }
    }

    fn draw(&mut self) {
        if let Some(weapon) = self.in_hand() {
            weapon.draw();
        }
    }

    /// Asks for a weapon.
    pub fn select(&mut self, slot: u8, forced: bool) -> Selection {
        let held = self.hands.active.map(|active| {
            let holsters = W::SLOTS[usize::from(active)].holsters;
            (self.weapons.get(active).stance(), holsters)
        });
        let selection = self.hands.select(slot, forced, W::POLICY, held);
        if held.is_none() {
            self.draw();
        } else if selection == Selection::Cancelled
            && let Some(weapon) = self.in_hand()
        {
            // A guard may be waiting for `pending(switch)` to be over.
            weapon.wake_up();
        }
        selection
    }

    /// Asks for the next weapon that has this key.
    pub fn cycle(&mut self, key: u8) -> Selection {
        let mut slots = 0;
        for (slot, place) in W::SLOTS.iter().zip(0..) {
            slots |= u64::from(slot.key == Some(key)) << place;
        }
        match self.hands.after(slots) {
            Some(slot) => self.select(slot, false),
            None => Selection::NotAvailable,
        }
    }

    /// Picks a weapon up.
    pub fn pick_up(&mut self, slot: u8, n: &W::Numbers) -> Gain {
        if self.hands.has(slot) {
            return self.stock(Stock::Again(slot), n);
        }
        self.stock_first(slot, n);
        Gain::New(self.select(slot, false))
    }

    fn stock_first(&mut self, slot: u8, n: &W::Numbers) {
        self.hands.available |= 1 << slot;
        self.stock(Stock::First(slot), n);
    }

    /// Adds to the stock, if that is wanted.
    pub fn stock(&mut self, stock: Stock, n: &W::Numbers) -> Gain {
        if !W::stock(self, stock, n) {
            return Gain::Refused;
        }
        self.restocked();
        Gain::Restocked
    }

    /// What a body sees of it, as the parts of an [`Arms`](crate::Arms).
    pub fn arms(&self, numbers: &[i64]) -> [u32; 5] {
        let Some(active) = self.hands.active else {
            return [0; 5];
        };
        let slot = &W::SLOTS[usize::from(active)];
        let [state, _, id, position, length] =
            self.weapons.get(active).arms(&numbers[slot.numbers..]);
        [
            slot.states_before + state,
            u32::from(active) + 1,
            id,
            position,
            length,
        ]
    }

    /// Lets time pass for the weapon in hand, and what is left over for the next.
    pub fn step_traced<H>(
        &mut self,
        dt: Time,
        input: &W::Input,
        n: &W::Numbers,
        mut host: H,
        mut tracer: impl Tracer,
    ) where
        W: Wielded<H>,
    {
        let mut input = *input;
        let mut at = 0;
        // A step of zero goes round once too, for the sake of its presses.
        loop {
            let now = Time::from_units(at);
            let left = dt.units() - at;
            self.greet(now, left, &input, &mut host);
            let Some(slot) = self.hands.active else {
                return self.wait(left);
            };
            let turn = InHand {
                now,
                dt: left,
                order: &mut self.hands.order,
                tracer: &mut tracer,
            };
            let parts = (&mut self.weapons, &mut self.pools);
            let Some(used) = W::step(parts, slot, turn, &input, n, &mut host) else {
                return self.wait(left);
            };
            if left == 0 {
                return;
            }
            self.weapons.share(&self.pools);
            self.wait(used);
            at += used;
            // The requests are for whatever is in hand as the step begins.
            input.release();
            let Some(is_discarded) = self.weapons.get(slot).gone() else {
                return;
            };
            Self::tell(
                Time::from_units(at),
                Notice::PutAway(slot.into()),
                &mut host,
            );
            self.hands.put_away(is_discarded);
            self.draw();
            if at == dt.units() {
                return;
            }
        }
    }

    /// Tells of a weapon that has come into hand, and refuses the requests that it cannot know.
    #[inline]
    fn greet<H>(&self, now: Time, dt: u32, input: &W::Input, host: &mut H)
    where
        W: Wielded<H>,
    {
        let mut known: &[u64] = &[];
        if let Some(slot) = self.hands.active {
            known = W::SLOTS[usize::from(slot)].requests;
            if dt != 0 && self.weapons.get(slot).awaits_entry() {
                Self::tell(now, Notice::Drawn(slot.into()), host);
            }
        }
        for word in 0..W::Input::WORDS {
            let mut strays = input.presses(word) & !known.get(word).unwrap_or(&0);
            while strays != 0 {
                let request = 64 * word as u32 + strays.trailing_zeros();
                Self::tell(now, Notice::Refused(request), host);
                strays &= strays - 1;
            }
        }
    }

    #[inline]
    fn tell<H>(at: Time, notice: Notice, host: &mut H)
    where
        W: Wielded<H>,
    {
        if let Some(event) = W::event(notice) {
            W::ON_EVENT(host, at, event);
        }
    }

    /// A weapon's timers run on while it is put away.
    #[inline]
    fn wait(&mut self, dt: u32) {
        for slot in 0..Self::COUNT {
            if W::SLOTS[usize::from(slot)].ages && self.hands.active != Some(slot) {
                self.weapons.get_mut(slot).wait(dt);
            }
        }
    }

    /// A step as code that serves every item takes it.
    #[inline]
    pub fn step_tuned<H>(&mut self, dt: Time, input: &W::Input, n: &W::Numbers, host: H) -> Motion
    where
        W: Wielded<H>,
    {
        self.step_traced(dt, input, n, host, Untraced);
        Motion::ZERO
    }

    /// A step in a crowd. A loadout never sleeps there, so this is like any other.
    #[inline]
    pub fn attend<H>(
        &mut self,
        dt: Time,
        input: &W::Input,
        own: impl Fn() -> &'static W::Numbers,
        host: H,
    ) -> Motion
    where
        W: Wielded<H>,
    {
        self.step_tuned(dt, input, own(), host)
    }

    /// The same with other numbers.
    #[inline]
    pub fn attend_tuned<H>(&mut self, dt: Time, input: &W::Input, n: &W::Numbers, host: H) -> Motion
    where
        W: Wielded<H>,
    {
        self.step_tuned(dt, input, n, host)
    }
}

impl<W: Weapons> Snapshot for Loadout<W> {
    fn write(&self, out: &mut Writer) {
        self.hands.write(out);
        self.pools.write(out);
        for slot in 0..Self::COUNT {
            self.weapons.get(slot).write(out);
        }
    }

    fn read(from: &mut Reader, numbers: &[i64]) -> Result<Self, SnapshotError> {
        let hands = Hands::read(from, Self::COUNT.into())?;
        let pools = Variables::read(from, numbers)?;
        let mut weapons = W::new(0, numbers);
        for (slot, place) in W::SLOTS.iter().zip(0..) {
            weapons
                .get_mut(place)
                .read(from, &numbers[slot.numbers..])?;
        }
        let as_read = weapons;
        weapons.share(&pools);
        Reader::require("a weapon's copy of a pool", weapons == as_read)?;
        Ok(Self {
            hands,
            pools,
            weapons,
        })
    }
}
