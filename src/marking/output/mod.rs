//! Reading what a student's program printed, and judging it.

mod answer;
mod checked;
mod collector;
mod facts;
mod hints;
mod input;
mod labels;
mod mistake;
mod numbers;
mod order;
mod parsed;
mod read;
mod task;
mod total;

#[cfg(test)]
mod tests;

pub use answer::Finding;
pub use checked::Checked;
pub use facts::{Count, Facts, Partial, PrintedAt};
pub use numbers::{Number, numbers_in};
pub use parsed::{EXAMPLES, ParsedOutput};
pub use read::NotationName;
pub use task::Task;
pub use total::Total;

use std::io::Read;

use anyhow::Result;
use encoding_rs::Encoding;

use collector::Collector;
use input::Input;

pub fn check(source: impl Read, encoding: &'static Encoding, task: Task) -> Result<ParsedOutput> {
    let Input { text, steps, damage } = Input::read(source, encoding)?;
    let mut collector = Collector::new(task, steps, damage);
    read::read(&text, task.size, &mut |item| collector.take(item));
    Ok(collector.finish())
}
