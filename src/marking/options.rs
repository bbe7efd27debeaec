//! What the user has told `run` about the task and about the program.

use crate::program::By;
use crate::puzzle::Size;

#[derive(Clone, Default)]
pub struct Options {
    /// The size from `-n`, if that was given.
    pub size: Option<Size>,
    pub needs_all: bool,
    pub needs_total: bool,
    /// Without `--input`, the program gets the size of the board as its input.
    pub is_input_given: bool,
    /// The variable that holds the board, from `--board`.
    pub board: Option<String>,
    /// What a list of queens has one element for, from `--by`.
    pub by: Option<By>,
}
