//! The handout's recursive `solve`, line for line.

use super::{Arrays, Event, Stop};
use crate::puzzle::{Column, Row, Size, Square};

/// Fills column `i` in every way possible, and for each of them the columns after it.
fn solve(i: usize, arrays: &mut Arrays, report: &mut impl FnMut(Stop, &Arrays)) {
    let n = arrays.size.len();
    for j in 1..=n {
        let square = Square::new(Row::new(j as u8), Column::new(i as u8));
        // The handout's i-j+n-1, reordered because a `usize` cannot dip below zero.
        let (rising, falling) = (i + j - 2, i + n - 1 - j);

        if arrays.a[j] && arrays.b[rising] && arrays.c[falling] {
            arrays.line_num[i] = Some(square.row);
            (arrays.a[j], arrays.b[rising], arrays.c[falling]) = (false, false, false);
            report(Stop::Step(Event::Place(square)), arrays);

            if i < n {
                solve(i + 1, arrays, report);
            }

            arrays.line_num[i] = None;
            (arrays.a[j], arrays.b[rising], arrays.c[falling]) = (true, true, true);
            report(Stop::Step(Event::Remove(square)), arrays);
        } else {
            report(Stop::Reject(square), arrays);
        }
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
    watch_recursion(size, |stop, _| {
        if let Stop::Step(event) = stop {
            report(event);
        }
    });
}

/// Like [`solve_recursively`], but shows the rejections and the arrays too.
pub(crate) fn watch_recursion(size: Size, mut report: impl FnMut(Stop, &Arrays)) {
    solve(1, &mut Arrays::new(size), &mut report);
}
