//! Marking many programs at once, with a row for each.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use itertools::Itertools;
use serde_json::{Value, json};

use super::files::{Entry, Files, Kind};
use super::report;
use crate::cli::locales::Locales;
use crate::cli::output::{ignoring_broken_pipe, verdict_name, verdict_word};
use crate::cli::table::{Format, Table};
use crate::marking::run::judge;
use crate::marking::{Options, Verdict};
use crate::messages::{Locale, Message};
use crate::puzzle::Size;
use crate::runner::{Recorder, Refusal, Request, ToolFault};
use crate::terminal;
use crate::text::printable;

const COLUMNS: [&str; 8] =
    ["file", "verdict", "reason", "line", "n", "note", "search", "solutions"];
/// How long to wait for a row between two checks for Ctrl-C.
const PAUSE: Duration = Duration::from_millis(50);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// All that is kept of a program once it is marked. Its recording is far larger.
struct Row {
    verdict: Verdict,
    record: Value,
    text: String,
    fault: Option<ToolFault>,
}

/// `request` is for every program, whatever its own `file` is.
pub fn mark(
    files: Files,
    request: Request,
    options: Options,
    format: Format,
    locales: Locales,
) -> Result<Verdict> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Relaxed))?;
    let count = files.rows.len();
    let mut table = Table::start(format, COLUMNS.into())?;
    let rows = start_marking(files.rows, move |entry| {
        let request = Request { file: entry.path.clone(), ..request.clone() };
        Row::of(entry.kind, request, &options, format, locales.results)
    })?;
    let mut faults = Vec::new();
    let marked = write_in_order(&rows, count, |row| {
        table.count(row.verdict);
        faults.extend(row.fault);
        match format {
            Format::Text => writeln!(io::stdout(), "{}", row.text),
            _ => table.write(&row.record),
        }
    })?;
    table.write_total(locales.results)?;
    ignoring_broken_pipe(name_left_out(&files.left_out, format, locales))?;
    for fault in faults.into_iter().unique_by(|fault| fault.language as usize) {
        report::tell_error(fault.reason, &fault.text, locales.user);
    }
    ensure!(count > 0, msg!(error_no_programs));
    ensure!(marked == count, msg!(error_marking_stopped, marked, count));
    Ok(table.worst())
}

/// Only text has them on stdout, since a script would take them for rows.
fn name_left_out(paths: &[PathBuf], format: Format, locales: Locales) -> io::Result<()> {
    if paths.is_empty() {
        return Ok(());
    }
    let (mut out, locale): (Box<dyn Write>, _) = match format {
        Format::Text => (Box::new(io::stdout()), locales.results),
        _ => (Box::new(io::stderr()), locales.user),
    };
    writeln!(out, "{}", locale.text(msg!(check_files_left_out)))?;
    for path in paths {
        writeln!(out, "  {}", printable(&path.to_string_lossy()))?;
    }
    Ok(())
}

/// Starts a thread for each core. A row comes with the number of its program, as soon as it is
/// known.
fn start_marking(
    programs: Vec<Entry>,
    mark_one: impl Fn(&Entry) -> Row + Clone + Send + 'static,
) -> Result<Receiver<(usize, Row)>> {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let programs = Arc::new(programs);
    let next = Arc::new(AtomicUsize::new(0));
    let (sender, rows) = channel();
    for _ in 0..cores.min(programs.len()) {
        let programs = programs.clone();
        let next = next.clone();
        let sender = sender.clone();
        let mark_one = mark_one.clone();
        terminal::spawn(move || {
            loop {
                let number = next.fetch_add(1, Relaxed);
                let Some(file) = programs.get(number) else { return };
                let _ = sender.send((number, mark_one(file)));
            }
        })?;
    }
    Ok(rows)
}

/// Returns how many rows there were, which after Ctrl-C is fewer than `count`.
fn write_in_order(
    rows: &Receiver<(usize, Row)>,
    count: usize,
    mut write: impl FnMut(Row) -> io::Result<()>,
) -> io::Result<usize> {
    let bar = ProgressBar::new(count as u64);
    let mut waiting = BTreeMap::new();
    let mut written = 0;
    while !IS_INTERRUPTED.load(Relaxed) {
        match rows.recv_timeout(PAUSE) {
            Ok((number, row)) => _ = waiting.insert(number, row),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        while let Some(row) = waiting.remove(&written) {
            ignoring_broken_pipe(bar.suspend(|| write(row)))?;
            written += 1;
        }
        bar.set_position((written + waiting.len()) as u64);
    }
    bar.finish_and_clear();
    // These were waiting for an earlier program that has not ended.
    for row in waiting.into_values() {
        ignoring_broken_pipe(write(row))?;
        written += 1;
    }
    Ok(written)
}

impl Row {
    fn of(kind: Kind, request: Request, options: &Options, format: Format, locale: Locale) -> Self {
        let file = request.file.clone();
        let recorder = match kind {
            Kind::Archive => Err(msg!(error_is_archive).into()),
            Kind::Folder => Err(msg!(error_folder_has_no_program).into()),
            _ => Recorder::start(request).and_then(Recorder::record_to_end),
        };
        let fault = recorder.as_ref().err().and_then(|it| it.downcast_ref::<ToolFault>()).cloned();
        let (verdict, record, sentences) = match recorder {
            Ok(recorder) => {
                let run = recorder.run_so_far();
                let judgement = judge(&run, options);
                let mut sentences = vec![report::conclusion(&run, &judgement)];
                if options.size.is_none() && judgement.size != Size::default() {
                    sentences.push(msg!(check_judged_as, size = judgement.size));
                }
                let remarks = report::remarks(&run, &judgement);
                let mut record = report::record(&run, &judgement, locale);
                // A spreadsheet has no column for the warnings.
                if format != Format::Json && !remarks.is_empty() {
                    record["note"] = locale.text(Message::sentences(remarks.clone())).into();
                }
                sentences.extend(remarks);
                (judgement.verdict, record, sentences)
            }
            Err(error) => {
                let verdict = Verdict::CannotTell;
                let cause = match &fault {
                    Some(fault) => msg!(error_not_marked, name = fault.language.to_string()),
                    None => report::explanation_of(&error).0,
                };
                let line = error.downcast_ref::<Refusal>().and_then(|refusal| refusal.line);
                let reason = locale.text(&cause);
                let record = json!({
                    "file": file.to_string_lossy(),
                    "pass": false,
                    "verdict": verdict_name(verdict),
                    "reason": reason,
                    "error": reason,
                    "line": line.map(|line| line.number),
                    "helper": line.and_then(|line| line.file.name()),
                });
                (verdict, record, vec![msg!(run_verdict, verdict = verdict_word(verdict), cause)])
            }
        };
        let row = Message::about(&file.to_string_lossy(), Message::sentences(sentences));
        let text = printable(&locale.text(row));
        Self { verdict, record, text, fault }
    }
}
