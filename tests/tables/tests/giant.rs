//! A character of real size, compiled by the macro, against the interpreter.

use sinew::Time;
use sinew_dsl::model::{ExternId, Task};
use sinew_dsl::{Disk, Program};
use sinew_interp::{Instance, Value};
use sinew_table_tests::column;
use sinew_table_tests::random::Random;
use std::collections::BTreeSet;
use std::sync::Arc;

include!(concat!(env!("OUT_DIR"), "/giant.rs"));

const STEPS: usize = 20_000;

/// The spec has no events of its own, and no `extern fn`.
struct Absent;

impl sinew_interp::Host for Absent {
    fn event(&mut self, _: Time, _: sinew_interp::Event) {}

    fn condition(&mut self, _: ExternId) -> bool {
        unreachable!()
    }

    fn action(&mut self, _: Time, _: ExternId) {
        unreachable!()
    }
}

fn program() -> Arc<Program> {
    let path = concat!(env!("OUT_DIR"), "/giant.sinew");
    sinew_dsl::compile_file(path.as_ref(), &mut Disk::default())
        .unwrap()
        .outcome
        .unwrap()
        .programs
        .remove(0)
}

fn interpreted_input(program: &Program, sample: &column::Sample) -> sinew_interp::Input {
    let mut input = sinew_interp::Input::new(program);
    for (id, &value) in program.machine.inputs.ids().zip(sample) {
        let value = match input.get(id) {
            Value::Bool(_) => Value::Bool(value != 0.0),
            Value::Variant(_) => Value::Variant(value as u32),
            Value::Integer(_) => Value::Integer(value as i64),
            _ => Value::Real(value),
        };
        input.set(id, value);
    }
    input
}

fn size(task: &Task) -> usize {
    1 + task.children().iter().map(size).sum::<usize>()
}

fn depth(task: &Task) -> usize {
    1 + task.children().iter().map(depth).max().unwrap_or(0)
}

#[test]
fn it_is_of_real_size() {
    assert_eq!(
        (
            giant::Table::all().len(),
            giant::Alias::all().len(),
            giant::Goal::all().len()
        ),
        (100, 1_300, 64)
    );
    let machine = &program().machine;
    assert!(
        machine
            .tables
            .values()
            .any(|table| (table.rows.len(), table.columns.len()) == (127, 7))
    );
    let root = &machine.behavior.as_ref().unwrap().root;
    assert!(
        size(root) >= 400 && depth(root) >= 15,
        "{} nodes, {} deep",
        size(root),
        depth(root)
    );
}

#[test]
fn it_steps_as_the_interpreter_does() {
    let program = program();
    let random = &mut Random(0);
    let mut compiled = Giant::new(7);
    let mut interpreted = Instance::new(program.clone(), 7);
    let mut sample = column::sample(random);
    let mut input = Input::default();
    let mut states = BTreeSet::new();
    let mut tables = BTreeSet::new();
    for step in 0..STEPS {
        for (value, fresh) in sample.iter_mut().zip(column::sample(random)) {
            *value = if random.chance(25) { fresh } else { *value };
        }
        set(&mut input, &sample);
        let dt = random.pick(&[Time::hz(60), Time::hz(20), Time::millis(400)]);
        let motion = interpreted.step(dt, &interpreted_input(&program, &sample), &mut Absent);
        assert_eq!(compiled.step(dt, &input, |_, _| {}), motion, "step {step}");

        assert_eq!(
            compiled.state().name(),
            program.machine.states[interpreted.state()].path,
            "step {step}"
        );
        let shown = compiled
            .pose()
            .into_iter()
            .map(|track| (track.clip as usize, track.time, track.weight));
        let expected = interpreted
            .pose(Time::ZERO)
            .into_iter()
            .map(|track| (track.clip.index(), track.time, track.weight));
        assert_eq!(
            Vec::from_iter(shown),
            Vec::from_iter(expected),
            "step {step}"
        );
        states.insert(compiled.state());
        tables.extend(compiled.row().map(|row| row.table));
    }
    assert_eq!(states.len(), giant::State::all().len());
    assert!(tables.len() >= 90, "only {} tables played", tables.len());
}
