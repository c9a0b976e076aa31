mod block;
mod lines;
mod queue;

pub use block::Block;

use crate::{Hosted, Machine, Motion, Time};
use core::marker::PhantomData;
use core::ops::Range;
use core::{fmt, iter};
use queue::Queue;

const WIDTH: usize = 64;

/// The bit for a place in a block, and also the place for a bit. The member at `8 * a + b` has the
/// bit `8 * b + a`, which is the cheaper way to gather them.
#[inline(always)]
const fn bit_of(place: usize) -> usize {
    place % 8 * 8 + place / 8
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
    taken: &'a mut Option<Motion>,
}

impl<M: Machine, N> Turn<'_, M, N> {
    /// Steps the member, as its own `step` would. A weapon's motion is zero.
    #[inline(always)]
    pub fn take<H>(self, host: H) -> Motion
    where
        M: Hosted<H, N>,
    {
        let motion = self.member.attend(self.dt, self.input, self.numbers, host);
        *self.taken = Some(motion);
        motion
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
        block.sleepers[place].member = member;
        block.schedule(place);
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
        self.sweep(dt, inputs, None, (M::tuning(), ()), attend);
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
        self.sweep(dt, inputs, None, (tuning, tuning), attend);
    }

    /// Like [`step`](Self::step), but root motion alone wakes no one. That of every member is put in
    /// `motions`, which begins with the first of its [`indices`](Self::indices).
    ///
    /// # Panics
    /// If some member has no input, or no place in `motions`.
    #[inline]
    pub fn walk(
        &mut self,
        dt: Time,
        inputs: &[M::Input],
        motions: &mut [Motion],
        attend: impl FnMut(usize, Turn<'_, M, ()>),
    ) {
        self.sweep(dt, inputs, Some(motions), (M::tuning(), ()), attend);
    }

    /// Like [`walk`](Self::walk), with other numbers. Retune each member when they change.
    ///
    /// # Panics
    /// If some member has no input, or no place in `motions`.
    #[inline]
    pub fn walk_tuned<'t>(
        &mut self,
        dt: Time,
        inputs: &[M::Input],
        tuning: &'t M::Tuning,
        motions: &mut [Motion],
        attend: impl FnMut(usize, Turn<'_, M, &'t M::Tuning>),
    ) {
        self.sweep(dt, inputs, Some(motions), (tuning, tuning), attend);
    }

    #[inline(always)]
    fn sweep<N: Copy>(
        &mut self,
        dt: Time,
        inputs: &[M::Input],
        motions: Option<&mut [Motion]>,
        (tuning, numbers): (&M::Tuning, N),
        mut attend: impl FnMut(usize, Turn<'_, M, N>),
    ) {
        let (first, inputs) = (self.range.start, &inputs[self.indices()]);
        let mut motions = motions.map(|motions| &mut motions[..inputs.len()]);
        let blocks = self.blocks.as_mut();
        let count = inputs.len().div_ceil(WIDTH);
        let mut queue = Queue::new();
        for number in 0..count {
            let (block, start) = (&mut blocks[number], number * WIDTH);
            let own = motions.as_mut().map(|motions| &mut motions[start..]);
            // The same call twice, so that for a whole block the compiler knows the length.
            let awake = match inputs[start..].first_chunk::<WIDTH>() {
                Some(whole) => {
                    block.pass(dt.units(), whole, tuning, own.map(|own| &mut own[..WIDTH]))
                }
                None => block.pass(dt.units(), &inputs[start..], tuning, own),
            };
            queue.push(number, awake);
            if !queue.is_full() && number + 1 != count {
                continue;
            }
            queue.drain(
                blocks,
                |blocks, index| blocks[index / WIDTH].touch(index % WIDTH),
                #[inline(always)]
                |blocks, index| {
                    let (block, place) = (&mut blocks[index / WIDTH], index % WIDTH);
                    block.catch_up(place, dt.units());
                    block.sleepers[place]
                        .member
                        .sort_key(&inputs[index], tuning)
                },
                #[inline(always)]
                |blocks, index| {
                    let (block, place) = (&mut blocks[index / WIDTH], index % WIDTH);
                    let (input, mut taken) = (&inputs[index], None);
                    let turn = Turn {
                        member: &mut block.sleepers[place].member,
                        input,
                        dt,
                        numbers,
                        taken: &mut taken,
                    };
                    attend(first + index, turn);
                    if let Some(motions) = &mut motions {
                        motions[index] = taken.unwrap_or(Motion::ZERO);
                    }
                    // A step of no time does not look at the input.
                    if taken.is_some() && dt != Time::ZERO {
                        block.schedule_after(place, input, tuning, motions.is_some());
                    } else {
                        block.schedule(place);
                    }
                },
            );
        }
    }
}

impl<M: Machine, S: AsRef<[Block<M>]> + AsMut<[Block<M>]>> fmt::Debug for Crowd<M, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
