//! Copies of the code for spaces in which the play is a constant. With the item's own numbers, the
//! optimiser then knows the whole record, and leaves only what that space needs.

use super::Logic;
use crate::Look;

/// The layer and the number of the play of a space that comes `skipped` after the first.
const fn space_play<L: Logic>(mut skipped: usize) -> Option<(usize, u32)> {
    let mut node = 0;
    while L::FLOWS && !cfg!(debug_assertions) && node < L::NODES.len() {
        let own = &L::NODES[node];
        let mut play = own.first_play;
        while play < own.first_play + own.plays {
            if matches!(L::PLAYS[play as usize].look, Look::Space) {
                if skipped == 0 {
                    return Some((own.layer as usize, play));
                }
                skipped -= 1;
            }
            play += 1;
        }
        node += 1;
    }
    None
}

/// Calls `work` with a layer's `play`. The first few spaces of an item each get a call of their own.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn with_known_play<L: Logic, T>(
    layer: usize,
    play: u32,
    work: impl FnOnce(u32) -> T,
) -> T {
    macro_rules! try_spaces {
        ($($skipped:literal)*) => {$(
            if const { space_play::<L>($skipped).is_some() }
                && let Some(known) = const { space_play::<L>($skipped) }
                && known == (layer, play)
            {
                return work(known.1);
            }
        )*};
    }
    try_spaces!(0 1 2 3 4 5);
    work(play)
}

/// Calls `work` with each layer from 0 to `count`. The first few each get a call of their own, which the
/// optimiser would not give to so much code in a loop.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn each_layer(count: usize, mut work: impl FnMut(usize)) {
    macro_rules! first_layers {
        ($($layer:literal)*) => {$(
            if $layer < count {
                work($layer);
            }
        )*};
    }
    first_layers!(0 1 2);
    for layer in 3..count {
        work(layer);
    }
}
