//! Rosters.

use crate::context::Context;
use crate::expr::{self, Scope, Setting, Value, bindings, constant};
use crate::index::Kind;
use crate::members;
use crate::names::{self, Namespace, Referent};
use crate::values::{types, variables};
use crate::{effects, values};
use sinew_base::{Code, limits};
use sinew_model::{Aside, Enum, Input, JoinKind, JoinStep, Name, Origin, Roster, SEAT_CONTROL};
use sinew_model::{Stock, Type, Visibility};
use sinew_syntax::ast::StatelessMember;
use sinew_syntax::ast::{self, Delay};
use std::sync::Arc;

pub fn read(cx: &mut Context) {
    let declared = values::declare(cx);
    values::define(cx, &declared);
    bindings::finish(cx);

    // The inputs and requests are the actor's to read, and a join step sees none of them.
    let mut visible = copy(cx, &cx.names.values, &|value| {
        matches!(value, Value::Binding(_))
    });
    let mut roster = Roster {
        seats: seats(cx, &visible),
        ..Roster::default()
    };
    joiner(cx, &mut visible);
    let seatless = copy(cx, &visible, &|_| true);
    built_in(
        cx,
        &mut visible,
        "seat.user",
        Origin::SeatUser,
        Type::NUMBER,
    );
    built_in(
        cx,
        &mut visible,
        "seat.control",
        Origin::SeatControl,
        control(cx),
    );
    built_in(
        cx,
        &mut visible,
        "seat.connected",
        Origin::SeatConnected,
        Type::Bool,
    );
    built_in(
        cx,
        &mut visible,
        "seat.spawned",
        Origin::SeatSpawned,
        Type::Bool,
    );
    fields_and_delays(cx, &mut visible, &mut roster);
    roster.steps = join(cx, &scope(&visible), &scope(&seatless));
    cx.machine.roster = Some(roster);
}

fn scope(values: &Namespace<Value>) -> Scope<'_> {
    Scope {
        setting: Setting::Seat,
        values: Some(values),
        ..Scope::ITEM
    }
}

fn copy(cx: &Context, from: &Namespace<Value>, wanted: &dyn Fn(Value) -> bool) -> Namespace<Value> {
    let mut copy = Namespace::new("value", &cx.owner);
    for place in 0..from.len() {
        let (name, value) = from.entry(place);
        if wanted(value) {
            copy.bind(name, from.referent(&name.text), value);
        }
    }
    copy
}

fn seats(cx: &mut Context, constants: &Namespace<Value>) -> usize {
    let is_seats = |own: &StatelessMember| matches!(own, StatelessMember::Seats(_));
    let Some(StatelessMember::Seats(count)) = members::only_stateless(cx, "seats", &is_seats)
    else {
        let name = cx.machine.name();
        let message = format!("`{name}` does not say how many seats it has");
        cx.log
            .error_with_help(Code::Syntax, name.span, &message, "add `seats 16;`");
        return 1;
    };
    let scope = Scope {
        values: Some(constants),
        ..Scope::ITEM
    };
    match constant::known(cx, &scope, count, &Type::NUMBER) {
        Some(..=0) => cx
            .log
            .mismatch(count.span, "a roster needs at least one seat"),
        Some(seats) if seats > limits::SEATS as i64 => {
            cx.log
                .limit(count.span, limits::SEATS, "seats in one roster");
        }
        seats => return seats.unwrap_or(1) as usize,
    }
    1
}

fn joiner(cx: &mut Context, visible: &mut Namespace<Value>) {
    built_in(cx, visible, "joiner.user", Origin::JoinerUser, Type::NUMBER);
    let is_joiner = |own: &StatelessMember| matches!(own, StatelessMember::Joiner(_));
    let Some(StatelessMember::Joiner(fields)) = members::only_stateless(cx, "joiner", &is_joiner)
    else {
        return;
    };
    for field in &fields[..fields.len().min(limits::MEMBERS)] {
        let ty = types::plain(cx, &field.name, &field.ty);
        let name = part_of("joiner", &field.name);
        let value = Value::Input(cx.machine.inputs.next_id());
        if visible.define_part(&name, &field.name, Kind::JoinerField, value) {
            add_input(cx, name, Origin::Joiner, ty, &field.docs);
        }
    }
}

