//! The counts of a search, in words.

use super::SearchView;
use crate::messages::{Message, msg};
use crate::text::numbers::grouped;
use crate::timeline::{Counters, Source};

impl SearchView {
    /// How far the search has come through the list of solutions.
    pub fn solutions_found(&self) -> Option<Message> {
        let counters = self.counters.as_ref()?;
        let count = counters.solutions;
        Some(match counters.all_solutions {
            Some(total) if self.program.bug.is_some() => {
                msg!(list_printed, valid = counters.all_valid, total)
            }
            _ if self.program.first => msg!(list_stops_at_first),
            Some(count @ 1..) if self.is_partly_recorded() => {
                msg!(traced_solutions_recorded, count)
            }
            Some(total) if count < total => {
                msg!(list_found, count, rest = Message::abbreviated(total - count))
            }
            Some(1..) => msg!(list_all_found, count),
            Some(0) | None => return None,
        })
    }

    fn is_partly_recorded(&self) -> bool {
        matches!(&self.source, Source::Traced(traced) if !traced.has_every_step)
    }

    /// What stands in place of that list while it is empty.
    pub fn why_no_solutions(&self) -> Message {
        match self.counters.as_ref().and_then(|counters| counters.all_solutions) {
            None => msg!(board_counting_solutions),
            Some(_) if self.is_partly_recorded() => msg!(traced_no_solution_recorded),
            Some(_) if !self.source.has_tests() => msg!(list_finds_none),
            Some(_) if self.program.bug.is_some() => msg!(list_prints_nothing),
            Some(_) => msg!(caption_no_solution, size = self.scene.size),
        }
    }
}

impl Counters {
    /// The most queens that any level gets, which is the scale of the bars. It is at least 1.
    pub fn widest_level(&self) -> u64 {
        self.levels.iter().map(|&(_, all)| all).fold(1, u64::max)
    }

    /// The work so far. A student's failed tests are not known.
    pub fn totals(&self) -> [(Message, Option<u64>); 4] {
        let placed = self.levels.iter().map(|&(so_far, _)| so_far).sum();
        [
            (msg!(levels_placed_count), Some(placed)),
            (msg!(levels_removed_count), Some(self.removals)),
            (msg!(levels_test_count), self.tests),
            (msg!(levels_dead_end_count), Some(self.dead_ends)),
        ]
    }

    /// How many full boards there are, with one queen on each level.
    pub fn full_boards(&self) -> u128 {
        (self.levels.len() as u128).pow(self.levels.len() as u32)
    }

    /// Says that `boards` of them are pruned, from the fullest form to the shortest.
    pub fn pruned(&self, boards: u128) -> [Message; 3] {
        let (n, all) = (self.levels.len(), self.full_boards());
        [
            msg!(levels_pruned_of_all_in_full, text = grouped(boards), n, all = grouped(all)),
            msg!(levels_pruned_of_all, text = grouped(boards), n),
            msg!(levels_pruned_of_all_briefly, text = grouped(boards), n),
        ]
    }
}
