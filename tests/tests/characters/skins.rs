//! Skins: other clips under the same aliases.

use crate::rig::{NOTHING, Rig};
use sinew_tests::specs::lookups::Patient;
use sinew_tests::specs::lookups::patient::{Alias, Clip, Playable, Skin};

#[test]
fn a_skin_overrides_some_aliases_and_falls_back_for_the_rest() {
    let clips =
        |skin| Alias::all().map(|alias| Patient::TUNING.choose(Playable::Alias(alias), skin, 0));
    assert_eq!(clips(Skin::Base), [Clip::Walk, Clip::Fall, Clip::Wave]);
    assert_eq!(
        clips(Skin::Wounded),
        [Clip::Limp, Clip::Crumple, Clip::Wave]
    );
    assert_eq!(
        Playable::Alias(Alias::Stroll).clips(Skin::Wounded),
        [Clip::Limp]
    );

    let mut rig = Rig::<Patient>::new();
    rig.machine.set_skin(Skin::Wounded);
    assert_eq!(rig.run(100).clips(), ["0ms limp"]);
    assert_eq!(rig.ask("greeting@main").run(100).clips(), ["100ms wave"]);
}

#[test]
fn a_loop_gives_way_to_a_new_skin_at_once() {
    let mut rig = Rig::<Patient>::new();
    rig.run(300);
    rig.machine.set_skin(Skin::Wounded);
    let report = rig.run(100);
    assert_eq!(report.clips(), ["300ms limp"]);
    assert_eq!(report.states(), NOTHING);
    assert_eq!(rig.machine.skin(), Skin::Wounded);
}

#[test]
fn a_clip_that_plays_once_outlasts_its_skin() {
    let mut rig = Rig::<Patient>::new();
    rig.set("falling", true).run(100);
    rig.machine.set_skin(Skin::Wounded);
    assert_eq!(rig.run(1_000).clips(), NOTHING);
    assert_eq!(rig.ask("fallen@main").run(100).clips(), ["1100ms crumple"]);
}
