//! Which size of board a program solves.
//!
//! A bug can look like another size: a loop that stops one short fills a smaller board. So a size
//! counts only if the program has that number, and prints an answer for it.

use super::answer::Output;
use super::evidence::Evidence;
use super::reference::solutions_of;
use super::search::Followed;
use crate::marking::output::{Task, Total, check};
use crate::puzzle::Size;

/// The boards at the start of an output are enough to tell their size.
const SAMPLE_BYTES: usize = 64 << 10;
/// Counting a larger board, only to rule it out, would take too long.
const LARGEST_COUNTED: u8 = 14;

pub enum OtherSize {
    Plain(Size),
    /// Its answer is right for this size, but a bug could have given that too.
    Possible(Size),
}

/// `None` if it solves the size that was `asked`, rightly or wrongly. `output` is read at that size.
pub fn other_size(evidence: &Evidence, asked: Size, output: &Output) -> Option<OtherSize> {
    if !output.solutions.is_empty() {
        return None;
    }
    if let Some(other) = size_of_boards(evidence, asked, output) {
        return Some(other);
    }
    let total = Total::of(&output.marking, &Default::default());
    let (Total::Wrong(number) | Total::Doubtful(number)) = &total else { return None };
    let size = size_of_total(evidence, asked, number.text.parse().ok()?)?;
    if !could_be_wrong_bound(evidence, asked, size)
        && Followed::if_correct(evidence, size).is_some()
    {
        return Some(OtherSize::Plain(size));
    }
    let found = Followed::best(evidence, asked, output).found;
    let is_refuted =
        evidence.has_number_of(asked) && found.is_some_and(|found| found.extent() > size.len());
    (!is_refuted).then_some(OtherSize::Possible(size))
}

/// A size on which the whole recording is a correct search. It would look wrong on any other.
pub fn size_of_search(evidence: &Evidence, asked: Size) -> Option<Size> {
    // The start of a search on a large board is also one on a small board, but it soon ends there.
    let is_plain = |followed: Followed, size: Size| {
        let solutions = followed.replay.solutions();
        (size > asked && solutions > 0) || solutions == solutions_of(size)
    };
    candidates(evidence, asked)
        .filter(|&size| size.n() <= LARGEST_COUNTED && !could_be_wrong_bound(evidence, asked, size))
        .find(|&size| Followed::if_correct(evidence, size).is_some_and(|it| is_plain(it, size)))
}

/// A program may have the handout's size without that number, as in `i <= 7`.
fn candidates(evidence: &Evidence, asked: Size) -> impl Iterator<Item = Size> {
    let sizes = (4..).map_while(Size::new);
    sizes.filter(move |&size| {
        size != asked && (size == Size::default() || evidence.has_number_of(size))
    })
}

fn could_be_wrong_bound(evidence: &Evidence, asked: Size, size: Size) -> bool {
    size.n().abs_diff(asked.n()) == 1 && evidence.has_number_of(asked)
}

fn size_of_boards(evidence: &Evidence, asked: Size, output: &Output) -> Option<OtherSize> {
    let sample = &evidence.output[..evidence.output.len().min(SAMPLE_BYTES)];
    let other_sizes = &output.marking.other_sizes;
    let encoding = evidence.source.output_encoding();
    // Only the boards are wanted, so the number of solutions is not counted.
    let task = |size: Size| Task { size, solutions: u64::MAX, ..Task::default() };
    let markings =
        candidates(evidence, asked).filter_map(|it| check(sample, encoding, task(it)).ok());
    let marking = markings
        .filter(|marking| marking.valid > 0 || other_sizes.contains_key(&marking.task.size.len()))
        .max_by_key(|marking| (marking.valid, marking.boards))?;
    let size = marking.task.size;
    // One short list may come from a search that gave up.
    let is_one_list = evidence.has_number_of(asked) && marking.boards == 1 && !marking.has_grids();
    if !is_one_list && !could_be_wrong_bound(evidence, asked, size) {
        Some(OtherSize::Plain(size))
    } else {
        (2 * marking.valid > marking.boards).then_some(OtherSize::Possible(size))
    }
}

fn size_of_total(evidence: &Evidence, asked: Size, total: u64) -> Option<Size> {
    for size in candidates(evidence, asked).filter(|size| size.n() <= LARGEST_COUNTED) {
        let solutions = solutions_of(size);
        if solutions == total {
            return Some(size);
        }
        // From 6×6 on, a larger board has more solutions.
        if size.n() >= 6 && solutions > total {
            break;
        }
    }
    None
}
