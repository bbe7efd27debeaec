//! One sentence on a line of the program that has run between two stops.

use super::{iterative, safety};
use crate::app::Sentence;
use crate::app::search::snapshot::stack;
use crate::messages::msg;
use crate::program::StatementKind::*;
use crate::program::{Outcome, Safety};
use crate::timeline::{LastEvent, SearchState};

/// `None` for a line that the sentence of its stop explains.
pub fn of(state: &SearchState) -> Option<Sentence> {
    let (program, interpreter) = (state.program, state.interpreter.as_ref()?);
    if interpreter.is_testing() {
        return safety::of(interpreter, state.tone());
    }
    if program.iterative
        && state.is_between_stops
        && let Some(sentence) = iterative::of(interpreter, state.tone())
    {
        return Some(sentence);
    }
    let ([i, j], level, choice) = (program.variables(), program.level(), program.choice());
    let [call, callee] = [state.level, state.level + 1].map(|level| stack::call(program, level));
    let (at, number) = (program.level_at(state.level), program.number(state.level));
    let pairs = program.pairs(interpreter.square());
    let [value, u, d] = [j, "u", "d"].map(|name| interpreter.local(name).unwrap_or(0));
    let is_solved = matches!(state.last_event, LastEvent::Solved { .. });
    // Only a program that stops at the first solution returns a value.
    let (truth, has_returned) = (program.language.truth(is_solved), interpreter.returned.is_some());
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
