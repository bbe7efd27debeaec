//! Finding the board among the variables of a recording, and the squares that were tried on it.

mod choice;
mod finder;
mod followed;
mod from_shape;
mod layout;
mod tries;

pub use finder::Found;
pub use followed::Followed;
pub use tries::{TimedStep, Tries, Try};
