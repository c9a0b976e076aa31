//! Says why a state cannot be left.

use crate::Checker;
use crate::encoder::{Scene, Symbol};
use crate::solver::Interval;
use crate::ways::{Finish, Point, Ways};
use sinew_base::{Code, Diagnostic, wording};
use sinew_model::{Comparison, Effect, Expr, Group, GroupKind, Machine, Moving, RuleId};
use sinew_model::{Trigger, Type};

/// Of the rules that cannot fire.
const MOST_NAMED: usize = 8;

/// `trap` is in the order of the points.
pub fn trapped(checker: &Checker, ways: &Ways, trap: &[usize]) -> Diagnostic {
    let machine = checker.machine;
    let mut taken = Vec::new();
    // Of each node, the last.
    let mut lasts: Vec<&Point> = Vec::new();
    for &point in trap {
        let point = &ways.points[point];
        for way in &point.ways {
            taken.extend(way.rule);
        }
        if lasts.last().is_some_and(|last| last.node == point.node) {
            lasts.pop();
        }
        lasts.push(point);
    }
    let first = lasts[0];
    let node = &machine.nodes[first.node];
    let state = &machine.states[node.state];
    let name = |clip| &machine.clips[clip].name;
    let (when, help) = match first.finish {
        Finish::Still(clip) if !node.at_end.is_empty() => (
            format!("while it plays the still pose `{}`, ", name(clip)),
            "give the state a length, such as `for 200ms`, or a `when` rule that leads out",
        ),
        Finish::Squeezed(clip) if !node.at_end.is_empty() => (
            format!(
                "when a `for` of zero makes a still pose of `{}`, ",
                name(clip)
            ),
            "keep the length above zero, as in `for max(…, 1ms)`",
        ),
        Finish::Stalled(clip) => (
            format!("while a velocity of zero holds `{}` still, ", name(clip)),
            "take `ground scale` off the row, or add a `when` rule that leads out",
        ),
        Finish::Standing(space) if !node.at_end.is_empty() => (
            format!(
                "while the phase of `{}` stands still, ",
                machine.aliases[machine.spaces[space].alias].name
            ),
            "a space has no laps while only its free clips play, or at a velocity of zero; add a `when` rule that leads out",
        ),
        Finish::Halted => (
            "while its `rate` stays at zero, ".to_owned(),
            "keep the rate above zero, as in `rate max(…, 0.1)`, or add a `when` rule that leads out",
        ),
        Finish::Ends if node.holds && trap.len() == 1 => (
            "once its play is over, ".to_owned(),
            "add a way out that is still open then",
        ),
        _ => (String::new(), "add a way out that stays open"),
    };
    let message = if !machine.is_gated(machine.layer_of(node.state)) {
        format!("{when}`{}` cannot be left by its own rules", state.path)
    } else {
        format!(
            "{when}the weapon cannot get from `{}` back to idle",
            state.path
        )
    };
    let mut finding = Diagnostic::new(Code::Stuck, state.name.span, message).help(help);
    let mut reads_variable = false;
    let mut meter_help = None;
    for point in &lasts {
        for &id in checker.liveness.live_rules(point.node) {
            let rule = &machine.rules[id];
            let lacks_end = rule.trigger == Trigger::End && !point.finish.has_end();
            let is_vain =
                point.finish == Finish::Halted && rule.targets.iter().all(|to| to.is_stay());
            if lacks_end || is_vain || taken.contains(&id) || finding.notes.len() == MOST_NAMED {
                continue;
            }
            taken.push(id);
            let mut symbols = symbols_in(machine, point, id);
            if facts(machine, ways, point, &symbols).is_empty() {
                for rival in machine.nodes[point.node].tried_before(id) {
                    symbols.append(&mut symbols_in(machine, point, rival));
                }
            }
            let facts = facts(machine, ways, point, &symbols);
            if facts.is_empty() {
                continue;
            }
            reads_variable |= symbols.iter().any(|&symbol| {
                matches!(symbol, Symbol::Var(_)) && fact(machine, ways, point, symbol).is_some()
            });
            meter_help = meter_help.or_else(|| about_meters(machine, ways, point, id));
            let subject = match rule.text.as_str() {
                "" => "this never goes on".to_owned(),
                text => format!("`{text}` cannot fire"),
            };
            let why = wording::list(facts, "and");
            finding = finding.note_at(rule.span, format!("{subject}: {why}"));
        }
    }
    finding
        .maybe_help(meter_help)
        .maybe_help(reads_variable.then(|| {
        "if the game sets the variable, make it an `input`, or put `#[allow(stuck)]` on the state"
            .to_owned()
    }))
}

