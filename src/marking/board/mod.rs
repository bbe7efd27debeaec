//! Finding the board among the variables of a recording, and the squares that were tried on it.

mod candidate;
mod choice;
mod finder;
mod followed;
mod from_shape;
mod layout;
mod level;
mod mismatch;
mod ranking;
mod stops;
mod tries;
mod variable;

pub use candidate::Candidate;
pub use followed::Followed;
pub use level::Level;
pub use mismatch::{Mismatch, MismatchKind};
pub use stops::Stops;
pub use tries::{TimedStep, Tries, Try};
