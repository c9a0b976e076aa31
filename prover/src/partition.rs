//! Which values of an input or a variable behave alike, so that one of each class is enough.
//!
//! Comparisons with constants cut a range into classes. Two values of one class pass the same
//! guards, until something is added to them: then those near a cut can cross it and the rest cannot.

use super::dial::Dials;
use sinew_base::limits::PROOF_VALUES;
use sinew_interp::explore::Question;
use sinew_interp::ranges::Range;
use sinew_model::{Machine, Type, VarId};
use sinew_runtime::arith;

#[derive(Clone)]
pub struct Partition {
    pub range: (i64, i64),
    /// Each is the least value on one side of some comparison. They are in order, and distinct.
    cuts: Vec<i64>,
    /// Whether something computes with it, so that no two values are alike.
    pub is_discrete: bool,
    /// How far it has been seen to fall and to rise within an instant.
    fall: i64,
    rise: i64,
}

impl Partition {
    pub fn count(&self) -> u64 {
        self.range.1.abs_diff(self.range.0).saturating_add(1)
    }

    /// Whether nothing tells its values apart.
    pub fn is_whole(&self) -> bool {
        self.cuts.is_empty() && !self.is_discrete
    }

    /// Makes a value the least of a class.
    pub fn cut(&mut self, at: i64) {
        if let Err(place) = self.cuts.binary_search(&at) {
            self.cuts.insert(place, at);
        }
    }

    /// Tells apart the values that a copy of it does.
    pub fn absorb(&mut self, copy: &Self) {
        self.is_discrete |= copy.is_discrete;
        for &at in &copy.cuts {
            self.cut(at);
        }
    }

    /// The least of each class from `floor` up, or `each` value. `None` if there are too many.
    pub fn values(&self, floor: i64, each: bool) -> Option<Vec<i64>> {
        if each || self.is_discrete {
            return every_value(floor, self.range.1);
        }
        self.around_cuts(floor, self.range.1, 0, 0)
    }

    /// The values that a shift tells apart within the class that begins at `first`.
    pub fn shifted_values(&self, first: i64) -> Option<Vec<i64>> {
        let last = match self.cuts.iter().find(|&&cut| cut > first) {
            _ if self.is_discrete => first,
            Some(next) => self.range.1.min(next - 1),
            None => self.range.1,
        };
        self.around_cuts(first, last, self.rise, self.fall)
    }

    /// The classes that a range touches, together.
    pub fn classes_around(&self, range: Range) -> Range {
        let mut around = Range::of(self.range);
        for &cut in &self.cuts {
            if cut <= range.low {
                around.low = around.low.max(cut);
            } else if cut > range.high {
                around.high = around.high.min(cut - 1);
                break;
            }
        }
        around
    }

    /// How many cuts lie at or below a value.
    pub fn class_of(&self, value: i64) -> usize {
        match self.cuts.binary_search(&value) {
            Ok(place) => place + 1,
            Err(place) => place,
        }
    }

    /// `low`, and the values up to `high` that lie at most so far below or above a cut.
    fn around_cuts(&self, low: i64, high: i64, below: i64, above: i64) -> Option<Vec<i64>> {
        let mut values = vec![low];
        for cut in &self.cuts {
            let to = cut.saturating_add(above).min(high);
            add_values(&mut values, cut.saturating_sub(below), to)?;
        }
        Some(values)
    }

    /// For an input: of each class the value nearest to zero that the game can give. Those nearer
    /// to zero come first, so that a script sets as little as it can.
    pub fn levels(&self, ty: &Type) -> Option<Vec<i64>> {
        let starts = self.values(self.range.0, false)?;
        let mut negative = Vec::new();
        let mut others = Vec::new();
        for (place, &low) in starts.iter().enumerate() {
            let high = match starts.get(place + 1) {
                Some(next) => next - 1,
                None => self.range.1,
            };
            match nearest(ty, 0, low, high) {
                Some(level @ ..0) => negative.push(level),
                Some(level) => others.push(level),
                None => {}
            }
        }
        // Both are in order, so this merges them by their distance from zero.
        let mut levels = Vec::new();
        for &other in &others {
            while let Some(&nearest) = negative.last()
                && nearest >= -other
            {
                levels.push(nearest);
                negative.pop();
            }
            levels.push(other);
        }
        while let Some(nearest) = negative.pop() {
            levels.push(nearest);
        }
        Some(levels)
    }

    /// Notes a shift. Returns whether values have to be told apart that were not before.
    pub fn refine(&mut self, fall: i64, rise: i64) -> bool {
        let is_finer =
            !self.is_discrete && !self.cuts.is_empty() && (fall > self.fall || rise > self.rise);
        self.fall = self.fall.max(fall);
        self.rise = self.rise.max(rise);
        is_finer
    }
}

/// The most that there are of a range.
pub const SAMPLES: usize = 6;

