//! The verdict on a program, from three witnesses: its variables, its output and how it ended.
//!
//! The reading of its variables is only a guess. So that never fails a program whose output could
//! be right.

use super::boards::Layout;
use super::ending::Ending;
use super::finder::{Found, find_board, find_wrong_search, read_as};
use super::request::{Request, Source};
use super::stream::Stream;
use crate::check::{Marking, Task, check};
use crate::index::Index;
use crate::messages::{Finding, Message, Tag, boxed};
use crate::program::{By, Program};
use crate::puzzle::{Size, Solution, Symmetry};
use crate::replay::Replay;
use crate::run::{Fault, Playhead, Traced};
use crate::text::printable;
use crate::verdict::Verdict;

/// Fewer right placements than this could be chance.
const LEAST_SCORE: u64 = 3;

/// All that is known of a program.
pub struct Evidence<'a> {
    pub request: &'a Request,
    pub source: &'a Source,
    /// `None` until it has ended, and its copy too.
    pub ending: Option<Ending>,
    pub output: Vec<u8>,
    pub stream: &'a Stream,
    pub copy_output: Vec<u8>,
}

pub struct Judgement {
    pub verdict: Verdict,
    pub reason: Message,
    /// The line of the source to look at.
    pub line: Option<u32>,
    /// The number of the first wrong step, if that is why it fails.
    pub wrong_step: Option<u64>,
    /// How the board was read, and how much of the run.
    pub board: Option<Finding>,
    pub extent: Finding,
    pub replay: Replay,
    traced: Traced,
}

/// What the program printed.
struct Output {
    marking: Option<Marking>,
    solutions: Vec<Solution>,
    has_right_total: bool,
    /// Whether the last word is a number, and no number near it is the total.
    has_wrong_total: bool,
}

impl Output {
    fn of(bytes: &[u8], size: Size, solutions: u64) -> Self {
        let task = Task { size, solutions, needs_all: false, needs_total: false, in_order: None };
        let marking = check(bytes, encoding_rs::UTF_8, task).ok();
        let text = String::from_utf8_lossy(bytes);
        let numbers = text
            .lines()
            .rev()
            .take(5)
            .flat_map(|line| line.split(|glyph: char| !glyph.is_ascii_digit()));
        let has_right_total =
            numbers.filter_map(|number| number.parse().ok()).any(|number: u64| number == solutions);
        Self {
            solutions: marking.as_ref().map(Marking::solutions).unwrap_or_default(),
            marking,
            has_right_total,
            has_wrong_total: !has_right_total
                && text
                    .split_whitespace()
                    .next_back()
                    .is_some_and(|word| word.parse::<u64>().is_ok()),
        }
    }
}

