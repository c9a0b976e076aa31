//! An item's `Tuning`.

use super::methods::Methods;
use super::tables;
use crate::shared::Item;

pub fn generate(item: &Item) -> String {
    let count = item.program.map_or(0, |program| program.numbers.len());
    let structure = item.program.map_or(0, |program| program.structure);
    let mut methods = Methods::of(item);
    methods.getter(
        "Covers the numbers and all the logic that reads them, for peers to compare.",
        "fingerprint(&self) -> u64",
        "rt::fingerprint(Self::STRUCTURE, &self.0)",
    );
    tables::tuning_methods(&mut methods);
    if item.machine.clips.values().any(|clip| clip.is_extern) {
        methods.add(
            "Gives an `extern clip` its length and its root motion.\n\n# Errors\n\
            If the spec could not play such a clip. The numbers then stay as they were.",
            "set_clip(&mut self, clip: Clip, length: rt::Time, motion: rt::Motion) \
            -> Result<(), rt::BadClip>",
            &set_clip(item),
        );
    }
    format!(
        "/// Every number of the spec: lengths, marks, blends, bounds, weights and constants.
        ///
        /// One only comes from a spec that has passed its checks.
        #[derive(Clone, PartialEq, Eq)]
        pub struct Tuning(pub(super) [i64; {count}]);
        impl Tuning {{ {} }}
        impl ::core::fmt::Debug for Tuning {{ __rt::debug_tuning!(); }}
        impl ::core::hash::Hash for Tuning {{ __rt::hash_tuning!(); }}
        __rt::tuning_structure!({structure:#x});",
        methods.text
    )
}

fn set_clip(item: &Item) -> String {
    let Some(program) = item.program.filter(|_| !item.runs()) else {
        return format!(
            "super::{}::Machine::set_clip(&mut self.0, clip as u16, length, motion)",
            item.core
        );
    };
    // An item that is only tables has no plays to keep in step with the clip.
    let mut externs = Vec::new();
    for (id, clip) in item.machine.clips.iter() {
        externs.extend(clip.is_extern.then_some(id.index()));
    }
    format!(
        "if !{externs:?}.contains(&(clip as u16)) {{ return Err(rt::BadClip::NotExtern); }}
        rt::ClipRecord::set(&mut self.0, {}, &[], clip as u16, length, motion)",
        program.clip_records
    )
}
