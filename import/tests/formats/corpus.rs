//! Real files, which are other people's and so are not in the repository.

use crate::support::{self, Files, Outcome};
use sinew_dsl::asset::Root;
use sinew_dsl::model::{Column, Table, Type};
use sinew_dsl::{Code, Disk, Level, Program};
use sinew_import::gltf::Document;
use sinew_interp::{Value, ask};
use sinew_runtime::{Random, Time, Vec3};
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

/// Six machines, one of which is there under two names: `zm_bonuszm_zombie` is a copy of `mannequin`.
const WITH_A_MISSING_TABLE: [&str; 7] = [
    "mannequin",
    "margwa",
    "margwa_elemental",
    "robot_soldier",
    "zm_bonuszm_zombie",
    "zm_zod_zombie",
    "zm_zombietron_zombie",
];

fn corpus(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("SINEW_CORPUS").expect("set SINEW_CORPUS")).join(path)
}

fn archetypes() -> Vec<Vec<PathBuf>> {
    let list = fs::read_to_string(corpus("bo3/archetypes.txt")).unwrap();
    list.lines()
        .map(|line| {
            line.split(' ')
                .map(|file| corpus("bo3").join(file))
                .collect()
        })
        .collect()
}

fn of_kind<'a>(files: &'a [PathBuf], extension: &str) -> &'a Path {
    files
        .iter()
        .find(|file| file.extension().unwrap() == extension)
        .unwrap()
}

#[test]
#[ignore = "needs real archetypes in $SINEW_CORPUS"]
fn every_archetype_imports_and_picks_the_rows_of_its_tables() {
    let mut shadowed = BTreeSet::new();
    let mut faulty = BTreeSet::new();
    let mut matches = 0;
    for files in archetypes() {
        let outcome = support::import(&mut Disk::default(), &files);
        let sources = &outcome.0.sources;
        let machine = of_kind(&files, "ai_asm");
        for found in &outcome.0.diagnostics {
            let path = &sources.get(found.span.file).path;
            if found.level == Level::Error {
                assert_eq!(
                    (found.code, &**path, sources.text(found.span)),
                    (
                        Code::UnknownName,
                        machine,
                        "\"evaluatehumanturnanimations\""
                    )
                );
                faulty.insert(machine.file_stem().unwrap().to_str().unwrap().to_owned());
            } else if found.code == Code::Shadowed {
                shadowed.insert((path.clone(), sources.position(found.span).line));
            }
        }
        let program = Files::default().compile(outcome.spec()).program();
        matches += compare_tables(
            &program,
            &fs::read_to_string(of_kind(&files, "ai_ast")).unwrap(),
        );
    }
    assert_eq!(Vec::from_iter(faulty), WITH_A_MISSING_TABLE);
    assert!(matches > 20_000, "only {matches} inputs matched a row");
    let known = fs::read_to_string(corpus("bo3/shadowed-rows.txt")).unwrap();
    assert!(!known.is_empty());
    for line in known.lines() {
        let (file, rows) = line.split_once(' ').unwrap();
        for row in rows.split(' ') {
            assert!(
                shadowed.contains(&(corpus("bo3").join(file), row.parse().unwrap())),
                "{file}:{row}"
            );
        }
    }
}

type Row<'a> = HashMap<&'a str, &'a str>;

/// Compares each selector with a scan of the file that shares no code with the importer.
fn compare_tables(program: &Program, text: &str) -> usize {
    let text = text.to_lowercase().replace('\r', "") + "\n";
    let blocks = text
        .split("\n,\n")
        .map(|block| Vec::from_iter(block.split_whitespace()))
        .filter(|lines| !lines.is_empty());
    let originals: HashMap<String, Vec<Row>> = blocks
        .map(|lines| {
            let rows = lines[2..]
                .iter()
                .map(|row| lines[1].split(',').zip(row.split(',')).collect());
            (
                format!(" `{}`", lines[0].trim_end_matches(',')),
                rows.collect(),
            )
        })
        .collect();
    assert_eq!(
        BTreeSet::from_iter(program.machine.tables.values().map(|table| &table.docs[0])),
        originals.keys().collect()
    );

    let random = &mut Random::new(1);
    let mut matches = 0;
    for (id, table) in program.machine.tables.iter() {
        let rows = &originals[&table.docs[0]];
        check_aliases(program, table, rows);
        for _ in 0..20 + 2 * rows.len() {
            let model = &rows[random.below(rows.len() as u32) as usize];
            let board = Vec::from_iter(
                table
                    .columns
                    .iter()
                    .map(|column| sample(column, model, rows, random)),
            );
            let fits = |row: &Row| {
                row.iter()
                    .all(|(name, cell)| accepts(name, cell, &table.columns, &board))
            };
            let expected = Vec::from_iter((0..rows.len()).filter(|&place| fits(&rows[place])));
            let values = Vec::from_iter(
                table
                    .columns
                    .iter()
                    .zip(&board)
                    .map(|(column, text)| value(column, text)),
            );
            assert_eq!(
                ask(program, id, &values, Vec3::ZERO),
                expected,
                "{} with {board:?}",
                table.name
            );
            matches += usize::from(!expected.is_empty());
        }
    }
    matches
}

