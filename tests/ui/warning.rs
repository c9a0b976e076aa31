#![deny(warnings)]

sinew::spec! {
    weapon Rifle {
        input zoom: bool;
        #[allow(unused)]
        input crouch: bool;
        idle { state ready; }
    }
}

fn main() {}
