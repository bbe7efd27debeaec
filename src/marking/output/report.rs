//! The report on one file.

use std::io::{self, Write};

use super::judge::{EXAMPLES, Fault, Marking};
use super::read::GridFlaw;
use crate::marking::Verdict;
use crate::messages::{Locale, Message, Report, boxed};
use crate::program::Program;
use crate::text::printable;

impl Marking {
    /// Whether there was nothing to judge at all.
    pub fn is_unread(&self) -> bool {
        let has_total = self.task.needs_total
            && matches!(self.objection_to_total(), Some((_, Report::DoubtfulTotal { .. })));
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
                Report::Clauses { clauses: vec![cause, Report::AcceptedForms.into()] }.into()
            }
            _ => cause,
        })
    }

    /// Why the file does not pass, short enough for a row.
    pub fn cause(&self) -> Option<Message> {
        let objection = || self.objections().into_iter().next().map(|(_, why)| why.into());
        let cause = match (self.verdict(), self.examples.first()) {
            (Verdict::Pass, _) => return None,
            _ if self.is_unread() => {
                Report::NothingRead { size: self.task.size, cause: boxed(self.why_unread()) }
            }
            (Verdict::CannotTell, _) => {
                let doubt = self.first_doubt().map(|line| Report::Doubt { line }.into());
                return self.damage.clone().or(doubt).or_else(objection);
            }
            (Verdict::Fail, Some(first)) => {
                Report::OnLine { line: first.line, cause: boxed(self.explain(&first.fault)) }
            }
            (Verdict::Fail, None) => return objection(),
        };
        Some(cause.into())
    }

    fn why_unread(&self) -> Message {
        if let Some(&n) = self.other_sizes.keys().next_back() {
            Report::OtherSize { n }.into()
        } else if let Some(damage) = &self.damage {
            damage.clone()
        } else if let Some(line) = self.first_doubt() {
            Report::Doubt { line }.into()
        } else if self.steps > 0 {
            Report::OnlySteps.into()
        } else if self.ignored.count == 0 {
            Report::Empty.into()
        } else {
            Report::NoAnswer.into()
        }
    }

    /// `None` unless that was asked, and a board was read. A wrong board is never one of the first.
    pub fn is_in_order(&self) -> Option<bool> {
        let order = self.order.as_ref().filter(|_| self.boards > 0)?;
        Some(order.objection().is_none() && self.valid == self.boards)
    }

    /// The verdict and the counts.
    pub fn summary(&self) -> Report {
        let verdict = self.verdict().word();
        let (count, valid, distinct, missing) =
            (self.boards, self.valid, self.distinct(), self.missing());
        let mut clauses = vec![Report::Summary { verdict, count, valid, distinct, missing }.into()];
        if self.task.needs_total {
            let printed =
                self.printed_total().map(|text| Report::TotalIs { text: text.to_owned() });
            clauses.push(printed.unwrap_or(Report::TotalIsMissing).into());
        }
        if let Some(is_in_order) = self.is_in_order() {
            clauses.push(if is_in_order { Report::InOrder } else { Report::NotInOrder }.into());
        }
        if let Some(first) = self.examples.first() {
            let count = self.mistakes.values().sum();
            clauses.push(Report::FirstMistake { count, line: first.line }.into());
        }
        if let Some(line) = self.first_doubt() {
            clauses.push(Report::NotUnderstood { line }.into());
        }
        Report::Clauses { clauses }
    }

    pub fn write_in_full(&self, locale: Locale, out: &mut impl Write) -> io::Result<()> {
        for line in self.what_was_read() {
            writeln!(out, "{}", printable(&locale.text(line)))?;
        }
        for mistake in &self.examples {
            let (line, cause) = (mistake.line, boxed(self.explain(&mistake.fault)));
            writeln!(out, "\n{}", locale.text(Report::MistakeOnLine { line, cause }))?;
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

    fn what_was_read(&self) -> Vec<Report> {
        let (count, size) = (self.boards, self.task.size);
        let notations = self.notations.iter().map(|name| name.1.clone().into()).collect();
        let mut lines = vec![match self.counts_from {
            _ if count == 0 && self.task.solutions == 0 => Report::ReadNoBoard { size },
            _ if count == 0 => Report::ReadOnlyTotal { size },
            Some(0) => Report::ReadFromZero { count, size, notations },
            Some(_) => Report::ReadFromOne { count, size, notations },
            None => Report::Read { count, size, notations },
        }];
        for (&n, &count) in &self.other_sizes {
            lines.push(Report::LeftOut { count, n });
        }
        for (line, text) in self.ignored.first.iter().cloned() {
            lines.push(Report::Ignored { line, text });
        }
        if let Some(count @ 1..) = self.ignored.count.checked_sub(EXAMPLES as u64) {
            lines.push(Report::IgnoredMore { count, text: self.last_ignored.clone() });
        }
        if self.steps > 0 {
            lines.push(Report::IgnoredSteps { count: self.steps });
        }
        lines
    }

    /// What follows the examples of mistakes.
    fn remarks(&self) -> Vec<Report> {
        let mut remarks = Vec::new();
        for (&kind, count) in &self.mistakes {
            if let Some(count @ 1..) = count.checked_sub(EXAMPLES as u64) {
                remarks.push(Report::MoreOfKind { count, kind });
            }
        }
        if self.verdict() == Verdict::CannotTell
            && let Some(damage) = &self.damage
        {
            remarks.push(Report::NotCertain { cause: boxed(damage) });
        }
        if let Some(line) = self.first_doubt() {
            remarks.push(Report::DoubtOnLine { line, hint: boxed(Report::AcceptedForms) });
        }
        if self.task.needs_all
            && self.missing() > 0
            && let Some(solution) = self.missing_solutions().next()
        {
            remarks.push(Report::FirstMissing { pairs: solution.to_string() });
        }
        for (_, cause) in self.objections() {
            if !matches!(cause, Report::Missing { .. }) {
                remarks.push(Report::Paragraph { cause: boxed(cause) });
            }
        }
        if let Some(hint) = self.hint() {
            remarks.push(Report::LikelyBug { hint: boxed(hint) });
        }
        remarks
    }

    pub fn explain(&self, fault: &Fault) -> Report {
        let n = self.task.size.len();
        match *fault {
            Fault::Broken(GridFlaw::Rows { found }) => {
                Report::WrongRowCount { count: found as u64, n }
            }
            Fault::Broken(GridFlaw::Width { line, found }) => {
                Report::WrongRowWidth { line, count: found as u64, n }
            }
            Fault::Broken(GridFlaw::Symbol { line }) => Report::UnknownSymbol { line },
            Fault::Disagrees { line, is_transposed: false } => Report::Disagrees { line },
            Fault::Disagrees { line, is_transposed: true } => Report::DisagreesBySwap { line },
            Fault::Count { queens } if queens < n => Report::TooFewQueens { queens, n },
            Fault::Count { queens } => Report::TooManyQueens { queens, n },
            Fault::OutOfRange { row: i16::MAX, .. }
            | Fault::OutOfRange { column: i16::MAX, .. } => Report::HugeNumber { n },
            Fault::OutOfRange { row, column } => Report::OutOfRange { row, column, n },
            Fault::Clash(clash) => {
                let (program, [one, other]) = (Program::default(), clash.queens);
                let shared = program.shared_line(one, other);
                Report::Clash { one: program.pair(one), other: program.pair(other), shared }
            }
            Fault::Repeat { of_line } => Report::Repeat { line: of_line },
        }
    }
}
