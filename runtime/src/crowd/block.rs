//! What a crowd keeps for each 64 members, and how it finds those that are awake.

use super::lines::Lines;
use super::{WIDTH, bit_of};
use crate::{Array, Machine, Motion, Nap, Sizes};
use core::{array, fmt};

type Drives<M> = <<M as Machine>::Room as Sizes>::Drives;
type Watched<M> = <<M as Machine>::Room as Sizes>::Watched;
type IfNaps<M, T> = <<M as Machine>::Room as Sizes>::IfNaps<T>;
type IfWalks<M, T> = <<M as Machine>::Room as Sizes>::IfWalks<T>;

/// The storage for 64 members of a [`Crowd`](crate::Crowd).
///
/// A member is stored as it was when it last needed attention. The time that it has slept since
/// then is only passed on when it is woken or read.
#[derive(Clone, Copy)]
// What every step reads comes first, in one run of memory.
#[repr(C)]
pub struct Block<M: Machine> {
    /// When each member's sleep is over, on a clock that wraps.
    due: [u32; WIDTH],
    wake: [M::Wake; WIDTH],
    pub(super) now: u32,
    /// Those that wake if their watched inputs are no longer as `seen`.
    watching: IfNaps<M, u64>,
    seen: [Watched<M>; WIDTH],
    lines: IfWalks<M, Lines>,
    pub(super) sleepers: [Sleeper<M>; WIDTH],
}

#[derive(Clone, Copy)]
pub(super) struct Sleeper<M: Machine> {
    pub member: M,
    nap: IfNaps<M, Nap<Drives<M>>>,
}

impl<M: Machine> Block<M> {
    /// How many members it holds.
    pub const LEN: usize = WIDTH;

    /// One whose member at each place is `member(place)`.
    pub fn new(member: impl FnMut(usize) -> M) -> Self {
        let mut block = Self {
            due: [0; WIDTH],
            wake: [M::Wake::default(); WIDTH],
            now: 0,
            watching: Array::filled(0),
            seen: [Array::filled(0); WIDTH],
            lines: Array::filled(Lines::STILL),
            sleepers: array::from_fn(member).map(|member| Sleeper {
                member,
                nap: Array::filled(Nap::plain(0)),
            }),
        };
        (0..WIDTH).for_each(|place| block.schedule(place));
        block
    }

    /// Lets a member sleep as it would alone.
    #[inline(always)]
    pub(super) fn schedule(&mut self, place: usize) {
        let (length, wake) = self.sleepers[place].member.sleep();
        self.put_to_sleep(place, Nap::plain(length), wake, false);
        if let [lines] = self.lines.items_mut() {
            lines.clear(place);
        }
    }

    /// Lets a member that has just stepped with `input` sleep for as long as it can.
    #[inline(always)]
    pub(super) fn schedule_after(
        &mut self,
        place: usize,
        input: &M::Input,
        tuning: &M::Tuning,
        may_walk: bool,
    ) {
        if const { IfNaps::<M, u64>::LEN == 0 } {
            return self.schedule(place);
        }
        let may_walk = may_walk && IfWalks::<M, Lines>::LEN != 0;
        let Some(plan) = self.sleepers[place].member.plan(may_walk, tuning) else {
            return self.schedule(place);
        };
        self.put_to_sleep(place, plan.nap, plan.wake, plan.watches);
        M::watch(input, tuning, self.seen[place].items_mut());
        match (self.lines.items_mut(), &plan.line) {
            ([lines], Some(line)) => lines.set(place, line),
            ([lines], None) => lines.clear(place),
            _ => {}
        }
    }

    #[inline(always)]
    fn put_to_sleep(&mut self, place: usize, nap: Nap<Drives<M>>, wake: M::Wake, watches: bool) {
        (self.due[place], self.wake[place]) = (self.now.wrapping_add(nap.length), wake);
        if let ([own], [watching]) = (
            self.sleepers[place].nap.items_mut(),
            self.watching.items_mut(),
        ) {
            *own = nap;
            *watching = *watching & !(1 << bit_of(place)) | u64::from(watches) << bit_of(place);
        }
    }

    /// Reads from both ends of a member, for the sake of the cache.
    #[inline(always)]
    pub(super) fn touch(&self, place: usize) -> u32 {
        self.sleepers[place].member.sleep().0 | self.nap(place, 0).0.length
    }

