//! Each limit from both sides, on a stack as small as a spawned thread's.

use crate::support::{self, Files, many};
use sinew_dsl::{Code, Compilation, Level, limits::*};
use std::thread;

// The compiler keeps these to itself. The tests here tie them to it, and `docs` to the table.
pub const DIGITS: usize = 24;
pub const SECONDS: usize = 4_260;
pub const WEIGHT: usize = 100_000;
pub const MOTION: usize = 2_000;
pub const TRACKS: usize = 16;
pub const METER_BOUND: usize = 1_000_000_000;

fn on_a_small_stack(test: impl FnOnce() + Send) {
    let builder = thread::Builder::new().stack_size(2 << 20);
    thread::scope(|scope| builder.spawn_scoped(scope, test).unwrap().join().unwrap());
}

fn assert_refused(compilation: &Compilation, limit: usize) {
    assert_eq!(
        support::verdicts(compilation),
        [(Level::Error, Code::Limit)],
        "{}",
        support::shown(compilation)
    );
    let message = &compilation.diagnostics[0].message;
    assert!(message.contains(&format!("at most {limit} ")), "{message}");
}

/// `compile` makes a spec that has this many of whatever is limited.
fn assert_edge(limit: usize, compile: impl Fn(usize) -> Compilation + Sync) {
    on_a_small_stack(|| {
        assert_eq!(support::shown(&compile(limit)), "");
        assert_refused(&compile(limit + 1), limit);
    });
}

fn weapon(members: &str, clauses: &str) -> Compilation {
    support::compile(format!(
        "#[allow(unused)] weapon W {{ {members} idle {{ state s {{ {clauses} }} }} }}"
    ))
}

fn character(members: &str) -> Compilation {
    support::compile(format!(
        "#[allow(unused)] character C {{ input go: bool; clip c: 1s; {members} }}"
    ))
}

/// The sequence `p0` in a state.
fn sequences(parts: &str) -> Compilation {
    character(&format!(
        "{parts} machine {{ group g {{ state s: p0 {{ hold; }} }} }}"
    ))
}

fn behavior(body: &str) -> Compilation {
    character(&format!(
        "machine {{ group g {{ state s; }} }} behavior {{ {body} }}"
    ))
}

/// Parts `p0` and on, each but the last of which makes `width` calls of the next.
fn calls(kind: &str, length: usize, width: usize, last: &str) -> String {
    let callers = many(length, |n| {
        format!(
            "{kind} p{n} {{ {} }}",
            format!("call p{};", n + 1).repeat(width)
        )
    });
    format!("{callers} {kind} p{length} {{ {last} }}")
}

fn generated(compilation: Compilation) -> Compilation {
    sinew_dsl::codegen::generate(&compilation.outcome).to_rust();
    compilation
}

/// A guard goes through every pass, code generation included.
fn guard(members: &str, guard: &str) -> Compilation {
    let members = format!("input a: bool; input n: u8; {members}");
    generated(weapon(&members, &format!("enter {{ if {guard} {{}} }}")))
}

fn with_files(root: &str, count: usize, text: impl Fn(usize) -> String) -> Compilation {
    support::compile_with(
        root,
        &mut Files(
            (0..count)
                .map(|n| (format!("f{n}").into(), text(n)))
                .collect(),
        ),
    )
}

#[test]
fn bytes() {
    let comment = |bytes: usize| "/".repeat(bytes);
    assert_edge(SOURCE_BYTES, |bytes| support::compile(comment(bytes)));
    let root = r#"use "f0";"#;
    assert_edge(SOURCE_BYTES, |bytes| {
        with_files(root, 1, |_| comment(bytes - root.len()))
    });
}

