//! The previewer has a control for all that a script can say.

use crate::served::Server;
use crate::support::{EVERY_VERB, root};
use serde_json::{Value, json};
use sinew_dsl::{Disk, Program};
use sinew_interp::Call;
use sinew_interp::script::{self, Change, Kept, Written};
use std::collections::BTreeSet;

/// Defines `verb` and `VERBS` from one list, so a new kind of entry does not compile until it is in both.
macro_rules! verbs {
    ($($pattern:pat,)*) => {
        const VERBS: &[&str] = &[$(stringify!($pattern)),*];

        fn verb(change: Change) -> &'static str {
            match change {
                $($pattern => stringify!($pattern),)*
                Change::Call(Call::Attach(..) | Call::Command(..) | Call::SetField(..)) => {
                    panic!("no script could say {change:?}")
                }
            }
        }
    };
}

verbs! {
    Change::Set(..),
    Change::Answer(..),
    Change::Choose(..),
    Change::Request(_),
    Change::Goal(_),
    Change::Skin(_),
    Change::Start(_),
    Change::Draw,
    Change::Shared(..),
    Change::Put(script::Store { kept: Kept::Var(_), .. }, _),
    Change::Put(script::Store { kept: Kept::Meter(_), .. }, _),
    Change::Call(Call::Select(_)),
    Change::Call(Call::Force(_)),
    Change::Call(Call::Cycle(_)),
    Change::Call(Call::PickUp(_)),
    Change::Call(Call::Collect(_)),
    Change::Call(Call::Start(..)),
    Change::Call(Call::SetPool(..)),
    Change::Call(Call::Reset),
    Change::Call(Call::Join(_)),
    Change::Call(Call::AddBot),
    Change::Call(Call::AddSeat),
    Change::Call(Call::Remove(_)),
    Change::Call(Call::Disconnect(_)),
    Change::Call(Call::Kill(_)),
    Change::Call(Call::Detach(_)),
}

/// Each option of a control, or each end of its range.
fn values(control: &Value) -> Vec<String> {
    let text = |value: &Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned)
    };
    match control["kind"].as_str().unwrap() {
        "switch" => vec!["true".to_owned(), "false".to_owned()],
        "vector" => vec!["1,0,-0.5".to_owned()],
        "choice" => control["options"]
            .as_array()
            .unwrap()
            .iter()
            .map(text)
            .collect(),
        _ => ["low", "high"]
            .map(|end| {
                control[end]
                    .as_number()
                    .map_or("1".to_owned(), ToString::to_string)
            })
            .into(),
    }
}

/// The names and the values that a control can record.
fn sayings(control: &Value) -> Vec<String> {
    let name = control["name"].as_str().unwrap();
    match control["fields"].as_array() {
        Some(fields) if fields.is_empty() => vec![name.to_owned()],
        Some(fields) => {
            let field =
                |own: &Value| format!("{}:{}", own["name"].as_str().unwrap(), values(own)[0]);
            vec![format!(
                "{name}={}",
                Vec::from_iter(fields.iter().map(field)).join(",")
            )]
        }
        None if name.is_empty() => values(control),
        None => values(control)
            .iter()
            .map(|value| format!("{name}={value}"))
            .collect(),
    }
}

fn changes(view: &Value, program: &Program) -> Vec<Change> {
    let said = Vec::from_iter(
        view["controls"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(sayings),
    );
    let names = said
        .iter()
        .map(|own| own.split('=').next().unwrap().to_owned());
    let item = program.machine.name();
    assert_eq!(
        BTreeSet::from_iter(names),
        BTreeSet::from_iter(script::names(program)),
        "in {item}"
    );
    let parse = |own| {
        Written::parse(&format!("0:{own}"), program)
            .unwrap_or_else(|error| panic!("{own} in {item}: {error}"))
    };
    said.iter().map(|own| parse(own).change).collect()
}

#[test]
fn every_name_and_every_kind_of_entry_has_a_control() {
    let server = Server::preview(EVERY_VERB);
    let built = server.post("/compile", json!({})).1;
    let compilations = sinew_live::compile(&root().join(EVERY_VERB), &mut Disk::default()).unwrap();
    let Ok(checked) = &compilations[0].outcome else {
        panic!("{}", built["findings"]);
    };
    let mut verbs = BTreeSet::new();
    for (item, program) in checked.programs.iter().enumerate() {
        let view = server
            .post("/item", json!({"build": built["build"], "item": item}))
            .1;
        verbs.extend(changes(&view, program).into_iter().map(verb));
    }
    assert_eq!(verbs, VERBS.iter().copied().collect());
}
