//! What a state, or a `play` in a sequence, plays and does meanwhile.

use super::expr::{Form, Typed};
use super::machine::{Resolver, Scope};
use super::namespace::{Namespace, duplicate};
use super::playables::Level;
use super::salvage;
use sinew_base::limits;
use sinew_base::{Code, Diagnostic};
use sinew_model::{Aside, At, ClipSet, Length, Moment, Name, Node, Type, Window, WindowName};
use sinew_syntax::ast::{self, Clause, ClauseKind, ExprKind, Trigger};
use std::collections::BTreeSet;

impl Resolver<'_, '_> {
    /// Returns `false` if what it plays had an error, so that its marks cannot be known.
    pub fn give_source(
        &mut self,
        node: &mut Node,
        playable: Option<&ast::Playable>,
        clauses: usize,
    ) -> bool {
        let errors = self.shared.report.len();
        let clip_set = playable
            .map(|playable| self.clip_set(playable, Level::Table, "a `play`"))
            .unwrap_or_default();
        // A clause comes once for each time that its mark stands in the clip.
        let cues = clip_set.takes.iter().map(|take| {
            let marks = &self.machine.clips[take.clip].marks;
            let repeats = marks.len()
                - marks
                    .iter()
                    .map(|mark| mark.mark)
                    .collect::<BTreeSet<_>>()
                    .len();
            marks.len() + clauses * (1 + repeats)
        });
        if self.spend(cues.sum::<usize>() + clauses, node.span) {
            node.clip_set = clip_set;
        }
        self.shared.report.len() == errors
            && (playable.is_none() || !node.clip_set.takes.is_empty())
    }

    /// Leaves the node's windows and frame rate in scope.
    pub fn clauses(&mut self, written: &[Clause], node: &mut Node, clips_known: bool) {
        self.scope = Scope {
            windows: self.window_names(written),
            rate: self.rate_of(&node.clip_set),
            is_promise: false,
        };
        let mut blend = None;
        for clause in written {
            if node.ats.len() == limits::CUES && matches!(clause.kind, ClauseKind::At(..)) {
                self.report(Diagnostic::limit(
                    clause.keyword,
                    limits::CUES,
                    "`at` clauses in one state",
                ));
                break;
            }
            if let ClauseKind::Blend(_) = clause.kind
                && let Some(first) = blend.replace(clause.keyword)
            {
                self.repeated("blend", clause.keyword, first);
            }
            self.clause(&clause.kind, node, clips_known);
        }
    }

    pub fn length(&mut self, written: &ast::Expr) -> Length {
        match self.typed_as(written, &Type::Time) {
            Typed {
                form: Form::Known(value),
                ..
            } => Length::Fixed(Aside(self.length_of(value, written.span))),
            Typed {
                form: Form::Dynamic(expr),
                ..
            } => Length::Measured(expr),
        }
    }

    fn window_names(&mut self, written: &[Clause]) -> Vec<Name> {
        let mut own = Namespace::new("window");
        for clause in written {
            let ClauseKind::Window { name, .. } = &clause.kind else {
                continue;
            };
            if own.len() == limits::WINDOWS {
                self.report(Diagnostic::limit(
                    name.span,
                    limits::WINDOWS,
                    "windows in one state",
                ));
                break;
            }
            own.define(name, (), self.shared.report);
            if self.values.get(&name.text).is_some()
                && let Some((value, _)) = self
                    .values
                    .iter()
                    .find(|(value, _)| value.text == name.text)
            {
                self.shared.report.push(duplicate(name, value));
            }
            if self.windows.get(&name.text).is_none() {
                self.windows.define(
                    name,
                    self.machine.windows.push(WindowName(name.clone())),
                    self.shared.report,
                );
            }
        }
        own.iter().map(|(name, ())| name.clone()).collect()
    }

    fn clause(&mut self, written: &ClauseKind, node: &mut Node, clips_known: bool) {
        let id = node.state;
        let clip_set = clips_known.then_some(&node.clip_set);
        match written {
            ClauseKind::Enter(effects) => {
                let effects = self.effects(effects);
                self.machine.states[id].enter.extend(effects);
            }
            ClauseKind::Exit(effects) => {
                let effects = self.effects(effects);
                self.machine.states[id].exit.extend(effects);
            }
            ClauseKind::At(moment, effects) => {
                let at = At {
                    moment: self.moment(moment, clip_set),
                    effects: self.effects(effects),
                };
                node.ats.push(at);
            }
            ClauseKind::Window { name, from, to } => {
                let from = self.moment(from, clip_set);
                let to = self.moment(to, clip_set);
                node.windows
                    .extend(self.windows.get(&name.text).map(|&window| Window {
                        window,
                        from,
                        to,
                    }));
            }
            ClauseKind::Rule(rule) => {
                let list = if rule.trigger == Trigger::End {
                    &mut node.at_end
                } else {
                    &mut node.ongoing
                };
                list.push(self.rule(rule, Some(id)));
            }
            ClauseKind::Blend(time) => self.machine.states[id].blend = Some(self.time_number(time)),
            ClauseKind::Sync => node.sync = node.follow.is_none(),
            ClauseKind::Follow(arms) => {
                (node.follow, node.holds, node.sync) = (self.find_arms(arms), true, false)
            }
            ClauseKind::Detour(_) => {}
            ClauseKind::Hold => node.holds = true,
            ClauseKind::Terminal => (node.holds, self.machine.states[id].terminal) = (true, true),
            ClauseKind::Broken(broken) => salvage::clause(broken, &mut self.machine),
        }
    }

    /// A mark of the state's clips, or a time. `clip_set` is `None` if it had an error.
    fn moment(&mut self, written: &ast::Expr, clip_set: Option<&ClipSet>) -> Moment {
        let ExprKind::Name(name) = &written.kind else {
            return Moment::Time(Aside(self.time(written)), written.span);
        };
        let mark = self.marks.get(&name.text).copied();
        let clips = || {
            clip_set
                .into_iter()
                .flat_map(|clip_set| &clip_set.takes)
                .map(|take| &self.machine.clips[take.clip])
        };
        let lacking = clips().find(|clip| clip.marks.iter().all(|known| Some(known.mark) != mark));
        let error = match (mark, lacking) {
            (Some(mark), None) if clips().next().is_some() => return Moment::Mark(mark, name.span),
            _ if self.values.get(&name.text).is_some() => {
                return Moment::Time(Aside(self.time(written)), written.span);
            }
            (_, Some(clip)) => {
                let known = clip
                    .marks
                    .iter()
                    .map(|known| self.machine.marks[known.mark].0.text.as_str());
                let error =
                    self.marks
                        .unknown_among(name, &format!("mark in `{}`", clip.name), known);
                let add = error
                    .help
                    .is_empty()
                    .then(|| format!("add it to the clip: `marks({name} 100ms)`"));
                Some(error.maybe_help(add))
            }
            _ => clip_set.map(|_| {
                Diagnostic::new(
                    Code::UnknownName,
                    name.span,
                    format!("this state has no clip, and so no mark `{name}`"),
                )
                .help("give a time instead, such as `at 100ms`")
            }),
        };
        self.shared.report.extend(error);
        Moment::Time(Aside(0), name.span)
    }
}