    /// Brings a member up to the time `ago`, which must be within its sleep.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, place: usize, ago: u32) {
        let (nap, slept) = self.nap(place, ago);
        self.sleepers[place].member.wake_from(&nap, slept);
    }

    pub(super) fn get(&self, place: usize) -> M {
        let (nap, slept) = self.nap(place, 0);
        let mut member = self.sleepers[place].member;
        member.wake_from(&nap, slept);
        member
    }

    /// A member's nap, and how much of it had passed `ago`.
    #[inline(always)]
    fn nap(&self, place: usize, ago: u32) -> (Nap<Drives<M>>, u32) {
        let nap = match *self.sleepers[place].nap.items() {
            [nap] => nap,
            _ => Nap::plain(self.sleepers[place].member.sleep().0),
        };
        let left = self.due[place].wrapping_sub(self.now).wrapping_add(ago);
        (nap, nap.length.wrapping_sub(left))
    }

    /// Lets `dt` pass on its clock, and gives a bit for each member that cannot sleep through that.
    /// With `motions` it writes that of each sleeper. Without, whoever moves is awake.
    #[inline(always)]
    pub(super) fn pass(
        &mut self,
        dt: u32,
        inputs: &[M::Input],
        tuning: &M::Tuning,
        motions: Option<&mut [Motion]>,
    ) -> u64 {
        let mut awake = self.scan(dt, inputs, tuning);
        if const { Watched::<M>::LEN != 0 }
            && let [watching] = *self.watching.items()
            && watching != 0
        {
            awake |= watching & self.changes(inputs, tuning);
        }
        self.now = self.now.wrapping_add(dt);
        match (self.lines.items_mut(), motions) {
            ([lines], Some(motions)) if dt != 0 => {
                if let Some(motions) = motions.first_chunk_mut() {
                    return awake | lines.follow(&self.due, self.now, motions);
                }
                let mut whole = [Motion::ZERO; WIDTH];
                awake |= lines.follow(&self.due, self.now, &mut whole);
                motions.copy_from_slice(&whole[..motions.len()]);
                awake
            }
            (_, Some(motions)) => {
                motions.fill(Motion::ZERO);
                awake
            }
            ([lines], None) => awake | lines.walking(),
            (_, None) => awake,
        }
    }

    /// Those that are due or have a signal. This has no branch, and so is vectorised.
    #[inline(always)]
    fn scan(&self, dt: u32, inputs: &[M::Input], tuning: &M::Tuning) -> u64 {
        // In one loop, every part would be as slow as the one that vectorises worst.
        let mut gathered = [M::Gathered::default(); WIDTH];
        gathered
            .iter_mut()
            .zip(inputs)
            .for_each(|(slot, input)| *slot = M::gather(input, tuning));
        let mut flags = [0_u8; WIDTH];
        for ((flag, &wake), &input) in flags.iter_mut().zip(&self.wake).zip(&gathered) {
            *flag = u8::from(M::is_woken(wake, input, tuning));
        }
        // Moved by half its range, a comparison is signed, which is the only kind that SSE2 has.
        let signed = |time: u32| time.cast_signed() ^ i32::MIN;
        let now = signed(self.now);
        for (flags, due) in flags
            .as_chunks_mut::<16>()
            .0
            .iter_mut()
            .zip(self.due.as_chunks::<16>().0)
        {
            *flags = array::from_fn(|place| {
                flags[place] | u8::from(due[place].cast_signed().wrapping_sub(now) < signed(dt))
            });
        }
        flags
            .iter_mut()
            .skip(inputs.len())
            .for_each(|flag| *flag = 0);
        as_bits(&flags)
    }

    /// Those whose watched inputs are not as they were.
    #[inline(always)]
    fn changes(&self, inputs: &[M::Input], tuning: &M::Tuning) -> u64 {
        let mut flags = [0_u8; WIDTH];
        let mut differences = [0; WIDTH];
        for ((difference, seen), input) in differences.iter_mut().zip(&self.seen).zip(inputs) {
            let mut words = Watched::<M>::filled(0);
            M::watch(input, tuning, words.items_mut());
            let pairs = words.items().iter().zip(seen.items());
            *difference = pairs.fold(0, |any, (now, then)| any | (now ^ then));
        }
        for (flag, difference) in flags.iter_mut().zip(differences) {
            *flag = u8::from(difference != 0);
        }
        as_bits(&flags)
    }
}

#[inline(always)]
fn as_bits(flags: &[u8; WIDTH]) -> u64 {
    let words = flags.as_chunks::<8>().0.iter();
    words.zip(0..).fold(0, |bits, (&eight, shift)| {
        bits | u64::from_le_bytes(eight) << shift
    })
}

impl<M: Machine> fmt::Debug for Block<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let members = (0..WIDTH).map(|place| self.get(place));
        f.debug_list().entries(members).finish()
    }
}
