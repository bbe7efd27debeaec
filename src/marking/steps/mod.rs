//! Reading a student's own search from the steps that it prints, and judging it as it comes.

mod blame;
mod conventions;
mod hints;
mod other_methods;
mod reading;
mod step;

#[cfg(test)]
pub mod tests;

pub use conventions::GivenConventions;
pub use reading::{Allowances, Reading};
pub use step::{Step, steps_in};

use std::io::Read;

use anyhow::{Result, bail, ensure};
use encoding_rs::Encoding;

use super::Verdict;
use super::lines::Lines;
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::Size;
use crate::timeline::{Fault, Move, Playhead, Source, WrongStep};
use step::starts_like_a_step;

/// These limits bound the memory used. The whole search of 13×13, 9.3 million steps, is within
/// both.
const MOST_STEPS: usize = 10_000_000;
const MOST_MIB: u64 = 256;
/// Blank lines are one byte each, so reading up to `MOST_MIB` of them would take too long.
const MOST_LINES: usize = 30_000_000;
/// How many lines are read after the first wrong step, for their evidence.
const LOOKAHEAD: usize = 10_000;

/// How the trace stands so far. It decides how long a silent program is waited for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TraceStatus {
    Right,
    /// The last step is wrong, unless the next one shows that it was only a test.
    InDoubt,
    Wrong,
}

pub struct Replay {
    /// As many as were read.
    steps: Vec<Step>,
    reading: Reading,
    hint: Option<Message>,
    /// Whether a right program could have printed these steps, although the judge finds a fault.
    may_be_right: bool,
}

/// `None` if there is no step in `source`. It calls `on_step` after each line that has one. Unless
/// the trace is right so far, `source` may then end at any time.
pub fn read(
    source: impl Read,
    encoding: &'static Encoding,
    size: Size,
    given: GivenConventions,
    mut on_step: impl FnMut(TraceStatus),
) -> Result<Option<Replay>> {
    // A trace that needs no allowance is read literally, so only the most lenient reading is run.
    let lenient = |program: Program| Reading::new(size, program, Allowances::ALL);
    let mut readings: Vec<Reading> = conventions::allowed(given).map(lenient).collect();
    let mut lines = Lines::new(source, encoding, MOST_MIB);
    let mut steps = Vec::new();
    let mut status = TraceStatus::Right;
    let mut is_decoded = true;
    while status != TraceStatus::Wrong
        && let Some((number, line)) = lines.next()?
    {
        ensure!(number <= MOST_LINES, msg!(error_too_many_lines));
        is_decoded &= !line.contains(char::REPLACEMENT_CHARACTER);
        let earlier = steps.len();
        for (_, step) in steps_in(line) {
            ensure!(steps.len() < MOST_STEPS, msg!(error_too_many_steps));
            steps.push(step);
            readings.iter_mut().for_each(|reading| reading.take(step));
        }
        if steps.len() > earlier {
            status = status_of(&readings);
            on_step(status);
        } else if starts_like_a_step(line) {
            bail!(msg!(error_unreadable_step, line = number, text = excerpt(line)));
        }
    }
    if steps.is_empty() {
        ensure!(is_decoded, msg!(error_wrong_encoding, encoding = encoding.name()));
        return Ok(None);
    }
    let is_whole = status != TraceStatus::Wrong || read_on(&mut lines, &mut steps);
    readings.iter_mut().for_each(Reading::end);
    if let Some(reading) = conventions::best_that_passes(&readings) {
        return Ok(Some(Replay {
            steps,
            reading: reading.clone(),
            hint: None,
            may_be_right: false,
        }));
    }

    let program = conventions::likeliest(&readings, &steps).unwrap_or_default();
    let reading = blame::reading_to_report(&steps, size, program);
    let doubt = other_methods::doubt(&reading, &steps, is_whole);
    let mut may_be_right = doubt.is_some();
    let mut hint = doubt.or_else(|| hints::of(&reading, &steps));
    if let Some(n) = conventions::other_size(&steps, is_whole, program).map(Size::n) {
        // A loop that stops one short prints the trace of a smaller board. Only `-n` tells which.
        let is_short_loop = given.has_size && n + 1 == size.n();
        may_be_right |= !is_short_loop;
        hint = Some(match hint {
            Some(hint) => msg!(hint_or_other_size, hint, n),
            None => msg!(hint_other_size, n),
        });
    }
    Ok(Some(Replay { steps, reading, hint, may_be_right }))
}

fn status_of(readings: &[Reading]) -> TraceStatus {
    let mut status = TraceStatus::Wrong;
    for reading in readings.iter().filter(|reading| reading.failure.is_none()) {
        if !reading.is_in_doubt() {
            return TraceStatus::Right;
        }
        status = TraceStatus::InDoubt;
    }
    status
}

/// Reads some way past the wrong step, and says whether that was all.
fn read_on(lines: &mut Lines<impl Read>, steps: &mut Vec<Step>) -> bool {
    for _ in 0..LOOKAHEAD {
        let Ok(Some((_, line))) = lines.next() else { return true };
        steps.extend(steps_in(line).map(|(_, step)| step));
    }
    false
}

