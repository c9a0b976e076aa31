//! Input far past a limit is refused within a cap on memory and on processor time.

use crate::support::Scratch;
use std::process::Command;

const KILOBYTES: u32 = 1 << 20;
/// For an unoptimised build on a busy machine. Without the limits, most of these would never end.
const SECONDS: u32 = 30;

fn many(count: usize, each: impl Fn(usize) -> String) -> String {
    (0..count).map(each).collect()
}

#[track_caller]
fn assert_refused(path: &str, words: &str) {
    assert_ends(path, 1, words);
}

#[track_caller]
fn assert_ends(path: &str, status: i32, words: &str) {
    let script =
        format!("ulimit -v {KILOBYTES} && ulimit -t {SECONDS} && exec \"$0\" check \"$1\"");
    let output = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_sinew"), path])
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(status) && errors.contains(words),
        "{}: {errors:.2000}",
        output.status
    );
}

#[test]
fn specs() {
    let scratch = Scratch::new();
    let machine = "machine { group g { state s: p0 { hold; } } }";
    let members = [
        format!("let a = {}1;", "(".repeat(1_000_000)),
        format!("let a = {}1;", "1 + ".repeat(20_000)),
        format!("let a = {}true;", "!".repeat(100_000)),
        format!("input {}: bool;", "n".repeat(1_000_000)),
        format!("const A = {};", "9".repeat(1_000_000)),
        format!(
            "input a0: u8; {}",
            many(60, |n| format!("let a{} = a{n} + a{n};", n + 1))
        ),
        format!(
            "clip c: 1s; sequence p60 {{ play c; }} {} {machine}",
            many(60, |n| format!(
                "sequence p{n} {{ call p{0}; call p{0}; }}",
                n + 1
            ))
        ),
        format!(
            "clip p0: 1s; {machine} behavior {{ call t0; }} subtree t40 {{ act s; }} {}",
            many(40, |n| format!(
                "subtree t{n} {{ call t{0}; call t{0}; }}",
                n + 1
            ))
        ),
        format!(
            "clip p0: 1s; {machine} extern fn f(); behavior {{ {} }} subtree t {{ {} }}",
            "call t;".repeat(8_000),
            "service f();".repeat(8_000)
        ),
        format!(
            "clip p0: 1s; {machine} behavior {{ {} }} subtree t {{ {} }}",
            "call t;".repeat(8_000),
            "act s;".repeat(80_000)
        ),
        format!(
            "machine {{ group g {{ {} }} }}",
            many(20_000, |n| format!("state s{n};"))
        ),
        format!(
            "input n: u32; clip c: 1s; selector t(n) {{ {} }}",
            many(20_000, |n| format!("{n} => c;"))
        ),
        " ".repeat(64 << 20),
    ];
    for members in members {
        assert_refused(
            &scratch.file("a.sinew", format!("character C {{ {members} }}")),
            "error[limit]",
        );
    }
}

#[test]
fn other_files() {
    let scratch = Scratch::new();
    assert_refused(
        &scratch.file("a.sinew", "use \"/dev/zero\";"),
        "not a regular file",
    );
    assert_refused(
        &scratch.file("a.ai_bt", "[".repeat(1_000_000)),
        "error[limit]",
    );
    assert_refused(&scratch.file("a.cs", " ".repeat(64 << 20)), "error[limit]");
    let model = scratch.file("a.glb", "");
    std::fs::File::create(&model)
        .unwrap()
        .set_len(1 << 33)
        .unwrap();
    assert_refused(&model, "error[limit]");
}

#[test]
fn deep_nesting_needs_no_more_stack_than_windows_gives() {
    let scratch = Scratch::new();
    let nested = |open: &str, core: &str, close: &str, count| {
        open.repeat(count) + core + &close.repeat(count)
    };
    let sum = nested("(", "a", ")", 44);
    let effects = nested("if a > 0 && deep {", "n = 1;", "}", 44);
    let spec = format!(
        "#[allow(unused, shadowed)] weapon W {{ input a: u8; var n: u8; let deep = {sum} > 1;
            idle {{ state s {{ enter {{ {effects} }} }} }} }}"
    );
    let script = "ulimit -s 256 && exec \"$0\" expand \"$1\"";
    let arguments = [
        "-c",
        script,
        env!("CARGO_BIN_EXE_sinew"),
        &scratch.file("a.sinew", spec),
    ];
    let output = Command::new("sh").args(arguments).output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn proofs() {
    let scratch = Scratch::new();
    for count in [1_000, 12_000] {
        let spec = format!(
            "weapon W {{ input t: bool; event Shot; promise Shot apart 100ms; {} idle {{ state r; }}
                activity f when t {{ state s for 100ms {{ enter {{ emit Shot; {} }} end -> idle; }} }} }}",
            many(count, |n| format!("timer t{n};")),
            many(count, |n| format!("t{n} = {}ms;", 200 + n))
        );
        assert_refused(&scratch.file("a.sinew", spec), "states in the proofs");
    }
}

#[test]
fn what_is_large_but_simple_is_checked_within_the_caps() {
    let scratch = Scratch::new();
    let axes = [
        "forward 1",
        "forward -1",
        "right 1",
        "right -1",
        "up 1",
        "up -1",
    ];
    let table = format!(
        "character C {{ input v: vec3; clip a: 1s, loop; {} actor t {{ require {} v within 100deg; {} {} }} }}",
        many(24, |n| format!("input c{n}: bool;")),
        many(24, |n| format!("c{n},")),
        many(6, |n| format!("a: toward({});", axes[n])),
        many(24, |n| format!(
            "a: c{n} true, toward(forward {}, right 7);",
            n + 1
        ))
    );
    for spec in [
        table,
        format!(
            "/// A.\n{}weapon W {{ idle {{ state r; }} }}",
            " ".repeat(300_000)
        ),
    ] {
        assert_ends(&scratch.file("a.sinew", spec), 0, "no errors");
    }
}

#[test]
fn what_is_multiplied_by_something_else_that_is_large() {
    let scratch = Scratch::new();
    let specs = many(300, |n| format!("spec! {{ enum E{n} {{ A }} }}"));
    let rust = format!("/*{}*/ {specs}", " ".repeat(4 << 20));
    assert_refused(&scratch.file("a.rs", rust), "256 specs");

    let old_names = many(50_000, |n| format!("#[was(o{n})]"));
    let spec = format!("weapon W {{ {old_names} var v: bool; idle {{ state r; }} }}");
    assert_refused(&scratch.file("a.sinew", spec), "8 old names");

    scratch.file(
        "a.csv",
        format!("Name,K\n{}", many(4_000, |n| format!("v{n},1s\n"))),
    );
    let spec = format!(
        "weapon W {{ variants from \"a.csv\"; const K = 1s; idle {{ state r for K {{ hold; }} }} }} {}",
        many(1_000, |n| format!("weapon L{n} like W {{}}"))
    );
    assert_refused(&scratch.file("a.sinew", spec), "4096 variants");
}
