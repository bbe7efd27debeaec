//! The first wrong step of one of our own programs with a bug.
//!
//! A student's loop may try its squares in any order. Ours goes from the top, so it is wrong as
//! soon as it differs from the right search.

use super::{Fault, Judge, Move, WrongStep};
use crate::program::Program;
use crate::puzzle::Size;
use crate::search::{Event, Solver};

pub fn first_wrong_step(size: Size, program: Program, moves: &[Move]) -> Option<WrongStep> {
    let (step, fault) = compare(size, program, moves).err()?;
    Some(WrongStep { step, fault, is_certain: true, hint: program.bug_effect() })
}

fn compare(size: Size, program: Program, moves: &[Move]) -> Result<(), (u64, Fault)> {
    let mut right_search = Solver::new(size);
    let mut judge = Judge::new(size);
    for &next in moves {
        let event = match next {
            Move::Place(queen) => Event::Place(queen),
            Move::Remove(queen) => Event::Remove(queen),
            Move::Reject(_) | Move::Abandon(_) | Move::InvalidStep => continue,
        };
        // The judge names a step that would be wrong in any order.
        judge.take(Ok(event))?;
        let fault = match (event, right_search.next()) {
            (Event::Remove(_), Some(Event::Place(untried))) => Fault::GaveUp { untried },
            (Event::Place(queen), Some(Event::Place(untried))) if queen != untried => {
                Fault::SkipsSquare { queen, untried }
            }
            (Event::Place(queen), _) if program.prints_after(size, queen) => {
                let Some(empty) = size.column_after(queen.column) else { continue };
                Fault::PrintsTooSoon { empty: empty.offset() }
            }
            _ => continue,
        };
        return Err((judge.steps, fault));
    }
    match right_search.next() {
        Some(Event::Place(next)) => Err((judge.steps, Fault::EndsEarly { untried: Some(next) })),
        Some(Event::Remove(_)) => Err((judge.steps, Fault::EndsEarly { untried: None })),
        None => Ok(()),
    }
}
