//! Each program, as one table of statements.
//!
//! A row is a line of Java without its braces and its last semicolon. As in Python, the indent
//! shows what belongs to an `if` or a loop. Each row is parsed once. The listings are printed from
//! that, and the interpreter runs it, so the two cannot disagree.

use std::ops::Range;

use super::parser::parse;
use super::statement::Statement;
use super::{Bug, By, Origin, Program, Safety};
use crate::puzzle::Size;
use StatementKind::*;

/// What a statement is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementKind {
    /// The head of `solve`.
    Enter,
    /// Asks whether the board is full.
    Base,
    Print,
    BaseReturn,
    /// Goes on to the next square.
    Loop,
    /// Works out the numbers of the square's two diagonals.
    Index,
    /// Asks whether the square is safe.
    Test,
    /// Stores the queen in the list or on the board.
    Record,
    /// Sets the flags of the queen's three lines.
    Mark,
    Call,
    /// Hands `true` on to the caller.
    PassUp,
    Undo,
    /// Returns `false` after the loop.
    GiveUp,

    /// Gives the iterative program's two variables their first values.
    Start,
    Push,
    /// Goes on to the first square of the next column, as a call would.
    Descend,
    /// Puts the loop's variable past the end, so that a printed board is taken apart.
    EndChoices,
    NextChoice,
    /// Asks whether this column has no square left.
    PopLoop,
    Pop,
    /// Works out the diagonals of the popped square, which the stack does not keep.
    IndexAgain,

    /// A bug's `return`, before the undo.
    EarlyReturn,
    /// A bug's comment, where the undo should be.
    MissingUndo,
    /// Prints a step, for `listing --trace`.
    Trace,

    /// The head of `isSafe`.
    EnterTest,
    /// Goes on to the next earlier queen, or the next square of a line.
    TestLoop,
    /// Moves `r` and `c` along a diagonal.
    Walk,
    /// Asks whether an earlier queen has made the same choice.
    CompareLine,
    /// Asks whether an earlier queen is on one of the square's diagonals.
    CompareDiagonal,
    /// Asks whether a square of the board holds a queen.
    CompareSquare,
    ReturnUnsafe,
    ReturnSafe,
}

#[derive(Clone)]
pub struct TableRow {
    pub kind: StatementKind,
    /// How many functions, loops and `if`s the statement is inside.
    pub depth: usize,
    pub statement: Statement,
}

#[derive(Clone)]
pub struct Table {
    pub rows: Vec<TableRow>,
    /// The first row that a bug has changed.
    pub broken_row: Option<usize>,
}

/// Rows as they are written below: indented by two spaces a level, and blank if left out.
type Rows = Vec<(StatementKind, String)>;

/// The parts of a program that depend on its conventions.
#[derive(Default)]
struct Parts {
    level: &'static str,
    choice: &'static str,
    /// The first number, and the one after the last.
    start: usize,
    end: String,
    /// The comparisons "on the board" and "just off it".
    within: String,
    past: String,
    index: String,
    index_again: String,
    test: String,
    record: String,
    mark: String,
    undo: String,
    /// Only a bug has these two.
    early_return: String,
    missing_undo: String,
}

impl Table {
    pub fn new(program: Program, size: Size) -> Self {
        let written = rows_of(program, size);
        let broken_row = program.bug.and_then(|_| {
            let right = rows_of(Program { bug: None, ..program }, size);
            written.iter().zip(right).position(|(row, right)| *row != right)
        });
        let mut rows = Vec::new();
        for (kind, indented) in written {
            let text = indented.trim_start();
            rows.push(TableRow {
                kind,
                depth: (indented.len() - text.len()) / 2,
                statement: parse(text),
            });
        }
        Self { rows, broken_row }
    }

    /// The last row of any of these kinds.
    pub fn last_of(&self, kinds: &[StatementKind]) -> usize {
        self.rows.iter().rposition(|row| kinds.contains(&row.kind)).unwrap_or(0)
    }

    /// The row after which a queen counts as placed.
    pub fn place_row(&self) -> usize {
        self.last_of(&[Record, Mark, Push])
    }

    /// The row after which a queen counts as removed: the undo, or else the call or the pop.
    pub fn remove_row(&self) -> usize {
        self.last_of(&[Call, Pop, Undo, MissingUndo])
    }

    /// The rows that are indented under row `at`.
    pub fn body(&self, at: usize) -> Range<usize> {
        let inner = self.rows[at + 1..].iter().take_while(|row| row.depth > self.rows[at].depth);
        at + 1..at + 1 + inner.count()
    }
}

