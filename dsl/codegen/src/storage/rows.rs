//! Rows and aliases as data, and as the types that the API gives them out in.

use super::data::Chain;
use crate::shared::text::{Joined, member, parameter, upper};
use sinew_model::{Choice, Draw, Expr, Machine, NumberId, Pick, Row, Type};
use sinew_runtime::Ground;
use std::collections::HashMap;

/// What a clip or an alias stands for, among takes that start at `offset`.
pub fn choice(choice: &Choice, offset: usize) -> String {
    let arguments = |draw: &Draw| {
        let weights = draw.weights.map_or(0, NumberId::index);
        format!("{}, {}, {weights}", draw.first + offset, draw.count)
    };
    let base = &choice.draws[0];
    let mut out = match base.count {
        1 => format!("one({})", base.first + offset),
        _ => format!("among({})", arguments(base)),
    };
    let mut skins = Joined::by(", ");
    for draw in &choice.draws[1..] {
        skins.push(&format!("draw({})", arguments(draw)));
    }
    if !skins.is_empty() {
        put!(out, ".skinned(&[{skins}])");
    }
    out
}

/// The rows of all tables, and then the constant with their outputs. Rows that say the same share
/// one list of those.
pub fn all(machine: &Machine) -> (Joined, String) {
    let mut rows = Joined::by(", ");
    let mut lists = Joined::by(", ");
    let mut known = HashMap::new();
    for table in machine.tables.values() {
        for row in &table.rows {
            let code = row.playable.code();
            let mut chain = Chain(format!(
                "row({:?}, {code}, {})",
                *row.text,
                choice(&row.choice, 0)
            ));
            chain.number("with_blend", row.blend);
            chain.flag("finishes", row.finish);
            if row.ground != Ground::None {
                put!(chain.0, ".with_ground(Ground::{:?})", row.ground);
            }
            chain.number("with_cap", row.cap);
            let values = output_values(machine, row);
            let list = known.get(&values).copied().unwrap_or(known.len());
            if list == known.len() {
                lists.push(&values);
                known.insert(values, list);
            }
            chain.index("with_outputs", (list > 0).then_some(list));
            rows.push(&chain.0);
        }
    }
    match machine.outputs.len() {
        0 => (rows, String::new()),
        width => (
            rows,
            format!("const OUTPUTS: &[[u32; {width}]] = &[{lists}];"),
        ),
    }
}

/// A number stands here as its place in the tuning.
fn output_values(machine: &Machine, row: &Row) -> String {
    let mut values = Joined::by(", ");
    for id in machine.outputs.ids() {
        values.push(&match *machine.output_of(row, id) {
            Expr::Number(number) => number.index(),
            Expr::Variant(_, place) => place as usize,
            Expr::Fixed(code) => code as usize,
            ref constant => matches!(constant, Expr::Bool(true)).into(),
        });
    }
    format!("[{values}]")
}

/// What the API needs of aliases and rows.
pub fn generate(machine: &Machine) -> String {
    if !machine.names_playables() {
        return String::new();
    }
    let mut choices = Joined::by(", ");
    let mut clips = Joined::by(", ");
    let mut count = 0;
    for alias in machine.aliases.values() {
        if let Pick::Choice(own) = &alias.clip_set.pick {
            choices.push(&choice(own, count));
        }
        for take in &alias.clip_set.takes {
            clips.push(&format!("Clip::{}", upper(&machine.clips[take.clip].name)));
            count += 1;
        }
    }
    let mut out = format!(
        "pub const ALIASES: &rt::Aliases<Clip> = &rt::Aliases {{ choices: &[{choices}], clips: \
        &[{clips}] }};"
    );
    if !machine.tables.is_empty() {
        out += &row_at(machine);
    }
    out
}

fn row_at(machine: &Machine) -> String {
    let mut fields = Joined::by(", ");
    for (id, output) in machine.outputs.iter() {
        let value = format!("values[{}]", id.index());
        let value = match &output.ty {
            _ if output.names_playable => format!("({value} != 0).then(|| playable({value}))"),
            Type::Bool => format!("{value} != 0"),
            Type::Enum(of) => format!("entry({}, {value})", crate::shared::enums::values(of)),
            Type::Real => format!("to_f32(entry(n, {value}))"),
            _ => format!("Integer::from_number(entry(n, {value}))"),
        };
        fields.push(&format!("{}: {value}", member(&output.name)));
    }
    let fields = fields.or("");
    let values = match parameter("values", &fields) {
        "_" => "",
        _ => "let values = entry(OUTPUTS, row.outputs);",
    };
    format!(
        "#[inline]
        fn playable(code: u32) -> Playable {{
            rt::playable(code, (Clip::all(), Playable::Clip), (Alias::all(), Playable::Alias))
        }}
        #[inline]
        pub fn row_at(table: u32, place: u32, n: &Numbers) -> Row {{
            let row = TABLES.row_at(table, place);
            {values}
            Row {{
                table: entry(Table::all(), table),
                index: place as usize,
                playable: playable(row.playable),
                blend: row.blend_time(n),
                ground: row.ground,
                outputs: Outputs {{ {fields} }},
            }}
        }}"
    )
}
