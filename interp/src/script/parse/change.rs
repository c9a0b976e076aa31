//! What the name and the value of an entry mean.

use super::{Error, call, quoted};
use crate::Value;
use crate::script::spell::{DRAW, SKIN, START, held_states, skin_names, start_name};
use crate::script::{Change, Store};
use sinew_base::wording::{did_you_mean, quoted_list};
use sinew_lower::Program;
use sinew_model::{ArmsPart, Input, Machine, Origin, StateId, Type, Var};
use sinew_runtime::arith;

impl Change {
    /// The spec's own names come first, so that no built-in name can hide one. Variables come last,
    /// since a script that says `start` has always meant the built-in.
    pub(super) fn parse(name: &str, value: Option<&str>, program: &Program) -> Result<Self, Error> {
        let machine = &*program.machine;
        let stores = Store::all(program);
        let stored = Vec::from_iter(stores.iter().map(|store| store.name(program)));
        let mut known = known_names(machine);
        known.extend(stored.iter().map(String::as_str));
        let name = spelt_as(name, &known);
        if let Some(id) = machine
            .inputs
            .find(|input| input.name.text == name && is_scripted(input, machine))
        {
            let input = &machine.inputs[id];
            Ok(Self::Set(
                id,
                parse_value(
                    name,
                    value,
                    &input.ty,
                    machine.range(&input.ty, input.bounds),
                )?,
            ))
        } else if let Some(id) = machine
            .externs
            .find(|known| known.condition && known.name.text == name)
        {
            Ok(Self::Answer(
                id,
                parse_value(name, value, &Type::Bool, (0, 1))? == Value::Bool(true),
            ))
        } else if let Some(id) = machine
            .requests
            .find(|request| request.name.text == name && machine.roster.is_none())
        {
            Ok(Self::Request(id))
        } else if let Some(id) = machine
            .externs
            .find(|known| known.chooser && known.name.text == name)
        {
            let text = value.unwrap_or_default();
            let wanted = "a place among the rows that match, counted from 0";
            Ok(Self::Choose(
                id,
                text.parse()
                    .map_err(|_| bad_value(name, text, wanted, None))?,
            ))
        } else if let Some(id) = machine
            .vars
            .find(|var| is_pool(var, machine) && var.name.text == name)
        {
            Ok(Self::Shared(
                id,
                parse_value(name, value, &machine.vars[id].ty, machine.var_range(id))?,
            ))
        } else if name == SKIN && !machine.skins.is_empty() {
            one_of(name, value, skin_names(machine).zip((0..).map(Self::Skin)))
        } else if let Some(call) = call::parse(name, value, program) {
            call.map(Self::Call)
        } else if name == START && machine.is_weapon() {
            start(value, machine)
        } else if let Some(id) = machine
            .states
            .find(|state| ends(&state.path).eq(ends(name)))
        {
            goal(id, value, machine)
        } else if let Some(place) = stored.iter().position(|known| known == name) {
            put(stores[place], name, value, program)
        } else if let Some(arms) = machine.arms.iter().find(|arms| arms.name.text == name) {
            let set = |number| Self::Set(arms.part(ArmsPart::State), Value::Integer(number));
            one_of(name, value, held_states(arms).zip((0..).map(set)))
        } else {
            Err(unknown_name(name, known, machine))
        }
    }
}

/// Every name that an entry for this item can have.
pub fn names(program: &Program) -> Vec<String> {
    let known = known_names(&program.machine).into_iter().map(str::to_owned);
    let stores = Store::all(program).into_iter();
    known
        .chain(stores.map(|store| store.name(program)))
        .collect()
}

fn put(store: Store, name: &str, text: Option<&str>, program: &Program) -> Result<Change, Error> {
    let (ty, (low, high)) = (store.ty(program), store.range(program));
    let value = parse_value(name, text, ty, (low, high))?;
    // A bound such as 0.1 is no `f32`, so the two are compared as the game would see them.
    if let Value::Real(real) = value
        && !(arith::to_f32(low)..=arith::to_f32(high)).contains(&real)
    {
        let wanted = format!("a number from {} to {}", ty.show(low), ty.show(high));
        return Err(bad_value(name, text.unwrap_or_default(), &wanted, None));
    }
    Ok(Change::Put(store, value))
}

