//! The ways that a command can fail, and their exit statuses.

use crate::report;
use std::io;
use std::process::ExitCode;

pub enum Failure {
    /// A spec or a script has errors, which have been reported.
    Input,
    /// The call is wrong.
    Usage {
        message: String,
        help: Option<String>,
    },
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    /// Says what is still to be said.
    pub fn finish(self) -> ExitCode {
        match self {
            Self::Input => ExitCode::FAILURE,
            Self::Usage { message, help } => {
                report::complain(&message, help.as_deref());
                ExitCode::from(2)
            }
            // The reader has all that it wants, as with `| head`.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::Output(error) => {
                report::complain(&format!("cannot write the output: {error}"), None);
                ExitCode::FAILURE
            }
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
