//! `input arms: Arsenal;`, and the questions that a body can ask of it.

use super::collisions;
use super::expr::{Typed, Value};
use super::machine::Resolver;
use sinew_model::names;
use sinew_model::{
    Arms, ArmsPart, Aside, Comparison, Enum, Expr, Input, Integer, Machine, MachineKind, Name,
    Origin, Type,
};
use sinew_runtime::PlayId;
use sinew_syntax::ast::{Member, StatePath};
use std::collections::BTreeSet;
use std::sync::Arc;

impl Resolver<'_, '_> {
    pub fn arms(&mut self, name: &Name, of: &Name, member: &Member) {
        let holds_weapons = matches!(
            self.shared.items.peek(&of.text),
            Some(MachineKind::Weapon | MachineKind::Loadout)
        );
        if !self.machine.is_character() {
            self.mismatch(
                of.span,
                format!("only a character can take `{of}` as an input"),
                None,
            );
        } else if !holds_weapons {
            self.mismatch(
                of.span,
                format!("`{of}` is neither a weapon nor a loadout"),
                None,
            );
        }
        let item = self
            .others
            .values()
            .find(|item| holds_weapons && item.name().text == of.text);
        self.machine.header.broken |= item.is_none_or(|item| item.header.broken);
        let place = self.machine.arms.len();
        let parts = self.machine.inputs.next_id();
        if !self
            .values
            .define(name, Value::Arms(place), self.shared.report)
        {
            return;
        }
        let weapons = item.iter().flat_map(|item| match &item.loadout {
            Some(loadout) => loadout
                .slots
                .iter()
                .map(|slot| &self.others[slot.weapon])
                .collect(),
            None => vec![*item],
        });
        let of_weapon = |weapon: &Machine| {
            weapon
                .states
                .values()
                .map(|state| {
                    (
                        weapon.groups[state.group].name.text.clone(),
                        state.path.clone(),
                    )
                })
                .collect::<Vec<_>>()
        };
        let states: Vec<(String, String)> = weapons.flat_map(of_weapon).collect();
        self.spend(states.len(), of.span);

        let word = Type::Integer(Integer {
            signed: false,
            bits: 32,
        });
        let slot = match item.filter(|item| !item.header.broken) {
            Some(item) => self.held(item).map_or(word.clone(), Type::Enum),
            None => Type::Unknown,
        };
        let state = Some(self.bounds((0, states.len() as i64)));
        let play = Some(self.bounds((0, (1 << PlayId::BITS) - 1)));
        let all = [
            (ArmsPart::State, "state", word.clone(), state),
            (ArmsPart::Slot, "slot", slot, None),
            (ArmsPart::Play, "play", word.clone(), play),
            (ArmsPart::Position, "position", word.clone(), None),
            (ArmsPart::Length, "length", word, None),
        ];
        for (part, text, ty, bounds) in all {
            let name = Name {
                text: format!("{name}.{text}"),
                span: name.span,
            };
            self.machine.inputs.push(Input {
                origin: Origin::Arms(place, part),
                name,
                docs: Aside::default(),
                ty,
                bounds,
            });
        }
        self.machine.arms.push(Arms {
            name: name.clone(),
            docs: Aside(member.docs.clone()),
            of: of.clone(),
            parts,
            states: Aside(states),
        });
    }

    /// The enum of what a loadout can have in hand: `none`, or a slot.
    fn held(&mut self, item: &Machine) -> Option<Arc<Enum>> {
        let slots = &item.loadout.as_ref()?.slots;
        let span = item.name().span;
        let name = Name {
            text: format!("{}Held", item.name()),
            span,
        };
        if let Some(known) = self.shared.held.iter().find(|known| known.name == name) {
            return Some(known.clone());
        }
        let variants = [Name {
            text: "none".to_owned(),
            span,
        }]
        .into_iter()
        .chain(slots.iter().map(|slot| slot.name.clone()));
        let docs = vec![format!(
            " What `{}` has in hand, as a character sees it.",
            item.name()
        )];
        let held = Arc::new(Enum::new(
            name,
            docs,
            item.header.visibility,
            variants.map(|name| (Vec::new(), name)).collect(),
        ));
        collisions::among(
            held.variants
                .iter()
                .map(|(_, name)| (name, names::upper(&name.text))),
            &[],
            self.shared.report,
        );
        self.shared.held.push(held.clone());
        Some(held)
    }

    pub fn find_arms(&mut self, name: &Name) -> Option<usize> {
        match self.values.get(&name.text).copied() {
            Some(Value::Arms(place)) => return Some(place),
            Some(Value::Input(id)) if self.machine.inputs[id].ty == Type::Unknown => {}
            Some(_) => self.mismatch(
                name.span,
                format!("`{name}` is not a weapon or a loadout"),
                Some("declare one as in `input arms: Arsenal;`".to_owned()),
            ),
            None => self.report(self.values.unknown_among(
                name,
                "weapon or loadout input",
                self.machine.arms.iter().map(|arms| arms.name.text.as_str()),
            )),
        }
        None
    }

    pub fn arms_slot(&mut self, place: usize, part: &Name) -> Typed {
        let id = self.machine.arms[place].part(ArmsPart::Slot);
        match self.machine.inputs[id].ty.clone() {
            _ if part.text != "slot" => {
                self.report(self.values.unknown_among(part, "part", ["slot"]))
            }
            ty @ Type::Enum(_) => return Typed::new(ty, Expr::Input(id)),
            _ if self.machine.header.broken => {}
            _ => self.mismatch(
                part.span,
                format!(
                    "`{}` is no loadout, so it has no slots",
                    self.machine.arms[place].of
                ),
                None,
            ),
        }
        Typed::UNKNOWN
    }

    /// Holds in that group, or that state, of whichever weapon is in hand.
    pub fn arms_membership(&mut self, arms: &Name, path: &StatePath) -> Typed {
        let Some(place) = self.find_arms(arms) else {
            return Typed::UNKNOWN;
        };
        let arms = &self.machine.arms[place];
        let wanted = path.to_string();
        let names = || {
            arms.states.iter().map(|(group, state)| {
                if path.group.is_some() {
                    state.as_str()
                } else {
                    group.as_str()
                }
            })
        };
        let mut runs: Vec<(i64, i64)> = Vec::new();
        for number in names()
            .zip(1..)
            .filter(|&(name, _)| name == wanted)
            .map(|(_, number)| number)
        {
            match runs.last_mut() {
                Some((_, last)) if *last + 1 == number => *last = number,
                _ => runs.push((number, number)),
            }
        }
        if runs.is_empty() && !self.machine.header.broken {
            let known: BTreeSet<&str> = names().collect();
            let kind = format!(
                "{} in `{}`",
                if path.group.is_some() {
                    "state"
                } else {
                    "group"
                },
                arms.of
            );
            self.report(self.values.unknown_among(
                &Name {
                    text: wanted,
                    span: path.span(),
                },
                &kind,
                known,
            ));
            return Typed::UNKNOWN;
        }
        let compare = |op, bound| {
            Expr::Compare(
                op,
                Box::new([Expr::Input(arms.part(ArmsPart::State)), Expr::Fixed(bound)]),
            )
        };
        let within = |(first, last)| {
            Expr::All(vec![
                compare(Comparison::AtLeast, first),
                compare(Comparison::AtMost, last),
            ])
        };
        Typed::boolean(Expr::Any(runs.into_iter().map(within).collect()))
    }
}
