//! Grids of a queen symbol and an empty symbol, whatever the two are.

use std::collections::HashMap;

use super::cells::{Cells, rows_in};
use super::lists::counts_columns;
use super::{Answer, Flaw, Line, Notation, Reading};
use crate::puzzle::{MAX_N, Size};

/// Symbols that mean a queen wherever they stand.
const QUEENS: [char; 4] = ['q', '♛', '♕', '👑'];

/// For each empty symbol of a file, its queen symbol and how many characters a square takes.
type Symbols = HashMap<char, (char, usize)>;

#[derive(Clone, Copy)]
struct Row {
    line: usize,
    width: usize,
    queens: u64,
    has_stranger: bool,
}

/// Reads the grids, and returns the lines that are no part of one.
pub fn read<'a>(
    lines: &[Line<'a>],
    size: Size,
    ends_in_newline: bool,
    reading: &mut Reading,
) -> Vec<Line<'a>> {
    let symbols = find_symbols(lines, size);
    let mut rest: Vec<Line> = Vec::new();
    // Rows on neighbouring lines make a stanza. Blank and ruled lines end a stanza, and text ends
    // a whole group of them.
    let mut stanzas: Vec<Vec<Row>> = Vec::new();
    let mut lookalikes = Lookalikes::default();
    for (at, &line) in lines.iter().enumerate() {
        let parts = rows_in(line.text);
        let may_be_cut = at + 1 == lines.len() && !ends_in_newline;
        let rows: Vec<Option<Row>> = parts
            .iter()
            .map(|cells| as_row(cells.as_ref()?, line.number, &symbols, size, may_be_cut))
            .collect();
        lookalikes.note(
            line,
            parts.first().copied().flatten().filter(|_| rows.iter().all(Option::is_none)),
            size,
            reading,
        );

        if 2 * rows.iter().flatten().count() >= rows.len().max(1) {
            if stanzas.is_empty()
                && rest
                    .last()
                    .is_some_and(|last| last.number + 2 >= line.number && labels_columns(last.text))
            {
                rest.pop();
            }
            if stanzas
                .last()
                .and_then(|stanza| stanza.last())
                .is_none_or(|last| last.line + 1 != line.number)
            {
                stanzas.push(Vec::new());
            }
            stanzas.last_mut().into_iter().for_each(|stanza| stanza.extend(rows.iter().flatten()));
        } else if line.text.contains(char::is_alphanumeric) || line.text.ends_with('(') {
            if stanzas.is_empty() || !labels_columns(line.text) {
                rest.push(line);
            }
            assemble(std::mem::take(&mut stanzas), size, reading);
        }
    }
    assemble(stanzas, size, reading);
    rest
}

/// Two rows in succession with the same odd symbol out show which symbol is which.
fn find_symbols(lines: &[Line], size: Size) -> Symbols {
    let mut votes: HashMap<(char, char, usize), usize> = HashMap::new();
    let mut previous = None;
    for cells in lines.iter().flat_map(|line| rows_in(line.text)).flatten() {
        let pitch = (cells.span - 1) / (cells.width - 1).max(1);
        let odd = cells.odd_one_out().filter(|&(queen, empty)| {
            !empty.is_ascii_digit() || empty == '0' && (queen == '1' || cells.width == size.len())
        });
        let known = match cells.symbols {
            [(one, _), (other, places), (_, 0)]
                if cells.width == size.len() && (places != 0 || cells.width == 1) =>
            {
                [(one, other), (other, one)].into_iter().find(|(queen, _)| QUEENS.contains(queen))
            }
            _ => None,
        };
        let repeated = odd.filter(|_| previous == odd.map(|odd| (odd, cells.width)));
        if let Some((queen, empty)) = known.or(repeated) {
            *votes.entry((empty, queen, pitch)).or_default() += 1;
        }
        previous = odd
            .map(|odd| (odd, cells.width))
            .or(previous.filter(|_| !cells.symbols[0].0.is_alphabetic()));
    }
    let mut ranked: Vec<_> = votes.into_iter().collect();
    ranked.sort_unstable_by_key(|&(symbols, votes)| (votes, symbols));
    ranked.into_iter().map(|((empty, queen, pitch), _)| (empty, (queen, pitch))).collect()
}

