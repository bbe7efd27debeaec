//! One sentence on a line that only the iterative program has, or that means something else there.

use crate::app::Tone;
use crate::app::sentence::Sentence;
use crate::messages::{LineCaption, Tag};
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
        (Start, _) => (Tag::Start, LineCaption::StartsWithEmptyStack { pairs }),
        (Mark, _) => (Tag::Mark, LineCaption::Marks { choice, pairs }),
        (Descend, _) => (Tag::Next, LineCaption::Descends { i, number, j }),
        (Base, Outcome::Ran) => (Tag::Full, LineCaption::BoardIsFull { i, number }),
        (Base, _) => (Tag::NotFull, LineCaption::BoardIsNotFull { i, number }),
        (BaseReturn, _) => (Tag::Return, LineCaption::OneReturnEnds),
        (EndChoices, _) => (Tag::Next, LineCaption::SkipsChoices { j, choice }),
        (NextChoice, _) => (Tag::Next, LineCaption::NextChoice { j, value }),
        (PopLoop, Outcome::Ran) => (Tag::Loop, LineCaption::MustPop { j, choice }),
        (PopLoop, _) if pairs.is_empty() && interpreter.globals.stack.is_empty() => {
            (Tag::Loop, LineCaption::NothingToPop)
        }
        (PopLoop, _) => (Tag::Loop, LineCaption::NeedNotPop { choice, at }),
        (Pop, _) => (Tag::Pop, LineCaption::Popped { value, i, j, pairs }),
        (IndexAgain, _) => (Tag::Index, LineCaption::IndexesAgain { choice }),
        _ => return None,
    };
    Some(tone.says(tag, text))
}
