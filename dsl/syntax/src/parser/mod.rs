//! Runs the grammar's tables on pest, which keeps the nodes, backtracks, and finds what was expected.

mod grammar;
mod scan;
#[cfg(test)]
mod tests;

pub use grammar::Kind;
pub use scan::{skip_spaces, token_end};

use grammar::{ByteSet, FIRSTS, PatternId, SETS, STEP_PARTS, STEPS, Step, StepId};
use pest::error::{ErrorVariant, InputLocation};
use pest::{ParserState, Token};

/// One end of a node or of a token, with its offset.
#[derive(Clone, Copy)]
pub enum Event {
    Enter(Kind, usize),
    Leave(usize),
}

/// The furthest point that a rule reached.
pub struct Failure {
    /// The start of the token that did not fit.
    pub at: usize,
    /// What would have.
    pub expected: Vec<Kind>,
}

/// Reads a `kind` from the start of `code`, and says whether it could. If so, `hear` gets its events.
pub fn parse(kind: Kind, code: &str, hear: &mut dyn FnMut(Event)) -> bool {
    let Ok(pairs) = Driver::new(code, Effort::Viable).start(kind) else {
        return false;
    };
    let mut start = 0;
    for token in pairs.tokens() {
        hear(match token {
            Token::Start { rule, pos } => {
                // Nodes that begin together need not each pass over the same spaces.
                if pos.pos() > start || start == 0 {
                    start = skip_spaces(code.as_bytes(), pos.pos());
                }
                Event::Enter(rule, start)
            }
            Token::End { pos, .. } => Event::Leave(pos.pos()),
        });
    }
    true
}

/// Why `code` does not begin with a `kind`, unless it does.
pub fn failure(kind: Kind, code: &str) -> Option<Failure> {
    fail(kind, code, Effort::Exhaustive)
}

/// Where the first mistake in a `kind` is. Unlike [`failure`], this skips no entry inside it.
pub fn first_mistake(kind: Kind, code: &str) -> Option<usize> {
    Some(fail(kind, code, Effort::Strict)?.at)
}

/// A token that could come next, and then the nodes that it would be in. Each has its start.
pub type Prospect = Vec<(Kind, usize)>;

/// Every way for `code` to go on as a `kind`. There is none if it has a mistake.
pub fn prospects(kind: Kind, code: &str) -> Vec<Prospect> {
    let mut driver = Driver::new(code, Effort::Onward);
    let _ = driver.start(kind);
    driver.prospects
}

fn fail(kind: Kind, code: &str, effort: Effort) -> Option<Failure> {
    let error = Driver::new(code, effort).start(kind).err()?;
    Some(match (error.location, error.variant) {
        (InputLocation::Pos(at), ErrorVariant::ParsingError { positives, .. }) => Failure {
            at: skip_spaces(code.as_bytes(), at),
            expected: positives,
        },
        _ => Failure {
            at: 0,
            expected: vec![kind],
        },
    })
}

type State<'a> = Box<ParserState<'a, Kind>>;
type Outcome<'a> = pest::ParseResult<State<'a>>;

/// Which alternatives are tried.
#[derive(Clone, Copy)]
enum Effort {
    /// Those that fit the next token or two.
    Viable,
    /// All, so that pest can list them in an error.
    Exhaustive,
    /// All but the `bad_` rules.
    Strict,
    /// The same, and those that reach the end of the code are noted.
    Onward,
}

/// Between two tokens.
#[derive(Clone, Copy)]
struct Place {
    /// Where pest stands: at the end of the last token.
    end: usize,
    /// Where the next token begins.
    next: usize,
    /// A step is tried only if it can begin with one of these.
    wanted: ByteSet,
}

/// A token that has been scanned at `start`, and the place after it.
struct Scanned {
    pattern: PatternId,
    start: usize,
    after: Place,
}

struct Driver<'a> {
    code: &'a str,
    effort: Effort,
    place: Place,
    /// Several alternatives in a row begin with a name, which is scanned once for them all.
    last: Option<Scanned>,
    prospects: Vec<Prospect>,
}

impl<'a> Driver<'a> {
    fn new(code: &'a str, effort: Effort) -> Self {
        Self {
            code,
            effort,
            place: Place::new(code.as_bytes(), 0, effort),
            last: None,
            prospects: Vec::new(),
        }
    }

