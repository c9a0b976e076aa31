sinew::spec! {
    enum Mode { Single, Auto }
    #[alow(unused)]
    pub weapon Gun {
        input mode: Mode;
        request reload;
        var loaded: 0..=8 = 8;
        event Shot { pellets: u8 }
        extern fn under_water() -> bool;
        clip shoot: 1s, marks(bang 100ms);
        idle { state ready; }
        activity fire when reload || mode == Auto if loaded > 0 && !under_water() {
            state shooting: shoot {
                window cancel 200ms..400ms;
                enter { loaded -= 1; emit Shot { pellets: 8 }; }
                end -> idle;
            }
        }
    }
    weapon Sawn like Gun { clip shoot: 2s; }
}

include!("caller.in");