#[test]
fn files() {
    assert_edge(FILES, |n| {
        with_files(&many(n - 1, |n| format!(r#"use "f{n}";"#)), n, |_| {
            String::new()
        })
    });
    let chain = |length: usize| {
        with_files(r#"use "f0";"#, length, |n| {
            if n + 2 < length {
                format!(r#"use "f{}";"#, n + 1)
            } else {
                String::new()
            }
        })
    };
    assert_edge(NESTING, chain);
}

#[test]
fn brackets() {
    // The weapon, its group, the state and `enter` take four.
    assert_edge(NESTING, |n| {
        guard("", &format!("{}a{}", "(".repeat(n - 4), ")".repeat(n - 4)))
    });
    assert_edge(NESTING, |n| {
        guard(
            "",
            &format!("{}n{} > 0", "min(n, ".repeat(n - 4), ")".repeat(n - 4)),
        )
    });
    assert_edge(NESTING, |n| {
        weapon(
            "input a: bool;",
            &format!(
                "enter {{ {}{} }}",
                "if a {".repeat(n - 4),
                "}".repeat(n - 4)
            ),
        )
    });
}

#[test]
fn names_and_digits() {
    assert_edge(NAME_LENGTH, |n| {
        weapon(&format!("timer {};", "t".repeat(n)), "")
    });
    assert_edge(DIGITS, |n| {
        weapon(&format!("const A = 0.{};", "1".repeat(n - 1)), "")
    });
}

#[test]
fn attributes() {
    assert_edge(ATTRIBUTES, |n| {
        weapon(&format!("{} timer t;", "#[allow(unused)]".repeat(n)), "")
    });
}

#[test]
fn a_clause_counts_for_each_time_that_its_mark_stands() {
    let clips = format!(
        "clip c: 1s, marks({}); alias a = random [{}];",
        "m 1ms,".repeat(CUES),
        "c,".repeat(100)
    );
    let spec = format!(
        "weapon W {{ {clips} idle {{ state s: a {{ {} hold; }} }} }}",
        "at m {}".repeat(CUES)
    );
    assert_refused(&support::compile(spec), EXPANDED_SIZE);
}

#[test]
fn expression_depth() {
    assert_edge(EXPRESSION_DEPTH, |n| {
        guard("", &format!("{}a", "!".repeat(n - 1)))
    });
    assert_edge(EXPRESSION_DEPTH, |n| {
        guard("", &format!("n{} > 0", " + n".repeat(n - 2)))
    });
    assert_edge(EXPRESSION_DEPTH, |n| {
        guard(
            "",
            &format!("({}{{ a }})", "if a { a } else ".repeat(n - 2)),
        )
    });
    assert_edge(EXPRESSION_DEPTH, |n| {
        guard("", &format!("a{}", " {} else if a".repeat(n - 1)))
    });
}

#[test]
fn expression_size() {
    assert_edge(EXPRESSION_SIZE, |n| {
        guard("", &format!("a{}", " && a".repeat(n - 2)))
    });
}

#[test]
fn lets_count_as_written_out() {
    let chain = |length, step: &str| {
        many(length, |n| {
            format!("let l{} = {};", n + 1, step.replace('_', &format!("l{n}")))
        })
    };
    on_a_small_stack(|| {
        assert_refused(
            &guard(&format!("let l0 = a; {}", chain(15, "_ || _")), "l15"),
            EXPRESSION_SIZE,
        );
        assert_refused(
            &guard(&format!("let l0 = n; {}", chain(100, "_ + n")), "l100 > 0"),
            EXPRESSION_DEPTH,
        );
    });
}

#[test]
fn expanded_size() {
    let uses = |count| {
        let members = format!(
            "input a: bool; let big = a{}; {}",
            " && a".repeat(998),
            many(count, |n| format!("let l{n} = big;"))
        );
        weapon(&members, "")
    };
    // Each use costs the 1,000 parts of `big`, its own name and its member.
    let most = EXPANDED_SIZE / 1_002 - 1;
    assert_eq!(support::shown(&uses(most - 1)), "");
    assert_refused(&uses(most + 1), EXPANDED_SIZE);
}

#[test]
fn items_and_members() {
    assert_edge(ITEMS, |n| {
        support::compile(many(n, |n| format!("enum E{n} {{ A }}")))
    });
    assert_edge(MEMBERS, |n| {
        support::compile(format!("enum E {{ {} }}", many(n, |n| format!("V{n},"))))
    });
    assert_edge(MEMBERS, |n| {
        weapon(&many(n - 1, |n| format!("timer t{n};")), "")
    });
    assert_edge(REQUESTS, |n| {
        weapon(&many(n, |n| format!("request r{n};")), "")
    });
    assert_edge(FIELDS, |n| {
        weapon(
            &format!("request r {{ {} }}", many(n, |n| format!("f{n}: u8,"))),
            "",
        )
    });
    assert_edge(FIELDS, |n| {
        weapon(
            &format!("event E {{ {} }}", many(n, |n| format!("f{n}: u8,"))),
            "",
        )
    });
}

#[test]
fn states() {
    let ring = |count| {
        let states = many(count, |n| {
            format!("state s{n} for 1s {{ end -> s{}; }}", (n + 1) % count)
        });
        support::compile(format!("weapon W {{ idle {{ {states} }} }}"))
    };
    assert_edge(STATES, ring);
    assert_refused(&ring(STATES + 10), STATES);
}

#[test]
fn parts_of_a_state() {
    assert_edge(WINDOWS, |n| {
        weapon("", &many(n, |n| format!("window w{n} 0s..1s;")))
    });
    assert_edge(CUES, |n| weapon("", &"at 1s {}".repeat(n)));
    assert_edge(CUES, |n| {
        weapon(&format!("clip c: 1s, marks({});", "m 1ms,".repeat(n)), "")
    });
    assert_edge(CHOICES, |n| {
        weapon(
            "request r;",
            &format!("when r -> random [{}];", "s,".repeat(n)),
        )
    });
    assert_edge(CHOICES, |n| {
        weapon(
            &format!("clip c: 1s; alias a = random [{}];", "c,".repeat(n)),
            "",
        )
    });
}

#[test]
fn plays() {
    assert_edge(PLAYS, |count| {
        // `holstered` takes one.
        let count = count - 1;
        let aliased = many(count / CHOICES, |n| format!("state a{n}: any;"));
        let single = many(count % CHOICES, |n| format!("state s{n}: c;"));
        let clips = format!(
            "clip c: 1s, loop; alias any = random [{}];",
            "c,".repeat(CHOICES)
        );
        support::compile(format!(
            "#[allow(unreachable_state)] weapon W {{ {clips} idle {{ {aliased} {single} }} }}"
        ))
    });
}

#[test]
fn layers_and_skins() {
    let layers = |count| {
        many(count, |n| {
            format!("layer l{n} {{ group g{n} {{ state s; }} }}")
        })
    };
    assert_edge(LAYERS, |n| {
        character(&format!(
            "machine {{ group g {{ state s; }} }} {}",
            layers(n - 1)
        ))
    });
    let weapon = |count| format!("weapon W {{ idle {{ state s; }} {} }}", layers(count));
    assert_edge(LAYERS, |n| support::compile(weapon(n - 1)));
    assert_edge(SLOT_LAYERS, |n| {
        let full = many(n / 15, |n| format!("slot s{n}: W;"));
        let rest = weapon(n % 15).replace("weapon W", "weapon V");
        let loadout = format!("loadout L {{ start last; {full} slot last: V; }}");
        support::compile(weapon(15) + &rest + &loadout)
    });
    assert_edge(SKINS, |n| {
        character(&many(n, |n| format!("skin s{n} {{}}")))
    });
}

#[test]
fn rows_and_columns() {
    let table = |rows: String| {
        character(&format!(
            "input n: u16; optional selector t(n) {{ {rows} }}"
        ))
    };
    assert_edge(ROWS, |n| table(many(n, |n| format!("{n} => c;"))));
    for table in ["selector t(#) { _ => c; }", "actor t { prefer #; c; }"] {
        assert_edge(COLUMNS, |n| {
            let inputs = many(n, |n| format!("input i{n}: bool;"));
            generated(character(
                &(inputs + &table.replace('#', &many(n, |n| format!("i{n},")))),
            ))
        });
    }
    assert_edge(FIELDS, |n| {
        character(&many(n, |n| format!("output o{n}: bool;")))
    });
}

#[test]
fn statements_and_nodes() {
    // The state takes one, and the root of the behavior.
    assert_edge(NODES, |n| {
        sequences(&format!("sequence p0 {{ {} }}", "wait 1s;".repeat(n - 1)))
    });
    assert_edge(TASKS, |n| behavior(&"act s;".repeat(n - 1)));
    assert_edge(CHOICES, |n| {
        behavior(&format!("random {{ {} }}", "1 => act s,".repeat(n)))
    });
}

#[test]
fn depth_through_calls() {
    assert_edge(TREE_DEPTH, |n| {
        generated(sequences(&calls("sequence", n - 1, 1, "play c;")))
    });
    assert_edge(TREE_DEPTH, |n| {
        generated(behavior(&format!(
            "call p0; {}",
            calls("subtree", n - 3, 1, "act s;")
        )))
    });
}

#[test]
fn calls_that_double_are_cut_off() {
    on_a_small_stack(|| {
        assert_refused(&sequences(&calls("sequence", 60, 2, "play c;")), NODES);
        assert_refused(&sequences(&calls("sequence", 60, 2, "")), EXPANDED_SIZE);
        assert_refused(
            &behavior(&format!("call p0; {}", calls("subtree", 60, 2, "act s;"))),
            TASKS,
        );
    });
}

#[test]
fn brackets_in_behaviors_and_sequences() {
    // The character and the behavior or sequence take two.
    let nested = |opening: &str, core: &str, n: usize| {
        format!("{}{core}{}", opening.repeat(n - 2), "}".repeat(n - 2))
    };
    for opening in ["{", "select {", "random { 1 =>"] {
        assert_edge(NESTING, |n| {
            generated(behavior(&nested(opening, "act s;", n)))
        });
    }
    let routine = |body: String| sequences(&format!("sequence p0 {{ {body} }}"));
    assert_edge(NESTING, |n| {
        generated(routine(nested("loop {", "play c;", n)))
    });

    // A parser that tried each level twice would never finish these.
    on_a_small_stack(|| {
        let trees = [
            "{",
            "select {",
            "random { 1 =>",
            "if go {",
            "on go {",
            "subtree t {",
            "act s, enter {",
        ];
        let trees = trees.map(|opening| behavior(&nested(opening, "?", NESTING)));
        let routines = ["loop {", "if go {", "if go {} else {"]
            .map(|opening| routine(nested(opening, "?", NESTING)));
        for compilation in trees.iter().chain(&routines) {
            assert_eq!(
                support::verdicts(compilation),
                [(Level::Error, Code::Syntax)]
            );
        }
    });
}

fn last_shown(compilation: &Compilation) -> String {
    let last = compilation.diagnostics.last().unwrap();
    last.for_rustc(&compilation.sources, true)
}

#[test]
fn diagnostics() {
    let reported = |count| {
        let compilation = weapon("", &many(count, |n| format!("when a{n} -> s;")));
        let is_said = last_shown(&compilation).contains("there are more errors");
        (compilation.diagnostics.len(), is_said)
    };
    assert_eq!(
        [DIAGNOSTICS, DIAGNOSTICS + 1].map(reported),
        [(DIAGNOSTICS, false), (DIAGNOSTICS, true)]
    );
}

#[test]
fn the_last_syntax_error_shown_says_so() {
    let is_said = |count| {
        let compilation = weapon(&many(count, |n| format!("input a{n} bool;\n")), "");
        last_shown(&compilation).contains("further syntax errors")
    };
    assert_eq!([24, 26].map(is_said), [false, true]);
}

#[test]
fn a_thousand_plain_states_are_within_the_solvers_budget() {
    let state = |n: usize| {
        let next = if n == 24 {
            "idle".to_owned()
        } else {
            format!("s{}", n + 1)
        };
        format!(
            "state s{n}: shoot {{ at bang {{ if loaded > 0 {{ loaded -= 1; }} }} when reload -> interrupt reloading;
                end if loaded == 0 -> chain reloading; end -> {next}; }}"
        )
    };
    let activity = |n| {
        format!(
            "activity a{n} when trigger && mode == {n} if loaded > 0 {{ {} }}",
            many(25, state)
        )
    };
    let members = "input trigger: bool; input mode: u8; request reload; var loaded: 0..=30; clip shoot: 1s, marks(bang 5ms);
        activity reloading when reload if loaded < 30 { state s for 1s { end { loaded = 30; } -> idle; } }";
    assert_eq!(
        support::shown(&weapon(&format!("{members} {}", many(40, activity)), "")),
        ""
    );
}

