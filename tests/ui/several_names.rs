sinew::spec! {
    weapon Rifle {
        input trigger: bool;
        var loaded: 0..=30 = 31;
        event Shot;

        idle { state ready; }
        activity fire when triger if loaded > 0 {
            state shooting for 100ms {
                enter { loaded -= 1; emit Shoot; }
                end -> idel;
            }
        }
    }
}

fn main() {}
