sinew::spec! {
    weapon Rifle {
        input aiming: bool;
        idle { state ready; }
        activity fire { state shooting for 100ms { end -> idle; } }
        layer sights {
            group hip { state low { when aiming -> aimed; } }
            group aimed { state high { when !aiming -> hip; } }
        }
    }
}

// Rust can ask a weapon for no state, in a layer or out of one.
fn main() {
    let mut rifle = Rifle::new(0);
    rifle.request(rifle::State::FireShooting);
    rifle.as_idle().unwrap().start_aimed();
}
