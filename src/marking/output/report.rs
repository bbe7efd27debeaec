//! What `check` says of one file.

use std::io::{self, Write};

use super::parsed::EXAMPLES;
use super::read::NotationName;
use super::{Facts, Finding, ParsedOutput, Total};
use crate::marking::Verdict;
use crate::marking::table::{self, Answer};
use crate::messages::{Locale, Message};
use crate::text::printable;

pub struct Report {
    pub parsed: ParsedOutput,
    pub verdict: Verdict,
    total: Total,
    finding: Finding,
}

impl Report {
    pub fn of(parsed: ParsedOutput) -> Self {
        let facts = Facts::default();
        let total = Total::of(&parsed, &facts);
        let finding = Finding::of(&parsed, &total, &facts);
        let verdict = if parsed.lacks_boards() {
            Verdict::CannotTell
        } else {
            table::verdict(finding.answer, None)
        };
        Self { parsed, verdict, total, finding }
    }

    /// Whether there was nothing to judge at all.
    pub fn has_nothing_to_judge(&self) -> bool {
        let parsed = &self.parsed;
        let has_board = parsed.valid > 0 || (parsed.boards > 0 && !parsed.may_have_lost_boards());
        let has_total = self.finding.answer == Answer::DoubtfulTotal && !parsed.lacks_boards();
        self.verdict == Verdict::CannotTell && !has_board && !has_total
    }

    /// Why the file does not pass.
    pub fn reason(&self) -> Option<Message> {
        if self.has_nothing_to_judge() {
            let size = self.parsed.task.size;
            return Some(msg!(check_nothing_read, size, cause = self.why_nothing_was_read()));
        }
        (self.verdict != Verdict::Pass).then(|| self.finding.reason.clone())
    }

    fn why_nothing_was_read(&self) -> Message {
        let parsed = &self.parsed;
        let cause = if let Some(&n) = parsed.other_sizes.keys().next_back() {
            return msg!(check_other_size, n);
        } else if let Some(damage) = &parsed.damage {
            return damage.cause.clone();
        } else if let Some(line) = parsed.first_doubt() {
            msg!(check_doubt, line)
        } else if parsed.steps > 0 {
            msg!(check_only_steps)
        } else if parsed.ignored.count == 0 {
            msg!(check_empty)
        } else {
            msg!(check_no_answer)
        };
        Message::clauses([cause, msg!(check_accepted_forms)])
    }

    pub fn hint(&self) -> Option<Message> {
        self.parsed.hint(self.verdict)
    }

    /// What `--total` takes for the total.
    pub fn printed_total(&self) -> Option<&str> {
        Some(&self.total.number()?.text)
    }

    /// `None` unless that was asked, and a board was read. A wrong board is never one of the first.
    pub fn is_in_order(&self) -> Option<bool> {
        let parsed = &self.parsed;
        let order = parsed.order.as_ref().filter(|_| parsed.boards > 0)?;
        Some(order.objection().is_none() && parsed.valid == parsed.boards)
    }

    /// The verdict and the counts.
    pub fn summary(&self) -> Message {
        let parsed = &self.parsed;
        let verdict = self.verdict.word();
        let (count, valid, distinct, missing) =
            (parsed.boards, parsed.valid, parsed.distinct(), parsed.missing());
        let mut clauses = vec![msg!(check_summary, verdict, count, valid, distinct, missing)];
        if parsed.task.needs_total {
            let printed =
                self.printed_total().map(|text| msg!(check_total_is, text = text.to_owned()));
            clauses.push(printed.unwrap_or(msg!(check_total_is_missing)));
        }
        if let Some(is_in_order) = self.is_in_order() {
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

    pub fn write_in_full(&self, locale: Locale, out: &mut impl Write) -> io::Result<()> {
        let parsed = &self.parsed;
        for line in self.what_was_read() {
            writeln!(out, "{}", printable(&locale.text(line)))?;
        }
        for mistake in &parsed.examples {
            let (line, cause) = (mistake.line, mistake.fault.explain(parsed.task.size));
            writeln!(out, "\n{}", locale.text(msg!(check_mistake_on_line, line, cause)))?;
            if mistake.board.queens().next().is_some() {
                mistake.board.to_string().lines().try_for_each(|row| writeln!(out, "    {row}"))?;
            }
        }
        for paragraph in self.remarks() {
            writeln!(out, "\n{}", locale.text(paragraph))?;
        }
        if self.verdict != Verdict::Pass {
            writeln!(out)?;
        }
        writeln!(out, "{}", locale.text(self.summary()))
    }

    fn what_was_read(&self) -> Vec<Message> {
        let parsed = &self.parsed;
        let (count, size) = (parsed.boards, parsed.task.size);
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
    fn remarks(&self) -> Vec<Message> {
        let parsed = &self.parsed;
        let mut remarks = Vec::new();
        for (&kind, count) in &parsed.mistakes {
            if let Some(count @ 1..) = count.checked_sub(EXAMPLES as u64) {
                remarks.push(msg!(check_more_of_kind, count, kind));
            }
        }
        remarks.extend(self.reason());
        if parsed.first_doubt().is_some() {
            remarks.push(msg!(check_paragraph, cause = msg!(check_accepted_forms)));
        }
        if parsed.task.needs_all
            && parsed.missing() > 0
            && let Some(solution) = parsed.missing_solutions().next()
        {
            remarks.push(msg!(check_first_missing, pairs = solution.to_string()));
        }
        if let Some(hint) = self.hint() {
            remarks.push(msg!(check_likely_bug, hint));
        }
        remarks
    }
}
