//! What a cell sets its constant to.

use super::grid::Cell;
use super::headings::Column;
use super::numeral::Numeral;
use super::units;
use sinew_dsl::sheet::{Quantity, Setting};
use sinew_dsl::{Code, Diagnostic, wording};

/// What a sheet as a whole tells about `1,500` and `1.500`.
#[derive(Clone, Copy)]
pub struct Locale {
    separator: u8,
    /// The one mark that it has before fractions, in the numbers that leave no doubt.
    seen: Option<char>,
    has_both: bool,
}

impl Locale {
    pub fn of<'a>(separator: u8, cells: impl Iterator<Item = &'a Cell>) -> Self {
        let sure = cells.filter_map(|cell| Numeral::parse(&cell.text));
        let mut marks = sure.filter_map(|numeral| numeral.mark.filter(|_| !numeral.is_doubtful));
        let first = marks.next();
        let has_both = marks.any(|mark| Some(mark) != first);
        Self {
            separator,
            seen: first.filter(|_| !has_both),
            has_both,
        }
    }

    /// Whether the mark of a doubtful numeral begins a fraction, if that can be told.
    /// `is_count` is whether such a value seldom has one.
    fn is_fraction(self, numeral: &Numeral, is_count: bool) -> Option<bool> {
        let usual = (self.separator == b',' && !self.has_both).then_some('.');
        let is_sure = self.seen.is_some();
        let is_fraction = numeral.mark == Some(self.seen.or(usual)?);
        let is_clear = match (is_fraction, numeral.mark) {
            (true, Some('.')) => is_sure || !is_count,
            // A spreadsheet drops the zeros at the end of a fraction, so they hint at thousands.
            (true, _) => !is_count && !numeral.fraction.ends_with('0'),
            (false, Some(',')) if self.separator == b';' => false,
            (false, _) => is_sure || is_count,
        };
        is_clear.then_some(is_fraction)
    }
}

fn noun(quantity: Quantity) -> &'static str {
    match quantity {
        Quantity::Whole => "a whole number",
        Quantity::Real => "a real number",
        Quantity::Percentage => "a percentage",
        Quantity::Time => "a time",
        Quantity::Distance => "a distance",
        Quantity::Angle => "an angle",
    }
}

/// A tick box is a switch, which a spec writes as 1 or 0.
fn as_switch(text: &str) -> &str {
    let is_any = |words: [&str; 2]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
    match (is_any(["true", "yes"]), is_any(["false", "no"])) {
        (true, _) => "1",
        (_, true) => "0",
        _ => text,
    }
}

pub fn setting(
    cell: &Cell,
    column: &Column,
    quantity: Quantity,
    locale: Locale,
) -> Result<Setting, Box<Diagnostic>> {
    let name = &column.constant.name;
    let refuse = |cause: &str, help: String| {
        let cause = format!("{cause}, and `{name}` is {}", noun(quantity));
        Box::new(cell.finding(Code::TypeMismatch, &cause).help(help))
    };
    let text = match quantity {
        Quantity::Whole => as_switch(&cell.text),
        _ => &cell.text,
    };
    let Some(mut numeral) = Numeral::parse(text) else {
        let help = "write a number, or leave the cell empty to keep the spec's value";
        return Err(refuse("is not a number", help.to_owned()));
    };

    let fitting = units::of(quantity);
    let choice = || match fitting.is_empty() {
        true => "write it with no unit".to_owned(),
        false => format!(
            "put {} in the cell, or in brackets after the heading in cell {}",
            wording::quoted_list(&fitting, "or"),
            column.heading.address()
        ),
    };
    let unit = match (numeral.suffix, column.unit) {
        ("", Some(unit)) => unit,
        ("", None) if matches!(quantity, Quantity::Whole | Quantity::Real) => "",
        ("", None) if numeral.digits() == "0" => fitting[0],
        ("", None) => return Err(refuse("has no unit", choice())),
        (word, _) => units::named(word)
            .ok_or_else(|| refuse("ends in something that is not a unit", choice()))?,
    };
    if !unit.is_empty() && !fitting.contains(&unit) {
        return Err(refuse(&format!("is in `{unit}`"), choice()));
    }

    if numeral.is_doubtful {
        let is_count = quantity == Quantity::Whole || matches!(unit, "rpm" | "ms");
        match locale.is_fraction(&numeral, is_count) {
            Some(true) => {}
            Some(false) => numeral.join(),
            None => return Err(Box::new(ambiguous(cell, numeral))),
        }
    }
    let digits = numeral.digits();
    if quantity == Quantity::Whole && digits.contains('.') {
        let help = format!("round it, or give `{name}` a decimal point in the spec");
        return Err(refuse("has a fraction", help));
    }
    Ok(Setting {
        constant: name.clone(),
        span: cell.span,
        address: cell.address(),
        is_negative: numeral.is_negative,
        digits,
        unit,
    })
}

fn ambiguous(cell: &Cell, mut numeral: Numeral) -> Diagnostic {
    let small = numeral.digits();
    let padded = format!(
        "{}{}{}0",
        numeral.whole,
        numeral.mark.unwrap_or('.'),
        numeral.fraction
    );
    numeral.join();
    let large = numeral.digits();
    cell.finding(Code::Syntax, &format!("could mean {large} or {small}"))
        .help(format!(
            "write `{large}` for the one; for the other, show more or fewer than three decimals, as in `{padded}`"
        ))
}
