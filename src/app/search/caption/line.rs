//! One sentence on a line of the program that has run between two stops.

use crate::app::search::snapshot::stack;
use crate::app::{Sentence, Tone};
use crate::program::StatementKind::*;
use crate::program::{Interpreter, Outcome, Safety};
use crate::timeline::{LastEvent, SearchState};

/// `None` for a line that the sentence of its stop explains.
pub fn of(state: &SearchState) -> Option<Sentence> {
    let program = state.program;
    let interpreter = state.interpreter.as_ref()?;
    if interpreter.is_testing() {
        return of_test(interpreter, state.tone());
    }
    if program.iterative
        && state.is_between_stops
        && let Some(sentence) = of_iterative(interpreter, state.tone())
    {
        return Some(sentence);
    }
    let [i, j] = program.variables();
    let level = program.level();
    let choice = program.choice();
    let [call, callee] = [state.level, state.level + 1].map(|level| stack::call(program, level));
    let at = program.level_at(state.level);
    let number = program.number(state.level);
    let pairs = program.pairs(interpreter.square());
    let [value, u, d] = [j, "u", "d"].map(|name| interpreter.local(name).unwrap_or(0));
    let is_solved = matches!(state.last_event, LastEvent::Solved { .. });
    // Only a program that stops at the first solution returns a value.
    let truth = program.language.truth(is_solved);
    let has_returned = interpreter.returned.is_some();
    let (tag, text) = match state.statement_between_stops()? {
        (_, Outcome::Finished) if !is_solved || !program.first => return None,
        (_, Outcome::Finished) => (msg!(tag_finished), msg!(code_finishes_solved, call, truth)),
        (Enter, _) => (msg!(tag_new_call), msg!(code_call_starts, call, j)),
        (Base, Outcome::Ran) => (msg!(tag_base_case), msg!(code_is_base_case, i, number)),
        (Base, _) => (msg!(tag_base_case), msg!(code_is_not_base_case, i, number)),
        (BaseReturn, _) if program.first => {
            (msg!(tag_return), msg!(code_base_case_returns_value, truth))
        }
        (BaseReturn, _) => (msg!(tag_return), msg!(code_base_case_returns)),
        (Loop, Outcome::Ran) => (msg!(tag_loop), msg!(code_loop_tries, j, value, pairs)),
        (Loop, _) => (msg!(tag_loop), msg!(code_loop_ends, choice, at)),
        (Index, _) => (msg!(tag_index), msg!(code_diagonals, pairs, u, d)),
        (Test, _) => (msg!(tag_test), msg!(code_test_passes, pairs)),
        (Record, _) => {
            let element = program.element_name(*interpreter.elements(Record).first()?);
            match program.safety {
                Safety::Flags => (msg!(tag_store), msg!(code_stores_before_marking, element)),
                Safety::Scan | Safety::Grid => (msg!(tag_store), msg!(code_stores, element)),
            }
        }
        (Call, _) if has_returned && program.first => {
            (msg!(tag_return), msg!(code_has_returned_value, callee, truth, j, value))
        }
        (Call, _) if has_returned => (msg!(tag_return), msg!(code_has_returned, callee, j, value)),
        (Call, Outcome::Calls) => (msg!(tag_call), msg!(code_calls, call, callee)),
        (Call, _) => (msg!(tag_call), msg!(code_makes_no_call, i, number)),
        (PassUp, _) => (msg!(tag_return), msg!(code_returns_success, call, truth, pairs)),
        (GiveUp, _) => (msg!(tag_return), msg!(code_returns_failure, call, truth)),
        (EarlyReturn, _) => (msg!(tag_test), msg!(code_continues_to_undo, level)),
        _ => return None,
    };
    Some(state.tone().says(tag, text))
}

