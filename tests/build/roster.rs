//! The parts of `Subject` for a roster.

use crate::adapter::{CALL, assignment, convert, input_fields};
use sinew_dsl::model::{JoinKind, Machine, Origin};
use sinew_dsl::names;

pub fn host_and_methods(machine: &Machine, module: &str) -> (String, String) {
    let host = format!(
        "impl {module}::Host for (&crate::Log, {module}::Desires) {{
            fn on_event(&mut self, at: sinew::Time, event: sinew::SeatEvent) {{ self.0.event(at, format_args!(\"{{event:?}}\")) }}
            fn human(&mut self, _: sinew::SeatId, _: &{module}::Seat) -> {module}::Desires {{ self.1 }}
            fn bot(&mut self, _: sinew::SeatId, _: &{module}::Seat) -> {module}::Desires {{ Default::default() }}
        }}"
    );
    let methods = format!(
        "fn new(_: u64) -> Self {{ Self::new() }}
        fn step(&mut self, dt: sinew::Time, given: &sinew_interp::Input, route: crate::Route, log: &crate::Log) -> sinew::Motion {{
            let host = (log, {module}::Desires {});
            let desires = if let crate::Route::Plain = route {{ self.step(dt, host) }} else {{ self.step_tuned(dt, &Self::TUNING, host) }};
            self.seats().for_each(|(id, _)| log.desires(id.index(), format_args!(\"{{:?}}\", desires[id.index()])));
            sinew::Motion::ZERO
        }}
        {}
        fn read(&self, _: sinew::Time) {{ std::hint::black_box((self.seats().last(), Self::from_bytes(&self.to_bytes()))); }}
        fn view(&self, _: sinew::Time) -> crate::View {{
            let (seats, fields) = self.seats().map(|(id, seat)| (crate::seat(id, seat), format!(\"{{:?}}\", seat.fields))).unzip();
            crate::View::plain(seats, fields, Vec::new())
        }}",
        input_fields(machine),
        calls(machine, module)
    );
    (host, methods)
}

fn calls(machine: &Machine, module: &str) -> String {
    let joiner = machine
        .inputs
        .iter()
        .filter(|(_, input)| input.origin == Origin::Joiner)
        .map(|(id, input)| {
            let value = convert(
                &input.ty,
                &format!("given.get(sinew_dsl::model::Id::new({}))", id.index()),
            );
            format!("{}: {value},", names::part(&input.name.text))
        });
    let steps = machine
        .roster
        .iter()
        .flat_map(|roster| roster.steps.iter().enumerate());
    let steps = steps
        .filter(|(_, step)| step.kind != JoinKind::Spectate)
        .map(|(place, step)| {
            format!(
                "{module}::Step::{} => {place},",
                names::upper(&step.name.text)
            )
        });
    let command = match machine.requests.len() {
        0 => String::new(),
        _ => format!(
            "Call::Command(id, request) => Answer::Done(self.command(id, {module}::Request::all()[request.index()])),"
        ),
    };
    let joiner = String::from_iter(joiner);
    let steps = String::from_iter(steps);
    let assignment = assignment(machine);
    format!(
        "{CALL} {{
            use sinew::Joined;
            use sinew_interp::{{Answer, Call}};
            match call {{
                Call::Join(user) => Answer::Joined(match self.join(&{module}::Joiner {{ user, {joiner} }}) {{
                    Joined::Seated {{ step, seat }} => Joined::Seated {{ step: match step {{ {steps} _ => unreachable!() }}, seat }},
                    Joined::Spectator => Joined::Spectator,
                    Joined::Full => Joined::Full,
                }}),
                Call::AddBot => Answer::Seat(self.add_bot(Default::default())),
                Call::AddSeat => Answer::Seat(self.add_seat(Default::default())),
                Call::Remove(id) => Answer::Done(self.remove(id).is_some()),
                Call::Disconnect(id) => Answer::Done(self.disconnect(id)),
                Call::Attach(id, actor) => Answer::Done(self.attach(id, actor)),
                Call::Kill(id) => Answer::Done(self.kill(id)),
                Call::Detach(id) => Answer::Done(self.detach(id).is_some()),
                Call::SetField(id, field, value) => {{
                    let index = field.index();
                    let mut vars = self.seat(id).map(|seat| seat.fields).unwrap_or_default();
                    {assignment}
                    Answer::Done(self.set_fields(id, vars))
                }}
                {command}
                _ => unreachable!(),
            }}
        }}"
    )
}
