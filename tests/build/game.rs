//! The enums that a spec takes from the game, which it names as `game::NAME`.

use sinew_dsl::model::Enum;
use sinew_dsl::names;
use std::sync::Arc;

/// Each has its variants in the opposite order to the spec's, and no `Default` or `Ord`.
pub fn generate(enums: &[Arc<Enum>]) -> String {
    let external = enums.iter().filter(|of| of.path.is_some()).map(|of| {
        let mut variants = Vec::from_iter(of.names().map(names::upper));
        variants.reverse();
        format!(
            "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
            #[repr(u8)] pub enum {} {{ {} }}",
            of.name,
            variants.join(", ")
        )
    });
    format!("pub mod game {{ {} }}\n", String::from_iter(external))
}

/// Code for a list of every value, in the spec's order.
pub fn values(of: &Enum) -> String {
    let Some(path) = &*of.path else {
        return format!("{}::all()", names::upper(&of.name.text));
    };
    let values = of
        .names()
        .map(|name| format!("{path}::{},", names::upper(name)));
    format!("[{}]", String::from_iter(values))
}
