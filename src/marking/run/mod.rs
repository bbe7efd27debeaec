//! Judging a student's program, from what it has printed and from its recording.

mod counters;
mod counts;
mod facts;
mod findings;
mod input;
mod judgement;
mod partial;
mod reason;
mod search;
mod size;

#[cfg(test)]
pub mod tests;

pub use judgement::{Judgement, judge};
