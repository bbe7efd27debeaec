//! What each side of a race has just done and why, and who has won.

use super::{Compare, Racer};
use crate::app::{Sentence, Tone};
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::{Board, Column, Square};
use crate::search::Event;
use crate::strategy::Strategy;

impl Compare {
    /// `figure` rounds a large number as the rest of the view does.
    pub(super) fn sentence(&self, program: Program, figure: fn(u128) -> Message) -> Sentence {
        let [left, right] = &self.racers;
        if self.clock() == 0 {
            return Tone::Neutral
                .says(msg!(tag_start), msg!(race_rules))
                .and(msg!(race_how_to_race));
        }
        if self.is_finished() {
            let [winner, loser] =
                if left.steps <= right.steps { [left, right] } else { [right, left] };
            let text = if winner.steps == loser.steps {
                msg!(race_tie, figure = figure(winner.steps))
            } else {
                let what = winner.stepper.strategy.title();
                msg!(race_wins, what, figure = figure(winner.steps), against = figure(loser.steps))
            };
            return Tone::Neutral.says(msg!(tag_finished), text).and(match winner.solutions {
                1 => msg!(race_both_found_one),
                found => msg!(race_both_found, figure = figure(found.into())),
            });
        }
        let is_solved = self.racers.iter().any(|racer| racer.stepper.solution().is_some());
        let (tone, tag) =
            if is_solved { (Tone::Solved, msg!(tag_solved)) } else { (Tone::Now, msg!(tag_race)) };
        tone.says(tag, left.account(program)).and(right.account(program))
    }
}

impl Racer {
    fn account(&self, program: Program) -> Message {
        let stepper = &self.stepper;
        let what = self.stepper.strategy.title();
        match stepper.last_step() {
            _ if stepper.is_finished() => msg!(race_has_won, what),
            _ if stepper.solution().is_some() => msg!(race_has_solved, what),
            Some(Event::Place(queen)) => self.why_placed(what, queen, program),
            Some(Event::Remove(queen)) => self.why_removed(what, queen, program),
            None => msg!(race_has_not_started, what),
        }
    }

    fn why_placed(&self, what: Message, queen: Square, program: Program) -> Message {
        let pair = program.pair(queen);
        let at = program.level_at(queen.column.offset());
        match self.stepper.strategy {
            Strategy::BruteForce => msg!(race_places_untested, what, pair),
            Strategy::Permutations => {
                msg!(race_places_in_unused_line, what, pair, choice = program.choice())
            }
            Strategy::Backtracking | Strategy::ForwardChecking => {
                msg!(race_places_safely, what, pair)
            }
            Strategy::FewestFirst => msg!(race_places_in_tightest, what, pair, at),
        }
    }

    fn why_removed(&self, what: Message, queen: Square, program: Program) -> Message {
        let size = self.stepper.board().size();
        let pair = program.pair(queen);
        let before = Board::with(size, self.stepper.queens().iter().copied().chain([queen]));
        if self.stepper.queens().len() + 1 == size.len() {
            return match before.clashes().next() {
                Some(_) => msg!(race_removes_after_attack, what, pair),
                None => msg!(race_removes_to_continue, what, pair),
            };
        }
        let is_blocked = |&column: &Column| {
            size.squares_in(column)
                .all(|square| !before.has_queen(square) && before.is_attacked(square))
        };
        let blocked = match self.stepper.strategy {
            Strategy::BruteForce | Strategy::Permutations => None,
            Strategy::Backtracking => size.column_after(queen.column).filter(is_blocked),
            Strategy::ForwardChecking | Strategy::FewestFirst => size.columns().find(is_blocked),
        };
        match blocked {
            Some(column) => {
                let at = program.level_at(column.offset());
                let choice = program.choice();
                msg!(race_removes_at_dead_end, what, pair, at, choice)
            }
            None => msg!(race_removes_when_exhausted, what, pair),
        }
    }
}