impl Evidence<'_> {
    pub fn judge(self) -> Judgement {
        let (log, size) = (&self.stream.log, self.request.size.unwrap_or_default());
        let total = Index::build(size).solutions();
        let output = Output::of(&self.output, size, total);
        let found = self.best_reading().map(|found| self.turned_as_printed(found, &output));
        let replay = self.replay(found.as_ref(), size);
        let (verdict, reason, blames_step) = match self.ending_verdict() {
            Some((verdict, reason)) if verdict == Verdict::Fail || self.ending.is_none() => {
                (verdict, reason.into(), false)
            }
            ending => {
                let judged = self.search_verdict(found.as_ref(), &replay, &output, total);
                match ending {
                    // Whatever else is wrong, one that has not finished has not passed.
                    Some((verdict, reason)) if judged.0 != Verdict::Fail => {
                        (verdict, reason.into(), false)
                    }
                    _ => judged,
                }
            }
        };
        let replay = if blames_step { replay } else { replay.without_wrong_step() };
        let records = found.as_ref().map_or(&[][..], |found| &found.records);
        let step_records = Vec::from_iter(replay.origins().into_iter().map(|step| records[step]));
        let line = match &self.ending {
            _ if blames_step => step_records.last().and_then(|&record| Some(log.get(record)?.line)),
            ending => ending.as_ref().and_then(Ending::line),
        };
        let name = found.as_ref().map(|found| printable(&found.source.board.name));
        let board = found.as_ref().zip(name.clone()).map(|(found, name)| {
            let counter = found.source.counter.as_ref().map(|counter| printable(&counter.name));
            found.layout.describe(name, counter.as_deref())
        });
        let (count, steps) = (log.len() as u64, step_records.len() as u64);
        let tag = match verdict {
            _ if self.ending.is_none() => Tag::Wait,
            Verdict::Pass => Tag::Correct,
            Verdict::Fail => Tag::Wrong,
            Verdict::CannotTell => Tag::CannotTell,
        };
        let headline =
            if blames_step { Finding::GoesWrong { step: steps }.into() } else { reason.clone() };
        let is_crash = |&index: &usize| log.get(index).map(|record| record.line) == line;
        let crash_record =
            if blames_step || line.is_none() { None } else { (0..log.len()).rfind(is_crash) };
        let traced = Traced {
            file_name: printable(&self.source.file_name),
            source: self.source.lines.clone(),
            log: log.clone(),
            output: self.copy_output,
            step_records,
            board: found.map(|found| found.source.board.name.to_string()),
            summary: (tag, headline, board.clone().map(Message::from)),
            crash: crash_record.map(|record| (record, reason.clone())),
        };
        let extent = if !self.stream.is_whole() {
            Finding::JudgedPart { count, steps }
        } else {
            Finding::JudgedAll { count, steps }
        };
        Judgement {
            verdict,
            reason,
            line,
            wrong_step: blames_step.then_some(steps),
            board,
            extent,
            replay,
            traced,
        }
    }

    fn find(&self, size: Size) -> Option<Found> {
        let found = find_board(&self.stream.log, size, self.request.board.as_deref())?;
        // A grid of the right size is half the evidence already.
        let least = if found.layout.is_list() { LEAST_SCORE } else { LEAST_SCORE - 1 };
        (self.request.board.as_deref().is_some() || found.score >= least.min(size.n().into()))
            .then_some(found)
    }

    fn best_reading(&self) -> Option<Found> {
        let found = self.find(self.request.size.unwrap_or_default());
        if found.as_ref().is_some_and(|found| !found.goes_wrong()) {
            return found;
        }
        let least = found.as_ref().map_or(LEAST_SCORE as usize, |found| found.partial_boards());
        let wrong = find_wrong_search(
            &self.stream.log,
            self.request.size.unwrap_or_default(),
            self.request.board.as_deref(),
        );
        wrong.filter(|wrong| wrong.partial_boards() > least).or(found)
    }

    fn replay(&self, found: Option<&Found>, size: Size) -> Replay {
        let is_whole = self.stream.is_whole() && self.ending == Some(Ending::Finished);
        match found {
            Some(found) => {
                Replay::of_steps(found.steps.clone(), size, found.layout.program(), is_whole)
            }
            None => Replay::of_steps(Vec::new(), size, Program::default(), false),
        }
    }

    /// A list does not say whether it goes by rows, but a board that is printed from it does.
    fn turned_as_printed(&self, found: Found, output: &Output) -> Found {
        let first = found.reached.iter().min();
        let is_transposed = first
            .is_some_and(|first| output.solutions.first() == Some(&first.image(Symmetry::Falling)));
        if found.layout.is_list() && is_transposed {
            read_as(
                &self.stream.log,
                self.request.size.unwrap_or_default(),
                found.source,
                Layout { by: By::Rows, ..found.layout },
            )
        } else {
            found
        }
    }

    /// `None` if it has finished by itself.
    fn ending_verdict(&self) -> Option<(Verdict, Finding)> {
        let unclear = |reason: Finding| Some((Verdict::CannotTell, reason));
        match &self.ending {
            None => unclear(Finding::Recording { count: self.stream.log.len() as u64 }),
            Some(ending @ Ending::Crashed(_)) => Some((Verdict::Fail, ending.describe()?)),
            Some(ending) => unclear(ending.describe()?),
        }
    }

    /// The verdict, its reason, and whether that is a wrong step.
    fn search_verdict(
        &self,
        found: Option<&Found>,
        replay: &Replay,
        output: &Output,
        total: u64,
    ) -> (Verdict, Message, bool) {
        let unclear = |reason: Finding| (Verdict::CannotTell, reason.into(), false);
        let (printed, is_whole) = (output.solutions.len() as u64, self.stream.is_whole());
        let reached = found.map_or(0, |found| found.reached.len() as u64);
        let is_search_right = found.is_some()
            && (replay.fault().is_none() || (total > 1 && replay.solutions() == total));
        if printed == 0
            && reached == 0
            && let Some(n) =
                self.other_size(output, found.map_or(0, |found| found.partial_boards()))
        {
            return unclear(Finding::OtherSize { n });
        }
        let wrong_board =
            output.marking.as_ref().filter(|marking| marking.verdict() == Verdict::Fail);
        let is_result_wrong = match wrong_board {
            // A right program may show its board as it fills, or show a solution twice.
            Some(marking) if printed > 0 => {
                marking.mistakes.keys().any(|kind| !["queen-count", "repeat"].contains(kind))
                    || (!is_search_right && 1 < printed && printed < total)
            }
            // It may print what is left in its array, beside a right total.
            Some(_) => total > 0 && !(is_search_right && output.has_right_total),
            None if printed == 0 && output.has_wrong_total && reached > 1 => true,
            // One solution is a whole answer, and so are all of them.
            None => {
                let best = if is_whole { printed.max(reached) } else { printed };
                let is_known = is_whole
                    && output
                        .marking
                        .as_ref()
                        .is_some_and(|marking| marking.first_doubt().is_none());
                (is_known || printed > 0)
                    && best != 1
                    && best != total
                    && (!output.has_right_total || printed > 0)
            }
        };
        let has_unreached = |found: &Found| {
            let was_reached = |solution: &Solution| {
                Symmetry::ALL
                    .iter()
                    .any(|&symmetry| found.reached.contains(&solution.image(symmetry)))
            };
            is_whole && (printed > reached || !output.solutions.iter().all(was_reached))
        };
        let is_misread = found.is_some_and(has_unreached);
        let is_certain = replay.fault().is_some_and(Fault::is_certain) && !is_misread;
        match (found, wrong_board.and_then(Marking::cause)) {
            _ if is_result_wrong && is_certain && !is_search_right => {
                (Verdict::Fail, replay.reason().into(), true)
            }
            (_, Some(cause)) if is_result_wrong => {
                (Verdict::Fail, Finding::PrintsWrongBoard { cause: boxed(cause) }.into(), false)
            }
            (_, Some(cause)) => unclear(Finding::PrintsOtherBoards { cause: boxed(cause) }),
            (None, _) => unclear(match self.request.board.as_deref() {
                Some(name) => Finding::NoSuchBoard { name: printable(name) },
                None => Finding::NoBoard,
            }),
            _ if is_misread => unclear(Finding::Misread),
            _ if !is_search_right => unclear(Finding::UnknownMethod),
            _ if total > 0 && reached + printed == 0 && !output.has_right_total => {
                unclear(Finding::NoSolutionSeen)
            }
            _ if is_whole => {
                (Verdict::Pass, Finding::IsCorrect { count: replay.solutions() }.into(), false)
            }
            _ => (Verdict::Pass, Finding::IsCorrectSoFar.into(), false),
        }
    }

    /// The size that the program plainly uses, if that is not ours.
    fn other_size(&self, output: &Output, partial_boards: usize) -> Option<usize> {
        if let Some(&n) =
            output.marking.as_ref().and_then(|marking| marking.other_sizes.keys().next_back())
        {
            return Some(n);
        }
        let sizes = (4..=12)
            .filter_map(Size::new)
            .filter(|&size| size != self.request.size.unwrap_or_default());
        let mut right = sizes.filter(|&size| {
            let Some(found) =
                self.find(size).filter(|found| found.partial_boards() >= partial_boards)
            else {
                return false;
            };
            let replay = self.replay(Some(&found), size);
            // A loop that stops one short looks like the next smaller board, but prints no total.
            let could_be_short_loop = size.n() + 1 == self.request.size.unwrap_or_default().n()
                && !Output::of(&self.output, size, replay.solutions()).has_right_total;
            let is_long_enough = replay.solutions() > 0
                || (!self.stream.is_whole() && found.score > 10 * u64::from(size.n()));
            replay.fault().is_none() && is_long_enough && !could_be_short_loop
        });
        right.next().map(Size::len)
    }
}

impl Judgement {
    /// The variable that holds the board.
    pub fn board_name(&self) -> Option<&str> {
        self.traced.board.as_deref()
    }

    pub fn steps(&self) -> usize {
        self.traced.step_records.len()
    }

    pub fn lines(&self) -> usize {
        self.traced.log.len()
    }

    /// At the first wrong step or the crash, or else at the start.
    pub fn into_playhead(self) -> Playhead {
        let record = self.traced.crash.as_ref().map(|&(record, _)| record);
        let playhead = self.replay.into_playhead_with(Some(self.traced));
        record.and_then(|record| playhead.at_record(record)).unwrap_or(playhead)
    }
}
