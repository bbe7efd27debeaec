//! Which size of board a program solves.
//!
//! A bug can look like another size. With `N = 8` and loops that stop one short, a program solves
//! 7×7. So if 8 is in its source, 7×7 is only a possible size, and not a certain one.

use super::findings::Findings;
use crate::marking::board::Followed;
use crate::marking::evidence::Evidence;
use crate::marking::output::{ParsedOutput, Task, check};
use crate::marking::solution_count::solutions_of;
use crate::puzzle::Size;
use crate::timeline::Fault;

/// The boards at the start of an output are enough to tell their size.
const SAMPLE_BYTES: usize = 64 << 10;

pub enum OtherSize {
    Certain(Size),
    /// Its answer is right for this size, but a bug could have given that too.
    Possible(Size),
}

/// `None` if it solves the size of these findings, rightly or wrongly.
pub fn other_size(evidence: &Evidence, findings: &Findings) -> Option<OtherSize> {
    let Findings { output, followed, total, .. } = findings;
    let asked = followed.size;
    if output.valid > 0 || total.is_right() || evidence.run.ending.is_none() {
        return None;
    }
    let total = total.number().and_then(|number| number.text.parse().ok());
    size_of_boards(evidence, asked, output)
        .or_else(|| size_of_search(evidence, followed, total))
        .or_else(|| size_of_total(evidence, followed, total?).map(OtherSize::Possible))
}

/// The size on which the recording is a right search. It looks wrong on any other.
fn size_of_search(evidence: &Evidence, asked: &Followed, total: Option<u64>) -> Option<OtherSize> {
    // Two queens that attack each other do so on any board.
    let is_attacked = matches!(asked.replay.fault(), Some(Fault::Attacked { .. }));
    // A search of 10×10 has one of 8×8 inside it, but it goes on to a ninth column.
    let goes_deeper = || asked.levels(evidence.log).is_some_and(|it| it > asked.size.len());
    if is_attacked || (asked.found.is_some() && asked.is_correct() && !goes_deeper()) {
        return None;
    }
    for size in sizes_that_fit(asked) {
        let Some(followed) = Followed::if_correct(evidence, size) else { continue };
        // A search of 8×8 starts as one of 5×5 does. So a smaller size needs all its solutions.
        let solutions = followed.replay.solutions();
        let is_complete = solutions == solutions_of(size) || (size > asked.size && solutions > 0);
        if !is_complete {
            continue;
        }
        let is_in_doubt = could_be_wrong_bound(evidence, asked.size, size);
        // A loop over 7 of 8 rows fills 7×7 too, but it then tries an eighth column.
        let is_short_loop = followed.levels(evidence.log).map_or(is_in_doubt, |it| it > size.len());
        if total == Some(solutions_of(size)) || !is_short_loop {
            let other = if is_in_doubt { OtherSize::Possible } else { OtherSize::Certain };
            return Some(other(size));
        }
    }
    None
}

/// The other sizes that have room for every row in which it has placed a queen.
fn sizes_that_fit(asked: &Followed) -> impl Iterator<Item = Size> {
    let least = asked.found.as_ref().map_or(0, |found| found.rows_used());
    sizes().filter(move |&size| size != asked.size && size.len() >= least)
}

fn sizes() -> impl Iterator<Item = Size> {
    (4..).map_while(Size::new)
}

/// Whether `<` for `<=`, or the reverse, could have turned the size in its source into this one.
fn could_be_wrong_bound(evidence: &Evidence, asked: Size, size: Size) -> bool {
    size.n().abs_diff(asked.n()) == 1 && evidence.has_number_of(asked)
}

/// The size for which most of the boards that it prints are solutions.
fn size_of_boards(evidence: &Evidence, asked: Size, output: &ParsedOutput) -> Option<OtherSize> {
    let sample = &evidence.run.output[..evidence.run.output.len().min(SAMPLE_BYTES)];
    let other_sizes = &output.other_sizes;
    let encoding = evidence.run.sources.main().output_encoding();
    // Only the boards are wanted, so the number of solutions is not counted.
    let task = |size: Size| Task { size, solutions: u64::MAX, ..Task::default() };
    // Its size is a number in its source, or else 8, which may be written as `i <= 7`.
    let is_named = |&size: &Size| size == Size::default() || evidence.has_number_of(size);
    let candidates = sizes().filter(|&size| size != asked).filter(is_named);
    let parsed = candidates
        .filter_map(|it| check(sample, encoding, task(it)).ok())
        .filter(|parsed| parsed.valid > 0 || other_sizes.contains_key(&parsed.task.size.len()))
        .max_by_key(|parsed| (parsed.valid, parsed.boards))?;
    let size = parsed.task.size;
    // One list of six queens may be what a search of 8×8 had placed when it gave up.
    let is_one_list = evidence.has_number_of(asked) && parsed.boards == 1 && !parsed.has_grids();
    if !is_one_list && !could_be_wrong_bound(evidence, asked, size) {
        Some(OtherSize::Certain(size))
    } else {
        (2 * parsed.valid > parsed.boards).then_some(OtherSize::Possible(size))
    }
}

/// The size that has as many solutions as it has counted, such as 6×6 for a total of 4.
fn size_of_total(evidence: &Evidence, asked: &Followed, total: u64) -> Option<Size> {
    // From 6×6 on, a larger board has more solutions, so those above the total need no counting.
    let is_in_reach = |&size: &Size| size.n() <= 6 || solutions_of(size) <= total;
    let size =
        sizes_that_fit(asked).take_while(is_in_reach).find(|&it| solutions_of(it) == total)?;
    // A wrong search may count 4 by chance. One of 6×6 also works in six columns.
    let is_as_deep =
        |levels: usize| levels == size.len() || levels.min(size.len()) > asked.size.len();
    asked.levels(evidence.log).is_none_or(is_as_deep).then_some(size)
}
