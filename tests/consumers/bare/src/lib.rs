//! A static library with no allocator. It would not link if anything under it used `alloc`.

#![no_std]

#[cfg(feature = "allocate")]
extern crate alloc;

sinew::include_spec!("../../specs/everything.sinew");
sinew::include_spec!("../../../examples/specs/deathmatch.sinew");
sinew::include_spec!("../../specs/menagerie.sinew");
sinew::include_spec!("../../specs/plain_guard.sinew");

#[unsafe(no_mangle)]
pub extern "C" fn tracks_after(millis: u32) -> usize {
    let mut gun = Beretta::new(0);
    gun.step(sinew::Time::millis(millis), &beretta::Input { primary: true }, |_, _| {});
    gun.pose().len()
}

#[unsafe(no_mangle)]
pub extern "C" fn metres_after(millis: u32) -> f32 {
    let input = guard::Input { ducking: true, moving: true };
    Guard::new(0).step(sinew::Time::millis(millis), &input, |_, _| {}).metres().forward
}

/// A crowd needs no allocator either.
pub fn step_a_crowd(inputs: &[bell::Input]) {
    let mut crowd = sinew::Crowd::from_blocks([sinew::Block::new(|_| Bell::new(0))]);
    crowd.step(sinew::Time::hz(60), inputs, |_, turn| _ = turn.take(|_, _| {}));
}

sinew::spec! {
    pub weapon Bell { idle { state ready for 1s { end -> ready; } } }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
