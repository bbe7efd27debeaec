//! One plain sentence on what has happened and why. Each fits one row of 80 columns, apart from
//! the verdict on a prediction, which has two.

use ratatui::style::Style;

use crate::app::{Mistake, Mode, Search, Verdict};
use crate::index::{Index, Position};
use crate::numbers::counted;
use crate::puzzle::{Line, Square};
use crate::search::{Event, Solver, Stop};
use crate::ui::theme::Theme;

pub fn of(search: &Search, index: Option<&Index>, theme: &Theme) -> (String, Style) {
    let solver = search.position.solver();
    match search.mode {
        Mode::Watch => last_stop(&search.position, index, theme),
        Mode::Point(square) | Mode::Inspect(square) => (pointed_at(solver, square), theme.pointer),
        Mode::Ask(_) => {
            let last = solver.last_stop().map_or_else(
                || "The board is empty.".to_owned(),
                |stop| format!("The last step was: {stop}."),
            );
            (
                format!("What happens next? Choose a square, or choose to backtrack.\n{last}"),
                theme.pointer,
            )
        }
        Mode::Reveal(verdict) => {
            let (opening, style) = match verdict {
                Verdict::Revealed => (String::new(), theme.place),
                Verdict::Right => ("Right!\n".to_owned(), theme.solution),
                Verdict::Wrong(mistake) => (format!("No: {}.\n", explain(mistake)), theme.failure),
            };
            (format!("{opening}{}", answer(solver).unwrap_or_default()), style)
        }
    }
}

fn last_stop(position: &Position, index: Option<&Index>, theme: &Theme) -> (String, Style) {
    let (solver, size) = (position.solver(), position.size());
    let Some(stop) = solver.last_stop() else {
        let sentence = if index.is_some_and(|index| index.solutions() == 0) {
            format!("{} Press → or Space to see why.", size.no_solution())
        } else {
            "The board is empty. Press → for one step, Space to play, ↓ for a solution.".to_owned()
        };
        return (sentence, theme.bar);
    };
    let square = stop.square();
    let (row, column) = (square.row, square.column);
    let next = column.number() + 1;
    match (stop, position.solution_number()) {
        (_, Some(number)) => {
            let total = index.map(|index| format!(" of {}", index.solutions())).unwrap_or_default();
            (
                format!("This is solution {number}{total}: {square} fills the last column."),
                theme.solution,
            )
        }
        (Stop::Reject(_), _) => {
            let why = solver.arrays().objection(square).map(|(entry, queen)| {
                format!("{}: {entry} is false.", attacked(square, queen, entry.line))
            });
            (why.unwrap_or_default(), theme.doomed)
        }
        (Stop::Step(Event::Place(_)), _) if solver.is_dead_end() => (
            format!("Dead end: the queen placed on {square} leaves column {next} no safe row."),
            theme.failure,
        ),
        (Stop::Step(Event::Place(_)), _) => {
            let mut before = solver.clone();
            let is_first = before
                .step_back()
                .and(before.last_stop())
                .is_none_or(|earlier| earlier.square().column != column);
            let which = if is_first { "first" } else { "next" };
            (
                format!(
                    "Row {row} is the {which} safe row of column {column}: place a queen on {square}."
                ),
                theme.place,
            )
        }
        _ if solver.is_finished() => {
            let found = if position.solutions() == 0 {
                "no solution".to_owned()
            } else {
                counted(position.solutions(), "solution")
            };
            (
                format!("Column 1 has no row left, so the search is over: {size} has {found}."),
                theme.bar,
            )
        }
        _ if column.number() == size.n() => (
            format!("The solution is recorded: take back the queen on {square} and look for more."),
            theme.remove,
        ),
        _ => (
            format!(
                "Column {next} has no safe row left: backtrack, and take back the queen on {square}."
            ),
            theme.remove,
        ),
    }
}

fn attacked(square: Square, queen: Square, line: Line) -> String {
    format!("{square} is on the {line} of the queen at {queen}")
}

fn pointed_at(solver: &Solver, square: Square) -> String {
    let entries = solver
        .arrays()
        .entries(square)
        .map(|entry| format!("{entry}={}", if entry.is_free { 'T' } else { 'F' }));
    let attackers: Vec<String> =
        solver.board().attackers(square).map(|(queen, _)| queen.to_string()).collect();
    let verdict = if solver.board().has_queen(square) {
        "A queen stands here".to_owned()
    } else if attackers.is_empty() {
        "No queen attacks it".to_owned()
    } else {
        format!("Attacked by {}", attackers.join(" "))
    };
    format!("{square}: {}. {verdict}.", entries.join(" "))
}

/// The step just revealed. It gives no reason, since a reason can give the next step away.
fn answer(solver: &Solver) -> Option<String> {
    Some(match solver.last_stop()?.event()? {
        Event::Place(queen) => format!("The search places a queen on {queen}."),
        Event::Remove(queen) => {
            format!("The search backtracks: it takes back the queen on {queen}.")
        }
    })
}

fn explain(mistake: Mistake) -> String {
    match mistake {
        Mistake::Attacked { guess, by, line } => attacked(guess, by, line),
        Mistake::EarlierRowFirst { guess } => {
            format!("{guess} is safe, but an earlier row comes first")
        }
        Mistake::AlreadyTried { guess } => {
            format!("row {} of column {} has been tried already", guess.row, guess.column)
        }
        Mistake::WrongColumn { guess, open } => format!(
            "{guess} is in column {}, but the search was filling column {open}",
            guess.column
        ),
        Mistake::BoardIsFull { guess } => {
            format!("the board was full, so no queen could go on {guess}")
        }
        Mistake::SafeRowRemains { column } => format!("column {column} still had a safe row"),
    }
}
