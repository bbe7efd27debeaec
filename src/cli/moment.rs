//! `--step` and `--solution`, which both the app and `export board` take.

use anyhow::{Context, Result, ensure};

use crate::index::{Index, Position};

/// The numbers stay text until the index is built, so that any bad one is told the valid range.
#[derive(clap::Args, Default, PartialEq)]
pub struct Moment {
    /// The position after K steps
    #[arg(long, value_name = "K", conflicts_with = "solution", allow_negative_numbers = true)]
    step: Option<String>,

    /// The position at which solution K is found
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    solution: Option<String>,
}

impl Moment {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// The position asked for, or `None` if neither flag was given.
    pub fn find(&self, index: &Index) -> Result<Option<Position>> {
        let size = index.size();
        if let Some(step) = &self.step {
            let position = step.parse().ok().and_then(|step| index.at_step(step));
            return position.map(Some).with_context(|| {
                format!("there is no step {step}: on {size}, steps go from 0 to {}", index.steps())
            });
        }
        let Some(number) = &self.solution else { return Ok(None) };
        ensure!(
            index.solutions() > 0,
            "the {size} board has no solution; use --step, from 0 to {}",
            index.steps()
        );
        let position = number.parse().ok().and_then(|number| index.at_solution(number));
        position.map(Some).with_context(|| {
            format!(
                "there is no solution {number}: on {size}, solutions go from 1 to {}",
                index.solutions()
            )
        })
    }
}
