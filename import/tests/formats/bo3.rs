use crate::support::{Files, Outcome, WOLF};

fn edited(name: &str, old: &str, new: &str) -> Outcome {
    Files::wolf().edited(name, old, new).import(&WOLF)
}

fn tree(json: &str) -> Outcome {
    Files::default()
        .with("a.ai_bt", json.replace('\'', "\""))
        .import(&["a.ai_bt"])
}

#[test]
fn the_spec_is_the_one_that_was_reviewed() {
    let outcome = Files::wolf().import(&WOLF).clean();
    let spec = sinew_fmt::spec(outcome.spec()).unwrap();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/wolf.sinew");
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(path, &spec).unwrap();
    }
    assert_eq!(
        spec,
        std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
    );
    assert_eq!(
        Files::default().compile(&spec).clean().program().structure,
        outcome.program().structure
    );
}

#[test]
fn any_subset_of_the_files_checks() {
    for chosen in 1..1 << 4 {
        let names = Vec::from_iter(
            (0..4)
                .filter(|place| chosen >> place & 1 == 1)
                .map(|place| WOLF[place]),
        );
        let outcome = Files::wolf().import(&names);
        assert_eq!(outcome.errors(), 0, "{names:?}: {}", outcome.shown());
    }
    Files::wolf()
        .import(&["pack/Bite.json"])
        .finds("warning undecided_behavior", "without choosing");
    Files::wolf()
        .with("b.ai_bt", "{}")
        .import(&["wolf.ai_bt", "b.ai_bt"])
        .finds("error duplicate_name b.ai_bt:1", "one tree");
}

#[test]
fn a_name_that_leads_nowhere_is_an_error_where_it_stands() {
    edited("wolf.ai_bt", "move@roam", "mvoe@roam").finds(
        "error unknown_name wolf.ai_bt:",
        "did you mean `move@roam`?",
    );
    edited("wolf.ai_bt", "move@roam", "roam")
        .finds("error unknown_name wolf.ai_bt:", "no substate");
    edited("wolf.ai_bt", "\"parallel", "\"paralel")
        .finds("error unknown_name wolf.ai_bt:", "did you mean `parallel`?");
    edited("wolf.ai_asm", "biting", "bitting").finds(
        "error unknown_name wolf.ai_asm:10 \"bitting\"",
        "did you mean `biting`?",
    );
    edited("wolf.ai_asm", "move@roam", "run@roam")
        .finds("error unknown_name wolf.ai_asm:", "no state or substate");
    edited("wolf.ai_ast", "0.2,rest", "0.2,rset").finds(
        "error unknown_name wolf.ai_ast:3 rset",
        "did you mean `rest`?",
    );
}

#[test]
fn the_layers_keep_their_order() {
    edited("wolf.ai_asm", "move@roam", "bite@fight").finds(
        "error illegal_transition wolf.ai_asm:",
        "as a whole: `fight`",
    );
    edited("wolf.ai_asm", "move@roam", "FIGHT").clean();
    edited("wolf.ai_asm", "\"loopsync", "\"terminal")
        .finds("error illegal_transition wolf.ai_asm:", "terminal");
    edited("wolf.ai_bt", "move@roam", "idle@roam>move@roam")
        .finds("error layer_order wolf.ai_bt:", "a transition");
}

#[test]
fn a_row_that_cannot_win_is_shadowed_unless_an_evaluator_sees_it() {
    edited("wolf.ai_ast", "2,flinch", "0,flinch")
        .finds("warning shadowed wolf.ai_ast:27 0", "never wins");
    let outcome = edited("wolf.ai_asm", "\"resting", "\"skids")
        .finds("warning shadowed wolf.ai_ast:22", "never wins");
    outcome
        .has("optional selector skids(gait)")
        .has("optional all selector skids_2(gait) by pickSkid()");
}

