//! One plain sentence on what has happened and why.
//!
//! The picture shows the board after the step, so whatever was true only before it is said in the
//! past tense.

use std::cmp::Ordering;

use super::line;
use crate::app::Tone;
use crate::app::search::snapshot::{arrays, stack};
use crate::app::sentence::Sentence;
use crate::messages::{Caption, Tag};
use crate::program::{Interpreter, Outcome, Program, Safety};
use crate::puzzle::{Line, Square};
use crate::timeline::{LastEvent, SearchState, boards_through};

pub fn of(state: &SearchState) -> Sentence {
    if let Some(sentence) = line::of(state) {
        return sentence;
    }
    match how(state) {
        Some(detail) => of_stop(state).and(detail),
        None => of_stop(state),
    }
}

/// How the program takes this step, where that is worth a word.
fn how(state: &SearchState) -> Option<Caption> {
    let program = state.program;
    let value = program.number(state.last_event.square()?.row.offset());
    match state.last_event {
        LastEvent::Placed { .. } | LastEvent::DeadEnd { .. } if program.iterative => {
            Some(Caption::Pushes { value })
        }
        LastEvent::Removed { .. } | LastEvent::Finished { .. } if program.iterative => {
            Some(Caption::Pops { value })
        }
        LastEvent::Removed { .. } if program.safety == Safety::Scan => Some(Caption::NeedsNoUndo),
        _ => None,
    }
}

fn of_stop(state: &SearchState) -> Sentence {
    let (program, size, counters) = (state.program, state.size, &state.counters);
    let next = |queen: Square| program.level_at(queen.column.offset() + 1);
    let choice = program.choice();
    match state.last_event {
        LastEvent::Start => {
            let text = match counters.all_solutions {
                Some(0) => Caption::NoSolutionAtStart { size },
                _ => Caption::Goal { queens: size.n().into() },
            };
            Tone::Neutral.says(Tag::Start, text).and(Caption::HowQueensAttack)
        }
        LastEvent::Placed { queen } => {
            let (pair, at) = (program.pair(queen), program.level_at(queen.column.offset()));
            let text = match state.tried().next() {
                None => Caption::PlacedFirst { pair, choice, at },
                Some(_) => Caption::PlacedNext { pair, choice, at },
            };
            Tone::Now.says(Tag::Place, text)
        }
        LastEvent::DeadEnd { queen } => {
            let (pair, at) = (program.pair(queen), next(queen));
            Tone::Failure.says(Tag::DeadEnd, Caption::DeadEnd { pair, at, choice })
        }
        LastEvent::Solved { number: solution, .. } => {
            let pairs = program.pairs(state.queens.iter().copied());
            let text = match counters.all_solutions {
                Some(total) if !program.first => Caption::SolutionOf { solution, total, pairs },
                _ => Caption::Solution { solution, pairs },
            };
            let solved = Tone::Solved.says(Tag::Solved, text);
            if program.first { solved.and(Caption::StopsAtSolution) } else { solved }
        }
        LastEvent::Rejected { square, is_dead_end: true } => Tone::Failure
            .says(Tag::DeadEnd, why_rejected(square, state))
            .and(pruned(square, state, true)),
        LastEvent::Rejected { square, .. } => rejection(square, state),
        LastEvent::Removed { queen } => {
            let pair = program.pair(queen);
            let text = if program.prints_after(size, queen) {
                Caption::RemovedAfterPrinting { pair }
            } else {
                Caption::Removed { choice, at: next(queen), pair }
            };
            Tone::Failure.says(Tag::Backtrack, text)
        }
        LastEvent::Abandoned { .. } | LastEvent::InvalidStep => {
            Tone::Failure.says(Tag::Wrong, Caption::NoSuchStep)
        }
        LastEvent::Finished { .. } => {
            let at = program.level_at(0);
            let text = match counters.solutions {
                0 => Caption::FinishedWithNone { choice, at, size },
                count => Caption::Finished { choice, at, size, count },
            };
            Tone::Neutral.says(Tag::Finished, text)
        }
    }
}

pub fn rejection(square: Square, state: &SearchState) -> Sentence {
    Tone::Failure.says(Tag::Prune, why_rejected(square, state)).and(pruned(square, state, false))
}