fn rows_of(program: Program, size: Size) -> Rows {
    let parts = Parts::new(program, size);
    let mut rows = match program.safety {
        Safety::Flags => Vec::new(),
        Safety::Scan => scan(&parts),
        Safety::Grid => grid(&parts, program.by),
    };
    if program.iterative {
        rows.extend(iterative(&parts, program.first));
    } else if program.is_handout() {
        rows.extend(handout(&parts, size.n() - u8::from(program.has(Bug::EarlyBase))));
    } else {
        rows.extend(recursive(&parts, program.first));
    }
    rows.retain(|(_, text)| !text.trim().is_empty());
    rows
}

/// It prints once it has filled column `last`.
#[rustfmt::skip]
fn handout(parts: &Parts, last: u8) -> Rows {
    let Parts { within, test, record, mark, early_return, undo, missing_undo, .. } = parts;
    vec![
        (Enter,               "void solve(int i)".into()),
        (Loop,        format!("  for (int j = 1; j {within}; j++)")),
        (Test,        format!("    if ({test})")),
        (Record,      format!("      {record}")),
        (Mark,        format!("      {mark}")),
        (Call,        format!("      if (i < {last}) solve(i+1)")),
        (Print,               "      else print()".into()),
        (EarlyReturn, format!("      {early_return}")),
        (Undo,        format!("      {undo}")),
        (MissingUndo, format!("      {missing_undo}")),
    ]
}

#[rustfmt::skip]
fn recursive(parts: &Parts, stops_at_first: bool) -> Rows {
    let Parts { level, choice, start, within, past, index, test, record, mark, early_return, undo, missing_undo, .. } = parts;
    let call = format!("solve({level} + 1)");
    let [result, base_return, call, pass_up, give_up] = if stops_at_first {
        ["boolean", "return true", &format!("if ({call})"), "return true", "return false"].map(String::from)
    } else {
        ["void", "return", &call, "", ""].map(String::from)
    };
    vec![
        (Enter,       format!("{result} solve(int {level})")),
        (Base,        format!("  if ({level} {past})")),
        (Print,               "    print()".into()),
        (BaseReturn,  format!("    {base_return}")),
        (Loop,        format!("  for (int {choice} = {start}; {choice} {within}; {choice}++)")),
        (Index,       format!("    {index}")),
        (Test,        format!("    if ({test})")),
        (Record,      format!("      {record}")),
        (Mark,        format!("      {mark}")),
        (Call,        format!("      {call}")),
        (PassUp,      format!("        {pass_up}")),
        (EarlyReturn, format!("      {early_return}")),
        (Undo,        format!("      {undo}")),
        (MissingUndo, format!("      {missing_undo}")),
        (GiveUp,      format!("  {give_up}")),
    ]
}

#[rustfmt::skip]
fn iterative(parts: &Parts, stops_at_first: bool) -> Rows {
    let Parts { level, choice, start, end, within, past, index, index_again, test, record, mark, undo, .. } = parts;
    let [result, base_return, end_choices, give_up] = if stops_at_first {
        ["boolean", "return true", "", "return false"].map(String::from)
    } else {
        ["void", "", &format!("{choice} = {end}"), ""].map(String::from)
    };
    vec![
        (Enter,      format!("{result} solve()")),
        (Start,      format!("  int {level} = {start}, {choice} = {start}")),
        (Loop,       format!("  while ({choice} {within})")),
        (Index,      format!("    {index}")),
        (Test,       format!("    if ({test})")),
        (Record,     format!("      {record}")),
        (Mark,       format!("      {mark}")),
        (Push,       format!("      s.push({choice})")),
        (Descend,    format!("      {level}++; {choice} = {start}")),
        (Base,       format!("      if ({level} {past})")),
        (Print,              "        print()".into()),
        (BaseReturn, format!("        {base_return}")),
        (EndChoices, format!("        {end_choices}")),
        (NextChoice, format!("    else {choice}++")),
        (PopLoop,    format!("    while ({choice} {past} && !s.empty())")),
        (Pop,        format!("      {level}--; {choice} = s.pop()")),
        (IndexAgain, format!("      {index_again}")),
        (Undo,       format!("      {undo}")),
        (NextChoice, format!("      {choice}++")),
        (GiveUp,     format!("  {give_up}")),
    ]
}

#[rustfmt::skip]
fn scan(Parts { level, choice, start, .. }: &Parts) -> Rows {
    vec![
        (EnterTest,               "boolean isSafe(int row, int col)".into()),
        (TestLoop,        format!("  for (int k = {start}; k < {level}; k++)")),
        (CompareLine,     format!("    if (queens[k] == {choice})")),
        (ReturnUnsafe,            "      return false".into()),
        (CompareDiagonal, format!("    if (abs(queens[k] - {choice}) == {level} - k)")),
        (ReturnUnsafe,            "      return false".into()),
        (ReturnSafe,              "  return true".into()),
    ]
}

