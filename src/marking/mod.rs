//! The three ways to judge a student's work: by its output (`check`), by the steps that it prints
//! (`replay`), or by running it (`run`). Each ends in a [`Verdict`].
//!
//! [`output`] and [`steps`] are the first two. [`run`] uses both on a recorded program. It asks
//! `board` which variable holds the queens, and `causes` which line shows a bug.

mod board;
mod causes;
mod evidence;
mod lines;
mod options;
mod solution_count;
mod table;
mod typed;
mod verdict;

pub mod output;
pub mod run;
pub mod steps;

pub use options::Options;
pub use table::SearchStatus;
pub use verdict::Verdict;
