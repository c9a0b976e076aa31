//! Everything about running a weapon or a character that is the same for all of them.
//!
//! Generated code describes an item as constant data, and supplies its guards and effects, through
//! [`Logic`] and [`Rules`]. [`Stored`] is the item between steps, and [`Run`] is a step in which
//! something happens.
//!
//! A small item is *specialised*: each of its nodes gets its own copy of the slow path, in which
//! the optimiser folds the data away and leaves what a careful programmer would have written. A
//! large one shares one copy, which is quicker to build and kinder to the cache. So does every
//! debug build.

/// Calls a part of the slow path that generated code names in many places. Unless the item is
/// specialised, they all share one copy.
macro_rules! shared_if_large {
    ($call:expr) => {
        if const { L::IS_SMALL || cfg!(debug_assertions) } {
            $call
        } else {
            super::call_once(|| $call)
        }
    };
}

mod behavior;
mod bytes;
pub mod data;
mod enter;
mod flow;
mod goal;
mod in_hand;
mod known;
mod logic;
mod nap;
mod now;
mod overrule;
mod pause;
mod requests;
mod root_motion;
mod rows;
mod rule;
mod run;
mod settle;
mod sleep;
mod step;
mod stored;

pub use in_hand::{Held, InHand};
pub use logic::{BuiltIn, Hook, Logic, Requests, Room, Rules, Sizes, Stage};
pub use nap::{Drive, Nap, Plan};
pub use now::Now;
pub use run::{Mode, Run};
pub use stored::Stored;

#[inline(always)]
fn call_once<R>(call: impl FnOnce() -> R) -> R {
    call()
}

/// A number of the tuning that is a length of time.
#[inline(always)]
fn length_at(numbers: &[i64], place: Option<u32>) -> Option<u32> {
    match place {
        Some(place) if (place as usize) < numbers.len() => Some(numbers[place as usize] as u32),
        _ => None,
    }
}

/// The blend whose length is at a place in the tuning.
#[inline(always)]
fn blend_at<L: Logic>(numbers: &[i64], place: Option<u32>) -> Option<crate::Blend> {
    Some(crate::Blend {
        length: length_at(numbers, place)?,
        is_smooth: const { !L::SMOOTH.is_empty() } && L::SMOOTH.contains(&place?),
    })
}