#[test]
fn what_is_left_out_is_named() {
    edited("wolf.ai_asm", "\"loopsync", "\"loopsynk").finds(
        "warning not_imported wolf.ai_asm:",
        "did you mean `loopsync`?",
    );
    edited(
        "wolf.ai_asm",
        "\"terminal\": true",
        "\"terminal\": true, \"coderate\": false",
    )
    .clean();
    edited(
        "wolf.ai_asm",
        "\"delta_layer",
        "\"terminal\": true, \"delta_layer",
    )
    .finds("warning not_imported", "`terminal` of a transition");
    edited("wolf.ai_asm", "\"bite\"", "\"bite\": {}, \"Bite\"")
        .finds("warning not_imported wolf.ai_asm:9 \"bite\"", "comes again");
    edited("wolf.ai_bt", "Bite.json", "Gone.json")
        .finds("warning not_imported wolf.ai_bt:", "Gone.json");
    edited(
        "pack/Bite.json",
        "decorator_random\",\n      \"percentChance\": 75.0",
        "decorator_timer\"",
    )
    .finds("warning not_imported pack/Bite.json:", "decorator_timer");
    let mut only_in_skin = Files::wolf().edited("wolf.ai_am", "trot,wolf_trot\n", "");
    only_in_skin
        .import(&WOLF)
        .finds("warning not_imported wolf.ai_ast:7 trot", "later map");
}

#[test]
fn an_attribute_on_the_use_sets_the_level() {
    let mut files = Files::wolf().edited("wolf.ai_asm", "\"loopsync", "\"coderate");
    files
        .compile("#[allow(not_imported)] use \"wolf.ai_asm\";")
        .clean();
    files
        .compile("#[deny(not_imported)] character A { use \"wolf.ai_asm\"; }")
        .finds("error not_imported wolf.ai_asm:", "coderate");
}

#[test]
fn a_tree_that_can_choose_nothing_gets_a_fallback() {
    let test = "{'type':'condition_script','scriptFunction':'f'}";
    let act = "{'type':'action','ASMStateName':'a@b'}";
    for children in [
        format!("{{'type':'sequence','children':[{test},{act}]}}"),
        format!("{test},{act}"),
        String::new(),
    ] {
        let outcome = tree(&format!("{{'type':'selector','children':[{children}]}}"));
        outcome
            .finds("warning undecided_behavior a.ai_bt:1", "stays as it is")
            .has("act undecided@fallback, timeout 50ms;")
            .program();
    }
    tree(&format!("{{'type':'selector','children':[{act}]}}")).clean();
}

#[test]
fn a_service_in_a_sequence_runs_only_on_the_way_in() {
    let service = "{'type':'condition_service_script','scriptFunction':'f','cooldownMin':100,'cooldownMax':100}";
    let both = |ty: &str| {
        tree(&format!(
            "{{'type':'{ty}','children':[{service},{{'type':'action','ASMStateName':'a@b'}}]}}"
        ))
        .clean()
    };
    both("sequence").has("{ service f() every 100ms; } act a@b;");
    both("parallel").has("service f() every 100ms; act a@b;");
}

#[test]
fn an_interrupt_that_may_be_used_up_is_pointed_out() {
    let on = |rest: &str| {
        format!(
            "{{'type':'sequence','children':[{{'type':'condition_script','interruptName':'pain'}},{rest}]}}"
        )
    };
    let act = "{'type':'action','ASMStateName':'a@b'}";
    let maybe = on(&format!(
        "{{'type':'decorator_random','percentChance':50,'children':[{act}]}}"
    ));
    tree(&format!("{{'type':'selector','children':[{maybe},{act}]}}")).clean();
    let twice = tree(&format!(
        "{{'type':'selector','children':[{maybe},{},{act}]}}",
        on(act)
    ));
    assert!(
        twice.shown().contains("can use up `pain`"),
        "{}",
        twice.shown()
    );
}