#[test]
fn a_guard_too_hard_to_decide() {
    let cubes = |most: u32| {
        let inputs = format!("input a: 1..={most}; input b: 1..={most}; input c: 1..={most};");
        let state = "state s for 1s { end if a * a * a + b * b * b != c * c * c -> s; }";
        support::compile(format!("weapon W {{ {inputs} idle {{ {state} }} }}"))
    };
    assert_eq!(support::shown(&cubes(10)), "");
    assert_eq!(
        support::verdicts(&cubes(100_000)),
        [(Level::Warning, Code::Undecided)]
    );
}

#[test]
fn the_largest_numbers() {
    let time = |n: usize| weapon(&format!("clip c: {n}s;"), "");
    let weight = |n: usize| weapon(&format!("clip c: 1s; alias a = random [c, {n} * c];"), "");
    let distance = |n: usize| weapon(&format!("clip c: 1s, motion(up -{n}m);"), "");
    let angle = |n: usize| weapon(&format!("clip c: 1s, motion(turn {n}deg);"), "");
    let bound = |n: usize| weapon(&format!("meter m: -{n}..=0 toward 0 by 1 per 1s;"), "");
    let edges = [time, weight, distance, angle, bound].into_iter().zip([
        SECONDS,
        WEIGHT,
        MOTION,
        MOTION,
        METER_BOUND,
    ]);
    for (compile, most) in edges {
        assert_eq!(support::shown(&compile(most)), "");
        assert_eq!(
            support::verdicts(&compile(most + 1)),
            [(Level::Error, Code::TypeMismatch)]
        );
    }
}

