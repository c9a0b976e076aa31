use core::fmt;

/// Why a save was not written, or bytes were not taken as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// There was too little room to write it.
    NoRoom {
        /// The bytes that it takes.
        needed: usize,
    },
    /// They do not begin as a save does.
    NotASave,
    /// They are in a format that this version of Sinew does not know.
    Version {
        /// Their version.
        found: u8,
    },
    /// They are cut short, or run on.
    Length {
        /// The length that they should have, as far as can be told.
        expected: usize,
        /// The number of bytes given.
        found: usize,
    },
    /// They have been altered.
    Damaged,
    /// They were written by another item.
    OtherItem {
        /// The item that was asked to read them.
        expected: &'static str,
    },
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoRoom { needed } => write!(f, "the save needs room for {needed} bytes"),
            Self::NotASave => f.write_str("this is not a save"),
            Self::Version { found } => write!(
                f,
                "the save is in format {found}, and only format {} is known",
                super::frame::VERSION
            ),
            Self::Length { expected, found } => {
                write!(f, "the save has {found} bytes, and should have {expected}")
            }
            Self::Damaged => f.write_str("the save is damaged"),
            Self::OtherItem { expected } => {
                write!(f, "the save is of another item than `{expected}`")
            }
        }
    }
}

impl core::error::Error for SaveError {}
