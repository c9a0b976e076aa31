//! What an actor fights with. Red picks up Cafu's weapons, and Blue is issued modern ones.

use crate::lobby::Desires;
use crate::{Arsenal, Issue, Team, arsenal, issue, plasma_gun, service_rifle};
use crate::{assault_rifle, bazooka, beretta, dart_gun, desert_eagle, grenade, shotgun};
use sinew::Time;

#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "the whole game has to be `Copy`")]
pub enum Hands {
    Found(Arsenal),
    Issued(Issue),
}

/// What a weapon does to the world, with the name of its slot.
#[derive(Clone, Copy)]
pub enum Deed {
    Hit(&'static str, u8),
    Overheated,
}

impl Hands {
    pub fn new(team: Team, seed: u64) -> Self {
        match team {
            Team::Red => Self::Found(Arsenal::new(seed)),
            Team::Blue => Self::Issued(Issue::new(seed)),
        }
    }

    /// The wounded reload faster.
    pub fn step(&mut self, dt: Time, desires: Desires, is_wounded: bool) -> Vec<Deed> {
        let mut deeds = Vec::new();
        match self {
            Self::Found(own) => {
                if desires.key != 0 {
                    own.cycle(desires.key);
                }
                let input = arsenal::Input {
                    primary: desires.primary,
                    secondary: desires.secondary,
                };
                own.step(dt, &input, |_, event| deeds.extend(found_deed(event)));
            }
            Self::Issued(own) => {
                if (1..=3).contains(&desires.key) {
                    own.cycle(desires.key);
                }
                let input = issue::Input {
                    trigger: desires.primary,
                    aiming: desires.secondary,
                    running: desires.running,
                    haste: if is_wounded { 150 } else { 100 },
                    reload: desires.grab,
                    next_mode: desires.key > 3,
                };
                own.step(dt, &input, |_, event| deeds.extend(issued_deed(event)));
            }
        }
        deeds
    }

    pub fn snapshot(&self, with: impl FnOnce(&[u8])) {
        match self {
            Self::Found(own) => with(&own.to_bytes()),
            Self::Issued(own) => with(&own.to_bytes()),
        }
    }
}

fn found_deed(event: arsenal::Event) -> Option<Deed> {
    use arsenal::{Event, Slot};
    let (slot, damage) = match event {
        Event::Beretta(beretta::Event::Shot { damage }) => (Slot::Beretta, 4 * damage),
        Event::Eagle(desert_eagle::Event::Shot { damage }) => (Slot::Eagle, 2 * damage),
        Event::DartGun(dart_gun::Event::Shot { damage }) => (Slot::DartGun, damage),
        Event::Shotgun(shotgun::Event::Shot { rays }) => (Slot::Shotgun, 3 * rays),
        Event::Rifle(assault_rifle::Event::Shot) => (Slot::Rifle, 8),
        Event::Rifle(assault_rifle::Event::Launched) => (Slot::Rifle, 40),
        Event::Bazooka(bazooka::Event::Launched) => (Slot::Bazooka, 60),
        Event::Grenade(grenade::Event::Thrown) => (Slot::Grenade, 40),
        _ => return None,
    };
    Some(Deed::Hit(slot.name(), damage))
}

fn issued_deed(event: issue::Event) -> Option<Deed> {
    use issue::{Event, Slot};
    use service_rifle::Event::Shot;
    // The wider the spread, the less of a shot finds its target.
    let aimed = |damage: u8, spread: u8| damage.saturating_sub(spread / 10);
    let (slot, damage) = match event {
        Event::Carbine(Shot { damage, spread }) => (Slot::Carbine, aimed(damage, spread)),
        Event::Support(Shot { damage, spread }) => (Slot::Support, aimed(damage, spread)),
        Event::Plasma(plasma_gun::Event::Bolt { damage }) => (Slot::Plasma, damage),
        Event::Plasma(plasma_gun::Event::Overheated) => return Some(Deed::Overheated),
        _ => return None,
    };
    Some(Deed::Hit(slot.name(), damage))
}
