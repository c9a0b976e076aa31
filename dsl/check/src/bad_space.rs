//! Spaces whose clips cannot be blended, and the marks that a space keeps silent.

use super::Checker;
use sinew_base::{Code, Diagnostic, wording};
use sinew_model::{Machine, MarkId, Mix, MixId, Name, Pick, Point};
use sinew_runtime::arith;
use sinew_runtime::space::{Grid, cross};

pub fn check(checker: &mut Checker) {
    let machine = checker.machine;
    // The mixes of one space lie together, and mostly share their faults.
    let mut last: Vec<Diagnostic> = Vec::new();
    for (id, mix) in machine.mixes.iter() {
        let judge = Judge { machine, mix };
        let mut findings = judge.silent_marks();
        let fault = judge.endings().or_else(|| judge.layout());
        findings.extend(fault.or_else(|| judge.marks()));
        for finding in findings {
            let is_same =
                |other: &Diagnostic| (other.span, other.code) == (finding.span, finding.code);
            if !last.iter().any(is_same) {
                last.push(finding.clone());
                checker.report(match skin_of(machine, id) {
                    Some(skin) => {
                        finding.note_at(skin.span, format!("this is in the skin `{skin}`"))
                    }
                    None => finding,
                });
            }
        }
        last.drain(..last.len().saturating_sub(2 * mix.points.len()));
    }
}

/// The first skin that plays a mix, unless the item does without one.
fn skin_of(machine: &Machine, mix: MixId) -> Option<&Name> {
    let space = &machine.spaces[machine.mixes[mix].space];
    let clip_set = &machine.aliases[space.alias].clip_set;
    let Pick::Choice(choice) = &clip_set.pick else {
        return None;
    };
    let take = clip_set
        .takes
        .iter()
        .position(|take| take.mix == Some(mix))?;
    let draw = choice
        .draws
        .iter()
        .position(|draw| draw.takes().contains(&take))?;
    let skin = machine.skins.values().nth(draw.checked_sub(1)?)?;
    Some(&skin.name)
}

struct Judge<'a> {
    machine: &'a Machine,
    mix: &'a Mix,
}

