//! The report on one program.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::{Value, json};

use crate::cli::output::{tell, verdict_name, verdict_word};
use crate::marking::Verdict;
use crate::marking::run::Judgement;
use crate::messages::{Locale, Message};
use crate::program::spelling;
use crate::runner::{Refusal, Run, ToolFault, Warning};
use crate::text::printable_line;

/// Of a compiler's message.
const MOST_ERROR_LINES: usize = 40;
/// The last lines of stderr, which name the error.
const MOST_STDERR_LINES: usize = 10;
const LONGEST_STDERR_LINE: usize = 200;

pub fn record(run: &Run, judgement: &Judgement, locale: Locale) -> Value {
    let Judgement { verdict, replay, .. } = judgement;
    let warning = |it: &Warning| json!({"line": it.line.number, "helper": it.line.file.name(), "text": locale.text(&it.text)});
    json!({
        "file": run.request.file.to_string_lossy(),
        "n": judgement.size.n(),
        "steps": judgement.steps.len(),
        "pass": *verdict == Verdict::Pass,
        "verdict": verdict_name(*verdict),
        "first_wrong_step": judgement.wrong_step,
        "reason": locale.text(&judgement.reason),
        "by": spelling(&replay.program().by),
        "from": replay.program().number(0),
        "reading": replay.allowances(),
        "solutions": replay.solutions(),
        "line": judgement.line.map(|line| line.number),
        "helper": judgement.line.and_then(|line| line.file.name()),
        "board": judgement.board,
        "helpers": helper_names(run),
        "lines": run.stream.log.len(),
        "whole": run.stream.is_whole(),
        "answer": judgement.answer,
        "search": judgement.search,
        "stderr": last_lines(&run.stderr).join("\n"),
        "note": judgement.note.as_ref().map(|note| locale.text(note)),
        "warnings": judgement.warnings.iter().map(warning).collect_vec(),
    })
}

pub fn write_text(run: &Run, judgement: &Judgement, locale: Locale) -> io::Result<()> {
    let mut out = io::stdout();
    let stderr = last_lines(&run.stderr);
    if !stderr.is_empty() {
        writeln!(out, "{}", locale.text(msg!(run_wrote_to_stderr)))?;
        for line in stderr {
            writeln!(out, "  | {line}")?;
        }
    }
    for sentence in remarks(run, judgement).iter().chain(&judgement.how_read) {
        writeln!(out, "{}", locale.text(sentence))?;
    }
    let size = judgement.size;
    let count = run.stream.log.len();
    let steps = judgement.steps.len();
    let extent = match run.stream.is_whole() {
        _ if count == 0 => msg!(run_judged_answer, size),
        true => msg!(run_judged_all, size, count, steps),
        false => msg!(run_judged_part, size, count, steps),
    };
    writeln!(out, "{}\n{}", locale.text(extent), locale.text(conclusion(run, judgement)))
}

/// The compiler's warnings, the note, and the helpers. On a pass, the note has the warnings in it.
pub fn remarks(run: &Run, judgement: &Judgement) -> Vec<Message> {
    let mut remarks = Vec::new();
    if judgement.verdict != Verdict::Pass {
        remarks
            .extend(judgement.warnings.iter().map(|it| msg!(run_warning, cause = it.text.clone())));
    }
    remarks.extend(judgement.note.clone());
    let helpers = helper_names(run);
    if !helpers.is_empty() {
        let text = Message::list(helpers.into_iter().map(Message::verbatim));
        remarks.push(msg!(run_has_helpers, text));
    }
    remarks
}

fn helper_names(run: &Run) -> Vec<&'static str> {
    run.sources.files.iter().filter_map(|file| file.id.name()).collect()
}

/// The verdict, and the reason for it.
pub fn conclusion(run: &Run, judgement: &Judgement) -> Message {
    let cause = &judgement.reason;
    match (judgement.step_at_line(&run.stream.log), judgement.line) {
        (Some(step), Some(line)) => msg!(run_fails_at_step, step, line, cause),
        _ => msg!(run_verdict, verdict = verdict_word(judgement.verdict), cause),
    }
}

fn last_lines(stderr: &str) -> Vec<String> {
    let lines = stderr.trim_end().lines().tail(MOST_STDERR_LINES);
    let shortened = |line: &str| String::from_iter(line.chars().take(LONGEST_STDERR_LINE));
    lines.map(|line| printable_line(&shortened(line))).collect()
}

/// Why a program could not be run, and all that its compiler said.
pub fn explanation_of(error: &anyhow::Error) -> (Message, &str) {
    if let Some(refusal) = error.downcast_ref::<Refusal>() {
        (refusal.reason.clone(), &refusal.text)
    } else if let Some(fault) = error.downcast_ref::<ToolFault>() {
        (fault.reason.clone(), &fault.text)
    } else {
        (Message::of_error(error), "")
    }
}

pub fn tell_error(reason: Message, compiler_text: &str, locale: Locale) {
    tell(locale, reason);
    for line in compiler_text.lines().take(MOST_ERROR_LINES) {
        let _ = writeln!(io::stderr(), "{}", printable_line(line));
    }
}
