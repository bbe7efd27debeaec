//! One sentence on a line that only the iterative program has, or that means something else there.

use crate::app::{Sentence, Tone};
use crate::messages::msg;
use crate::program::StatementKind::*;
use crate::program::{Interpreter, Outcome};

/// `None` for a line that the recursive program's sentence explains.
pub fn of(interpreter: &Interpreter, tone: Tone) -> Option<Sentence> {
    let program = interpreter.code.program;
    let ([i, j], choice) = (program.variables(), program.choice());
    let at = program.level_at(interpreter.level());
    let (number, value) = (at.number, interpreter.local(j)?);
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
