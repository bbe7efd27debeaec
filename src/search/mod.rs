//! The backtracking search, written twice.
//!
//! Read `recursive.rs` first: it is the handout's program. `solver.rs` is the same search with its
//! call stack made explicit, so that it can stop after any step, and `backward.rs` runs it in
//! reverse. The tests hold the two versions equal, event for event.

mod arrays;
mod backward;
mod event;
mod recursive;
mod solver;

pub use event::Event;
pub use recursive::solve_recursively;
pub use solver::Solver;

pub(crate) use arrays::Arrays;
pub(crate) use event::Stop;

#[cfg(test)]
pub(crate) use recursive::Recursion;
#[cfg(test)]
mod tests;
