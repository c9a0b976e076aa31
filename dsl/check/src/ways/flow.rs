//! Carries values from point to point until nothing changes, and notes each way that they take.
//!
//! It ends because intervals only grow, and a bound that has moved too often goes to the end of its
//! range.

use super::course::{self, Course, Finish};
use super::drift::{self, Drift, Wait};
use super::{Point, Way, Ways, stall, tracked};
use crate::Checker;
use crate::coupling::is_changeable;
use crate::encoder::{Encoder, Scene, Symbol};
use crate::liveness::Liveness;
use crate::solver::{Interval, Term};
use sinew_model::{Cue, Edge, GroupKind, LayerId, Length, NodeId, RuleId, StateId, Trigger};

/// For one layer. It takes at most half of what the item has left, so as not to use that up.
const STEPS: u64 = 1_000_000;
/// How often a point's values may grow before they are taken to be the whole range.
const PATIENCE: u8 = 3;

/// A course has three points for each number of cues fired. The second is for when all that moves
/// by itself has come to rest: without that, a timer that ran on entry would seem to run for ever.
/// The third is for when the playhead has too.
const LATE: usize = 1;
const HALTED: usize = 2;
const PER_CUE: usize = 3;

/// Where a point lies.
#[derive(Clone, Copy)]
struct Place {
    /// By index in the node's courses.
    course: usize,
    fired: usize,
    growths: u8,
    is_waiting: bool,
}

struct Plan {
    courses: Vec<Course>,
    /// The first point of each course.
    firsts: Vec<usize>,
    /// For each tracked symbol, whether the node tests it.
    tested: Vec<bool>,
    edges: Vec<Edge>,
}

/// A way that has been followed from a point, and has yet to arrive.
struct Passage<'p> {
    before: &'p [Interval],
    /// For each tracked symbol, whether `given` may say more about it than `before` does.
    tested: &'p [bool],
    given: Term,
    scene: Scene,
    /// Whether all that moves by itself was at rest where it sets out.
    is_late: bool,
}

struct Flow<'c, 'm> {
    liveness: &'c Liveness,
    encoder: &'c mut Encoder<'m>,
    /// It gives up when the solver has no more steps left than this.
    reserve: u64,
    /// For each node. One of another layer has no courses.
    plans: &'c [Plan],
    tracked: Vec<Symbol>,
    ranges: Vec<Interval>,
    /// Whether a meter or `elapsed` is tracked.
    glides: bool,
    points: Vec<Point>,
    places: Vec<Place>,
    /// The values with which the layer can be cut short: by a goal, or by a change of weapon.
    anytime: Option<Vec<Interval>>,
    anytime_growths: u8,
    is_anytime_waiting: bool,
}

pub fn run(checker: &mut Checker, layer: LayerId) -> Option<Ways> {
    let machine = checker.machine;
    let tracked = tracked::in_layer(checker, layer);
    let encoder = &mut checker.encoder;
    let glides = tracked.iter().any(|&symbol| drift::glides(symbol));
    let steps = encoder.solver.steps_left();
    let reserve = steps - STEPS.min(steps / 2);
    let mut plans = Vec::new();
    let mut points = Vec::new();
    let mut places = Vec::new();
    for (id, node) in machine.nodes.iter() {
        let mut plan = Plan {
            courses: Vec::new(),
            firsts: Vec::new(),
            tested: Vec::new(),
            edges: Vec::new(),
        };
        if machine.layer_of(node.state) == layer {
            plan.courses = course::courses(encoder, id);
            if glides {
                plan.edges = machine.edges(node);
            }
            let mut tested = Vec::new();
            if !tracked.is_empty() {
                tracked::add_tested(machine, node, &mut tested);
            }
            for symbol in &tracked {
                plan.tested.push(tested.contains(symbol));
            }
        }
        for (index, course) in plan.courses.iter().enumerate() {
            plan.firsts.push(points.len());
            add_points(id, index, course, &mut points, &mut places);
            encoder.solver.spend(8 * (1 + course.cues.len()));
        }
        if encoder.solver.steps_left() <= reserve {
            return None;
        }
        plans.push(plan);
    }
    let mut ranges = Vec::new();
    let mut initial = Vec::new();
    for &symbol in &tracked {
        let (range, value) = match symbol {
            Symbol::Var(var) => (
                Interval::between(machine.var_range(var)),
                encoder.term(&machine.vars[var].initial, &Scene::nowhere()),
            ),
            Symbol::Meter(meter) => (
                Interval::between(machine.meter_range(meter)),
                encoder
                    .solver
                    .known(machine.number(machine.meters[meter].start)),
            ),
            // Entering a state sets it.
            Symbol::Elapsed(_) => {
                let any = encoder.read(symbol, &Scene::nowhere());
                (encoder.solver.range(any), any)
            }
            _ => (Interval::EITHER, Term::FALSE),
        };
        ranges.push(range);
        initial.push(encoder.solver.range(value));
    }
    let mut flow = Flow {
        liveness: &checker.liveness,
        encoder,
        reserve,
        glides,
        plans: &plans,
        tracked,
        ranges,
        points,
        places,
        anytime: Some(initial),
        anytime_growths: 0,
        is_anytime_waiting: true,
    };
    flow.settle(layer);
    (!flow.is_spent()).then_some(Ways {
        tracked: flow.tracked,
        points: flow.points,
    })
}

