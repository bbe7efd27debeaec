//! Running a student's own program under its language's debugger, and finding the board in it.
//!
//! A script in `assets/tracers` writes the program's state before each line. All that follows is
//! the same for every language.

mod boards;
mod finder;
mod judge;
mod launch;
mod recorder;
mod stream;
mod workspace;

#[cfg(test)]
pub mod tests;

pub use judge::{Judgement, judge};
pub use launch::Request;
pub use recorder::Recorder;
pub use workspace::guard;
