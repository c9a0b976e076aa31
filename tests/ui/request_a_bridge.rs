sinew::spec! {
    character Dog {
        clip stand: 2s, loop;
        clip lie_down: 200ms;
        clip sleep: 2s, loop;
        machine {
            group awake { state idle: stand; }
            group asleep { state dozing: sleep; }
            bridge awake > asleep: lie_down;
        }
    }
}

fn main() {
    let mut dog = Dog::new(0);
    assert!(dog::State::AwakeToAsleep.is_bridge());
    dog.request(dog::Goal::AwakeToAsleep);
    dog.request(dog::State::AwakeToAsleep);
}
