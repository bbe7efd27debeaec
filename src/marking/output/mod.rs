//! Reading what a student's program printed, and judging it.
//!
//! A file passes only when all that could be an answer was read, and is right. It fails only on a
//! mistake in a board that was read with certainty. Anything else, the marker is told to look at.

mod hints;
mod input;
mod judge;
mod numbers;
mod order;
mod read;
mod report;
mod total;

#[cfg(test)]
mod tests;

pub use judge::{Marking, Task};
pub use total::{Number, Total};

use std::io::Read;

use anyhow::Result;
use encoding_rs::Encoding;

use input::Input;

pub fn check(source: impl Read, encoding: &'static Encoding, task: Task) -> Result<Marking> {
    let Input { text, steps, damage } = Input::read(source, encoding)?;
    let mut marking = Marking::new(task, steps, damage);
    read::read(&text, task.size, &mut |item| marking.take(item));
    marking.finish();
    Ok(marking)
}
