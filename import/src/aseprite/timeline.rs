//! What both formats say, and how Aseprite plays it.

use super::{malformed, problem, too_large};
use sinew_dsl::asset::{Animation, Cause, Origin, Problem};
use sinew_dsl::limits::SPRITE_FRAMES;
use sinew_dsl::sprite::{Frame, Reel, Sprite};
use sinew_runtime::Time;
use std::collections::HashMap;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

pub struct Timeline {
    /// Of each frame.
    pub lengths: Vec<Time>,
    pub tags: Vec<Tag>,
}

pub struct Tag {
    pub name: String,
    pub from: usize,
    /// It is included.
    pub to: usize,
    /// Whether the first pass runs from `to` to `from`.
    pub reversed: bool,
    pub ping_pong: bool,
    /// It is 0 if the file gives none.
    pub repeat: usize,
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from frame {} to {}", self.from, self.to)
    }
}

impl Timeline {
    pub fn sprite(mut self, path: &Path) -> Result<Sprite, Problem> {
        self.check()?;
        if self.tags.is_empty() {
            self.tags.push(Tag {
                name: String::new(),
                from: 0,
                to: self.lengths.len() - 1,
                reversed: false,
                ping_pong: false,
                repeat: 0,
            });
        }
        let file = Arc::<Path>::from(path);
        let (mut animations, mut reels) = (Vec::new(), Vec::new());
        let mut room = SPRITE_FRAMES;
        for (place, tag) in self.tags.iter().enumerate() {
            let reel = self.reel(tag, room)?;
            room -= reel.frames.len();
            animations.push(Animation {
                name: Some(tag.name.clone()).filter(|name| !name.is_empty()),
                origin: Origin {
                    file: file.clone(),
                    place,
                    root: None,
                    joints: Arc::default(),
                    path: None,
                },
                length: reel.frames.last().map_or(0, |last| last.end),
            });
            reels.push(reel);
        }
        Ok(Sprite { animations, reels })
    }

    fn check(&self) -> Result<(), Problem> {
        let count = self.lengths.len();
        if count == 0 {
            return Err(malformed(
                "has no frames",
                "export it again, with its frames",
            ));
        } else if count > SPRITE_FRAMES {
            return Err(too_large(SPRITE_FRAMES, "frames"));
        } else if let Some(frame) = self.lengths.iter().position(|&own| own == Time::ZERO) {
            let message = format!("gives frame {frame} no time");
            return Err(malformed(message, "give it a duration of at least 1 ms"));
        }
        let mut named = HashMap::new();
        for tag in &self.tags {
            let name = &tag.name;
            if tag.from > tag.to {
                let message = format!("has a tag {name:?} that runs {tag}");
                return Err(malformed(
                    message,
                    "put the earlier frame first, and make its direction `reverse`",
                ));
            } else if tag.to >= count {
                let message = format!(
                    "has a tag {name:?} {tag}, but its last frame is {}",
                    count - 1
                );
                return Err(malformed(
                    message,
                    "shorten the tag, or export every frame, the empty ones too",
                ));
            } else if let Some(first) = named.insert(name, tag).filter(|_| !name.is_empty()) {
                let message = format!("has two tags called {name:?}: {first}, and {tag}");
                return Err(problem(
                    Cause::Namesakes,
                    message,
                    Some("give each a name of its own"),
                ));
            }
        }
        Ok(())
    }

    /// It has at most `room` frames.
    fn reel(&self, tag: &Tag, room: usize) -> Result<Reel, Problem> {
        let stride = tag.to - tag.from;
        // A ping-pong with no count goes there and back, and shows the frame at each turn once.
        let passes = match tag.repeat {
            0 if tag.ping_pong => 2,
            repeat => repeat.max(1),
        };
        let count = match tag.ping_pong {
            true => passes.saturating_mul(stride).saturating_add(1),
            false => passes.saturating_mul(stride + 1),
        };
        if count > room {
            let what = format!(
                "frames in all its tags, counting every repeat, and {:?} goes past that",
                tag.name
            );
            return Err(too_large(SPRITE_FRAMES, &what));
        }
        let mut frames = Vec::new();
        let mut end = Time::ZERO;
        for step in 0..count {
            let along = match tag.ping_pong && stride != 0 {
                true => stride - stride.abs_diff(step % (2 * stride)),
                false => step % (stride + 1),
            };
            let number = if tag.reversed {
                tag.to - along
            } else {
                tag.from + along
            };
            end += self.lengths[number];
            frames.push(Frame {
                number: number as u16,
                end: end.units(),
            });
        }
        if end == Time::MAX {
            let seconds = Time::MAX.units() / Time::UNITS_PER_SECOND;
            return Err(too_large(
                seconds as usize,
                &format!("seconds in the tag {tag}"),
            ));
        }
        let returns = tag.ping_pong && stride != 0 && passes.is_multiple_of(2);
        Ok(Reel { frames, returns })
    }
}
