//! The program's own data, and the statement that has just used it.

use std::ops::Range;

use super::stack;
use crate::app::{Action, Emphasis, Phrase, SearchAction, Tone};
use crate::messages::Message;
use crate::program::StatementKind::*;
use crate::program::{Array, Diagonals, Element, Interpreter, Outcome, Safety};

pub struct Variables {
    /// A line over the tables, as in `a[1] = b[0] = c[7] = false` or `row=2 col=5`.
    pub statement: Vec<Phrase>,
    pub tables: Vec<ArrayTable>,
    /// How to read the tables.
    pub key: Option<Message>,
    /// Whether it has the same tables at every step.
    pub has_fixed_shape: bool,
}

/// Arrays that share their indices.
pub struct ArrayTable {
    pub first_index: usize,
    /// The most characters that a cell can hold.
    pub cell_width: usize,
    pub arrays: Vec<ArrayRow>,
}

pub struct ArrayRow {
    pub name: Phrase,
    pub cells: Vec<Phrase>,
    /// The diagonals that its elements stand for, if they do.
    pub diagonals: Option<Diagonals>,
}

impl ArrayRow {
    /// What a click on this element does, if anything.
    pub fn on_click(&self, index: usize) -> Option<Action> {
        Some(Action::Search(SearchAction::PickDiagonal(self.diagonals?, index)))
    }
}

/// The elements that the last line has used, and how each stands out.
type Highlights = Vec<(Element, Emphasis)>;

/// The flags of the square that has just been tested, as in `a[2]=T b[2]=T c[7]=F`.
pub fn readings(tested: &Interpreter) -> String {
    let program = tested.code.program;
    let reading = |flag: Element| format!("{}={}", program.element_name(flag), cell(tested, flag));
    tested.elements(Mark).into_iter().map(reading).collect::<Vec<_>>().join(" ")
}

impl Variables {
    /// `queens` is how many stand on the board.
    pub fn of(interpreter: &Interpreter, queens: usize, tone: Tone) -> Self {
        let program = interpreter.code.program;
        let n = interpreter.code.size.len();
        let highlights = highlights(interpreter, tone);
        let phrase = |element: Element| {
            let is_in_use = match element.array {
                Array::List => element.index < program.number(queens),
                Array::Board(_) => interpreter.globals[element] == i32::from(b'Q'),
                _ => interpreter.is_taken(element),
            };
            let usual = if is_in_use { Emphasis::Plain } else { Emphasis::Faint };
            emphasis_of(element, &highlights).unwrap_or(usual).verbatim(cell(interpreter, element))
        };
        let table = |arrays: &[Array], indices: Range<usize>, cell_width: usize| {
            let row = |&array: &Array| {
                let cells = indices.clone().map(|index| phrase(Element { array, index }));
                ArrayRow {
                    name: Emphasis::Plain.on(label(interpreter, array)),
                    cells: cells.collect(),
                    diagonals: Diagonals::of(array),
                }
            };
            ArrayTable {
                first_index: indices.start,
                cell_width,
                arrays: arrays.iter().map(row).collect(),
            }
        };
        let lines = program.number(0)..program.number(n);
        // An entry is -1 at first, when counting is from 0.
        let entry_width = if n >= 10 || program.number(0) == 0 { 2 } else { 1 };
        let (tables, key) = match program.safety {
            Safety::Flags => (
                vec![
                    table(&[Array::List, Array::Lines], lines, entry_width),
                    table(&[Array::Rising, Array::Falling], 0..2 * n - 1, 1),
                ],
                Some(if program.is_handout() {
                    msg!(pane_true_means_free)
                } else {
                    msg!(pane_true_means_taken)
                }),
            ),
            Safety::Scan => (vec![table(&[Array::List], lines, entry_width)], None),
            Safety::Grid => {
                let rows: Vec<Array> = lines.clone().map(Array::Board).collect();
                (vec![table(&rows, lines, 1)], Some(Message::verbatim("board[row][col]")))
            }
        };
        Self { statement: statement(interpreter, &highlights), tables, key, has_fixed_shape: true }
    }
}

