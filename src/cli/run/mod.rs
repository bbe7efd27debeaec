//! `queens run`

mod class;
mod files;
mod report;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::encoding::EncodingFlag;
use super::locales::Locales;
use super::output::{ignoring_broken_pipe, json_line};
use super::table::Format;
use super::threads;
use crate::app::{DisplayFlags, Recorded};
use crate::marking::Verdict;
use crate::marking::tracer::{Judgement, Recorder, Request};
use crate::messages::{BadFlag, Locale};
use crate::program::By;
use crate::puzzle::Size;
use crate::terminal;

/// Long enough for the first few queens, and for most small programs to finish.
const FIRST_WAIT: Duration = Duration::from_millis(200);
/// How long to record between two checks on the app.
const PAUSE: Duration = Duration::from_millis(40);
/// Each update judges all that has been recorded, so they come less and less often.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

const EXAMPLES: &str = "  queens run lab.py
  queens run -n 6 --format text --encoding gbk lab.cpp
  queens run -n 6 --board cols Lab.java -- 6
  queens run -n 8 --all --format excel class > marks.csv";

#[derive(clap::Args)]
#[command(after_help = msg!(usage_examples, example = EXAMPLES))]
pub struct Args {
    #[arg(value_name = "FILE|FOLDER", required = true, help = msg!(usage_source_files))]
    paths: Vec<PathBuf>,

    #[arg(long, help = msg!(usage_all))]
    all: bool,

    #[arg(long, help = msg!(usage_total))]
    total: bool,

    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = msg!(usage_input))]
    input: Option<String>,

    #[arg(long, value_name = "VARIABLE", help = msg!(usage_board))]
    board: Option<String>,

    #[arg(long, help = msg!(usage_run_by))]
    by: Option<By>,

    #[arg(long, value_name = "S", default_value = "30", value_parser = parse_seconds, help = msg!(usage_seconds))]
    seconds: u32,

    #[command(flatten)]
    text: EncodingFlag,

    #[arg(long, help = msg!(usage_run_format))]
    format: Option<Format>,

    #[command(flatten)]
    display: DisplayFlags,

    #[arg(last = true, help = msg!(usage_program_arguments))]
    arguments: Vec<OsString>,
}

pub fn run(size: Option<Size>, args: &Args, locales: Locales) -> Result<Verdict> {
    let file = match (&args.paths[..], args.format) {
        ([file], None | Some(Format::Text | Format::Json)) if !file.is_dir() => Some(file),
        _ => None,
    };
    let request = Request {
        file: file.cloned().unwrap_or_default(),
        encoding: args.text.encoding,
        has_own_folder: file.is_none(),
        size,
        needs_all: args.all,
        needs_total: args.total,
        input: args.input.clone(),
        arguments: args.arguments.clone(),
        board: args.board.clone(),
        by: args.by,
        seconds: args.seconds,
    };
    terminal::with_signals_blocked(threads::start)?;
    let Some(file) = file else {
        return class::mark(&args.paths, request, args.format.unwrap_or(Format::Text), locales);
    };
    ensure!(terminal::is_available() || args.format.is_some(), msg!(error_replay_needs_terminal));
    let recorder = match start(request, args) {
        Ok(recorder) => recorder,
        Err(error) => {
            report::tell_error(&file.to_string_lossy(), &error, locales.user);
            return Ok(Verdict::CannotTell);
        }
    };
    let (judgement, out) = (recorder.evidence().judge(), &mut io::stdout());
    let written = match args.format {
        None if recorder.lines() > 0 => return show(recorder, judgement, args, locales.user),
        None => report::write_text(&judgement, locales.user, out),
        Some(Format::Json) => json_line(out, &report::record(file, &judgement, locales.results)),
        Some(_) => report::write_text(&judgement, locales.results, out),
    };
    ignoring_broken_pipe(written)?;
    Ok(judgement.verdict)
}

/// Returns once there is something to show, or with `--format`, once the program has ended.
fn start(request: Request, args: &Args) -> Result<Recorder> {
    let mut recorder = Recorder::start(request)?;
    recorder.record_for(FIRST_WAIT)?;
    while !recorder.has_ended() && (args.format.is_some() || recorder.lines() == 0) {
        recorder.record_for(PAUSE)?;
    }
    Ok(recorder)
}

fn show(recorder: Recorder, judgement: Judgement, args: &Args, locale: Locale) -> Result<Verdict> {
    let (verdict, (sender, updates)) = (judgement.verdict, channel());
    let mut app = args.display.open(judgement.into_playhead(), None, terminal::preferred(locale));
    if !recorder.has_ended() {
        app.follow_recording(updates);
    }
    let thread = terminal::with_signals_blocked(|| {
        let record = move || keep_recording(recorder, verdict, &sender);
        Ok(terminal::spawn(record)?)
    })?;
    terminal::run(app, !args.display.no_mouse)?;
    Ok(thread.join().unwrap_or(Verdict::CannotTell))
}

/// Until the program ends, or the app does.
fn keep_recording(
    mut recorder: Recorder,
    mut verdict: Verdict,
    app: &Sender<Option<Recorded>>,
) -> Verdict {
    let (mut wait, mut waited) = (FIRST_WAIT, Duration::ZERO);
    while !recorder.has_ended() {
        // An empty update only asks whether the app is still there.
        if recorder.record_for(PAUSE).is_err() || app.send(None).is_err() {
            break;
        }
        waited += PAUSE;
        if waited >= wait || recorder.has_ended() {
            (wait, waited) = ((2 * wait).min(LONGEST_WAIT), Duration::ZERO);
            let judgement = recorder.evidence().judge();
            verdict = judgement.verdict;
            let _ = app.send(Some(Recorded {
                playhead: judgement.into_playhead(),
                is_last: recorder.has_ended(),
            }));
        }
    }
    verdict
}

fn parse_seconds(text: &str) -> Result<u32, BadFlag> {
    text.parse()
        .ok()
        .filter(|seconds| (1..=3600).contains(seconds))
        .ok_or(BadFlag::anywhere(msg!(error_seconds_range)))
}
