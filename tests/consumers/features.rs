//! A use of each feature, which `.ci/newcomer` checks with that feature alone.

#![allow(dead_code)]

sinew::spec! { pub weapon Bell { idle { state ready; } } }

#[cfg(feature = "serde")]
type Kept = sinew::save::Saved<Bell>;

#[cfg(feature = "live")]
type Tuner = sinew::live::Live<Bell>;

#[cfg(feature = "gltf")]
sinew::spec! {
    pub character Dancer {
        clips from "assets/dancer.gltf";
        machine { group main { state walking: Walk { hold; } } }
    }
}

#[cfg(feature = "aseprite")]
sinew::spec! {
    pub weapon Gloves { clips from "assets/boxer.json"; idle { state ready: jab { hold; } } }
}

#[cfg(feature = "csv")]
sinew::spec! {
    #[allow(unused)]
    pub weapon Rifle { variants from "rifles.csv"; const RELOAD = 2s; idle { state ready for RELOAD { hold; } } }
}

#[cfg(feature = "import")]
sinew::spec! { pub character Scout { use "assets/scout.cs"; } }

fn main() {}
