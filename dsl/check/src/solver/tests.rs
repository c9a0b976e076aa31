use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sinew_model::Comparison;
use sinew_runtime::arith::{real, to_f32};

const RANGES: [(i64, i64); 4] = [(0, 1), (0, 5), (-3, 3), (2, 6)];

#[derive(Clone, Debug)]
enum Sample {
    Known(i64),
    Unknown(usize),
    Apply(Arithmetic, Box<[Sample; 2]>),
    Compare(Comparison, Box<[Sample; 2]>),
    If(Box<[Sample; 3]>),
    All(Vec<Sample>),
    Any(Vec<Sample>),
}

impl Sample {
    fn value(&self, point: &[i64; 4]) -> i64 {
        match self {
            Self::Known(value) => *value,
            Self::Unknown(index) => point[*index],
            Self::Apply(op, sides) => op.apply(sides[0].value(point), sides[1].value(point)),
            Self::Compare(op, sides) => op
                .holds(sides[0].value(point), sides[1].value(point))
                .into(),
            Self::If(parts) => parts[if parts[0].value(point) == 1 { 1 } else { 2 }].value(point),
            Self::All(parts) => parts.iter().all(|part| part.value(point) == 1).into(),
            Self::Any(parts) => parts.iter().any(|part| part.value(point) == 1).into(),
        }
    }

    fn term(&self, solver: &mut Solver, unknowns: &[Term; 4]) -> Term {
        let mut terms = |parts: &[Self]| {
            parts
                .iter()
                .map(|part| part.term(solver, unknowns))
                .collect::<Vec<_>>()
        };
        let parts = match self {
            Self::Known(_) | Self::Unknown(_) => Vec::new(),
            Self::Apply(_, sides) | Self::Compare(_, sides) => terms(&sides[..]),
            Self::If(parts) => terms(&parts[..]),
            Self::All(parts) | Self::Any(parts) => terms(parts),
        };
        match self {
            Self::Known(value) => solver.known(*value),
            Self::Unknown(index) => unknowns[*index],
            Self::Apply(op, _) => solver.apply(*op, parts[0], parts[1]),
            Self::Compare(op, _) => solver.compare(*op, parts[0], parts[1]),
            Self::If(_) => solver.choose(parts[0], parts[1], parts[2]),
            Self::All(_) => solver.all(&parts),
            Self::Any(_) => solver.any(&parts),
        }
    }
}

fn comparison(number: impl Strategy<Value = Sample> + Clone) -> impl Strategy<Value = Sample> {
    (
        prop::sample::select(&Comparison::ALL[..]),
        [number.clone(), number],
    )
        .prop_map(|(op, sides)| Sample::Compare(op, sides.into()))
}

fn number() -> BoxedStrategy<Sample> {
    use Arithmetic::*;
    let known = prop_oneof![9 => -4_i64..8, 1 => prop::sample::select(vec![i64::MAX, i64::MIN, 1 << 32, 1 << 40])];
    let leaf = prop_oneof![
        known.prop_map(Sample::Known),
        (0_usize..4).prop_map(Sample::Unknown)
    ];
    let recursive = leaf.prop_recursive(3, 8, 2, |inner| {
        let op = prop::sample::select(vec![Add, Add, Subtract, Subtract, Multiply, Divide, MultiplyReal, DivideReal, Min, Max]);
        prop_oneof![
            4 => (op, [inner.clone(), inner.clone()]).prop_map(|(op, sides)| Sample::Apply(op, sides.into())),
            1 => (comparison(inner.clone()), inner.clone(), inner).prop_map(|parts| Sample::If(Box::new(parts.into()))),
        ]
    });
    recursive.boxed()
}

fn condition() -> impl Strategy<Value = Sample> {
    prop_oneof![1 => Just(Sample::Unknown(0)), 6 => comparison(number())].prop_recursive(
        3,
        12,
        4,
        |inner| {
            let list = prop::collection::vec(inner, 2..5);
            prop_oneof![2 => list.clone().prop_map(Sample::All), 1 => list.prop_map(Sample::Any)]
        },
    )
}

