//! Hints at the likely bug. A hint needs clear evidence. It names squares and lines, not variables,
//! because few programs use the handout's names.

use super::ParsedOutput;
use super::mistake::BoardFault;
use crate::index::Solutions;
use crate::marking::Verdict;
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::{Line, Solution, Square};

impl ParsedOutput {
    pub fn hint(&self, verdict: Verdict) -> Option<Message> {
        let kinds: Vec<&str> = self.mistakes.keys().copied().collect();
        let lines: Vec<Line> = self.clash_lines.iter().copied().collect();
        let is_swapped = |fault: &BoardFault| {
            matches!(fault, BoardFault::Disagreement { is_transposed: true, .. })
        };
        let hint = match (&kinds[..], &lines[..]) {
            _ if verdict == Verdict::Pass || self.damage.is_some() => return None,
            _ if self.boards == 0 && self.task.needs_total && !self.numbers.all.is_empty() => {
                return None;
            }
            _ if self.boards == 0 => {
                return (self.first_doubt().is_none()
                    && self.other_sizes.is_empty()
                    && self.steps == 0)
                    .then_some(msg!(check_use_replay));
            }
            (["disagreement"], _)
                if self.examples.iter().all(|mistake| is_swapped(&mistake.fault)) =>
            {
                msg!(check_swapped)
            }
            _ if verdict == Verdict::CannotTell => return None,
            _ if !self.has_queens => msg!(check_no_queens),
            (["clash"], &[line @ (Line::Rising | Line::Falling)]) => {
                msg!(check_clashes_on, line = Message::same_line(line))
            }
            (["clash"], [Line::Rising, Line::Falling]) => msg!(check_clashes_on_diagonals),
            (["clash"], [Line::Row | Line::Column]) => msg!(check_clashes_off_diagonals),
            (["repeat"], _) => msg!(check_repeats),
            ([], _) if !self.task.needs_all || self.missing() == 0 => {
                return self.order.as_ref()?.hint();
            }
            ([], _) if self.boards == 1 => msg!(check_only_one),
            ([], _) => {
                msg!(check_never_tried, pair = Program::default().pair(self.shared_by_missing()?))
            }
            _ if self.boards == 1 => msg!(check_use_replay),
            _ => return None,
        };
        Some(hint)
    }

    pub fn missing_solutions(&self) -> impl Iterator<Item = Solution> {
        Solutions::new(self.task.size).filter(|solution| !self.seen.contains_key(solution))
    }

    /// A square that two or more missing solutions all have, and no printed one has.
    fn shared_by_missing(&self) -> Option<Square> {
        if self.missing() < 2 {
            return None;
        }
        let mut missing = self.missing_solutions().take(self.missing() as usize);
        let mut shared: Vec<Square> = missing.next()?.queens().collect();
        shared.retain(|&square| self.seen.keys().all(|printed| !printed.board().has_queen(square)));
        while !shared.is_empty()
            && let Some(solution) = missing.next()
        {
            shared.retain(|&square| solution.board().has_queen(square));
        }
        shared.first().copied()
    }
}
