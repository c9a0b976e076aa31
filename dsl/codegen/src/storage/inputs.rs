//! What the runtime reads of an `Input`: its requests, its signals, a velocity and a weapon.

use crate::shared::Site;
use crate::shared::text::{Arms, Joined, member, parameter};
use sinew_lower::Program;
use sinew_model::{ArmsPart, Expr, Machine, Origin, Request, Type};

/// `value << shift`, unless that is a shift by nothing.
fn shifted(value: &str, sign: &str, shift: usize) -> String {
    match shift {
        0 => value.to_owned(),
        _ => format!("({value} {sign} {shift})"),
    }
}

/// The code that reads up to 64 requests as bits, and the code that sets them.
fn word_of_presses(requests: &[Request]) -> (String, String) {
    let mut presses = Joined::by(" | ");
    let mut setting = String::new();
    for (bit, request) in requests.iter().enumerate() {
        let name = member(&request.name);
        let is_set = format!("presses & {:#b} != 0", 1_u64 << bit);
        let (is_made, value) = match request.has_fields() {
            true => (
                format!("self.{name}.is_some()"),
                format!("self.{name}.filter(|_| {is_set})"),
            ),
            false => (format!("self.{name}"), is_set),
        };
        presses.push(&shifted(&format!("u64::from({is_made})"), "<<", bit));
        put!(setting, "self.{name} = {value};");
    }
    (presses.or(""), setting)
}

pub fn requests(machine: &Machine, ty: &str) -> String {
    let (words, word, (getter, setter)) = match machine.requests.values().as_slice() {
        [] => return format!("impl rt::Requests for {ty} {{}}"),
        all if all.len() <= 64 => (String::new(), "_", word_of_presses(all)),
        all => {
            let mut getters = Arms::default();
            let mut setters = Arms::default();
            for (word, requests) in all.chunks(64).enumerate() {
                let (getter, setter) = word_of_presses(requests);
                getters.push(&word, &getter);
                setters.push_block(&word, &setter);
            }
            (
                format!("const WORDS: usize = {};", all.len().div_ceil(64)),
                "word",
                (
                    getters.matching("word", "0"),
                    setters.matching("word", "{}"),
                ),
            )
        }
    };
    let carry = super::presses::carry(machine.requests.values().as_slice());
    format!(
        "impl rt::Requests for {ty} {{
            {words}
            #[inline] fn presses(&self, {word}: usize) -> u64 {{ {getter} }}
            fn set_presses(&mut self, {word}: usize, presses: u64) {{ {setter} }}
            {carry}
        }}"
    )
}

/// The fields of an input that is no more than four buttons, and the bits that those take.
fn buttons(machine: &Machine) -> Option<(Vec<String>, usize)> {
    let mut buttons = Vec::new();
    for input in machine.inputs.values() {
        if input.ty != Type::Bool || input.origin == Origin::Field {
            return None;
        }
        buttons.push(member(&input.name));
    }
    for request in machine.requests.values() {
        buttons.push(member(&request.name));
    }
    let width = 8 * buttons.len().next_power_of_two();
    (1..=4).contains(&buttons.len()).then_some((buttons, width))
}

pub fn types(program: &Program) -> String {
    let wake = if program.layout.wake.bits() <= 8 {
        8
    } else {
        32
    };
    let gathered = buttons(&program.machine).map_or(wake, |(_, width)| width);
    format!("type Wake = u{wake}; type Gathered = u{gathered};")
}

pub fn generate(program: &Program) -> String {
    let machine = &*program.machine;
    signals(program)
        + &watching(program)
        + &packing(machine)
        + &velocities(machine)
        + &arms(machine)
}

