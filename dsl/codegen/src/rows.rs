//! What the machine knows of each row and each alias, as data.

use super::table::draw;
use super::tokens::{self, index, member, upper};
use proc_macro2::TokenStream;
use quote::quote;
use sinew_lower::Program;
use sinew_model::{Choice, Draw, Expr, Machine, NumberId, Pick, Playable, Row, Type};
use std::collections::HashMap;

fn place(number: Option<NumberId>) -> TokenStream {
    number
        .map(|number| index(number.index()))
        .map_or(quote!(None), |number| quote!(Some(#number)))
}

/// Adds a choice's draws to `draws`, and gives where they start and how many there are.
fn add(choice: &Choice, offset: usize, draws: &mut Vec<TokenStream>) -> TokenStream {
    let first = index(draws.len());
    let count = index(choice.draws.len());
    draws.extend(choice.draws.iter().map(|&own| {
        draw(Draw {
            first: own.first + offset,
            ..own
        })
    }));
    quote!((#first, #count))
}

pub fn generate(program: &Program) -> TokenStream {
    let mut draws = Vec::new();
    let aliases = program
        .machine
        .names_playables()
        .then(|| aliases(program, &mut draws));
    let rows = rows(program, &mut draws);
    let records = index(program.clip_records);
    quote! {
        pub const CLIP_RECORDS: usize = #records;
        const DRAWS: &[rt::Draw] = &[#(#draws),*];

        const fn draw(first: u32, count: u32, weights: u32) -> rt::Draw {
            rt::Draw { first, count, weights }
        }

        /// A choice has one draw, or else one for each skin.
        #[inline]
        fn draw_in((first, count): (u32, u32), skin: u32) -> Option<rt::Draw> {
            DRAWS.get((first + if skin < count { skin } else { 0 }) as usize).copied()
        }

        #aliases
        #rows
    }
}

fn aliases(program: &Program, draws: &mut Vec<TokenStream>) -> TokenStream {
    let machine = &program.machine;
    let mut clips = Vec::new();
    let mut choices = Vec::new();
    for alias in machine.aliases.values() {
        if let Pick::Choice(choice) = &alias.clip_set.pick {
            choices.push(add(choice, clips.len(), draws));
        }
        clips.extend(
            alias
                .clip_set
                .takes
                .iter()
                .map(|take| upper(&machine.clips[take.clip].name)),
        );
    }
    quote! {
        const ALIAS_CLIPS: &[Clip] = &[#(Clip::#clips),*];
        const ALIASES: &[(u32, u32)] = &[#(#choices),*];

        pub fn clips(playable: Playable, skin: Skin) -> &'static [Clip] {
            match playable {
                Playable::Clip(clip) => ::core::slice::from_ref(&Clip::all()[clip as usize]),
                Playable::Alias(alias) => {
                    draw_in(ALIASES[alias as usize], skin as u32).map_or(&[], |draw| &ALIAS_CLIPS[draw.first as usize..][..draw.count as usize])
                }
            }
        }

        pub fn choose(playable: Playable, skin: Skin, seed: u64, n: &Numbers) -> Clip {
            match playable {
                Playable::Clip(clip) => clip,
                Playable::Alias(alias) => {
                    let draw = draw_in(ALIASES[alias as usize], skin as u32);
                    ALIAS_CLIPS[draw.map_or(0, |draw| draw.pick(Some(&mut rt::Random::new(seed)), n)) as usize]
                }
            }
        }
    }
}

fn rows(program: &Program, draws: &mut Vec<TokenStream>) -> Option<TokenStream> {
    let machine = &program.machine;
    let all = || {
        machine.tables.values().flat_map(|table| {
            table
                .rows
                .iter()
                .enumerate()
                .map(move |(place, row)| (table, place, row))
        })
    };
    let count = index(Some(all().count()).filter(|&count| count > 0)?);
    let infos = all().map(|(table, place_in_table, row)| {
        let playable = match row.playable {
            Playable::Clip(clip) => Some(upper(&machine.clips[clip].name)).map(|name| quote!(Playable::Clip(Clip::#name))),
            Playable::Alias(alias) => Some(upper(&machine.aliases[alias].name)).map(|name| quote!(Playable::Alias(Alias::#name))),
        };
        let table = upper(&table.name);
let index = index(place_in_table);
let choice = add(&row.choice, 0, draws);
        let blend = place(row.blend);
let finish = row.finish;
let ground = tokens::ident(&format!("{:?}", row.ground));
let cap = place(row.cap);
        quote!(info((Table::#table, #index), #playable, #choice, #blend, #finish, (rt::Ground::#ground, #cap)))
    });
    let infos: Vec<_> = infos.collect();
    let texts = all().map(|(.., row)| &*row.text);
    let outputs = outputs(machine, all().map(|(.., row)| row));
    Some(quote! {
        #[derive(Clone, Copy)]
        struct RowInfo {
            place: (Table, u16),
            playable: Playable,
            choice: (u32, u32),
            blend: Option<u32>,
            finish: bool,
            /// With the place of its cap.
            ground: (rt::Ground, Option<u32>),
        }

        const fn info(place: (Table, u16), playable: Playable, choice: (u32, u32), blend: Option<u32>, finish: bool, ground: (rt::Ground, Option<u32>)) -> RowInfo {
            RowInfo { place, playable, choice, blend, finish, ground }
        }

        const ROWS: &[RowInfo; #count] = &[#(#infos),*];
        const ROW_TEXTS: &[&str; #count] = &[#(#texts),*];

        /// Rows are counted from 1 over all tables, and 0 is none.
        #[inline]
        fn row_info(number: u32) -> Option<&'static RowInfo> {
            ROWS.get(number.wrapping_sub(1) as usize)
        }

        #[inline]
        fn row_draw(number: u32, skin: u32) -> Option<rt::Draw> {
            draw_in(row_info(number)?.choice, skin)
        }

        #[inline]
        fn row_blend(number: u32, n: &Numbers) -> Option<u32> {
            n.get(row_info(number)?.blend? as usize).map(|&blend| blend as u32)
        }

        #[inline]
        fn row_direction((toward, clip, reversed): (Option<usize>, u16, bool), n: &Numbers) -> Option<rt::angle::Direction> {
            match toward {
                Some(first) => n.get(first..)?.first_chunk().copied(),
                None => rt::ClipRecord::of(n, CLIP_RECORDS, clip).direction(reversed),
            }
        }

        #outputs

        #[inline]
        pub fn row(number: u32, n: &Numbers) -> Row {
            let RowInfo { place: (table, index), playable, ground: (ground, _), .. } = arith::entry(ROWS, number.wrapping_sub(1));
            let outputs = outputs(number.wrapping_sub(1), n);
            Row { table, index: index.into(), playable, blend: row_blend(number, n).map(rt::Time::from_units), ground, outputs }
        }
    })
}

/// Rows that say the same share one list of values. A number stands there as its place in the tuning.
fn outputs<'a>(machine: &Machine, rows: impl Iterator<Item = &'a Row>) -> TokenStream {
    if machine.outputs.is_empty() {
        return quote!(
            #[inline]
            fn outputs(_: u32, _: &Numbers) -> Outputs {
                Outputs {}
            }
        );
    }
    let mut lists = Vec::new();
    let mut known = HashMap::new();
    let of_rows = rows.map(|row| {
        let values = machine
            .outputs
            .ids()
            .map(|id| match *machine.output_of(row, id) {
                Expr::Number(number) => number.index(),
                Expr::Variant(_, place) => place as usize,
                Expr::Fixed(code) => code as usize,
                ref constant => matches!(constant, Expr::Bool(true)).into(),
            });
        index(
            *known
                .entry(Vec::from_iter(values))
                .or_insert_with_key(|values| {
                    let values = values.iter().map(|&value| index(value));
                    lists.push(quote!([#(#values),*]));
                    lists.len() - 1
                }),
        )
    });
    let of_rows: Vec<_> = of_rows.collect();
    let fields = machine.outputs.iter().map(|(id, output)| {
        let name = member(&output.name);
let place = index(id.index());
        let value = match &output.ty {
            _ if output.names_playable => quote! {
                (values[#place] as usize / 2).checked_sub(1).and_then(|place| match values[#place] % 2 {
                    0 => Clip::all().get(place).copied().map(Playable::Clip),
                    _ => Alias::all().get(place).copied().map(Playable::Alias),
                })
            },
            Type::Bool => quote!(values[#place] != 0),
            Type::Enum(of) => {
                let of = upper(&of.name);
                quote!(arith::entry(super::#of::all(), values[#place]))
            }
            Type::Real => quote!(arith::to_f32(n[values[#place] as usize])),
            _ => quote!(Integer::from_number(n[values[#place] as usize])),
        };
        quote!(#name: #value)
    });
    let count = index(of_rows.len());
    let distinct = index(lists.len());
    let width = index(machine.outputs.len());
    quote! {
        const ROW_OUTPUTS: &[u32; #count] = &[#(#of_rows),*];
        const OUTPUTS: &[[u32; #width]; #distinct] = &[#(#lists),*];

        #[inline]
        fn outputs(row: u32, n: &Numbers) -> Outputs {
            let values = arith::entry(OUTPUTS, arith::entry(ROW_OUTPUTS, row));
            Outputs { #(#fields),* }
        }
    }
}
