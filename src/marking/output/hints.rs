//! Hints at the likely bug. A hint needs clear evidence. It names squares and lines, not variables,
//! because few programs use the handout's names.

use super::judge::{Fault, Marking};
use crate::index::Solutions;
use crate::marking::Verdict;
use crate::messages::Report;
use crate::program::Program;
use crate::puzzle::{Line, Solution, Square};

impl Marking {
    pub fn hint(&self) -> Option<Report> {
        let kinds: Vec<&str> = self.mistakes.keys().copied().collect();
        let lines: Vec<Line> = self.clash_lines.iter().copied().collect();
        let is_swapped =
            |fault: &Fault| matches!(fault, Fault::Disagrees { is_transposed: true, .. });
        let hint = match (&kinds[..], &lines[..]) {
            _ if self.verdict() == Verdict::Pass || self.damage.is_some() => return None,
            _ if self.boards == 0 && self.printed_total().is_some() => return None,
            _ if self.boards == 0 => {
                return (self.first_doubt().is_none()
                    && self.other_sizes.is_empty()
                    && self.steps == 0)
                    .then_some(Report::UseReplay);
            }
            _ if !self.has_queens => Report::NoQueens,
            (["clash"], &[line @ (Line::Rising | Line::Falling)]) => Report::ClashesOn { line },
            (["clash"], [Line::Rising, Line::Falling]) => Report::ClashesOnDiagonals,
            (["clash"], [Line::Row | Line::Column]) => Report::ClashesOffDiagonals,
            (["repeat"], _) => Report::Repeats,
            (["disagreement"], _)
                if self.examples.iter().all(|mistake| is_swapped(&mistake.fault)) =>
            {
                Report::Swapped
            }
            ([], _) if self.verdict() == Verdict::CannotTell => return None,
            ([], _) if !self.task.needs_all || self.missing() == 0 => {
                return self.order.as_ref()?.hint();
            }
            ([], _) if self.boards == 1 => Report::OnlyOne,
            ([], _) => {
                Report::NeverTried { pair: Program::default().pair(self.shared_by_missing()?) }
            }
            _ if self.boards == 1 => Report::UseReplay,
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