fn is_pool(var: &Var, machine: &Machine) -> bool {
    var.shared && machine.is_weapon()
}

/// A roster's own inputs only pass through it, so there a script speaks for the joiner alone.
fn is_scripted(input: &Input, machine: &Machine) -> bool {
    match input.origin {
        Origin::Joiner => true,
        // It is written with its request.
        Origin::Field => false,
        _ => machine.roster.is_none(),
    }
}

/// A bridge's name is recognised with or without spaces around its `>`.
fn ends(path: &str) -> impl Iterator<Item = &str> {
    path.split('>').map(str::trim)
}

fn goal(id: StateId, value: Option<&str>, machine: &Machine) -> Result<Change, Error> {
    let path = &machine.states[id].path;
    if !machine.is_character() {
        let help = format!("`TICK:{START}=NAME` starts an activity from idle");
        Err(Error::new(
            format!("`{path}` is a weapon's state, and cannot be asked for"),
            help,
        ))
    } else if let Some(bridge) = machine.bridges.iter().find(|bridge| bridge.state == id) {
        let help = format!(
            "ask for where it leads, `{}`",
            machine.place_name(bridge.to)
        );
        Err(Error::new(
            format!("`{path}` is a bridge, which only the machine can choose"),
            help,
        ))
    } else if value.is_some() {
        Err(Error::new(
            format!("`{path}` is a state, and takes no value"),
            format!("write `TICK:{path}`"),
        ))
    } else {
        Ok(Change::Goal(id))
    }
}

fn start(value: Option<&str>, machine: &Machine) -> Result<Change, Error> {
    let groups = machine.starts.iter().map(|start| start.group);
    let starts = groups.map(|group| (start_name(&machine.groups[group]), Change::Start(group)));
    one_of(START, value, starts.chain([(DRAW, Change::Draw)]))
}

pub(super) fn one_of<'a, T: Copy>(
    name: &str,
    text: Option<&str>,
    options: impl Iterator<Item = (&'a str, T)>,
) -> Result<T, Error> {
    let text = text.unwrap_or_default();
    let (names, changes): (Vec<_>, Vec<_>) = options.unzip();
    let meant = spelt_as(text, &names);
    match names.iter().rposition(|&known| known == meant) {
        Some(place) => Ok(changes[place]),
        None => Err(bad_value(
            name,
            text,
            &quoted_list(&names, "or"),
            did_you_mean(text, names),
        )),
    }
}

/// The known name that `typed` is, if need be without regard to case and underscores, as other
/// programs' names are written in many ways.
pub(super) fn spelt_as<'a>(typed: &'a str, known: &[&'a str]) -> &'a str {
    let letters = |name: &'a str| {
        name.bytes()
            .filter(|&letter| letter != b'_')
            .map(|letter| letter.to_ascii_lowercase())
    };
    let mut alike = known.iter().filter(|name| letters(name).eq(letters(typed)));
    if let (Some(only), None) = (alike.next(), alike.next()) {
        only
    } else {
        typed
    }
}

fn known_names(machine: &Machine) -> Vec<&str> {
    let answered = machine
        .externs
        .values()
        .filter(|known| known.condition || known.chooser);
    let goals = || {
        machine
            .goals()
            .filter(|_| machine.is_character())
            .map(|goal| &machine.states[goal])
    };
    (machine
        .inputs
        .values()
        .filter(|input| is_scripted(input, machine))
        .map(|input| &input.name))
    .chain(
        machine
            .requests
            .values()
            .filter(|_| machine.roster.is_none())
            .map(|request| &request.name),
    )
    .chain(machine.arms.iter().map(|arms| &arms.name))
    .chain(answered.map(|known| &known.name))
    .chain(
        machine
            .vars
            .values()
            .filter(|var| is_pool(var, machine))
            .map(|var| &var.name),
    )
    .chain(call::pools(machine).map(|(_, pool)| &pool.name))
    .map(|known| known.text.as_str())
    .chain(goals().map(|goal| goal.path.as_str()))
    .chain((!machine.skins.is_empty()).then_some(SKIN))
    .chain(machine.is_weapon().then_some(START))
    .chain(call::names(machine).iter().copied())
    .collect()
}

