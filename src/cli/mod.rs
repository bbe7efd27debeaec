//! The command line. Each subcommand has a file, and writes its results to any `Write`.

pub mod check;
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
mod setup;
mod solutions;
mod table;
mod threads;
mod trace;
mod worksheet;

use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Parser, Subcommand};

use crate::app::{Conventions, Moment, describe};
use crate::index::Index;
use crate::marking::Verdict;
use crate::messages::{Locale, Message};
use crate::program::Program;
use crate::terminal;
use locales::Locales;
use setup::Setup;

#[derive(Parser)]
#[command(
    name = "queens",
    version,
    after_help = msg!(usage_queens_examples),
    about = msg!(usage_queens)
)]
pub struct Cli {
    #[command(flatten)]
    pub moment: Moment,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = msg!(usage_solutions))]
    Solutions(solutions::Args),
    #[command(about = msg!(usage_trace))]
    Trace(trace::Args),
    #[command(about = msg!(usage_listing))]
    Listing(listing::Args),
    #[command(about = msg!(usage_count))]
    Count(count::Args),
    #[command(about = msg!(usage_compare))]
    Compare(compare::Args),
    #[command(about = msg!(usage_run))]
    Run(run::Args),
    // `run` starts a second copy of this program, to clean up after it.
    #[command(hide = true)]
    Guard,
    #[command(about = msg!(usage_check))]
    Check(check::Args),
    #[command(about = msg!(usage_replay))]
    Replay(replay::Args),
    #[command(about = msg!(usage_export))]
    Export(export::Args),
    #[command(
        after_help = msg!(usage_examples, example = "  eval \"$(queens completions bash)\""),
        about = msg!(usage_completions)
    )]
    Completions {
        #[arg(help = msg!(usage_shell))]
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
        output::tell(locales.user, Message::of_error(&error));
        Verdict::CannotTell
    });
    ExitCode::from(verdict as u8)
}

/// A command that judges nothing passes, and any error is "cannot tell".
fn parse_and_dispatch(arguments: Vec<OsString>, locales: Locales) -> Result<Verdict> {
    let Cli { moment, command } = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            return Err(msg!(error_see_help, cause = describe(&error).on_command_line).into());
        }
        Err(empty_help) => {
            // Writing every page of help takes time, so it waits until one is asked for.
            let help = help::command::<Cli>(locales.user).try_get_matches_from(&arguments).err();
            return Ok(help.unwrap_or(empty_help).print().map(|()| Verdict::Pass)?);
        }
    };
    let Some(command) = command else {
        return show(&moment, locales.user).map(|()| Verdict::Pass);
    };
    let Moment { locale, size: given_size, conventions, .. } = moment;
    let size = given_size.unwrap_or_default();
    let shared = Moment { locale, size: given_size, conventions, ..Moment::default() };
    ensure!(moment == shared, msg!(error_app_flags_before_command));
    let takes_program = matches!(
        command,
        Command::Solutions(_) | Command::Trace(_) | Command::Listing(_) | Command::Export(_)
    );
    ensure!(
        takes_program || conventions == Conventions::default(),
        msg!(error_program_flags_before_command)
    );

    // Stdout is not locked, because `run` and `replay` may open the board on it.
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let locale = locales.results;
    let setup = Setup { size, program: conventions.over(Program::default()), locale };
    match command {
        Command::Solutions(args) => solutions::run(setup, &args, locales.user, &mut out)?,
        Command::Trace(args) => trace::run(setup, &args, &mut out)?,
        Command::Listing(args) => listing::run(setup, &args, &mut out)?,
        Command::Export(args) => export::run(setup, &args, &mut out)?,
        Command::Count(args) => count::run(size, &args, locale, &mut out)?,
        Command::Compare(args) => compare::run(size, &args, locale, &mut out)?,
        Command::Check(args) => return check::run(size, &args, locales),
        Command::Run(args) => return run::run(given_size, &args, locales),
        Command::Replay(args) => return replay::run(given_size, &args, locales),
        Command::Guard => crate::runner::guard()?,
        Command::Completions { shell } => {
            // The generator panics when a write fails, so it writes to memory.
            let mut command = help::command::<Cli>(locale);
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut command, "queens", &mut script);
            out.write_all(&script)?;
        }
    }
    out.flush()?;
    Ok(Verdict::Pass)
}

/// `queens` with no subcommand.
fn show(moment: &Moment, locale: Locale) -> Result<()> {
    let build_index =
        |size| output::with_progress_bar(|progress| Index::build_watched(size, progress));
    let app = terminal::with_signals_blocked(|| {
        threads::start()?;
        // The first text of a language parses its file, which can be done while the app opens.
        rayon::spawn(move || _ = locale.text(msg!(language_name)));
        Ok(moment.open(terminal::preferred(locale), build_index)?)
    })?;
    ensure!(io::stdin().is_terminal() && io::stdout().is_terminal(), msg!(error_needs_terminal));
    terminal::run(app, !moment.display.no_mouse)
}
