//! `sinew fmt`.

use crate::support::{Scratch, sinew};
use std::fs;

const LOOSE: &str = "// A gun.\r\nweapon Gun{\r\nidle{state ready;}}";
const TIDY: &str = "// A gun.\r\nweapon Gun {\r\n    idle { state ready; }\r\n}\r\n";

fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn check_names_each_file_that_would_change_and_writes_none() {
    let scratch = Scratch::new();
    let (loose, tidy) = (
        scratch.file("loose.sinew", LOOSE),
        scratch.file("tidy.sinew", TIDY),
    );
    let outcome = sinew(&["fmt", "--check", &loose, &tidy]).exits(1);
    assert!(
        !outcome
            .complains("loose.sinew:2")
            .stderr
            .contains("tidy.sinew")
    );
    assert_eq!(read(&loose), LOOSE);
    assert_eq!(sinew(&["fmt", "--check", &tidy]).exits(0).stderr, "");
    sinew(&["fmt"]).exits(2);
}

#[test]
fn specs_and_rust_files_are_rewritten_and_expand_as_before() {
    let scratch = Scratch::new();
    let spec = scratch.file("gun.sinew", LOOSE);
    let rust = scratch.file("main.rs", "fn  main( ){}\nspec!{use\"gun.sinew\" ;}");
    let plain = scratch.file("LIB.RS", "fn  f( ){}");
    let expand = || [&spec, &rust].map(|file| sinew(&["expand", file]).exits(0).stdout);
    let before = expand();
    sinew(&["fmt", &spec, &rust, &plain]).exits(0);
    assert_eq!(read(&spec), TIDY);
    assert_eq!(
        read(&rust),
        "fn  main( ){}\nspec!{\n    use \"gun.sinew\";\n}"
    );
    assert_eq!(read(&plain), "fn  f( ){}");
    assert_eq!(expand(), before);
}

#[test]
fn a_file_that_cannot_be_formatted_is_left_and_the_rest_are_done() {
    let scratch = Scratch::new();
    let cases: [(&str, &[u8], &str); 4] = [
        ("a.sinew", b"weapon  Gun {\n  timer 5;\n}", "a.sinew:2:9"),
        (
            "b.rs",
            b"spec!{enum A{B}}\nspec! { enum 5 {} }",
            "b.rs:2:14",
        ),
        ("c.sinew", b"timer  a;\n// caf\xe9", "line 2 is not UTF-8"),
        ("d.sinew", b"\xff\xfe;\0", "line 1 is not UTF-8"),
    ];
    for (name, bytes, message) in cases {
        let (bad, good) = (scratch.file(name, bytes), scratch.file("good.sinew", LOOSE));
        sinew(&["fmt", &bad, &good]).exits(1).complains(message);
        assert_eq!(fs::read(bad).unwrap(), bytes);
        assert_eq!(read(&good), TIDY);
    }
    sinew(&["fmt", "nowhere.sinew", "docs"])
        .exits(1)
        .complains("cannot read `nowhere.sinew`")
        .complains("`docs`: it is not a regular file");
}

#[cfg(unix)]
#[test]
fn a_file_is_replaced_whole_and_only_if_it_changes() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
    let scratch = Scratch::new();
    let file = scratch.file("gun.sinew", LOOSE);
    let link = file.replace("gun.sinew", "link.sinew");
    symlink(&file, &link).unwrap();
    let set_mode = |mode| fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
    let metadata = || fs::metadata(&file).unwrap();

    set_mode(0o440);
    sinew(&["fmt", &link]).exits(1).complains("it is read-only");
    assert_eq!(read(&file), LOOSE);

    set_mode(0o640);
    let old = metadata().ino();
    sinew(&["fmt", &link]).exits(0);
    let new = metadata().ino();
    assert_ne!(new, old);
    assert_eq!((&*read(&file), metadata().mode() & 0o777), (TIDY, 0o640));
    assert!(fs::symlink_metadata(&link).unwrap().is_symlink());

    sinew(&["fmt", &link]).exits(0);
    assert_eq!(metadata().ino(), new);
}
