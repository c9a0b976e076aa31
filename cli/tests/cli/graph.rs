use crate::support::{
    BROKEN, DOG, EVERYTHING, SHOTGUN, Scratch, root, sinew, status_without_reader,
};
use std::{env, fs};

/// Checks that a picture is XML whose nodes and labels lie apart, and counts the nodes.
#[track_caller]
pub fn count_tidy_nodes(svg: &str) -> usize {
    let document = roxmltree::Document::parse(svg).unwrap();
    let parts = || {
        document
            .descendants()
            .filter(|part| part.has_attribute("class"))
    };
    let boxes: Vec<[f64; 4]> = parts()
        .map(|part| {
            ["x", "y", "width", "height"].map(|key| part.attribute(key).unwrap().parse().unwrap())
        })
        .collect();
    for (index, a) in boxes.iter().enumerate() {
        for b in &boxes[..index] {
            let apart =
                |axis: usize| a[axis] + a[axis + 2] <= b[axis] || b[axis] + b[axis + 2] <= a[axis];
            assert!(apart(1) || apart(0), "{a:?} overlaps {b:?}");
        }
    }
    parts()
        .filter(|part| part.attribute("class") == Some("node"))
        .count()
}

/// A weapon of `count` idle states, with rules that criss-cross.
fn tangle(count: usize, stride: usize) -> String {
    let state = |index: usize| {
        let next = (index + 1) % count;
        let far = (index * stride + 2) % count;
        format!("state s{index} for 1s {{ end if jump -> s{far}; end -> s{next}; }}\n")
    };
    format!(
        "weapon Tangle {{ input jump: bool; idle {{ {} }} }}",
        (0..count).map(state).collect::<String>()
    )
}

#[test]
fn the_pictures_in_the_docs_are_current() {
    for (spec, picture) in [(SHOTGUN, "docs/shotgun.svg"), (DOG, "docs/dog.svg")] {
        let svg = sinew(&["graph", spec]).exits(0).stdout;
        let path = root().join(picture);
        if env::var_os("BLESS").is_some() {
            fs::write(&path, &svg).unwrap();
        }
        let committed = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(
            committed == svg,
            "{picture} is stale: run this test with BLESS=1"
        );
    }
}

#[test]
fn nothing_overlaps() {
    assert_eq!(
        count_tidy_nodes(&sinew(&["graph", SHOTGUN]).exits(0).stdout),
        9
    );
    assert_eq!(
        count_tidy_nodes(&sinew(&["graph", EVERYTHING]).exits(0).stdout),
        19
    );
    let scratch = Scratch::new();
    for (count, stride) in [(1, 1), (2, 1), (3, 2), (7, 3), (12, 5), (20, 7), (60, 11)] {
        let svg = sinew(&[
            "graph",
            &scratch.file("tangle.sinew", tangle(count, stride)),
        ])
        .exits(0)
        .stdout;
        assert_eq!(count_tidy_nodes(&svg), count + 1);
    }
}

#[test]
fn the_largest_item_is_drawn_whole() {
    let scratch = Scratch::new();
    let svg = sinew(&["graph", &scratch.file("tangle.sinew", tangle(1_999, 37))])
        .exits(0)
        .stdout;
    assert_eq!(count_tidy_nodes(&svg), 2_000);
}

#[test]
fn a_rule_that_many_states_share_is_drawn_once() {
    let dot = sinew(&["graph", EVERYTHING, "--format", "dot"])
        .exits(0)
        .prints("any idle state");
    let dot = dot
        .prints("ready or fidgeting")
        .prints("3/5 stay")
        .prints("-> restart")
        .stdout;
    for guard in ["killed", "label=\"reload\\l"] {
        assert_eq!(dot.matches(guard).count(), 1, "{guard}");
    }
}

#[test]
fn dot_has_clusters_and_styled_edges() {
    let dot = sinew(&["graph", SHOTGUN, "--format", "dot"])
        .exits(0)
        .prints("digraph \"Shotgun\" {");
    let dot = dot.prints(r#"label="idle"; style="rounded,filled"; penwidth=3;"#);
    dot.prints(
        r#"[label="chain: end if loaded == 0\l[loaded < 8 &amp;&amp; shells > 0]\l", style=bold"#,
    );
}

#[test]
fn mermaid_has_subgraphs_and_escaped_labels() {
    let mermaid = sinew(&["graph", SHOTGUN, "--format", "mermaid"])
        .exits(0)
        .prints("flowchart TB\n");
    mermaid
        .prints(r#"subgraph g4["reloading"]"#)
        .prints(r#"n1 -->|"trigger<br>[loaded #62; 0]"| n3"#);
}

#[test]
fn a_graph_that_mermaid_would_refuse_gets_a_hint() {
    let scratch = Scratch::new();
    let ring = |states: usize| {
        let state = |own| format!("state s{own} for 1s {{ end -> s{}; }}", (own + 1) % states);
        let states = String::from_iter((0..states).map(state));
        let spec = format!("character C {{ machine {{ group g {{ {states} }} }} }}");
        sinew(&[
            "graph",
            &scratch.file("ring.sinew", spec),
            "--format",
            "mermaid",
        ])
        .exits(0)
    };
    // One more edge leads to the first state.
    assert_eq!(ring(499).stderr, "");
    ring(500)
        .prints("flowchart TB")
        .complains("501 edges, and Mermaid draws at most 500");
}

#[test]
fn failures_have_their_statuses() {
    let scratch = Scratch::new();
    assert_eq!(
        sinew(&["graph", &scratch.file("gun.sinew", BROKEN)])
            .exits(1)
            .stdout,
        ""
    );
    sinew(&["graph", SHOTGUN, "--format", "png"])
        .exits(2)
        .complains("svg, dot, mermaid");
    sinew(&["graph", SHOTGUN, "Rifle"])
        .exits(2)
        .complains("`Shotgun` or `Sawn`");
    assert_eq!(status_without_reader(&["graph", SHOTGUN]), Some(0));
}
