//! Writes a timeline, as a table or as JSON.

use super::Args;
use super::line::{Summary, Told};
use super::pose::Still;
use super::value::Fields;
use serde::Serialize;
use sinew_dsl::model::Name;
use sinew_runtime::Time;
use std::io::{self, Write};

pub struct Output<'a, W> {
    out: W,
    args: &'a Args,
    tick_width: usize,
    time_width: usize,
    /// The tick and offset of the last row, which the table does not repeat.
    last: Option<(u64, Option<Time>)>,
}

#[derive(Serialize)]
struct Stamped<T> {
    tick: u64,
    #[serde(flatten)]
    line: T,
    time: f64,
}

/// A pose is too long for its time to come after it.
#[derive(Serialize)]
struct Posed<'a> {
    tick: u64,
    time: f64,
    #[serde(flatten)]
    still: &'a Still<'a>,
}

#[derive(Serialize)]
struct Ending<'a> {
    summary: &'a Summary<'a>,
}

impl<'a, W: Write> Output<'a, W> {
    pub fn new(out: W, args: &'a Args) -> Self {
        let tick_width = args.ticks().to_string().len().max("tick".len());
        let time_width = clock(args.hz.seconds(args.ticks(), Time::ZERO)).len();
        Self {
            out,
            args,
            tick_width,
            time_width,
            last: None,
        }
    }

    pub fn heading(&mut self, item: &Name, vars: &Fields, meters: &Fields) -> io::Result<()> {
        if self.args.json {
            return Ok(());
        }
        let start = match &self.args.from {
            Some(path) => format!("from {}", path.display()),
            None => format!("seed {}", self.args.seed),
        };
        writeln!(self.out, "{item} at {} Hz, {start}", self.args.hz.hz())?;
        self.list("vars", vars)?;
        self.list("meters", meters)?;
        writeln!(
            self.out,
            "\n{:>2$}  {:>3$}",
            "tick", "time", self.tick_width, self.time_width
        )
    }

    /// Without `at`, the line is known only to hold by the end of the tick.
    pub fn line(&mut self, tick: u64, at: Option<Time>, line: &Told) -> io::Result<()> {
        let time = self
            .args
            .hz
            .seconds(tick, at.unwrap_or_else(|| self.args.hz.length(tick)));
        if self.args.json {
            return self.json(&Stamped { tick, line, time });
        }
        let Some((kind, rest)) = line.columns() else {
            return Ok(());
        };
        self.row((tick, at), time, kind, &rest)
    }

    pub fn pose(&mut self, tick: u64, still: &Still) -> io::Result<()> {
        let end = self.args.hz.length(tick);
        let time = self.args.hz.seconds(tick, end);
        if self.args.json {
            return self.json(&Posed { tick, time, still });
        }
        self.row((tick, Some(end)), time, "pose", &still.to_string())
    }

    fn row(
        &mut self,
        (tick, at): (u64, Option<Time>),
        time: f64,
        kind: &str,
        rest: &str,
    ) -> io::Result<()> {
        let last = self.last.replace((tick, at));
        let time = if at.is_some() && last != self.last {
            clock(time)
        } else {
            String::new()
        };
        let is_repeat = time.is_empty() && last.is_some_and(|(last, _)| last == tick);
        let tick = if is_repeat {
            String::new()
        } else {
            tick.to_string()
        };
        writeln!(
            self.out,
            "{tick:>0$}  {time:>1$}  {kind:<8} {rest}",
            self.tick_width, self.time_width
        )
    }

    pub fn summary(&mut self, tick: u64, summary: &Summary) -> io::Result<()> {
        let time = self.args.hz.seconds(tick, Time::ZERO);
        if self.args.json {
            return self.json(&Stamped {
                tick,
                line: Ending { summary },
                time,
            });
        }
        let ticks = if tick == 1 { "tick" } else { "ticks" };
        writeln!(self.out, "\nafter {tick} {ticks} ({})", clock(time))?;
        if !summary.states.is_empty() {
            writeln!(self.out, "  state   {}", summary.states.join(", "))?;
        }
        if let Some(position) = summary.position {
            writeln!(self.out, "  at      {position}")?;
        }
        self.list("vars", &summary.vars)?;
        self.list("meters", &summary.meters)?;
        self.list("events", &summary.events)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn list(&mut self, title: &str, fields: &Fields) -> io::Result<()> {
        if fields.is_empty() {
            Ok(())
        } else {
            writeln!(self.out, "  {title:<7} {fields}")
        }
    }

    fn json(&mut self, line: &impl Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut self.out, line)?;
        writeln!(self.out)
    }
}

fn clock(seconds: f64) -> String {
    format!("{seconds:.3}s")
}
