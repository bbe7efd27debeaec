//! Which symbol of a grid is the queen and which the empty square, and so which lines are rows.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::cells::Cells;
use crate::puzzle::Size;

/// Symbols that mean a queen wherever they stand.
const QUEENS: [char; 4] = ['q', '♛', '♕', '👑'];
/// No program draws its boards in more ways than this.
const MOST_STYLES: usize = 4;

/// One way of drawing a board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbols {
    queen: char,
    empty: char,
    /// The characters from one square to the next.
    pitch: usize,
}

#[derive(Clone, Copy)]
pub struct Row {
    pub line: usize,
    pub width: usize,
    /// One bit for each square, the leftmost lowest.
    pub queens: u64,
    /// Whether a square is neither a queen nor empty.
    pub has_stranger: bool,
}

impl Symbols {
    /// The styles of a file, the commonest first. A row speaks for one if it has a known queen
    /// symbol, or the same odd symbol out as the row before it.
    pub fn find(rows: impl Iterator<Item = Cells>, size: Size) -> Vec<Self> {
        let mut votes: HashMap<Self, usize> = HashMap::new();
        let mut previous = None;
        for cells in rows {
            let is_full = cells.width == size.len();
            // Digits are usually lists, unless the empty square is 0.
            let odd = cells.odd_one_out().filter(|&(queen, empty)| {
                !empty.is_ascii_digit() || empty == '0' && (queen == '1' || is_full)
            });
            let known = match cells.symbols {
                [(one, _), (other, places), (_, 0)]
                    if is_full && (places != 0 || cells.width == 1) =>
                {
                    [(one, other), (other, one)]
                        .into_iter()
                        .find(|(queen, _)| QUEENS.contains(queen))
                }
                _ => None,
            };
            let current = odd.map(|odd| (odd, cells.width));
            if let Some((queen, empty)) = known.or(odd.filter(|_| previous == current)) {
                let pitch = (cells.span - 1) / (cells.width - 1).max(1);
                *votes.entry(Self { queen, empty, pitch }).or_default() += 1;
            }
            // A ruled line may lie between two rows, but a word may not.
            previous = current.or(previous.filter(|_| !cells.symbols[0].0.is_alphabetic()));
        }
        let mut ranked: Vec<_> = votes.into_iter().collect();
        ranked.sort_unstable_by_key(|&(symbols, votes)| (Reverse(votes), symbols));
        ranked.into_iter().take(MOST_STYLES).map(|(symbols, _)| symbols).collect()
    }

    /// `cells` as a row in this style, even a damaged one, but not as a rule or a total.
    pub fn row(self, cells: &Cells, line: usize, size: Size, ends_abruptly: bool) -> Option<Row> {
        let queens = cells.places_of(self.queen);
        let strangers = cells.width - (queens | cells.places_of(self.empty)).count_ones() as usize;
        let is_full = cells.width == size.len();
        let is_short = cells.width < size.len();
        let is_spaced_alike = cells.span == (cells.width - 1) * self.pitch + 1;
        let has_spaces = self.pitch > 1 && cells.width > 1;
        let is_numeric = self.empty.is_ascii_digit();
        let is_row = match (strangers, queens) {
            // The file was cut off in this row.
            (0, _) if ends_abruptly && is_spaced_alike && is_short => !is_numeric || has_spaces,
            // No queen: only its spacing tells it from a rule.
            (0, 0) => is_spaced_alike && (is_full || has_spaces && is_short),
            // 0s and 1s: a short run of them is a total.
            (0, _) if is_numeric => is_full || is_spaced_alike && (has_spaces || cells.width > 3),
            // Nothing but queens: a rule, if it is made of stars or the like.
            (0, _) => is_full || !cells.is_uniform() || QUEENS.contains(&self.queen),
            (1, _) => is_full && is_spaced_alike && cells.width > 3,
            _ => false,
        };
        is_row.then_some(Row { line, width: cells.width, queens, has_stranger: strangers > 0 })
    }
}
