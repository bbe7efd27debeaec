//! The listing, with the lines that have just run.

use std::ops::Range;

use itertools::Itertools;

use crate::messages::Locale;
use crate::program::StatementKind::*;
use crate::program::{Code, Interpreter, Program, StatementKind, Table, lines};
use crate::recording::SourceLine;
use crate::text::cells::width;
use crate::timeline::{StepSize, Traced};

/// What fits beside the board in 80 columns.
const WIDEST: usize = 42;

pub struct CodeView {
    pub lines: Vec<CodeLine>,
    /// For the title of the pane, as in `i=3 j=5 · C++`.
    pub note: String,
    /// In a student's file, the lines of the running function. Our own end at a blank line.
    pub function: Option<Range<usize>>,
}

#[derive(Clone)]
pub struct CodeLine {
    /// With its indent.
    pub text: String,
    pub is_running: bool,
    /// An undo that a `return` has just jumped over.
    pub is_skipped: bool,
    /// Whether a bug has changed it.
    pub is_broken: bool,
    pub has_warning: bool,
}

impl CodeView {
    pub fn of(interpreter: &Interpreter, step_size: StepSize, locale: Locale) -> Self {
        let program = interpreter.code.program;
        let [level, choice] = program.variables();
        let variables =
            interpreter.frames.last().map(|frame| frame.describe(&[level, choice, "k", "r", "c"]));
        let running = running_rows(interpreter, step_size);
        let view = Self::new(&interpreter.code.table, program, &running, locale);
        match variables.filter(|variables| !variables.is_empty()) {
            Some(variables) => Self { note: format!("{variables} · {}", view.note), ..view },
            None => view,
        }
    }

    /// For an iterative program: the recursive one, on the lines that do the same job.
    pub fn recursive_twin(
        interpreter: &Interpreter,
        step_size: StepSize,
        locale: Locale,
    ) -> Option<Self> {
        let Code { program, size, table, .. } = &*interpreter.code;
        if !program.iterative {
            return None;
        }
        let twin = Table::new(Program { iterative: false, ..*program }, *size);
        let mut running = Vec::new();
        for row in running_rows(interpreter, step_size) {
            // Both tables begin with the same `isSafe`.
            let is_in_test = row < table.last_of(&[Enter]);
            let [kind, otherwise] = in_recursion(table.rows[row].kind);
            let same_job = twin.rows.iter().position(|other| other.kind == kind);
            running.push(if is_in_test {
                row
            } else {
                same_job.unwrap_or(twin.last_of(&[otherwise]))
            });
        }
        Some(Self::new(&twin, *program, &running, locale))
    }

    /// The student's file that has this line, with the line marked.
    pub fn of_file(traced: &Traced, marked: SourceLine, locale: Locale) -> Self {
        let file = traced.files.iter().find(|file| file.id == marked.file);
        let source = file.map_or(&[][..], |file| &file.lines);
        let digits = source.len().to_string().len();
        let line = |(number, text): (u32, &String)| CodeLine {
            text: format!("{number:>digits$} {text}"),
            is_running: number == marked.number,
            is_skipped: false,
            is_broken: false,
            has_warning: traced
                .remarks
                .iter()
                .any(|it| it.line() == Some(marked.file.line(number))),
        };
        Self {
            lines: (1..).zip(source).map(line).collect(),
            note: file.map(|file| locale.text(&file.title)).unwrap_or_default(),
            function: Some(0..source.len()),
        }
    }

    fn new(table: &Table, program: Program, running: &[usize], locale: Locale) -> Self {
        let is_passing_up = running.iter().any(|&row| table.rows[row].kind == PassUp);
        let broken = table.broken_row;

        let listing = lines(table, program, locale);
        // A listing that is too wide gives up some of its indent.
        let widths = listing.iter().map(|line| 2 * line.depth + width(&line.code));
        let excess = widths.fold(WIDEST, usize::max) - WIDEST;
        let mut lines = Vec::new();
        for line in listing {
            let indent = (2 * line.depth).saturating_sub(excess).max(line.depth);
            let kind = line.row.map(|row| table.rows[row].kind);
            lines.push(CodeLine {
                text: " ".repeat(indent) + &line.code,
                is_running: line.row.is_some_and(|row| running.contains(&row)),
                is_skipped: is_passing_up && kind == Some(Undo),
                is_broken: broken.is_some() && line.row == broken,
                has_warning: false,
            });
        }
        Self { lines, note: program.language.name().to_owned(), function: None }
    }
}

/// The row that has just run. A whole step takes several.
fn running_rows(interpreter: &Interpreter, step_size: StepSize) -> Vec<usize> {
    let table = &interpreter.code.table;
    let line = interpreter.line();
    let kinds: &[StatementKind] = match line {
        _ if step_size == StepSize::Lines => return Vec::from_iter(line),
        Some(row) if row == table.place_row() => &[Record, Mark, Call, Push, Descend],
        Some(row) if row == table.remove_row() && interpreter.code.program.iterative => {
            &[Pop, IndexAgain, Undo]
        }
        _ => return Vec::from_iter(line),
    };
    table.rows.iter().positions(|row| kinds.contains(&row.kind)).collect()
}

/// The statement of a recursive program that does this one's job, and a second choice for the
/// handout's, which has no base case.
fn in_recursion(kind: StatementKind) -> [StatementKind; 2] {
    match kind {
        Start => [Enter; 2],
        Push | Descend | Pop | IndexAgain => [Call; 2],
        Base => [Base, Call],
        EndChoices => [BaseReturn, Print],
        NextChoice | PopLoop => [Loop; 2],
        same => [same; 2],
    }
}
