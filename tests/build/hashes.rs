//! The parts of `Subject` that are about what peers compare.

use sinew_dsl::model::{Machine, MachineKind};

pub fn methods(machine: &Machine, module: &str) -> String {
    let mut parts = vec!["[*self]".to_owned(), "[Self::TUNING]".to_owned()];
    let mut add = |lists: &[&str]| parts.extend(lists.iter().map(|&list| list.to_owned()));
    let clips = "self.pose().into_iter().map(|track| (track.clip, track.play))";
    match machine.kind {
        MachineKind::Roster => add(&[
            "self.seats()",
            &format!("[{module}::Desires::default()]"),
            &format!("[{module}::Joiner::default()]"),
            &format!("*{module}::Step::all()"),
        ]),
        MachineKind::Loadout => add(&[
            "[(self.pools(), self.weapons(), self.arms())]",
            "self.state()",
            clips,
            &format!("*{module}::Slot::all()"),
            &format!("*{module}::Pickup::all()"),
        ]),
        MachineKind::Weapon | MachineKind::Character => {
            add(&["[(self.vars(), self.state(), self.state().group())]", clips]);
        }
    }
    if machine.names_layers() {
        add(&[&format!("*{module}::Layer::all()")]);
    }
    if machine.is_character() {
        add(&[&format!("*{module}::Goal::all()")]);
    }
    if !machine.tables.is_empty() {
        add(&["self.row()", "self.row().map(|row| row.playable)"]);
    }
    if !machine.skins.is_empty() {
        add(&["[self.skin()]"]);
    }
    let checks = parts.iter().map(|list| {
        format!("for part in Vec::from_iter({list}) {{ crate::Strictly(&part).check(); }}")
    });
    format!(
        "fn fingerprints() -> (u64, u64) {{ (Self::FINGERPRINT, Self::TUNING.fingerprint()) }}
        fn hash_parts(&self) {{ {} }}",
        checks.collect::<String>()
    )
}
