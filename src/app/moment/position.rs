//! `--step`, `--solution` and `--queens`, which both the app and `export board` take.

use crate::index::Index;
use crate::messages::BadFlag;
use crate::program::{Program, spelling};
use crate::puzzle::{Size, Square};
use crate::timeline::{Playhead, StepSize, Target};

/// The numbers stay text until the index is built, so that any bad one is told the valid range.
#[derive(clap::Args, Default, PartialEq)]
#[group(multiple = false)]
pub struct PositionFlags {
    #[arg(long, value_name = "K", allow_negative_numbers = true, help = msg!(usage_step))]
    pub step: Option<String>,

    #[arg(long, value_name = "K", allow_negative_numbers = true, help = msg!(usage_solution))]
    pub solution: Option<String>,

    #[arg(long, value_name = "PAIRS", help = msg!(usage_position))]
    pub queens: Option<String>,
}

impl PositionFlags {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// The queens of `--queens`, if it is given.
    pub fn read_queens(
        &self,
        size: Size,
        program: Program,
    ) -> Result<Option<Vec<Square>>, BadFlag> {
        let queens = self.queens.as_ref().map(|pairs| program.read_pairs(size, pairs));
        queens.transpose().map_err(|bad| bad.about("--queens"))
    }

    /// The position asked for, or else the start.
    pub fn find(&self, program: Program, index: &Index) -> Result<Playhead, BadFlag> {
        let size = index.size();
        let start = Playhead::start(index.size(), program);
        if let Some(queens) = self.read_queens(size, program)? {
            return start
                .with_queens(&queens, index)
                .map_err(|why| BadFlag::conflict(why).about("--queens"));
        }
        let (steps, solutions) =
            start.totals(Some(index)).map_or((0, 0), |totals| (totals.steps, totals.solutions));
        let seek = |text: &str, target: fn(u64) -> Target| {
            start.seek(target(text.parse().ok()?), Some(index), StepSize::Steps)
        };
        // These flags decide how long the search is.
        let first = if program.first { " --first" } else { "" };
        let bug = program.bug.map(|bug| format!(" --bug {}", spelling(&bug))).unwrap_or_default();
        let scope = format!("-n {}{first}{bug}", size.n());
        match (self.step.as_deref(), self.solution.as_deref()) {
            (Some(text), _) => seek(text, Target::Step).ok_or_else(|| {
                let message = msg!(error_no_such_step, text, scope, total = steps);
                BadFlag::out_of_range(message, 0, steps)
            }),
            (_, Some(_)) if solutions == 0 => Err(BadFlag::new(
                msg!(error_no_solution, scope, total = steps),
                msg!(page_no_solution),
            )),
            (_, Some(text)) => seek(text, Target::Solution).ok_or_else(|| {
                let message = msg!(error_no_such_solution, text, scope, total = solutions);
                BadFlag::out_of_range(message, 1, solutions)
            }),
            (None, None) => Ok(start),
        }
    }
}
