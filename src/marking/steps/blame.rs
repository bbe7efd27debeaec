//! Choosing the step to blame, once no reading of a trace is a right search.
//!
//! The most lenient reading gets furthest. But an allowance can hide the step that caused the
//! trouble, so one is withdrawn where the trace shows that its program does not work that way.

use std::collections::BTreeSet;

use super::{Allowances, Reading, Step};
use crate::program::Program;
use crate::puzzle::{Line, Size, Square};
use crate::search::{Arrays, Event};
use crate::timeline::{Fault, blocks_a_column};

/// A program shows how it works well within this many steps.
const SAMPLE: usize = 100_000;

/// What a trace shows of how its program works.
#[derive(Default)]
struct Habits {
    /// The lines along which queens were attacked: those that it dropped, and those that it went
    /// on from.
    dropped_attacks: BTreeSet<Line>,
    kept_attacks: BTreeSet<Line>,
    /// Whether it went on from a queen that had left a later column no safe square.
    ignores_blocked_columns: bool,
    /// The safe queens that it never said it had removed.
    left_behind: Vec<Square>,
    /// Whether it went on from a square that one of those would attack, and whether from one that
    /// would be attacked from the left. A test that scans the board looks only to the left.
    has_freed_a_line: bool,
    has_freed_a_square: bool,
}

pub fn reading_to_report(steps: &[Step], size: Size, program: Program) -> Reading {
    let habits = Habits::of(steps, size, program);
    let mut allowed = Allowances::ALL;
    loop {
        let reading = Reading::of(steps, size, program, allowed);
        let Some(fault) =
            reading.failure.map(|failure| failure.fault).filter(|fault| fault.is_certain())
        else {
            return reading;
        };
        if allowed.look_ahead && habits.ignores_blocked_columns {
            allowed.look_ahead = false;
        } else if allowed.failed_tests && habits.dropped_attacks.is_subset(&habits.kept_attacks) {
            allowed.failed_tests = false;
        } else if allowed.implied_removes && habits.blames_a_queen_left_behind(fault) {
            allowed.implied_removes = false;
        } else {
            return reading;
        }
    }
}

/// The lines along which a queen was attacked, when the search went on from her.
pub fn ignored_attacks(steps: &[Step], size: Size, program: Program) -> BTreeSet<Line> {
    Habits::of(steps, size, program).kept_attacks
}

impl Habits {
    fn of(steps: &[Step], size: Size, program: Program) -> Self {
        let events = steps.iter().take(SAMPLE).map_while(|step| step.event(size, program).ok());
        let events = Vec::from_iter(events);
        let mut habits = Self::default();
        // Each with whether she was safe.
        let mut standing: Vec<(Square, bool)> = Vec::new();
        for (at, &event) in events.iter().enumerate() {
            let (Event::Place(queen) | Event::Remove(queen)) = event;
            let column = queen.column.offset();
            let depth = standing.len();
            for (other, was_safe) in standing.drain(column.min(standing.len())..) {
                if was_safe && event != Event::Remove(other) && !habits.left_behind.contains(&other)
                {
                    habits.left_behind.push(other);
                }
            }
            let attacks =
                Vec::from_iter(standing.iter().filter_map(|(other, _)| other.line_to(queen)));
            if event == Event::Remove(queen) {
                // An undo with no place before it is a failed test too.
                if column == depth {
                    habits.dropped_attacks.extend(&attacks);
                }
                continue;
            }
            match events.get(at + 1) {
                Some(Event::Place(next)) if next.column > queen.column => {
                    habits.kept_attacks.extend(&attacks);
                    habits.note_going_on(size, &standing, queen);
                }
                Some(_) => habits.dropped_attacks.extend(&attacks),
                None => {}
            }
            standing.push((queen, attacks.is_empty()));
        }
        habits
    }

    fn note_going_on(&mut self, size: Size, standing: &[(Square, bool)], queen: Square) {
        let mut arrays = Arrays::new(size);
        for &(other, _) in standing {
            arrays.set_free(other, false);
        }
        self.ignores_blocked_columns |= blocks_a_column(&arrays, queen);
        for &other in self.left_behind.iter().filter(|&&other| would_block(other, queen)) {
            self.has_freed_a_line = true;
            self.has_freed_a_square |= other.column < queen.column;
        }
    }

    /// Whether `fault` is a missed square that a queen would block, had she never been undone.
    fn blames_a_queen_left_behind(&self, fault: Fault) -> bool {
        let missed = match fault {
            Fault::GaveUp { untried } | Fault::EndsEarly { untried: Some(untried) } => untried,
            Fault::EndsEarly { untried: None } => {
                return !self.left_behind.is_empty() && !self.has_freed_a_line;
            }
            _ => return false,
        };
        self.left_behind.iter().any(|&other| {
            let may_be_seen = !self.has_freed_a_line
                || (!self.has_freed_a_square && other.column < missed.column);
            may_be_seen && would_block(other, missed)
        })
    }
}

/// No test looks along the column that is being filled.
fn would_block(queen: Square, square: Square) -> bool {
    queen == square || queen.line_to(square).is_some_and(|line| line != Line::Column)
}