fn check_aliases(program: &Program, table: &Table, rows: &[Row]) {
    assert_eq!(table.rows.len(), rows.len());
    for (row, alias) in table
        .rows
        .iter()
        .zip(rows)
        .filter_map(|(row, original)| Some((row, original.get("_animation_alias")?)))
    {
        assert!(
            program
                .machine
                .playable_name(row.playable)
                .starts_with(alias)
        );
    }
}

/// Mostly a cell of `model`, else one of any row, and for a range also just beside its end.
fn sample(column: &Column, model: &Row, rows: &[Row], random: &mut Random) -> String {
    let row = if random.below(4) == 0 {
        &rows[random.below(rows.len() as u32) as usize]
    } else {
        model
    };
    let cells = Vec::from_iter(
        ["", "_min", "_max"]
            .iter()
            .filter_map(|end| row.get(&*format!("_{}{end}", column.name))),
    );
    let cell = *cells[random.below(cells.len() as u32) as usize];
    match column.ty {
        Type::Real => (cell.parse().unwrap_or(0.0)
            + [0.0, 0.0, 0.25, -0.25][random.below(4) as usize])
            .to_string(),
        Type::Integer(_) => cell.parse().unwrap_or(77).to_string(),
        _ => cell.to_owned(),
    }
}

fn accepts(name: &str, cell: &str, columns: &[Column], board: &[String]) -> bool {
    let is_output = ["_animation_", "_aim_", "_blend_", "_param_"]
        .iter()
        .any(|start| name.starts_with(start));
    if cell == "*" || name.is_empty() || is_output {
        return true;
    }
    let attribute = name[1..].trim_end_matches("_min").trim_end_matches("_max");
    let given = &board[columns
        .iter()
        .position(|column| column.name.text == attribute)
        .unwrap()];
    match (given.parse::<f64>(), cell.parse::<f64>()) {
        (Ok(given), Ok(cell)) if name.ends_with("_min") => given >= cell,
        (Ok(given), Ok(cell)) if name.ends_with("_max") => given <= cell,
        (Ok(given), Ok(cell)) => given == cell,
        _ => given == cell,
    }
}

fn value(column: &Column, text: &str) -> Value {
    match &column.ty {
        Type::Enum(of) => Value::Variant(if text == "*" {
            0
        } else {
            of.variant(text)
                .or(of.variant(&format!("_{text}")))
                .expect(text)
        }),
        Type::Real => Value::Real(text.parse().unwrap()),
        _ => Value::Integer(text.parse().unwrap()),
    }
}

#[test]
#[ignore = "needs real archetypes in $SINEW_CORPUS"]
fn broken_copies_of_the_stock_dog_give_the_right_code() {
    let paths = &archetypes()[0];
    let names = Vec::from_iter(
        paths
            .iter()
            .map(|path| path.file_name().unwrap().to_str().unwrap()),
    );
    let dog = paths
        .iter()
        .zip(&names)
        .fold(Files::default(), |files, (path, name)| {
            files.with(name, fs::read(path).unwrap())
        });
    let broken = |file: usize, old: &str, new: &str| {
        let Outcome(compilation) = dog.clone().edited(names[file], old, new).import(&names);
        let errors = compilation
            .diagnostics
            .iter()
            .filter(|found| found.level == Level::Error);
        Vec::from_iter(errors.map(|found| {
            (
                found.code,
                compilation.sources.text(found.span).replace('"', ""),
            )
        }))
    };
    assert_eq!(
        broken(1, "\"melee\"", "\"bite\""),
        [(Code::UnknownName, "melee@zombie_dog".to_owned())]
    );
    assert_eq!(
        broken(3, "anim_howl,", "anim_growl,"),
        [(Code::UnknownName, "anim_howl".to_owned())]
    );
    assert_eq!(
        broken(1, "\"run@zombie_dog", "\"void@debug"),
        [(Code::IllegalTransition, "void@debug".to_owned())]
    );
    assert_eq!(
        broken(0, "run@zombie_dog", "walk@zombie_dog>run"),
        [(Code::LayerOrder, "walk@zombie_dog>run".to_owned())]
    );
}

