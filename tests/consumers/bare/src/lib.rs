//! A static library with no allocator. It would not link if anything under it used `alloc`.

#![no_std]

#[cfg(feature = "allocate")]
extern crate alloc;

sinew::include_spec!("../../specs/everything.sinew");
sinew::include_spec!("../../specs/cafu.sinew");

#[unsafe(no_mangle)]
pub extern "C" fn tracks_after(millis: u32) -> usize {
    let mut gun = Beretta::new(0);
    gun.step(sinew::Time::millis(millis), &beretta::Input { primary: true }, |_, _| {});
    gun.pose().len()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