/// Help for a rule that waits in vain for a meter.
fn about_meters(machine: &Machine, ways: &Ways, point: &Point, rule: RuleId) -> Option<String> {
    let mut edges = Vec::new();
    for guard in &machine.rules[rule].guards {
        guard.expr.add_edges(&mut edges);
    }
    for edge in edges {
        if let Moving::Meter(meter) = edge.moving
            && fact(machine, ways, point, Symbol::Meter(meter)).is_some()
        {
            let name = &machine.meters[meter].name;
            return Some(match edge.op {
                Comparison::Equal => format!(
                    "`{name}` can pass a value without being equal to it at any instant; compare with `<=` or `>=`"
                ),
                _ => {
                    format!("or change the `toward` or the `by` of `{name}`, so that it gets there")
                }
            });
        }
    }
    None
}

fn symbols_in(machine: &Machine, point: &Point, rule: RuleId) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for guard in &machine.rules[rule].guards {
        for part in guard.expr.parts() {
            symbols.push(match *part {
                Expr::Var(var) => Symbol::Var(var),
                Expr::Meter(meter) => Symbol::Meter(meter),
                Expr::Elapsed => Scene::new(point.node).elapsed(machine),
                Expr::Timer(timer) => Symbol::Timer(timer),
                Expr::Window(window) => Symbol::Window(point.node, window),
                Expr::PendingSwitch => Symbol::Switch,
                _ => continue,
            });
        }
    }
    symbols
}

fn facts(machine: &Machine, ways: &Ways, point: &Point, symbols: &[Symbol]) -> Vec<String> {
    let mut facts = Vec::new();
    for &symbol in symbols {
        if let Some(fact) = fact(machine, ways, point, symbol)
            && !facts.contains(&fact)
        {
            facts.push(fact);
        }
    }
    facts
}

/// What is known of a symbol at a point, if anything is.
fn fact(machine: &Machine, ways: &Ways, point: &Point, symbol: Symbol) -> Option<String> {
    match symbol {
        Symbol::Window(node, index) if !point.open.contains(&index) => {
            let window = machine.nodes[node].windows.get(index)?.window;
            Some(format!("`{}` is closed", machine.windows[window].0))
        }
        Symbol::Switch if machine.is_character() => Some("a character has no switch".to_owned()),
        Symbol::Timer(timer) if ways.value(point, symbol)? == Interval::FALSE => {
            let name = &machine.timers[timer].0;
            let is_started = machine
                .effects()
                .any(|effect| matches!(*effect, Effect::StartTimer(own, _) if own == timer));
            Some(if is_started {
                format!("`{name}` is no longer running")
            } else {
                format!("nothing starts `{name}`")
            })
        }
        Symbol::Meter(id) => {
            let value = ways.value(point, symbol)?;
            let name = &machine.meters[id].name;
            let [low, high] = [value.low, value.high].map(|end| Type::Real.show(end as i64));
            if value == Interval::between(machine.meter_range(id)) {
                None
            } else if value.is_point() {
                Some(format!("`{name}` comes to rest at {low}"))
            } else {
                Some(format!("`{name}` stays within {low}..={high}"))
            }
        }
        Symbol::Elapsed(_) => {
            let value = ways.value(point, symbol)?;
            let most = Type::Time.show(value.high as i64);
            if value.high < u32::MAX.into() {
                Some(format!("`elapsed` gets no further than {most}"))
            } else {
                value.is_point().then(|| "its time has passed".to_owned())
            }
        }
        Symbol::Var(id) => {
            let value = ways.value(point, symbol)?;
            let var = &machine.vars[id];
            let name = &var.name;
            let low = var.ty.show(value.low as i64);
            let high = var.ty.show(value.high as i64);
            let is_written = machine
                .effects()
                .any(|effect| effect.written().any(|own| own == id));
            if value == Interval::between(machine.var_range(id)) {
                None
            } else if !value.is_point() {
                Some(format!("`{name}` is within {low}..={high} here"))
            } else if is_written {
                Some(format!("`{name}` is always {low} here"))
            } else {
                Some(format!("`{name}` is {low} and nothing sets it"))
            }
        }
        _ => None,
    }
}

/// For a `draw` or a `holster` that only leads back to where the weapon came from.
pub fn turned_back(machine: &Machine, group: &Group) -> Diagnostic {
    let span = machine.states[group.first()].name.span;
    let (message, note, help) = match group.kind {
        GroupKind::Holster => (
            "`holster` only leads back to idle, and never puts the weapon away",
            "in a loadout, every `select` of another weapon would be lost",
            "end it with `-> holstered`",
        ),
        _ => (
            "`draw` only puts the weapon away again, and never gets to idle",
            "in a loadout, selecting it would leave the hands empty",
            "end it with `-> idle`",
        ),
    };
    Diagnostic::new(Code::Stuck, span, message)
        .note(note)
        .help(help)
}
