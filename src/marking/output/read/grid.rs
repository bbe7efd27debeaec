//! Boards drawn as rows of two symbols.

use itertools::Itertools;

use super::possible_board::Weight::{Doubt, Mistake, Noise};
use super::possible_board::numbered;
use super::symbols::{Symbols, fields, glyphs};
use super::{GridFlaw, PossibleBoard};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Queen,
    Empty,
    Other,
}

struct Row {
    line: usize,
    cells: Vec<Cell>,
    has_label: bool,
}

/// The part that a line of text plays in a grid.
enum Part {
    Row(Row),
    /// A blank line, a line of a frame, or the brackets between the rows of a nested list.
    Gap {
        is_blank: bool,
    },
    Text,
}

pub fn candidates<'a>(
    text: &'a str,
    n: usize,
    symbols: Symbols<'a>,
) -> impl Iterator<Item = PossibleBoard> + 'a {
    let mut parts =
        numbered(text).flat_map(move |(number, line)| parts(number, line, n, symbols)).peekable();
    // A line of dashes between boards looks like an empty row, where a dash is an empty square.
    let is_separator = move |row: &Row| {
        "-_=*#~".contains(symbols.empty)
            && !symbols.empty.is_empty()
            && !row.cells.contains(&Cell::Queen)
    };
    std::iter::from_fn(move || {
        let mut rows: Vec<Row> = Vec::new();
        let mut is_spaced: bool = false;
        while let Some(part) = parts.peek() {
            let width = rows.first().map_or(0, |first| first.cells.len());
            let is_over = match part {
                Part::Row(row) if rows.len() == 1 => width.abs_diff(n) > 1 && row.cells.len() == n,
                Part::Row(row) => {
                    rows.len() >= if row.cells.len() == width && width > n + 1 { width } else { n }
                }
                Part::Gap { is_blank } => *is_blank && rows.len() > 1 && !is_spaced,
                Part::Text => true,
            };
            if !rows.is_empty() && (is_over || (n == 1 && rows.len() == 1)) {
                break;
            }
            match parts.next()? {
                Part::Row(row)
                    if is_separator(&row) && (rows.is_empty() || row.cells.len() != n) => {}
                Part::Row(row) => rows.push(row),
                Part::Gap { is_blank } => is_spaced |= is_blank && rows.len() == 1,
                Part::Text => {}
            }
        }
        (!rows.is_empty()).then(|| candidate(rows, n, symbols))
    })
}

/// A line with the cells of several rows, as a nested list has, is cut into them.
fn parts(
    line: usize,
    text: &str,
    n: usize,
    symbols: Symbols,
) -> impl Iterator<Item = Part> + use<> {
    let cell = |symbol: &str| match symbol {
        _ if symbol == symbols.queen => Cell::Queen,
        _ if symbol == symbols.empty => Cell::Empty,
        _ => Cell::Other,
    };
    let mut cells = Vec::new();
    for word in fields(text) {
        let others = glyphs(word).filter(|&glyph| cell(glyph) == Cell::Other).take(2).count();
        if cell(word) == Cell::Other
            && others < if word.len() > 2 { 2 } else { 1 }
            && !word.is_empty()
        {
            cells.extend(glyphs(word).map(cell));
        } else {
            cells.push(cell(word));
        }
    }
    let start = cells.iter().position(|&cell| cell != Cell::Other).unwrap_or(cells.len());
    let end = cells.iter().rposition(|&cell| cell != Cell::Other).map_or(start, |at| at + 1);
    let width = end - start;
    let after = cells.len() - end;
    let has_queen = cells.contains(&Cell::Queen);
    // A row may hold one unknown symbol. A label at either end counts as one, unless the row has
    // all its cells without it.
    let strange = cells[start..end].iter().filter(|&&cell| cell == Cell::Other).count();
    let is_row = (strange == 0 || strange == 1 && (width >= n || start + after == 0))
        && width >= n.min(2)
        && after <= 1
        && (start + after <= usize::from(n > 1)
            || width + 1 >= n.max(2) && (has_queen || width == n));
    let is_frame =
        text.chars().all(|glyph| " +-=_|[],".contains(glyph) || ('─'..='╬').contains(&glyph));

    let length =
        if width >= 2 * n && (width.is_multiple_of(n) || width > 32) { n } else { width.max(1) };
    let rows = (start..if is_row { end } else { start }).step_by(length).map(move |at| {
        Part::Row(Row {
            line,
            cells: cells[at..end.min(at + length)].to_vec(),
            has_label: start > 0,
        })
    });
    let other = if is_frame { Part::Gap { is_blank: text.trim().is_empty() } } else { Part::Text };
    rows.chain((!is_row).then_some(other))
}

fn candidate(mut rows: Vec<Row>, n: usize, symbols: Symbols) -> PossibleBoard {
    // In a numbered matrix, the labels 0 and 1 look like cells.
    if rows.iter().skip(1).any(|row| row.has_label) {
        rows.iter_mut()
            .filter(|row| !row.has_label && row.cells.len() == n + 1)
            .for_each(|row| _ = row.cells.remove(0));
    }
    let queens = (1..).zip(&rows).flat_map(|(row, Row { cells, .. })| {
        (1..)
            .zip(cells)
            .filter(|&(_, &cell)| cell == Cell::Queen)
            .map(move |(column, _)| (row, column))
    });
    let queens: Vec<(i16, i16)> = queens.collect();
    let first = &rows[0];
    let width = rows[0].cells.len();
    let odd_symbol = rows.iter().find(|row| row.cells.contains(&Cell::Other));
    let is_rectangle = odd_symbol.is_none() && rows.iter().all(|row| row.cells.len() == width);
    let own_n = if is_rectangle && rows.len() == width && queens.len() == width && width >= 4 {
        width
    } else {
        n
    };
    let odd_width = rows.iter().find(|row| row.cells.len() != own_n);
    let is_smaller = is_rectangle && rows.len() == width && width + 1 == own_n;
    let flaw = (odd_symbol.map(|row| GridFlaw::Symbol { line: row.line }))
        .or(is_smaller.then_some(GridFlaw::OneOff { side: width }))
        .or(odd_width.map(|row| GridFlaw::Width { line: row.line, found: row.cells.len() }))
        .or((rows.len() != own_n).then_some(GridFlaw::Rows { found: rows.len() }));

    let is_near = rows.len().abs_diff(n) <= 1 && width.abs_diff(n) <= 1;
    // Boards that stand side by side put several rows on each of several lines.
    let lines = rows.iter().map(|row| row.line).dedup().count();
    let weight = match rows.len() {
        count if 1 < lines && lines < count => [Doubt; 2],
        1 if n > 1 && width == n && queens.len() == 1 && !first.has_label => [Doubt; 2],
        // A total such as 10 is no row of a matrix.
        1 if n > 1 && symbols.empty == "0" && width + 1 < n => [Noise; 2],
        1 if n > 1 && (width > 3 || queens.len() == 1 || width == 2) => [Doubt, Noise],
        1 if n > 1 => [Noise; 2],
        _ if is_rectangle && is_near => [Mistake; 2],
        _ if queens.is_empty() && !is_near => [Doubt, if rows.len() > 2 { Doubt } else { Noise }],
        _ => [Mistake, Doubt],
    };
    PossibleBoard {
        first_line: first.line,
        last_line: rows[rows.len() - 1].line,
        queens,
        n: own_n,
        flaw,
        weight,
    }
}
