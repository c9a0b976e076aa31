//! `sinew run`.

mod call;
mod line;
mod motion;
mod narrator;
mod output;
mod pose;
mod roster;
mod script;
mod value;
mod why;

use crate::failure::Failure;
use crate::report::{FileError, Reporter};
use crate::spec;
use crate::stored::Stored;
pub use narrator::Narrator;
use output::Output;
use sinew_dsl::{Level, Program};
use sinew_interp::script::{Playback, Rate, When, schedule, time};
use sinew_runtime::Time;
use std::io::{self, BufWriter};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    item: spec::Item,
    /// Ticks a second
    #[arg(long, value_name = "N", value_parser = parse_rate, allow_negative_numbers = true)]
    hz: Rate,
    #[command(flatten)]
    length: Length,
    /// The seed of the machine's random generator
    #[arg(
        long,
        value_name = "N",
        default_value_t = 0,
        allow_negative_numbers = true
    )]
    seed: u64,
    /// Set an input or an extern condition from a tick on, or a variable or a meter at it, or ask for something. A time, such as 1.5s, can stand for the tick
    #[arg(long, value_name = "TICK:NAME[=VALUE]")]
    at: Vec<String>,
    /// A file of such entries, one a line
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Also print which rules, branches and rows were taken, and why others were not
    #[arg(long)]
    why: bool,
    /// Also print the tracks, the layers' weights and the meters at the end of each tick
    #[arg(long)]
    pose: bool,
    /// Start from a snapshot or a save
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    from: Option<PathBuf>,
    /// Write a save after the last tick
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
struct Length {
    /// How many ticks to play, counted from 0
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: Option<u64>,
    /// How long to play, such as 5s or 250ms
    #[arg(long = "for", value_name = "TIME", value_parser = parse_time, allow_hyphen_values = true)]
    time: Option<Duration>,
}

impl Args {
    fn ticks(&self) -> u64 {
        let Length { ticks, time } = self.length;
        ticks.unwrap_or_else(|| When::Time(time.unwrap_or_default()).tick(self.hz))
    }
}

fn parse_time(text: &str) -> Result<Duration, &'static str> {
    time(text).ok_or("expected a time such as `5s` or `250ms`")
}

fn parse_rate(text: &str) -> Result<Rate, String> {
    let rate = text.parse().ok().and_then(Rate::new);
    rate.ok_or_else(|| {
        format!(
            "expected a whole number from 1 to {}",
            Time::UNITS_PER_SECOND
        )
    })
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let reporter = Reporter::new(args.json);
    let (program, restored) = match &args.from {
        Some(path) => {
            let compilations = args.item.compile(reporter)?;
            let stored = Stored::read(path, reporter)?;
            let program = args.item.for_stored(&compilations, &stored)?;
            let opened = stored.open(&program)?;
            stored.warn_of(&opened.changes);
            (program, Some(opened.running))
        }
        None => (args.item.load(reporter)?.0, None),
    };
    let machine = &program.machine;
    if !program.runs() {
        return Err(Failure::Usage {
            message: format!(
                "`{}` has no `machine`, so there is nothing to play",
                machine.name()
            ),
            help: Some(
                "give it a state that plays one of its tables, or see them with `sinew graph`"
                    .to_owned(),
            ),
        });
    }
    if args.pose && machine.roster.is_some() {
        return Err(Failure::Usage {
            message: format!("`{}` is a roster, which has no pose", machine.name()),
            help: Some("leave out `--pose`, or name a weapon, a character or a loadout".to_owned()),
        });
    }
    let overrides = script::from_arguments(&args.at, &program)?;
    let mut entries = match &args.script {
        Some(path) => script::from_file(path, &program, reporter)?,
        None => Vec::new(),
    };
    entries.extend(overrides);
    let entries = schedule(entries, args.hz);

    let mut playback = Playback::new(Arc::clone(&program), args.seed, args.hz, entries);
    if let Some(running) = restored {
        playback.start_from(running);
    }
    let played = play(args, &program, &mut playback);
    if let Some(path) = &args.save {
        // A reader that has stopped reading must not cost the save, or cut it short.
        while playback.tick() < args.ticks() {
            playback.step(&mut |_, _| {});
        }
        if let Err(error) = crate::save::save(path, &playback.running().save(), true) {
            let message = format!("cannot write `{}`: {error}", path.display());
            reporter.file_error(&FileError::stored(Level::Error, path, message, None));
            return Err(Failure::Input);
        }
    }
    played
}

fn play(args: &Args, program: &Program, playback: &mut Playback) -> Result<(), Failure> {
    let machine = &program.machine;
    let mut narrator = Narrator::new(program, playback.running(), args.why);
    let mut output = Output::new(BufWriter::new(io::stdout().lock()), args);
    let fresh = playback.running();
    output.heading(
        machine.name(),
        &narrator.vars(fresh),
        &narrator.meters(fresh),
    )?;
    for tick in 0..args.ticks() {
        let mut written = Ok(());
        let motion = playback.step(&mut |at, happening| {
            if let Some(line) = narrator.tell(happening).filter(|_| written.is_ok()) {
                written = output.line(tick, Some(at), &line);
            }
        });
        written?;
        for line in narrator.moved(motion) {
            output.line(tick, Some(args.hz.length(tick)), &line.into())?;
        }
        for line in narrator.changes(playback.running()) {
            output.line(tick, None, &line.into())?;
        }
        if args.pose {
            output.pose(tick, &narrator.still(playback.running()))?;
        }
        output.flush()?;
    }
    output.summary(playback.tick(), &narrator.summary(playback.running()))?;
    Ok(output.flush()?)
}
