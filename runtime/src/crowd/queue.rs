//! The members that are awake, and the order of their turns.
//!
//! Most of a turn's cost is in mispredicted branches, which like members in a row avoid.

use super::{WIDTH, bit_of};
use core::mem;

/// Enough to make long rows, and few enough to stay in the cache until their turns.
const CAPACITY: usize = 1024;
const LAST: u16 = u16::MAX;
/// So many places of a block are written whether or not it has them, which spares a branch.
const USUAL: usize = 3;

pub(super) struct Queue {
    /// Indices in the crowd, counted from its first.
    members: [u32; CAPACITY],
    /// Links each entry to the next with the same sort key.
    next: [u16; CAPACITY],
    len: usize,
}

impl Queue {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            members: [0; CAPACITY],
            next: [0; CAPACITY],
            len: 0,
        }
    }

    /// Whether it might not hold another block.
    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.len > CAPACITY - WIDTH
    }

    /// Adds the members of a block that have a bit in `awake`. It must not be full.
    #[inline(always)]
    pub fn push(&mut self, block: usize, mut awake: u64) {
        let room = &mut self.members[self.len..][..WIDTH];
        let mut count = 0;
        let mut take = |entry: &mut u32| {
            *entry = (block * WIDTH) as u32 + (awake | 1 << 63).trailing_zeros();
            count += usize::from(awake != 0);
            awake &= awake.wrapping_sub(1);
            awake != 0
        };
        let (usual, others) = room.split_at_mut(USUAL);
        if usual.iter_mut().fold(true, |_, entry| take(entry)) {
            others.iter_mut().all(take);
        }
        self.len += count;
    }

    /// Empties it: first asks for the sort key of each member, and then calls `attend` for each.
    #[inline(always)]
    pub fn drain<T: ?Sized>(
        &mut self,
        shared: &mut T,
        touch: impl Fn(&T, usize) -> u32,
        mut key_of: impl FnMut(&mut T, usize) -> u8,
        mut attend: impl FnMut(&mut T, usize),
    ) {
        let mut heads = [LAST; 256];
        let len = mem::take(&mut self.len).min(CAPACITY);
        // In a loop that does little else, many can be on their way from memory at once.
        let mut touched = 0;
        for member in &mut self.members[..len] {
            *member =
                *member / WIDTH as u32 * WIDTH as u32 + bit_of(*member as usize % WIDTH) as u32;
            touched ^= touch(shared, *member as usize);
        }
        core::hint::black_box(touched);
        // The sort keys, as they first turn up.
        let (mut keys, mut count) = ([0; 257], 0);
        for entry in 0..len {
            let key = key_of(shared, self.members[entry] as usize);
            self.next[entry] = mem::replace(&mut heads[usize::from(key)], entry as u16);
            keys[count] = key;
            count += usize::from(self.next[entry] == LAST);
        }
        for &key in &keys[..count] {
            let mut entry = usize::from(heads[usize::from(key)]);
            while entry < CAPACITY {
                attend(shared, self.members[entry] as usize);
                entry = self.next[entry].into();
            }
        }
    }
}
