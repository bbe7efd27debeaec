//! Which size of board a program solves.
//!
//! A bug can look like another size: a loop that stops one short fills a smaller board. So a size
//! that is one off is never more than possible, if the program has the expected number too.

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
    Plain(Size),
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
    if is_attacked || (asked.found.is_some() && asked.is_correct()) {
        return None;
    }
    for size in sizes_that_fit(asked) {
        let Some(followed) = Followed::if_correct(evidence, size) else { continue };
        // The start of a search on a large board is also one on a small board, but it soon ends
        // there.
        let solutions = followed.replay.solutions();
        let is_whole = solutions == solutions_of(size) || (size > asked.size && solutions > 0);
        let is_in_doubt = could_be_wrong_bound(evidence, asked.size, size);
        // A loop that stops one short fills a smaller board too, but then goes on to another
        // column.
        let is_short_loop =
            || followed.levels(evidence.log).map_or(is_in_doubt, |it| it > size.len());
        if is_whole && (total == Some(solutions_of(size)) || !is_short_loop()) {
            return Some(if is_in_doubt {
                OtherSize::Possible(size)
            } else {
                OtherSize::Plain(size)
            });
        }
    }
    None
}

/// A part of a wrong search can be right on a smaller board, so no queen may be left outside.
fn sizes_that_fit(asked: &Followed) -> impl Iterator<Item = Size> {
    let least = asked.found.as_ref().map_or(0, |found| found.rows_used());
    sizes().filter(move |&size| size != asked.size && size.len() >= least)
}

fn sizes() -> impl Iterator<Item = Size> {
    (4..).map_while(Size::new)
}

fn could_be_wrong_bound(evidence: &Evidence, asked: Size, size: Size) -> bool {
    size.n().abs_diff(asked.n()) == 1 && evidence.has_number_of(asked)
}

fn size_of_boards(evidence: &Evidence, asked: Size, output: &ParsedOutput) -> Option<OtherSize> {
    let sample = &evidence.run.output[..evidence.run.output.len().min(SAMPLE_BYTES)];
    let other_sizes = &output.other_sizes;
    let encoding = evidence.run.source.output_encoding();
    // Only the boards are wanted, so the number of solutions is not counted.
    let task = |size: Size| Task { size, solutions: u64::MAX, ..Task::default() };
    // A program may have the handout's size without that number, as in `i <= 7`.
    let is_named = |&size: &Size| size == Size::default() || evidence.has_number_of(size);
    let candidates = sizes().filter(|&size| size != asked).filter(is_named);
    let markings = candidates.filter_map(|it| check(sample, encoding, task(it)).ok());
    let parsed = markings
        .filter(|parsed| parsed.valid > 0 || other_sizes.contains_key(&parsed.task.size.len()))
        .max_by_key(|parsed| (parsed.valid, parsed.boards))?;
    let size = parsed.task.size;
    // One short list may come from a search that gave up.
    let is_one_list = evidence.has_number_of(asked) && parsed.boards == 1 && !parsed.has_grids();
    if !is_one_list && !could_be_wrong_bound(evidence, asked, size) {
        Some(OtherSize::Plain(size))
    } else {
        (2 * parsed.valid > parsed.boards).then_some(OtherSize::Possible(size))
    }
}

fn size_of_total(evidence: &Evidence, asked: &Followed, total: u64) -> Option<Size> {
    // From 6×6 on, a larger board has more solutions.
    let is_in_reach = |&size: &Size| size.n() <= 6 || solutions_of(size) <= total;
    let size =
        sizes_that_fit(asked).take_while(is_in_reach).find(|&it| solutions_of(it) == total)?;
    // The total may be that of another size by chance, so the search must be as deep as that.
    let is_as_deep =
        |levels: usize| levels == size.len() || levels.min(size.len()) > asked.size.len();
    asked.levels(evidence.log).is_none_or(is_as_deep).then_some(size)
}
