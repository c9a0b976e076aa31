//! Plays a pump shotgun at 100 ticks a second, and prints what happens.
//!
//! The weapon itself is in `specs/shotgun.sinew`.

use sinew::Time;

sinew::include_spec!("examples/specs/shotgun.sinew");

const TICK: Time = Time::hz(100);

/// What the player does on a tick, and how to say so.
fn player(tick: u32) -> (shotgun::Input, Option<&'static str>) {
    let trigger = matches!(tick, 120..250 | 440..600);
    let reload = matches!(tick, 380 | 710);
    let remark = match tick {
        120 => Some("holds the trigger for two shots"),
        380 => Some("presses reload"),
        440 => Some("holds the trigger, which cuts the reload short"),
        710 => Some("presses reload, and lets it finish"),
        _ => None,
    };
    (shotgun::Input { trigger, reload }, remark)
}

fn main() {
    let mut gun = Shotgun::new(0);
    let mut shown = None;

    for tick in 0..1000 {
        let seconds = (TICK * tick).as_secs_f32();
        let (input, remark) = player(tick);
        if let Some(remark) = remark {
            println!("\nThe player {remark}.");
        }

        let mut news = String::new();
        gun.step(TICK, &input, |_at, event| match event {
            shotgun::Event::Shot { pellets } => news = format!("bang, {pellets} pellets"),
            shotgun::Event::Mark(shotgun::Mark::Seat) => news = "a shell goes in".to_owned(),
            _ => {}
        });

        let state = gun.state();
        let shotgun::Vars { loaded, shells } = gun.vars();
        if shown.replace(state) != Some(state) || !news.is_empty() {
            let line =
                format!("{seconds:6.2}s  {state:<20} {loaded} loaded, {shells} spare  {news}");
            println!("{}", line.trim_end());
        }
    }
}
