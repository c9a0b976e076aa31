//! Random valid specs. Each is written freely, and thrown away if the checks refuse it.

mod assets;
mod blending;
mod character;
mod dice;
mod fighter;
mod layers;
mod time;
pub mod variants;
mod weapon;

use dice::Dice;
use sinew_dsl::{Disk, Source};
use sinew_import::Importer;

/// Stands where promises can be put.
pub const PROMISES: &str = "// Promises go here.";

/// The same within each weapon of a loadout.
pub const WEAPON_PROMISES: &str = "// A weapon's promises go here.";

/// Random rules shadow one another, and leave things unused.
const ALLOW: &str = "#[allow(shadowed, stuck, unused, unreachable_state, out_of_range)]";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A weapon so small that every history of it can be tried, if its frames are made single units of time.
    TinyWeapon,
    /// Two of those, in a loadout.
    TinyLoadout,
    Weapon,
    Character,
    /// A character with a behavior, which rules stun and kill.
    Fighter,
    /// A weapon, a character and a fighter, with meters, spaces and the rest of blending woven in.
    BlendedWeapon,
    BlendedCharacter,
    BlendedFighter,
    /// The same three, with `rate`, `by`, `carry` and `pause` too.
    TimedWeapon,
    TimedCharacter,
    TimedFighter,
    /// A tiny weapon, a tiny loadout and a blended weapon, with layers.
    TinyLayeredWeapon,
    TinyLayeredLoadout,
    LayeredWeapon,
    /// A blended character, with clips from a model and from a sprite.
    CharacterWithAssets,
}

/// How many specs a test should try: `usual`, times `SINEW_RANDOM_SPECS`.
pub fn batch(usual: u64) -> std::ops::Range<u64> {
    let number = |name| {
        std::env::var(name)
            .ok()
            .map(|text| text.parse::<u64>().expect(name))
    };
    let first = number("SINEW_RANDOM_SEED").unwrap_or(0);
    let times = number("SINEW_RANDOM_SPECS").unwrap_or(1);
    assert!(times > 0, "SINEW_RANDOM_SPECS must be at least 1");
    first..first + usual * times
}

/// A promise that any random weapon can make: written out, and with its guard behind two `let`s.
#[allow(dead_code, reason = "the build script has no use for it")]
pub fn promise(seed: u64) -> [String; 2] {
    weapon::promise(&mut Dice::new(seed))
}

/// A spec with no errors or warnings, whose last item is called `Item`.
pub fn spec(kind: Kind, seed: u64) -> String {
    let mut dice = Dice::new(seed);
    let mut findings = Vec::new();
    let mut plain = None;
    let mut woven = |dice: &mut Dice, base, dialect| {
        let weave = match base {
            Kind::Weapon | Kind::Character | Kind::Fighter => blending::weave,
            _ => time::weave,
        };
        weave(dice, plain.get_or_insert_with(|| spec(base, seed)), dialect)
    };
    let mut bare = None;
    let mut layered = |dice: &mut Dice, kind, last_line, most| {
        layers::add(
            dice,
            bare.get_or_insert_with(|| spec(kind, seed)),
            last_line,
            most,
        )
    };
    let mut drawn = None;
    for _ in 0..1_000 {
        let text = match kind {
            Kind::TinyWeapon => weapon::write(&mut dice, "Item", weapon::Size::Tiny, PROMISES),
            Kind::TinyLoadout => weapon::loadout(&mut dice),
            Kind::Weapon => weapon::write(&mut dice, "Item", weapon::Size::Full, PROMISES),
            Kind::Fighter => fighter::write(&mut dice),
            Kind::Character => character::write(&mut dice),
            Kind::BlendedWeapon => woven(&mut dice, Kind::Weapon, &blending::WEAPON),
            Kind::BlendedCharacter => woven(&mut dice, Kind::Character, &blending::CHARACTER),
            Kind::BlendedFighter => woven(&mut dice, Kind::Fighter, &blending::FIGHTER),
            Kind::TimedWeapon => woven(&mut dice, Kind::BlendedWeapon, &blending::WEAPON),
            Kind::TimedCharacter => woven(&mut dice, Kind::BlendedCharacter, &blending::CHARACTER),
            Kind::TimedFighter => woven(&mut dice, Kind::BlendedFighter, &blending::FIGHTER),
            Kind::TinyLayeredWeapon => layered(&mut dice, Kind::TinyWeapon, PROMISES, 1),
            Kind::TinyLayeredLoadout => layered(&mut dice, Kind::TinyLoadout, WEAPON_PROMISES, 1),
            Kind::LayeredWeapon => layered(&mut dice, Kind::BlendedWeapon, PROMISES, 3),
            Kind::CharacterWithAssets => {
                let base = drawn.get_or_insert_with(|| spec(Kind::BlendedCharacter, seed));
                assets::weave(&mut dice, base)
            }
        };
        let source = Source::from_bytes("random.sinew".into(), text.as_bytes());
        findings = sinew_dsl::compile(source, &mut Importer(&mut Disk::default())).diagnostics;
        if findings.is_empty() {
            return text;
        }
    }
    panic!("no {kind:?} passes the checks: {findings:#?}")
}
