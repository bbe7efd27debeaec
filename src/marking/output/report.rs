//! The report on one file.

use std::io::{self, Write};

use super::Marking;
use super::judge::{EXAMPLES, Fault};
use super::read::{GridFlaw, NotationName};
use crate::marking::Verdict;
use crate::messages::{Locale, Message};
use crate::program::Program;
use crate::text::printable;

impl Marking {
    /// Whether there was nothing to judge at all.
    pub fn is_unread(&self) -> bool {
        let has_total = self.printed_total().is_some()
            && matches!(self.objection_to_total(), Some((Verdict::CannotTell, _)));
        self.verdict() == Verdict::CannotTell
            && ((self.boards == 0 && !has_total) || self.is_misread())
    }

    /// Whether all that was read from a damaged text is rubbish.
    fn is_misread(&self) -> bool {
        self.damage.is_some() && self.valid == 0
    }

    /// Why the file does not pass, and what to print instead if it could not be read.
    pub fn reason(&self) -> Option<Message> {
        let cause = self.cause()?;
        Some(match self.verdict() {
            Verdict::CannotTell
                if self.damage.is_none() && (self.is_unread() || self.first_doubt().is_some()) =>
            {
                Message::clauses(vec![cause, msg!(check_accepted_forms)])
            }
            _ => cause,
        })
    }

    /// Why the file does not pass, short enough for a row.
    pub fn cause(&self) -> Option<Message> {
        let objection = || self.objection().map(|(_, why)| why);
        let cause = match (self.verdict(), self.examples.first()) {
            (Verdict::Pass, _) => return None,
            _ if self.is_unread() => {
                msg!(check_nothing_read, size = self.task.size, cause = self.why_unread())
            }
            (Verdict::CannotTell, _) => {
                let doubt = self.first_doubt().map(|line| msg!(check_doubt, line));
                return self.damage.clone().or(doubt).or_else(objection);
            }
            (Verdict::Fail, Some(first)) => {
                msg!(check_on_line, line = first.line, cause = self.explain(&first.fault))
            }
            (Verdict::Fail, None) => return objection(),
        };
        Some(cause)
    }

    fn why_unread(&self) -> Message {
        if let Some(&n) = self.other_sizes.keys().next_back() {
            msg!(check_other_size, n)
        } else if let Some(damage) = &self.damage {
            damage.clone()
        } else if let Some(line) = self.first_doubt() {
            msg!(check_doubt, line)
        } else if self.steps > 0 {
            msg!(check_only_steps)
        } else if self.ignored.count == 0 {
            msg!(check_empty)
        } else {
            msg!(check_no_answer)
        }
    }

    /// `None` unless that was asked, and a board was read. A wrong board is never one of the first.
    pub fn is_in_order(&self) -> Option<bool> {
        let order = self.order.as_ref().filter(|_| self.boards > 0)?;
        Some(order.objection().is_none() && self.valid == self.boards)
    }

    /// The verdict and the counts.
    pub fn summary(&self) -> Message {
        let verdict = self.verdict().word();
        let (count, valid, distinct, missing) =
            (self.boards, self.valid, self.distinct(), self.missing());
        let mut clauses = vec![msg!(check_summary, verdict, count, valid, distinct, missing)];
        if self.task.needs_total {
            let printed =
                self.printed_total().map(|text| msg!(check_total_is, text = text.to_owned()));
            clauses.push(printed.unwrap_or(msg!(check_total_is_missing)));
        }
        if let Some(is_in_order) = self.is_in_order() {
            clauses.push(if is_in_order { msg!(check_in_order) } else { msg!(check_not_in_order) });
        }
        if let Some(first) = self.examples.first() {
            let count: u64 = self.mistakes.values().sum();
            clauses.push(msg!(check_first_mistake, count, line = first.line));
        }
        if let Some(line) = self.first_doubt() {
            clauses.push(msg!(check_not_understood, line));
        }
        Message::clauses(clauses)
    }

