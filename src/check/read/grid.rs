//! Grids of a queen symbol and an empty symbol, whatever the two are.

use super::cells::{Cells, rows_in};
use super::lists::counts_columns;
use super::symbols::{Row, Symbols};
use super::{Answer, Flaw, Line, Notation, Reading};
use crate::puzzle::{MAX_N, Size};

/// Reads the grids, and returns the lines that are no part of one.
pub fn read<'a>(
    lines: &[Line<'a>],
    size: Size,
    ends_in_newline: bool,
    reading: &mut Reading,
) -> Vec<Line<'a>> {
    let styles = Symbols::find(lines.iter().flat_map(|line| rows_in(line.text)).flatten(), size);
    let mut rest: Vec<Line> = Vec::new();
    // Rows on neighbouring lines make a stanza. Blank and ruled lines end a stanza, and text ends
    // a whole group of them.
    let mut stanzas: Vec<Vec<Row>> = Vec::new();
    let mut lookalikes = Lookalikes::default();
    for (at, &line) in lines.iter().enumerate() {
        let ends_abruptly = at + 1 == lines.len() && !ends_in_newline;
        let as_row = |cells: Cells| {
            styles.iter().find_map(|style| style.row(&cells, line.number, size, ends_abruptly))
        };
        let (mut parts, mut first, mut rows) = (0, None, Vec::new());
        for cells in rows_in(line.text) {
            parts += 1;
            first = first.or(cells);
            rows.extend(cells.and_then(as_row));
        }
        lookalikes.note(line, first.filter(|_| rows.is_empty()), size, reading);

        if !rows.is_empty() && 2 * rows.len() >= parts {
            let is_heading =
                |above: &mut Line| above.number + 2 >= line.number && labels_columns(above.text);
            rest.pop_if(|above| stanzas.is_empty() && is_heading(above));
            match stanzas.last_mut() {
                Some(stanza) if stanza.last().is_some_and(|row| row.line + 1 == line.number) => {
                    stanza.append(&mut rows)
                }
                _ => stanzas.push(rows),
            }
        } else if line.text.contains(char::is_alphanumeric) || line.text.ends_with(['(', '[']) {
            if stanzas.is_empty() || !labels_columns(line.text) {
                rest.push(line);
            }
            assemble(std::mem::take(&mut stanzas), size, reading);
        }
    }
    assemble(stanzas, size, reading);
    rest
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
    // Rows that agree on a width make a board of that size, which need not be the one asked for.
    let height_for = |rows: &[Row]| {
        if rows.iter().all(|row| row.width == rows[0].width) { rows[0].width } else { size.len() }
    };
    let mut board: Vec<Row> = Vec::new();
    for mut stanza in stanzas {
        // A line of the empty symbol can also be a rule, if whole boards lie between such lines.
        let is_rule = |row: &Row| row.queens == 0 && row.width == size.len();
        let is_ruled = board.is_empty()
            && stanza.split(is_rule).all(|rows| rows.len().is_multiple_of(size.len()))
            && !stanza.windows(3).any(|rows| rows.iter().all(is_rule));
        stanza.retain(|row| !(is_ruled && is_rule(row)));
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
