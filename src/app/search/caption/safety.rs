//! One sentence on a line of `isSafe`.

use crate::app::search::snapshot::stack;
use crate::app::{Sentence, Tone};
use crate::messages::msg;
use crate::program::StatementKind::*;
use crate::program::{Interpreter, Outcome, Safety};

pub fn of(interpreter: &Interpreter, tone: Tone) -> Option<Sentence> {
    let (program, tested) = (interpreter.code.program, interpreter.square()?);
    let (call, pair) = (stack::call_of_test(interpreter), program.pair(tested));
    let [no, yes] = [false, true].map(|value| program.language.truth(value));
    let is_scan = program.safety == Safety::Scan;
    let pairs = program.pairs(interpreter.examined());
    let frame = interpreter.frames.last()?;
    let (choice, variables) = (program.choice(), frame.describe(&["k", "r", "c"]));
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
