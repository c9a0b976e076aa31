//! Writes the `Subject` for one generated type, using nothing but its public API.

use crate::{hashes, loadout, roster};
use sinew_dsl::model::{GroupKind, Machine, MachineKind, Start, Type};
use sinew_dsl::{Program, names};
use std::path::Path;

/// The signature of `Subject::call`.
pub const CALL: &str = "fn call(&mut self, call: sinew_interp::Call, given: &sinew_interp::Input, log: &crate::Log) -> sinew_interp::Answer";

/// `own_host` is whether its `Host` is another trait than that of every item before it.
pub fn generate(program: &Program, path: &Path, own_host: bool) -> String {
    let machine = &*program.machine;
    let text = &program.machine.name().text;
    let name = names::upper(text);
    let module = names::module(text);
    let (host, methods) = match machine.kind {
        MachineKind::Roster => roster::host_and_methods(machine, &module),
        MachineKind::Loadout => (
            host(machine, &module),
            stepping(machine, &module) + &loadout::methods(program, &module),
        ),
        MachineKind::Weapon | MachineKind::Character => {
            let parts = [
                stepping(machine, &module),
                set_var(machine),
                set_meter(machine),
                steering(machine, &module),
                view(machine, &module),
            ];
            let member = format!(
                "impl crate::Member for {name} {{ fn input(given: &sinew_interp::Input) -> {module}::Input {{ {module}::Input {} }} }}\n",
                input_fields(machine)
            );
            (
                member
                    + &if own_host {
                        host(machine, &module)
                    } else {
                        String::new()
                    },
                parts.concat(),
            )
        }
    };
    let hashes = hashes::methods(machine, &module);
    format!(
        "{host}
        impl crate::Subject for {name} {{
            const PATH: &str = {path:?};
            const NAME: &str = {text:?};
            fn encode(&self) -> Vec<u8> {{ self.to_bytes().to_vec() }}
            fn decode(bytes: &[u8]) -> Result<Self, sinew::SnapshotError> {{ Self::from_bytes(bytes) }}
            fn saved(&self) -> Vec<u8> {{ crate::save_of(self) }}
            fn restored(bytes: &[u8]) -> Result<(Self, Vec<String>), sinew::save::SaveError> {{ crate::restore(bytes) }}
            {methods}
            {hashes}
        }}\n"
    )
}

fn stepping(machine: &Machine, module: &str) -> String {
    let motion = if machine.is_character() {
        "result"
    } else {
        "sinew::Motion::ZERO"
    };
    format!(
        "fn new(seed: u64) -> Self {{ Self::new(seed) }}
        fn step(&mut self, dt: sinew::Time, given: &sinew_interp::Input, route: crate::Route, log: &crate::Log) -> sinew::Motion {{
            let input = {module}::Input {};
            crate::Strictly(&input).check();
            let result = match route {{
                crate::Route::Plain => self.step(dt, &input, log),
                crate::Route::Tuned => self.step_tuned(dt, &input, &Self::TUNING, log),
                crate::Route::Traced => self.step_traced(dt, &input, &Self::TUNING, log, |at, trace: sinew::Trace| log.trace(at, trace)),
            }};
            {motion}
        }}",
        input_fields(machine)
    )
}

fn steering(machine: &Machine, module: &str) -> String {
    let skin = format!(
        "fn set_skin(&mut self, index: usize) {{ self.set_skin({module}::Skin::all()[index]) }}"
    );
    let own = if machine.is_character() {
        format!(
            "fn request(&mut self, index: usize) -> Option<usize> {{ self.request({module}::Goal::all()[index]).map(|goal| goal as usize) }}"
        )
    } else {
        format!(
            "fn start(&mut self, index: usize) -> bool {{ self.as_idle().map(|idle| match index {{ {} _ => unreachable!() }}).is_some() }}
            fn draw(&mut self) -> bool {{ self.draw() }}",
            starts(machine)
        )
    };
    if machine.skins.is_empty() {
        own
    } else {
        own + &skin
    }
}

/// Code for the text of the variables of `owner`, and of its meters if it has any.
pub fn vars(machine: &Machine, owner: &str) -> String {
    match machine.meters.is_empty() {
        true => format!("format!(\"{{:?}}\", {owner}.vars())"),
        false => format!("format!(\"{{:?}} {{:?}}\", {owner}.vars(), {owner}.meters())"),
    }
}

fn view(machine: &Machine, module: &str) -> String {
    let vars = vars(machine, "self");
    let layers = format!("{module}::Layer::all().iter()");
    let states = if machine.names_layers() {
        format!("{layers}.map(|&layer| self.state_of(layer))")
    } else {
        "[self.state()].into_iter()".to_owned()
    };
    let rows = match (machine.tables.is_empty(), machine.names_layers()) {
        (true, _) => "std::iter::empty::<(&str, usize)>()".to_owned(),
        (false, true) => format!(
            "{layers}.filter_map(|&layer| self.row_of(layer)).map(|row| (row.table.name(), row.index))"
        ),
        (false, false) => {
            "self.row().into_iter().map(|row| (row.table.name(), row.index))".to_owned()
        }
    };
    let velocity = if machine.is_character() && !machine.tables.is_empty() {
        "self.velocity(crate::WANTED)"
    } else {
        "crate::WANTED"
    };
    format!(
        "fn read(&self, ahead: sinew::Time) {{
            std::hint::black_box(({states}.last(), {rows}.last(), {velocity}, self.vars(), self.pose_after(ahead), Self::from_bytes(&self.to_bytes())));
        }}
        fn view(&self, ahead: sinew::Time) -> crate::View {{
            crate::View {{
                states: {states}.map(|state| state.name().to_owned()).collect(),
                rows: {rows}.map(|(table, row)| (table.to_owned(), row)).collect(),
                velocity: {velocity},
                vars: {vars},
                tracks: crate::Seen::all(self, ahead, |clip| clip.name()),
            }}
        }}"
    )
}

