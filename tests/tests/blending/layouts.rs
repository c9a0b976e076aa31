//! What holds for the weights of any layout, against geometry in floating point.

use crate::stage::{GRAIN, Stage};
use fastrand::Rng;
use sinew::Time;
use sinew_tests::random::batch;
use std::f64::consts::TAU;

type Point = [f64; 2];

/// All lie within this of the origin.
const REACH: f64 = 10.0;

struct Layout {
    points: Vec<Point>,
    item: Stage,
}

impl Layout {
    fn new(points: Vec<Point>) -> Self {
        let numbered = || points.iter().enumerate();
        let clips = numbered().map(|(own, _)| format!("clip c{own}: 0ms, loop;"));
        let rows = numbered().map(|(own, [x, y])| format!("{x}, {y} => c{own};"));
        let text = format!(
            "character Item {{
                input x: f32; input y: f32; {} space mix(x, y) {{ {} }}
                machine {{ group main {{ state only: mix; }} }}
            }}",
            String::from_iter(clips),
            String::from_iter(rows)
        );
        Self {
            item: Stage::from_text(&text),
            points,
        }
    }

    /// One for each point. None is negative, and they sum to exactly 1.
    fn weights(&mut self, [x, y]: Point) -> Vec<f64> {
        self.item.real("x", x as f32).real("y", y as f32).run(1);
        let mut weights = vec![0.0; self.points.len()];
        for track in self.item.instance().pose(Time::ZERO) {
            assert!(track.weight >= 0.0);
            weights[usize::from(track.point)] += f64::from(track.weight);
        }
        assert_eq!(
            weights.iter().sum::<f64>(),
            1.0,
            "{x} {y} {:?}",
            self.points
        );
        weights
    }

    /// The sides of its outline, anticlockwise.
    fn outline(&self) -> Vec<[Point; 2]> {
        let all = &self.points;
        let pairs = all.iter().flat_map(|&a| all.iter().map(move |&b| [a, b]));
        let is_side = |&[a, b]: &[Point; 2]| a != b && all.iter().all(|&c| turn(a, b, c) > -1e-9);
        Vec::from_iter(pairs.filter(is_side))
    }
}

fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn between(a: Point, b: Point, part: f64) -> Point {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * part)
}

fn nearest(outline: &[[Point; 2]], at: Point) -> Point {
    if outline.iter().all(|&[a, b]| turn(a, b, at) >= 0.0) {
        return at;
    }
    let feet = outline.iter().map(|&[a, b]| {
        let along = (at[0] - a[0]) * (b[0] - a[0]) + (at[1] - a[1]) * (b[1] - a[1]);
        between(a, b, (along / distance(a, b).powi(2)).clamp(0.0, 1.0))
    });
    feet.min_by(|&a, &b| distance(a, at).total_cmp(&distance(b, at)))
        .unwrap()
}

/// That of the thinnest triangle that these points make.
fn least_height(points: &[Point]) -> f64 {
    let mut least = REACH;
    for &a in points {
        for &b in points {
            let heights = points.iter().map(|&c| turn(a, b, c).abs() / distance(a, b));
            least = heights.filter(|&own| own > 1e-9).fold(least, f64::min);
        }
    }
    least
}

fn most_apart(one: &[f64], other: &[f64]) -> f64 {
    let gaps = one.iter().zip(other).map(|(a, b)| (a - b).abs());
    gaps.fold(0.0, f64::max)
}

/// As a person would write it.
fn written(point: Point) -> Point {
    point.map(|part| (part * 1_000.0).round() / 1_000.0 + 0.0)
}

fn anywhere(dice: &mut Rng, reach: f64) -> Point {
    [(); 2].map(|()| (dice.f64() * 2.0 - 1.0) * reach)
}

fn scattered(dice: &mut Rng) -> Vec<Point> {
    Vec::from_iter((0..dice.u32(3..=20)).map(|_| written(anywhere(dice, REACH))))
}

/// Its own mirror image, like the next two.
fn grid(dice: &mut Rng) -> Vec<Point> {
    let [columns, rows] = [(); 2].map(|()| dice.u32(2..=5));
    let [wide, high] = [(); 2].map(|()| dice.choice([0.1, 0.3, 1.0, 1.7, 4.5]).unwrap());
    let place = |index: u32, count: u32| f64::from(index) - f64::from(count - 1) / 2.0;
    let points = (0..columns * rows).map(|own| {
        written([
            place(own % columns, columns) * wide,
            place(own / columns, rows) * high,
        ])
    });
    Vec::from_iter(points)
}

fn circles(dice: &mut Rng) -> Vec<Point> {
    let count = dice.choice([3, 4, 5, 6, 8, 12]).unwrap();
    let mut points = Vec::from_iter(dice.bool().then_some([0.0; 2]));
    for radius in &[5.0, 1.5][..dice.usize(1..=2)] {
        let angles = (0..count).map(|own| f64::from(own) * TAU / f64::from(count));
        points.extend(angles.map(|angle| written([radius * angle.sin(), radius * angle.cos()])));
    }
    points
}

fn mirrored(dice: &mut Rng) -> Vec<Point> {
    let mut points = vec![written([0.0, dice.f64() * REACH])];
    for _ in 0..dice.u32(1..=8) {
        let [x, y] = written([0.1 + dice.f64() * 9.0, (dice.f64() * 2.0 - 1.0) * REACH]);
        points.extend([[x, y], [-x, y]]);
    }
    points
}

