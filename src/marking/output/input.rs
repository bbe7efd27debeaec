//! A program's output as one text, ready for the reader. Its lines keep their numbers.

use std::io::Read;

use anyhow::{Result, ensure};
use encoding_rs::Encoding;

use crate::marking::lines::Lines;
use crate::marking::steps::steps_in;
use crate::messages::Message;

const LIMIT_MIB: u64 = 64;

#[derive(Default)]
pub struct Input {
    pub text: String,
    /// How many steps for `replay` were taken out. They look like pairs, but are no answer.
    pub steps: u64,
    pub damage: Option<Damage>,
}

/// Some of the text is not what the program printed.
pub struct Damage {
    pub cause: Message,
    pub lines: usize,
}

impl Input {
    pub fn read(source: impl Read, encoding: &'static Encoding) -> Result<Self> {
        let mut lines = Lines::new(source, encoding, LIMIT_MIB);
        let mut input = Self::default();
        // Node.js wraps a list over the lines after a lone `[`. These are the newlines left out of
        // one.
        let mut wrapped: Option<usize> = None;
        while let Some((number, line)) = lines.next()? {
            ensure!(
                input.text.len() + line.len() <= 96 << 20,
                msg!(error_not_text, encoding = encoding.name())
            );
            if line.contains(char::REPLACEMENT_CHARACTER) {
                input.add_damage(|| msg!(error_wrong_encoding, encoding = encoding.name()));
            } else if line.trim_start().starts_with('?') && is_question_marks(line) {
                input.add_damage(|| msg!(check_lost_symbols, line = number));
            }
            let is_numbers = || line.bytes().all(|byte| b"0123456789, -".contains(&byte));
            let is_wrapped = wrapped.is_some() && is_numbers();
            if !is_wrapped && let Some(newlines) = wrapped.take() {
                input.text += &"\n".repeat(newlines);
            }
            input.add_without_steps(line);
            if is_wrapped || line.ends_with('[') {
                wrapped = Some(wrapped.unwrap_or(0) + 1);
                input.text.push(' ');
            } else if lines.is_ended {
                input.text.push('\n');
            }
        }
        Ok(input)
    }

    fn add_damage(&mut self, cause: impl FnOnce() -> Message) {
        self.damage.get_or_insert_with(|| Damage { cause: cause(), lines: 0 }).lines += 1;
    }

    fn add_without_steps(&mut self, line: &str) {
        let mut start = 0;
        for (step, _) in steps_in(line) {
            self.text += &line[start..step.start];
            start = step.end;
            self.steps += 1;
        }
        self.text += &line[start..];
    }
}

/// As a row of a grid is, once a pipe has replaced each symbol that it does not know.
fn is_question_marks(line: &str) -> bool {
    line.bytes().all(|byte| b"? ".contains(&byte)) && line.matches('?').count() >= 4
}
