//! Judging a student's program, from what it has printed and from its recording.

mod counters;
mod counts;
mod facts;
mod findings;
mod input;
mod judgement;
mod not_run;
mod partial;
mod reason;
mod size;
mod stops;

#[cfg(test)]
pub mod tests;

pub use judgement::{Judgement, judge};
pub use not_run::not_run;