fn as_row(
    cells: &Cells,
    line: usize,
    symbols: &Symbols,
    size: Size,
    may_be_cut: bool,
) -> Option<Row> {
    let by_empty =
        cells.symbols.iter().filter_map(|(symbol, _)| Some((*symbol, *symbols.get(symbol)?)));
    let by_queen = symbols
        .iter()
        .filter(|(_, (queen, _))| cells.is_uniform() && *queen == cells.symbols[0].0)
        .map(|(&empty, &rest)| (empty, rest))
        .min();
    by_empty.chain(by_queen).find_map(|(empty, (queen, pitch))| {
        let queens = cells.places_of(queen);
        let strangers =
            cells.width - (queens | cells.places_of(empty) & !queens).count_ones() as usize;
        let is_spaced_alike = cells.span == (cells.width - 1) * pitch + 1;
        let is_full = cells.width == size.len();
        let is_row = match (strangers, queens) {
            (0, _) if may_be_cut && is_spaced_alike && cells.width < size.len() => {
                !empty.is_ascii_digit() || pitch > 1 && cells.width > 1
            }
            (0, 0) => {
                is_spaced_alike
                    && (is_full || pitch > 1 && cells.width > 1 && cells.width < size.len())
            }
            (0, _) if empty.is_ascii_digit() => {
                is_full || cells.width > 1 && is_spaced_alike && (pitch > 1 || cells.width > 3)
            }
            (0, _) => is_full || !cells.is_uniform() || QUEENS.contains(&queen),
            (1, _) => is_full && is_spaced_alike && cells.width > 3,
            _ => false,
        };
        is_row.then_some(Row { line, width: cells.width, queens, has_stranger: strangers > 0 })
    })
}

/// `1 2 3 ...` next to a grid labels its columns.
fn labels_columns(text: &str) -> bool {
    let numbers: Option<Vec<i16>> = text
        .split([' ', '|'])
        .filter(|part| !part.is_empty())
        .take(MAX_N + 2)
        .map(|part| part.parse().ok())
        .collect();
    numbers.is_some_and(|numbers| numbers.len() > 2 && counts_columns(&numbers))
}

/// Joins short stanzas into boards, as a double-spaced grid needs, and cuts long ones up.
fn assemble(stanzas: Vec<Vec<Row>>, size: Size, reading: &mut Reading) {
    let height_for = |rows: &[Row]| {
        let others = rows.iter().take(MAX_N).take_while(|row| row.width == rows[0].width).count();
        if others == rows.len().min(rows[0].width) || others > rows[0].width {
            rows[0].width
        } else {
            size.len()
        }
    };
    let mut board: Vec<Row> = Vec::new();
    for stanza in stanzas {
        // A line of the empty symbol can also be a rule, if whole boards lie between such lines.
        let mut between = stanza.split(|row| row.queens == 0);
        let is_ruled = board.is_empty()
            && between.all(|rows| rows.len().is_multiple_of(size.len()))
            && stanza.windows(3).all(|rows| rows.iter().any(|row| row.queens != 0));
        let stanza: Vec<Row> =
            stanza.iter().copied().filter(|row| !is_ruled || row.queens != 0).collect();
        if !board.is_empty() && board.len() + stanza.len() > height_for(&board) {
            finish(&std::mem::take(&mut board), size, reading);
        }
        for row in stanza {
            board.push(row);
            if board.len() >= height_for(&board) && (board.len() == size.len() || row.width > 2) {
                finish(&std::mem::take(&mut board), size, reading);
            }
        }
    }
    if !board.is_empty() {
        finish(&board, size, reading);
    }
}

fn finish(rows: &[Row], size: Size, reading: &mut Reading) {
    let is_square = rows.len() > 2 && rows.iter().all(|row| row.width == rows.len());
    let n = if is_square { rows.len() } else { size.len() };
    if rows.len() > 2 && !is_square && rows.iter().all(|row| row.width != n) {
        return reading.unread.push(rows[0].line);
    }
    let misfit = rows
        .iter()
        .find(|row| row.width != n)
        .map(|row| Flaw::Width { line: row.line, found: row.width });
    let stranger =
        rows.iter().find(|row| row.has_stranger).map(|row| Flaw::Symbol { line: row.line });
    let flaw =
        (rows.len() != n).then_some(Flaw::Rows { found: rows.len() }).or(misfit).or(stranger);
    let queens = (1..).zip(rows).flat_map(|(number, row)| {
        (0..row.width as i16)
            .filter(move |column| row.queens >> column & 1 == 1)
            .map(move |column| (number, column + 1))
    });
    reading.answers.push(Answer {
        line: rows[0].line,
        notation: Notation::Grid,
        queens: queens.collect(),
        n,
        flaw,
    });
}

/// Lines that are as regular as a grid but were not read as one: all empty, or in three symbols.
#[derive(Default)]
struct Lookalikes {
    first_line: usize,
    count: usize,
}

impl Lookalikes {
    fn note(&mut self, line: Line, cells: Option<Cells>, size: Size, reading: &mut Reading) {
        let is_list = |cells: &Cells| cells.symbols[0].0.is_ascii_digit();
        if !cells.is_some_and(|cells| cells.width == size.len() && !is_list(&cells)) {
            self.count = 0;
            return;
        }
        if self.count == 0 || self.first_line + self.count != line.number {
            (self.first_line, self.count) = (line.number, 0);
        }
        self.count += 1;
        if self.count == 3 {
            reading.unread.push(self.first_line);
        }
    }
}
