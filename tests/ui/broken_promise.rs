sinew::spec! {
    weapon Rifle {
        input trigger: bool;
        event Shot;
        idle { state ready; }
        activity fire when trigger { state shooting for 100ms { enter { emit Shot; } end -> idle; } }
        promise Shot apart 200ms;
    }
}

fn main() {
    Rifle::new(0).step(sinew::Time::hz(60), &rifle::Input { trigger: true }, |_, _| {});
}
