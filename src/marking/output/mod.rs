//! Reading what a student's program printed, and judging it.
//!
//! A file passes only when all that could be an answer was read, and is right. It fails only on a
//! mistake in a board that was read with certainty. Anything else, the marker is told to look at.

mod hints;
mod input;
mod judge;
mod order;
mod read;
mod report;
mod total;

#[cfg(test)]
mod tests;

use std::io::Read;

use anyhow::Result;
use encoding_rs::Encoding;

pub use judge::Marking;
pub use total::{Number, Total};

use crate::program::By;
use crate::puzzle::Size;
use input::Input;

/// What is asked of a program.
#[derive(Clone, Copy)]
pub struct Task {
    pub size: Size,
    /// How many solutions that board has.
    pub solutions: u64,
    /// Otherwise one is a complete answer.
    pub needs_all: bool,
    pub needs_total: bool,
    /// The search whose first solutions are wanted, in its order.
    pub in_order: Option<By>,
}

pub fn check(source: impl Read, encoding: &'static Encoding, task: Task) -> Result<Marking> {
    let Input { text, steps, damage } = Input::read(source, encoding)?;
    let mut marking = Marking::new(task, steps, damage);
    read::read(&text, task.size, &mut |item| marking.take(item));
    marking.finish();
    Ok(marking)
}
