//! The line that tells what came of a call to a loadout or a roster.

use super::line::Line;
use super::roster::seat;
use super::value::Shown;
use sinew_dsl::Program;
use sinew_dsl::model::Name;
use sinew_interp::script::spelling;
use sinew_interp::{Answer, Call};
use sinew_runtime::{Gain, Joined};

pub fn answered(program: &Program, call: Call, answer: Answer) -> Line<'_> {
    let step_name =
        |step: usize| -> Option<&Name> { Some(&program.machine.roster.as_ref()?.steps[step].name) };
    let plain = |answer: &str, wording: &str| (answer.to_owned(), Vec::new(), wording.to_owned());
    let (answer, details, wording) = match answer {
        Answer::Selection(selection) => {
            (format!("{selection:?}"), Vec::new(), selection.to_string())
        }
        Answer::Gain(gain @ Gain::New(_)) => plain("New", &gain.to_string()),
        Answer::Gain(gain) => (format!("{gain:?}"), Vec::new(), gain.to_string()),
        Answer::Joined(Joined::Seated { step, seat: id }) => {
            let step = step_name(step).map_or("", |name| &name.text);
            (
                "Seated".to_owned(),
                vec![seat(id), ("step", Shown::Name(step))],
                format!("seat {id}, by `{step}`"),
            )
        }
        Answer::Seat(Some(id)) => ("Seated".to_owned(), vec![seat(id)], format!("seat {id}")),
        Answer::Joined(Joined::Spectator) => plain("Spectator", "a spectator"),
        Answer::Joined(Joined::Full) | Answer::Seat(None) => {
            plain("Full", "there is no seat to be had")
        }
        Answer::Done(true) => plain("Done", "done"),
        Answer::Done(false) => plain("Ignored", "that is not possible now"),
    };
    let (call, value) = spelling(call, program);
    Line::Call {
        call,
        value,
        answer,
        details: details.into_iter().collect(),
        wording,
    }
}
