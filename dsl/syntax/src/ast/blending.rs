//! Meters, spaces, warps, and how layers and fades are mixed.

use super::{Expr, Name, Path, Playable};
use sinew_base::Span;

#[derive(Clone, Debug)]
pub struct Blend {
    pub time: Expr,
    pub is_smooth: bool,
}

#[derive(Clone, Debug)]
pub struct Meter {
    pub name: Name,
    pub low: Expr,
    pub high: Expr,
    pub start: Option<Expr>,
    pub target: Expr,
    pub amount: Expr,
    pub per: Expr,
}

#[derive(Clone, Debug)]
pub struct Space {
    pub name: Name,
    pub parameters: Vec<Expr>,
    pub up_to: Option<Expr>,
    pub rows: Vec<SpaceRow>,
    /// Whether some of its rows could not be read.
    pub is_damaged: bool,
}

#[derive(Clone, Debug)]
pub struct SpaceRow {
    /// Its place, or else its clip.
    pub span: Span,
    /// It is empty if the clip's motion places it.
    pub place: Vec<Expr>,
    pub playable: Playable,
    pub free: Option<Span>,
}

/// How a layer is laid over those before it.
#[derive(Clone, Debug, Default)]
pub struct LayerStyle {
    pub weight: Option<Expr>,
    /// With the clip after `from`.
    pub additive: Option<Option<Name>>,
    pub mask: Option<Mask>,
}

impl LayerStyle {
    pub fn is_empty(&self) -> bool {
        self.weight.is_none() && self.additive.is_none() && self.mask.is_none()
    }
}

#[derive(Clone, Debug)]
pub struct Mask {
    pub joints: Vec<Path>,
    pub except: Vec<Path>,
}

#[derive(Clone, Debug)]
pub struct Warp {
    pub from: Expr,
    pub to: Expr,
    pub target: Expr,
    pub facing: Option<Expr>,
    pub up_to: Option<Expr>,
}
