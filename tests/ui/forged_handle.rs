sinew::spec! {
    weapon Rifle {
        idle { state ready; }
        activity fire { state shooting for 100ms { end -> idle; } }
    }
}

fn main() {
    let mut gun = Rifle::new(0);
    rifle::Idle(&mut gun.0).start_fire();
}