fn points() -> Vec<[i64; 4]> {
    RANGES
        .iter()
        .enumerate()
        .fold(vec![[0; 4]], |points, (index, &(low, high))| {
            let with = |mut point: [i64; 4], value| {
                point[index] = value;
                point
            };
            points
                .into_iter()
                .flat_map(|point| (low..=high).map(move |value| with(point, value)))
                .collect()
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn it_agrees_with_brute_force(sample in condition()) {
        let mut solver = Solver::new(u64::MAX);
        let unknowns = RANGES.map(|range| solver.unknown(range, 1));
        let term = sample.term(&mut solver, &unknowns);
        let holding: Vec<_> = points().into_iter().filter(|point| sample.value(point) == 1).collect();
        match solver.solve(term) {
            Answer::Impossible => prop_assert_eq!(holding.first(), None),
            Answer::GaveUp => prop_assert!(false, "gave up"),
            Answer::Possible(Example(values)) => {
                let value = |index: usize| values.iter().find(|(term, _)| *term == unknowns[index]).map_or(RANGES[index].0, |found| found.1);
                prop_assert!(holding.contains(&[0, 1, 2, 3].map(value)));
                let thirds = holding.iter().map(|point| Interval::point(point[2].into()));
                prop_assert_eq!(Some(solver.extremes(term, unknowns[2])), thirds.reduce(Interval::join));
            }
        }
    }
}

#[test]
fn wide_variables_are_compared_without_counting_through_them() {
    let mut solver = Solver::new(1_000);
    let [a, b] = [(); 2].map(|()| solver.unknown((0, u32::MAX.into()), 1));
    let parts = [
        solver.compare(Comparison::Less, a, b),
        solver.compare(Comparison::AtMost, b, a),
    ];
    let both = solver.all(&parts);
    assert!(matches!(solver.solve(both), Answer::Impossible));
}

#[test]
fn a_hard_question_is_given_up_and_not_guessed() {
    let mut solver = Solver::new(20_000);
    let [a, b] = [(); 2].map(|()| solver.unknown((2, u32::MAX.into()), 1));
    let product = solver.apply(Arithmetic::Multiply, a, b);
    let prime = solver.known((1 << 61) - 1);
    let factored = solver.compare(Comparison::Equal, product, prime);
    assert!(matches!(solver.solve(factored), Answer::GaveUp));
}

const REALS: [f32; 11] = [
    f32::NEG_INFINITY,
    -2e9,
    -0.5,
    -1e-30,
    f32::NAN,
    1e-30,
    0.25,
    1.0,
    16_777_216.0,
    2e9,
    f32::INFINITY,
];

/// A comparison of three `f32`s, as a spec would write it.
fn comparison_of_reals() -> impl Strategy<Value = Sample> {
    use Arithmetic::*;
    let input = (0_usize..3).prop_map(Sample::Unknown);
    let known =
        prop::sample::select(vec![0.5, 2.0, -1.0, 1e9]).prop_map(|x| Sample::Known(real(x)));
    let op = prop::sample::select(vec![Add, Subtract, Min, Max]);
    let applied = (
        op,
        input.clone(),
        prop_oneof![3 => known, 1 => input.clone()],
    )
        .prop_map(|(op, a, b)| Sample::Apply(op, Box::new([a, b])));
    comparison(prop_oneof![input, applied].boxed())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn its_answers_about_reals_hold_at_run_time(parts in prop::collection::vec(comparison_of_reals(), 2..4)) {
        let sample = Sample::All(parts);
        let mut solver = Solver::new(100_000);
        let unknowns = [(); 4].map(|()| solver.unknown((i64::MIN, i64::MAX), F32));
        let term = sample.term(&mut solver, &unknowns);
        match solver.solve(term) {
            Answer::GaveUp => {}
            Answer::Possible(example) => {
                let as_given = |unknown| real(to_f32(example.value(unknown).unwrap_or(0)));
                prop_assert_eq!(sample.value(&unknowns.map(as_given)), 1);
            }
            Answer::Impossible => {
                for n in 0..REALS.len().pow(3) {
                    let point = [0, 1, 2, 3].map(|place| real(REALS[n / REALS.len().pow(place) % REALS.len()]));
                    prop_assert_eq!(sample.value(&point), 0);
                }
            }
        }
    }
}
