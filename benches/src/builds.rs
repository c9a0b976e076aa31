//! How long a programmer waits: for cargo, and for `sinew check`.

use crate::race::Mode;
use crate::shape::Shape;
use crate::targets::{Aim, Targets};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

const HERE: &str = env!("CARGO_MANIFEST_DIR");

const ON_STATIG: &str = "use statig::prelude::*;
    struct Gun;
    #[state_machine(initial = \"State::ready()\")]
    impl Gun {
        #[state] fn ready(event: &bool) -> Outcome<State> { if *event { Transition(State::firing()) } else { Handled } }
        #[state] fn firing(event: &bool) -> Outcome<State> { if *event { Handled } else { Transition(State::ready()) } }
    }
    fn main() { Gun.state_machine().handle(&true); }";

const PROMISES: &str = "promise Shot apart 1s; promise idle within 6s;
    promise idle within 6s while !primary && !secondary; promise never in(opening@reloading) && loaded == 8;";

fn seconds(command: &mut Command) -> f64 {
    let start = Instant::now();
    let output = command.stdout(Stdio::null()).output().unwrap();
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    start.elapsed().as_secs_f64()
}

fn least(rounds: u32, measure: impl FnMut(u32) -> f64) -> f64 {
    (0..rounds).map(measure).fold(f64::MAX, f64::min)
}

fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(HERE).join("target/scratch").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("src")).unwrap();
    folder
}

/// A new crate with cargo's default profile.
struct Crate(PathBuf);

impl Crate {
    fn new(name: &str, dependency: &str, main: &str) -> Self {
        let own = Self(scratch(name));
        own.write("Cargo.toml", &format!("package = {{ name = 'game', edition = '2024' }}\ndependencies = {{ {dependency} }}\n[workspace]"));
        own.write("Cargo.lock", include_str!("../Cargo.lock"));
        own.write("src/main.rs", main);
        own
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.0.join(file), text).unwrap();
    }

    fn build(&self) -> f64 {
        seconds(
            Command::new(env!("CARGO"))
                .args(["build", "--offline"])
                .env_remove("CARGO_TARGET_DIR")
                .current_dir(&self.0),
        )
    }
}

pub fn run(mode: Mode, targets: &mut Targets) {
    if mode == Mode::Check {
        return;
    }
    let stepping = "sinew::include_spec!(\"spec.sinew\"); fn main() { Shotgun::new(0).step(sinew::Time::hz(64), &Default::default(), |_, _| {}); }";
    let sinew = Crate::new(
        "sinew",
        &format!("sinew.path = {:?}", Path::new(HERE).join("..")),
        stepping,
    );
    sinew.write("spec.sinew", include_str!("shotgun/shotgun.sinew"));
    let cold = sinew.build();
    let statig = Crate::new("statig", "statig = '0.4'", ON_STATIG).build();
    println!("A cold debug build: {cold:.1} s, and {statig:.1} s on statig");
    targets.add(
        "A cold debug build with one weapon, against statig",
        cold / statig,
        Aim::AtMost(1.0),
        "×",
    );

    let shotgun = include_str!("../../examples/specs/cafu/shotgun.sinew")
        .trim_end()
        .trim_end_matches('}');
    let [plain, promising] = ["", PROMISES].map(|promises| {
        least(5, |round| {
            sinew.write("spec.sinew", &format!("{shotgun} {promises} }} // {round}"));
            sinew.build()
        })
    });
    targets.add(
        "What four promises on Cafu's shotgun add to a debug build",
        promising - plain,
        Aim::AtMost(0.5),
        " s",
    );

    let shape = Shape {
        states: 100,
        rows: 500,
        clips: 500,
    };
    let answers = String::from_iter(
        (0..shape.states - 1)
            .map(|state| format!("fn wants_{state}(&mut self) -> bool {{ true }}\n")),
    );
    let host = format!(
        "struct Game; impl figure::Host for Game {{ fn on_event(&mut self, _: sinew::Time, _: figure::Event) {{}} {answers} }}"
    );
    sinew.write(
        "src/main.rs",
        &(stepping
            .replace("Shotgun", "Figure")
            .replace("|_, _| {}", "Game")
            + &host),
    );
    let edited = least(4, |round| {
        sinew.write("spec.sinew", &shape.spec(100 + round));
        sinew.build()
    });
    let empty = Crate::new("empty", "", "");
    let empty = least(4, |round| {
        empty.write(
            "src/main.rs",
            &format!("fn main() {{ print!(\"{round}\") }}"),
        );
        empty.build()
    });
    println!("A rebuild: {edited:.2} s, and {empty:.2} s for an empty crate");
    targets.add(
        "A rebuild with 100 states and 500 rows, beyond an empty crate's",
        edited - empty,
        Aim::AtMost(1.0),
        " s",
    );
}

/// Seconds, and then the most kilobytes in memory, which only GNU time tells.
fn check(files: &[PathBuf]) -> (f64, Option<f64>) {
    let sinew = Path::new(HERE).join("../target/release/sinew");
    let time = least(10, |_| {
        seconds(Command::new(&sinew).arg("check").args(files))
    });
    let timed = Command::new("time")
        .args(["-f", "%M"])
        .arg(&sinew)
        .arg("check")
        .args(files)
        .output()
        .ok();
    (
        time,
        timed.and_then(|output| {
            String::from_utf8_lossy(&output.stderr)
                .lines()
                .last()?
                .parse()
                .ok()
        }),
    )
}

pub fn checking(mode: Mode, targets: &mut Targets) {
    if mode == Mode::Check {
        return;
    }
    let mut build = Command::new(env!("CARGO"));
    seconds(
        build
            .args(["build", "--release", "--package", "sinew-cli"])
            .env_remove("CARGO_TARGET_DIR")
            .current_dir(Path::new(HERE).join("..")),
    );
    if let Some(folder) =
        env::var_os("SINEW_CORPUS").map(|corpus| Path::new(&corpus).join("bo3/exported"))
    {
        let files = [
            "behavior/soldier.ai_bt",
            "animstatemachines/soldier.ai_asm",
            "animtables/soldier.ai_ast",
            "animtables/soldier.ai_am",
            "animtables/cqb.ai_am",
        ];
        let (time, _) = check(&files.map(|file| folder.join(file)));
        targets.add(
            "`sinew check` on the soldier of Black Ops 3",
            time * 1e3,
            Aim::AtMost(100.0),
            " ms",
        );
    }
    let [(time, memory), (tenfold_time, tenfold_memory)] = [1, 10].map(|times| {
        let path = scratch("checking").join("spec.sinew");
        fs::write(
            &path,
            Shape {
                states: 64 * times,
                rows: 1_344 * times,
                clips: 2_000 * times,
            }
            .spec(100),
        )
        .unwrap();
        check(&[path])
    });
    println!(
        "Checking a spec of that size: {:.0} ms, and {:.0} ms for ten times as much",
        time * 1e3,
        tenfold_time * 1e3
    );
    targets.add(
        "Ten times that size, in time",
        tenfold_time / time,
        Aim::AtMost(15.0),
        "×",
    );
    if let Some((memory, tenfold)) = memory.zip(tenfold_memory) {
        targets.add(
            "The same, in memory",
            tenfold / memory,
            Aim::AtMost(15.0),
            "×",
        );
    }
}
