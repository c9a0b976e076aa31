//! `variants from`: the item again for each row of a sheet, with other values in its constants.

mod constants;
mod room;
mod rows;

pub use rows::Resolver;

use crate::context::Context;
use crate::like::machine_of;
use crate::members;
use sinew_base::sheet::Row;
use sinew_base::{Code, Level, Span, limits, order};
use sinew_model::{Hole, Lint, MachineId, MachineKind, Name, Spec, Variation};
use sinew_syntax::ast::{Item, ItemKind, Member, MemberKind, StatelessMember};

/// One row in the place of a whole sheet, to find out which of its cells are to blame for a finding.
pub struct Trial {
    pub item: String,
    pub row: Row,
}

/// Which rows are resolved.
#[derive(Default)]
pub struct Selection<'a> {
    trial: Option<&'a Trial>,
    /// Each variant that a slot names, after its item. A trial needs no others.
    in_slots: Vec<(String, String)>,
}

impl<'a> Selection<'a> {
    pub fn for_trial(trial: &'a Trial, items: &[Item]) -> Self {
        let mut in_slots = Vec::new();
        for item in items {
            let ItemKind::Machine(machine) = &item.kind else {
                continue;
            };
            for member in &machine.members {
                if let Some(StatelessMember::Slot(slot)) = members::stateless(&member.kind)
                    && let Some(variant) = &slot.variant
                {
                    in_slots.push((slot.weapon.text.clone(), variant.text.clone()));
                }
            }
        }
        let trial = Some(trial);
        Self { trial, in_slots }
    }

    /// Whether an item's sheet has to be read.
    fn needs_sheet(&self, item: &str) -> bool {
        self.trial.is_none() || self.in_slots.iter().any(|(own, _)| own == item)
    }

    fn apply(&self, item: &str, rows: &mut Vec<Row>) {
        let Some(trial) = self.trial else {
            return;
        };
        let is_tried = trial.item == item;
        rows.retain(|row| {
            let named = (item.to_owned(), row.identifier.clone());
            self.in_slots.contains(&named) && !(is_tried && row.span == trial.row.span)
        });
        rows.extend(is_tried.then(|| trial.row.clone()));
    }
}

fn is_sheet(kind: &MemberKind) -> bool {
    matches!(kind, MemberKind::Variants(..))
}

/// What is known before an item's members are read.
pub fn variation(kind: MachineKind, members: &[&Member]) -> Variation {
    let can_vary = matches!(kind, MachineKind::Weapon | MachineKind::Character);
    match can_vary && members.iter().any(|member| is_sheet(&member.kind)) {
        true => Variation::Item {
            rows: Vec::new(),
            headings: Vec::new(),
        },
        false => Variation::None,
    }
}

/// The constants that a `like` restates after its sheet was named. Their cells do not count for it.
/// `lineage` is the item, then its base, and so on.
pub fn restated(lineage: &[&Item]) -> Vec<String> {
    let mut names = Vec::new();
    for item in lineage {
        let members = &machine_of(item).members;
        if members.iter().any(|member| is_sheet(&member.kind)) {
            break;
        }
        for member in members {
            if let MemberKind::Const { name, .. } = &member.kind {
                names.push(name.text.clone());
            }
        }
    }
    names
}

/// Reads the sheet of an item whose other members have been read.
pub fn read(cx: &mut Context, restated: &[String], selection: &Selection) {
    let Some(MemberKind::Variants(_, Some(sheet))) = members::only(cx, "variants", &is_sheet)
    else {
        return;
    };
    let wanted = constants::publish(cx, restated);
    if are_too_many(cx) {
        return cx.machine.header.holes.push(Hole::Variant);
    }
    let name = cx.machine.name().text.clone();
    let mut reading = match selection.needs_sheet(&name) {
        true => (sheet.reader)(sheet.file, &sheet.text, &wanted),
        false => Default::default(),
    };
    cx.spend(sheet.text.len() / 16, cx.machine.name().span);
    selection.apply(&name, &mut reading.rows);
    let header = &mut cx.machine.header;
    for finding in reading.findings {
        if finding.level == Level::Error {
            header.holes.push(Hole::Variant);
            cx.log.report(finding);
        } else {
            header.warnings.push(finding);
        }
    }
    for lint in lints_of_sheet(cx.members, &header.lints) {
        let scope = Some(Span::new(sheet.file, 0..sheet.text.len()));
        header.lints.push(Lint { scope, ..lint });
    }
    header.variation = Variation::Item {
        rows: reading.rows,
        headings: reading.headings,
    };
}

/// Whether the sheets so far have more rows than a spec can. It has an error then.
fn are_too_many(cx: &Context) -> bool {
    let mut rows = 0;
    cx.others.machines.values().any(|machine| {
        rows += machine.variants().len();
        rows > limits::VARIANTS
    })
}

/// Those of an item's `lints` that stand on its `variants`.
fn lints_of_sheet(members: &[&Member], lints: &[Lint]) -> Vec<Lint> {
    let mut own = Vec::new();
    for member in members {
        if !is_sheet(&member.kind) {
            continue;
        }
        for lint in lints {
            if lint
                .scope
                .is_some_and(|scope| scope.contains(member.keyword))
            {
                own.push(*lint);
            }
        }
    }
    own
}

/// Several items can read one sheet, and a column need not serve them all.
pub fn excuse_shared_columns(spec: &mut Spec) {
    let mut used = Vec::new();
    for machine in spec.machines.values() {
        if let Variation::Item { headings, .. } = &machine.header.variation {
            used.extend_from_slice(headings);
        }
    }
    order::sort(&mut used);
    for id in spec.machines.ids() {
        let warnings = &mut spec.machines[id].header.warnings;
        warnings.retain(|found| used.binary_search(&found.span).is_err());
    }
}

/// The variant that a slot names, or its `item` if that is in error.
pub fn in_slot(cx: &mut Context, item: MachineId, name: &Name) -> MachineId {
    let weapon = &cx.others.machines[item];
    if let Some(id) = cx.others.named(&format!("{}::{name}", weapon.name())) {
        cx.machine.header.broken |= cx.others.machines[id].header.broken;
        return id;
    }
    cx.machine.header.broken = true;
    let mut known = Vec::new();
    for row in weapon.variants() {
        known.push(row.identifier.as_str());
    }
    if weapon.header.holes.contains(&Hole::Variant) || known.contains(&name.text.as_str()) {
        return item;
    } else if known.is_empty() {
        let message = format!("`{}` has no variants", weapon.name());
        let help = "give it a sheet of them, with `variants from \"….csv\";`";
        cx.log
            .error_with_help(Code::UnknownName, name.span, &message, help);
    } else {
        let noun = format!("variant of `{}`", weapon.name());
        cx.log.report(crate::names::unknown(name, &noun, known).0);
    }
    item
}
