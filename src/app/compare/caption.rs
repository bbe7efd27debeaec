//! What each side of a race has just done and why, and who has won.

use super::{Compare, Racer};
use crate::app::Tone;
use crate::app::sentence::Sentence;
use crate::messages::{Count, Message, Overview, Tag, boxed};
use crate::program::Program;
use crate::puzzle::{Board, Column, Square};
use crate::search::Event;
use crate::strategy::Strategy;

impl Compare {
    /// `figure` rounds a large number as the rest of the view does.
    pub(super) fn sentence(&self, program: Program, figure: fn(u128) -> Count) -> Sentence {
        let [left, right] = &self.racers;
        if self.clock() == 0 {
            return Tone::Neutral.says(Tag::Start, Overview::RaceRules).and(Overview::HowToRace);
        }
        if self.is_finished() {
            let [winner, loser] =
                if left.steps <= right.steps { [left, right] } else { [right, left] };
            let text = if winner.steps == loser.steps {
                Overview::Tie { figure: figure(winner.steps) }
            } else {
                let what = boxed(Overview::name_of(winner.runner.strategy));
                Overview::Wins { what, figure: figure(winner.steps), against: figure(loser.steps) }
            };
            return Tone::Neutral.says(Tag::Finished, text).and(match winner.solutions {
                1 => Overview::BothFoundOne,
                found => Overview::BothFound { figure: figure(found.into()) },
            });
        }
        let is_solved = self.racers.iter().any(|racer| racer.runner.solution().is_some());
        let (tone, tag) =
            if is_solved { (Tone::Solved, Tag::Solved) } else { (Tone::Now, Tag::Race) };
        tone.says(tag, left.account(program)).and(right.account(program))
    }
}

impl Racer {
    fn account(&self, program: Program) -> Overview {
        let (runner, what) = (&self.runner, boxed(Overview::name_of(self.runner.strategy)));
        match runner.last_step() {
            _ if runner.is_finished() => Overview::HasWon { what },
            _ if runner.solution().is_some() => Overview::HasSolved { what },
            Some(Event::Place(queen)) => self.why_placed(what, queen, program),
            Some(Event::Remove(queen)) => self.why_removed(what, queen, program),
            None => Overview::HasNotStarted { what },
        }
    }

    fn why_placed(&self, what: Box<Message>, queen: Square, program: Program) -> Overview {
        let (pair, at) = (program.pair(queen), program.level_at(queen.column.offset()));
        match self.runner.strategy {
            Strategy::BruteForce => Overview::PlacesUntested { what, pair },
            Strategy::Permutations => {
                Overview::PlacesInUnusedLine { what, pair, choice: program.choice() }
            }
            Strategy::Backtracking | Strategy::ForwardChecking => {
                Overview::PlacesSafely { what, pair }
            }
            Strategy::FewestFirst => Overview::PlacesInTightest { what, pair, at },
        }
    }

    fn why_removed(&self, what: Box<Message>, queen: Square, program: Program) -> Overview {
        let (size, pair) = (self.runner.board().size(), program.pair(queen));
        let before = Board::with(size, self.runner.queens().iter().copied().chain([queen]));
        if self.runner.queens().len() + 1 == size.len() {
            return match before.clashes().next() {
                Some(_) => Overview::RemovesAfterAttack { what, pair },
                None => Overview::RemovesToContinue { what, pair },
            };
        }
        let is_blocked = |&column: &Column| {
            size.squares_in(column)
                .all(|square| !before.has_queen(square) && before.is_attacked(square))
        };
        let blocked = match self.runner.strategy {
            Strategy::BruteForce | Strategy::Permutations => None,
            Strategy::Backtracking => size.column_after(queen.column).filter(is_blocked),
            Strategy::ForwardChecking | Strategy::FewestFirst => size.columns().find(is_blocked),
        };
        match blocked {
            Some(column) => {
                let (at, choice) = (program.level_at(column.offset()), program.choice());
                Overview::RemovesAtDeadEnd { what, pair, at, choice }
            }
            None => Overview::RemovesWhenExhausted { what, pair },
        }
    }
}