    pub fn write_in_full(&self, locale: Locale, out: &mut impl Write) -> io::Result<()> {
        for line in self.what_was_read() {
            writeln!(out, "{}", printable(&locale.text(line)))?;
        }
        for mistake in &self.examples {
            let (line, cause) = (mistake.line, self.explain(&mistake.fault));
            writeln!(out, "\n{}", locale.text(msg!(check_mistake_on_line, line, cause)))?;
            if mistake.board.queens().next().is_some() {
                mistake.board.to_string().lines().try_for_each(|row| writeln!(out, "    {row}"))?;
            }
        }
        for paragraph in self.remarks() {
            writeln!(out, "\n{}", locale.text(paragraph))?;
        }
        if self.verdict() != Verdict::Pass {
            writeln!(out)?;
        }
        writeln!(out, "{}", locale.text(self.summary()))
    }

    fn what_was_read(&self) -> Vec<Message> {
        let (count, size) = (self.boards, self.task.size);
        let notations = self.notations.iter().map(NotationName::word);
        let notations = Message::list_with_and(notations);
        let mut lines = vec![match self.counts_from {
            _ if count == 0 && self.task.solutions == 0 => msg!(check_read_no_board, size),
            _ if count == 0 => msg!(check_read_only_total, size),
            Some(0) => msg!(check_read_from_zero, count, size, notations),
            Some(_) => msg!(check_read_from_one, count, size, notations),
            None => msg!(check_read, count, size, notations),
        }];
        for (&n, &count) in &self.other_sizes {
            lines.push(msg!(check_left_out, count, n));
        }
        for (line, text) in self.ignored.first.iter().cloned() {
            lines.push(msg!(check_ignored, line, text));
        }
        if let Some(count @ 1..) = self.ignored.count.checked_sub(EXAMPLES as u64) {
            lines.push(msg!(check_ignored_more, count, text = self.last_ignored.clone()));
        }
        if self.steps > 0 {
            lines.push(msg!(check_ignored_steps, count = self.steps));
        }
        lines
    }

    /// What follows the examples of mistakes.
    fn remarks(&self) -> Vec<Message> {
        let mut remarks = Vec::new();
        for (&kind, count) in &self.mistakes {
            if let Some(count @ 1..) = count.checked_sub(EXAMPLES as u64) {
                remarks.push(msg!(check_more_of_kind, count, kind));
            }
        }
        if self.verdict() == Verdict::CannotTell
            && let Some(damage) = &self.damage
        {
            remarks.push(msg!(check_not_certain, cause = damage));
        }
        if let Some(line) = self.first_doubt() {
            remarks.push(msg!(check_doubt_on_line, line, hint = msg!(check_accepted_forms)));
        }
        if self.task.needs_all
            && self.missing() > 0
            && let Some(solution) = self.missing_solutions().next()
        {
            remarks.push(msg!(check_first_missing, pairs = solution.to_string()));
        }
        for (_, cause) in self.objections_to_order_and_total() {
            remarks.push(msg!(check_paragraph, cause));
        }
        if let Some(hint) = self.hint() {
            remarks.push(msg!(check_likely_bug, hint));
        }
        remarks
    }

    pub fn explain(&self, fault: &Fault) -> Message {
        let n = self.task.size.len();
        match *fault {
            Fault::Broken(GridFlaw::Rows { found }) => {
                msg!(check_wrong_row_count, count = found as u64, n)
            }
            Fault::Broken(GridFlaw::Width { line, found }) => {
                msg!(check_wrong_row_width, line, count = found as u64, n)
            }
            Fault::Broken(GridFlaw::Symbol { line }) => msg!(check_unknown_symbol, line),
            Fault::Disagreement { line, is_transposed: false } => msg!(check_disagrees, line),
            Fault::Disagreement { line, is_transposed: true } => {
                msg!(check_disagrees_by_swap, line)
            }
            Fault::QueenCount { queens } if queens < n => msg!(check_too_few_queens, queens, n),
            Fault::QueenCount { queens } => msg!(check_too_many_queens, queens, n),
            Fault::OutOfRange { row: i16::MAX, .. }
            | Fault::OutOfRange { column: i16::MAX, .. } => msg!(check_huge_number, n),
            Fault::OutOfRange { row, column } => msg!(check_out_of_range, row, column, n),
            Fault::Clash(clash) => {
                let (program, [one, other]) = (Program::default(), clash.queens);
                let shared = program.shared_line(one, other);
                msg!(check_clash, one = program.pair(one), other = program.pair(other), shared)
            }
            Fault::Repeat { of_line } => msg!(check_repeat, line = of_line),
        }
    }
}
