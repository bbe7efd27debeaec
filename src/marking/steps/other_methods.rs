//! Right programs whose steps break the judge's rules. They are recognised, but not judged.

use super::{Reading, Step};
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::Size;
use crate::search::Event;
use crate::timeline::Fault;

/// Why the fault of this reading may be none, if such a program could have printed these steps.
pub fn doubt(reading: &Reading, steps: &[Step], is_whole: bool) -> Option<Message> {
    let Reading { size, program, failure, .. } = *reading;
    match failure?.fault {
        Fault::OffBoard { .. } if only_prints_ends_of_loops(steps, size, program, is_whole) => {
            Some(msg!(unjudged_may_end_loop))
        }
        Fault::NeverRemoved { .. } | Fault::NotNewest { .. }
            if queues_every_square(steps, size, program) =>
        {
            Some(msg!(unjudged_queues_every_square, level = program.level()))
        }
        _ => None,
    }
}

/// A loop with no recursion may store the value that ends it, one past the last square. The search
/// must be right without those steps.
fn only_prints_ends_of_loops(steps: &[Step], size: Size, program: Program, is_whole: bool) -> bool {
    let past_the_end = program.number(size.len()) as i16;
    let is_kept = |step: &Step| step.row != past_the_end && step.column != past_the_end;
    Reading::passes(steps.iter().copied().filter(is_kept), size, program, is_whole)
}

/// A search may put every square of the first column on a stack or a queue, take one off, and only
/// then go on to the second column.
fn queues_every_square(steps: &[Step], size: Size, program: Program) -> bool {
    let n = size.len();
    steps.len() > n + 1
        && steps[..n + 2].iter().enumerate().all(|(at, step)| match step.event(size, program) {
            Ok(Event::Place(queen)) => at != n && queen.column.offset() == usize::from(at > n),
            Ok(Event::Remove(_)) => at == n,
            Err(_) => false,
        })
}
