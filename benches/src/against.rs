//! What a running game pays here and in another commit: the time of a step, and the size of a type.

use crate::checkout::Checkout;
use crate::figures::{Comparison, Unit};
use crate::process::output;
use crate::scratch::{self, Crate};
use crate::shape::ZOMBIE;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// How the names of Sinew's own contenders begin. The rest are its rivals.
const OWN: [&str; 3] = ["Sinew", "on one thread", "on two threads"];

const ITEM_KINDS: [&str; 4] = ["weapon", "character", "loadout", "roster"];

/// Runs a workload of each checkout's own benchmarks in turn, and keeps the fastest of three.
pub fn races(workload: &str, other: &Checkout, comparison: &mut Comparison) {
    let programs = [env::current_exe().unwrap(), other.benchmarks()];
    // Its usage names the workloads that it has.
    let usage = Command::new(&programs[1]).arg("--help").output().unwrap();
    if !String::from_utf8_lossy(&usage.stderr).contains(workload) {
        return println!("{} has no workload `{workload}`", other.name);
    }
    let mut times: [Vec<(String, f64)>; 2] = Default::default();
    for _ in 0..3 {
        for (program, times) in programs.iter().zip(&mut times) {
            for (name, nanos) in own_times(&output(Command::new(program).arg(workload))) {
                match times.iter_mut().find(|(known, _)| *known == name) {
                    Some((_, least)) => *least = least.min(nanos),
                    None => times.push((name, nanos)),
                }
            }
        }
    }
    let [here, there] = times;
    assert!(!there.is_empty(), "`{workload}` gave no times");
    for (name, before) in there {
        let found = here.iter().find(|(known, _)| *known == name);
        let (_, nanos) = found.unwrap_or_else(|| panic!("nothing here is called {name}"));
        comparison.add(&name, [*nanos, before], Unit::Nanos);
    }
}

/// Reads what `race::run` prints, since that is all that another commit's benchmarks give.
fn own_times(printed: &str) -> Vec<(String, f64)> {
    let mut title = "";
    let mut times = Vec::new();
    for line in printed.lines() {
        if line.contains(" contenders agree on ") {
            title = line.rsplit_once(':').unwrap().0;
        } else if let Some(row) = line.strip_suffix(" ns") {
            let (name, nanos) = row.rsplit_once(' ').unwrap();
            let name = name.trim();
            if OWN.iter().any(|start| name.starts_with(start)) {
                times.push((format!("{title}: {name}"), nanos.parse().unwrap()));
            }
        }
    }
    times
}

/// Both compile the other commit's examples, so that an edit to one is not taken for a change in cost.
pub fn sizes(other: &Checkout, comparison: &mut Comparison) {
    let mut specs: Vec<PathBuf> = fs::read_dir(other.root.join("examples/specs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|own| own == "sinew"))
        .collect();
    assert!(!specs.is_empty(), "{} has no examples", other.name);
    specs.sort();
    let character = scratch::folder("specs").join("whole_character.sinew");
    fs::write(&character, ZOMBIE.spec(200)).unwrap();
    specs.push(character);

    let mut names = Vec::new();
    let mut modules = String::new();
    let mut prints = String::new();
    for (place, spec) in specs.iter().enumerate() {
        modules += &format!("mod spec{place} {{ sinew::include_spec!({spec:?}); }}\n");
        for item in public_items(spec) {
            prints += &format!("println!(\"{{}}\", size_of::<spec{place}::{item}>());\n");
            let file = spec.file_name().unwrap().display();
            names.push(format!("The size of `{item}` in `{file}`"));
        }
    }
    let main = format!("{modules}fn main() {{\n{prints}}}");
    let [here, there] = [&Checkout::here(), other].map(|sinew| {
        let dependency = format!("{}, sinew.features = ['gltf']", sinew.dependency());
        let printed = Crate::new(&format!("sizes-{}", sinew.name), &dependency, &main).run();
        Vec::from_iter(printed.lines().map(|size| size.parse::<f64>().unwrap()))
    });
    for (place, name) in names.iter().enumerate() {
        comparison.add(name, [here[place], there[place]], Unit::Bytes);
    }
}

/// Those of a spec, and of the files that it uses. The examples write each at the start of a line.
fn public_items(spec: &Path) -> Vec<String> {
    let mut items = Vec::new();
    for line in fs::read_to_string(spec).unwrap().lines() {
        match Vec::from_iter(line.split(' '))[..] {
            ["pub", kind, name, ..] if ITEM_KINDS.contains(&kind) => items.push(name.to_owned()),
            ["use", file] => {
                let used = spec.with_file_name(file.trim_matches(['"', ';']));
                items.extend(public_items(&used));
            }
            _ => {}
        }
    }
    assert!(!items.is_empty(), "{} has no items", spec.display());
    items
}
