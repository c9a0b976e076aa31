//! Snapshots, and the traits that go by an item's value.

use super::methods::Methods;
use crate::shared::Item;
use sinew_runtime::snapshot::HEADER;

pub fn generate(item: &Item) -> String {
    let name = &item.name;
    let size = HEADER + item.program.map_or(0, |program| program.layout.bytes);
    let fingerprint = item.program.map_or(0, |program| program.fingerprint());
    let result = "-> ::core::result::Result<Self, __rt::SnapshotError>";
    let mut methods = Methods::of(item);
    methods.getter(
        "A snapshot, which is the same on every platform.",
        &format!("to_bytes(&self) -> [u8; {size}]"),
        "Self::__FORMAT.encode(&self.0)",
    );
    methods.add(
        "Restores a snapshot. That emits nothing, and whatever it gives can be stepped.\n\n\
        # Errors\nIf the bytes are cut short, out of range, or from another spec.",
        &format!("from_bytes(bytes: &[u8]) {result}"),
        "Self::from_bytes_tuned(bytes, &Self::TUNING)",
    );
    methods.add(
        "Like [`from_bytes`](Self::from_bytes), with the bounds of other numbers.\n\n\
        # Errors\nAs for `from_bytes`.",
        &format!("from_bytes_tuned(bytes: &[u8], tuning: &$::Tuning) {result}"),
        "Self::__FORMAT.decode(bytes, &tuning.0).map(Self)",
    );
    format!(
        "impl {name} {{
            /// The length of every snapshot of this type.
            pub const SNAPSHOT_SIZE: usize = {size};
            /// The fingerprint of its structure. Comments, spacing and numbers do not change it.
            pub const FINGERPRINT: u64 = {fingerprint:#x};
            const __FORMAT: __rt::Format<{size}> = __rt::Format({name:?}, Self::FINGERPRINT);
            {}
        }}
        impl ::core::cmp::PartialEq for {name} {{ __rt::forward_eq!(); }}
        impl ::core::cmp::Eq for {name} {{}}
        impl ::core::hash::Hash for {name} {{ __rt::hash_snapshot!(); }}
        __rt::serde_as_snapshot!({name});",
        methods.text
    )
}