fn signals(program: &Program) -> String {
    let site = Site::in_signal(&program.machine);
    let signals = &program.layout.wake.signals;
    let mut bits = Joined::by(" | ");
    for (place, test) in signals.iter().enumerate() {
        bits.push(&shifted(
            &format!("u32::from({})", site.read(test)),
            "<<",
            place,
        ));
    }
    if signals.is_empty() {
        return String::new();
    }
    let bits = bits.or("");
    format!(
        "const SIGNALS: u32 = {};
        #[inline] fn signals<const STEADY: bool>(input: &Input, {}: &Numbers) -> u32 {{ {bits} }}",
        signals.len(),
        parameter("n", &bits)
    )
}

/// Code for words that differ whenever the watched inputs do.
pub fn watched_words(program: &Program) -> Vec<String> {
    let machine = &*program.machine;
    let mut words = Vec::new();
    for &(id, part) in &program.layout.wake.watched.inputs {
        let input = &machine.inputs[id];
        let name = member(&input.name);
        if let Some(part) = part {
            words.push(format!("input.{name}.{}.to_bits()", part.word()));
        } else if input.ty == Type::Real && input.origin == Origin::Game {
            words.push(format!("input.{name}.to_bits()"));
        } else {
            let number = Site::outside(machine).as_number(&Expr::Input(id));
            words.push(format!("half({number}, 0)"));
            let (low, high) = input.ty.range();
            if low.abs_diff(high) > u32::MAX.into() {
                words.push(format!("half({number}, 1)"));
            }
        }
    }
    words
}

fn watching(program: &Program) -> String {
    let words = watched_words(program);
    if words.is_empty() {
        return String::new();
    }
    let list = words.join(", ");
    let n = parameter("n", &list);
    format!(
        "#[inline] fn watch(input: &Input, {n}: &Numbers, words: &mut [u32]) \
        {{ words.copy_from_slice(&[{list}]); }}"
    )
}

fn packing(machine: &Machine) -> String {
    let Some((buttons, width)) = buttons(machine) else {
        return String::new();
    };
    let mut bytes = Joined::by(" | ");
    let mut fields = Joined::by(", ");
    for (place, name) in buttons.iter().enumerate() {
        bytes.push(&shifted(
            &format!("u{width}::from(input.{name})"),
            "<<",
            8 * place,
        ));
        fields.push(&format!(
            "{name}: {} & 1 != 0",
            shifted("bytes", ">>", 8 * place)
        ));
    }
    format!(
        "#[inline] fn pack(input: &Input) -> Option<u{width}> {{ Some({bytes}) }}
        #[inline] fn unpack(bytes: u{width}) -> Option<Input> {{ Some(Input {{ {fields} }}) }}"
    )
}

fn velocities(machine: &Machine) -> String {
    let mut arms = Arms::default();
    for (id, table) in machine.tables.iter() {
        if let Some(input) = table.ranking().and_then(|ranking| ranking.velocity) {
            let name = member(&machine.inputs[input].name);
            arms.push(&id.index(), &format!("Some(input.{name})"));
        }
    }
    if arms.is_empty() {
        return String::new();
    }
    let body = arms.matching("table", "None");
    format!("#[inline] fn velocity(input: &Input, table: u32) -> Option<rt::Vec3> {{ {body} }}")
}

fn arms(machine: &Machine) -> String {
    let site = Site::outside(machine);
    let mut arms = Arms::default();
    for place in 0..machine.arms.len() {
        if machine
            .nodes
            .values()
            .any(|node| node.follow == Some(place))
        {
            let mut parts = Joined::by(", ");
            for part in [
                ArmsPart::State,
                ArmsPart::Play,
                ArmsPart::Position,
                ArmsPart::Length,
            ] {
                parts.push(&site.arms(place, part));
            }
            arms.push(&place, &format!("[{parts}]"));
        }
    }
    if arms.is_empty() {
        return String::new();
    }
    let body = arms.matching("arms", "[0; 4]");
    let n = parameter("n", &body);
    format!("#[inline] fn arms(input: &Input, {n}: &Numbers, arms: u32) -> [u32; 4] {{ {body} }}")
}
