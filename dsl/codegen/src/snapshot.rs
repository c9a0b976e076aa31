//! Snapshots: the methods that every item has, and the fields of a weapon's or a character's.

use super::expr::Reader;
use super::machine::Counts;
use super::tokens::{index, member, number, upper};
use proc_macro2::{Ident, TokenStream};
use quote::quote;
use sinew_lower::Program;
use sinew_model::{Machine, Type};
use sinew_runtime::{Fade, Lane};

/// Every variable takes this, so that changing its bounds does not change the format.
const VAR_BYTES: usize = 8;

pub fn vars_size(machine: &Machine) -> usize {
    VAR_BYTES * machine.own_vars().count()
}

/// Writes the `Vars` at `vars` to `out`.
pub fn write_vars(machine: &Machine, vars: &TokenStream) -> TokenStream {
    let names = machine.own_vars().map(|(_, var)| member(&var.name));
    quote!(#(out.i64(#vars.#names as i64);)*)
}

/// The fields of a `Vars`, read from `from` within the bounds in `n`.
pub fn read_vars(program: &Program) -> TokenStream {
    let reader = Reader::outside_step(program);
    let fields = program.machine.own_vars().map(|(_, var)| {
        let bounds = var
            .bounds
            .map(|bounds| [bounds.low, bounds.high].map(|bound| reader.number(bound)));
        let [low, high] = bounds.unwrap_or([number(0), number(var.ty.range().1)]);
        let text = &var.name.text;
        let name = member(&var.name);
        let value = quote!(from.number(#text, #low, #high)?);
        match &var.ty {
            Type::Bool => quote!(#name: #value != 0),
            Type::Enum(of) => Some(upper(&of.name))
                .map(|of| quote!(#name: super::#of::all()[#value as usize]))
                .unwrap_or_default(),
            _ => quote!(#name: Integer::from_number(#value)),
        }
    });
    quote!({ #(#fields),* })
}

/// The bytes of a weapon's or a character's fields.
pub fn size(program: &Program) -> usize {
    let counts = Counts::of(program);
    let words = counts.timers + counts.buffers + counts.generators + 2 * counts.paces;
    let start_skin_and_act = 3 * size_of::<u16>();
    vars_size(&program.machine)
        + counts.layers * Lane::BYTES
        + counts.fades * Fade::BYTES
        + 4 * words
        + start_skin_and_act
}

/// `write`, `read` and `canonical` for a weapon's or a character's `Machine`.
pub fn machine_methods(program: &Program) -> TokenStream {
    let machine = &program.machine;
    let nodes = machine.nodes.iter().map(|(id, node)| {
        let layer = index(machine.layer_of(node.state).index());
let bridge = machine.states[node.state].is_bridge;
        let first = program.first_play(id) as usize;
let table = machine.table_of(node);
        let rows = table.map_or([0, 0], |table| [table.first_row + 1, table.first_row + 1 + table.rows.len()]);
        let [first, end, first_row, end_row, windows] = [first, first + node.plays().count(), rows[0], rows[1], node.windows.len()].map(index);
        quote!(rt::NodeShape { layer: #layer, plays: #first..#end, rows: #first_row..#end_row, windows: #windows, bridge: #bridge })
    });
    let goals = machine
        .goals()
        .filter(|_| machine.is_character())
        .map(|goal| index(machine.layer_of(goal).index()));
    let write_vars = write_vars(machine, &quote!(self.vars));
    let read_vars = read_vars(program);
    let layers = (0..machine.layers.len()).map(index).collect::<Vec<_>>();
    let running = machine
        .behavior
        .as_ref()
        .map_or(0, |behavior| behavior.acts.len() + 1);
    let [starts, skins, running] = [machine.starts.len(), machine.skins.len(), running].map(index);
    quote! {
        /// Without the wake mask, which only saves work and is no part of the value.
        pub fn canonical(mut self) -> Self {
            self.bits.set(WAKE, 0);
            self
        }

        pub fn write(&self, out: &mut rt::snapshot::Writer) {
            #write_vars
            #(self.lane(#layers).write(out);)*
            self.fades.iter().for_each(|fade| fade.write(out));
            self.paces.iter().flat_map(|pace| pace.to_parts()).for_each(|word| out.u32(word));
            self.timers.iter().for_each(|timer| out.u32(timer.0));
            self.buffers.iter().for_each(|buffer| out.u32(buffer.0.0));
            self.random.iter().for_each(|random| out.u32(random.0));
            [START, SKIN, RUNNING].into_iter().for_each(|field| out.u16(self.bits.get(field) as u16));
        }

        pub fn read(from: &mut rt::snapshot::Reader, n: &Numbers) -> Result<Self, rt::SnapshotError> {
            const SHAPE: rt::Shape = rt::Shape { nodes: &[#(#nodes),*], plays: PLAYS, goals: &[#(#goals),*] };
            let mut machine = Self { vars: Vars #read_vars, ..Self::new(0, n) };
            #(machine.store(#layers, &rt::Lane::read(from, #layers, SHAPE)?);)*
            for fade in &mut machine.fades {
                *fade = rt::Fade::read(from, PLAYS)?;
            }
            machine.paces.fill_with(|| rt::Pace::from_parts([from.u32(), from.u32()]));
            machine.timers.fill_with(|| rt::Timer(from.u32()));
            machine.buffers.fill_with(|| rt::Buffer(rt::Timer(from.u32())));
            machine.random.fill_with(|| rt::Random(from.u32()));
            for (field, name, most) in [(START, "start", #starts), (SKIN, "skin", #skins), (RUNNING, "action", #running)] {
                machine.bits.set(field, from.count(name, most)?);
            }
            machine.stir();
            Ok(machine)
        }
    }
}

/// The public side, for a type that wraps a `Machine` of `core` whose fields take `size` bytes.
/// `tuning` is the path of its `Tuning`. A spec with errors gives no `program`.
pub fn facade(
    name: &Ident,
    core: &Ident,
    tuning: &TokenStream,
    program: Option<(&Program, usize)>,
) -> TokenStream {
    let body = |code: TokenStream| {
        if program.is_some() {
            code
        } else {
            quote!(::core::unreachable!())
        }
    };
    let size = index(sinew_runtime::snapshot::HEADER + program.map_or(0, |(_, size)| size));
    let structure = number(program.map_or(0, |(program, _)| program.fingerprint()));
    let text = name.to_string();
    let to_bytes = body(quote! {
        let mut bytes = [0; #size];
        self.0.write(&mut __rt::snapshot::Writer::new(&mut bytes, Self::FINGERPRINT));
        bytes
    });
    let from_bytes = body(quote! {
        let from = &mut __rt::snapshot::Reader::new(bytes, #text, Self::FINGERPRINT, #size)?;
        let value = Self(#core::Machine::read(from, &tuning.0)?);
        __rt::snapshot::Reader::require("a part that this item does not use", value.to_bytes() == bytes).map(|()| value)
    });
    let eq = body(quote!(self.0.canonical() == other.0.canonical()));
    let hash = body(quote!(::core::hash::Hash::hash(&self.0.canonical(), state);));
    quote! {
        impl #name {
            /// The length of every snapshot of this type.
            pub const SNAPSHOT_SIZE: usize = #size;

            /// The fingerprint of its structure. Comments, spacing and numbers do not change it.
            pub const FINGERPRINT: u64 = #structure;

            /// A snapshot, which is the same on every platform.
            #[must_use]
            pub fn to_bytes(&self) -> [u8; #size] {
                #to_bytes
            }

            /// Restores a snapshot. That emits nothing, and whatever it gives can be stepped.
            ///
            /// # Errors
            /// If the bytes are cut short, out of range, or from another spec.
            pub fn from_bytes(bytes: &[u8]) -> ::core::result::Result<Self, __rt::SnapshotError> {
                Self::from_bytes_tuned(bytes, &Self::TUNING)
            }

            /// Like [`from_bytes`](Self::from_bytes), with the bounds of other numbers.
            ///
            /// # Errors
            /// If the bytes are cut short, out of range, or from another spec.
            pub fn from_bytes_tuned(bytes: &[u8], tuning: &#tuning) -> ::core::result::Result<Self, __rt::SnapshotError> {
                #from_bytes
            }
        }

        impl ::core::cmp::PartialEq for #name {
            fn eq(&self, other: &Self) -> bool {
                #eq
            }
        }

        impl ::core::cmp::Eq for #name {}

        impl ::core::hash::Hash for #name {
            fn hash<__H: ::core::hash::Hasher>(&self, state: &mut __H) {
                #hash
            }
        }

        __rt::serde_as_snapshot!(#name);
    }
}
