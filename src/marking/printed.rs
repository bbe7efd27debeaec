//! What the program printed, read as `check` reads it.

use encoding_rs::Encoding;

use super::output::{ParsedOutput, Task, check};
use crate::puzzle::Solution;

pub struct Output {
    pub parsed: ParsedOutput,
    /// In the order of printing.
    pub solutions: Vec<Solution>,
}

impl Output {
    pub fn read(bytes: &[u8], encoding: &'static Encoding, task: Task) -> Self {
        // This is how Python prints a list of no solutions.
        let is_empty = bytes.iter().all(|byte| b"[], \r\n".contains(byte));
        // Only the reader's limits can give an error, and the limit on a program's output is lower.
        let parsed = check(if is_empty { &[] } else { bytes }, encoding, task).unwrap_or_default();
        Self { solutions: parsed.solutions(), parsed }
    }

    /// Whether the two differ in nothing that is judged. A running time may differ.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.solutions == other.solutions
            && self.parsed.mistakes == other.parsed.mistakes
            && self.parsed.has_right_number() == other.parsed.has_right_number()
    }
}
