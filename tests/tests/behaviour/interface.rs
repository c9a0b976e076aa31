//! Default inputs, the windows that an item lists, and paths that a macro has to work out.

use sinew_interp::{Input, Value};
use sinew_tests::Subject;
use sinew_tests::specs::handling::{Belt, Blade, Carbine, belt, blade, carbine};

fn interpreted<S: Subject>(name: &str) -> Value {
    let program = S::program();
    let id = program.machine.inputs.find(|input| input.name.text == name);
    Input::new(&program).get(id.expect(name))
}

#[test]
fn a_default_input_is_the_value_nearest_zero_in_its_range() {
    assert_eq!(carbine::Input::default().haste, 50);
    assert_eq!(interpreted::<Carbine>("haste"), Value::Integer(50));
    assert_eq!(blade::Input::default().chill, -5);
    assert_eq!(interpreted::<Blade>("chill"), Value::Integer(-5));
}

#[test]
fn items_that_share_an_input_each_see_their_own_value_nearest_zero() {
    // A `Cleaver` goes down to 60, and a `Blade` takes that as its own 80.
    assert_eq!(blade::Input::default().haste, 60);
    let shared = belt::Input::default();
    assert_eq!((shared.haste, shared.chill), (50, -5));
    assert_eq!(interpreted::<Belt>("haste"), Value::Integer(50));
}

sinew::spec! {
    roster Table {
        seats 2;
        input throttle: 10..=20;
    }

    character Dancer {
        clip spin: 1s;
        #[allow(unused)]
        sequence encore { play spin { window bowing 0ms..500ms; } }
        machine { group main { state spinning: spin { window dizzy 0ms..500ms; hold; } } }
    }
}

#[test]
fn a_roster_has_defaults_in_range_too() {
    assert_eq!(table::Desires::default().throttle, 10);
}

#[test]
fn a_window_that_no_state_has_is_not_listed_but_can_be_named() {
    assert_eq!(dancer::Window::all(), &[dancer::Window::Dizzy]);
    assert_eq!(dancer::Window::Bowing.name(), "bowing");
    assert!(!Dancer::new(0).is_open(dancer::Window::Bowing));
}

sinew::include_spec!(concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/specs/",
    "parts/far.sinew"
));

#[test]
fn a_path_can_be_made_by_concat_and_env() {
    assert_eq!(Far::new(0).vars().loaded, 7);
}
