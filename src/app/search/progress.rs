//! How far the search has come: its counts in words, and its timeline.

use super::SearchView;
use crate::app::App;
use crate::messages::Message;
use crate::text::numbers::grouped;
use crate::timeline::{Counters, Source, StepSize, Target};

impl SearchView {
    /// How far the search has come through the list of solutions.
    pub fn solutions_found(&self) -> Option<Message> {
        let counters = self.counters.as_ref()?;
        let count = Message::exact(counters.solutions);
        Some(match counters.all_solutions {
            Some(total) if self.program.bug.is_some() => {
                msg!(
                    list_printed,
                    valid = Message::exact(counters.all_valid),
                    total = Message::exact(total)
                )
            }
            _ if self.program.first => msg!(list_stops_at_first),
            Some(total @ 1..) if self.is_partly_recorded() => {
                msg!(traced_solutions_recorded, count = Message::exact(total))
            }
            Some(total) if counters.solutions < total => {
                msg!(list_found, count, rest = Message::abbreviated(total - counters.solutions))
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
            Some(_) if !matches!(self.source, Source::BuiltIn(_)) => msg!(list_finds_none),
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
        let n = self.levels.len();
        let all = self.full_boards();
        [
            msg!(levels_pruned_of_all_in_full, text = grouped(boards), n, all = grouped(all)),
            msg!(levels_pruned_of_all, text = grouped(boards), n),
            msg!(levels_pruned_of_all_briefly, text = grouped(boards), n),
        ]
    }
}

pub struct Timeline {
    pub step: u64,
    pub label: Message,
    /// The step of each solution, if they are few enough to mark.
    pub solutions: Vec<u64>,
    /// A class that is predicting must not look ahead.
    pub can_seek: bool,
}

impl App {
    /// With a mark for each solution, unless there are more than `most_marks`.
    pub fn timeline(&self, most_marks: u64) -> Timeline {
        let playhead = &self.search.playhead;
        let index = self.index.get();
        let step = playhead.step();
        let totals = playhead.totals(index);
        let can_seek = !self.search.mode.is_predicting();
        let mut solutions = Vec::new();
        if let Some(totals) = totals
            && can_seek
            && totals.solutions <= most_marks
        {
            for number in 1..=totals.solutions {
                let solved = playhead.seek(Target::Solution(number), index, StepSize::Steps);
                solutions.extend(solved.map(|solved| solved.step()));
            }
        }
        let label = match totals {
            Some(totals) => msg!(board_step_of, step, total = totals.steps),
            None => msg!(board_step, step),
        };
        Timeline { step, label, solutions, can_seek }
    }
}
