//! The report on one program.

use std::io::{self, Write};
use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::cli::output::tell;
use crate::marking::Verdict;
use crate::marking::run::Judgement;
use crate::messages::{Locale, Message};
use crate::program::spelling;
use crate::runner::Refusal;
use crate::text::printable_line;

/// Of a compiler's message.
const MOST_ERROR_LINES: usize = 40;
/// The last lines of stderr, which name the error.
const MOST_STDERR_LINES: usize = 10;
const LONGEST_STDERR_LINE: usize = 200;

pub fn record(file: &Path, judgement: &Judgement, locale: Locale) -> Value {
    let Judgement { size, verdict, reason, line, wrong_step, replay, traced, .. } = judgement;
    json!({
        "file": file.to_string_lossy(),
        "n": size.n(), "steps": judgement.steps.len(), "pass": *verdict == Verdict::Pass, "verdict": verdict.name(),
        "first_wrong_step": wrong_step, "reason": locale.text(reason), "by": spelling(&replay.program().by),
        "from": replay.program().number(0), "reading": replay.allowances(), "solutions": replay.solutions(),
        "line": line, "board": traced.board, "lines": traced.log.len(),
        "whole": traced.is_whole, "answer": judgement.answer, "search": judgement.search,
        "stderr": last_lines(&judgement.stderr).join("\n"),
        "note": judgement.note.as_ref().map(|note| locale.text(note)),
    })
}

pub fn write_text(judgement: &Judgement, locale: Locale, out: &mut impl Write) -> io::Result<()> {
    let Judgement { size, traced, .. } = judgement;
    let stderr = last_lines(&judgement.stderr);
    if !stderr.is_empty() {
        writeln!(out, "{}", locale.text(msg!(run_wrote_to_stderr)))?;
        for line in stderr {
            writeln!(out, "  | {line}")?;
        }
    }
    let (size, count, steps) = (*size, traced.log.len(), judgement.steps.len());
    let extent = match traced.is_whole {
        _ if count == 0 => msg!(run_judged_answer, size),
        true => msg!(run_judged_all, size, count, steps),
        false => msg!(run_judged_part, size, count, steps),
    };
    for sentence in judgement
        .note
        .iter()
        .chain(&judgement.board)
        .cloned()
        .chain([extent, conclusion(judgement)])
    {
        writeln!(out, "{}", locale.text(sentence))?;
    }
    Ok(())
}

/// The verdict, and the reason for it.
pub fn conclusion(judgement: &Judgement) -> Message {
    let cause = &judgement.reason;
    match (judgement.wrong_step, judgement.line) {
        (Some(step), Some(line)) => msg!(run_fails_at_step, step, line, cause),
        _ => msg!(run_verdict, verdict = judgement.verdict.word(), cause),
    }
}

fn last_lines(stderr: &str) -> Vec<String> {
    let lines = stderr.trim_end().lines().tail(MOST_STDERR_LINES);
    let shortened = |line: &str| String::from_iter(line.chars().take(LONGEST_STDERR_LINE));
    lines.map(|line| printable_line(&shortened(line))).collect()
}

/// Why a program could not be run.
pub fn reason_of(error: &anyhow::Error) -> Message {
    match error.downcast_ref::<Refusal>() {
        Some(refusal) => refusal.reason.clone(),
        None => Message::of_error(error),
    }
}

/// The same on stderr, with the compiler's own words.
pub fn tell_error(name: &str, error: &anyhow::Error, locale: Locale) {
    tell(locale, Message::about(name, reason_of(error)));
    if let Some(refusal) = error.downcast_ref::<Refusal>() {
        for line in refusal.text.lines().take(MOST_ERROR_LINES) {
            let _ = writeln!(io::stderr(), "{}", printable_line(line));
        }
    }
}
