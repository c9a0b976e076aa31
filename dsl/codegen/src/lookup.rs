//! Tables as data, and the functions that ask them. No table becomes a `match` over its rows.

use super::expr::Reader;
use super::tokens::{index, number};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};
use sinew_lower::Program;
use sinew_model::partition::{Partition, RowSet, intersection, members, row_set};
use sinew_model::{Criterion, Limit, Ranking, Table, TableId, Type};

/// A dense lookup may take this many bytes for each row, and no more than the second in all.
const DENSE_BYTES: (usize, usize) = (256, 32 << 10);

/// An enum with more values than this is divided into classes, like a number.
const MOST_DIRECT: i64 = 64;

/// The function that gives the winning row, by its place in the table.
pub fn first(table: TableId) -> Ident {
    format_ident!("first_{}", table.index())
}

/// The function that names the column on which a row lost.
pub fn objection(table: TableId) -> Ident {
    format_ident!("objection_{}", table.index())
}

pub fn selector(table: TableId) -> Ident {
    format_ident!("SELECTOR_{}", table.index())
}

pub fn generate(program: &Program) -> TokenStream {
    let tables = program.machine.tables.iter().map(|(id, table)| {
        let (data, winner, loser) = match table.ranking() {
            Some(ranking) => actor(program, id, table, ranking),
            None => matching(id, table),
        };
        let first = first(id);
let objection = objection(id);
let count = index(table.columns.len());
        quote! {
            #data

            #[inline]
            pub fn #first(values: &[i64; #count], velocity: rt::Vec3, n: &Numbers) -> Option<u32> {
                #winner
            }

            fn #objection(values: &[i64; #count], velocity: rt::Vec3, n: &Numbers, row: u32, winner: Option<u32>) -> Option<&'static str> {
                #loser
            }
        }
    });
    tables.collect()
}

type Parts = (TokenStream, TokenStream, TokenStream);