/// Something that every join step can read.
fn built_in(
    cx: &mut Context,
    visible: &mut Namespace<Value>,
    text: &str,
    origin: Origin,
    ty: Type,
) {
    let name = names::made_up(text, cx.machine.name().span);
    let value = Value::Input(cx.machine.inputs.next_id());
    visible.bind(&name, Referent::BUILT_IN, value);
    add_input(cx, name, origin, ty, &[]);
}

fn add_input(cx: &mut Context, name: Name, origin: Origin, ty: Type, docs: &[String]) {
    cx.machine.inputs.push(Input {
        origin,
        name,
        docs: Aside(docs.to_vec()),
        ty,
        bounds: None,
        default: Aside(0),
    });
}

/// The type of `seat.control`.
fn control(cx: &Context) -> Type {
    let span = cx.machine.name().span;
    let variant = |text| (Vec::new(), names::made_up(text, span));
    let variants = vec![variant("Unassigned"), variant("Human"), variant("Bot")];
    let name = names::made_up(SEAT_CONTROL, span);
    Type::Enum(Arc::new(Enum::new(
        name,
        Vec::new(),
        Visibility::Private,
        variants,
    )))
}

fn part_of(owner: &str, name: &Name) -> Name {
    Name {
        text: format!("{owner}.{name}"),
        span: name.span,
    }
}

fn fields_and_delays(cx: &mut Context, visible: &mut Namespace<Value>, roster: &mut Roster) {
    let mut seen = [None; 3];
    for member in cx.members {
        match members::stateless(&member.kind) {
            Some(StatelessMember::Field(field)) => {
                let name = part_of("seat", &field.name);
                let id = cx.machine.vars.next_id();
                if visible.define_part(&name, &field.name, Kind::SeatField, Value::Var(id)) {
                    variables::declare(cx, field, &member.docs);
                    variables::define(cx, &scope(visible), id, field);
                }
            }
            Some(StatelessMember::Delay(delay, time)) => {
                let (word, number) = match delay {
                    Delay::Spawn => ("spawn", &mut roster.spawn),
                    Delay::Despawn => ("despawn", &mut roster.despawn),
                    Delay::BotTakeover => ("bot_takeover", &mut roster.bot_takeover),
                };
                if let Some(first) = seen[*delay as usize].replace(member.keyword) {
                    cx.log.duplicate(word, member.keyword, first);
                }
                *number = Some(constant::tuned_time(cx, &scope(visible), time));
            }
            _ => {}
        }
    }
}

fn join(cx: &mut Context, seated: &Scope, seatless: &Scope) -> Vec<JoinStep> {
    let is_join = |own: &StatelessMember| matches!(own, StatelessMember::Join(_));
    let Some(StatelessMember::Join(written)) = members::only_stateless(cx, "join", &is_join) else {
        let span = cx.machine.name().span;
        return vec![JoinStep {
            name: names::made_up("create", span),
            docs: Aside(Vec::new()),
            span,
            kind: JoinKind::Create,
            stock: Stock::default(),
        }];
    };
    let mut names = Namespace::new("step", &cx.owner);
    let mut steps = Vec::new();
    for step in written {
        if steps.len() == limits::CHOICES {
            cx.log
                .limit(step.keyword, limits::CHOICES, "steps in one `join`");
            break;
        }
        // Only a `take` has a seat to look at before it succeeds.
        let mut before = seatless;
        if step.kind == JoinKind::Take {
            names.define(&step.name, Kind::Step, ());
            before = seated;
        }
        let ast::Stock { guard, effects } = &step.stock;
        steps.push(JoinStep {
            name: step.name.clone(),
            docs: Aside(step.docs.clone()),
            span: step.keyword,
            kind: step.kind,
            stock: Stock {
                guard: expr::optional_guard(cx, before, guard),
                effects: effects::read(cx, seated, effects),
            },
        });
    }
    steps
}
