//! Running a student's own program, recording its search, and judging both.
//!
//! The program runs twice. As it is written, it gives the answer. A copy, with a runtime from
//! `assets/tracers`, writes its state before each line. All that follows is the same for every
//! language.

mod boards;
mod causes;
mod choice;
mod copy;
mod counters;
mod counts;
mod ending;
mod evidence;
mod execution;
mod explanation;
mod expressions;
mod facts;
mod finder;
mod findings;
mod guard;
mod input;
mod job;
mod judge;
mod launch;
mod leetcode;
mod literals;
mod not_run;
mod options;
mod output;
mod parser;
mod partial;
mod reason;
mod recorder;
mod reference;
mod refusal;
mod request;
mod run;
mod search;
mod size;
mod source;
mod stops;
mod stream;
mod syntax;
mod tool;
mod tries;
mod typed;
mod usual_board;
mod workspace;

#[cfg(test)]
pub mod tests;

pub use guard::guard;
pub use judge::{Judgement, judge};
pub use not_run::not_run;
pub use options::Options;
pub use recorder::Recorder;
pub use refusal::Refusal;
pub use request::Request;
pub use source::Language;
