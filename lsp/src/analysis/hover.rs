//! What is known of a name, as Markdown.

use super::{File, Location, Spec};
use sinew_dsl::index::{Kind, Spelling, Symbol};
use sinew_dsl::model::{Bounds, Clip, Machine, Name, StateId, Type};
use sinew_syntax::Kind as Syntax;
use std::ops::Range;

/// Text that many items share has a meaning in each.
const MEANINGS_SHOWN: usize = 3;
const LINES_SHOWN: usize = 12;
const DECLARATION_SHOWN: usize = 160;

/// The name at `offset`, and what there is to say of it.
pub fn hover(file: &File, offset: usize) -> Option<(Range<usize>, String)> {
    let (mut range, mut meanings) = (None, Vec::new());
    for spec in &file.specs {
        for found in spec.occurrences_at(&file.page.path, offset) {
            range = Some(found.span.range());
            let meaning = describe(spec, spec.index().symbol(found.symbol));
            if !meanings.contains(&meaning) {
                meanings.push(meaning);
            }
        }
    }
    if meanings.len() > MEANINGS_SHOWN {
        let rest = format!("And {} more.", meanings.len() - MEANINGS_SHOWN);
        meanings.splice(MEANINGS_SHOWN.., [rest]);
    }
    Some((range?, meanings.join("\n\n---\n\n")))
}

/// What the manual calls it.
pub fn noun(kind: Kind) -> String {
    match kind {
        Kind::Variant => "value".to_owned(),
        Kind::Extern => "extern fn".to_owned(),
        Kind::RequestField | Kind::EventField | Kind::JoinerField | Kind::SeatField => {
            "field".to_owned()
        }
        _ => format!("{kind:?}").to_lowercase(),
    }
}

