//! The JSON that Aseprite exports beside a sheet, with its frames as a hash or an array.

#[cfg(feature = "drawing")]
pub mod sheet;

use super::malformed;
use super::timeline::{Tag, Timeline};
use jsonc_parser::ast::{Object, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions};
use sinew_dsl::asset::Problem;
use sinew_runtime::Time;

const EXPORT: &str = "in Aseprite, choose File > Export Sprite Sheet, with JSON Data and Tags";

fn parse(text: &str) -> Result<Value<'_>, Problem> {
    let parsed =
        jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &ParseOptions::default())
            .map_err(|error| {
                let cause = error.kind().to_string().to_lowercase();
                malformed(
                    format!("is not JSON on line {}: {cause}", error.line_display()),
                    EXPORT,
                )
            })?;
    parsed.value.ok_or_else(|| malformed("is empty", EXPORT))
}

pub fn read(text: &str) -> Result<Timeline, Problem> {
    let root = parse(text)?;
    let file = File(text);
    let root = file.object(&root, "the file")?;
    let mut tags = Vec::new();
    if let Some(meta) = field(root, "meta")
        && let Some(list) = field(file.object(meta, "`meta`")?, "frameTags")
    {
        let list = list
            .as_array()
            .ok_or_else(|| file.fault(list, "`frameTags` is not a list"))?;
        for tag in &list.elements {
            tags.push(file.tag(tag)?);
        }
    }
    let mut lengths = Vec::new();
    for frame in file.frames(file.required(root, "frames")?, !tags.is_empty())? {
        lengths.push(Time::millis(
            file.whole(file.object(frame, "a frame")?, "duration")?,
        ));
    }
    Ok(Timeline { lengths, tags })
}

fn field<'v, 'a>(object: &'v Object<'a>, key: &str) -> Option<&'v Value<'a>> {
    let value = &object.get(key)?.value;
    value.as_null_keyword().is_none().then_some(value)
}

/// The text, to say on which line a fault is.
struct File<'t>(&'t str);

impl File<'_> {
    fn fault(&self, place: &impl Ranged, what: &str) -> Problem {
        let line = 1 + self
            .0
            .bytes()
            .take(place.start())
            .filter(|&byte| byte == b'\n')
            .count();
        malformed(
            format!("is not as Aseprite exports it: on line {line}, {what}"),
            EXPORT,
        )
    }

    fn object<'v, 'a>(&self, value: &'v Value<'a>, what: &str) -> Result<&'v Object<'a>, Problem> {
        value
            .as_object()
            .ok_or_else(|| self.fault(value, &format!("{what} is not an object")))
    }

    fn required<'v, 'a>(
        &self,
        object: &'v Object<'a>,
        key: &str,
    ) -> Result<&'v Value<'a>, Problem> {
        field(object, key).ok_or_else(|| self.fault(object, &format!("`{key}` is missing")))
    }

    fn text<'v>(&self, object: &'v Object, key: &str) -> Result<&'v str, Problem> {
        match self.required(object, key)? {
            Value::StringLit(text) => Ok(&text.value),
            other => Err(self.fault(other, &format!("`{key}` is not a string"))),
        }
    }

    /// Aseprite writes some numbers as strings.
    fn whole(&self, object: &Object, key: &str) -> Result<u32, Problem> {
        let value = self.required(object, key)?;
        let digits = match value {
            Value::NumberLit(number) => number.value,
            Value::StringLit(text) => &text.value,
            _ => "",
        };
        match digits.parse::<f64>() {
            Ok(number) if number == f64::from(number as u32) => Ok(number as u32),
            _ => Err(self.fault(
                value,
                &format!("`{key}` is not a whole number from 0 to {}", u32::MAX),
            )),
        }
    }

    fn tag(&self, tag: &Value) -> Result<Tag, Problem> {
        let tag = self.object(tag, "a tag")?;
        let direction = field(tag, "direction").map(|_| self.text(tag, "direction"));
        let (reversed, ping_pong) = match direction.transpose()? {
            None | Some("forward") => (false, false),
            Some("reverse") => (true, false),
            Some("pingpong") => (false, true),
            Some("pingpong_reverse") => (true, true),
            Some(other) => {
                let what = format!(
                    "{other:?} is not `forward`, `reverse`, `pingpong` or `pingpong_reverse`"
                );
                return Err(self.fault(tag, &what));
            }
        };
        let repeat = field(tag, "repeat").map(|_| self.whole(tag, "repeat"));
        Ok(Tag {
            name: self.text(tag, "name")?.to_owned(),
            from: self.whole(tag, "from")? as usize,
            to: self.whole(tag, "to")? as usize,
            reversed,
            ping_pong,
            repeat: repeat.transpose()?.unwrap_or(0) as usize,
        })
    }

    /// In the order of their numbers.
    fn frames<'v, 'a>(
        &self,
        frames: &'v Value<'a>,
        has_tags: bool,
    ) -> Result<Vec<&'v Value<'a>>, Problem> {
        let mut named = match frames {
            Value::Array(list) => Vec::from_iter(list.elements.iter().map(|frame| {
                let name = frame.as_object().and_then(|own| own.get_string("filename"));
                (name.map_or("", |name| &name.value), frame)
            })),
            Value::Object(hash) => Vec::from_iter(
                hash.properties
                    .iter()
                    .map(|own| (own.name.as_str(), &own.value)),
            ),
            _ => return Err(self.fault(frames, "`frames` is neither a list nor an object")),
        };
        if let Some(mut numbers) = numbering(&named) {
            // A tool that sorts the keys of a hash puts frame 10 before frame 2.
            if frames.as_object().is_some() {
                named.sort_by_key(|(name, _)| split_number(name));
            }
            numbers.sort_unstable();
            if let Some(pair) = numbers
                .windows(2)
                .find(|pair| has_tags && pair[1] - pair[0] > 1)
            {
                let message = format!(
                    "lacks frame {}, so its tags may name other frames than they should",
                    pair[0] + 1
                );
                return Err(malformed(message, "export it without Ignore Empty"));
            }
        }
        Ok(named.into_iter().map(|(_, frame)| frame).collect())
    }
}

/// The number in each frame's name, if they differ in nothing else, as `hero 0.aseprite` and
/// `hero 1.aseprite` do.
fn numbering(frames: &[(&str, &Value)]) -> Option<Vec<u32>> {
    let (pattern, _) = split_number(frames.first()?.0)?;
    let number = |(name, _): &(&str, _)| {
        split_number(name)
            .filter(|own| own.0 == pattern)
            .map(|own| own.1)
    };
    frames.iter().map(number).collect()
}

/// What stands before and after the last number in a name, and that number.
fn split_number(name: &str) -> Option<([&str; 2], u32)> {
    let through = name.trim_end_matches(|letter: char| !letter.is_ascii_digit());
    let before = through.trim_end_matches(|letter: char| letter.is_ascii_digit());
    Some((
        [before, &name[through.len()..]],
        through[before.len()..].parse().ok()?,
    ))
}
