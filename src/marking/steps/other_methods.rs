//! Right programs whose steps break the judge's rules. They are recognised, but not judged.

use std::collections::{BTreeSet, HashSet};

use super::blame::ignored_attacks;
use super::{Reading, Step};
use crate::index::Solutions;
use crate::messages::Message;
use crate::program::Program;
use crate::puzzle::{Line, Size, Solution};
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
        _ => doubt_from_solutions(steps, size, program, is_whole),
    }
}

fn doubt_from_solutions(
    steps: &[Step],
    size: Size,
    program: Program,
    is_whole: bool,
) -> Option<Message> {
    let reached = solutions_in(steps, size, program);
    let ignored = ignored_attacks(steps, size, program);
    if ignored.is_empty() {
        let has_all = Solutions::new(size).all(|solution| reached.contains(&solution));
        return (has_all && !reached.is_empty()).then_some(msg!(unjudged_reaches_every_solution));
    }
    let may_succeed = !reached.is_empty() || !is_whole;
    (is_brute_force(&ignored) && may_succeed).then_some(msg!(unjudged_may_test_full_boards))
}

/// Brute force tests no diagonal until the board is full. A search that tests only one has a bug.
pub fn is_brute_force(ignored: &BTreeSet<Line>) -> bool {
    ignored.contains(&Line::Rising) && ignored.contains(&Line::Falling)
}

/// A queen takes the place of those in her column and in later ones, so removes are not needed.
fn solutions_in(steps: &[Step], size: Size, program: Program) -> HashSet<Solution> {
    let mut queens = Vec::new();
    let mut solutions = HashSet::new();
    for step in steps {
        if let Ok(Event::Place(queen)) = step.event(size, program) {
            queens.truncate(queen.column.offset());
            queens.push(queen);
            solutions.extend(Solution::of(size, &queens));
        }
    }
    solutions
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
