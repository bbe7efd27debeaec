//! The counts of a search, in words.

use super::SearchView;
use crate::messages::{Caption, Label, Message, Run};
use crate::text::numbers::grouped;
use crate::timeline::Counters;

impl SearchView {
    /// How far the search has come through the list of solutions.
    pub fn solutions_found(&self) -> Option<Message> {
        let counters = self.counters.as_ref()?;
        let count = counters.solutions;
        Some(match counters.all_solutions {
            Some(total) if self.program.bug.is_some() => {
                Label::Printed { valid: counters.all_valid, total }.into()
            }
            _ if self.program.first => Label::StopsAtFirst.into(),
            Some(count @ 1..) if self.is_partly_recorded() => {
                Run::SolutionsRecorded { count }.into()
            }
            Some(total) if count < total => Label::Found { count, rest: total - count }.into(),
            Some(1..) => Label::AllFound { count }.into(),
            Some(0) | None => return None,
        })
    }

    fn is_partly_recorded(&self) -> bool {
        self.traced.as_ref().is_some_and(|traced| !traced.has_every_step)
    }

    /// What stands in place of that list while it is empty.
    pub fn why_no_solutions(&self) -> Message {
        match self.counters.as_ref().and_then(|counters| counters.all_solutions) {
            None => Label::CountingSolutions.into(),
            Some(_) if self.is_partly_recorded() => Run::NoSolutionRecorded.into(),
            Some(_) if self.variables.is_none() => Label::FindsNone.into(),
            Some(_) if self.program.bug.is_some() => Label::PrintsNothing.into(),
            Some(_) => Caption::NoSolution { size: self.scene.size }.into(),
        }
    }
}

impl Counters {
    /// The most queens that any level gets, which is the scale of the bars. It is at least 1.
    pub fn widest_level(&self) -> u64 {
        self.levels.iter().map(|&(_, all)| all).fold(1, u64::max)
    }

    /// The work so far. A student's failed tests are not known.
    pub fn totals(&self) -> [(Label, Option<u64>); 4] {
        let placed = self.levels.iter().map(|&(so_far, _)| so_far).sum();
        [
            (Label::PlacedCount, Some(placed)),
            (Label::RemovedCount, Some(self.removals)),
            (Label::TestCount, self.tests),
            (Label::DeadEndCount, Some(self.dead_ends)),
        ]
    }

    /// How many full boards there are, with one queen on each level.
    pub fn full_boards(&self) -> u128 {
        (self.levels.len() as u128).pow(self.levels.len() as u32)
    }

    /// Says that `boards` of them are pruned, from the fullest form to the shortest.
    pub fn pruned(&self, boards: u128) -> [Label; 3] {
        let (n, all) = (self.levels.len(), self.full_boards());
        [
            Label::PrunedOfAllInFull { text: grouped(boards), n, all },
            Label::PrunedOfAll { text: grouped(boards), n },
            Label::PrunedOfAllBriefly { text: grouped(boards), n },
        ]
    }
}