fn add_points(
    node: NodeId,
    index: usize,
    course: &Course,
    points: &mut Vec<Point>,
    places: &mut Vec<Place>,
) {
    let mut open = Vec::new();
    for fired in 0..=course.cues.len() {
        for finish in [course.finish, course.finish, Finish::Halted] {
            points.push(Point {
                node,
                finish,
                open: open.clone(),
                values: None,
                ways: Vec::new(),
            });
            places.push(Place {
                course: index,
                fired,
                growths: 0,
                is_waiting: false,
            });
        }
        match course.cues.get(fired) {
            Some(&(Cue::Open(window), _)) => open.push(window),
            Some(&(Cue::Close(window), _)) => open.retain(|&other| other != window),
            _ => {}
        }
    }
}

impl Flow<'_, '_> {
    fn is_spent(&self) -> bool {
        self.encoder.solver.steps_left() <= self.reserve
    }

    fn settle(&mut self, layer: LayerId) {
        let machine = self.encoder.machine;
        let mut entrances = vec![machine.layers[layer].start];
        for (id, state) in machine.states.iter() {
            let group = &machine.groups[state.group];
            let is_holster = group.kind == GroupKind::Holster && group.first() == id;
            if group.layer == layer && (machine.is_character() || is_holster) {
                entrances.push(id);
            }
        }
        let mut has_news = true;
        while std::mem::take(&mut has_news) && !self.is_spent() {
            if std::mem::take(&mut self.is_anytime_waiting) {
                for &state in &entrances {
                    self.enter_anytime(state);
                }
            }
            self.encoder.solver.spend(self.points.len() / (4 * PER_CUE));
            for point in 0..self.points.len() {
                if std::mem::take(&mut self.places[point].is_waiting) && !self.is_spent() {
                    has_news = true;
                    self.points[point].ways = self.leave(point);
                    self.encoder.writes.clear();
                }
            }
        }
    }

    fn enter_anytime(&mut self, state: StateId) {
        let before = self.anytime.clone().unwrap_or_default();
        let mut scene = Scene::new(self.encoder.machine.states[state].node);
        let given = self.fits(&before);
        let length = self.encoder.enter(state, &mut scene, measure);
        let passage = Passage {
            before: &before,
            tested: &[],
            given,
            scene,
            is_late: false,
        };
        self.begin(&passage, length, None, &mut Vec::new());
    }

    fn fits(&mut self, values: &[Interval]) -> Term {
        let mut bounds = Vec::new();
        for (place, &value) in values.iter().enumerate() {
            if value != self.ranges[place] {
                let term = self.encoder.read(self.tracked[place], &Scene::nowhere());
                bounds.push(self.encoder.solver.within(term, value));
            }
        }
        self.encoder.solver.all(&bounds)
    }