#[test]
fn slots_seats_and_join_steps() {
    let slots = |count| many(count, |n| format!("slot s{n}: W;"));
    assert_edge(SLOTS, |count| {
        support::compile(format!(
            "weapon W {{ idle {{ state s; }} }} loadout L {{ {} }}",
            slots(count)
        ))
    });
    assert_edge(SEATS, |count| {
        support::compile(format!("roster R {{ seats {count}; }}"))
    });
    let steps = |count| many(count, |n| format!("take t{n} where seat.rank == {n};"));
    assert_edge(CHOICES, |count| {
        support::compile(format!(
            "roster R {{ seats 1; field rank: u16; join {{ {} }} }}",
            steps(count)
        ))
    });
}

#[test]
fn values_in_a_proof() {
    assert_edge(PROOF_VALUES, |count| {
        weapon(
            &format!("input n: 1..={count}; promise never n * n == 2;"),
            "",
        )
    });
}

#[test]
fn states_in_a_proof() {
    let spec = |inputs| {
        let declarations = many(inputs, |n| format!("input n{n}: 0..=999;"));
        weapon(
            &format!(
                "{declarations} promise never {} 0 == 3;",
                many(inputs, |n| format!("n{n} * n{n} +"))
            ),
            "",
        )
    };
    assert_eq!(support::shown(&spec(1)), "");
    assert_refused(&spec(2), PROOF_STATES as usize);
}

