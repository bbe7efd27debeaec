//! The handout's recursive `solve`, which also reports what it does.

use super::{Arrays, Event, Stop};
use crate::puzzle::{Column, Row, Size, Square};

/// The handout's `LineNum`: the row of the queen in each column.
type LineNum = [Option<Row>];

/// The handout's global variables, and two listeners.
pub(crate) struct Recursion<'a> {
    pub arrays: Arrays,
    pub line_num: Vec<Option<Row>>,
    /// Hears of each test and each removal.
    pub report: &'a mut dyn FnMut(Stop, &Arrays, &LineNum),
    /// The handout's `print()`.
    pub print: &'a mut dyn FnMut(&LineNum),
}

impl Recursion<'_> {
    /// Fills column `i` in every way possible, and for each of them the columns after it.
    pub fn solve(&mut self, i: Column) {
        let size = self.arrays.size;
        for j in size.rows() {
            let square = Square::new(j, i);
            if self.arrays.is_safe(square) {
                // Choose.
                self.line_num[i.offset()] = Some(j);
                self.arrays.set_free(square, false);
                self.tell(Stop::Step(Event::Place(square)));

                // Explore. With no column left to fill, the queens are a solution.
                match size.column_after(i) {
                    Some(next) => self.solve(next),
                    None => (self.print)(&self.line_num),
                }

                // Undo. `LineNum` needs none: the next choice overwrites it.
                self.arrays.set_free(square, true);
                self.tell(Stop::Step(Event::Remove(square)));
            } else {
                self.tell(Stop::Reject(square));
            }
        }
    }

    fn tell(&mut self, stop: Stop) {
        (self.report)(stop, &self.arrays, &self.line_num);
    }
}

/// Runs the whole search by recursion and calls `report` at each step.
///
/// A recursion cannot be paused or rewound, which is why [`Solver`](super::Solver) exists.
///
/// ```
/// use queens::{puzzle::Size, search::{Solver, solve_recursively}};
///
/// let mut events = Vec::new();
/// solve_recursively(Size::default(), |event| events.push(event));
/// assert!(Solver::new(Size::default()).eq(events));
/// ```
pub fn solve_recursively(size: Size, mut report: impl FnMut(Event)) {
    let mut recursion = Recursion {
        arrays: Arrays::new(size),
        line_num: vec![None; size.len()],
        report: &mut |stop, _, _| stop.event().into_iter().for_each(&mut report),
        print: &mut |_| {},
    };
    recursion.solve(Column::FIRST);
}
