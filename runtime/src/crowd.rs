use crate::{Hosted, Machine, Motion, Time};
use core::marker::PhantomData;
use core::ops::Range;
use core::{array, fmt, iter};

const WIDTH: usize = 64;
/// Blocks that are stepped together. They must stay in the cache, and a `u16` must count their
/// members.
const BATCH: usize = 256;
/// A crowd that is larger than this is taken to be out of the cache when its step begins.
const CACHED_BYTES: usize = 1 << 20;
const CACHE_LINE: usize = 64;
const LAST: u16 = u16::MAX;

/// The storage for 64 members of a [`Crowd`].
///
/// A member is stored as it was when it last needed attention. The time that it has slept since
/// then is only passed on when it is woken or read, so looking at a sleeper writes nothing.
#[derive(Clone, Copy, Debug)]
// What every step reads comes first, in one run of memory.
#[repr(C)]
pub struct Block<M: Machine> {
    /// When each member's sleep is over, on a clock that wraps.
    due: [u32; WIDTH],
    wake: [M::Wake; WIDTH],
    now: u32,
    /// Links each member that is awake to the next with the same sort key.
    next: [u16; WIDTH],
    members: [M; WIDTH],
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
            next: [LAST; WIDTH],
            members: array::from_fn(member),
        };
        (0..WIDTH).for_each(|place| block.schedule(place, 0));
        block
    }

    #[inline(always)]
    fn schedule(&mut self, place: usize, now: u32) {
        let (sleep, wake) = self.members[place].sleep();
        (self.due[place], self.wake[place]) = (now.wrapping_add(sleep), wake);
    }

    #[inline(always)]
    fn slept(&self, place: usize) -> u32 {
        self.members[place]
            .sleep()
            .0
            .wrapping_sub(self.due[place].wrapping_sub(self.now))
    }

    fn get(&self, place: usize) -> M {
        let mut member = self.members[place];
        member.catch_up(self.slept(place));
        member
    }

    /// Reads from each cache line in order, which memory serves much faster than the scan's own
    /// reads.
    #[inline(always)]
    fn fetch(&self) {
        let due = self
            .due
            .iter()
            .step_by(CACHE_LINE / size_of::<u32>())
            .fold(self.now, |sum, due| sum ^ due);
        core::hint::black_box((self.wake[0], self.next[WIDTH / 2]));
        // Of large members, too few lines are needed for that to pay.
        let members = self
            .members
            .iter()
            .step_by((CACHE_LINE / size_of::<M>()).max(1))
            .filter(|_| size_of::<M>() <= 16);
        core::hint::black_box(members.fold(due, |sum, member| sum ^ member.sleep().0));
    }

    /// A bit for each member that cannot sleep through `dt`. This has no branch, and so is
    /// vectorised. The member at `8 * a + b` has the bit `8 * b + a`, which is the cheaper way
    /// round.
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
        for (flags, due) in flags
            .as_chunks_mut::<16>()
            .0
            .iter_mut()
            .zip(self.due.as_chunks::<16>().0)
        {
            *flags = array::from_fn(|place| {
                flags[place] | u8::from(due[place].wrapping_sub(self.now) < dt)
            });
        }
        flags
            .iter_mut()
            .skip(inputs.len())
            .for_each(|flag| *flag = 0);
        let words = flags
            .as_chunks::<8>()
            .0
            .iter()
            .map(|&eight| u64::from_le_bytes(eight));
        words
            .zip(0..)
            .fold(0, |bits, (word, shift)| bits | word << shift)
    }
}

/// Many weapons or characters of one type, laid out so that a step finds the few that have anything
/// to do with vector instructions. They behave exactly as they would alone.
///
/// `S` holds its [`Block`]s, and is usually a `Vec`. Collect machines to make one.
#[derive(Clone)]
pub struct Crowd<M, S> {
    blocks: S,
    range: Range<usize>,
    members: PhantomData<M>,
}

