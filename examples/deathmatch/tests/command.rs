use std::process::{Command, Output};

fn deathmatch(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_deathmatch"))
        .args(arguments)
        .output()
        .unwrap()
}

#[test]
fn a_sync_test_gives_the_same_checksum_in_every_process() {
    let [first, second] = [(); 2].map(|()| deathmatch(&["sync", "60"]));
    assert!(first.status.success() && first.stdout.starts_with(b"60 frames"));
    assert_eq!(first.stdout, second.stdout);
    assert!(!deathmatch(&["sync", "many"]).status.success());
}
