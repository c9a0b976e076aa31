//! The enums of a spec.

use crate::collisions::RustNames;
use crate::context::Declarations;
use crate::index::Kind;
use crate::lints;
use crate::log::Log;
use crate::names::{self, Namespace, Owner, Referent};
use sinew_base::limits;
use sinew_model::{Enum, Loadout, Machine, Name};
use sinew_syntax::ast::{self, Item};
use std::sync::Arc;

struct Enumeration {
    model: Arc<Enum>,
    values: Namespace<usize>,
}

pub struct Enums {
    owner: Owner,
    /// Those that the spec declares.
    pub types: Namespace<usize>,
    /// Those, and then the enums of `arms.slot`, which are made as they are needed.
    all: Vec<Enumeration>,
}

impl Enums {
    pub fn new(spec: &Owner) -> Self {
        Self {
            owner: spec.clone(),
            types: Namespace::new("type", spec),
            all: Vec::new(),
        }
    }

    pub fn declare(&mut self, item: &Item, written: &ast::Enum, referent: Referent, log: &Log) {
        let mut values = Namespace::new("value", &self.owner.child(referent));
        for lint in &item.lints {
            if lints::code_named(&lint.code).is_none() {
                values.refuse(&lint.code, "check", &lints::code_names);
            }
        }
        let mut listed = written.variants.as_slice();
        if let Some((_, extra)) = listed.get(limits::MEMBERS) {
            log.limit(extra.span, limits::MEMBERS, "values in one enum");
            listed = &listed[..limits::MEMBERS];
        }
        let mut variants = Vec::new();
        for (docs, name) in listed {
            if values.define(name, Kind::Variant, variants.len()) {
                variants.push((docs.clone(), name.clone()));
            }
        }
        let name = written.name.clone();
        let mut model = Enum::new(name, item.docs.clone(), item.visibility, variants);
        model.path.0.clone_from(&written.path);
        model.renames.0.clone_from(&item.renames);
        crate::renames::check_enum(&model, log);
        self.types.bind(&written.name, referent, self.all.len());
        self.add(model, values, log);
    }

    /// The enum of what a loadout can have in hand: `none`, or a slot.
    pub fn held(
        &mut self,
        item: &Machine,
        loadout: &Loadout,
        declared: &Declarations,
        log: &Log,
    ) -> Arc<Enum> {
        let span = item.name().span;
        let name = names::made_up(&format!("{}Held", item.name()), span);
        for known in &self.all[self.types.len()..] {
            if known.model.name == name {
                return known.model.clone();
            }
        }
        let none = names::made_up("none", span);
        let mut values = Namespace::new("value", &self.owner);
        values.bind(&none, Referent::BUILT_IN, 0);
        let mut variants = vec![(Vec::new(), none)];
        for slot in &loadout.slots {
            // A slot named `none` is reported as a collision.
            if values.peek(&slot.name.text).is_none() {
                let referent = declared.slots.referent(&slot.name.text);
                values.bind(&slot.name, referent, variants.len());
            }
            variants.push((Vec::new(), slot.name.clone()));
        }
        let docs = format!(
            " What `{}` has in hand, as a character sees it.",
            item.name()
        );
        let model = Enum::new(name, vec![docs], item.header.visibility, variants);
        self.add(model, values, log)
    }

    fn add(&mut self, model: Enum, values: Namespace<usize>, log: &Log) -> Arc<Enum> {
        let model = Arc::new(model);
        let mut taken = RustNames::new(log, &[]);
        for (_, name) in model.variants.iter() {
            taken.upper(name);
        }
        self.all.push(Enumeration {
            model: model.clone(),
            values,
        });
        model.clone()
    }

    pub fn models(&self) -> Vec<Arc<Enum>> {
        let mut models = Vec::new();
        for known in &self.all {
            models.push(known.model.clone());
        }
        models
    }

    /// The enum at a place that [`Enums::types`] gave.
    pub fn model(&self, place: usize) -> &Arc<Enum> {
        &self.all[place].model
    }

    /// Looks `name` up among the values of an enum.
    pub fn value(&self, of: &Arc<Enum>, name: &Name) -> Option<u32> {
        for known in &self.all {
            if Arc::ptr_eq(&known.model, of) {
                return Some(known.values.get(name)? as u32);
            }
        }
        // It is built in.
        of.variant(&name.text)
    }

    /// The enums of the spec that have a value of this name.
    pub fn owners(&self, text: &str) -> Vec<&Arc<Enum>> {
        let mut owners = Vec::new();
        for known in &self.all[..self.types.len()] {
            if known.values.peek(text).is_some() {
                owners.push(&known.model);
            }
        }
        owners
    }
}

pub fn value_names(of: &Enum) -> Vec<&str> {
    names::of(of.variants.iter(), |(_, name)| name)
}