#[test]
fn meters_and_tracks() {
    assert_edge(METERS, |count| {
        let meters = many(count, |n| {
            format!("meter m{n}: 0..=1 toward 1 by 1 per 1s;")
        });
        generated(weapon(&meters, ""))
    });
    assert_edge(TRACKS, |count| {
        generated(weapon(&format!("blend 1s; tracks {count};"), ""))
    });
}

fn space(members: &str, parameters: &str, rows: &str) -> Compilation {
    generated(character(&format!(
        "input x: f32; {members} space b({parameters}) {{ {rows} }}
        machine {{ group g {{ state s: b {{ hold; }} }} }}"
    )))
}

#[test]
fn the_parameters_rows_and_mixes_of_a_space() {
    assert_edge(2, |count| {
        space("", &"x,".repeat(count), "0, 0 => c; 1, 0 => c; 0, 1 => c;")
    });
    let rows = |count| many(count, |n| format!("{n}, {} => c;", n * n));
    assert_edge(POINTS, |count| space("", "x, x", &rows(count)));
    assert_refused(&space("", "x, x", &rows(20_000)), POINTS);

    let alias = |count| format!("alias a = random [{}];", "c,".repeat(count));
    assert_edge(MIXES, |count| space(&alias(count), "x", "0 => a; 1 => c;"));
    let all_random = many(POINTS, |n| format!("{n} => a;"));
    assert_refused(&space(&alias(CHOICES), "x", &all_random), MIXES);
}

#[test]
fn joints_in_a_mask() {
    for before in ["", r#""hips" except"#] {
        assert_edge(JOINTS, |count| {
            let joints = many(count - 1, |n| format!(r#""j{n}", "#));
            generated(character(&format!(
                r#"machine {{ group g {{ state s; }} }}
                layer l {{ mask {before} {joints} "last"; group h {{ state t; }} }}"#
            )))
        });
    }
}

#[test]
fn a_warp_is_not_counted_among_the_at_clauses() {
    assert_edge(CUES, |count| {
        let ats = "at 1ms {}".repeat(count - 1);
        generated(character(&format!(
            "input v: vec3;
            machine {{ group g {{ state s: c {{ {ats} warp 0ms..1s to v; at 2ms {{}} hold; }} }} }}"
        )))
    });
}
