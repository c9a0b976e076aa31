//! The tunings of an item's variants, which rustc works out as it builds.

/// The name and the tuning of each `Variant` of this module. Each is `$base`, with the numbers of
/// its row at `$places`.
#[doc(hidden)]
#[macro_export]
macro_rules! variant_table {
    ($base:expr, $places:expr, $rows:ident, $count:literal) => {{
        let places: &[usize] = &$places;
        let mut table = [const { ("", $base) }; $count];
        let mut row = 0;
        while row < $count {
            table[row].0 = Variant::all()[row].name();
            $crate::vary(&mut table[row].1.0, places, &$rows[row]);
            row += 1;
        }
        table
    }};
}

/// Puts each of `values` in its place.
pub const fn vary(numbers: &mut [i64], mut places: &[usize], mut values: &[i64]) {
    while let ([place, later_places @ ..], [value, later_values @ ..]) = (places, values) {
        numbers[*place] = *value;
        (places, values) = (later_places, later_values);
    }
}
