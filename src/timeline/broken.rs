//! The first wrong step of a program that has a bug.

use super::{Fault, Judge, Move, WrongStep};
use crate::program::Program;
use crate::puzzle::Size;
use crate::search::Event;

/// The judge is the one for students' traces. Printing too soon is checked here, since a trace does
/// not show it.
pub fn first_wrong_step(size: Size, program: Program, moves: &[Move]) -> Option<WrongStep> {
    let mut judge = Judge::new(size);
    let verdict = moves.iter().try_for_each(|&next| match next {
        Move::Place(queen) => {
            judge.take(Ok(Event::Place(queen)))?;
            match size.column_after(queen.column) {
                Some(empty) if program.prints_after(size, queen) => {
                    Err((judge.steps, Fault::PrintsTooSoon { empty: empty.offset() }))
                }
                _ => Ok(()),
            }
        }
        Move::Remove(queen) => judge.take(Ok(Event::Remove(queen))),
        Move::Reject(_) | Move::Abandon(_) | Move::InvalidStep => Ok(()),
    });
    let (step, fault) = verdict.and_then(|()| judge.end()).err()?;
    Some(WrongStep { step, fault, hint: program.bug_effect() })
}