fn describe(spec: &Spec, symbol: &Symbol) -> String {
    let at = spec
        .locate(symbol.definition)
        .filter(|_| symbol.spelling != Spelling::Asset);
    let (head, docs) = at.as_ref().and_then(written).unwrap_or_default();
    let head = match symbol.kind {
        Kind::Variant => format!(
            "{}::{}",
            spec.container(symbol).unwrap_or_default(),
            symbol.name
        ),
        _ if head.is_empty() => format!("{} {}", noun(symbol.kind), symbol.name),
        _ => head,
    };
    let mut blocks = vec![format!("```sinew\n{head}\n```"), docs];
    if let Some(machine) = spec.owner(symbol) {
        blocks.extend(facts(spec, machine, symbol).unwrap_or_default());
        if !spec.is_stand_in {
            blocks.push(format!("In `{}`.", machine.name()));
        }
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n")
}

/// A declaration on one line, without its block if that is long, and its doc comment.
fn written(name: &Location) -> Option<(String, String)> {
    let (node, entry) = name.declaration()?;
    let has_block = node.text().contains('\n') || node.kind() == Syntax::state;
    let mut head = String::new();
    for token in node.descendants().filter(|node| node.kind().is_token()) {
        if token.kind() == Syntax::open_brace && has_block {
            break;
        } else if head.len() > DECLARATION_SHOWN {
            head.push('…');
            break;
        } else if !token.kind().is_trivia() {
            head += token.text();
        } else if !head.ends_with(' ') {
            head.push(' ');
        }
    }
    let mut docs = entry.docs();
    if node.range().start > entry.range().start {
        docs.append(&mut node.docs());
    }
    let lines = Vec::from_iter(
        docs.iter()
            .map(|line| line.strip_prefix(' ').unwrap_or(line)),
    );
    Some((
        head.trim_end_matches([' ', ';']).to_owned(),
        lines.join("\n"),
    ))
}

fn facts(spec: &Spec, machine: &Machine, symbol: &Symbol) -> Option<Vec<String>> {
    // A field is called `owner.field` in the model.
    let is_it = |name: &Name| name.span == symbol.definition || name.text == symbol.name;
    let value = |ty: &Type, bounds| Some(vec![typed(machine, ty, bounds)?]);
    match symbol.kind {
        Kind::Input | Kind::RequestField | Kind::JoinerField => {
            let input = machine.inputs.values().find(|input| is_it(&input.name))?;
            value(&input.ty, input.bounds)
        }
        Kind::Var | Kind::Shared | Kind::Pool | Kind::SeatField => {
            let var = machine.vars.values().find(|var| is_it(&var.name))?;
            value(&var.ty, var.bounds)
        }
        Kind::Meter => {
            let meter = machine.meters.values().find(|meter| is_it(&meter.name))?;
            value(&Type::Real, Some(meter.bounds))
        }
        Kind::Const | Kind::Let => {
            let mut bindings = machine.header.bindings.iter();
            match bindings.find(|(span, ..)| *span == symbol.definition)? {
                (_, Type::Unknown, _) => None,
                (_, ty, Some(known)) => Some(vec![format!("It is {ty}: `{}`.", ty.show(*known))]),
                (_, ty, None) => value(ty, None),
            }
        }
        Kind::Clip => Some(clip(
            machine,
            machine
                .clips
                .values()
                .find(|clip| clip.name.text == symbol.name)?,
        )),
        Kind::Mark => {
            let marks = machine
                .clips
                .values()
                .flat_map(|clip| clip.marks.iter().map(move |mark| (clip, mark)));
            let own = marks.filter(|(_, mark)| machine.marks[mark.mark].0.text == symbol.name);
            let lines = own.map(|(clip, mark)| format!("`{}` at {}", clip.name, time(*mark.time)));
            Some(vec![list("Clips", lines.collect())])
        }
        Kind::State => {
            let path = format!("{}@{}", symbol.name, spec.container(symbol)?);
            Some(ways(
                machine,
                machine.states.find(|state| state.path == path)?,
            ))
        }
        Kind::Group => {
            let group = machine
                .groups
                .values()
                .find(|group| group.name.text == symbol.name)?;
            let states = group
                .states
                .iter()
                .map(|&state| format!("`{}`", machine.states[state].name));
            let [way_in, _] =
                <[String; 2]>::try_from(ways(machine, *group.states.first()?)).ok()?;
            Some(vec![list("States", states.collect()), way_in])
        }
        _ => None,
    }
}

fn typed(machine: &Machine, ty: &Type, bounds: Option<Bounds>) -> Option<String> {
    let (low, high) = machine.range(ty, bounds);
    let range = format!("from {} to {}", ty.show(low), ty.show(high));
    Some(match ty {
        Type::Unknown => return None,
        Type::Integer(rust) if bounds.is_some() || *ty != Type::NUMBER => {
            format!("It is {ty} {range}, and `{rust}` in Rust.")
        }
        Type::Enum(of) => list(
            &format!("It is {ty}"),
            of.names().map(|name| format!("`{name}`")).collect(),
        ),
        _ if bounds.is_some() => format!("It is {ty} {range}."),
        _ => format!("It is {ty}."),
    })
}

fn time(units: u32) -> String {
    Type::Time.show(units.into())
}

fn clip(machine: &Machine, clip: &Clip) -> Vec<String> {
    let length = match clip.is_extern {
        true => "The game gives its length".to_owned(),
        false => format!("It lasts {}", time(*clip.length)),
    };
    let marks = clip
        .marks
        .iter()
        .map(|mark| format!("`{}` at {}", machine.marks[mark.mark].0, time(*mark.time)));
    let axes = [
        ("forward", "m"),
        ("right", "m"),
        ("up", "m"),
        ("turn", "deg"),
    ];
    let travel = axes
        .into_iter()
        .zip(*clip.motion)
        .filter(|&(_, millionths)| millionths != 0);
    let travel = travel
        .map(|((axis, unit), millionths)| format!("{axis} {}{unit}", millionths as f64 / 1e6));
    vec![
        format!(
            "{length}, and {}.",
            if clip.looping { "loops" } else { "plays once" }
        ),
        list("Marks", marks.collect()),
        list("Motion", travel.collect()),
    ]
}

/// The ways into a state, and those out of it.
fn ways(machine: &Machine, state: StateId) -> Vec<String> {
    let (mut entries, mut exits) = (Vec::new(), Vec::new());
    if machine.layers.values().any(|layer| layer.start == state) {
        entries.push("at the start".to_owned());
    }
    for node in machine.nodes.values().filter(|node| node.state == state) {
        let rules = node.rules().map(|rule| &machine.rules[rule]);
        let leaving = rules.filter(|rule| {
            !rule.text.is_empty() && rule.targets.iter().any(|target| target.state.is_some())
        });
        exits.extend(leaving.map(|rule| format!("`{}`", *rule.text)));
    }
    for rule in machine.rules.values() {
        if !rule.text.is_empty()
            && rule
                .targets
                .iter()
                .any(|target| target.state == Some(state))
        {
            let from = machine
                .sole_home(rule)
                .map(|home| format!(" in `{}`", machine.states[home].path));
            entries.push(format!("`{}`{}", *rule.text, from.unwrap_or_default()));
        }
    }
    for act in machine.behavior.iter().flat_map(|behavior| &behavior.acts) {
        entries.extend((act.state == state).then(|| format!("`{}`", *act.text)));
    }
    for bridge in &machine.bridges {
        let text = || format!("`bridge {}`", machine.states[bridge.state].name);
        let touches = |place| machine.states_at(place).any(|own| own == state);
        entries.extend(touches(bridge.to).then(text));
        exits.extend(touches(bridge.from).then(text));
    }
    vec![list("Ways in", entries), list("Ways out", exits)]
}

/// It is empty if there are no lines.
fn list(title: &str, lines: Vec<String>) -> String {
    let mut seen = std::collections::HashSet::new();
    let mut lines = Vec::from_iter(lines.into_iter().filter(|line| seen.insert(line.clone())));
    if lines.len() > LINES_SHOWN {
        let rest = format!("{} more", lines.len() - LINES_SHOWN);
        lines.splice(LINES_SHOWN.., [rest]);
    }
    match lines.is_empty() {
        true => String::new(),
        false => format!("{title}:\n- {}", lines.join("\n- ")),
    }
}
