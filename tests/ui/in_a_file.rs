sinew::include_spec!("rifle.sinew");

fn main() {
    Rifle::new(0).step(sinew::Time::hz(60), &rifle::Input { trigger: true }, |_, _| {});
}
