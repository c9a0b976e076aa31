sinew::spec! {
    weapon Rifle {
        input trigger: bool;
        request reload;
        clip fidget: 1s, marks(rustle 2s);

        idle { state ready: fidget { end -> random [ready, stay]; } }
        activity fire when trigger {
            state shooting for 100ms { end -> reloading; }
        }
        activity reloading when reload {
            state swapping for 2s { end if !trigger -> idle; }
        }
    }
}

fn main() {}
