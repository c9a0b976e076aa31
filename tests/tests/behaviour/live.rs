use sinew::live::{Live, Update};
use sinew::{Item, Time};
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, thread};
use tempfile::TempDir;

sinew::spec! {
    weapon Bell {
        event Ding;
        const BEAT = 1s;
        idle { state ringing for BEAT { enter { emit Ding; } end -> ringing; } }
    }
}

/// A copy of this very file, in a crate of its own.
struct Editor {
    folder: TempDir,
    path: PathBuf,
}

impl Editor {
    fn new() -> (Self, Live<Bell>) {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("src")).unwrap();
        fs::write(folder.path().join("Cargo.toml"), "").unwrap();
        let editor = Self {
            path: folder.path().join("src/main.rs"),
            folder,
        };
        editor.save("", "");
        let live = Live::watch_file(&editor.path).unwrap();
        (editor, live)
    }

    /// As many editors do: it writes another file, and renames that over the first.
    fn save(&self, old: &str, new: &str) {
        let draft = self.path.with_extension("tmp");
        fs::write(&draft, include_str!("live.rs").replacen(old, new, 1)).unwrap();
        fs::rename(draft, &self.path).unwrap();
    }
}

/// The limit only keeps a failing test from hanging.
pub fn next<I: Item>(live: &Live<I>) -> Update<I::Tuning> {
    let mut pauses = (0..6_000).map(|_| thread::sleep(Duration::from_millis(10)));
    pauses.find_map(|()| live.poll()).expect("an update")
}

fn dings_in_a_second(update: Update<bell::Tuning>) -> usize {
    let Update::Tuned { tuning, .. } = update else {
        panic!("{update}")
    };
    let mut dings = 0;
    Bell::new(0).step_tuned(Time::secs(1), &bell::Input {}, &tuning, |_, _| dings += 1);
    dings
}

#[test]
fn an_item_finds_its_own_source_and_has_no_news_of_it() {
    assert!(Live::<Bell>::watch().unwrap().poll().is_none());
    assert!(
        Live::<sinew_tests::specs::imported::Dodger>::watch()
            .unwrap()
            .poll()
            .is_none()
    );
    assert!(
        Live::<Bell>::watch_file("gone.sinew")
            .unwrap_err()
            .to_string()
            .contains("gone.sinew")
    );
}

#[test]
fn an_edit_gives_new_numbers_and_a_bad_one_gives_its_errors() {
    let (editor, live) = Editor::new();
    editor.save("1s;", "250ms;");
    assert_eq!(dings_in_a_second(next(&live)), 4);
    editor.save("1s;", "0ms;");
    let broken = next(&live);
    assert!(
        matches!(broken, Update::Broken { .. })
            && broken.to_string().contains("[instant_cycle]")
            && broken.to_string().contains("main.rs:12:"),
        "{broken}"
    );
    fs::remove_file(&editor.path).unwrap();
    assert!(next(&live).to_string().contains("cannot read"));
    editor.save("1s;", "500ms;");
    assert_eq!(dings_in_a_second(next(&live)), 2);
}

#[test]
fn a_change_of_structure_says_what_it_is() {
    let (editor, live) = Editor::new();
    for (old, new, expected) in [
        (
            "event Ding;",
            "event Ding; var n: u8;",
            "the variable `n` is new",
        ),
        ("enter {", "exit {", "the state `ringing@idle` has changed"),
    ] {
        editor.save(old, new);
        let Update::NeedsRebuild { changes, .. } = next(&live) else {
            panic!("{new}")
        };
        assert_eq!(changes, [expected]);
    }
}

#[test]
fn a_file_that_it_uses_is_watched_even_before_it_exists() {
    let (editor, live) = Editor::new();
    editor.save("const BEAT = 1s;", "use \"beat.sinew\";");
    assert!(matches!(next(&live), Update::Broken { .. }));
    for (beat, dings) in [(100, 10), (200, 5)] {
        fs::write(
            editor.folder.path().join("beat.sinew"),
            format!("const BEAT = {beat}ms;"),
        )
        .unwrap();
        assert_eq!(dings_in_a_second(next(&live)), dings);
    }
}

#[test]
fn promises_are_proved_on_each_reload_and_need_no_rebuild() {
    let (editor, live) = Editor::new();
    editor.save("1s;", "250ms; promise never BEAT < 500ms;");
    let broken = next(&live).to_string();
    assert!(broken.contains("[broken_promise]"), "{broken}");
    editor.save("1s;", "500ms; promise never BEAT < 500ms;");
    assert_eq!(dings_in_a_second(next(&live)), 2);
}
