//! The eight queens search, one step at a time, forwards and backwards.
//!
//! This is the library behind `queens`, a terminal app for teaching backtracking.
//!
//! # Glossary
//!
//! - The **handout** is the lab exercise: a recursive `solve(i)` that fills column `i`, trying
//!   rows `j` from the top. Squares are written `(row,column)` and counted from 1.
//! - A **step** is one place or one remove. Step 0 is the empty board, and so is the last step.
//! - A **test** is one evaluation of the safety condition. It ends in a place or a **reject**.
//! - A **stop** is a step or a reject.
//! - A **dead end** is a placement, short of a full board, that leaves the next column no safe row.
//! - A **family** is the solutions that are rotations or reflections of one another.
//! - To **prune** is to reject a square, and with it every board that would have a queen there.
//! - A **program** is the code that the class reads: the handout's, or another course's. Its
//!   **table** has one row for each statement, and its **listing** is that table in one language.
//! - A **run** is all the stops of one program, and a **playhead** is a position in a run.
//!   Its **source** is one of our programs, a student's that was recorded, or a printed trace.
//! - A **recording** is what `run` keeps of a student's program: a **record** for each line that
//!   ran. A **try** is the records for one value of the loop variable that picks a square.
//! - A **moment** is a program, a view and a place in it, as flags or a link give them.
//! - A **level** is the line of the board that one call fills: a column, for the handout.
//! - The **index** holds the sizes of subtrees, so that any step can be reached at once.
//! - A **message** is a sentence or a label, before a **locale** gives it a language.
//!   `msg!(name)` makes one, and its words are in `assets/locales`.
//! - A **scene** says what each square of a board shows. A **tone** is a colour with one meaning.
//!
//! # Reading order
//!
//! 1. [`puzzle`]: rows, columns, squares and solutions.
//! 2. [`search`]: the handout's recursion, then the same search with an explicit stack.
//! 3. [`index`]: how to reach any step without taking the ones before it.
//!
//! The private modules build the app on those three. `docs/architecture.md` maps them.
//!
//! ```
//! use queens::puzzle::Size;
//! use queens::search::{Event, Solver};
//!
//! let steps = Solver::new(Size::default());
//! assert_eq!(steps.filter(|event| matches!(event, Event::Place(_))).count(), 2056);
//! ```

// The page calls only a part of the modules that it shares with the terminal. The build for the
// terminal has every module, `web` too, so it still finds all code that nothing uses.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// It comes first, so that `msg!` can be used in every other module.
#[macro_use]
mod messages;

pub mod index;
pub mod puzzle;
pub mod search;

mod app;
mod program;
mod recording;
mod strategy;
mod text;
mod timeline;

#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(not(target_family = "wasm"))]
mod marking;
#[cfg(not(target_family = "wasm"))]
mod runner;
#[cfg(not(target_family = "wasm"))]
mod terminal;
mod web;

#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
// Only the page's script uses it. It is exported for every target, so that the compiler can tell
// which code is in use.
#[doc(hidden)]
pub use web::Page;