    fn scene_at(&self, point: usize) -> Scene {
        let machine = self.encoder.machine;
        let Point { node, open, .. } = &self.points[point];
        let mut scene = Scene::at_end(machine, *node);
        for &window in open {
            scene
                .changed
                .insert(Symbol::Window(*node, window), Term::TRUE);
        }
        if machine.is_character() {
            scene.changed.insert(Symbol::Switch, Term::FALSE);
        }
        scene
    }

    /// Carries the values at a point along every way out of it.
    fn leave(&mut self, point: usize) -> Vec<Way> {
        let machine = self.encoder.machine;
        let id = self.points[point].node;
        let node = &machine.nodes[id];
        let plan = &self.plans[id.index()];
        let Place { course, fired, .. } = self.places[point];
        let first = plan.firsts[course];
        let here = first + PER_CUE * fired;
        let course = &plan.courses[course];
        let before = self.points[point].values.clone().unwrap_or_default();
        let at = Passage {
            before: &before,
            tested: &plan.tested,
            given: self.fits(&before),
            scene: self.scene_at(point),
            is_late: point != here,
        };
        let mut ways = Vec::new();

        let next_cue = course.cues.get(fired).copied();
        if let Some((cue, false)) = next_cue {
            self.fire(cue, &at, here + PER_CUE, &mut ways);
            return ways;
        }
        let rate = stall::halting_rate(machine, node, course.finish);
        let halt = rate.filter(|_| point == here + HALTED);
        let is_at_end = next_cue.is_none() && course.finish.has_end() && halt.is_none();
        for &rule in self.liveness.live_rules(id) {
            match machine.rules[rule].trigger {
                Trigger::End if !is_at_end => {}
                Trigger::End => self.take(rule, &at, first, &mut ways),
                _ if halt
                    .is_some_and(|rate| stall::is_vain(machine, &machine.rules[rule], rate)) => {}
                _ => self.take(rule, &at, here, &mut ways),
            }
        }
        if machine.is_idle(node.state) {
            for start in &machine.starts {
                if start.origins.contains(&node.state) {
                    self.take(start.rule, &at, here, &mut ways);
                }
            }
        }
        if halt.is_some() {
            return ways;
        }
        self.cut_short(&at);
        self.start_over(&at, course.finish, &mut ways);

        // Time only passes while no rule holds.
        let mut watchful = node.urgent.clone();
        watchful.extend_from_slice(&node.ongoing);
        if !self.may_all_fail(&watchful, &at) {
            return ways;
        }
        let wait = Wait {
            scene: &at.scene,
            given: at.given,
            rules: &watchful,
            edges: &plan.edges,
        };
        let Drift { aged, rested } = wait.drift(self.encoder, &self.tracked, &before);
        self.widen(point, &aged);
        if let (Some(rate), Some(rested)) = (rate, &rested)
            && (next_cue.is_some() || course.finish.has_end())
        {
            let conditions = [
                self.fits(rested),
                stall::is_halted(self.encoder, rate, &at.scene),
            ];
            let passage = Passage {
                before: rested,
                ..at.onward(self.encoder.solver.all(&conditions))
            };
            if self.may_all_fail(&watchful, &passage) {
                let (values, to) = (self.values(&passage), here + HALTED);
                self.widen(to, &values);
                ways.push(Way { to, rule: None });
            }
        }
        if let Some((cue, _)) = next_cue {
            self.fire(cue, &at, here + PER_CUE, &mut ways);
        } else if !is_at_end || self.may_all_fail(&node.at_end, &at) {
            if course.finish == Finish::Wraps {
                self.arrive(&before, first, at.is_late, None, &mut ways);
            }
            if let Some(rested) = rested {
                self.arrive(&rested, here, true, None, &mut ways);
            }
        }
        ways
    }

    fn may_all_fail(&mut self, rules: &[RuleId], at: &Passage) -> bool {
        let none = self.encoder.none_holds(rules, &at.scene);
        let both = self.encoder.solver.all(&[at.given, none]);
        self.encoder.solver.may_hold(both)
    }

