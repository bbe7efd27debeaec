//! Subtree counts: the totals of a search, and any step or solution of it without replaying.
//!
//! The index stores how much work lies below every prefix of a few queens. To seek, it walks down
//! from the empty board and steps over each subtree that ends before the target. Subtrees below
//! the stored prefixes are small, and are counted on the spot.

mod completions;
mod counting;
mod counts;
mod effort;
mod families;
mod first_members;
mod lookahead;
mod node;
mod position;
mod progress;
mod rules;
mod scalar;
mod seek;
mod solutions;
mod table;
mod vector;

pub(crate) use completions::{Hint, count_completions, hint};
pub(crate) use counts::Counts;
pub(crate) use effort::Effort;
pub(crate) use families::Families;
pub(crate) use first_members::first_members;
pub(crate) use position::Position;
pub(crate) use progress::Progress;
pub(crate) use solutions::Solutions;
pub use table::Index;

#[cfg(test)]
use rules::Rules;

#[cfg(test)]
mod tests;