/// A line that only the iterative program has, or that means something else there.
/// `None` for a line that the recursive program's sentence explains.
fn of_iterative(interpreter: &Interpreter, tone: Tone) -> Option<Sentence> {
    let program = interpreter.code.program;
    let [i, j] = program.variables();
    let choice = program.choice();
    let at = program.level_at(interpreter.level());
    let number = at.number;
    let value = interpreter.local(j)?;
    let pairs = program.pairs(interpreter.square());
    let (tag, text) = match interpreter.last_statement() {
        (Start, _) => (msg!(tag_start), msg!(code_starts_with_empty_stack, pairs)),
        (Mark, _) => (msg!(tag_mark), msg!(code_marks, choice, pairs)),
        (Descend, _) => (msg!(tag_next), msg!(code_descends, i, number, j)),
        (Base, Outcome::Ran) => (msg!(tag_full), msg!(code_board_is_full, i, number)),
        (Base, _) => (msg!(tag_not_full), msg!(code_board_is_not_full, i, number)),
        (BaseReturn, _) => (msg!(tag_return), msg!(code_one_return_ends)),
        (EndChoices, _) => (msg!(tag_next), msg!(code_skips_choices, j, choice)),
        (NextChoice, _) => (msg!(tag_next), msg!(code_next_choice, j, value)),
        (PopLoop, Outcome::Ran) => (msg!(tag_loop), msg!(code_must_pop, j, choice)),
        (PopLoop, _) if pairs.is_empty() && interpreter.globals.stack.is_empty() => {
            (msg!(tag_loop), msg!(code_nothing_to_pop))
        }
        (PopLoop, _) => (msg!(tag_loop), msg!(code_need_not_pop, choice, at)),
        (Pop, _) => (msg!(tag_pop), msg!(code_popped, value, i, j, pairs)),
        (IndexAgain, _) => (msg!(tag_index), msg!(code_indexes_again, choice)),
        _ => return None,
    };
    Some(tone.says(tag, text))
}

/// A line of `isSafe`.
fn of_test(interpreter: &Interpreter, tone: Tone) -> Option<Sentence> {
    let program = interpreter.code.program;
    let tested = interpreter.square()?;
    let call = stack::call_of_test(interpreter);
    let pair = program.pair(tested);
    let [no, yes] = [false, true].map(|value| program.language.truth(value));
    let is_scan = program.safety == Safety::Scan;
    let pairs = program.pairs(interpreter.examined());
    let frame = interpreter.frames.last()?;
    let choice = program.choice();
    let variables = frame.describe(&["k", "r", "c"]);
    let (tag, text) = match interpreter.last_statement() {
        (Test, _) => {
            let caller = stack::call(program, interpreter.level());
            let text = msg!(code_calls_test, caller, call);
            return Some(tone.says(msg!(tag_call), text).and(msg!(code_how_to_follow_test)));
        }
        (EnterTest, _) => {
            let text = msg!(code_test_starts, call);
            return Some(tone.says(msg!(tag_new_call), text).and(msg!(code_how_to_leave_test)));
        }
        (TestLoop, Outcome::Ran) if is_scan => {
            (msg!(tag_loop), msg!(code_looks_at_queen, variables, pairs))
        }
        (TestLoop, Outcome::Ran) => (msg!(tag_loop), msg!(code_looks_at_square, variables, pairs)),
        (TestLoop, _) if is_scan => (msg!(tag_loop), msg!(code_no_more_queens)),
        (TestLoop, _) => (msg!(tag_loop), msg!(code_no_more_squares)),
        (Walk, _) if pairs.is_empty() => (msg!(tag_next), msg!(code_diagonal_ends, variables)),
        (Walk, _) => (msg!(tag_next), msg!(code_diagonal_continues, variables, pairs)),
        (CompareLine, Outcome::Ran) => {
            (msg!(tag_compare), msg!(code_in_same_line, pairs, choice, pair))
        }
        (CompareLine, _) => (msg!(tag_compare), msg!(code_not_in_same_line, pairs, choice, pair)),
        (CompareDiagonal, Outcome::Ran) => (msg!(tag_compare), msg!(code_on_diagonal, pairs, pair)),
        (CompareDiagonal, _) => (msg!(tag_compare), msg!(code_not_on_diagonal, pairs, pair)),
        (CompareSquare, Outcome::Ran) => {
            (msg!(tag_compare), msg!(code_square_has_attacker, pairs, pair))
        }
        (CompareSquare, _) => (msg!(tag_compare), msg!(code_square_is_empty, pairs)),
        (ReturnUnsafe, _) => (msg!(tag_return), msg!(code_test_fails, call, truth = no)),
        _ => (msg!(tag_return), msg!(code_test_succeeds, pair, call, truth = yes)),
    };
    Some(tone.says(tag, text))
}
