//! The sentence under the board: on a stop of the search, or on a line of the program.

pub mod predict;

pub mod iterative;
pub mod line;
pub mod safety;
pub mod stop;
