//! Writing public methods, and those that several kinds of item share.

use crate::shared::Item;
use crate::shared::text::{Joined, docs};

/// The inside of an `impl`. In a signature or a body, `$` stands for the item's module.
pub struct Methods<'a> {
    pub item: &'a Item<'a>,
    pub text: String,
}

impl<'a> Methods<'a> {
    pub fn of(item: &'a Item<'a>) -> Self {
        let text = String::new();
        Self { item, text }
    }

    /// `start` is its attributes, and all before its name.
    pub fn add_as(&mut self, start: &str, about: &str, signature: &str, body: &str) {
        let code = format!("{signature} {{ {} }}", self.item.body(body));
        let code = code.replace(MODULE, &self.item.module);
        put!(self.text, "{} {start} {code}", docs(&[], about));
    }

    pub fn add(&mut self, about: &str, signature: &str, body: &str) {
        self.add_as("pub fn", about, signature, body);
    }

    /// One whose result is all that it is for.
    pub fn getter(&mut self, about: &str, signature: &str, body: &str) {
        self.add_as("#[must_use] pub fn", about, signature, body);
    }

    /// A method that reads the spec's own numbers, and then its twin that takes a `tuning`.
    /// `parameters` begin with `self`, if it has that.
    pub fn pair(
        &mut self,
        start: &str,
        about: &str,
        name: &str,
        parameters: &[&str],
        result: &str,
        body: &str,
    ) {
        let mut plain = Joined::by(", ");
        let mut tuned = Joined::by(", ");
        let mut arguments = Joined::by(", ");
        let mut receiver = "Self::";
        // A host comes last, since it is often a closure.
        let host = parameters.last().filter(|last| last.starts_with("host"));
        for parameter in &parameters[..parameters.len() - usize::from(host.is_some())] {
            plain.push(parameter);
            tuned.push(parameter);
            match parameter.split_once(':') {
                Some((name, _)) => arguments.push(&name),
                None => receiver = "self.",
            }
        }
        tuned.push(&"tuning: &$::Tuning");
        arguments.push(&"&Self::TUNING");
        if let Some(host) = host {
            plain.push(host);
            tuned.push(host);
            arguments.push(&"host");
        }
        let (result, end) = match result {
            "" => (String::new(), ";"),
            _ => (format!("-> {result}"), ""),
        };
        let call = format!("{receiver}{name}_tuned({arguments}){end}");
        self.add_as(start, about, &format!("{name}({plain}) {result}"), &call);
        let like = format!("Like [`{name}`](Self::{name}), with other numbers.");
        self.add_as(
            start,
            &like,
            &format!("{name}_tuned({tuned}) {result}"),
            &format!("{body}{end}"),
        );
    }

    /// A pair of which the result is all that they are for.
    pub fn getters(
        &mut self,
        about: &str,
        name: &str,
        parameters: &[&str],
        result: &str,
        body: &str,
    ) {
        self.pair("#[must_use] pub fn", about, name, parameters, result, body);
    }

    /// A pair that changes the item.
    pub fn setters(
        &mut self,
        about: &str,
        name: &str,
        parameters: &[&str],
        result: &str,
        body: &str,
    ) {
        self.pair("pub fn", about, name, parameters, result, body);
    }

    pub fn tuning(&mut self, about: &str) {
        let module = &self.item.module;
        let numbers = self
            .item
            .program
            .map_or(&[][..], |program| &program.numbers);
        put!(
            self.text,
            "{} pub const TUNING: {module}::Tuning = {module}::Tuning({numbers:?});",
            docs(&[], about)
        );
    }

    /// `pose` and its like, around the body of `pose_tuned`.
    pub fn poses(&mut self, body: &str) {
        let (start, now, after) = match self.item.machine.mixes.is_empty() {
            true => (
                "#[must_use] pub fn",
                "self.pose_after(__rt::Time::ZERO)".to_owned(),
                "self.pose_tuned(ahead, &Self::TUNING)".to_owned(),
            ),
            // Spaces are much quicker in a copy whose numbers are constants.
            false => (
                "#[must_use] #[inline] pub fn",
                format!("let (ahead, tuning) = (__rt::Time::ZERO, &Self::TUNING); {body}"),
                format!("let tuning = &Self::TUNING; {body}"),
            ),
        };
        self.add_as(start, "What to show now.", "pose(&self) -> $::Pose", &now);
        self.add_as(
            start,
            "What to show `ahead` from now if no rule fires meanwhile: for frames between ticks.",
            "pose_after(&self, ahead: __rt::Time) -> $::Pose",
            &after,
        );
        self.getter(
            "Like [`pose_after`](Self::pose_after), with other numbers.",
            "pose_tuned(&self, ahead: __rt::Time, tuning: &$::Tuning) -> $::Pose",
            body,
        );
    }

    /// `kind` is the word for the item.
    pub fn arms(&mut self, kind: &str) {
        let about = format!(
            "The input for a character that holds it. Step the {kind} first, then the character."
        );
        self.getters(
            &about,
            "arms",
            &["&self"],
            "$::Arms",
            "$::Arms::from_parts(self.0.arms(&tuning.0))",
        );
    }

    /// `step` and its like. `bodies` are those of `step` and `step_tuned`.
    pub fn steps(&mut self, about: &str, bodies: [&str; 2]) {
        let (result, end) = match self.item.machine.is_character() {
            true => ("-> __rt::Motion", ""),
            false => ("", ";"),
        };
        let start = "&mut self, dt: __rt::Time, input: &$::Input";
        let host = "host: impl $::Host";
        self.add_as(
            "#[inline] pub fn",
            about,
            &format!("step({start}, {host}) {result}"),
            &format!("{}{end}", bodies[0]),
        );
        self.add_as(
            "#[inline] pub fn",
            "Like [`step`](Self::step), with other numbers. \
            Call [`retune`](Self::retune) when they change.",
            &format!("step_tuned({start}, tuning: &$::Tuning, {host}) {result}"),
            &format!("{}{end}", bodies[1]),
        );
        self.add(
            "Like [`step_tuned`](Self::step_tuned), and tells `tracer` which rules were tried \
            and why they failed.",
            &format!(
                "step_traced({start}, tuning: &$::Tuning, {host}, tracer: \
            impl __rt::Tracer) {result}"
            ),
            &format!("self.0.step_traced(dt, input, &tuning.0, host, tracer){end}"),
        );
    }

    pub fn retune(&mut self, about: &str) {
        let signature = "retune(&mut self, old: &$::Tuning, new: &$::Tuning)";
        self.add(about, signature, "self.0.retune(&old.0, &new.0);");
    }
}

const MODULE: char = '$';

/// The item's own type, which wraps what it stores. `kind` is the word for it.
pub fn declaration(item: &Item, kind: &str, derives: &str) -> String {
    let about = format!(
        "The {kind} `{}`: a plain value, to copy, compare and roll back.",
        item.machine.name()
    );
    let about = docs(&item.machine.header.docs, &about);
    format!(
        "{about} #[derive({derives})] pub struct {}({}::Machine);",
        item.name, item.core
    )
}

pub fn debug(item: &Item, body: &str) -> String {
    format!(
        "impl ::core::fmt::Debug for {} {{
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {{ {} }}
        }}",
        item.name,
        item.body(body)
    )
}
