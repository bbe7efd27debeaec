//! Finding the boards in a file.
//!
//! Each notation has its own parser, which returns every candidate for a board. If one of those is
//! a solution, the file uses that notation, and its other candidates count as mistakes. Otherwise
//! they count as doubts or as noise.

mod grid;
mod lists;
mod notation;
mod possible_board;
mod squares;
mod symbols;
mod unclaimed;

pub use notation::{Item, Notation, NotationName, NotationUse};
pub use possible_board::{GridFlaw, PossibleBoard};

use itertools::Itertools;

use crate::puzzle::Size;
use notation::SAMPLE;
use possible_board::numbered;
use unclaimed::UnclaimedLines;

/// Gives each part of `text` to `take`, in order. Nothing is kept, so memory does not grow.
pub fn read<'a>(text: &'a str, size: Size, take: &mut impl FnMut(Item<'a>)) {
    let detect = |notation: Notation<'a>| NotationUse::detect(notation, text, size);
    let lists = detect(Notation::List { has_serials: false }).map(|plain| {
        let numbered = detect(Notation::List { has_serials: true });
        // A single list with one extra number may be a mistake. It is read as a numbered row only
        // if there are several, or if the file aligns its columns.
        let least =
            if text.lines().take(SAMPLE).any(|line| line.trim().contains("  ")) { 1 } else { 2 };
        numbered
            .filter(|numbered| numbered.solutions >= plain.solutions.max(least))
            .unwrap_or(plain)
    });
    let grids = symbols::of_grids(text, size).into_iter().map(Notation::Grid);
    let uses = grids
        .chain([Notation::Pairs, Notation::Chess])
        .map(detect)
        .chain([lists, detect(Notation::Packed)]);
    let uses: Vec<NotationUse> =
        uses.flatten().enumerate().map(|(id, used)| NotationUse { id, ..used }).collect();
    let is_unsolved = uses.iter().all(|used| used.solutions == 0);

    let items = uses.iter().map(|&used| {
        used.notation
            .candidates(text, size)
            .filter_map(move |candidate| used.classify(candidate, size, is_unsolved))
    });
    let mut unclaimed = UnclaimedLines { lines: numbered(text).peekable(), size, streak: 0 };
    let mut claimed: Option<(usize, NotationUse)> = None;
    for (last_line, used, item) in
        items.kmerge_by(|one, other| (one.2.line(), one.1.id) < (other.2.line(), other.1.id))
    {
        // Skip a list whose numbers have already been read as a grid or as pairs.
        let is_numbers = matches!(used.notation, Notation::List { .. } | Notation::Packed);
        if is_numbers && claimed.is_some_and(|(line, by)| item.line() <= line && by.id != used.id) {
            continue;
        }
        unclaimed.give(item.line(), last_line, take);
        // Do not claim a doubtful line, since another notation may be able to read it.
        if !matches!(item, Item::Doubt(line) if line == last_line) {
            claimed = Some((last_line, used));
        }
        take(item);
    }
    unclaimed.give(usize::MAX, usize::MAX, take);
}
