//! The sentence under the board: on a stop of the search, or on a line of the program.

pub mod predict;

pub mod line;
pub mod stop;
#[cfg(not(target_family = "wasm"))]
pub mod traced;