/// A few values of a range that the game can give, the plainest first.
pub fn samples(ty: &Type, range: Range) -> Vec<i64> {
    let Range { low, high } = range;
    let one = match ty {
        Type::Integer(_) => 1,
        _ => arith::ONE,
    };
    let mut samples = Vec::new();
    let wishes: [i64; SAMPLES] = [0, one, high, low, -one, range.middle()];
    for &wish in &wishes {
        if let Some(value) = nearest(ty, wish, low, high)
            && !samples.contains(&value)
        {
            samples.push(value);
        }
    }
    samples
}

/// What a game would call far, for a real number.
pub const FAR: i64 = 1_000 * arith::ONE;

/// The part of a range that a game is likely to give, if it has one.
pub fn likely(ty: &Type, range: Range) -> Range {
    match (ty, range.meet(Range::of((-FAR, FAR)))) {
        (Type::Real | Type::Vector, Some(part)) => part,
        _ => range,
    }
}

/// The value of a range that is nearest to zero, and its likely ends.
pub fn extremes(ty: &Type, range: Range) -> Vec<i64> {
    let Range { low, high } = likely(ty, range);
    let mut values = vec![0.clamp(low, high)];
    for &end in &[high, low] {
        if !values.contains(&end) {
            values.push(end);
        }
    }
    values
}

/// The value of a class that is nearest to a wish. A narrow class of reals may hold no `f32`.
fn nearest(ty: &Type, wish: i64, low: i64, high: i64) -> Option<i64> {
    let near = wish.clamp(low, high);
    if !matches!(ty, Type::Real | Type::Vector) {
        return Some(near);
    }
    let real = arith::to_f32(near);
    for &real in &[real, real.next_up(), real.next_down()] {
        let level = arith::real(real);
        if low <= level && level <= high {
            return Some(level);
        }
    }
    None
}

fn every_value(low: i64, high: i64) -> Option<Vec<i64>> {
    let mut values = vec![low];
    add_values(&mut values, low, high)?;
    Some(values)
}

/// Adds those of a range that lie above the last. `None` if that makes too many.
fn add_values(values: &mut Vec<i64>, from: i64, to: i64) -> Option<()> {
    let mut last = values[values.len() - 1];
    while last < to && from <= to {
        last = from.max(last + 1);
        values.push(last);
        if values.len() > PROOF_VALUES {
            return None;
        }
    }
    Some(())
}

/// One for each input and variable in the cone of influence, by the item's own ids.
#[derive(Clone)]
pub struct Partitions {
    vars: usize,
    /// The variables, and then each axis of each input.
    all: Vec<Option<Partition>>,
    pub dials: Dials,
    /// Whether it has any, or the `length` of a vector, so that every search needs ranges for something.
    pub flows: bool,
}

const AXES: usize = Question::LENGTH + 1;

impl Partitions {
    pub fn new(item: &Machine) -> Self {
        let vars = item.vars.len();
        Self {
            vars,
            all: vec![None; vars + item.inputs.len() * AXES],
            dials: Dials::default(),
            flows: false,
        }
    }

    fn place(&self, question: Question) -> Option<usize> {
        match question {
            // The state in hand reads as a variable after a loadout's last.
            Question::Var(var) if var.index() < self.vars => Some(var.index()),
            Question::Input(input, axis) => Some(self.vars + input.index() * AXES + axis),
            _ => None,
        }
    }

    pub fn get(&self, question: Question) -> Option<&Partition> {
        self.all[self.place(question)?].as_ref()
    }

    pub fn of_var(&self, var: VarId) -> Option<&Partition> {
        self.get(Question::Var(var))
    }

    pub fn of_var_mut(&mut self, var: VarId) -> Option<&mut Partition> {
        self.all[var.index()].as_mut()
    }

    /// Whether something computes with an input.
    pub fn has_discrete_input(&self) -> bool {
        let mut has_any = false;
        for partition in &self.all[self.vars..] {
            has_any |= matches!(partition, Some(own) if own.is_discrete);
        }
        has_any
    }

    /// Of the values of all variables, and of the inputs that something computes with.
    pub fn combinations(&self) -> u64 {
        let mut product = 1_u64;
        for (place, partition) in self.all.iter().enumerate() {
            if let Some(partition) = partition
                && (place < self.vars || partition.is_discrete)
            {
                product = product.saturating_mul(partition.count());
            }
        }
        product
    }

    /// Brings an input or a variable into the cone. Weapons can give one input different ranges.
    pub fn include(&mut self, question: Question, range: (i64, i64)) -> Option<&mut Partition> {
        let place = self.place(question)?;
        let partition = self.all[place].get_or_insert(Partition {
            range,
            cuts: Vec::new(),
            is_discrete: false,
            fall: 0,
            rise: 0,
        });
        partition.range.0 = partition.range.0.min(range.0);
        partition.range.1 = partition.range.1.max(range.1);
        Some(partition)
    }
}
