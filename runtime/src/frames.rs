use crate::Time;

/// The frames of an item's sprites, among the numbers of its tuning.
///
/// First comes where each clip's frames start, and where the last clip's end. Then comes a
/// [`word`](Self::word) for each frame in turn.
#[derive(Clone, Copy, Debug)]
pub struct Frames<'a>(pub &'a [i64]);

impl Frames<'_> {
    /// Stands for the frame with this number in its file, which shows until `end` in its clip.
    pub fn word(number: u16, end: u32) -> i64 {
        i64::from(end) << u16::BITS | i64::from(number)
    }

    /// The number of the frame that a clip shows at a time. At its end that is still the last.
    pub fn at(self, clip: u16, time: Time) -> Option<usize> {
        let &[first, end] = self.0.get(usize::from(clip)..)?.first_chunk()?;
        let (last, earlier) = self.0.get(first as usize..end as usize)?.split_last()?;
        let over = earlier.partition_point(|word| word >> u16::BITS <= i64::from(time.units()));
        Some(usize::from(*earlier.get(over).unwrap_or(last) as u16))
    }
}
