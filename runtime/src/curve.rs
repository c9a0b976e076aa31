use crate::arith;

/// How far a clip has carried the character at each of its times, as straight lines between keys.
#[derive(Clone, Copy, Debug)]
pub struct Curve<'a>(pub(crate) &'a [i64; Curve::WORDS]);

impl Curve<'_> {
    /// Every curve has room for this many keys, so that a new export fits the same tuning.
    pub const KEYS: usize = 32;
    /// How many numbers it takes: the keys' times, then two for each key's motion.
    pub const WORDS: usize = 3 * Self::KEYS;

    /// The numbers for keys in order of time. The start, at rest, is not among them.
    pub fn words(mut keys: impl Iterator<Item = (u32, [i32; 4])>) -> [i64; Curve::WORDS] {
        let mut words = [0; Curve::WORDS];
        let mut key = (0, [0; 4]);
        let pair = |high: i32, low: i32| i64::from(high) << 32 | i64::from(low as u32);
        for place in 0..Self::KEYS {
            key = keys.next().unwrap_or(key);
            let (time, [forward, right, up, turn]) = key;
            words[place] = time.into();
            words[Self::KEYS + 2 * place..][..2]
                .copy_from_slice(&[pair(forward, right), pair(up, turn)]);
        }
        words
    }

    fn key(self, place: usize) -> (i64, [i64; 4]) {
        let [first, second] = [0, 1].map(|part| self.0[Self::KEYS + 2 * place + part]);
        (
            self.0[place],
            [
                first >> 32,
                (first as i32).into(),
                second >> 32,
                (second as i32).into(),
            ],
        )
    }

    /// The last key before a time, and the one after that.
    pub(crate) fn keys_around(self, time: u32) -> [(i64, [i64; 4]); 2] {
        let next = self.0[..Self::KEYS - 1].partition_point(|&key| key < time.into());
        let last = next.checked_sub(1);
        [
            last.map_or((0, [0; 4]), |last| self.key(last)),
            self.key(next),
        ]
    }

    pub(crate) fn at(self, time: u32) -> [i64; 4] {
        let [(start, from), (end, to)] = self.keys_around(time);
        let gone = i64::from(time).min(end) - start;
        [0, 1, 2, 3].map(|part| {
            from[part] + arith::div(arith::mul(to[part] - from[part], gone), end - start)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_passes_through_each_key_and_rests_at_the_last() {
        let words = Curve::words([(10, [100, -100, 0, 7]), (30, [-100, -100, 40, 7])].into_iter());
        let expected = [
            [0; 4],
            [50, -50, 0, 3],
            [100, -100, 0, 7],
            [0, -100, 20, 7],
            [-100, -100, 40, 7],
            [-100, -100, 40, 7],
        ];
        assert_eq!(
            [0, 5, 10, 20, 30, 99].map(|time| Curve(&words).at(time)),
            expected
        );
    }
}