/// Code that turns the interpreter's `value` into the generated API's type.
pub fn convert(ty: &Type, value: &str) -> String {
    match ty {
        Type::Bool => format!("{value}.to_number() != 0"),
        Type::Enum(of) => format!("{}[{value}.to_number() as usize]", crate::game::values(of)),
        Type::Real => format!("crate::real({value})"),
        Type::Vector => format!("crate::vector({value})"),
        _ => format!("{value}.to_number() as _"),
    }
}

/// The braces of an `Input`, filled from `given`.
pub fn input_fields(machine: &Machine) -> String {
    let id = |index: usize| format!("sinew_dsl::model::Id::new({index})");
    let arms = machine.arms.iter().map(|arms| {
        (
            &arms.name,
            format!(
                "sinew::Arms::from_parts(crate::arms(given, {}))",
                arms.parts.index()
            ),
        )
    });
    let levels = machine.game_inputs().map(|(place, input)| {
        (
            &input.name,
            convert(&input.ty, &format!("given.get({})", id(place.index()))),
        )
    });
    let presses = machine.requests.iter().map(|(place, request)| {
        let mut value = format!("given.is_pressed({})", id(place.index()));
        if request.has_fields() {
            let fields = request.press.fields.iter().map(|&field| {
                let input = &machine.inputs[field];
                let given = format!("given.get({})", id(field.index()));
                format!(
                    "{}: {},",
                    names::member(input.part()),
                    convert(&input.ty, &given)
                )
            });
            let module = names::module(&machine.name().text);
            let name = names::upper(&request.name.text);
            value += &format!(
                ".then(|| {module}::{name} {{ {} }})",
                String::from_iter(fields)
            );
        }
        (&request.name, value)
    });
    let fields: Vec<_> = levels
        .chain(arms)
        .chain(presses)
        .map(|(name, value)| format!("{}: {value}", names::member(&name.text)))
        .collect();
    format!("{{ {} }}", fields.join(", "))
}

/// Code that sets the field of `vars` that has the number `index` to `value`.
pub fn assignment(machine: &Machine) -> String {
    let arms = machine.own_vars().map(|(id, var)| {
        format!(
            "{} => vars.{} = {},",
            id.index(),
            names::member(&var.name.text),
            convert(&var.ty, "value")
        )
    });
    format!(
        "match index {{ {} _ => unreachable!() }}",
        arms.collect::<String>()
    )
}

fn set_var(machine: &Machine) -> String {
    format!(
        "fn set_var(&mut self, index: usize, value: sinew_interp::Value) {{ let mut vars = self.vars(); {} self.set_vars(vars); }}",
        assignment(machine)
    )
}

fn set_meter(machine: &Machine) -> String {
    if machine.meters.is_empty() {
        return String::new();
    }
    let meters = machine.meters.values();
    let places = meters.map(|meter| format!("&mut meters.{},", names::member(&meter.name.text)));
    format!(
        "fn set_meter(&mut self, index: usize, value: f32) {{ let mut meters = self.meters(); *[{}][index] = value; self.set_meters(meters); }}",
        String::from_iter(places)
    )
}

/// The method of the idle handle that makes a start.
pub fn starter(machine: &Machine, start: &Start) -> String {
    let group = &machine.groups[start.group];
    if group.kind == GroupKind::Activity {
        names::starter(&group.name.text)
    } else {
        "holster".to_owned()
    }
}

fn starts(machine: &Machine) -> String {
    let arms = machine.starts.iter().enumerate();
    arms.map(|(index, start)| format!("{index} => idle.{}(),", starter(machine, start)))
        .collect()
}

fn host(machine: &Machine, module: &str) -> String {
    let methods = machine.externs.iter().map(|(id, function)| {
        let name = names::member(&function.name.text);
        let index = id.index();
        if function.chooser {
            format!("fn {name}(&mut self, rows: &[{module}::Row]) -> usize {{ crate::Log::choose(self, rows.iter().map(|row| row.index)) }}")
        } else if function.condition {
            format!("fn {name}(&mut self) -> bool {{ crate::Log::answer(self, {index}) }}")
        } else {
            format!("fn {name}(&mut self) {{ crate::Log::act(self, {index}) }}")
        }
    });
    format!(
        "impl {module}::Host for &crate::Log {{
            fn on_event(&mut self, at: sinew::Time, event: {module}::Event) {{ crate::Strictly(&event).check(); crate::Log::event(self, at, format_args!(\"{{event:?}}\")) }}
            {}
        }}",
        methods.collect::<String>()
    )
}
