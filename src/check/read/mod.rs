//! Finding the boards in a program's output. Each notation has a reader; this file asks them in
//! turn, and keeps account of the lines that none of them understood.

mod cells;
mod chess;
mod grid;
mod lists;
mod packed;
mod pairs;
mod settle;
mod stray;
mod symbols;
mod tokens;

use std::collections::BTreeMap;

use crate::puzzle::Size;
use tokens::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notation {
    Pairs,
    List,
    Grid,
    Chess,
}

/// One board as it was written, right or wrong.
#[derive(Clone, Debug)]
pub struct Answer {
    pub line: usize,
    pub notation: Notation,
    /// Rows and columns, which may lie off the board. Once settled, they count from 1.
    pub queens: Vec<(i16, i16)>,
    /// The n that it was written for, going by its length.
    pub n: usize,
    pub flaw: Option<Flaw>,
}

/// A fault in how a board is written, whatever its queens are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    CutOff,
    Rows {
        found: usize,
    },
    Width {
        line: usize,
        found: usize,
    },
    Symbol {
        line: usize,
    },
    /// The same board follows in another notation, and differs.
    Disagrees {
        line: usize,
        is_transposed: bool,
    },
}

#[derive(Default)]
pub struct Reading {
    pub answers: Vec<Answer>,
    pub notations: Vec<Notation>,
    /// Whether the file's numbers count from 0, or `None` if it has no numbers.
    pub counts_from_zero: Option<bool>,
    /// How many boards of each other size were set aside.
    pub other_sizes: BTreeMap<usize, u64>,
    /// Lines that look like an answer but were not understood.
    pub unread: Vec<usize>,
}

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Answer {
    fn new(line: usize, notation: Notation, queens: Vec<(i16, i16)>) -> Self {
        Self { line, notation, n: queens.len(), queens, flaw: None }
    }

    fn list(line: usize, rows: &[i16]) -> Self {
        Self::new(line, Notation::List, rows.iter().copied().zip(1..=i16::MAX).collect())
    }
}

pub fn read(text: &str, size: Size) -> Reading {
    let lines = (1..).zip(text.lines()).map(|(number, text)| Line { number, text: text.trim() });
    let lines: Vec<Line> = lines.filter(|line| !line.text.is_empty()).collect();
    let mut reading = Reading::default();
    let rest = grid::read(&lines, size, text.ends_with('\n'), &mut reading);

    let mut pairs = pairs::Reader::new(size);
    let mut packed = packed::Reader::new(size);
    let mut lists = lists::Reader::new(size);
    let mut strays = stray::Strays::new(size);
    let mut tokens: Vec<Token> = Vec::new();
    for line in rest {
        tokens::split(line.text, &mut tokens);
        let start = pairs
            .read(line, &tokens, &mut reading)
            .or_else(|| chess::read(line, &tokens, size, &mut reading))
            .or_else(|| packed.read(line, &tokens))
            .or_else(|| lists.read(line, &tokens, &mut reading));
        strays.note(line, &tokens, start);
    }
    pairs.finish(&mut reading);
    packed.finish(&mut reading);
    lists.finish(&mut reading);
    strays.finish(&mut reading);

    settle::settle(&mut reading, size);
    reading
}

/// The fewest queens that make a line an answer on their own. Titles and totals have fewer.
fn fewest_queens(size: Size) -> usize {
    size.len().min(3)
}

/// Splits queens written in one run into boards, if there are enough for several.
fn boards_in<T>(queens: &[T], size: Size) -> std::slice::Chunks<'_, T> {
    let is_several = size.n() > 1 && queens.len() >= 2 * size.len();
    queens.chunks(if is_several { size.len() } else { queens.len().max(1) })
}
