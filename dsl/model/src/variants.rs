//! The rows of a sheet.
//!
//! Each is a [`Machine`] of its own, `like` its item and right after it, and is called
//! `Item::Row`. So it is checked, proved, played and put in a slot as any item is. Only its Rust
//! type is that of its item.

use super::{Docs, Machine, Name, NumberId, Type};
use sinew_base::Span;
use sinew_base::sheet::Row;

/// What an item has to do with a sheet.
#[derive(Debug, Default)]
pub enum Variation {
    #[default]
    None,
    Item {
        rows: Vec<Row>,
        /// Those that name one of its constants.
        headings: Vec<Span>,
    },
    Row(Row),
}

/// A `const` that a game can read from a tuning.
#[derive(Debug, Hash)]
pub struct Constant {
    pub name: Name,
    pub docs: Docs,
    pub ty: Type,
    pub number: NumberId,
}

impl Machine {
    /// Whether it has variants, or is one.
    pub fn varies(&self) -> bool {
        !matches!(self.header.variation, Variation::None)
    }

    /// The rows of its sheet. Unless it has errors, so many machines after it are those.
    pub fn variants(&self) -> &[Row] {
        match &self.header.variation {
            Variation::Item { rows, .. } => rows,
            _ => &[],
        }
    }

    /// The row that it is, if it is a variant.
    pub fn as_variant(&self) -> Option<&Row> {
        match &self.header.variation {
            Variation::Row(row) => Some(row),
            _ => None,
        }
    }

    /// Its name or, for a variant, that of its item.
    pub fn item_name(&self) -> &str {
        let name = &self.name().text;
        name.split_once("::").map_or(name, |(item, _)| item)
    }
}
