//! `--step`, `--solution` and `--queens`, which both the app and `export board` take.

use crate::index::Index;
use crate::messages::{Problem, Usage};
use crate::program::Program;
use crate::puzzle::{Size, Square};
use crate::timeline::{Playhead, StepSize, Target};

/// The numbers stay text until the index is built, so that any bad one is told the valid range.
#[derive(clap::Args, Default, PartialEq)]
#[group(multiple = false)]
pub struct PositionFlags {
    #[arg(long, value_name = "K", allow_negative_numbers = true, help = Usage::Step)]
    pub step: Option<String>,

    #[arg(long, value_name = "K", allow_negative_numbers = true, help = Usage::Solution)]
    pub solution: Option<String>,

    #[arg(long, value_name = "PAIRS", help = Usage::Position)]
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
    ) -> Result<Option<Vec<Square>>, Problem> {
        let queens = self.queens.as_ref().map(|pairs| program.read_pairs(size, pairs));
        queens.transpose().map_err(|cause| Problem::about("--queens", cause))
    }

    /// The position asked for, or else the start.
    pub fn find(&self, program: Program, index: &Index) -> Result<Playhead, Problem> {
        let (size, start) = (index.size(), Playhead::start(index.size(), program));
        if let Some(queens) = self.read_queens(size, program)? {
            return start
                .with_queens(&queens, index)
                .map_err(|why| Problem::about("--queens", why));
        }
        let (steps, solutions) =
            start.totals(Some(index)).map_or((0, 0), |totals| (totals.steps, totals.solutions));
        let seek = |text: &str, target: fn(u64) -> Target| {
            start.seek(target(text.parse().ok()?), Some(index), StepSize::Steps)
        };
        let flags =
            Program { first: program.first, bug: program.bug, ..Program::default() }.flags();
        let scope = format!("-n {}{flags}", size.n());
        match (self.step.clone(), self.solution.clone()) {
            (Some(text), _) => {
                seek(&text, Target::Step).ok_or(Problem::NoSuchStep { text, scope, total: steps })
            }
            (_, Some(_)) if solutions == 0 => Err(Problem::NoSolution { scope, total: steps }),
            (_, Some(text)) => seek(&text, Target::Solution).ok_or(Problem::NoSuchSolution {
                text,
                scope,
                total: solutions,
            }),
            (None, None) => Ok(start),
        }
    }
}