fn excerpt(line: &str) -> String {
    line.trim().chars().take(40).collect()
}

impl Replay {
    /// Judges steps whose conventions are known. Unless they are the whole search, stopping early
    /// is no fault.
    pub fn of_steps(steps: Vec<Step>, size: Size, program: Program, is_whole: bool) -> Self {
        let mut reading = Reading::of(&steps, size, program, Allowances::ALL);
        if !is_whole {
            reading.failure.take_if(|failure| {
                matches!(failure.fault, Fault::EndsEarly { .. } | Fault::StopsAtMirror)
            });
        }
        if reading.failure.is_some() {
            reading = blame::reading_to_report(&steps, size, program);
        }
        Self { steps, reading, hint: None, may_be_right: false }
    }

    pub fn fault(&self) -> Option<Fault> {
        self.reading.failure.map(|failure| failure.fault)
    }

    /// For each step that the app will show, the index of the given step that led to it.
    pub fn origins(&self) -> Vec<usize> {
        let mut origins = self.reading.origins(&self.steps);
        if let Some(failure) = self.reading.failure {
            origins.truncate(failure.read_step as usize);
            if let (Fault::Attacked { .. }, Some(last)) = (failure.fault, origins.last_mut()) {
                *last = failure.printed_step as usize - 1;
            }
        }
        origins
    }

    /// Keeps only the steps before the wrong one, where it may be the reading that is wrong.
    pub fn without_wrong_step(mut self) -> Self {
        let Some(failure) = self.reading.failure else { return self };
        let is_last_right = matches!(failure.fault, Fault::EndsEarly { .. } | Fault::StopsAtMirror);
        self.steps.truncate(failure.printed_step as usize - usize::from(!is_last_right));
        Self::of_steps(self.steps, self.reading.size, self.reading.program, false)
            .without_wrong_step()
    }

    pub fn may_be_brute_force(&self) -> bool {
        let ignored = blame::ignored_attacks(&self.steps, self.reading.size, self.reading.program);
        other_methods::is_brute_force(&ignored)
    }

    pub fn steps(&self) -> usize {
        self.steps.len()
    }

    pub fn program(&self) -> Program {
        self.reading.program
    }

    /// Found before any wrong step.
    pub fn solutions(&self) -> u64 {
        self.reading.solutions()
    }

    pub fn verdict(&self) -> Verdict {
        match self.fault() {
            None => Verdict::Pass,
            Some(fault) if fault.is_certain() && !self.may_be_right => Verdict::Fail,
            Some(_) => Verdict::CannotTell,
        }
    }

    /// The first step that is wrong or cannot be judged, counted among those that were printed.
    pub fn faulty_step(&self) -> Option<u64> {
        self.reading.failure.map(|failure| failure.printed_step)
    }

    /// The allowances that the verdict rests on, by their names in JSON.
    pub fn allowances(&self) -> Vec<&'static str> {
        self.reading.used().names().into_iter().map(|(key, _)| key).collect()
    }

    /// What is wrong with the search, or that nothing is, and how it was read.
    pub fn reason(&self) -> Message {
        let Reading { size, program, failure, .. } = self.reading;
        let mut sentences = vec![match failure {
            Some(failure) => failure.fault.describe(size, program),
            None => msg!(replay_search_is_right, count = self.solutions()),
        }];
        sentences.extend(self.hint.clone().into_iter().chain(self.how_read()));
        Message::sentences(sentences)
    }

    fn how_read(&self) -> Option<Message> {
        let names = self.reading.used().names();
        let allowances: Vec<Message> = names.into_iter().map(|(_, name)| name).collect();
        (!allowances.is_empty())
            .then_some(msg!(reading_read_with, allowances = Message::list(allowances)))
    }

    /// The steps as they were read, up to the first wrong one.
    pub fn moves(&self) -> Vec<Move> {
        let count = self.reading.failure.map_or(usize::MAX, |failure| failure.read_step as usize);
        let events = self.reading.events(&self.steps).into_iter().take(count);
        events.map(|event| event.map_or(Move::InvalidStep, Move::from)).collect()
    }

    pub fn wrong_step(&self) -> Option<WrongStep> {
        let failure = self.reading.failure?;
        Some(WrongStep {
            step: failure.read_step,
            fault: failure.fault,
            is_certain: self.verdict() == Verdict::Fail,
            hint: self.hint.clone(),
        })
    }

    /// At its first wrong step, or else at its start.
    pub fn into_playhead(self) -> Playhead {
        let moves = self.moves();
        let wrong_step = self.wrong_step();
        let source = Source::Printed { how_read: self.how_read() };
        // A long trace is large, and the moves now have all of it.
        drop(self.steps);
        Playhead::of_moves(self.reading.size, self.reading.program, moves, wrong_step, source)
            .at_first_wrong()
    }
}