fn matching(id: TableId, table: &Table) -> Parts {
    let is_direct =
        |ty: &Type| matches!(ty, Type::Bool | Type::Enum(_)) && ty.range().1 < MOST_DIRECT;
    // By the type and not the bounds, which another tuning may widen.
    let partitions: Vec<Partition> = table
        .columns
        .iter()
        .enumerate()
        .map(|(place, column)| {
            Partition::new(&table.rows, place, column.ty.range(), is_direct(&column.ty))
        })
        .collect();
    let columns = table
        .columns
        .iter()
        .zip(&partitions)
        .map(|(column, partition)| {
            let cuts = partition.starts[1..].iter().map(|&cut| number(cut));
            let cuts = if is_direct(&column.ty) {
                quote!(None)
            } else {
                quote!(Some(&[#(#cuts),*]))
            };
            let classes = index(partition.rows.len());
            let masks = partition.rows.iter().flatten().map(|&word| number(word));
            quote!(rt::Column { cuts: #cuts, classes: #classes, masks: &[#(#masks),*] })
        });
    let dense = dense(table, &partitions)
        .map(|cells| Literal::byte_string(&cells))
        .map_or(quote!(None), |cells| quote!(Some(#cells)));
    let name = selector(id);
    let count = index(table.columns.len());
    let rows = index(table.rows.len());
    let names = table.columns.iter().map(|column| &column.name.text);
    (
        quote!(pub const #name: &rt::Selector<#count> = &rt::Selector { rows: #rows, columns: [#(#columns),*], dense: #dense };),
        quote!(#name.first(values)),
        quote!(#name.objection(values, row).and_then(|column| [#(#names),*].get(column).copied())),
    )
}

/// The winning row for every combination of classes, if that is small.
fn dense(table: &Table, partitions: &[Partition]) -> Option<Vec<u8>> {
    fn fill(columns: &[Partition], rows: &RowSet, cells: &mut Vec<u8>) {
        match columns.split_first() {
            Some((column, rest)) => column
                .rows
                .iter()
                .for_each(|accepting| fill(rest, &intersection(rows, accepting), cells)),
            None => cells.push(members(rows).next().map_or(u8::MAX, |row| row as u8)),
        }
    }
    let count = table.rows.len();
    let size = partitions
        .iter()
        .try_fold(1_usize, |size, column| size.checked_mul(column.rows.len()))?;
    (count < u8::MAX.into() && size <= (count * DENSE_BYTES.0).min(DENSE_BYTES.1)).then(|| {
        let mut cells = Vec::with_capacity(size);
        fill(partitions, &row_set(count, 0..count), &mut cells);
        cells
    })
}

fn actor(program: &Program, id: TableId, table: &Table, ranking: &Ranking) -> Parts {
    let machine = &program.machine;
    let reader = Reader::outside_step(program);
    let cells = table.competing().iter().map(|row| {
        let cells = row.cells.iter().map(|cell| {
            let ranges = cell
                .iter()
                .flatten()
                .map(|&(low, high)| [low, high].map(number))
                .map(|[low, high]| quote!((#low, #high)));
            if cell.is_some() {
                quote!(Some(&[#(#ranges),*]))
            } else {
                quote!(None)
            }
        });
        quote!([#(#cells),*])
    });
    let directions = table.competing().iter().map(|row| {
        let take = table.leading_take(row);
        let toward = row.toward.map(|first| index(first.index()));
        let clip = index(take.clip.index());
        let reversed = take.reversed;
        let toward = toward.map_or(quote!(None), |first| quote!(Some(#first)));
        quote!((#toward, #clip, #reversed))
    });
    let tolerance = ranking
        .criteria
        .iter()
        .find_map(|criterion| match *criterion {
            Criterion::Within(Limit::Fixed(angle)) => Some(reader.number(angle)),
            Criterion::Within(Limit::Column(column)) => {
                Some(index(column)).map(|column| quote!(values[#column]))
            }
            _ => None,
        });
    let tolerance = tolerance
        .map(|limit| quote!(let tolerance = if angled { rt::ranking::tolerance(#limit) } else { u64::MAX };));
    let penalties = ranking
        .criteria
        .iter()
        .enumerate()
        .map(|(place, criterion)| {
            let of_cell = |function: TokenStream, column| {
                Some(index(column))
                    .map(|column| quote!(#function(CELLS[row][#column], values[#column])))
            };
            let penalty = match *criterion {
                Criterion::Match(column) => of_cell(quote!(mismatch), column),
                Criterion::Nearest(column) => of_cell(quote!(distance), column),
                Criterion::Direction => Some(quote!(deviation(
                    row_direction(DIRECTIONS[row], n),
                    heading
                ))),
                Criterion::Within(_) => Some(quote!(outside(
                    row_direction(DIRECTIONS[row], n),
                    heading,
                    tolerance
                ))),
            };
            let place = index(place);
            quote!(#place => rt::ranking::#penalty,)
        });
    let name = format_ident!("ranking_{}", id.index());
    let count = index(table.columns.len());
    let rows = index(table.competing().len());
    let required = index(ranking.required);
    let criteria = index(ranking.criteria.len());
    let data = quote! {
        #[inline]
        fn #name<'a>(values: &'a [i64; #count], velocity: rt::Vec3, n: &'a Numbers, angled: bool) -> rt::ranking::Ranking<impl Fn(usize, usize) -> u64 + 'a> {
            const CELLS: &[[rt::ranking::Cell; #count]] = &[#(#cells),*];
            const DIRECTIONS: &[(Option<usize>, u16, bool)] = &[#(#directions),*];
            let heading = rt::angle::direction(velocity.fixed());
            #tolerance
            let penalty = move |row: usize, criterion: usize| match criterion { #(#penalties)* _ => 0 };
            rt::ranking::Ranking { rows: #rows, required: #required, criteria: #criteria, penalty }
        }
    };
    // A table that must answer, and has no `else`, lets the angle go before it gives up.
    let otherwise = match (ranking.has_fallback, table.optional) {
        (true, _) => quote!(.or(Some(#rows))),
        (false, false) => quote!(.or_else(|| #name(values, velocity, n, false).closest())),
        (false, true) => quote!(),
    };
    let names = ranking
        .criteria
        .iter()
        .map(|&criterion| machine.criterion_name(table, criterion));
    (
        data,
        quote!(#name(values, velocity, n, true).closest() #otherwise),
        quote!(#name(values, velocity, n, true).objection(row, winner).and_then(|criterion| [#(#names),*].get(criterion).copied())),
    )
}
