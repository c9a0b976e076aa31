//! Loadouts.

use super::expr::Value;
use super::machine::Resolver;
use super::namespace::Namespace;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::{
    Aside, Expr, Extern, Input, Loadout, Machine, MachineId, MachineKind, Name, Pickup, Request,
    Slot, Stock, Type, Var, VarId,
};
use sinew_runtime::Policy;
use sinew_syntax::ast::{self, Member, MemberKind, OutfitMember};

pub fn outfit_members(members: &[Member]) -> impl Iterator<Item = (&Member, &OutfitMember)> {
    members.iter().filter_map(|member| {
        if let MemberKind::Outfit(own) = &member.kind {
            Some((member, own))
        } else {
            None
        }
    })
}

impl<'a> Resolver<'a, '_> {
    pub fn loadout(&mut self, members: &'a [Member]) {
        self.declare_values(members);
        self.read_frame_rate(members);
        for (member, own) in outfit_members(members) {
            if let OutfitMember::Pool(pool) = own
                && self.values.define(
                    &pool.name,
                    Value::Var(self.machine.vars.next_id()),
                    self.shared.report,
                )
            {
                let id = self.declare_var(pool, &member.docs);
                self.variable(id, pool);
            }
        }
        let policy = match self.only(members, "switch", |kind| {
            matches!(kind, MemberKind::Outfit(OutfitMember::Policy(_)))
        }) {
            Some(&MemberKind::Outfit(OutfitMember::Policy(policy))) => policy,
            _ => Policy::Queue,
        };
        let mut loadout = Loadout {
            policy,
            start: Vec::new(),
            slots: Vec::new(),
            pickups: Vec::new(),
        };
        let mut slots = Namespace::new("slot");
        let mut pickups = Namespace::new("pickup");
        for (member, own) in outfit_members(members) {
            match own {
                OutfitMember::Slot(slot) if slots.len() == limits::SLOTS => {
                    self.report(Diagnostic::limit(
                        slot.name.span,
                        limits::SLOTS,
                        "slots in one loadout",
                    ));
                }
                OutfitMember::Slot(slot)
                    if slots.define(&slot.name, loadout.slots.len(), self.shared.report) =>
                {
                    let resolved = self.slot(slot, &member.docs, loadout.slots.len());
                    loadout.slots.extend(resolved);
                }
                OutfitMember::Pickup(name, stock)
                    if pickups.define(name, (), self.shared.report) =>
                {
                    loadout.pickups.push(Pickup {
                        name: name.clone(),
                        docs: Aside(member.docs.clone()),
                        stock: self.stock(stock),
                    });
                }
                _ => {}
            }
        }
        if let Some(MemberKind::Outfit(OutfitMember::Start(names))) =
            self.only(members, "start", |kind| {
                matches!(kind, MemberKind::Outfit(OutfitMember::Start(_)))
            })
        {
            let mut named = Namespace::new("slot");
            for name in names {
                if named.define(name, (), self.shared.report) {
                    loadout.start.extend(slots.find(name, self.shared.report));
                }
            }
        }
        if slots.len() == 0 {
            let name = self.machine.name();
            self.report(
                Diagnostic::new(Code::Syntax, name.span, format!("`{name}` has no slots"))
                    .help("add one, such as `slot pistol: Pistol;`"),
            );
        }
        self.finish_bindings();
        self.machine.loadout = Some(loadout);
    }

    /// A guard and effects that can only read and change variables.
    pub fn stock(&mut self, written: &ast::Stock) -> Stock {
        Stock {
            guard: written.guard.as_ref().map(|guard| self.guard(guard)),
            effects: self.effects(&written.effects),
        }
    }

    fn weapon(&mut self, name: &Name) -> Option<(MachineId, &'a Machine)> {
        let items = &self.shared.items;
        match items.peek(&name.text) {
            Some(MachineKind::Weapon) => {}
            Some(_) => self.mismatch(name.span, format!("`{name}` is not a weapon"), None),
            None => {
                let known = items
                    .iter()
                    .filter(|(_, kind)| **kind == MachineKind::Weapon)
                    .map(|(name, _)| name.text.as_str());
                self.report(items.unknown_among(name, "weapon", known).note(
                    "a loadout's weapons are in its own spec, or in a file that it brings in with `use`",
                ));
            }
        }
        let found = self
            .others
            .iter()
            .find(|(_, other)| other.is_weapon() && other.name().text == name.text);
        self.machine.header.broken |= found.is_none_or(|(_, weapon)| weapon.header.broken);
        found
    }

    fn slot(&mut self, written: &ast::Slot, docs: &[String], place: usize) -> Option<Slot> {
        let (id, weapon) = self.weapon(&written.weapon)?;
        if !self.spend(
            weapon.vars.len() + weapon.inputs.len() + weapon.numbers.len() + self.values.len(),
            written.name.span,
        ) {
            return None;
        }
        self.share_interface(weapon, &written.weapon);
        let key = written.key.as_ref().and_then(|key| {
            let value = self.constant(key, &Type::NUMBER)?;
            self.within(
                value,
                (0, u8::MAX.into()),
                &Name {
                    text: "key".to_owned(),
                    span: key.span,
                },
                key.span,
            )
            .then_some(value as u8)
        });
        let links = self.links(written, weapon);

        // The slot's effects see the weapon's own names first, then the loadout's.
        self.finish_bindings();
        let mut scope = Namespace::new("value");
        for (own, var) in weapon.vars.iter() {
            let linked = links
                .iter()
                .find(|&&(shared, _)| shared == own)
                .map(|&(_, pool)| pool);
            let id = linked.unwrap_or_else(|| {
                let bounds = var.bounds.map(|_| self.bounds(weapon.var_range(own)));
                let name = var.name.clone();
                let ty = var.ty.clone();
                self.machine.vars.push(Var {
                    name,
                    docs: Aside::default(),
                    shared: false,
                    of_slot: Some((place, own)),
                    ty,
                    bounds,
                    initial: Expr::Bool(false),
                })
            });
            scope.define(&var.name, Value::Var(id), self.shared.report);
        }
        for (name, &value) in self.values.iter() {
            if scope.peek(&name.text).is_none() {
                scope.define(name, value, self.shared.report);
            }
        }
        let outer = std::mem::replace(&mut self.values, scope);
        // The weapons' functions are not in scope, and must not be suggested.
        let externs = std::mem::take(&mut self.machine.externs);
        let [first, again] = [&written.first, &written.again]
            .map(|stock| stock.as_ref().map(|stock| self.stock(stock)));
        (self.values, self.machine.externs) = (outer, externs);
        Some(Slot {
            name: written.name.clone(),
            docs: Aside(docs.to_vec()),
            weapon: id,
            key,
            links,
            first: first.unwrap_or_default().effects,
            again,
        })
    }

    fn links(&mut self, written: &ast::Slot, weapon: &Machine) -> Vec<(VarId, VarId)> {
        let (shared, mut named) = (
            || weapon.vars.iter().filter(|(_, var)| var.shared),
            Namespace::new("`shared`"),
        );
        for (name, pool) in &written.links {
            if shared().all(|(_, var)| var.name.text != name.text) {
                self.report(named.unknown_among(
                    name,
                    &format!("`shared` in `{}`", weapon.name()),
                    shared().map(|(_, var)| var.name.text.as_str()),
                ));
                return Vec::new();
            }
            named.define(name, pool, self.shared.report);
        }
        let mut links: Vec<(VarId, VarId)> = Vec::new();
        for (own, var) in shared() {
            let name = named.get(&var.name.text).map_or(
                Name {
                    span: written.weapon.span,
                    ..var.name.clone()
                },
                |&pool| pool.clone(),
            );
            let Some(&Value::Var(pool)) = self.values.get(&name.text) else {
                let pools = self
                    .machine
                    .own_vars()
                    .map(|(_, pool)| pool.name.text.as_str());
                let error = self.values.unknown_among(&name, "pool", pools).note_at(
                    var.name.span,
                    format!("`{}` shares `{}`", weapon.name(), var.name),
                );
                self.report(error.help(format!(
                    "declare `pool {name}: …;`, or name another as in `{}({} = …)`",
                    weapon.name(),
                    var.name
                )));
                continue;
            };
            let ours = self.machine.var_range(pool);
            let theirs = weapon.var_range(own);
            let ty = &self.machine.vars[pool].ty;
            let same_kind =
                matches!((ty, &var.ty), (Type::Integer(_), Type::Integer(_))) || *ty == var.ty;
            if links.iter().any(|&(_, other)| other == pool) {
                self.mismatch(
                    name.span,
                    format!(
                        "two of `{}`'s variables cannot both be the pool `{name}`",
                        weapon.name()
                    ),
                    None,
                );
            } else if (!same_kind || ours != theirs)
                && *ty != Type::Unknown
                && var.ty != Type::Unknown
            {
                let message = format!(
                    "the pool `{name}` holds {}..={}, but `{}` was checked for {}..={}",
                    ours.0,
                    ours.1,
                    weapon.name(),
                    theirs.0,
                    theirs.1
                );
                self.mismatch(
                    name.span,
                    message,
                    Some(format!(
                        "give the pool and `shared {}` the same type and bounds",
                        var.name
                    )),
                );
            }
            links.push((own, pool));
        }
        links
    }

    /// Adds the weapon's inputs, requests and `extern fn`s to those of the loadout, by name.
    fn share_interface(&mut self, weapon: &Machine, blame: &Name) {
        let machine = &mut self.machine;
        let mut clashes = Vec::new();
        for input in weapon.inputs.values() {
            match machine
                .inputs
                .values()
                .find(|known| known.name.text == input.name.text)
            {
                Some(known)
                    if known.ty == input.ty || [&known.ty, &input.ty].contains(&&Type::Unknown) => {
                }
                None if machine
                    .requests
                    .values()
                    .all(|known| known.name.text != input.name.text) =>
                {
                    machine.inputs.push(Input {
                        origin: input.origin,
                        name: input.name.clone(),
                        docs: input.docs.clone(),
                        ty: input.ty.clone(),
                        bounds: None,
                    });
                }
                _ => clashes.push(&input.name),
            }
        }
        for request in weapon.requests.values() {
            if machine
                .inputs
                .values()
                .any(|known| known.name.text == request.name.text)
            {
                clashes.push(&request.name);
            } else if machine
                .requests
                .values()
                .all(|known| known.name.text != request.name.text)
            {
                machine.requests.push(Request {
                    name: request.name.clone(),
                    docs: request.docs.clone(),
                    buffer: None,
                });
            }
        }
        for &Extern {
            ref name,
            ref docs,
            condition,
            chooser,
        } in weapon.externs.values()
        {
            match machine
                .externs
                .values()
                .find(|known| known.name.text == name.text)
            {
                Some(known) if known.condition == condition => {}
                Some(_) => clashes.push(name),
                None => {
                    machine.externs.push(Extern {
                        name: name.clone(),
                        docs: docs.clone(),
                        condition,
                        chooser,
                    });
                }
            }
        }
        for name in clashes {
            let error = Diagnostic::new(
                Code::TypeMismatch,
                blame.span,
                format!("`{name}` means one thing to `{blame}` and another to an earlier slot"),
            );
            let own = &self.machine;
            let mut known = (own.inputs.values().map(|input| &input.name))
                .chain(own.requests.values().map(|request| &request.name))
                .chain(own.externs.values().map(|function| &function.name));
            let earlier = known
                .find(|known| known.text == name.text)
                .unwrap_or(name)
                .span;
            self.report(
                error
                    .note_at(name.span, "a loadout has one input for each name")
                    .note_at(earlier, "the earlier slot has this")
                    .help("declare them alike, or give them different names"),
            );
        }
        if weapon.has_choosers() {
            self.mismatch(
                blame.span,
                format!(
                    "`{blame}` has a table with `by`, which a loadout cannot pass on to the game"
                ),
                None,
            );
        }
    }
}
