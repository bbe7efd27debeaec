//! Each program, as one table of statements.
//!
//! A row is a line of Java without its braces and its last semicolon. As in Python, the indent
//! shows what belongs to an `if` or a loop. The listings are written from these rows, and the
//! interpreter runs them, so the two cannot disagree.

use std::ops::Range;

use super::{By, Origin, Program, Safety};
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
    pub text: String,
    /// Whether a bug has changed it.
    pub is_edited: bool,
}

#[derive(Clone)]
pub struct Table {
    pub rows: Vec<TableRow>,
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
    test: String,
    record: String,
    mark: String,
    undo: String,
}

impl Table {
    pub fn new(program: Program, size: Size) -> Self {
        let parts = Parts::new(program, size);
        let mut rows = match program.safety {
            Safety::Flags => Vec::new(),
            Safety::Scan => scan(&parts),
            Safety::Grid => grid(&parts, program.by),
        };
        if program.iterative {
            rows.extend(iterative(&parts, program.first));
        } else if program.is_handout() {
            rows.extend(handout(&parts, size.n()));
        } else {
            rows.extend(recursive(&parts, program.first));
        }
        let mut table = Self { rows: Vec::new() };
        for (kind, indented) in rows {
            let text = indented.trim_start().to_owned();
            if !text.is_empty() {
                let depth = (indented.len() - text.len()) / 2;
                table.rows.push(TableRow { kind, depth, text, is_edited: false });
            }
        }
        if let Some(bug) = program.bug {
            bug.edit(&mut table, program, size);
        }
        table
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

#[rustfmt::skip]
fn handout(parts: &Parts, n: u8) -> Rows {
    let Parts { test, record, mark, undo, .. } = parts;
    vec![
        (Enter,  "void solve(int i)".into()),
        (Loop,   format!("  for (int j = 1; j <= {n}; j++)")),
        (Test,   format!("    if ({test})")),
        (Record, format!("      {record}")),
        (Mark,   format!("      {mark}")),
        (Call,   format!("      if (i < {n}) solve(i+1)")),
        (Print,          "      else print()".into()),
        (Undo,   format!("      {undo}")),
    ]
}

#[rustfmt::skip]
fn recursive(parts: &Parts, stops_at_first: bool) -> Rows {
    let Parts { level, choice, start, within, past, index, test, record, mark, undo, .. } = parts;
    let call = format!("solve({level} + 1)");
    let [result, base_return, call, pass_up, give_up] = if stops_at_first {
        ["boolean", "return true", &format!("if ({call})"), "return true", "return false"].map(String::from)
    } else {
        ["void", "return", &call, "", ""].map(String::from)
    };
    vec![
        (Enter,      format!("{result} solve(int {level})")),
        (Base,       format!("  if ({level} {past})")),
        (Print,              "    print()".into()),
        (BaseReturn, format!("    {base_return}")),
        (Loop,       format!("  for (int {choice} = {start}; {choice} {within}; {choice}++)")),
        (Index,      format!("    {index}")),
        (Test,       format!("    if ({test})")),
        (Record,     format!("      {record}")),
        (Mark,       format!("      {mark}")),
        (Call,       format!("      {call}")),
        (PassUp,     format!("        {pass_up}")),
        (Undo,       format!("      {undo}")),
        (GiveUp,     format!("  {give_up}")),
    ]
}

#[rustfmt::skip]
fn iterative(parts: &Parts, stops_at_first: bool) -> Rows {
    let Parts { level, choice, start, end, within, past, index, test, record, mark, undo } = parts;
    let index_again = index.replace("int ", "").replace(", ", "; ");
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
            Safety::Flags if program.is_handout() => {
                let flags = ["a[j]", "b[i+j-2]", &format!("c[i-j+{}]", n - 1)];
                parts.test = flags.join(" && ");
                parts.record = "LineNum[i] = j".into();
                parts.mark = flags.join(" = ") + " = false";
                parts.undo = flags.join(" = ") + " = true";
            }
            Safety::Flags => {
                let flags = [&format!("{choice}s[{choice}]"), "up[u]", "down[d]"];
                let shift = if program.from == Origin::One { "-2" } else { "" };
                parts.index = format!("int u = row+col{shift}, d = row-col+N-1");
                parts.test = format!("!({})", flags.join(" || "));
                parts.record = format!("queens[{level}] = {choice}");
                parts.mark = flags.join(" = ") + " = true";
                parts.undo = flags.join(" = ") + " = false";
            }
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
        parts
    }
}