    fn start(
        &mut self,
        kind: Kind,
    ) -> Result<pest::iterators::Pairs<'a, Kind>, pest::error::Error<Kind>> {
        pest::state(self.code, |state| self.run(kind as StepId, state))
    }

    /// A step that fails leaves the place and pest's state as they were.
    fn run(&mut self, step: StepId, mut state: State<'a>) -> Outcome<'a> {
        match STEPS[step as usize] {
            Step::Node(kind, _) | Step::Token(kind, _) => {
                let is_tried = match self.effort {
                    Effort::Viable => self.opens(step),
                    Effort::Exhaustive => true,
                    Effort::Strict => kind.meant().is_none(),
                    Effort::Onward => return self.run_onward(kind, step, state),
                };
                if !is_tried {
                    return Err(state);
                }
                state.rule(kind, |state| match STEPS[step as usize] {
                    Step::Node(_, body) => self.run(body, state),
                    Step::Token(_, pattern) => self.take(pattern, state),
                    _ => Err(state),
                })
            }
            Step::Bare(pattern) => self.take(pattern, state),
            Step::Sequence(first, end) => {
                let before = self.place;
                let outcome = state.sequence(|state| self.run_in_turn(first, end, state));
                if outcome.is_err() {
                    self.place = before;
                }
                outcome
            }
            Step::Choice(mut part, end) => {
                while part < end {
                    let alternative = STEP_PARTS[part as usize];
                    if self.place.admits(alternative) {
                        match self.run(alternative, state) {
                            Err(unchanged) => state = unchanged,
                            matched => return matched,
                        }
                    }
                    part += 1;
                }
                Err(state)
            }
            Step::Optional(inner) if self.place.admits(inner) => match self.run(inner, state) {
                Ok(state) | Err(state) => Ok(state),
            },
            Step::Repeat(inner) => {
                while self.place.admits(inner) {
                    match self.run(inner, state) {
                        Ok(further) => state = further,
                        Err(unchanged) => return Ok(unchanged),
                    }
                }
                Ok(state)
            }
            Step::Ahead(false, inner) if !self.place.admits(inner) => Ok(state),
            Step::Ahead(wanted, inner) => {
                let before = self.place;
                let outcome = state.lookahead(wanted, |state| self.run(inner, state));
                self.place = before;
                outcome
            }
            Step::End if self.place.next < self.code.len() => Err(state),
            Step::Optional(_) | Step::Start | Step::End => Ok(state),
        }
    }

    fn run_onward(&mut self, kind: Kind, rule: StepId, state: State<'a>) -> Outcome<'a> {
        let (earlier, start) = (self.prospects.len(), self.place.next);
        let outcome = match STEPS[rule as usize] {
            Step::Node(_, body) => self.run(body, state),
            Step::Token(_, pattern) if kind.meant().is_none() => {
                if start == self.code.len() {
                    self.prospects.push(Vec::new());
                }
                self.take(pattern, state)
            }
            _ => Err(state),
        };
        for prospect in &mut self.prospects[earlier..] {
            prospect.push((kind, start));
        }
        outcome
    }

    fn run_in_turn(&mut self, mut part: u16, end: u16, mut state: State<'a>) -> Outcome<'a> {
        while part < end {
            match self.run(STEP_PARTS[part as usize], state) {
                Ok(further) => state = further,
                failed => return failed,
            }
            part += 1;
        }
        Ok(state)
    }

    /// Whether the token that a rule begins with is here, and what comes next can follow it.
    fn opens(&mut self, rule: StepId) -> bool {
        match STEPS[rule as usize] {
            Step::Token(_, pattern) => self.place_after(pattern).is_some(),
            Step::Node(_, body) => {
                let Step::Sequence(first, _) = STEPS[body as usize] else {
                    return true;
                };
                let Step::Token(_, pattern) = STEPS[STEP_PARTS[first as usize] as usize] else {
                    return true;
                };
                match self.place_after(pattern) {
                    Some(after) => after.admits(STEP_PARTS[first as usize + 1]),
                    None => false,
                }
            }
            _ => true,
        }
    }

    /// Moves past the next token, and the spaces before it.
    fn take(&mut self, pattern: PatternId, state: State<'a>) -> Outcome<'a> {
        let Some(after) = self.place_after(pattern) else {
            return Err(state);
        };
        let passed = &self.code[self.place.end..after.end];
        self.place = after;
        state.match_string(passed)
    }

    fn place_after(&mut self, pattern: PatternId) -> Option<Place> {
        let start = self.place.next;
        if let Some(last) = &self.last
            && last.pattern == pattern
            && last.start == start
        {
            return Some(last.after);
        }
        let code = self.code.as_bytes();
        let after = Place::new(code, scan::scan(pattern, code, start)?, self.effort);
        self.last = Some(Scanned {
            pattern,
            start,
            after,
        });
        Some(after)
    }
}

impl Place {
    fn new(code: &[u8], end: usize, effort: Effort) -> Self {
        let next = skip_spaces(code, end);
        let wanted = match effort {
            Effort::Viable => scan::bit(code, next),
            Effort::Exhaustive | Effort::Strict | Effort::Onward => ByteSet::MAX,
        };
        Self { end, next, wanted }
    }

    fn admits(&self, step: StepId) -> bool {
        SETS[FIRSTS[step as usize] as usize] & self.wanted != 0
    }
}
