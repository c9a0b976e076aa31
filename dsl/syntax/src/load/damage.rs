//! Tells what follows from an error in reading a spec from what is a mistake of its own.

use crate::ast::{
    Broken, Item, ItemKind, Machine, Member, MemberKind, Name, StatelessMember, Type,
};
use crate::explain;
use sinew_base::{Code, Diagnostic, Sources, Span, limits};
use std::collections::{BTreeMap, BTreeSet};

/// How far the errors in reading some items reach.
#[derive(Default)]
pub struct Damage {
    /// The items that lack a part, or are built on one that does.
    spoilt: BTreeSet<String>,
    /// Where nothing that is found can be trusted.
    damaged: Vec<Span>,
    /// Where a name may be that of a lost part of another item.
    dependent: Vec<Span>,
    /// The files of members. What nothing seems to use there, a lost part of any item may.
    shared: Vec<Span>,
    /// The words of each item that could not be read at all. It may have declared any of them.
    lost: Vec<String>,
    /// A whole file is missing, and with it any number of items.
    has_lost_a_file: bool,
}

impl Damage {
    pub fn of(items: &[Item]) -> Self {
        let mut damage = Self::default();
        if !items.iter().any(|item| item.is_damaged) {
            return damage;
        }
        // Each machine that is whole as far as is known.
        let mut whole = Vec::new();
        // Far past the limit of items, it would take long to tell one from another.
        for item in &items[..items.len().min(2 * limits::ITEMS)] {
            match &item.kind {
                ItemKind::Broken(broken) => damage.lose(broken),
                ItemKind::Machine(machine) if item.is_damaged => {
                    damage.spoilt.insert(machine.name.text.clone());
                    cover(item, machine, &mut damage.damaged);
                }
                ItemKind::Machine(machine) => {
                    cover_files(item, machine, &mut damage.shared);
                    whole.push((item, machine));
                }
                ItemKind::Enum(_) | ItemKind::Use(_) if item.is_damaged => {
                    damage.damaged.push(item.span);
                }
                ItemKind::Enum(_) | ItemKind::Use(_) => {}
            }
        }
        let mut users = BTreeMap::new();
        let mut waiting = BTreeSet::new();
        for (index, (_, machine)) in whole.iter().enumerate() {
            let members = machine.members.iter().filter_map(named_item);
            for name in members.chain(&machine.like) {
                users.entry(&name.text).or_insert_with(Vec::new).push(index);
            }
            waiting.insert(index);
        }
        let mut is_spoilt = vec![false; whole.len()];
        while let Some(index) = waiting.pop_first() {
            let (item, machine) = whole[index];
            if !is_spoilt[index] && damage.spread_to(item, machine) {
                is_spoilt[index] = true;
                waiting.extend(users.remove(&machine.name.text).unwrap_or_default());
            }
        }
        damage
    }

    /// Whether the item of this name is incomplete, so that it cannot be checked.
    pub fn spoils(&self, item: &Name) -> bool {
        self.spoilt.contains(&item.text)
    }

    /// Whether a later stage may have found this only because something could not be read.
    pub fn excuses(&self, finding: &Diagnostic, sources: &Sources) -> bool {
        if any_contains(&self.damaged, finding.span) {
            return true;
        }
        if finding.code == Code::Unused {
            return any_contains(&self.shared, finding.span);
        }
        if finding.code != Code::UnknownName {
            return false;
        }
        self.has_lost_a_file
            || any_contains(&self.dependent, finding.span)
            || self.lost.contains(
                &sources
                    .text(finding.span)
                    .trim_start_matches("r#")
                    .to_owned(),
            )
    }

    fn lose(&mut self, item: &Broken) {
        self.has_lost_a_file |= match item.words.first() {
            Some(first) => explain::nearest(&first.text, &["use"]).is_some(),
            None => true,
        };
        for word in &item.words {
            self.has_lost_a_file |= word.text == "use";
            self.lost.push(word.text.clone());
        }
    }

    /// Spoils a machine if it names one that is spoilt, and says whether it did.
    fn spread_to(&mut self, item: &Item, machine: &Machine) -> bool {
        if machine.like.as_ref().is_some_and(|base| self.spoils(base)) {
            cover(item, machine, &mut self.damaged);
        } else {
            let before = self.damaged.len();
            for member in &machine.members {
                if named_item(member).is_some_and(|named| self.spoils(named)) {
                    self.damaged.push(member.span);
                }
            }
            if self.damaged.len() == before {
                return false;
            }
            cover(item, machine, &mut self.dependent);
        }
        self.spoilt.insert(machine.name.text.clone());
        true
    }
}

/// The weapon or the loadout that a member may stand for.
fn named_item(member: &Member) -> Option<&Name> {
    match &member.kind {
        MemberKind::Input {
            ty: Type::Named(name),
            ..
        } => Some(name),
        MemberKind::Stateless(StatelessMember::Slot(slot)) => Some(&slot.weapon),
        _ => None,
    }
}

/// Adds the text of an item, and each file that it has members from.
fn cover(item: &Item, machine: &Machine, spans: &mut Vec<Span>) {
    spans.push(item.span);
    cover_files(item, machine, spans);
}

fn cover_files(item: &Item, machine: &Machine, spans: &mut Vec<Span>) {
    let mut last = item.span.file;
    for member in &machine.members {
        let file = member.span.file;
        if file != last && file != item.span.file {
            let whole_file = super::whole_file(file);
            if !any_contains(spans, whole_file) {
                spans.push(whole_file);
            }
            last = file;
        }
    }
}

fn any_contains(spans: &[Span], inner: Span) -> bool {
    for span in spans {
        if span.contains(inner) {
            return true;
        }
    }
    false
}