/// The step of one member of a [`Crowd`]. Unless it is taken, that member misses the step.
#[derive(Debug)]
pub struct Turn<'a, M: Machine, N> {
    member: &'a mut M,
    input: &'a M::Input,
    dt: Time,
    numbers: N,
}

impl<M: Machine, N> Turn<'_, M, N> {
    /// Steps the member, as its own `step` would. A weapon's motion is zero.
    #[inline(always)]
    pub fn take<H>(self, host: H) -> Motion
    where
        M: Hosted<H, N>,
    {
        self.member.attend(self.dt, self.input, self.numbers, host)
    }
}

impl<M: Machine, S: FromIterator<Block<M>>> FromIterator<M> for Crowd<M, S> {
    fn from_iter<I: IntoIterator<Item = M>>(members: I) -> Self {
        let mut members = members.into_iter().fuse().peekable();
        let mut len = 0;
        let blocks = iter::from_fn(|| {
            let spare = *members.peek()?;
            Some(Block::new(|_| {
                members.next().inspect(|_| len += 1).unwrap_or(spare)
            }))
        });
        Self {
            blocks: blocks.collect(),
            range: 0..len,
            members: PhantomData,
        }
    }
}

impl<M: Machine, S: AsRef<[Block<M>]> + AsMut<[Block<M>]>> Crowd<M, S> {
    /// One of every member of `blocks`, which may be an array: this needs no allocator.
    pub fn from_blocks(blocks: S) -> Self {
        Self {
            range: 0..blocks.as_ref().len() * WIDTH,
            blocks,
            members: PhantomData,
        }
    }

    /// The indices of its members. They begin at 0, unless it is a [chunk](Self::chunks).
    pub fn indices(&self) -> Range<usize> {
        self.range.clone()
    }

    fn place(&self, index: usize) -> Option<(usize, usize)> {
        self.range
            .contains(&index)
            .then(|| ((index - self.range.start) / WIDTH, index % WIDTH))
    }

    /// A copy of a member, to read or to keep.
    pub fn get(&self, index: usize) -> Option<M> {
        self.place(index)
            .map(|(block, place)| self.blocks.as_ref()[block].get(place))
    }

    /// A copy of each member, in order.
    pub fn iter(&self) -> impl Iterator<Item = M> {
        self.indices().filter_map(|index| self.get(index))
    }

    /// Does anything to one member: asks it for a state, sets its variables, or replaces it.
    pub fn update<R>(&mut self, index: usize, change: impl FnOnce(&mut M) -> R) -> Option<R> {
        let (block, place) = self.place(index)?;
        let block = &mut self.blocks.as_mut()[block];
        let mut member = block.get(place);
        let result = change(&mut member);
        block.members[place] = member;
        block.schedule(place, block.now);
        Some(result)
    }

    /// Parts that can be stepped on different threads. Each has `size` members, rounded up to whole
    /// blocks, and they keep their indices.
    pub fn chunks(
        &mut self,
        size: usize,
    ) -> impl Iterator<Item = Crowd<M, &mut [Block<M>]>> + Send {
        let blocks = size.div_ceil(WIDTH).max(1);
        let Range { mut start, end } = self.indices();
        self.blocks.as_mut().chunks_mut(blocks).map(move |blocks| {
            let range = start..end.min(start + blocks.len() * WIDTH);
            start = range.end;
            Crowd {
                blocks,
                range,
                members: PhantomData,
            }
        })
    }

