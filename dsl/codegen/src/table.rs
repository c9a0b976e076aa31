//! Tables inside a step: reading their columns, finding a row, and saying why.

use super::expr::Reader;
use super::lookup;
use super::tokens::{index, member, number};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};
use sinew_lower::Program;
use sinew_model::{Choice, Draw, LayerId, Table, TableId, Type};

/// The method that gives a row, counted from 1 over all tables, or 0. It takes the current one.
pub fn find(table: TableId) -> Ident {
    format_ident!("find_{}", table.index())
}

pub fn explain(table: TableId) -> Ident {
    format_ident!("explain_{}", table.index())
}

fn values(table: TableId) -> Ident {
    format_ident!("values_{}", table.index())
}

/// Whether the table has a row, without asking the game to choose one.
pub fn has_row(table: TableId) -> TokenStream {
    let name = format_ident!("has_row_{}", table.index());
    quote!(self.#name())
}

pub fn draw(draw: Draw) -> TokenStream {
    let first = index(draw.first);
    let count = index(draw.count);
    let weights = index(draw.weights.map_or(0, |weights| weights.index()));
    quote!(draw(#first, #count, #weights))
}

/// The run of takes that a clip or an alias stands for in the current skin.
pub fn draw_of(choice: &Choice) -> TokenStream {
    let draws = choice.draws.iter().copied().map(draw);
    if choice.is_skinned() {
        quote!(arith::entry(&[#(#draws),*], self.machine.skin()))
    } else {
        quote!(#(#draws)*)
    }
}

pub fn generate(program: &Program) -> TokenStream {
    let reader = Reader::in_step(program, LayerId::new(0));
    let tables = program
        .machine
        .tables
        .iter()
        .filter(|_| !program.machine.layers.is_empty());
    tables
        .map(|(id, table)| methods(&reader, id, table))
        .collect()
}

fn methods(reader: &Reader, id: TableId, table: &Table) -> TokenStream {
    let cells = table.columns.iter().map(|column| match column.ty {
        Type::Bool | Type::Enum(_) => Some(reader.operand(&column.expr))
            .map(|value| quote!(#value as i64))
            .unwrap_or_default(),
        _ => reader.read(&column.expr),
    });
    let input = table
        .ranking()
        .and_then(|ranking| ranking.velocity)
        .map(|input| member(&reader.machine.inputs[input].name));
    let velocity = input.map_or(quote!(rt::Vec3::ZERO), |input| quote!(self.input.#input));
    let values = values(id);
    let find = find(id);
    let explain = explain(id);
    let has_row = format_ident!("has_row_{}", id.index());
    let first = lookup::first(id);
    let objection = lookup::objection(id);
    let count = index(table.columns.len());
    let offset = number(table.first_row as u32 + 1);
    let rows = index(table.competing().len());
    let name = &table.name.text;
    let choose = choosing(reader, id, table);
    quote! {
        #[inline]
        fn #values(&mut self) -> [i64; #count] {
            [#(#cells),*]
        }

        #[inline]
        fn #has_row(&mut self) -> bool {
            #first(&self.#values(), #velocity, &*self.n).is_some()
        }

        #[inline]
        fn #find(&mut self, current: u32) -> u32 {
            let values = self.#values();
            #choose
            #first(&values, #velocity, &*self.n).map_or(0, |row| row + #offset)
        }

        fn #explain(&mut self, chosen: u32) {
            let (values, n, winner) = (self.#values(), self.n, chosen.checked_sub(#offset));
            self.trace(rt::Trace::Selected { table: #name, row: winner.map(|_| arith::entry(ROW_TEXTS, chosen - 1)) });
            for row in (0..#rows).filter(|&row| Some(row) != winner) {
                if let Some(column) = #objection(&values, #velocity, &*n, row, winner) {
                    self.trace(rt::Trace::RuledOut { table: #name, row: arith::entry(ROW_TEXTS, row + #offset - 1), column });
                }
            }
        }
    }
}

/// The game is asked only when it has a choice, and its choice stands for as long as it matches.
fn choosing(reader: &Reader, id: TableId, table: &Table) -> Option<TokenStream> {
    let chooser = member(&reader.machine.externs[table.chooser()?].name);
    let selector = lookup::selector(id);
    let offset = number(table.first_row as u32 + 1);
    let most = index(table.rows.len());
    Some(quote! {
        let matches = #selector.matches(&values).map(|row| row + #offset);
        if matches.clone().any(|row| row == current) {
            return current;
        }
        let count = matches.clone().count();
        if count > 1 {
            let mut rows = [row(#offset, &*self.n); #most];
            rows.iter_mut().zip(matches.clone()).for_each(|(slot, number)| *slot = row(number, &*self.n));
            let choice = Host::#chooser(&mut self.host, &rows[..count]);
            return matches.clone().nth(choice.min(count - 1)).unwrap_or(0);
        }
    })
}
