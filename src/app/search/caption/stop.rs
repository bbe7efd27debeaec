//! One plain sentence on what has happened and why.
//!
//! The picture shows the board after the step, so whatever was true only before it is said in the
//! past tense.

use std::cmp::Ordering;

use super::line;
use crate::app::search::snapshot::{arrays, stack};
use crate::app::{Sentence, Tone};
use crate::messages::Message;
use crate::program::{Interpreter, Outcome, Safety};
use crate::puzzle::Square;
use crate::text::numbers::grouped;
use crate::timeline::{LastEvent, SearchState, boards_through};

pub fn of(state: &SearchState) -> Sentence {
    if let Some(sentence) = line::of(state) {
        return sentence;
    }
    match remark_on_code(state) {
        Some(detail) => of_stop(state).and(detail),
        None => of_stop(state),
    }
}

/// How the program takes this step, where that is worth a word.
fn remark_on_code(state: &SearchState) -> Option<Message> {
    let program = state.program;
    let value = program.number(state.last_event.square()?.row.offset());
    match state.last_event {
        LastEvent::Placed(_) | LastEvent::DeadEnd(_) if program.iterative => {
            Some(msg!(caption_pushes, value))
        }
        LastEvent::Removed(_) | LastEvent::Finished(_) if program.iterative => {
            Some(msg!(caption_pops, value))
        }
        LastEvent::Removed(_) if program.safety == Safety::Scan => {
            Some(msg!(caption_needs_no_undo))
        }
        _ => None,
    }
}

fn of_stop(state: &SearchState) -> Sentence {
    let program = state.program;
    let size = state.size;
    let counters = &state.counters;
    let next = |queen: Square| program.level_at(queen.column.offset() + 1);
    let choice = program.choice();
    match state.last_event {
        LastEvent::Start => {
            let text = match counters.all_solutions {
                Some(0) => msg!(caption_no_solution_at_start, size),
                _ => msg!(caption_goal, queens = size.n()),
            };
            Tone::Neutral.says(msg!(tag_start), text).and(msg!(caption_how_queens_attack))
        }
        LastEvent::Placed(queen) => {
            let pair = program.pair(queen);
            let at = program.level_at(queen.column.offset());
            let text = match state.tried().next() {
                None => msg!(caption_placed_first, pair, choice, at),
                Some(_) => msg!(caption_placed_next, pair, choice, at),
            };
            Tone::Now.says(msg!(tag_place), text)
        }
        LastEvent::DeadEnd(queen) => {
            let pair = program.pair(queen);
            let at = next(queen);
            Tone::Failure.says(msg!(tag_dead_end), msg!(caption_dead_end, pair, at, choice))
        }
        LastEvent::Solved { number: solution, .. } => {
            let pairs = program.pairs(state.queens.iter().copied());
            let text = match counters.all_solutions {
                Some(total) if !program.first => msg!(caption_solution_of, solution, total, pairs),
                _ => msg!(caption_solution, solution, pairs),
            };
            let solved = Tone::Solved.says(msg!(tag_solved), text);
            if program.first { solved.and(msg!(caption_stops_at_solution)) } else { solved }
        }
        LastEvent::Rejected { square, is_dead_end: true } => Tone::Failure
            .says(msg!(tag_dead_end), why_rejected(square, state))
            .and(pruned(square, state, true)),
        LastEvent::Rejected { square, .. } => rejection(square, state),
        LastEvent::Removed(queen) => {
            let pair = program.pair(queen);
            let text = if program.prints_after(size, queen) {
                msg!(caption_removed_after_printing, pair)
            } else {
                msg!(caption_removed, choice, at = next(queen), pair)
            };
            Tone::Failure.says(msg!(tag_backtrack), text)
        }
        LastEvent::Abandoned(_) | LastEvent::InvalidStep => {
            Tone::Failure.says(msg!(tag_wrong), msg!(caption_no_such_step))
        }
        LastEvent::Finished(_) => {
            let at = program.level_at(0);
            let count = counters.solutions;
            Tone::Neutral.says(
                msg!(tag_finished),
                msg!(caption_finished, choice, at, size, count = Message::exact(count)),
            )
        }
    }
}

pub fn rejection(square: Square, state: &SearchState) -> Sentence {
    Tone::Failure
        .says(msg!(tag_prune), why_rejected(square, state))
        .and(pruned(square, state, false))
}

