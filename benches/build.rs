//! Writes the selector workload's rows twice, as a spec and as a Rust `match`, so that the two
//! cannot drift apart. It also writes the character.

#[path = "src/random.rs"]
mod random;
#[path = "src/shape.rs"]
mod shape;

use random::Random;
use std::path::Path;
use std::{env, fs};

const ROWS: usize = 100;
/// Each is an enum, with this many values.
const COLUMNS: [(&str, u64); 6] = [
    ("Action", 12),
    ("Stance", 3),
    ("Weapon", 6),
    ("Side", 8),
    ("Speed", 3),
    ("Health", 2),
];

fn main() {
    println!("cargo::rerun-if-changed=src/random.rs");
    println!("cargo::rerun-if-changed=src/shape.rs");
    character();
    let mut random = Random(0);
    let mut rows: Vec<String> = (1..ROWS)
        .map(|_| COLUMNS.map(|column| cell(column, &mut random)).join(", "))
        .collect();
    rows.push(COLUMNS.map(|_| "_").join(", "));

    let path = Path::new(&env::var_os("OUT_DIR").unwrap()).join("selector.sinew");
    fs::write(&path, spec(&rows)).unwrap();
    let rust = format!("sinew::include_spec!({path:?});\n{}", by_match(&rows));
    fs::write(path.with_extension("rs"), rust).unwrap();
}

/// A pattern that reads the same in both languages.
fn cell((name, values): (&str, u64), random: &mut Random) -> String {
    if random.chance(25) {
        "_".to_owned()
    } else {
        format!("{name}::{name}{}", random.below(values))
    }
}

fn spec(rows: &[String]) -> String {
    let mut enums = String::new();
    let mut inputs = String::new();
    for (name, values) in COLUMNS {
        let values: String = (0..values)
            .map(|value| format!("{name}{value}, "))
            .collect();
        enums += &format!("pub enum {name} {{ {values}}}\n");
        inputs += &format!("input {}: {name};\n", name.to_lowercase());
    }
    let columns = COLUMNS.map(|(name, _)| name.to_lowercase()).join(", ");
    let rows: String = rows
        .iter()
        .map(|row| format!("{row} => still;\n"))
        .collect();
    format!(
        "{enums}#[allow(shadowed)]
        pub character Tables {{
            {inputs}clip still: 1s;
            selector first({columns}) {{\n{rows}}}
            all selector every({columns}) {{\n{rows}}}
        }}"
    )
}

fn by_match(rows: &[String]) -> String {
    let columns = COLUMNS
        .map(|(name, _)| format!("input.{}", name.to_lowercase()))
        .join(", ");
    let arms: String = rows
        .iter()
        .enumerate()
        .map(|(index, row)| format!("({row}) => {index},\n"))
        .collect();
    format!(
        "#[inline]
        #[allow(unreachable_patterns)]
        fn by_match(input: &tables::Input) -> usize {{ match ({columns}) {{\n{arms}}} }}"
    )
}

fn character() {
    let path = Path::new(&env::var_os("OUT_DIR").unwrap()).join("character.sinew");
    fs::write(&path, shape::ZOMBIE.spec(200)).unwrap();
    let answer = |state| {
        format!(
            "#[inline] fn wants_{state}(&mut self) -> bool {{ self.wants & {} != 0 }}\n",
            1 << state
        )
    };
    let answers = String::from_iter((0..shape::ZOMBIE.states - 1).map(answer));
    let columns = String::from_iter(
        (0..shape::COLUMNS).map(|column| format!("column_{column}: columns[{column}],")),
    );
    let rust = format!(
        "sinew::include_spec!({path:?});
        impl figure::Host for Game<'_> {{
            #[inline] fn on_event(&mut self, _: Time, event: figure::Event) {{ self.hear(event) }}
            {answers}
        }}
        #[inline] fn input(columns: &[Value; COLUMNS]) -> figure::Input {{ figure::Input {{ {columns} }} }}"
    );
    fs::write(path.with_extension("rs"), rust).unwrap();
}
