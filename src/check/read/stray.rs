//! Lines that no reader took. Most are titles and totals, but some are the remains of an answer.

use super::tokens::{Kind, Token};
use super::{Answer, Flaw, Line, Notation, Reading};
use crate::puzzle::Size;

/// A line's shape is compared this far.
const SHAPE_TOKENS: usize = 64;

/// More than one, because the first may be a table's heading.
const MODELS: usize = 3;

pub struct Strays {
    size: Size,
    /// The shapes of the first lines that held answers, and the token at which each answer began.
    models: Vec<(String, usize)>,
    short: Vec<Short>,
    unread: Vec<usize>,
    run: Run,
}

/// A line that may turn out to be the start of an answer.
struct Short {
    line: usize,
    shape: String,
    tokens: usize,
    /// The last token that is too large a number to be a row.
    last_large: Option<usize>,
}

/// Neighbouring lines of one shape that could each name a queen.
#[derive(Default)]
struct Run {
    first_line: usize,
    shape: String,
    length: usize,
}

impl Strays {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            models: Vec::new(),
            short: Vec::new(),
            unread: Vec::new(),
            run: Run::default(),
        }
    }

    /// Notes a line whose answer starts at token `start`, if it has one.
    pub fn note(&mut self, line: Line, tokens: &[Token], start: Option<usize>) {
        let n = self.size.len();
        if let Some(start) = start {
            if self.models.len() < MODELS {
                self.models.push((shape(tokens), start));
            }
            return;
        }
        let shape = shape(tokens);
        if has_many_coordinates(tokens, n) || is_row_of_words(tokens, n) {
            self.unread.push(line.number);
        }

        let is_queen = may_name_a_queen(tokens, n);
        if !is_queen
            || self.run.shape != shape
            || self.run.first_line + self.run.length != line.number
        {
            self.run = Run { first_line: line.number, shape: shape.clone(), length: 0 };
        }
        self.run.length += usize::from(is_queen);
        if self.run.length == n.max(4) {
            self.unread.push(self.run.first_line);
        }

        let last_large =
            tokens.iter().rposition(|token| token.is_number() && !token.is_coordinate(n));
        let is_total = matches!(tokens, [only] if only.is_number());
        if !is_total
            && tokens.len() < SHAPE_TOKENS
            && tokens.iter().any(|token| token.kind != Kind::Word)
        {
            self.short.push(Short { line: line.number, shape, tokens: tokens.len(), last_large });
        }
    }

    /// A line that begins as the answers do, and stops early, was cut off.
    pub fn finish(mut self, reading: &mut Reading) {
        reading.unread.append(&mut self.unread);
        let is_cut = |short: &&Short| {
            self.models.iter().any(|(model, start)| {
                short.tokens > *start
                    && short.last_large <= Some(*start)
                    && model.starts_with(&short.shape)
            })
        };
        let cut: Vec<usize> = self.short.iter().filter(is_cut).map(|short| short.line).collect();
        let mut taken: Vec<usize> = reading.answers.iter().map(|answer| answer.line).collect();
        taken.sort_unstable();
        let notation = reading
            .answers
            .iter()
            .map(|answer| answer.notation)
            .find(|&notation| notation != Notation::Grid)
            .unwrap_or(Notation::List);
        reading.unread.retain(|line| cut.binary_search(line).is_err());
        for line in cut.into_iter().filter(|line| taken.binary_search(line).is_err()) {
            reading.answers.push(Answer {
                line,
                notation,
                queens: Vec::new(),
                n: self.size.len(),
                flaw: Some(Flaw::CutOff),
            });
        }
    }
}

/// Whether the line has about a board's worth of small numbers, leaving out its label and `8x8`.
fn has_many_coordinates(tokens: &[Token], n: usize) -> bool {
    let tokens = tokens.rsplit(|token| token.text == ":").next().unwrap_or(tokens);
    let is_size = |three: &&[Token]| {
        three[0].text == three[2].text && matches!(three[1].text, "x" | "×" | "*")
    };
    let in_sizes = 2 * tokens.windows(3).filter(is_size).count();
    let coordinates = tokens.iter().filter(|token| token.is_coordinate(n)).count();
    let has_words = tokens.iter().any(|token| token.kind == Kind::Word && token.text.len() > 1);
    coordinates.saturating_sub(in_sizes) >= (n - 1).max(3) && (coordinates >= n || !has_words)
}

/// One queen in words of the program's own, as in `t[1] = 5`. Pairs have a reader.
fn may_name_a_queen(tokens: &[Token], n: usize) -> bool {
    let numbers = || tokens.iter().filter(|token| token.is_number());
    let is_pair = |five: &[Token]| {
        [five[0].kind, five[2].kind, five[4].kind] == [Kind::Open, Kind::Comma, Kind::Close]
    };
    (1..=3).contains(&numbers().count())
        && numbers().all(|token| token.is_coordinate(n))
        && !tokens.windows(5).any(is_pair)
}

/// Whether the line has n words of two kinds at most, such as `false true false false`.
fn is_row_of_words(tokens: &[Token], n: usize) -> bool {
    let words = || tokens.iter().filter(|token| token.kind == Kind::Word).map(|token| token.text);
    let mut others = words().filter(|&word| Some(word) != words().next());
    n >= 4
        && words().count() == n
        && others.next().is_none_or(|second| others.all(|word| word == second))
}

/// A line's tokens with every number made the same.
fn shape(tokens: &[Token]) -> String {
    tokens
        .iter()
        .take(SHAPE_TOKENS)
        .flat_map(|token| [if token.is_number() { "0" } else { token.text }, " "])
        .collect()
}