/// Names the attacker, and the value or the equation by which the program's test has found her.
fn why_rejected(square: Square, state: &SearchState) -> Message {
    let program = state.program;
    let pair = state.program.pair(square);
    let (Some(attacker), Some(element)) = (state.attacker(square), state.blocking_element(square))
    else {
        return msg!(caption_rejected, pair);
    };
    let element = program.element_name(element);
    let language = program.language;
    let line = program.same_line(attacker, square);
    let by = program.pair(attacker);
    let truth = match program.safety {
        Safety::Flags => language.truth(program.flag_value(true)).to_owned(),
        Safety::Grid => language.quoted('Q'),
        Safety::Scan => {
            let [k, level, choice] =
                [attacker.column.offset(), square.column.offset(), square.row.offset()]
                    .map(|offset| program.number(offset));
            let equation = if attacker.row == square.row {
                format!("{element} == {choice}")
            } else {
                format!("abs({element} - {choice}) == {level} - {k}")
            };
            return msg!(caption_rejected_by_equation, pair, line, by, equation);
        }
    };
    msg!(caption_rejected_by_value, pair, line, by, element, truth)
}

/// How many full boards a failed test of `square` rules out.
fn pruned(square: Square, state: &SearchState, is_dead_end: bool) -> Message {
    let n = state.size.n();
    let boards = grouped(boards_through(square, state.size));
    let choice = state.program.choice();
    let at = state.program.level_at(square.column.offset());
    let left = n - square.column.number();
    if is_dead_end {
        msg!(caption_prunes_last, n, left, boards, choice, at)
    } else {
        msg!(caption_prunes, n, left, boards)
    }
}

/// What stands on `square` or attacks it, and what the program knows of that.
pub fn about(square: Square, state: &SearchState) -> Sentence {
    let program = state.program;
    let board = state.board();
    let pair = program.pair(square);
    let attackers: Vec<Square> = board.attackers(square).map(|(queen, _)| queen).collect();
    let in_level = attackers.iter().copied().find(|queen| queen.column == square.column);
    let attack = |queen: Square| (program.pair(queen), program.same_line(queen, square));
    let text = match attackers[..] {
        _ if board.has_queen(square) => msg!(caption_holds_queen, pair),
        [] if state.tried().any(|tried| tried == square) => msg!(caption_safe_but_tried, pair),
        [] => msg!(caption_safe, pair),
        [only] => {
            let (by, line) = attack(only);
            msg!(caption_attacked_once, pair, line, by)
        }
        [first, second] => {
            let [(by, line), (other, other_line)] = [first, second].map(attack);
            msg!(caption_attacked_twice, pair, line, by, other_line, other)
        }
        // The board shows their lines, which would not fit here.
        _ => {
            let others = attackers.iter().copied().filter(|&queen| Some(queen) != in_level);
            let pairs = program.pairs(others);
            let level = program.level();
            match in_level.map(|queen| program.pair(queen)) {
                Some(by) => msg!(caption_attacked_often_and_in_level, pair, pairs, level, by),
                None => msg!(caption_attacked_often, pair, pairs),
            }
        }
    };
    let sentence = Tone::Pointer.says(msg!(tag_inspect), text);
    match &state.interpreter {
        Some(interpreter) => sentence.and(test_of(square, interpreter, state, in_level.is_some())),
        None => sentence,
    }
}

/// What the program's test would make of `square`.
fn test_of(
    square: Square,
    interpreter: &Interpreter,
    state: &SearchState,
    shares_level: bool,
) -> Message {
    let program = state.program;
    let tested = interpreter.after_testing(square);
    let level = program.level();
    if program.safety == Safety::Flags {
        let readings = arrays::readings(&tested);
        return if shares_level {
            msg!(caption_readings_omit_level, readings, level)
        } else {
            msg!(caption_readings, readings)
        };
    }
    let call = stack::call_of_test(&tested);
    let truth = program.language.truth(tested.outcome == Outcome::Ran);
    match square.column.offset().cmp(&state.queens.len()) {
        Ordering::Less => msg!(caption_test_sees_earlier_only, call, truth, level),
        Ordering::Equal => msg!(caption_test_gives, call, truth),
        Ordering::Greater => msg!(caption_not_tested_yet, level),
    }
}
