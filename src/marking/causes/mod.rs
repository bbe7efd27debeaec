//! The line that shows why a program goes wrong.
//!
//! Each rule says only what was recorded, and finds nothing where it is unsure. Right programs
//! break some of them harmlessly, so a rule is asked only once something has gone wrong.

mod attacked;
mod base_case;
mod calls;
mod explanation;
mod history;
mod index;
mod missed;
mod output;
mod repetition;
mod safety;
mod search;
mod steps;
mod undo;

pub use explanation::{bug_without_wrong_step, cause, crash, of_search};
pub use output::record_that_prints;
pub use repetition::endless_loop;
pub use steps::refused_after_last_queen;