impl Judge<'_> {
    fn name(&self, point: &Point) -> &Name {
        &self.machine.clips[point.take.clip].name
    }

    fn loops(&self, point: &Point) -> bool {
        self.machine.clips[point.take.clip].looping
    }

    fn endings(&self) -> Option<Diagnostic> {
        let first = &self.mix.points[0];
        let other = self
            .mix
            .points
            .iter()
            .find(|point| self.loops(point) != self.loops(first))?;
        let does = |point| {
            if self.loops(point) {
                "loops"
            } else {
                "plays once"
            }
        };
        let message = format!(
            "`{}` {}, and `{}` {}",
            self.name(other),
            does(other),
            self.name(first),
            does(first)
        );
        let help = "the clips of a space all loop, or all play once and end together";
        Some(Diagnostic::new(Code::BadSpace, other.span, message).help(help))
    }

    fn layout(&self) -> Option<Diagnostic> {
        let (machine, points) = (self.machine, &self.mix.points);
        let space = &machine.spaces[self.mix.space];
        let by_motion = space.by_motion.is_some();
        let mut places = Vec::new();
        for point in points {
            let clip = &machine.clips[point.take.clip];
            // Only the game knows where such a clip will stand.
            if by_motion && clip.is_extern && *clip.motion == [0; 4] && !point.is_free {
                return None;
            }
            let mut place = if by_motion {
                machine.velocity(&point.take)
            } else {
                *point.place
            };
            place[1] *= space.parameters.len() as i64 - 1;
            places.push(place);
        }
        let grid = Grid::around(&places, by_motion);
        let mut cells: Vec<[i64; 2]> = Vec::new();
        for (place, point) in places.iter().zip(points) {
            let cell = grid.place(*place).map(i64::from);
            if let Some(earlier) = cells.iter().position(|&earlier| earlier == cell) {
                return Some(self.twice(point, &points[earlier], *place));
            }
            cells.push(cell);
        }
        let way = |to: &[i64; 2]| [to[0] - cells[0][0], to[1] - cells[0][1]];
        let along = way(&cells[cells.len() - 1]);
        if space.parameters.len() == 1 || cells.iter().any(|cell| cross(along, way(cell)) != 0) {
            return None;
        }
        let name = &machine.aliases[space.alias].name;
        let message = format!("`{name}` has two dimensions, and all its points lie in one line");
        let help = match by_motion {
            true => {
                "add a clip that goes sideways, or give it one parameter, such as `velocity.forward`"
            }
            false => "add a row off that line, or give it one parameter",
        };
        Some(Diagnostic::new(Code::BadSpace, points[points.len() - 1].span, message).help(help))
    }

    fn twice(&self, point: &Point, earlier: &Point, place: [i64; 2]) -> Diagnostic {
        let (own, other) = (self.name(point), self.name(earlier));
        let message = format!("`{own}` stands at the same point as `{other}`");
        let finding = Diagnostic::new(Code::BadSpace, point.span, message)
            .note_at(earlier.span, format!("the row of `{other}` comes first"));
        let space = &self.machine.spaces[self.mix.space];
        if space.by_motion.is_none() {
            return finding
                .help("move one of them; to pick between two clips, name a `random` alias");
        }
        let [forward, right] = place.map(arith::to_f32);
        let velocity = match space.parameters.len() {
            1 => format!("{forward} m/s forward"),
            _ => format!("{forward} m/s forward and {right} m/s right"),
        };
        finding
            .note(format!("both move at {velocity}"))
            .help("give each clip its `motion(…)`, or give every row a place")
    }

    fn marks(&self) -> Option<Diagnostic> {
        let lead = self.mix.lead()?;
        let wanted = self.machine.shared_marks(self.mix, lead);
        for point in self.mix.points.iter().filter(|point| !point.is_free) {
            let own = self.machine.shared_marks(self.mix, point);
            let count = own.len();
            let turns = if self.loops(point) { count.max(1) } else { 1 };
            let fits = |&turn: &usize| {
                count == wanted.len()
                    && (0..count).all(|place| own[(place + turn) % count].1 == wanted[place].1)
            };
            let (own_name, lead_name) = (self.name(point), self.name(lead));
            let Some(turn) = (0..turns).find(fits) else {
                let message = format!(
                    "the shared marks of `{own_name}` go {}, and those of `{lead_name}` go {}",
                    self.listed(&own),
                    self.listed(&wanted)
                );
                let help =
                    "they line the clips up, so each must come as often, and in the same order";
                return Some(Diagnostic::new(Code::BadSpace, point.span, message).help(help));
            };
            let lengths = self.stretches(point, &own, turn);
            for (place, length) in self.stretches(lead, &wanted, 0).into_iter().enumerate() {
                if length == 0 && lengths[place] != 0 {
                    let message = format!(
                        "a stretch between marks takes time in `{own_name}`, and none in `{lead_name}`"
                    );
                    let help = format!(
                        "the first clip keeps time for all, so put the row of `{own_name}` first, or move the marks"
                    );
                    return Some(Diagnostic::new(Code::BadSpace, point.span, message).help(help));
                }
            }
        }
        None
    }

    /// The time from each mark to the next, from the one at `turn` on. A clip that plays once also has
    /// that before the first.
    fn stretches(&self, point: &Point, marks: &[(u32, MarkId)], turn: usize) -> Vec<u32> {
        let mut lengths = Vec::new();
        let mut start = 0;
        for &(offset, _) in marks {
            lengths.push(offset - start);
            start = offset;
        }
        lengths.push(point.take.length() - start);
        if self.loops(point) && !marks.is_empty() {
            let before = lengths.remove(0);
            lengths[marks.len() - 1] += before;
            lengths.rotate_left(turn);
        }
        lengths
    }

    fn listed(&self, marks: &[(u32, MarkId)]) -> String {
        let mut names = Vec::new();
        for &(_, mark) in marks {
            names.push(format!("`{}`", self.machine.marks[mark].0));
        }
        names.join(", ")
    }

    fn silent_marks(&self) -> Vec<Diagnostic> {
        let machine = self.machine;
        let mut findings = Vec::new();
        for point in &self.mix.points {
            let mut silent = Vec::new();
            for mark in &machine.clips[point.take.clip].marks {
                let name = machine.marks[mark.mark].0.text.as_str();
                let sounds = !point.is_free && self.mix.marks.contains(&mark.mark);
                if !sounds && point.take.offset(*mark.time).is_some() && !silent.contains(&name) {
                    silent.push(name);
                }
            }
            if silent.is_empty() {
                continue;
            }
            let space = &machine.aliases[machine.spaces[self.mix.space].alias].name;
            let (marks, fire) = if silent.len() == 1 {
                ("mark", "fires")
            } else {
                ("marks", "fire")
            };
            let message = format!(
                "in `{space}`, the {marks} {} of `{}` never {fire}",
                wording::quoted_list(silent, "and"),
                self.name(point)
            );
            let reason = match point.is_free {
                true => "a free clip runs on its own clock, and marks fire from the shared phase",
                false => "a mark fires only if every clip that shares the phase has it",
            };
            findings.push(Diagnostic::new(Code::Unused, point.span, message).note(reason));
        }
        findings
    }
}
