//! The call stack.

use super::{Emphasis, Facts, Happening, Tone};
use crate::puzzle::Square;

#[derive(Clone, Debug)]
pub struct Frame {
    /// As in `solve(i=3)`.
    pub call: String,
    /// As in `j=5`.
    pub locals: String,
    pub doing: &'static str,
    pub emphasis: Emphasis,
}

pub fn of(facts: &Facts) -> Vec<Frame> {
    let frame = |at: Square, doing: &'static str, emphasis: Emphasis| Frame {
        call: format!("solve(i={})", at.column),
        locals: format!("j={}", at.row),
        doing,
        emphasis,
    };
    let Some(running) = facts.happening.square() else {
        let first = frame(Square::CORNER, "starts", Emphasis::Ink(Tone::Now));
        return vec![Frame { locals: String::new(), ..first }];
    };
    let callers = facts.queens.iter().take(running.column.offset());
    let mut frames: Vec<Frame> =
        callers.map(|&queen| frame(queen, "waits", Emphasis::Plain)).collect();
    let doing = match facts.happening {
        Happening::Start | Happening::Placed { .. } | Happening::DeadEnd { .. } => "places",
        Happening::Solved { .. } => "prints",
        Happening::Rejected { .. } => "rejects",
        Happening::Removed { .. } | Happening::Finished { .. } => "resumes",
    };
    frames.push(frame(running, doing, Emphasis::Ink(facts.happening.tone())));
    if let Happening::Removed { queen } | Happening::Finished { queen } = facts.happening
        && let Some(column) = facts.size.column_after(queen.column)
    {
        let callee = frame(Square { column, ..queen }, "returned", Emphasis::Faint);
        frames.push(Frame { locals: String::new(), ..callee });
    }
    frames
}