fn nearly_in_line(dice: &mut Rng) -> Vec<Point> {
    let slope = dice.f64() - 0.5;
    let points = (0..dice.i32(3..=8)).map(|own| {
        let x = f64::from(own) * 2.0 - 7.0;
        written([
            x,
            x * slope + f64::from(own % 2) * 0.01 + dice.f64() * 0.004,
        ])
    });
    Vec::from_iter(points)
}

type Shape = fn(&mut Rng) -> Vec<Point>;

const SYMMETRIC: [Shape; 3] = [grid, circles, mirrored];
const ALL: [Shape; 5] = [grid, circles, mirrored, scattered, nearly_in_line];

fn for_each(shapes: &[Shape], mut test: impl FnMut(&mut Layout, &mut Rng)) {
    for seed in batch(8) {
        for shape in shapes {
            let mut dice = Rng::with_seed(seed);
            let mut points = shape(&mut dice);
            dice.shuffle(&mut points);
            test(&mut Layout::new(points), &mut dice);
        }
    }
}

/// Between two points or three, or anywhere around them.
fn place(layout: &Layout, dice: &mut Rng) -> Point {
    let [a, b, c] = [(); 3].map(|()| *dice.choice(&layout.points).unwrap());
    let on_line = between(a, b, dice.f64());
    let at = match dice.u8(..4) {
        0 => on_line,
        1 => anywhere(dice, 2.0 * REACH),
        _ => between(on_line, c, dice.f64()),
    };
    at.map(|part| f64::from(part as f32))
}

#[test]
fn at_a_point_only_its_clip_plays() {
    for_each(&ALL, |layout, _| {
        for (own, point) in layout.points.clone().into_iter().enumerate() {
            let weights = layout.weights(point);
            assert_eq!(weights[own], 1.0, "{point:?} in {:?}", layout.points);
        }
    });
}

#[test]
fn the_weighted_points_add_up_to_the_parameter_or_the_nearest_place_on_the_outline() {
    for_each(&ALL, |layout, dice| {
        let outline = layout.outline();
        for _ in 0..60 {
            let at = place(layout, dice);
            let weights = layout.weights(at);
            let sum = [0, 1].map(|axis| {
                let parts = weights.iter().zip(&layout.points);
                parts.map(|(weight, point)| weight * point[axis]).sum()
            });
            assert!(
                distance(sum, nearest(&outline, at)) < 6.0 * REACH * f64::from(GRAIN),
                "{at:?} gave {sum:?} in {:?}",
                layout.points
            );
        }
    });
}

/// Halving a way, and keeping the half over which more changes, closes in on any jump.
#[test]
fn weights_change_continuously() {
    for_each(&ALL, |layout, dice| {
        for _ in 0..8 {
            let mut ends = [(); 2].map(|()| place(layout, dice));
            let mut weights = ends.map(|end| layout.weights(end));
            while distance(ends[0], ends[1]) > 2e-5 {
                let middle = between(ends[0], ends[1], 0.5);
                let own = layout.weights(middle);
                let calmer = most_apart(&weights[0], &own) > most_apart(&weights[1], &own);
                (ends[usize::from(calmer)], weights[usize::from(calmer)]) = (middle, own);
            }
            // Across a triangle a weight goes from 0 to 1, however thin that is.
            let shows = |&own: &usize| weights[0][own] + weights[1][own] != 0.0;
            let corners = (0..layout.points.len()).filter(shows);
            let height = least_height(&Vec::from_iter(corners.map(|own| layout.points[own])));
            assert!(
                most_apart(&weights[0], &weights[1]) < 0.002 + 6e-5 / height,
                "{weights:?} at {ends:?} in {:?}",
                layout.points
            );
        }
    });
}

#[test]
fn a_layout_that_is_its_own_mirror_image_gives_mirrored_weights() {
    for_each(&SYMMETRIC, |layout, dice| {
        let points = layout.points.clone();
        let image = |&[x, y]: &Point| points.iter().position(|&own| own == [-x, y]).unwrap();
        for _ in 0..30 {
            let [x, y] = place(layout, dice);
            let (own, other) = (layout.weights([x, y]), layout.weights([-x, y]));
            let other = Vec::from_iter(points.iter().map(|point| other[image(point)]));
            assert!(
                most_apart(&own, &other) <= 8.0 * f64::from(GRAIN),
                "{own:?} and {other:?} at {x} {y} in {points:?}"
            );
        }
    });
}

#[test]
fn the_corners_of_any_cell_of_a_grid_share_its_centre() {
    for_each(&[grid], |layout, _| {
        let points = layout.points.clone();
        let after = |own: Point, axis: usize| {
            let further = points.iter().map(|other| other[axis]);
            further.filter(|&other| other > own[axis]).reduce(f64::min)
        };
        for &corner in &points {
            if let (Some(x), Some(y)) = (after(corner, 0), after(corner, 1)) {
                let weights = layout.weights(between(corner, [x, y], 0.5));
                let quarters = weights.iter().filter(|&own| (own - 0.25).abs() < 0.001);
                assert_eq!(quarters.count(), 4, "{weights:?} in {points:?}");
            }
        }
    });
}

#[test]
fn odd_parameters_still_give_weights_that_sum_to_one() {
    let odd = [
        f64::NAN,
        f64::INFINITY,
        f64::NEG_INFINITY,
        1e30,
        -3e9,
        1e-40,
    ];
    for_each(&ALL, |layout, dice| {
        assert_eq!(layout.weights([f64::NAN; 2]), layout.weights([0.0; 2]));
        for _ in 0..10 {
            layout.weights([(); 2].map(|()| dice.choice(odd).unwrap()));
        }
    });
}
