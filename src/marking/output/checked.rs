//! The verdict of `check` on one file.

use super::{Facts, Finding, ParsedOutput, Total};
use crate::marking::Verdict;
use crate::marking::table::{self, Answer};
use crate::messages::Message;

pub struct Checked {
    pub parsed: ParsedOutput,
    pub verdict: Verdict,
    total: Total,
    finding: Finding,
}

impl Checked {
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
}