fn highlights(interpreter: &Interpreter, tone: Tone) -> Highlights {
    let mut highlights = Highlights::new();
    let mut add = |elements: &[Element], tone: Tone| {
        highlights.extend(elements.iter().map(|&element| (element, Emphasis::Highlight(tone))));
    };
    match interpreter.last_statement() {
        (kind @ (Record | Undo), _) => add(&interpreter.elements(kind), tone),
        (Mark | Push, _) => {
            add(&[interpreter.elements(Record), interpreter.elements(Mark)].concat(), tone)
        }
        (CompareLine | CompareDiagonal | CompareSquare | ReturnUnsafe, _) => {
            add(interpreter.last_read.as_slice(), tone)
        }
        (Test, Outcome::Ran) => add(&interpreter.elements(Test), Tone::Neutral),
        (Test, Outcome::False) => {
            // The test stops at the first element that is taken.
            let mut passed = interpreter.elements(Test);
            passed.truncate(
                passed.iter().take_while(|&&read| Some(read) != interpreter.last_read).count(),
            );
            add(&passed, Tone::Neutral);
            add(interpreter.last_read.as_slice(), Tone::Failure);
        }
        _ => {}
    }
    highlights
}

fn emphasis_of(element: Element, highlights: &Highlights) -> Option<Emphasis> {
    highlights.iter().find(|(used, _)| *used == element).map(|&(_, emphasis)| emphasis)
}

fn statement(interpreter: &Interpreter, highlights: &Highlights) -> Vec<Phrase> {
    let program = interpreter.code.program;
    let (mut kind, outcome) = interpreter.last_statement();
    if kind == Push {
        // The stack has a pane of its own. The arrays were written just before.
        kind = if program.safety == Safety::Flags { Mark } else { Record };
    }
    let language = program.language;
    let chain = |between: &str, ending: String| {
        let mut phrases = Vec::new();
        for element in interpreter.elements(kind) {
            let emphasis = emphasis_of(element, highlights).unwrap_or(Emphasis::Faint);
            phrases.extend([
                emphasis.verbatim(program.element_name(element)),
                Emphasis::Plain.verbatim(between),
            ]);
        }
        phrases.pop();
        phrases.push(Emphasis::Plain.verbatim(ending));
        phrases
    };
    match kind {
        _ if interpreter.is_testing() => {
            vec![Emphasis::Plain.verbatim(stack::call_of_test(interpreter))]
        }
        Test if program.safety != Safety::Flags => {
            vec![Emphasis::Plain.verbatim(verdict(interpreter))]
        }
        Test => {
            let between = if program.is_handout() { language.and() } else { language.or() };
            chain(
                between,
                format!(" → {}", language.truth(program.flag_value(outcome == Outcome::False))),
            )
        }
        Record | Mark | Undo => {
            let value =
                interpreter.elements(kind).first().map(|&first| literal(interpreter, first));
            chain(" = ", format!(" = {}", value.unwrap_or_default()))
        }
        Index | IndexAgain => {
            let [u, d] = ["u", "d"].map(|name| interpreter.local(name).unwrap_or(0));
            vec![Emphasis::Plain.verbatim(format!("u = {u}, d = {d}"))]
        }
        _ => Vec::new(),
    }
}

/// As in `isSafe(3, 2) → true`.
fn verdict(tested: &Interpreter) -> String {
    let answer = tested.code.program.language.truth(tested.outcome == Outcome::Ran);
    format!("{} → {answer}", stack::call_of_test(tested))
}

fn label(interpreter: &Interpreter, array: Array) -> Message {
    let program = interpreter.code.program;
    // The handout's one-letter names need a reminder of what they stand for.
    match array {
        Array::Board(row) => Message::verbatim(row),
        Array::Lines if program.is_handout() => msg!(pane_row_flags),
        Array::Rising if program.is_handout() => Message::verbatim("b /"),
        Array::Falling if program.is_handout() => Message::verbatim("c \\"),
        _ => Message::verbatim(program.array_name(array)),
    }
}

/// An element's value, as short as it can be written.
fn cell(interpreter: &Interpreter, element: Element) -> String {
    let value = interpreter.globals[element];
    match element.array {
        Array::List => value.to_string(),
        Array::Board(_) => char::from(value as u8).to_string(),
        _ => if value == 0 { "F" } else { "T" }.to_owned(),
    }
}

/// An element's value, as the program's language writes it.
fn literal(interpreter: &Interpreter, element: Element) -> String {
    let language = interpreter.code.program.language;
    match element.array {
        Array::List => cell(interpreter, element),
        Array::Board(_) => language.quoted(char::from(interpreter.globals[element] as u8)),
        _ => language.truth(interpreter.globals[element] != 0).to_owned(),
    }
}
