//! One sentence on a line of the program that has run between two stops.

use super::{iterative, safety};
use crate::app::search::snapshot::stack;
use crate::app::sentence::Sentence;
use crate::messages::{LineCaption, Tag};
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
        (_, Outcome::Finished) => (Tag::Finished, LineCaption::FinishesSolved { call, truth }),
        (Enter, _) => (Tag::NewCall, LineCaption::CallStarts { call, j }),
        (Base, Outcome::Ran) => (Tag::BaseCase, LineCaption::IsBaseCase { i, number }),
        (Base, _) => (Tag::BaseCase, LineCaption::IsNotBaseCase { i, number }),
        (BaseReturn, _) if program.first => {
            (Tag::Return, LineCaption::BaseCaseReturnsValue { truth })
        }
        (BaseReturn, _) => (Tag::Return, LineCaption::BaseCaseReturns),
        (Loop, Outcome::Ran) => (Tag::Loop, LineCaption::LoopTries { j, value, pairs }),
        (Loop, _) => (Tag::Loop, LineCaption::LoopEnds { choice, at }),
        (Index, _) => (Tag::Index, LineCaption::Diagonals { pairs, u, d }),
        (Test, _) => (Tag::Test, LineCaption::TestPasses { pairs }),
        (Record, _) => {
            let element = program.element_name(*interpreter.elements(Record).first()?);
            match program.safety {
                Safety::Flags => (Tag::Store, LineCaption::StoresBeforeMarking { element }),
                Safety::Scan | Safety::Grid => (Tag::Store, LineCaption::Stores { element }),
            }
        }
        (Call, _) if has_returned && program.first => {
            (Tag::Return, LineCaption::HasReturnedValue { callee, truth, j, value })
        }
        (Call, _) if has_returned => (Tag::Return, LineCaption::HasReturned { callee, j, value }),
        (Call, Outcome::Calls) => (Tag::Call, LineCaption::Calls { call, callee }),
        (Call, _) => (Tag::Call, LineCaption::MakesNoCall { i, number }),
        (PassUp, _) => (Tag::Return, LineCaption::ReturnsSuccess { call, truth, pairs }),
        (GiveUp, _) => (Tag::Return, LineCaption::ReturnsFailure { call, truth }),
        (EarlyReturn, _) => (Tag::Test, LineCaption::ContinuesToUndo { level }),
        _ => return None,
    };
    Some(state.tone().says(tag, text))
}
