//! What a [`Loader`](crate::Loader) finds in the sheet that `variants from` names.

use crate::{Diagnostic, FileId, Span};

/// Reads the text of a sheet for an item that has these constants.
pub type Reader = fn(FileId, &str, &[Wanted]) -> Reading;

/// A `const` that a column can set.
#[derive(Clone, Debug)]
pub struct Wanted {
    pub name: String,
    /// `None` if its cells are to be passed over.
    pub quantity: Option<Quantity>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Whole,
    Real,
    /// A real number that the spec writes with `%`.
    Percentage,
    Time,
    Distance,
    Angle,
}

#[derive(Debug, Default)]
pub struct Reading {
    pub rows: Vec<Row>,
    /// The headings that name a `const`.
    pub headings: Vec<Span>,
    pub findings: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// As the sheet has it.
    pub name: String,
    /// What Rust and the spec call it. It follows from the name alone.
    pub identifier: String,
    /// The cell with the name.
    pub span: Span,
    pub settings: Vec<Setting>,
}

/// A cell that gives a `const` a value.
#[derive(Clone, Debug)]
pub struct Setting {
    pub constant: String,
    pub span: Span,
    /// As a spreadsheet calls the cell, such as `C3`.
    pub address: String,
    pub is_negative: bool,
    /// With a point, if there is a fraction.
    pub digits: String,
    /// As a spec writes it. It is empty for a plain number.
    pub unit: &'static str,
}