    fn fire(&mut self, cue: Cue, at: &Passage, next: usize, ways: &mut Vec<Way>) {
        let mut passage = at.onward(at.given);
        passage.tested = &[];
        self.encoder.fire(cue, Term::TRUE, &mut passage.scene);
        let values = self.values(&passage);
        self.arrive(&values, next, passage.stays_late(), None, ways);
    }

    fn take(&mut self, id: RuleId, at: &Passage, if_staying: usize, ways: &mut Vec<Way>) {
        let machine = self.encoder.machine;
        let fires = self.encoder.fires(id, &at.scene);
        let given = self.encoder.solver.all(&[at.given, fires]);
        if !self.encoder.solver.may_hold(given) {
            return;
        }
        let rule = &machine.rules[id];
        for target in &rule.targets {
            let mut passage = at.onward(given);
            if let Some(length) = self.encoder.take(id, target, &mut passage.scene, measure) {
                self.begin(&passage, length, Some(id), ways);
            } else {
                let values = self.values(&passage);
                self.arrive(&values, if_staying, passage.stays_late(), Some(id), ways);
            }
            // A bridge brings no values that a goal would not, so one of its ends stands for all.
            if machine.ends_bridge(rule) {
                break;
            }
        }
    }

    fn cut_short(&mut self, at: &Passage) {
        let machine = self.encoder.machine;
        let state = &machine.states[machine.nodes[at.scene.node].state];
        if self.tracked.is_empty() || (state.terminal && machine.is_character()) {
            return;
        }
        let mut passage = at.onward(at.given);
        passage.tested = &[];
        self.encoder
            .run(&state.exit, Term::TRUE, &mut passage.scene);
        let mut values = self.values(&passage);
        for (place, &symbol) in self.tracked.iter().enumerate() {
            // A character is never away, and only a goal cuts it short.
            if machine.is_weapon() || !drift::glides(symbol) {
                values[place] = drift::in_absence(self.encoder, symbol, values[place]);
            }
        }
        self.is_anytime_waiting |= join(
            &mut self.anytime,
            &mut self.anytime_growths,
            &values,
            &self.ranges,
        );
    }

    /// A new row, skin or phase starts the cues over, and so does a detour. That is a way on only
    /// if the machine itself, or the weapon that it follows, can bring it about.
    fn start_over(&mut self, at: &Passage, finish: Finish, ways: &mut Vec<Way>) {
        let machine = self.encoder.machine;
        let node = &machine.nodes[at.scene.node];
        let mut passage = at.onward(at.given);
        passage.tested = &[];
        let mut unsure = Vec::new();
        if machine.can_switch(node) || node.follow.is_some() {
            let is_own_doing = machine.table_of(node).is_some_and(|table| {
                !matches!(finish, Finish::Stalled(_))
                    && table
                        .columns
                        .iter()
                        .any(|column| is_changeable(&column.expr))
            });
            let is_sure = is_own_doing || node.follow.is_some();
            // The length was read on entry.
            let length = match finish {
                Finish::Squeezed(_) => Term::ZERO,
                _ => Term::TRUE,
            };
            let ways = if is_sure { ways } else { &mut unsure };
            self.begin(&passage, Some(length), None, ways);
        }
        if let Some(detour) = node.detour {
            passage.scene.node = detour;
            self.begin(&passage, None, None, &mut unsure);
        }
    }