/// As the program's own test finds it.
fn why_rejected(square: Square, state: &SearchState) -> Caption {
    let (program, pair) = (state.program, state.program.pair(square));
    let (Some(attacker), Some(element)) = (state.attacker(square), state.blocking_element(square))
    else {
        return Caption::Rejected { pair };
    };
    let (element, language) = (program.element_name(element), program.language);
    let (line, by) = (program.shared_line(attacker, square).line, program.pair(attacker));
    let truth = match program.safety {
        Safety::Flags => language.truth(program.flag_value(true)).to_owned(),
        Safety::Grid => format!("{0}Q{0}", language.quote()),
        Safety::Scan => {
            let [k, level, choice] =
                [attacker.column.offset(), square.column.offset(), square.row.offset()]
                    .map(|offset| program.number(offset));
            let equation = if attacker.row == square.row {
                format!("{element} == {choice}")
            } else {
                format!("abs({element} - {choice}) == {level} - {k}")
            };
            return Caption::RejectedByEquation { pair, line, by, equation };
        }
    };
    Caption::RejectedByValue { pair, line, by, element, truth }
}

/// How many full boards a failed test of `square` rules out.
fn pruned(square: Square, state: &SearchState, is_dead_end: bool) -> Caption {
    let (n, boards) = (state.size.len(), boards_through(square, state.size));
    let (choice, at) = (state.program.choice(), state.program.level_at(square.column.offset()));
    match (n - usize::from(square.column.number()), is_dead_end) {
        (0, false) => Caption::PrunesOne,
        (0, true) => Caption::PrunesLastOne { choice, at },
        (left, false) => Caption::Prunes { n, left, boards },
        (left, true) => Caption::PrunesLast { n, left, boards, choice, at },
    }
}

/// What stands on `square` or attacks it, and what the program knows of that.
pub fn about(square: Square, state: &SearchState) -> Sentence {
    let (program, board) = (state.program, state.board());
    let pair = program.pair(square);
    let attackers: Vec<(Square, Line)> = board.attackers(square).collect();
    let in_level =
        attackers.iter().find(|&&(_, line)| line == Line::Column).map(|&(queen, _)| queen);
    let text = match attackers[..] {
        _ if board.has_queen(square) => Caption::HoldsQueen { pair },
        [] if state.tried().any(|tried| tried == square) => Caption::SafeButTried { pair },
        [] => Caption::Safe { pair },
        [(by, line)] => {
            Caption::AttackedOnce { pair, line: program.shown_line(line), by: program.pair(by) }
        }
        [(by, line), (other, other_line)] => Caption::AttackedTwice {
            pair,
            line: program.shown_line(line),
            by: program.pair(by),
            other_line: program.shown_line(other_line),
            other: program.pair(other),
        },
        // The board shows their lines, which would not fit here.
        _ => attacked_often(square, &attackers, in_level, program),
    };
    let sentence = Tone::Pointer.says(Tag::Inspect, text);
    match &state.interpreter {
        Some(interpreter) => sentence.and(test_of(square, interpreter, state, in_level.is_some())),
        None => sentence,
    }
}

fn attacked_often(
    square: Square,
    attackers: &[(Square, Line)],
    in_level: Option<Square>,
    program: Program,
) -> Caption {
    let others = attackers.iter().map(|&(queen, _)| queen).filter(|&queen| Some(queen) != in_level);
    let (pair, pairs, level) = (program.pair(square), program.pairs(others), program.level());
    match in_level {
        Some(by) => Caption::AttackedOftenAndInLevel { pair, pairs, level, by: program.pair(by) },
        None => Caption::AttackedOften { pair, pairs },
    }
}

/// What the program's test would make of `square`.
fn test_of(
    square: Square,
    interpreter: &Interpreter,
    state: &SearchState,
    shares_level: bool,
) -> Caption {
    let (program, tested) = (state.program, interpreter.after_testing(square));
    let level = program.level();
    if program.safety == Safety::Flags {
        let readings = arrays::readings(&tested);
        return if shares_level {
            Caption::ReadingsOmitLevel { readings, level }
        } else {
            Caption::Readings { readings }
        };
    }
    let (call, truth) =
        (stack::call_of_test(&tested), program.language.truth(tested.outcome == Outcome::Ran));
    match square.column.offset().cmp(&state.queens.len()) {
        Ordering::Less => Caption::TestSeesEarlierOnly { call, truth, level },
        Ordering::Equal => Caption::TestGives { call, truth },
        Ordering::Greater => Caption::NotTestedYet { level },
    }
}