#[test]
fn a_fragment_is_found_in_any_case_or_among_the_files_given() {
    edited("wolf.ai_bt", "pack/Bite.json", "PACK\\\\bite.JSON")
        .clean()
        .has("call bite;");
    let mut moved = Files::wolf()
        .edited("wolf.ai_bt", "Bite.json", "Snap.json")
        .with("far/snap.json", Files::wolf().text("pack/Bite.json"));
    moved
        .import(&[&WOLF[..], &["far/snap.json"]].concat())
        .clean()
        .has("call snap;");
}

#[test]
fn a_fragment_cannot_link_to_itself() {
    let link =
        |name: &str| format!("{{\"type\": \"link_node\", \"fileName\": \"x/pack/{name}.json\"}}");
    Files::wolf()
        .with("pack/Bite.json", link("Bite"))
        .import(&WOLF)
        .finds(
            "error duplicate_name pack/Bite.json:1",
            "links back to itself",
        );
    let mut pair = Files::wolf()
        .with("pack/Bite.json", link("Other"))
        .with("pack/Other.json", link("Bite"));
    pair.import(&WOLF)
        .finds("error duplicate_name pack/Other.json:1", "circle");
}

#[test]
fn definitions_beside_the_tables_give_the_types() {
    let definitions = r#"{"definitions": [
        {"name": "_Spot", "type": "float"}, {"name": "_code", "type": "string"},
        {"name": "_gait", "type": "enum", "possibleValues": ["WALK", "RUN"]},
        {"name": "_low", "type": "float_min", "parentColumn": "_height"},
        {"name": "_animation_alias", "type": "string", "outputColumn": true, "alias": true}]}"#;
    let table = "t\n_spot,_code,_gait,_low,_animation_alias\n1,7,run,2,a\n";
    let mut files = Files::default().with("t.ai_ast", table);
    files
        .import(&["t.ai_ast"])
        .clean()
        .has("input spot: i32; input code: i32; input gait: Gait; input low: i32;");
    let mut files = files.with("AST_Definitions.json", definitions);
    files
        .import(&["t.ai_ast"])
        .clean()
        .has("enum Gait { other, walk, run }")
        .has("1.0, _7, run, 2.0.. => a;")
        .has("input height: f32;");
    files
        .clone()
        .edited("t.ai_ast", "run", "rnu")
        .import(&["t.ai_ast"])
        .finds("warning not_imported t.ai_ast:3 rnu", "did you mean `RUN`?");
    files
        .edited("t.ai_ast", "_gait", "_giat")
        .import(&["t.ai_ast"])
        .finds(
            "warning not_imported t.ai_ast:2 _giat",
            "did you mean `_gait`?",
        );
}

#[test]
fn awkward_names_are_kept_apart() {
    let table = "self\n_panic,_true,_animation_alias\nPANIC,other,self\ntrue,Self,run1\n";
    let mut files = Files::default()
        .with("t.ai_ast", table)
        .with("t.ai_am", "self,self\nrun1,run_1,run1,\"9\"\" \\\"\n");
    let outcome = files
        .import(&["t.ai_ast", "t.ai_am"])
        .clean()
        .has("Panic::panic,")
        .has("extern clip run1_2 = \"run1\";");
    assert_eq!(
        outcome
            .program()
            .machine
            .clips
            .values()
            .next_back()
            .unwrap()
            .asset_name
            .as_deref(),
        Some("9\" \\")
    );
}

#[test]
fn a_tree_past_the_limits_is_refused() {
    let deep = "{'type':'selector','children':[".repeat(100) + &"]}".repeat(100);
    let long = format!(
        "{{'type':'sequence','children':[{}{{}}]}}",
        "{'type':'condition_script','scriptFunction':'f'},".repeat(6_000)
    );
    for json in [deep, long] {
        assert!(tree(&json).findings()[0].starts_with("error limit"));
    }
    tree(&"[".repeat(100_000)).finds("error limit", "inside one another");
}
