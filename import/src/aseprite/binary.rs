//! An `.aseprite` file.
//!
//! Only the headers and the tags are parsed, and every other chunk is stepped over. The crate's
//! parser for a whole file refuses a palette of more than 256 colours, and panics on some damage.

use super::malformed;
use super::timeline::{Tag, Timeline};
use aseprite_loader::binary::chunk_type::{ChunkType, parse_chunk_type};
use aseprite_loader::binary::chunks::tags::{self, AnimationDirection, parse_tags_chunk};
use aseprite_loader::binary::header::parse_header;
use aseprite_loader::binary::scalars::{dword, word};
use sinew_dsl::asset::Problem;
use sinew_dsl::limits::SPRITE_FRAMES;
use sinew_runtime::Time;

const FRAME_MAGIC: u16 = 0xf1fa;
const SAVE_AGAIN: &str = "save it again from Aseprite";

pub fn read(bytes: &[u8]) -> Result<Timeline, Problem> {
    let (mut rest, header) = parse_header(bytes).map_err(|_| match bytes {
        [] => malformed("is empty", SAVE_AGAIN),
        _ => malformed(
            "does not begin as Aseprite's files do",
            "save it from Aseprite; if it is kept in Git LFS, run `git lfs pull`",
        ),
    })?;
    let mut timeline = Timeline {
        lengths: Vec::new(),
        tags: Vec::new(),
    };
    for number in 0..header.frames {
        let damaged =
            |what: &str| malformed(format!("is damaged: frame {number} {what}"), SAVE_AGAIN);
        let frame = take_block(&mut rest).ok_or_else(|| damaged("is cut off"))?;
        let (millis, count, mut chunks) =
            frame_header(frame).ok_or_else(|| damaged("does not begin as a frame does"))?;
        #[allow(deprecated, reason = "old files have one duration for all frames")]
        let millis = if millis == 0 { header.speed } else { millis };
        timeline.lengths.push(Time::millis(millis.into()));
        for _ in 0..count {
            let chunk = take_block(&mut chunks).and_then(|chunk| parse_chunk_type(chunk).ok());
            let (data, kind) = chunk.ok_or_else(|| damaged("has a chunk that is cut off"))?;
            // So many are refused in any case.
            if matches!(kind, Ok(ChunkType::Tags)) && timeline.tags.len() <= SPRITE_FRAMES {
                let (_, chunk) =
                    parse_tags_chunk(data).map_err(|_| damaged("has tags that cannot be read"))?;
                for own in &chunk.tags {
                    timeline.tags.push(tag(own)?);
                }
            }
        }
    }
    if !rest.is_empty() && bytes.len() - rest.len() < header.file_size as usize {
        let message = format!(
            "is damaged: it goes on after the {} frames that it should have",
            header.frames
        );
        return Err(malformed(message, SAVE_AGAIN));
    }
    Ok(timeline)
}

/// A frame or a chunk, without the size that it starts with.
fn take_block<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (rest, size) = dword(bytes).ok()?;
    let (block, rest) = rest.split_at_checked((size as usize).checked_sub(size_of::<u32>())?)?;
    *bytes = rest;
    Some(block)
}

/// Its duration, how many chunks it has, and those.
fn frame_header(frame: &[u8]) -> Option<(u16, u32, &[u8])> {
    let (rest, magic) = word(frame).ok()?;
    let (rest, old_count) = word(rest).ok()?;
    let (rest, millis) = word(rest).ok()?;
    let (rest, _reserved) = word(rest).ok()?;
    let (chunks, count) = dword(rest).ok()?;
    let count = if count == 0 { old_count.into() } else { count };
    (magic == FRAME_MAGIC).then_some((millis, count, chunks))
}

fn tag(tag: &tags::Tag) -> Result<Tag, Problem> {
    let (reversed, ping_pong) = match tag.animation_direction {
        AnimationDirection::Forward => (false, false),
        AnimationDirection::Reverse => (true, false),
        AnimationDirection::PingPong => (false, true),
        AnimationDirection::PingPongReverse => (true, true),
        AnimationDirection::Unknown(_) => {
            let message = format!("has a tag {:?} with an unknown direction", tag.name);
            return Err(malformed(message, "choose forward, reverse or a ping-pong"));
        }
    };
    Ok(Tag {
        name: tag.name.to_owned(),
        from: (*tag.frames.start()).into(),
        to: (*tag.frames.end()).into(),
        reversed,
        ping_pong,
        repeat: tag.animation_repeat.into(),
    })
}
