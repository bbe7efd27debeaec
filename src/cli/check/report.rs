//! What `check` says of one file, as text.

use std::io::{self, Write};

use crate::cli::output::verdict_word;
use crate::marking::Verdict;
use crate::marking::output::{Checked, EXAMPLES, NotationName};
use crate::messages::{Locale, Message};
use crate::program::Origin;
use crate::text::printable;

/// The verdict and the counts.
pub fn summary(checked: &Checked) -> Message {
    let parsed = &checked.parsed;
    let verdict = verdict_word(checked.verdict);
    let count = parsed.boards;
    let valid = parsed.valid;
    let distinct = parsed.distinct();
    let missing = parsed.missing();
    let mut clauses = vec![msg!(check_summary, verdict, count, valid, distinct, missing)];
    if parsed.task.needs_total {
        let printed =
            checked.printed_total().map(|text| msg!(check_total_is, text = text.to_owned()));
        clauses.push(printed.unwrap_or(msg!(check_total_is_missing)));
    }
    if let Some(is_in_order) = checked.is_in_order() {
        clauses.push(if is_in_order { msg!(check_in_order) } else { msg!(check_not_in_order) });
    }
    if let Some(first) = parsed.examples.first() {
        let count: u64 = parsed.mistakes.values().sum();
        clauses.push(msg!(check_first_mistake, count, line = first.line));
    }
    if let Some(line) = parsed.first_doubt() {
        clauses.push(msg!(check_not_understood, line));
    }
    Message::clauses(clauses)
}

pub fn write_in_full(checked: &Checked, locale: Locale, out: &mut impl Write) -> io::Result<()> {
    let parsed = &checked.parsed;
    for line in what_was_read(checked) {
        writeln!(out, "{}", printable(&locale.text(line)))?;
    }
    for mistake in &parsed.examples {
        let line = mistake.line;
        let cause = mistake.explain(parsed.task.size, Origin::One);
        writeln!(out, "\n{}", locale.text(msg!(check_mistake_on_line, line, cause)))?;
        if mistake.board.queens().next().is_some() {
            mistake.board.to_string().lines().try_for_each(|row| writeln!(out, "    {row}"))?;
        }
    }
    for paragraph in remarks(checked) {
        writeln!(out, "\n{}", locale.text(paragraph))?;
    }
    if checked.verdict != Verdict::Pass {
        writeln!(out)?;
    }
    writeln!(out, "{}", locale.text(summary(checked)))
}

fn what_was_read(checked: &Checked) -> Vec<Message> {
    let parsed = &checked.parsed;
    let count = parsed.boards;
    let size = parsed.task.size;
    let notations = parsed.notations.iter().map(NotationName::word);
    let notations = Message::list_with_and(notations);
    let mut lines = vec![match parsed.counts_from {
        _ if count == 0 && parsed.task.solutions == 0 => msg!(check_read_no_board, size),
        _ if count == 0 => msg!(check_read_only_total, size),
        Some(0) => msg!(check_read_from_zero, count, size, notations),
        Some(_) => msg!(check_read_from_one, count, size, notations),
        None => msg!(check_read, count, size, notations),
    }];
    for (&n, &count) in &parsed.other_sizes {
        lines.push(msg!(check_left_out, count, n));
    }
    for (line, text) in parsed.ignored.first.iter().cloned() {
        lines.push(msg!(check_ignored, line, text));
    }
    if let Some(count @ 1..) = parsed.ignored.count.checked_sub(EXAMPLES as u64) {
        lines.push(msg!(check_ignored_more, count, text = parsed.last_ignored.clone()));
    }
    if parsed.steps > 0 {
        lines.push(msg!(check_ignored_steps, count = parsed.steps));
    }
    lines
}

/// What follows the examples of mistakes.
fn remarks(checked: &Checked) -> Vec<Message> {
    let parsed = &checked.parsed;
    let mut remarks = Vec::new();
    for (&kind, count) in &parsed.mistakes {
        if let Some(count @ 1..) = count.checked_sub(EXAMPLES as u64) {
            remarks.push(msg!(check_more_of_kind, count, kind));
        }
    }
    remarks.extend(checked.reason());
    if parsed.first_doubt().is_some() {
        remarks.push(msg!(check_paragraph, cause = msg!(check_accepted_forms)));
    }
    if parsed.task.needs_all
        && parsed.missing() > 0
        && let Some(solution) = parsed.missing_solutions().next()
    {
        remarks.push(msg!(check_first_missing, pairs = solution.to_string()));
    }
    if let Some(hint) = checked.hint() {
        remarks.push(msg!(check_likely_bug, hint));
    }
    remarks
}