    /// Lets `dt` pass for every member, each with the input at its index.
    ///
    /// `attend` gets the index and the [`Turn`] of each that may have an event, a question for its
    /// host, or root motion. The others have none of those in this step. They do not come by index,
    /// but in an order that depends only on their states and inputs, and on the size of the chunk.
    ///
    /// # Panics
    /// If some member has no input.
    #[inline]
    pub fn step(
        &mut self,
        dt: Time,
        inputs: &[M::Input],
        attend: impl FnMut(usize, Turn<'_, M, ()>),
    ) {
        self.sweep(dt, inputs, M::tuning(), (), attend);
    }

    /// Like [`step`](Self::step), with other numbers. Retune each member when they change.
    ///
    /// # Panics
    /// If some member has no input.
    #[inline]
    pub fn step_tuned<'t>(
        &mut self,
        dt: Time,
        inputs: &[M::Input],
        tuning: &'t M::Tuning,
        attend: impl FnMut(usize, Turn<'_, M, &'t M::Tuning>),
    ) {
        self.sweep(dt, inputs, tuning, tuning, attend);
    }

    #[inline(always)]
    fn sweep<N: Copy>(
        &mut self,
        dt: Time,
        inputs: &[M::Input],
        tuning: &M::Tuning,
        numbers: N,
        mut attend: impl FnMut(usize, Turn<'_, M, N>),
    ) {
        let inputs = inputs[self.indices()].chunks(BATCH * WIDTH);
        let firsts = self.indices().step_by(BATCH * WIDTH);
        for ((blocks, inputs), first) in self
            .blocks
            .as_mut()
            .chunks_mut(BATCH)
            .zip(inputs)
            .zip(firsts)
        {
            if self.range.end / WIDTH * size_of::<Block<M>>() > CACHED_BYTES {
                blocks.iter().for_each(Block::fetch);
            }
            // Most of a step's cost is in mispredicted branches, which like members in a row avoid.
            let (heads, mut keys) = sort(blocks, dt.units(), inputs, tuning);
            for (word, keys) in keys.iter_mut().enumerate() {
                while *keys != 0 {
                    let mut index =
                        usize::from(heads[word * 64 + keys.trailing_zeros() as usize % 64]);
                    *keys &= *keys - 1;
                    while let (Some(block), Some(input)) =
                        (blocks.get_mut(index / WIDTH), inputs.get(index))
                    {
                        let place = index % WIDTH;
                        attend(
                            first + index,
                            Turn {
                                member: &mut block.members[place],
                                input,
                                dt,
                                numbers,
                            },
                        );
                        block.schedule(place, block.now);
                        index = block.next[place].into();
                    }
                }
            }
        }
    }
}

/// Brings those who are awake up to the start of the step, and each block's clock to its end.
/// Gives the first member with each sort key, and a bit for each sort key that has one.
#[inline(always)]
fn sort<M: Machine>(
    blocks: &mut [Block<M>],
    dt: u32,
    inputs: &[M::Input],
    tuning: &M::Tuning,
) -> ([u16; 256], [u64; 4]) {
    let mut heads = [LAST; 256];
    let mut keys = [0; 4];
    for ((block, inputs), first) in blocks
        .iter_mut()
        .zip(inputs.chunks(WIDTH))
        .zip((0..).step_by(WIDTH))
    {
        // The same call twice, so that for a whole block the compiler knows the length.
        let mut awake = match inputs.first_chunk::<WIDTH>() {
            Some(whole) => block.scan(dt, whole, tuning),
            None => block.scan(dt, inputs, tuning),
        };
        while awake != 0 {
            let bit = awake.trailing_zeros() as usize % WIDTH;
            let place = bit % 8 * 8 + bit / 8;
            awake &= awake - 1;
            let slept = block.slept(place);
            let member = &mut block.members[place];
            member.catch_up(slept);
            let key = usize::from(member.sort_key(&inputs[place], tuning));
            block.next[place] = core::mem::replace(&mut heads[key], first + place as u16);
            keys[key / 64] |= 1 << (key % 64);
        }
        block.now = block.now.wrapping_add(dt);
    }
    (heads, keys)
}

impl<M: Machine, S: AsRef<[Block<M>]> + AsMut<[Block<M>]>> fmt::Debug for Crowd<M, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
