//! Writes the `Varied` for a generated type that has variants.

pub fn generate(name: &str) -> String {
    format!(
        "impl crate::Varied for {name} {{
            fn new_as(seed: u64, tuning: &Self::Tuning) -> Self {{ Self::new_tuned(seed, tuning) }}
            fn decode_as(bytes: &[u8], tuning: &Self::Tuning) -> Result<Self, sinew::SnapshotError> {{ Self::from_bytes_tuned(bytes, tuning) }}
            fn fingerprint_of(tuning: &Self::Tuning) -> u64 {{ tuning.fingerprint() }}
            fn pose_as(&self, ahead: sinew::Time, tuning: &Self::Tuning) -> Vec<crate::Seen> {{
                let tracks = sinew::Machine::weighted_tracks(self, ahead, tuning);
                tracks.map(|(track, weight)| crate::Seen::new(&track, track.clip.name(), weight)).collect()
            }}
        }}\n"
    )
}
