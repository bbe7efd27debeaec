//! The sentence under the board: on a stop of the search, or on a line of the program.

pub mod predict;

pub mod line;
pub mod stop;
pub mod traced;
