//! The report on one program.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::json;

use crate::cli::output::{Format, json_line, tell};
use crate::marking::Verdict;
use crate::marking::tracer::{Judgement, Refusal};
use crate::messages::{Locale, Message};
use crate::program::spelling;
use crate::text::printable_line;

/// Of a compiler's message.
const MOST_ERROR_LINES: usize = 40;
/// The last lines of stderr, which name the error.
const MOST_STDERR_LINES: usize = 10;
const LONGEST_STDERR_LINE: usize = 200;

pub fn write(
    judgement: &Judgement,
    format: Format,
    locale: Locale,
    out: &mut impl Write,
) -> io::Result<()> {
    let Judgement { size, verdict, reason, line, wrong_step, replay, traced, .. } = judgement;
    let stderr = last_lines(&judgement.stderr);
    if format == Format::Json {
        let record = json!({
            "n": size.n(), "steps": traced.step_records.len(), "pass": *verdict == Verdict::Pass, "verdict": verdict.name(),
            "first_wrong_step": wrong_step, "reason": locale.text(reason), "by": spelling(&replay.program().by),
            "from": replay.program().number(0), "reading": replay.allowances(), "solutions": replay.solutions(),
            "line": line, "board": traced.board, "lines": traced.log.len(),
            "whole": traced.is_whole, "answer": judgement.answer, "search": judgement.search,
            "stderr": stderr.join("\n"), "note": judgement.note.as_ref().map(|note| locale.text(note)),
        });
        return json_line(out, &record);
    }
    if !stderr.is_empty() {
        writeln!(out, "{}", locale.text(msg!(run_wrote_to_stderr)))?;
        for line in stderr {
            writeln!(out, "  | {line}")?;
        }
    }
    let (size, count, steps) = (*size, traced.log.len(), traced.step_records.len());
    let extent = match traced.is_whole {
        _ if count == 0 => msg!(run_judged_answer, size),
        true => msg!(run_judged_all, size, count, steps),
        false => msg!(run_judged_part, size, count, steps),
    };
    let last = match (*wrong_step, *line) {
        (Some(step), Some(line)) => msg!(run_fails_at_step, step, line, cause = reason),
        _ => msg!(run_verdict, verdict = verdict.word(), cause = reason),
    };
    for sentence in judgement.note.iter().chain(&judgement.board).cloned().chain([extent, last]) {
        writeln!(out, "{}", locale.text(sentence))?;
    }
    Ok(())
}

fn last_lines(stderr: &str) -> Vec<String> {
    let lines = stderr.trim_end().lines().tail(MOST_STDERR_LINES);
    let shortened = |line: &str| String::from_iter(line.chars().take(LONGEST_STDERR_LINE));
    lines.map(|line| printable_line(&shortened(line))).collect()
}

pub fn tell_error(name: &str, error: &anyhow::Error, locale: Locale) {
    let refusal = error.downcast_ref::<Refusal>();
    let reason = refusal.map_or(Message::of_error(error), |it| it.reason.clone());
    tell(locale, Message::about(name, reason));
    for line in refusal.map_or("", |it| &it.text).lines().take(MOST_ERROR_LINES) {
        let _ = writeln!(io::stderr(), "{}", printable_line(line));
    }
}
