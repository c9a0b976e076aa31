//! `sinew.pest` as tables. Data costs a game's build far less than the code that pest would generate.

pub type StepId = u16;
pub type PatternId = u16;
pub type SetId = u8;

/// A bit for each ASCII character. The last also stands for any other, and for the end of the text.
pub type ByteSet = u128;

/// A part of a rule that is not atomic. Spaces may come before each of its tokens.
///
/// The step of a named rule has the index of its [`Kind`]. `FIRSTS` has what each can begin with.
#[derive(Clone, Copy)]
pub enum Step {
    Node(Kind, StepId),
    Token(Kind, PatternId),
    /// Text that is no token of the tree, which only a look ahead has.
    Bare(PatternId),
    /// A range of `STEP_PARTS`.
    Sequence(u16, u16),
    /// A range of `STEP_PARTS`.
    Choice(u16, u16),
    Optional(StepId),
    Repeat(StepId),
    /// Whether the step must match or must not.
    Ahead(bool, StepId),
    Start,
    End,
}

/// A part of an atomic rule.
#[derive(Clone, Copy)]
pub enum Pattern {
    /// With what must not follow it.
    Text(&'static str, SetId),
    One(SetId),
    /// Any number of characters of a set.
    Run(SetId),
    /// A range of `PATTERN_PARTS`.
    Sequence(u16, u16),
    /// A range of `PATTERN_PARTS`.
    Choice(u16, u16),
    Optional(PatternId),
    Repeat(PatternId),
    /// Whether the pattern must match or must not.
    Ahead(bool, PatternId),
}

include!("../generated/tables.rs");

impl Kind {
    /// Whether it is white space, a comment, or text that the grammar has no place for.
    pub fn is_trivia(self) -> bool {
        self as u16 >= Self::space as u16
    }

    /// Whether it is a leaf of the tree.
    pub fn is_token(self) -> bool {
        self.is_trivia()
            || (matches!(STEPS[self as usize], Step::Token(..)) && self.meant().is_none())
    }

    /// For an entry of a list that could not be read, the kind that it should have been.
    pub fn meant(self) -> Option<Self> {
        Some(match self {
            Self::bad_item => Self::item,
            Self::bad_attribute => Self::attribute,
            Self::bad_member => Self::member,
            Self::bad_state => Self::state,
            Self::bad_group_rule => Self::group_rule,
            Self::bad_clause => Self::clause,
            Self::bad_effect => Self::effect,
            Self::bad_task => Self::task,
            Self::bad_join_step => Self::join_step,
            Self::bad_statement => Self::statement,
            Self::bad_layer_entry => Self::layer_entry,
            Self::bad_actor_entry => Self::actor_entry,
            Self::bad_space_entry => Self::space_entry,
            Self::bad_selector_entry => Self::selector_entry,
            _ => return None,
        })
    }

    /// How it is spelt, if it is a keyword.
    pub fn keyword(self) -> Option<&'static str> {
        match PATTERNS[self.pattern()? as usize] {
            Pattern::Text(text, _) if text.as_bytes()[0].is_ascii_alphabetic() => Some(text),
            _ => None,
        }
    }

    pub(super) fn pattern(self) -> Option<PatternId> {
        match STEPS[self as usize] {
            Step::Token(_, pattern) if !self.is_trivia() => Some(pattern),
            _ => None,
        }
    }
}
