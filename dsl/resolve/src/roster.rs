//! Rosters.

use super::expr::Value;
use super::loadout::outfit_members;
use super::machine::Resolver;
use super::namespace::Namespace;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::{
    Aside, Enum, Input, JoinKind, JoinStep, Name, Origin, Roster, SEAT_CONTROL, Stock, Type,
    Visibility,
};
use sinew_syntax::ast::{self, Delay, Member, MemberKind, OutfitMember};
use std::sync::Arc;

impl<'a> Resolver<'a, '_> {
    pub fn roster(&mut self, members: &'a [Member]) {
        let declared = self.declare_values(members);
        self.define_values(&declared);
        self.finish_bindings();
        // The inputs and requests are the actor's to read, and a join step sees none of them.
        let desires = std::mem::replace(&mut self.values, Namespace::new("value"));
        for (name, &value) in desires
            .iter()
            .filter(|(_, value)| matches!(value, Value::Binding(_)))
        {
            self.values.define(name, value, self.shared.report);
        }
        let mut roster = Roster {
            seats: self.seats(members),
            ..Roster::default()
        };
        self.machine.roster = Some(Roster::default());

        let span = self.machine.name().span;
        let name = |text: &str| Name {
            text: text.to_owned(),
            span,
        };
        self.readable(
            "joiner",
            &name("user"),
            Origin::JoinerUser,
            Type::NUMBER,
            &[],
        );
        if let Some(MemberKind::Outfit(OutfitMember::Joiner(fields))) =
            self.only(members, "joiner", |kind| {
                matches!(kind, MemberKind::Outfit(OutfitMember::Joiner(_)))
            })
        {
            for field in fields.iter().take(limits::MEMBERS) {
                let ty = self.plain_type(&field.name, &field.ty);
                self.readable("joiner", &field.name, Origin::Joiner, ty, &field.docs);
            }
        }
        let of_joiner: Vec<(Name, Value)> = self
            .values
            .iter()
            .map(|(name, &value)| (name.clone(), value))
            .collect();
        let controls = ["Unassigned", "Human", "Bot"].map(|control| (Vec::new(), name(control)));
        let control = Type::Enum(Arc::new(Enum::new(
            name(SEAT_CONTROL),
            Vec::new(),
            Visibility::Private,
            controls.into(),
        )));
        self.readable("seat", &name("user"), Origin::SeatUser, Type::NUMBER, &[]);
        self.readable("seat", &name("control"), Origin::SeatControl, control, &[]);
        self.readable(
            "seat",
            &name("connected"),
            Origin::SeatConnected,
            Type::Bool,
            &[],
        );
        self.readable(
            "seat",
            &name("spawned"),
            Origin::SeatSpawned,
            Type::Bool,
            &[],
        );

        let mut seen = [None; 3];
        for (member, own) in outfit_members(members) {
            match own {
                OutfitMember::Field(field)
                    if self.values.define(
                        &part("seat", &field.name),
                        Value::Var(self.machine.vars.next_id()),
                        self.shared.report,
                    ) =>
                {
                    let id = self.declare_var(field, &member.docs);
                    self.variable(id, field);
                }
                &OutfitMember::Delay(delay, ref time) => {
                    if let Some(first) = seen[delay as usize].replace(member.keyword) {
                        self.repeated(
                            ["spawn", "despawn", "bot_takeover"][delay as usize],
                            member.keyword,
                            first,
                        );
                    }
                    *match delay {
                        Delay::Spawn => &mut roster.spawn,
                        Delay::Despawn => &mut roster.despawn,
                        Delay::BotTakeover => &mut roster.bot_takeover,
                    } = Some(self.time_number(time));
                }
                _ => {}
            }
        }
        roster.steps = match self.only(members, "join", |kind| {
            matches!(kind, MemberKind::Outfit(OutfitMember::Join(_)))
        }) {
            Some(MemberKind::Outfit(OutfitMember::Join(steps))) => {
                self.join_steps(steps, &of_joiner)
            }
            _ => vec![JoinStep {
                name: name("create"),
                docs: Aside::default(),
                span,
                kind: JoinKind::Create,
                stock: Stock::default(),
            }],
        };
        // Whatever a join step leaves unread is still the game's to use.
        self.values = Namespace::new("value");
        self.machine.roster = Some(roster);
    }

    fn seats(&mut self, members: &'a [Member]) -> usize {
        let Some(MemberKind::Outfit(OutfitMember::Seats(count))) =
            self.only(members, "seats", |kind| {
                matches!(kind, MemberKind::Outfit(OutfitMember::Seats(_)))
            })
        else {
            let name = self.machine.name();
            self.report(
                Diagnostic::new(
                    Code::Syntax,
                    name.span,
                    format!("`{name}` does not say how many seats it has"),
                )
                .help("add `seats 16;`"),
            );
            return 1;
        };
        match self.constant(count, &Type::NUMBER) {
            Some(..=0) => self.mismatch(count.span, "a roster needs at least one seat", None),
            Some(seats) if seats > limits::SEATS as i64 => self.report(Diagnostic::limit(
                count.span,
                limits::SEATS,
                "seats in one roster",
            )),
            seats => return seats.unwrap_or(1) as usize,
        }
        1
    }

    fn readable(&mut self, owner: &str, name: &Name, origin: Origin, ty: Type, docs: &[String]) {
        let name = part(owner, name);
        if self.values.define(
            &name,
            Value::Input(self.machine.inputs.next_id()),
            self.shared.report,
        ) {
            self.machine.inputs.push(Input {
                origin,
                name,
                docs: Aside(docs.to_vec()),
                ty,
                bounds: None,
            });
        }
    }

    fn join_steps(
        &mut self,
        written: &[ast::JoinStep],
        of_joiner: &[(Name, Value)],
    ) -> Vec<JoinStep> {
        let mut names = Namespace::new("step");
        let mut seatless = Namespace::new("value");
        for (name, value) in of_joiner {
            seatless.define(name, *value, self.shared.report);
        }
        let mut steps = Vec::new();
        for step in written {
            if steps.len() == limits::CHOICES {
                self.report(Diagnostic::limit(
                    step.keyword,
                    limits::CHOICES,
                    "steps in one `join`",
                ));
                break;
            }
            if step.kind == JoinKind::Take {
                names.define(&step.name, (), self.shared.report);
            }
            // Only a `take` has a seat to look at before it succeeds.
            let swap = |resolver: &mut Self, seatless: &mut Namespace<Value>| {
                if step.kind != JoinKind::Take {
                    std::mem::swap(&mut resolver.values, seatless);
                }
            };
            swap(self, &mut seatless);
            let guard = step.stock.guard.as_ref().map(|guard| self.guard(guard));
            swap(self, &mut seatless);
            let stock = Stock {
                guard,
                effects: self.effects(&step.stock.effects),
            };
            steps.push(JoinStep {
                name: step.name.clone(),
                docs: Aside(step.docs.clone()),
                span: step.keyword,
                kind: step.kind,
                stock,
            });
        }
        steps
    }
}

fn part(owner: &str, name: &Name) -> Name {
    Name {
        text: format!("{owner}.{name}"),
        span: name.span,
    }
}