#[test]
#[ignore = "needs a real script in $SINEW_CORPUS"]
fn the_torque_table_picks_the_listed_rows() {
    let program = support::import(&mut Disk::default(), &[corpus("torque/human.cs")])
        .clean()
        .program();
    let (id, table) = program.machine.tables.iter().next().unwrap();
    assert_eq!(table.rows.len(), 7);
    let pick = |action: &str, x: f32, y: f32| {
        let values = Vec::from_iter(
            table
                .columns
                .iter()
                .zip([action, "Stand", "Run", "0"])
                .map(|(column, text)| value(column, text)),
        );
        program
            .machine
            .playable_name(table.rows[ask(&program, id, &values, Vec3::new(y, x, 0.0))[0]].playable)
    };
    let picked = [
        pick("Move", 0.0, 1.0),
        pick("Move", -1.0, 0.2),
        pick("Move", 0.0, -1.0),
        pick("Mantle", 0.0, 1.0),
        pick("Root", 0.0, 0.0),
    ];
    assert_eq!(
        picked,
        [
            "standForward",
            "standSideLeft",
            "standBack",
            "mantle",
            "standIdle"
        ]
    );
}

#[test]
#[ignore = "needs real models in $SINEW_CORPUS"]
fn the_models_have_the_listed_clips() {
    let read = |name: &str| {
        let all = Document::open(&corpus(name), &mut Disk::default())
            .unwrap()
            .animations(Root::Guess)
            .unwrap();
        Vec::from_iter(all.into_iter().map(|own| {
            let [forward, right, up, _] = own.origin.curve(None).last().map_or([0; 4], |end| {
                end.motion
                    .map(|part| (f64::from(part) / 1e2).round() as i32)
            });
            (
                format!(
                    "{} {:.4}",
                    own.name.unwrap(),
                    f64::from(own.length) / f64::from(Time::UNITS_PER_SECOND)
                ),
                [forward, right, up],
            )
        }))
    };
    let still = |clip: &str| (clip.to_owned(), [0; 3]);
    assert_eq!(
        read("gltf/Fox.glb"),
        ["Survey 3.4167", "Walk 0.7083", "Run 1.1583"].map(still)
    );
    let rogue = read("gltf/Rogue.glb");
    assert!(
        rogue.len() == 76
            && rogue.contains(&still("1H_Ranged_Shoot 1.0667"))
            && rogue.contains(&still("T-Pose 0.0000"))
    );
    let dodges = [
        ("Backward", [-6_500, 0, 0]),
        ("Forward", [2_500, 0, 0]),
        ("Left", [0, -5_000, 0]),
        ("Right", [0, 5_000, 0]),
    ];
    assert_eq!(
        Vec::from_iter(rogue.into_iter().filter(|(_, travel)| *travel != [0; 3])),
        dodges.map(|(way, travel)| (format!("Dodge_{way} 0.4000"), travel))
    );
}

#[test]
#[ignore = "needs real models in $SINEW_CORPUS"]
fn from_their_hips_the_models_only_move_where_they_go_somewhere() {
    let moving = |name: &str, hips: &str| {
        let document = Document::open(&corpus(name), &mut Disk::default()).unwrap();
        let all = document.animations(Root::Joint(hips)).unwrap().into_iter();
        let moving = all.filter(|own| !own.origin.curve(None).is_empty());
        Vec::from_iter(moving.map(|own| {
            assert!(
                own.origin
                    .curve(None)
                    .iter()
                    .all(|key| key.motion[2..] == [0; 2]),
                "{:?}",
                own.name
            );
            own.name.unwrap()
        }))
    };
    assert!(moving("gltf/Fox.glb", "b_Hip_01").is_empty());
    assert_eq!(
        moving("gltf/Rogue.glb", "hips").join(" "),
        "Death_A Death_B Dodge_Backward Dodge_Forward Dodge_Left Dodge_Right Sit_Chair_Down Sit_Chair_StandUp"
    );
}

#[test]
#[ignore = "needs real models in $SINEW_CORPUS"]
fn a_mask_is_checked_against_the_joints_of_a_model() {
    let mut files = Files::default().with("a.glb", fs::read(corpus("gltf/Rogue.glb")).unwrap());
    let mut masked = |mask: &str| {
        files.compile(&format!(
            r#"character A {{ clips from "a.glb"; machine {{ group g {{ state s; }} }}
            layer l {{ mask {mask}; group h {{ state t: Cheer {{ hold; }} }} }} }}"#
        ))
    };
    masked(r#""spine" except "head", "upperarm.l""#).clean();
    masked(r#""upper_arm.L""#).finds("error", "did you mean `upperarm.l`?");
    masked(r#""spine" except "foot.l""#).finds("warning", "is below no joint");
}
