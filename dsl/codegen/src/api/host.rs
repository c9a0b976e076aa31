//! The trait through which a step reaches the game.

use crate::shared::text::{Distinct, docs, member};
use sinew_model::{Extern, Machine, names};

const CLOSURE_ADVICE: &str =
    "Pass a closure, `|at, event| …`, or implement this for `&mut YourType`.";
const BORROW_ADVICE: &str = "The spec has `extern fn`s, so a closure will not do: \
    implement this for your type, and pass `&mut` that.";

pub fn generate(machine: &Machine) -> String {
    let on_event = names::ON_EVENT;
    let signature = format!("fn {on_event}(&mut self, at: rt::Time, event: Event)");
    let mut methods = String::new();
    let mut borrowed = String::new();
    let mut tapped = String::new();
    let mut distinct = Distinct::default();
    distinct.admit(on_event);
    for function in machine.externs.values() {
        let name = member(&function.name);
        if !distinct.admit(&name) {
            continue;
        }
        let (about, rest, arguments) = match function {
            Extern { chooser: true, .. } => (
                "Chooses among several rows that match, by place in `rows`.",
                ", rows: &[Row]) -> usize",
                ", rows)",
            ),
            Extern {
                condition: true, ..
            } => (
                "A condition. It is asked at most once per instant.",
                ") -> bool",
                ")",
            ),
            _ => ("An action.", ")", ");"),
        };
        let signature = format!("fn {name}(&mut self{rest}");
        put!(methods, "{} {signature};", docs(&function.docs, about));
        put!(borrowed, "{signature} {{ H::{name}(self{arguments} }}");
        put!(tapped, "{signature} {{ H::{name}(&mut self.0{arguments} }}");
    }
    let (advice, blanket) = match methods.is_empty() {
        true => (
            CLOSURE_ADVICE,
            format!(
                "impl<F: FnMut(rt::Time, Event)> Host for F {{ #[inline] {signature} \
                {{ self(at, event); }} }}"
            ),
        ),
        false => (
            BORROW_ADVICE,
            format!(
                "impl<H: Host + ?Sized> Host for &mut H {{
                    {signature} {{ H::{on_event}(self, at, event); }}
                    {borrowed}
                }}"
            ),
        ),
    };
    format!(
        "/// The game's side of a step.
        ///
        /// {advice}
        #[diagnostic::on_unimplemented(note = {advice:?})]
        pub trait Host {{
            /// Takes each event, in order, with its offset within the step.
            {signature};
            {methods}
        }}
        #[diagnostic::do_not_recommend]
        {blanket}
        #[doc(hidden)]
        #[diagnostic::do_not_recommend]
        impl<H: Host> Host for rt::Tap<'_, H, Event> {{
            {signature} {{ self.1(at, event); H::{on_event}(&mut self.0, at, event); }}
            {tapped}
        }}"
    )
}