    /// Arrives at each course that the scene's node can take. `length` is that of its `for`, if
    /// that is measured.
    fn begin(
        &mut self,
        passage: &Passage,
        length: Option<Term>,
        rule: Option<RuleId>,
        ways: &mut Vec<Way>,
    ) {
        let machine = self.encoder.machine;
        let node = &machine.nodes[passage.scene.node];
        let plan = &self.plans[passage.scene.node.index()];
        let mut values = self.values(passage);
        if machine.is_idle(node.state) {
            for (place, symbol) in self.tracked.iter().enumerate() {
                if plan.tested[place] && matches!(symbol, Symbol::Var(_) | Symbol::Meter(_)) {
                    values[place] = self.ranges[place];
                }
            }
        }
        let is_zero = match (length, &node.length) {
            (Some(length), Length::Measured(_)) => self.encoder.solver.at_most_known(length, 0),
            _ => Term::FALSE,
        };
        for (index, course) in plan.courses.iter().enumerate() {
            let is_picked = course.is_picked(self.encoder, &passage.scene);
            let solver = &mut self.encoder.solver;
            let has_length = match course.finish {
                Finish::Squeezed(_) => is_zero,
                Finish::Wraps => solver.not(is_zero),
                _ => Term::TRUE,
            };
            let possible = solver.all(&[passage.given, is_picked, has_length]);
            if !solver.may_hold(possible) {
                continue;
            }
            // A `carry`, or a loop that keeps a phase, may start past any cue.
            let keeps_phase = node.carries || (node.sync && course.finish == Finish::Wraps);
            let skipped = if keeps_phase { course.cues.len() } else { 0 };
            for fired in 0..=skipped {
                let pair = plan.firsts[index] + PER_CUE * fired;
                self.arrive(&values, pair, false, rule, ways);
            }
        }
    }

    fn values(&mut self, passage: &Passage) -> Vec<Interval> {
        let mut values = passage.before.to_vec();
        for (place, &symbol) in self.tracked.iter().enumerate() {
            let is_narrowed = passage.tested.get(place) == Some(&true) && !values[place].is_point();
            if is_narrowed || passage.scene.changed.contains_key(&symbol) {
                let term = self.encoder.read(symbol, &passage.scene);
                values[place] = self.encoder.solver.extremes(passage.given, term);
            }
        }
        values
    }

    /// `pair` is an early point, and what is still moving says whether its late one is meant. Only waiting
    /// shows that what glides has come to rest, and `has_waited` says so.
    fn arrive(
        &mut self,
        values: &[Interval],
        pair: usize,
        has_waited: bool,
        rule: Option<RuleId>,
        ways: &mut Vec<Way>,
    ) {
        let mut is_late = has_waited || !self.glides;
        for (place, symbol) in self.tracked.iter().enumerate() {
            is_late &= !matches!(symbol, Symbol::Timer(_)) || values[place] == Interval::FALSE;
        }
        let to = if is_late { pair + LATE } else { pair };
        self.encoder.solver.spend(1 + values.len());
        self.widen(to, values);
        ways.push(Way { to, rule });
    }

    fn widen(&mut self, point: usize, values: &[Interval]) {
        let place = &mut self.places[point];
        let known = &mut self.points[point].values;
        place.is_waiting |= join(known, &mut place.growths, values, &self.ranges);
    }
}

impl Passage<'_> {
    fn onward(&self, given: Term) -> Self {
        Self {
            given,
            scene: self.scene.clone(),
            ..*self
        }
    }

    /// Whether the meters were at rest, and no effect has moved one.
    fn stays_late(&self) -> bool {
        self.is_late
            && !self
                .scene
                .changed
                .keys()
                .any(|&symbol| drift::glides(symbol))
    }
}

fn measure(encoder: &mut Encoder, scene: &Scene) -> Option<Term> {
    match &encoder.machine.nodes[scene.node].length {
        Length::Measured(length) => Some(encoder.term(length, scene)),
        _ => None,
    }
}

/// Returns whether `known` has grown.
fn join(
    known: &mut Option<Vec<Interval>>,
    growths: &mut u8,
    new: &[Interval],
    ranges: &[Interval],
) -> bool {
    let Some(known) = known else {
        *known = Some(new.to_vec());
        return true;
    };
    let widest = if *growths < PATIENCE { new } else { ranges };
    let mut has_grown = false;
    for (place, old) in known.iter_mut().enumerate() {
        has_grown |= !old.contains(new[place]);
        if new[place].low < old.low {
            old.low = widest[place].low.min(new[place].low);
        }
        if new[place].high > old.high {
            old.high = widest[place].high.max(new[place].high);
        }
    }
    *growths = growths.saturating_add(has_grown.into());
    has_grown
}
