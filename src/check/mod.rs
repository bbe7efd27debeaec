//! Reading what a student's program printed, and judging it.
//!
//! `text` turns bytes into plain lines, `read` finds the boards in them, `judge` finds the
//! mistakes, and `report` words the result. When in doubt, none of them lets a file pass.

mod judge;
mod read;
mod report;
mod text;

#[cfg(test)]
mod tests;

use anyhow::{Result, bail};
use encoding_rs::Encoding;

pub use judge::Verdict;
pub use text::read_limited;

use crate::puzzle::Size;

const ACCEPTED_FORMS: &str = "accepted forms: pairs `(1,1) (5,2) ...`, a list of rows `1 5 8 ...`, \
    a grid of lines like `Q + + ...`, or chess notation `a1 b5 ...`";

/// Judges one program's output on a board that has `solutions` solutions.
pub fn check(
    bytes: &[u8],
    encoding: &'static Encoding,
    size: Size,
    solutions: u64,
) -> Result<Verdict> {
    let (text, is_garbled) = text::decode(bytes, encoding);
    let reading = read::read(&text, size);
    if !reading.answers.is_empty() {
        return Ok(judge::judge(reading, size, solutions));
    }
    let cause = match (reading.other_sizes.keys().next_back(), reading.unread.first()) {
        (Some(n), _) => format!("it holds {n}×{n} boards, so try -n {n}"),
        _ if is_garbled => format!("it is not {}, so try --encoding", encoding.name()),
        (_, Some(line)) => {
            format!("line {line} looks like an answer, but its layout was not understood")
        }
        _ if solutions == 0 => format!("{size} has no solution, so there is nothing to print"),
        _ if text.trim().is_empty() => "it is empty".to_owned(),
        _ => "no line looks like an answer".to_owned(),
    };
    bail!("no {size} board was read: {cause}; {ACCEPTED_FORMS}")
}
