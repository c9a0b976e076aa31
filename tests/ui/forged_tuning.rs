sinew::spec! {
    weapon Rifle {
        idle { state ready; }
        activity fire { state shooting for 100ms { end -> idle; } }
    }
}

fn main() {
    let mut gun = Rifle::new(0);
    gun.retune(&Rifle::TUNING, &rifle::Tuning(Default::default()));
}