fn unknown_name(name: &str, mut known: Vec<&str>, machine: &Machine) -> Error {
    // Of the parts of an `arms` input, a spec can name only the slot.
    for input in machine.inputs.values() {
        if matches!(input.origin, Origin::Arms(_, part) if part != ArmsPart::Slot) {
            known.retain(|&known| known != input.name.text);
        }
    }
    let goals = machine
        .goals()
        .filter(|_| machine.is_character())
        .map(|goal| &machine.states[goal]);
    let in_slots = known
        .iter()
        .filter(|known| known.split_once('.').is_some_and(|(_, own)| own == name));
    let namesakes: Vec<_> = goals
        .filter(|goal| goal.name.text == name)
        .map(|goal| goal.path.as_str())
        .chain(in_slots.copied())
        .collect();
    let help = (!namesakes.is_empty())
        .then(|| format!("did you mean {}?", quoted_list(namesakes, "or")))
        .or_else(|| did_you_mean(name, known.iter().copied()))
        .or_else(|| (!known.is_empty()).then(|| format!("it has {}", quoted_list(&known, "and"))));
    let kinds = match (machine.is_character(), machine.is_weapon()) {
        (true, _) => "request, condition, variable or state",
        (_, true) => "request, condition or variable",
        _ if machine.loadout.is_some() => "request, variable or call",
        _ => "request or call",
    };
    Error::new(
        format!(
            "`{}` has no input, {kinds} {}",
            machine.name(),
            quoted(name)
        ),
        help,
    )
}

pub(super) fn parse_value(
    name: &str,
    text: Option<&str>,
    ty: &Type,
    (low, high): (i64, i64),
) -> Result<Value, Error> {
    let text = text.unwrap_or_default();
    let real = |text: &str| {
        text.trim()
            .parse::<f32>()
            .ok()
            .filter(|real| real.is_finite())
    };
    let value = match ty {
        Type::Bool => text.to_ascii_lowercase().parse().ok().map(Value::Bool),
        Type::Enum(of) => {
            let bare = text
                .strip_prefix(&of.name.text)
                .and_then(|rest| rest.strip_prefix("::"));
            of.variant(spelt_as(bare.unwrap_or(text), &Vec::from_iter(of.names())))
                .map(Value::Variant)
        }
        Type::Real => real(text).map(Value::Real),
        Type::Vector => (text.split(',').map(real).collect::<Option<Vec<f32>>>())
            .and_then(|parts| <[f32; 3]>::try_from(parts).ok())
            .map(|parts| Value::Vector(parts.into())),
        _ => text
            .parse()
            .ok()
            .filter(|number| (low..=high).contains(number))
            .map(Value::Integer),
    };
    value.ok_or_else(|| {
        let (wanted, help) = match ty {
            Type::Bool => ("`true` or `false`".to_owned(), None),
            Type::Enum(of) => (
                quoted_list(of.names(), "or"),
                did_you_mean(text, of.names()),
            ),
            Type::Real => ("a number such as `0.5`".to_owned(), None),
            Type::Vector => ("forward, right and up, such as `1,0,0`".to_owned(), None),
            _ => (format!("a whole number from {low} to {high}"), None),
        };
        bad_value(name, text, &wanted, help)
    })
}

pub(super) fn bad_value(name: &str, text: &str, wanted: &str, help: Option<String>) -> Error {
    if text.is_empty() {
        Error::new(
            format!("`{name}` needs a value: {wanted}"),
            format!("write `TICK:{name}=VALUE`"),
        )
    } else {
        Error::new(
            format!("`{name}` takes {wanted}, not {}", quoted(text)),
            help,
        )
    }
}
