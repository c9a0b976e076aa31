//! Every number of an item in one flat list, and the plays that find theirs in it.

use crate::{Program, frames, mixes};
use sinew_model::{Cue, Length, Machine, MarkId, Node, Pick, Role, Take};
use sinew_runtime::{ClipRecord, Curve, Look, Motion, Play, Reach};
use std::sync::Arc;

#[derive(Default)]
pub struct Tuning {
    pub numbers: Vec<i64>,
    pub plays: Vec<Play>,
    /// For each node.
    pub first_plays: Vec<u32>,
    pub clip_records: usize,
    pub frames: Option<usize>,
    /// For each mix, the most clips that it can show at once.
    pub widths: Vec<usize>,
}

impl Tuning {
    pub fn new(machine: &Machine, weapons: &[Arc<Program>]) -> Self {
        let mut tuning = Self::default();
        let numbers = &mut tuning.numbers;
        numbers.extend_from_slice(machine.numbers.values().as_slice());
        for weapon in weapons {
            numbers.extend_from_slice(&weapon.numbers);
        }
        let has_tails =
            !machine.mixes.is_empty() || machine.nodes.values().any(|node| node.by_marks);
        let mut links = Vec::new();
        for node in machine.nodes.values() {
            tuning.first_plays.push(tuning.plays.len() as u32);
            for take in node.plays() {
                tuning.plays.push(add_play(machine, node, take, numbers));
                if has_tails {
                    links.extend(
                        take.and_then(|take| take.mix)
                            .map(|mix| (numbers.len(), mix)),
                    );
                    numbers
                        .extend_from_slice(&[0, node.cue_number(Cue::Mark(MarkId::new(0))).into()]);
                }
            }
        }
        let first_point = tuning.plays.len();
        mixes::add_points(machine, &mut tuning.plays, numbers);
        tuning.clip_records = numbers.len();
        if reads_clips(machine) {
            add_clips(machine, numbers);
        }
        let records = mixes::add_records(machine, first_point, &mut tuning);
        for (place, mix) in links {
            tuning.numbers[place] = records[mix.index()] as i64;
        }
        tuning.frames = frames::add(machine, &mut tuning.numbers);
        tuning
    }
}

/// Whether it needs the length or the motion of a whole clip while it runs.
fn reads_clips(machine: &Machine) -> bool {
    let mut tables = machine.tables.values();
    machine.is_character()
        || !machine.mixes.is_empty()
        || tables.any(|table| table.ranking().is_some())
        || machine.clips.values().any(|clip| clip.is_extern)
}

fn add_clips(machine: &Machine, numbers: &mut Vec<i64>) {
    let mut curves = Vec::new();
    let first_curve = numbers.len() + machine.clips.len() * ClipRecord::WORDS;
    for clip in machine.clips.values() {
        let curve = (clip.curve.len() > 1).then_some(first_curve + curves.len());
        let motion = Motion::from_parts(*clip.motion);
        numbers.extend_from_slice(&ClipRecord::words(*clip.length, motion, curve));
        if curve.is_some() {
            let keys = clip.curve.iter().map(|key| (key.time, key.motion));
            curves.extend_from_slice(&Curve::words(keys));
        }
    }
    numbers.append(&mut curves);
}

fn add_play(machine: &Machine, node: &Node, take: Option<&Take>, numbers: &mut Vec<i64>) -> Play {
    let record = numbers.len() as u32;
    let fixed_length = node.fixed_length(take);
    let header: [i64; Play::HEADER] = [
        take.map_or(0, |take| *take.from).into(),
        take.map_or(0, Take::length).into(),
        fixed_length.unwrap_or(0).into(),
    ];
    numbers.extend_from_slice(&header);
    let schedule = machine.schedule(node, take);
    for &(offset, cue) in &schedule {
        numbers.extend_from_slice(&[offset.into(), node.cue_number(cue).into()]);
    }
    let follows_clip =
        take.is_some_and(|take| take.open_ended && machine.clips[take.clip].is_extern);
    let cuts_frames = take.is_some_and(|take| {
        (take.reversed || take.slice.is_some()) && !machine.clips[take.clip].frames.is_empty()
    });
    Play {
        clip: take.map(|take| take.clip.index() as u16),
        record,
        cues: schedule.len() as u16,
        ending: machine.ending(node, take),
        reversed: take.is_some_and(|take| take.reversed),
        measured: fixed_length.is_none(),
        look: match (take.and_then(|take| take.mix), &node.length) {
            (None, _) if matches!(node.clip_set.pick, Pick::Blank) => Look::Blank,
            (None, _) => Look::Clip,
            (Some(_), Length::Natural) => Look::Space,
            (Some(_), _) => Look::StretchedSpace,
        },
        reach: match node.role {
            _ if cuts_frames => Reach::Frames,
            _ if !follows_clip => Reach::Fixed,
            Role::Still => Reach::LastFrame,
            _ => Reach::End {
                stretched: !matches!(node.length, Length::Natural),
            },
        },
    }
}
