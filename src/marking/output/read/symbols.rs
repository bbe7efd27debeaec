//! Which symbols a file's grids are drawn in.

use std::collections::BTreeMap;

use itertools::Itertools;

/// This many lines that look like rows are enough to tell.
const VOTES: usize = 4000;
/// A row with one queen and the right length counts for this many.
const WHOLE_ROW_VOTES: usize = 4;
/// These symbols mean a queen, even in a row where they are not the rarer symbol.
const QUEENS: [&str; 5] = ["q", "1", "true", "♛", "♕"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbols<'a> {
    pub queen: &'a str,
    pub empty: &'a str,
}

/// The words and symbols of a line, after any prompt. An empty cell of a frame is an empty word.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    let line = line.rsplit(':').next().unwrap_or_default();
    let line = after_prompt(line).unwrap_or(line).trim();
    let frame_mark = if line.contains("[ ]") { ']' } else { '|' };
    let has_frame = line.contains(frame_mark);
    line.trim_matches(frame_mark).split(frame_mark).flat_map(move |cell| {
        let mut words =
            cell.split(|glyph| " ,;'>[](){}".contains(glyph)).filter(|word| !word.is_empty());
        words.next().or(has_frame.then_some("")).into_iter().chain(words)
    })
}

/// What follows a word that runs straight into a symbol, as a prompt does into the first row.
fn after_prompt(line: &str) -> Option<&str> {
    // A row has two symbols, so three different letters are a word.
    let mut runs = line.rsplit(|glyph: char| !glyph.is_alphabetic());
    let word = runs.find(|run| run.len() > 2 && run.chars().unique().count() > 2)?;
    let (_, rest) = line.rsplit_once(word)?;
    (!rest.starts_with([' ', ',', ']', '|', '\'', ')']) && !rest.is_empty())
        .then(|| rest.strip_prefix('?').unwrap_or(rest))
}

pub fn glyphs(word: &str) -> impl DoubleEndedIterator<Item = &str> {
    word.char_indices().map(|(at, glyph)| &word[at..at + glyph.len_utf8()])
}

/// Each line that ends in a row of two symbols votes for them. A file may draw its boards twice.
pub fn of_grids(text: &str, size: crate::puzzle::Size) -> Vec<Symbols<'_>> {
    let n = size.len();
    let lines = text.split('\n').filter(|line| line.len() >= n.min(3));
    let votes = lines.filter_map(|line| {
        let words: Vec<&str> = fields(line).take(4 * n + 16).collect();
        let last = |skipped: usize| words.iter().copied().rev().skip(skipped);
        // A number may follow the row, and the row may have no spaces.
        vote(last(0), n).or_else(|| vote(last(1), n)).or_else(|| {
            vote(
                last(0)
                    .take(1)
                    .filter(|word| word.chars().count() <= n + 1)
                    .flat_map(|word| glyphs(word).rev()),
                n,
            )
        })
    });
    let mut counters: BTreeMap<Symbols, usize> = BTreeMap::new();
    votes.take(VOTES).for_each(|(symbols, weight)| *counters.entry(symbols).or_default() += weight);
    let ranked =
        counters.into_iter().sorted_by_key(|&(_, votes)| std::cmp::Reverse(votes)).enumerate();
    let strong = ranked
        .filter(|&(rank, (symbols, votes))| {
            rank == 0 || (votes >= 3 * n && QUEENS.contains(&symbols.queen))
        })
        .map(|(_, (symbols, _))| symbols);
    strong.unique_by(|symbols| symbols.empty).take(3).collect()
}

fn vote<'a>(cells: impl Iterator<Item = &'a str>, n: usize) -> Option<(Symbols<'a>, usize)> {
    let mut counts: [(&str, usize); 2] = [("", 0); 2];
    for cell in cells.take(n) {
        counts
            .iter_mut()
            .find(|(symbol, count)| *count == 0 || *symbol == cell)
            .map(|slot| *slot = (cell, slot.1 + 1))?;
    }
    // A grid may be drawn in 1s, with another sign for the queen of each row.
    counts.sort_by_key(|&(_, count)| count);
    if let [(queen, 1), (empty @ ("1" | "true"), empties @ 3..)] = counts
        && empties + 1 == n
        && (queen == "false" || queen.chars().count() == 1)
        && !queen.starts_with(|glyph| ('1'..='9').contains(&glyph))
    {
        return Some((Symbols { queen, empty }, WHOLE_ROW_VOTES));
    }
    counts.sort_by_key(|&(symbol, count)| (!QUEENS.contains(&symbol), count));
    let [(queen, queens), (empty, empties)] = counts;
    // A row of numbers is a list of rows, unless the common number is 0 or -1, which mark empty
    // squares.
    let is_number = |symbol: &str| symbol.parse::<i64>().is_ok();
    let is_list =
        (is_number(empty) || (is_number(queen) && queen != "1")) && !["0", "-1"].contains(&empty);
    // One word over and over is no empty board.
    let is_words = queens == 0
        && empty.chars().filter(|glyph| glyph.is_alphabetic()).count() > 1
        && empty != "false";
    if queens + empties < n.min(3) || is_list || is_words || (n > 1 && empties == 0) {
        return None;
    }
    let queen = if queens > 0 {
        queen
    } else if empty == "0" {
        "1"
    } else {
        "q"
    };
    Some((
        Symbols { queen, empty },
        if queens == 1 && empties + 1 == n { WHOLE_ROW_VOTES } else { 1 },
    ))
}
