mod game {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Stance {
        Stand,
        Prone,
    }
}

sinew::spec! {
    extern enum Short = game::Stance { Stand }
    extern enum Long = game::Stance { Stand, Crouch, Prone }
}

fn main() {}
