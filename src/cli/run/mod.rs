//! `queens run`

mod class;
mod files;
mod report;
mod watch;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::sync::mpsc::channel;

use anyhow::Result;

use super::encoding::EncodingFlag;
use super::locales::Locales;
use super::output::{ignoring_broken_pipe, json_line};
use super::table::Format;
use super::threads;
use crate::app::{App, DisplayFlags};
use crate::marking::run::judge;
use crate::marking::{Options, Verdict};
use crate::messages::{BadFlag, Message};
use crate::program::By;
use crate::puzzle::Size;
use crate::runner::{Recorder, Refusal, Request};
use crate::terminal;
use files::Files;
use watch::{FIRST_WAIT, PAUSE, WatchedFiles, Watcher};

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
    input: Vec<String>,

    #[arg(long, value_name = "VARIABLE", help = msg!(usage_board))]
    board: Option<String>,

    #[arg(long, help = msg!(usage_run_by))]
    by: Option<By>,

    #[arg(
        long,
        value_name = "S",
        default_value = "30",
        value_parser = parse_seconds,
        help = msg!(usage_seconds)
    )]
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
    let n = size.unwrap_or_default().n();
    let request = Request {
        file: PathBuf::new(),
        encoding: args.text.encoding,
        has_own_folder: true,
        input: if args.input.is_empty() { n.to_string() } else { args.input.join("\n") },
        arguments: args.arguments.clone(),
        n,
        seconds: args.seconds,
    };
    let options = Options {
        size,
        needs_all: args.all,
        needs_total: args.total,
        is_input_given: !args.input.is_empty(),
        board: args.board.clone(),
        by: args.by,
    };
    terminal::with_signals_blocked(threads::start)?;
    let has_app = args.format.is_none() && terminal::is_available();
    if let ([file], None | Some(Format::Text | Format::Json)) = (&args.paths[..], args.format)
        && !file.is_dir()
    {
        let request = Request { file: file.clone(), has_own_folder: false, ..request };
        return run_one(request, options, has_app, args, locales);
    }
    let files = Files::find(&args.paths, request.encoding);
    match files.only_program() {
        Some(file) if has_app => {
            run_one(Request { file: file.clone(), ..request }, options, has_app, args, locales)
        }
        _ => class::mark(files, request, options, args.format.unwrap_or(Format::Text), locales),
    }
}

fn run_one(
    request: Request,
    options: Options,
    has_app: bool,
    args: &Args,
    locales: Locales,
) -> Result<Verdict> {
    let mut watched = WatchedFiles::default();
    if has_app {
        watched.note_run_of(&request);
    }
    let recorder = match start(request.clone(), has_app) {
        // A save can mend what the compiler refuses. It cannot mend a wrong path or a missing tool.
        first if has_app && first.as_ref().err().is_none_or(|error| error.is::<Refusal>()) => {
            let (sender, updates) = channel();
            let mut watcher = Watcher::new(request, options, watched, sender);
            let playhead = watcher.playhead_of(first.as_ref());
            let mut app = args.display.open(playhead, None, terminal::preferred(locales.user));
            app.follow_recording(updates);
            return show(app, move || watcher.watch(first.ok()), args);
        }
        Ok(recorder) => recorder,
        Err(error) => {
            let (reason, text) = report::explanation_of(&error);
            let reason = Message::about(&request.file.to_string_lossy(), reason);
            report::tell_error(reason, text, locales.user);
            return Ok(Verdict::CannotTell);
        }
    };
    let run = recorder.run_so_far();
    let judgement = judge(&run, &options);
    ignoring_broken_pipe(match args.format {
        Some(Format::Json) => {
            json_line(&mut io::stdout(), &report::record(&run, &judgement, locales.results))
        }
        _ => report::write_text(&run, &judgement, locales.results),
    })?;
    Ok(judgement.verdict)
}

/// Returns once the program has ended, or for the app, once there is something to show.
fn start(request: Request, has_app: bool) -> Result<Recorder> {
    let mut recorder = Recorder::start(request)?;
    recorder.record_for(FIRST_WAIT)?;
    while !recorder.has_ended() && (!has_app || recorder.lines() == 0) {
        recorder.record_for(PAUSE)?;
    }
    Ok(recorder)
}

/// Runs the app, with `watch` on a thread of its own.
fn show(
    app: App,
    watch: impl FnOnce() -> Verdict + Send + 'static,
    args: &Args,
) -> Result<Verdict> {
    let thread = terminal::with_signals_blocked(|| Ok(terminal::spawn(watch)?))?;
    terminal::run(app, !args.display.no_mouse)?;
    Ok(thread.join().unwrap_or(Verdict::CannotTell))
}

fn parse_seconds(text: &str) -> Result<u32, BadFlag> {
    text.parse()
        .ok()
        .filter(|seconds| (1..=3600).contains(seconds))
        .ok_or(BadFlag::anywhere(msg!(error_seconds_range)))
}
