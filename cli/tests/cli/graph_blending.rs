//! `sinew graph` on meters, spaces, warps and the clauses of layers.

use crate::support::{BLENDING, BLENDS_WITH, Scratch, sinew};

fn graph(file: &str, item: &str, format: &str) -> String {
    let outcome = sinew(&["graph", file, item, "--format", format]);
    outcome.exits(0).stdout
}

/// The text of a picture, which must be well formed, with its lines joined up again.
fn words(svg: &str) -> String {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|node| node.is_text());
    let words = texts.flat_map(|node| node.text().unwrap().split_whitespace());
    Vec::from_iter(words).join(" ")
}

#[test]
fn each_construct_is_drawn_as_it_was_written() {
    let ranger = [
        "meter focus 0..=1 toward if locked_on { 1 } else { 0 } by 1 per 200ms",
        "space gait(pace) 0 => rest, free 1.5 => walk 4 => run",
        "-90, 0 => look_left",
        "layer aim weight focus additive from level",
        "(layer arms) ▸ none",
    ];
    let sentry = [
        "meter lean -1..=1 = 0 toward side by 3 per 1s",
        "space light(velocity) up_to 1.5 rest slow jog sidle sidle reversed",
        "additive mask \"spine\" except \"head\", \"neck\"",
        "2 * abs(lean) > 1.5",
    ];
    let courier = ["warp plant..land to ledge up_to 0.5m", "elapsed >= 3s"];
    for (file, item, wanted) in [
        (BLENDING, "Ranger", &ranger[..]),
        (BLENDS_WITH, "Sentry", &sentry),
        (BLENDING, "Courier", &courier),
    ] {
        let drawn = words(&graph(file, item, "svg"));
        for text in wanted {
            assert!(drawn.contains(text), "`{text}` is not in: {drawn}");
        }
    }
}

#[test]
fn a_space_is_linked_from_each_state_table_sequence_and_bridge_that_plays_it() {
    let dot = graph(BLENDS_WITH, "Sentry", "dot");
    let node = |title: &str| {
        let label = format!("[label=\"{title}");
        let line = dot.lines().find(|line| line.contains(&label)).unwrap();
        line.split_whitespace().next().unwrap()
    };
    let links = |from, to| {
        dot.matches(&format!(" {} -> {} ", node(from), node(to)))
            .count()
    };
    for (from, to) in [
        ("selector moves", "space light"),
        ("selector moves", "space heavy"),
        ("pacing", "space heavy"),
        ("pacing", "space reel"),
        ("climbing_up", "space mantle"),
        ("square", "space corners"),
    ] {
        assert_eq!(links(from, to), 1, "{from} to {to}");
    }
    assert_eq!(links("moving", "space light"), 0);
}

#[test]
fn the_name_of_a_joint_stays_text() {
    let scratch = Scratch::new();
    let spec = r#"character A { clip c: 1s, loop; machine { group g { state s: c; } }
        layer l { mask "<b>&|"; group h { state t: c; } } }"#;
    let file = scratch.file("a.sinew", spec);
    assert!(words(&graph(&file, "A", "svg")).contains("mask \"<b>&|\""));
    assert!(graph(&file, "A", "dot").contains(r#"mask \"<b>&amp;|\""#));
    assert!(graph(&file, "A", "mermaid").contains("mask #34;#60;b#62;#38;#124;#34;"));
}

#[test]
fn the_layers_of_a_weapon_are_drawn_without_their_way_to_the_holster() {
    let text = words(&graph("tests/specs/weapon_layers.sinew", "Marksman", "svg"));
    for phrase in ["closed (layer bolt)", "raise by ads", "mask \"bolt\""] {
        assert!(text.contains(phrase), "{phrase}: {text}");
    }
    assert!(!text.contains("bolt_holstered"), "{text}");
}
