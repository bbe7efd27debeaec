//! Judging a student's program, from what it has printed and from its recording.

mod boards;
mod causes;
mod choice;
mod counters;
mod counts;
mod evidence;
mod explanation;
mod facts;
mod finder;
mod findings;
mod input;
mod judge;
mod not_run;
mod options;
mod output;
mod partial;
mod reason;
mod reference;
mod search;
mod size;
mod stops;
mod tries;
mod typed;
mod usual_board;

#[cfg(test)]
pub mod tests;

pub use judge::{Judgement, judge};
pub use not_run::not_run;
pub use options::Options;
