//! The board that was found in a recording, and its steps as the judge sees them.

use std::ops::Range;

use super::Tries;
use super::candidate::Candidate;
use super::choice::Choice;
use super::finder::by_right_placements;
use super::from_shape::by_loop_variables;
use super::level::Level;
use super::mismatch::{Mismatch, MismatchKind};
use super::ranking::best_candidate;
use super::tries::TimedStep;
use crate::marking::evidence::Evidence;
use crate::marking::output::ParsedOutput;
use crate::marking::solution_count::solutions_of;
use crate::marking::steps::Replay;
use crate::messages::Message;
use crate::program::{By, Program};
use crate::puzzle::{Size, Symmetry};
use crate::recording::Log;
use crate::text::printable;
use crate::timeline::{Fault, Move};

pub struct Followed {
    /// `None` if no board was found.
    pub found: Option<Candidate>,
    pub replay: Replay,
    pub size: Size,
    pub mismatch: Option<Mismatch>,
}

impl Followed {
    /// The likeliest reading, whether the search is right or wrong.
    pub fn best(evidence: &Evidence, size: Size, output: &ParsedOutput) -> Self {
        let found = best_candidate(evidence, size, output);
        let found = found.map(|found| turned_if_by_rows(evidence, found, size, output));
        Self { mismatch: Mismatch::find(evidence.log, size), ..Self::of(evidence, size, found) }
    }

    /// The reading, if it shows a correct search on a board of this size.
    pub fn if_correct(evidence: &Evidence, size: Size) -> Option<Self> {
        let by_variable =
            by_right_placements(evidence.log, size, evidence.options.board.as_deref());
        let found = by_variable.or_else(|| by_loop_variables(evidence.log, size))?;
        let followed = Self::of(evidence, size, Some(found));
        followed.is_correct().then_some(followed)
    }

    fn of(evidence: &Evidence, size: Size, found: Option<Candidate>) -> Self {
        let replay = match &found {
            Some(Candidate { steps, layout, .. }) => {
                let is_whole = evidence.run.is_recorded_to_its_end();
                Replay::of_steps(steps.clone(), size, layout.program(), is_whole)
            }
            None => Replay::of_steps(Vec::new(), size, Program::default(), false),
        };
        Self { found, replay, size, mismatch: None }
    }

    /// Up to the first wrong one.
    pub fn steps(&self) -> Vec<TimedStep> {
        let records = self.found.as_ref().map_or(&[][..], |found| &found.records);
        let records = self.replay.origins().into_iter().map(|step| records[step]);
        records.zip(self.replay.moves()).collect()
    }

    /// The record from which the steps are not on the program's own squares. A grid has its
    /// squares in it, but the calls show them only as long as each fills the next column.
    fn misread_from(&self) -> Option<usize> {
        let found = self.found.as_ref()?;
        let mismatch = self.mismatch.as_ref()?;
        let is_misread = found.is_from_loops || (found.layout.is_list() && mismatch.is_bug());
        is_misread.then_some(mismatch.record)
    }

    /// Whether the squares are the program's own only in a mirror.
    pub fn is_mirrored(&self) -> bool {
        self.misread_from().is_some()
            && self.mismatch.as_ref().is_some_and(|it| it.kind == MismatchKind::CountsDown)
    }

    /// Whether what is wrong with its steps may come from misreading them.
    pub fn is_fault_misread(&self) -> bool {
        let Some(from) = self.misread_from() else { return false };
        let is_earlier = self.replay.fault().is_some()
            && self.steps().last().is_some_and(|&(record, _)| record < from);
        !is_earlier && !self.is_mirrored()
    }

    /// Drops the steps that are not on the program's own squares. Says whether there were any.
    pub fn drop_misread_steps(&mut self) -> bool {
        let (Some(from), Some(found)) = (self.misread_from(), &self.found) else { return false };
        let kept = found.records.iter().take_while(|&&record| record < from).count();
        let steps = found.steps[..kept].to_vec();
        self.replay = Replay::of_steps(steps, self.size, found.layout.program(), false);
        kept < found.steps.len()
    }

    /// Says how the board was read.
    pub fn describe(&self) -> Option<Message> {
        let mut sentences = vec![self.found.as_ref()?.describe()];
        if let Some(mismatch) = self.mismatch.as_ref().filter(|_| self.is_mirrored()) {
            sentences.push(msg!(run_board_is_mirrored, name = printable(&mismatch.variable)));
        }
        Some(Message::sentences(sentences))
    }

    /// The squares that it has tried. `None` if its loop over them was not found.
    pub fn tries<'a>(&self, log: &'a Log) -> Option<Tries<'a>> {
        Tries::find(log, &self.steps(), self.size, self.replay.program())
    }

    /// In how many columns it tries squares. `None` if its tries are not seen.
    pub fn levels(&self, log: &Log) -> Option<usize> {
        self.tries(log)?.all.iter().map(|one| one.level + 1).max()
    }

    /// The variable that holds the board.
    pub fn board(&self) -> Option<&str> {
        Some(&self.found.as_ref()?.source.board.name)
    }

    /// Once every solution is found, what the program does with its board no longer matters.
    pub fn is_correct(&self) -> bool {
        self.replay.fault().is_none() || self.has_found_all()
    }

    /// Whether it breaks the rules of a search, and misses a solution.
    pub fn has_wrong_step(&self) -> bool {
        self.replay.fault().is_some_and(Fault::is_certain)
            && self.reached() < solutions_of(self.size)
    }

    /// How many solutions have been on the board, even after a wrong step.
    pub fn reached(&self) -> u64 {
        self.found.as_ref().map_or(0, |found| found.reached.len() as u64)
    }

    /// The records at which the board holds a solution.
    pub fn solved(&self) -> &[Range<usize>] {
        self.found.as_ref().map_or(&[], |found| &found.solved)
    }

    pub fn holds_all(&self, output: &ParsedOutput) -> bool {
        self.found.as_ref().is_some_and(|found| found.has_held_all(&output.solutions()))
    }

    pub fn has_found_all(&self) -> bool {
        let found = self.replay.solutions();
        found > 1 && found == solutions_of(self.size)
    }

    /// Whether it is a right search that has removed a queen and gone on. A loop that copies a
    /// typed solution only places queens.
    pub fn has_backtracked(&self) -> bool {
        let moves = self.replay.moves();
        let mut after_removal = moves.iter().skip_while(|it| !matches!(it, Move::Remove(_)));
        self.replay.solutions() > 0 && after_removal.any(|it| matches!(it, Move::Place(_)))
    }
}

/// A list does not say whether it goes by rows, but `--by` does, or a board that is printed from
/// it, or a loop over the columns, or a level that is named `row`.
fn turned_if_by_rows(
    evidence: &Evidence,
    found: Candidate,
    size: Size,
    output: &ParsedOutput,
) -> Candidate {
    let transposed = found.reached.iter().min().map(|first| first.image(Symmetry::Falling));
    let statements = &evidence.log.statements;
    let is_by_rows = (transposed.is_some() && output.solutions().first() == transposed.as_ref())
        || Choice::usual(statements).is_some_and(|choice| choice.is_column(statements))
        || Level::find(evidence.log, size)
            .is_some_and(|it| it.name.to_lowercase().starts_with("row"));
    let is_by_rows = evidence.options.by.map_or(is_by_rows, |by| by == By::Rows);
    if found.layout.is_list() && is_by_rows { found.turned() } else { found }
}
