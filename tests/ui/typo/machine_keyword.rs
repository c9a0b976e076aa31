sinew::spec! {
    enum Side { Front, Back }
    character Dog {
        input hit_from: Side;
        request killed;
        extern fn start_ragdoll();
        clip stand: 2s, loop;
        clip stagger: 200ms;
        clip fall: 1s;
        clip fall_back: 1s;
        selector death(hit_from) {
            Back => fall_back;
            _ => fall;
        }
        machine {
            group alive { state idle: stand; }
            group dead { state down: death { terminal; } }
            brigde alive > dead: stagger;
        }
        behavior {
            select {
                on killed { act down@dead, exit start_ragdoll(); }
                act idle@alive, loop;
            }
        }
    }
}

include!("character_caller.in");
