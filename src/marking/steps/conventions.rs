//! Working out from a trace whether it goes by rows or columns, and from 0 or 1.

use std::cmp::Reverse;

use clap::ValueEnum;

use super::{Reading, Step};
use crate::program::{By, Origin, Program};
use crate::puzzle::{MAX_N, Size};

/// The handout's conventions come first, so that they win a tie.
pub fn allowed(given: GivenConventions) -> impl Iterator<Item = Program> {
    let all = By::value_variants()
        .iter()
        .flat_map(|&by| Origin::value_variants().iter().map(move |&from| (by, from)));
    let allowed = all.filter(move |&(by, from)| {
        given.by.unwrap_or(by) == by && given.from.unwrap_or(from) == from
    });
    allowed.map(|(by, from)| Program { by, from, ..Program::default() })
}

/// Chooses the reading that is right with the fewest allowances.
pub fn best_that_passes(readings: &[Reading]) -> Option<&Reading> {
    let right = readings.iter().filter(|reading| reading.failure.is_none());
    right.min_by_key(|reading| reading.used().names().len())
}

/// Chooses the conventions that fit the numbers best, where none is right. How far each got only
/// breaks ties, because a wrong first step can look right under the wrong conventions.
pub fn likeliest(readings: &[Reading], steps: &[Step]) -> Option<Program> {
    let best = readings.iter().min_by_key(|&&Reading { size, program, failure, .. }| {
        let level =
            |step: Step| i32::from(if program.by == By::Rows { step.row } else { step.column });
        let skips = steps.windows(2).filter(|pair| level(pair[1]) > level(pair[0]) + 1).count();
        let is_off_board = steps.iter().any(|step| step.event(size, program).is_err());
        (skips, is_off_board, Reverse(failure.map(|failure| failure.printed_step)))
    });
    best.map(|reading| reading.program)
}

/// A board on which all that was read is right.
pub fn other_size(steps: &[Step], is_whole: bool, program: Program) -> Option<Size> {
    (4..=MAX_N as u8)
        .filter_map(Size::new)
        .find(|&size| Reading::passes(steps.iter().copied(), size, program, is_whole))
}

/// The conventions that the user has given. The others are worked out.
#[derive(Clone, Copy, Default)]
pub struct GivenConventions {
    pub by: Option<By>,
    pub from: Option<Origin>,
    /// Otherwise the size is only the default.
    pub has_size: bool,
}
