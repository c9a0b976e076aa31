sinew::spec! {
    weapon Rifle {
        idle { state ready; }
        activity fire { state shooting for 100ms { end -> idle; } }
    }
}

fn main() {
    let mut gun = Rifle::new(0);
    let idle = gun.as_idle().unwrap();
    gun.step(sinew::Time::hz(60), &rifle::Input {}, |_, _| {});
    idle.start_fire();
    idle.start_fire();
}
