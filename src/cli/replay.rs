//! `queens replay`

use std::cell::Cell;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use serde_json::json;

use super::encoding::EncodingFlag;
use super::locales::Locales;
use super::output::{Format, ignoring_broken_pipe, json_line, tell, verdict_name};
use super::threads;
use crate::app::DisplayFlags;
use crate::marking::Verdict;
use crate::marking::steps::{self, GivenConventions, Replay, TraceStatus};
use crate::messages::{Locale, Message};
use crate::program::{By, Language, Origin, Program, listing, spelling};
use crate::puzzle::Size;
use crate::terminal;

/// How long to wait for more evidence, once the search has gone wrong.
const WAIT_AFTER_MISTAKE: Duration = Duration::from_secs(1);
/// After a silence this long, say what is being waited for, or give up on a step in doubt.
const WAIT_BEFORE_NOTICE: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
#[command(
    after_help = msg!(usage_replay_examples)
)]
pub struct Args {
    #[arg(default_value = "-", help = msg!(usage_steps_file))]
    file: PathBuf,

    #[arg(long, help = msg!(usage_replay_format))]
    format: Option<Format>,

    #[arg(long, help = msg!(usage_replay_by))]
    by: Option<By>,

    #[arg(long, help = msg!(usage_replay_from))]
    from: Option<Origin>,

    #[command(flatten)]
    input: EncodingFlag,

    #[command(flatten)]
    display: DisplayFlags,
}

pub fn run(size: Option<Size>, args: &Args, locales: Locales) -> Result<Verdict> {
    let given = GivenConventions { by: args.by, from: args.from, has_size: size.is_some() };
    let size = size.unwrap_or_default();
    let name =
        if args.file == Path::new("-") { "stdin".into() } else { args.file.to_string_lossy() };
    let loaded = load(size, given, args, locales.user);
    let Some(replay) = loaded.map_err(|error| Message::about(&name, Message::of_error(&error)))?
    else {
        tell(locales.user, Message::about(&name, msg!(error_no_steps)));
        let _ = write_lines_to_add(&mut io::stderr());
        return Ok(Verdict::CannotTell);
    };
    let verdict = replay.verdict();
    let Some(format) = args.format else {
        ensure!(terminal::is_available(), msg!(error_replay_needs_terminal));
        terminal::with_signals_blocked(threads::start)?;
        let app =
            args.display.open(replay.into_playhead(), None, terminal::preferred(locales.user));
        return terminal::run(app, !args.display.no_mouse).map(|()| verdict);
    };
    ignoring_broken_pipe(write(&replay, size, format, locales.results, &mut io::stdout()))?;
    Ok(verdict)
}

fn load(
    size: Size,
    given: GivenConventions,
    args: &Args,
    locale: Locale,
) -> Result<Option<Replay>> {
    if args.file != Path::new("-") {
        return steps::read(File::open(&args.file)?, args.input.encoding, size, given, |_| {});
    }
    if io::stdin().is_terminal() {
        return Ok(None);
    }
    let status = Cell::new(TraceStatus::Right);
    let pipe = Pipe {
        pieces: terminal::with_signals_blocked(listen)?,
        piece: io::Cursor::default(),
        status: &status,
        deadline: None,
        unsent_notice: Some(locale),
    };
    steps::read(pipe, args.input.encoding, size, given, |now| status.set(now))
}

fn write(
    replay: &Replay,
    size: Size,
    format: Format,
    locale: Locale,
    out: &mut impl Write,
) -> io::Result<()> {
    let program = replay.program();
    let steps = replay.steps();
    let reason = replay.reason();
    let verdict = replay.verdict();
    let step = replay.faulty_step();
    let wrong = step.filter(|_| verdict == Verdict::Fail);
    let by = spelling(&program.by);
    let from = program.number(0);
    if format == Format::Json {
        let record = json!({
            "n": size.n(),
            "steps": steps,
            "pass": verdict == Verdict::Pass,
            "first_wrong_step": wrong,
            "reason": locale.text(reason),
            "by": by,
            "from": from,
            "solutions": replay.solutions(),
            "verdict": verdict_name(verdict),
            "reading": replay.allowances(),
        });
        return json_line(out, &record);
    }
    let read =
        msg!(replay_read_steps, count = steps as u64, size, level = program.level(), first = from);
    let verdict = match (verdict, step) {
        (_, None) => msg!(replay_passes, cause = reason),
        (Verdict::Fail, Some(step)) => msg!(replay_fails, step, cause = reason),
        (_, Some(step)) => msg!(replay_cannot_tell, step, cause = reason),
    };
    writeln!(out, "{}\n{}", locale.text(read), locale.text(verdict))
}

/// The lines are taken from the listings, because the tests run those.
fn write_lines_to_add(out: &mut impl Write) -> io::Result<()> {
    for &language in Language::value_variants() {
        let program = Program { language, from: Origin::Zero, ..Program::default() };
        writeln!(out, "\n{}", language.name())?;
        for code in listing(program, Size::default(), true, Locale::default()).lines() {
            if code.contains("\"place") || code.contains("\"remove") {
                writeln!(out, "  {}", code.trim())?;
            }
        }
    }
    Ok(())
}

/// Stdin, which ends at a deadline: a wrong program may loop for ever and print no more.
struct Pipe<'a> {
    pieces: Receiver<io::Result<Vec<u8>>>,
    piece: io::Cursor<Vec<u8>>,
    status: &'a Cell<TraceStatus>,
    deadline: Option<Instant>,
    /// The language of the notice of a silence, until that has been given.
    unsent_notice: Option<Locale>,
}

pub fn listen() -> Result<Receiver<io::Result<Vec<u8>>>> {
    let (sender, pieces) = sync_channel(4);
    let forward = move || {
        let mut buffer = vec![0; 1 << 16];
        loop {
            let piece = io::stdin().read(&mut buffer).map(|count| buffer[..count].to_vec());
            if piece.as_ref().is_ok_and(Vec::is_empty) || sender.send(piece).is_err() {
                return;
            }
        }
    };
    terminal::spawn(forward)?;
    Ok(pieces)
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.piece.position() == self.piece.get_ref().len() as u64 {
            if self.status.get() == TraceStatus::Wrong {
                self.deadline.get_or_insert(Instant::now() + WAIT_AFTER_MISTAKE);
            }
            let left =
                self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            match self.pieces.recv_timeout(left.unwrap_or(WAIT_BEFORE_NOTICE)) {
                Ok(piece) => self.piece = io::Cursor::new(piece?),
                Err(RecvTimeoutError::Timeout) if self.status.get() == TraceStatus::Right => {
                    if let Some(locale) = self.unsent_notice.take() {
                        tell(locale, msg!(error_program_is_silent));
                    }
                }
                Err(_) => return Ok(0),
            }
        }
        self.piece.read(buffer)
    }
}
