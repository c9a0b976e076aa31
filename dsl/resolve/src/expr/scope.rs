//! What an expression can see from where it stands.

use crate::context::Context;
use crate::names::{self, Namespace};
use sinew_model::{ClipId, ExternId, InputId, MeterId, Name, RequestId, TimerId, VarId};
use sinew_syntax::Decimal;

/// What a name in the value name space stands for.
#[derive(Clone, Copy)]
pub enum Value {
    Input(InputId),
    Request(RequestId),
    Var(VarId),
    Meter(MeterId),
    Timer(TimerId),
    Extern(ExternId),
    /// By its place among the item's.
    Binding(usize),
    /// By its place among the item's.
    Arms(usize),
}

impl Value {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Input(_) | Self::Arms(_) => "an input",
            Self::Request(_) => "a request",
            Self::Var(_) => "a variable",
            Self::Meter(_) => "a meter",
            Self::Timer(_) => "a timer",
            Self::Extern(_) => "an `extern fn`",
            Self::Binding(_) => "a name for an expression",
        }
    }
}

/// Where an expression stands, as far as that changes how it is read.
#[derive(Clone, Copy)]
pub enum Setting {
    Member,
    /// Its numbers stay out of the tuning. In a loadout, it can look into the slots.
    Promise,
    /// A slot's `first` or `again`, from where the weapons' functions cannot be called.
    Slot,
    /// In a roster, `seat.team` is one name.
    Seat,
}

#[derive(Clone, Copy)]
pub struct Scope<'s> {
    pub setting: Setting,
    /// The values that it has in place of the item's.
    pub values: Option<&'s Namespace<Value>>,
    /// The windows of the state that it stands in.
    pub windows: &'s [Name],
    /// The frame rate of the clip that it is about.
    pub rate: Option<Decimal>,
    /// The clip that it is a place in. A sprite's has frames of its own to count.
    pub clip: Option<ClipId>,
    /// How many expressions it is inside, through every `let`.
    pub depth: usize,
}

impl Scope<'_> {
    /// The item's members, and nothing more.
    pub const ITEM: Self = Self {
        setting: Setting::Member,
        values: None,
        windows: &[],
        rate: None,
        clip: None,
        depth: 0,
    };

    pub fn at_rate(rate: Option<Decimal>) -> Self {
        Self { rate, ..Self::ITEM }
    }

    pub fn in_clip(self, clip: ClipId) -> Self {
        Self {
            clip: Some(clip),
            ..self
        }
    }

    pub fn values<'c>(&'c self, cx: &'c Context) -> &'c Namespace<Value> {
        match self.values {
            Some(own) => own,
            None => &cx.names.values,
        }
    }

    /// The names of the `extern fn`s, to suggest.
    pub fn functions<'c>(&self, cx: &'c Context) -> Vec<&'c str> {
        match self.setting {
            Setting::Slot => Vec::new(),
            _ => names::of(cx.machine.externs.values(), |function| &function.name),
        }
    }

    pub fn is_promise(&self) -> bool {
        matches!(self.setting, Setting::Promise)
    }

    pub fn sees_slots(&self, cx: &Context) -> bool {
        self.is_promise() && cx.machine.loadout.is_some()
    }
}
