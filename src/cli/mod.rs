//! The command line. Each subcommand has a file, and writes its results to any `Write`.

mod check;
mod compare;
mod count;
mod encoding;
mod export;
mod figures;
mod help;
mod listing;
mod locales;
mod output;
mod replay;
mod run;
mod save;
mod solutions;
mod threads;
mod trace;
mod worksheet;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};

use crate::index::Index;
use crate::launch::{self, Conventions, Launch};
use crate::marking::Verdict;
use crate::messages::{Locale, Problem, Usage, boxed};
use crate::program::Program;
use crate::terminal;
use locales::Locales;

#[derive(Parser)]
#[command(name = "queens", version, after_help = Usage::QueensExamples, about = Usage::Queens)]
struct Cli {
    #[arg(long, global = true, ignore_case = true, help = Usage::Locale)]
    locale: Option<Locale>,

    #[command(flatten)]
    launch: Launch,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = Usage::Solutions)]
    Solutions(solutions::Args),
    #[command(about = Usage::Trace)]
    Trace(trace::Args),
    #[command(about = Usage::Listing)]
    Listing(listing::Args),
    #[command(about = Usage::Count)]
    Count(count::Args),
    #[command(about = Usage::Compare)]
    Compare(compare::Args),
    #[command(about = Usage::Run)]
    Run(run::Args),
    // `run` starts a second copy of this program, to clean up after it.
    #[command(hide = true)]
    Guard,
    #[command(about = Usage::Check)]
    Check(check::Args),
    #[command(about = Usage::Replay)]
    Replay(replay::Args),
    #[command(about = Usage::Export)]
    Export(export::Args),
    #[command(after_help = Usage::Examples { example: "  eval \"$(queens completions bash)\"" }, about = Usage::Completions)]
    Completions {
        #[arg(help = Usage::Shell)]
        shell: clap_complete::Shell,
    },
}

/// Runs the `queens` command with this process's arguments.
pub fn run() -> ExitCode {
    let arguments: Vec<OsString> = wild::args_os().collect();
    let locales = Locales::of(&arguments);
    let verdict = parse_and_dispatch(arguments, locales).unwrap_or_else(|error| {
        if output::is_broken_pipe(&error) {
            return Verdict::Pass;
        }
        output::tell(locales.user, Problem::of(&error));
        Verdict::CannotTell
    });
    ExitCode::from(verdict as u8)
}

/// A command that judges nothing passes, and any error is "cannot tell".
fn parse_and_dispatch(arguments: Vec<OsString>, locales: Locales) -> Result<Verdict> {
    let Cli { launch, command, .. } = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            return Err(Problem::SeeHelp { cause: boxed(launch::describe(&error)) }.into());
        }
        Err(english) => {
            // Translating every page of help takes time, so it waits until one is asked for.
            let help = help::command::<Cli>(locales.user).try_get_matches_from(&arguments).err();
            return Ok(help.unwrap_or(english).print().map(|()| Verdict::Pass)?);
        }
    };
    let Some(command) = command else {
        return show(&launch, locales.user).map(|()| Verdict::Pass);
    };
    let Launch { size: given_size, app_flags, conventions } = launch;
    let size = given_size.unwrap_or_default();
    let program = conventions.over(Program::default());
    ensure!(app_flags == launch::AppFlags::default(), Problem::AppFlagsBeforeCommand);
    let takes_program = matches!(
        command,
        Command::Solutions(_) | Command::Trace(_) | Command::Listing(_) | Command::Export(_)
    );
    ensure!(
        takes_program || conventions == Conventions::default(),
        Problem::ProgramFlagsBeforeCommand
    );

    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match command {
        Command::Solutions(args) => solutions::run(size, program, &args, locales.user, &mut out)?,
        Command::Trace(args) => trace::run(size, program, &args, locales.results, &mut out)?,
        Command::Listing(args) => listing::run(size, program, &args, locales.results, &mut out)?,
        Command::Count(args) => count::run(size, &args, locales.results, &mut out)?,
        Command::Compare(args) => compare::run(size, &args, locales.results, &mut out)?,
        Command::Check(args) => return check::run(size, &args, locales, &mut out),
        Command::Run(args) => {
            drop(out);
            return run::run(given_size, &args, locales);
        }
        Command::Guard => {
            drop(out);
            return crate::marking::tracer::guard().map(|()| Verdict::Pass);
        }
        Command::Replay(args) => {
            drop(out);
            return replay::run(size, &args, locales);
        }
        Command::Export(args) => export::run(size, program, &args, locales.results, &mut out)?,
        Command::Completions { shell } => {
            // The generator panics when a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut help::command::<Cli>(locales.results),
                "queens",
                &mut script,
            );
            out.write_all(&script)?;
        }
    }
    out.flush()?;
    Ok(Verdict::Pass)
}

/// `queens` with no subcommand.
fn show(launch: &Launch, locale: Locale) -> Result<()> {
    let build_index =
        |size| output::with_progress_bar(|progress| Index::build_watched(size, progress));
    let mut app = terminal::with_signals_blocked(|| {
        threads::start().and_then(|()| launch.open(build_index))
    })?;
    app.settings.locale = locale;
    terminal::require()?;
    terminal::run(app, !launch.app_flags.display.no_mouse)
}

/// The app as these flags would open it.
#[cfg(test)]
pub fn app_with(flags: &str) -> crate::app::App {
    try_app_with(flags).unwrap()
}

#[cfg(test)]
pub fn try_app_with(flags: &str) -> Result<crate::app::App> {
    let words = flags.split('"').enumerate().flat_map(|(at, part)| {
        if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
    });
    let cli = Cli::try_parse_from(["queens"].into_iter().chain(words))?;
    let mut app = cli.launch.open(Index::build)?;
    app.settings.locale = cli.locale.unwrap_or_default();
    Ok(app)
}
