//! A space as each skin and each random draw leaves it, with one clip for each row.

use crate::context::Context;
use sinew_base::{Code, Span, limits, order};
use sinew_model::{
    Aside, Choice, ClipSet, Draw, MarkId, Mix, NumberId, Pick, Point, SpaceId, Take,
};

/// A row of a space.
pub struct Row {
    pub takes: Vec<Take>,
    pub choice: Choice,
    pub place: [i64; 2],
    pub is_free: bool,
    pub span: Span,
}

/// The weights of a space's mixes are scaled to sum to no more than this, which fits a random draw.
const TOTAL_WEIGHT: f64 = (1 << 30) as f64;

/// A take for each mix, and how one is picked.
pub fn of_space(cx: &mut Context, space: SpaceId, rows: &[Row]) -> ClipSet {
    let is_skinned = rows.iter().any(|row| row.choice.is_skinned());
    let skins = if is_skinned {
        cx.machine.skins.len()
    } else {
        0
    };
    let mut takes = Vec::new();
    let mut draws: Vec<Draw> = Vec::new();
    for skin in 0..=skins {
        let is_like_base = |row: &Row| row.choice.draw(skin).first == row.choice.draw(0).first;
        if skin > 0 && rows.iter().all(is_like_base) {
            draws.push(draws[0]);
            continue;
        }
        match draw(cx, space, rows, skin, &mut takes) {
            Some(draw) => draws.push(draw),
            None => return ClipSet::default(),
        }
    }
    ClipSet {
        takes,
        pick: Pick::Choice(Choice { draws }),
    }
}

/// Adds a take for each way to pick one clip from every row.
fn draw(
    cx: &mut Context,
    space: SpaceId,
    rows: &[Row],
    skin: usize,
    takes: &mut Vec<Take>,
) -> Option<Draw> {
    let first = takes.len();
    let mut count = 1;
    for row in rows {
        count *= row.choice.draw(skin).count;
        if first + count > limits::MIXES {
            let what = "sets of clips in one space, over all its skins and random aliases";
            cx.log.limit(row.span, limits::MIXES, what);
            return None;
        }
    }
    // Dividing a layout into triangles is the dearest part.
    if !cx.spend(count * rows.len().pow(3).div_ceil(8), rows[0].span) {
        return None;
    }
    let mut weights = Vec::new();
    for mut number in 0..count {
        let mut points = Vec::new();
        let mut weight = 1.0;
        for row in rows {
            let draw = row.choice.draw(skin);
            let pick = number % draw.count;
            number /= draw.count;
            if let Some(first) = draw.weights {
                weight *= cx.machine.number(NumberId::new(first.index() + pick)) as f64;
            }
            points.push(point(cx, space, row, &row.takes[draw.first + pick])?);
        }
        weights.push(weight);
        takes.push(add_mix(cx, space, points));
    }
    let weights = (count > 1).then(|| cx.number_run(&whole_weights(&weights)));
    Some(Draw {
        first,
        count,
        weights,
    })
}

fn whole_weights(weights: &[f64]) -> Vec<i64> {
    let scale = (TOTAL_WEIGHT / weights.iter().sum::<f64>()).min(1.0);
    let mut whole = Vec::new();
    for weight in weights {
        whole.push(((weight * scale) as i64).max(1));
    }
    whole
}

fn point(cx: &Context, space: SpaceId, row: &Row, take: &Take) -> Option<Point> {
    let machine = &cx.machine;
    let clip = &machine.clips[take.clip];
    if row.is_free && !clip.looping {
        cx.log.error_with_help(
            Code::BadSpace,
            row.span,
            &format!(
                "`{}` plays once, so it ends with the others and cannot be `free`",
                clip.name
            ),
            "remove `free`",
        );
        return None;
    }
    let stands = machine.spaces[space].by_motion.is_some()
        && !clip.is_extern
        && machine.velocity(take) == [0, 0];
    Some(Point {
        take: take.clone(),
        place: Aside(row.place),
        is_free: clip.looping && (row.is_free || stands || take.length() == 0),
        span: row.span,
    })
}

/// Gives the take that keeps time for the mix.
fn add_mix(cx: &mut Context, space: SpaceId, points: Vec<Point>) -> Take {
    let mut mix = Mix {
        space,
        points,
        marks: Vec::new(),
    };
    let mut take = match mix.lead() {
        Some(lead) => lead.take.clone(),
        // With no phase to share, it is a pose as far as its state can tell.
        None => Take {
            to: mix.points[0].take.from,
            open_ended: false,
            ..mix.points[0].take.clone()
        },
    };
    if mix.lead().is_some() {
        mix.marks = marks_of(cx, &take);
    }
    for point in &mix.points {
        let own = marks_of(cx, &point.take);
        mix.marks.retain(|mark| point.is_free || own.contains(mark));
    }
    take.mix = Some(cx.machine.mixes.push(mix));
    take
}

fn marks_of(cx: &Context, take: &Take) -> Vec<MarkId> {
    let mut marks = Vec::new();
    for mark in &cx.machine.clips[take.clip].marks {
        if take.offset(*mark.time).is_some() {
            marks.push(mark.mark);
        }
    }
    order::sort(&mut marks);
    marks.dedup();
    marks
}
