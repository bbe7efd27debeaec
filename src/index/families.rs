//! Finding the k-th family without storing them all: 16×16 has over 1.8 million.

use super::{Index, Progress, Solutions};
use crate::puzzle::Solution;

/// Every family begins within this many solutions of a bookmark. Fewer costs memory, and more
/// costs time for each board that the gallery draws.
const REACH: u32 = 64;

/// The families of one board, numbered from 1 in the order that the search meets them.
pub(crate) struct Families {
    bookmarks: Vec<Family>,
    count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Family {
    pub number: u32,
    pub first: Solution,
    /// The number of `first` among all solutions.
    pub first_number: u32,
}

impl Families {
    pub fn build(index: &Index, progress: &Progress) -> Option<Self> {
        progress.begin(index.solutions().div_ceil(2) as usize);
        let mut families = Self { bookmarks: Vec::new(), count: 0 };
        for (first_number, first) in (1..).zip(Solutions::upper_half(index.size())) {
            progress.advance()?;
            if first.is_first_of_family() {
                families.count += 1;
                if families
                    .bookmarks
                    .last()
                    .is_none_or(|last| first_number >= last.first_number + REACH)
                {
                    families.bookmarks.push(Family { number: families.count, first, first_number });
                }
            }
        }
        Some(families)
    }

    pub fn count(&self) -> u64 {
        u64::from(self.count)
    }

    /// The families from this number on.
    pub fn from(&self, number: u64) -> impl Iterator<Item = Family> {
        self.after_bookmark(move |family| u64::from(family.number) <= number)
            .skip_while(move |family| u64::from(family.number) < number)
    }

    /// The family to which `solution` belongs.
    pub fn of(&self, solution: &Solution) -> Option<Family> {
        let first = solution.first_of_family();
        self.after_bookmark(|family| family.first <= first).find(|family| family.first == first)
    }

    /// The families in order, starting at the last bookmark for which `is_passed` is true.
    fn after_bookmark(&self, is_passed: impl Fn(&Family) -> bool) -> impl Iterator<Item = Family> {
        let start = self.bookmarks.partition_point(is_passed).saturating_sub(1);
        (start..self.bookmarks.len()).flat_map(move |at| {
            let bookmark = self.bookmarks[at];
            let end = self.bookmarks.get(at + 1).map_or(self.count + 1, |next| next.number);
            let firsts = (bookmark.first_number..)
                .zip(Solutions::from(&bookmark.first))
                .filter(|(_, solution)| solution.is_first_of_family());
            (bookmark.number..end).zip(firsts).map(|(number, (first_number, first))| Family {
                number,
                first,
                first_number,
            })
        })
    }
}
