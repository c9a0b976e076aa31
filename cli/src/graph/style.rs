//! Colours and strokes, the same in every format.

use super::diagram::{ClusterId, Diagram, EdgeKind, Role};

pub const PAPER: &str = "#ffffff";
pub const INK: &str = "#1f2328";
pub const FAINT_INK: &str = "#57606a";
pub const FRAME: &str = "#d0d7de";

#[derive(Clone, Copy)]
pub struct Tint {
    pub dark: &'static str,
    pub light: &'static str,
}

const NEUTRAL: Tint = Tint {
    dark: FAINT_INK,
    light: "#f3f5f7",
};
const CENTRAL: Tint = Tint {
    dark: "#1a7f37",
    light: "#dafbe1",
};
const BEHAVIOR: Tint = Tint {
    dark: "#6639ba",
    light: "#f5f0ff",
};
const ORDINARY: [Tint; 6] = [
    Tint {
        dark: "#bc4c00",
        light: "#fff1e5",
    },
    Tint {
        dark: "#0969da",
        light: "#e6f4ff",
    },
    Tint {
        dark: "#bf3989",
        light: "#ffeff7",
    },
    Tint {
        dark: "#0b7285",
        light: "#e3fafc",
    },
    Tint {
        dark: "#7d4e00",
        light: "#fff8c5",
    },
    Tint {
        dark: "#4c51bf",
        light: "#eef0ff",
    },
];

pub fn tint(diagram: &Diagram, cluster: Option<ClusterId>) -> Tint {
    let Some(cluster) = cluster else {
        return NEUTRAL;
    };
    match diagram.clusters[cluster].role {
        Role::Arrival | Role::Departure | Role::Tables => NEUTRAL,
        Role::Behavior => BEHAVIOR,
        Role::Centre => CENTRAL,
        Role::Ordinary => {
            let earlier = diagram.clusters[..cluster]
                .iter()
                .filter(|other| other.role == Role::Ordinary);
            ORDINARY[earlier.count() % ORDINARY.len()]
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Solid,
    Bold,
    Dashed,
    Dotted,
}

pub struct Stroke {
    pub name: &'static str,
    pub colour: &'static str,
    pub pattern: Pattern,
}

pub fn stroke(kind: EdgeKind) -> Stroke {
    let (name, colour, pattern) = match kind {
        EdgeKind::Rule => ("rule", "#424a53", Pattern::Solid),
        EdgeKind::Chain => ("chain", "#8250df", Pattern::Bold),
        EdgeKind::Interrupt => ("interrupt", "#cf222e", Pattern::Dashed),
        EdgeKind::Anywhere => ("anywhere", "#9a6700", Pattern::Dashed),
        EdgeKind::Call => ("call", FAINT_INK, Pattern::Dotted),
        EdgeKind::Bridge => ("bridge", "#0b7285", Pattern::Bold),
        EdgeKind::Branch => ("branch", BEHAVIOR.dark, Pattern::Solid),
        EdgeKind::Act => ("act", BEHAVIOR.dark, Pattern::Dashed),
        EdgeKind::Plays => ("plays", "#6e7781", Pattern::Dotted),
    };
    Stroke {
        name,
        colour,
        pattern,
    }
}