/// It walks back over the filled part of the board: straight, then along each diagonal.
#[rustfmt::skip]
fn grid(Parts { level, start, within, .. }: &Parts, by: By) -> Rows {
    let (along, square, first, is_on_board, next) = match by {
        By::Columns => ("c", "[row][c]", "r = row+1; c = col-1", format!("r {within} && c >= {start}"), "r++; c--"),
        By::Rows    => ("r", "[r][col]", "r = row-1; c = col+1", format!("r >= {start} && c {within}"), "r--; c++"),
    };
    vec![
        (EnterTest,             "boolean isSafe(int row, int col)".into()),
        (TestLoop,      format!("  for (int {along} = {start}; {along} < {level}; {along}++)")),
        (CompareSquare, format!("    if (board{square} == 'Q')")),
        (ReturnUnsafe,          "      return false".into()),
        (Walk,                  "  int r = row-1, c = col-1".into()),
        (TestLoop,      format!("  while (r >= {start} && c >= {start})")),
        (CompareSquare,         "    if (board[r][c] == 'Q')".into()),
        (ReturnUnsafe,          "      return false".into()),
        (Walk,                  "    r--; c--".into()),
        (Walk,          format!("  {first}")),
        (TestLoop,      format!("  while ({is_on_board})")),
        (CompareSquare,         "    if (board[r][c] == 'Q')".into()),
        (ReturnUnsafe,          "      return false".into()),
        (Walk,          format!("    {next}")),
        (ReturnSafe,            "  return true".into()),
    ]
}

impl Parts {
    fn new(program: Program, size: Size) -> Self {
        let ([level, choice], n) = (program.variables(), size.n());
        let (within, past, end) = match program.from {
            _ if program.is_handout() => (format!("<= {n}"), format!("> {n}"), (n + 1).to_string()),
            Origin::One => ("<= N".into(), "> N".into(), "N + 1".into()),
            Origin::Zero => ("< N".into(), "== N".into(), "N".into()),
        };
        let start = program.number(0);
        let mut parts = Self { level, choice, start, end, within, past, ..Self::default() };
        match program.safety {
            Safety::Flags => parts.use_flags(program, n),
            Safety::Scan => {
                // There is no undo: `isSafe` never reads an entry before it is overwritten.
                parts.test = "isSafe(row, col)".into();
                parts.record = format!("queens[{level}] = {choice}");
            }
            Safety::Grid => {
                parts.test = "isSafe(row, col)".into();
                parts.record = "board[row][col] = 'Q'".into();
                parts.undo = "board[row][col] = '.'".into();
            }
        }
        let last = match program.from {
            _ if program.is_handout() => &n.to_string(),
            Origin::One => "N",
            Origin::Zero => "N - 1",
        };
        match program.bug {
            Some(Bug::NoUndo) => (parts.undo, parts.missing_undo) = (String::new(), "//".into()),
            Some(Bug::EarlyReturn) => parts.early_return = format!("if ({level} == {last}) return"),
            Some(Bug::ShortLoop) if program.from == Origin::Zero => parts.within += "-1",
            Some(Bug::ShortLoop) => parts.within = format!("< {last}"),
            Some(Bug::EarlyBase) => parts.past += " - 1",
            _ => {}
        }
        parts
    }

    fn use_flags(&mut self, program: Program, n: u8) {
        let ([level, choice], has_abs) = (program.variables(), program.has(Bug::AbsDiagonal));
        let (line, rising, falling);
        if program.is_handout() {
            let index = if has_abs { "abs(i-j)" } else { &format!("i-j+{}", n - 1) };
            (line, rising, falling) = ("a[j]".into(), "b[i+j-2]", format!("c[{index}]"));
            self.record = "LineNum[i] = j".into();
        } else {
            let u = if program.from == Origin::One { "row+col-2" } else { "row+col" };
            let d = if has_abs { "abs(row-col)" } else { "row-col+N-1" };
            (self.index, self.index_again) =
                (format!("int u = {u}, d = {d}"), format!("u = {u}; d = {d}"));
            (line, rising, falling) = (format!("{choice}s[{choice}]"), "up[u]", "down[d]".into());
            self.record = format!("queens[{level}] = {choice}");
        }
        let all = [line.as_str(), rising, &falling];
        let tested = if program.has(Bug::OneDiagonal) { &[all[0], all[2]][..] } else { &all };
        let freed = if program.has(Bug::PartialUndo) { &all[..2] } else { &all };
        self.test = if program.is_handout() {
            tested.join(" && ")
        } else {
            format!("!({})", tested.join(" || "))
        };
        self.mark = format!("{} = {}", all.join(" = "), program.flag_value(true));
        self.undo = format!("{} = {}", freed.join(" = "), program.flag_value(false));
    }
}
