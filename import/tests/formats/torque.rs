use crate::support::{Files, Outcome, repository};

fn scout() -> Files {
    Files::default().with("a.cs", repository("tests/assets/scout.cs"))
}

fn edited(old: &str, new: &str) -> Outcome {
    scout().edited("a.cs", old, new).import(&["a.cs"])
}

#[test]
fn a_row_keeps_its_cells_direction_and_handling() {
    let outcome = scout()
        .import(&["a.cs"])
        .clean()
        .has("extern clip sneak_ahead = \"sneak ahead\", loop, motion(forward 0.5m);");
    let outcome =
        outcome.has("walkLeft: action_type Move, stance Stand, move_speed Walk, toward(right -1);");
    outcome.has("vault: action_type Mantle, toward(forward 1, up 1), ground at_least;");
}

#[test]
fn the_ways_of_writing_a_script_change_nothing() {
    let expected = scout().import(&["a.cs"]).spec().to_owned();
    let around = "function f(%datablock) { echo(\"datablock ActorAnimationData(X) \\\" /*\"); $a::b = 'c'; }\n/* /* */ datablock PlayerData(P) { mass = 9; };";
    let edits = [
        ("// A scout", &*format!("{around} //")),
        (
            "datablock ActorAnimationData",
            "DataBlock actoranimationdata",
        ),
        (
            "moveSpeed[1] = Walk",
            "MOVESPEED [ \"1\" ] = \"walk\" /* ; */",
        ),
        ("\"0 0.5 0\"", "0 SPC .5 SPC -0"),
        ("\"0 1.5 0\"", "\" 0  15e-1\" @ \" 0\""),
        ("name[0] = \"rest\"", "name = rest"),
        (
            "actionType[0] = Root;",
            "name[70] = \"\"; actionType[0] = Root;",
        ),
    ];
    for (old, new) in edits {
        assert_eq!(edited(old, new).clean().spec(), expected, "{new}");
    }
    let script = scout().text("a.cs").replace("[4]", "[40]");
    let (head, body) = script.split_once('{').unwrap();
    let reversed = format!(
        "{head}{{{}}};",
        String::from_iter(body.trim_end().trim_end_matches("};").lines().rev())
    );
    assert_eq!(
        scout()
            .with("a.cs", reversed)
            .import(&["a.cs"])
            .clean()
            .spec(),
        expected
    );
}

#[test]
fn what_torque_swallows_is_an_error() {
    edited("moveSpeed[1]", "moveSped[1]").finds(
        "error unknown_name a.cs:10 moveSped",
        "did you mean `moveSpeed`?",
    );
    edited("= Crouch", "= Cruch")
        .finds("error unknown_name a.cs:22 Cruch", "did you mean `Crouch`?");
    edited("= AtLeast", "= Exactly").finds(
        "error unknown_name a.cs:28 Exactly",
        "`None`, `Scale`, `Drive` or `AtLeast`",
    );
    edited("\"0 1 1\"", "\"0,1,1\"").finds("error type_mismatch a.cs:29", "three numbers");
    edited("identifier[3] = 1", "identifier[3] = one")
        .finds("error type_mismatch a.cs:23 one", "whole number");
    edited("stance[3]", "stance[33]")
        .finds("error syntax a.cs:22 stance", "row 33 has no animation");
    edited("ActorAnimationData", "ActorAnimatonData")
        .finds("error unknown_name a.cs:2", "did you mean");
    edited("stance[3]", "stance[2]").finds("warning not_imported a.cs:16 stance", "set again");
}

#[test]
fn a_script_that_cannot_be_read_says_why() {
    edited("= Root;", "= $root;").finds("error syntax a.cs:5 $root", "does not run the script");
    edited("= Root;", "= Root").finds("error syntax a.cs:7 name", "expected `;`");
    edited("\"rest\"", "\"rest").finds("error syntax a.cs:4", "not closed");
    edited("};", "/* };").finds("error syntax a.cs:30", "never closed");
    edited("};", "").finds("error syntax a.cs:29", "cut off");
    edited("ActorAnimationData", "PlayerData").finds("error syntax a.cs:1", "there is no");
}

#[test]
fn a_child_starts_from_its_parent() {
    let child =
        "datablock ActorAnimationData(Limper : scout) { name[1] = \"limp\"; name[2] = \"\"; };";
    let mut files = scout().with("b.cs", child);
    let both = files.import(&["a.cs", "b.cs"]).clean().has(
        "limp: action_type Move, stance Stand, move_speed Walk, toward(forward 1.5), ground scale;",
    );
    assert_eq!(
        both.program()
            .machine
            .tables
            .values()
            .next()
            .unwrap()
            .rows
            .len(),
        4
    );
    files
        .import(&["b.cs"])
        .finds("error unknown_name b.cs:1 scout", "earlier");
    files
        .compile("character Limper { use \"a.cs\"; use \"b.cs\"; }")
        .clean()
        .has("enum LimperStance");
    files
        .compile("character Other { use \"a.cs\"; use \"b.cs\"; }")
        .finds("error unknown_name a.cs:1", "`Scout` or `Limper`");
}
