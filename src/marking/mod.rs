//! The three ways to judge a student's work: by its output (`check`), by the steps that it prints
//! (`replay`), or by running it (`run`). Each ends in a [`Verdict`].

mod lines;
mod table;
mod verdict;

pub mod output;
pub mod steps;
pub mod tracer;

pub use verdict::Verdict;
