//! One sentence on a line of `isSafe`.

use crate::app::Tone;
use crate::app::search::snapshot::stack;
use crate::app::sentence::Sentence;
use crate::messages::{LineCaption, Tag};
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
            let text = LineCaption::CallsTest { caller, call };
            return Some(tone.says(Tag::Call, text).and(LineCaption::HowToFollowTest));
        }
        (EnterTest, _) => {
            let text = LineCaption::TestStarts { call };
            return Some(tone.says(Tag::NewCall, text).and(LineCaption::HowToLeaveTest));
        }
        (TestLoop, Outcome::Ran) if is_scan => {
            (Tag::Loop, LineCaption::LooksAtQueen { variables, pairs })
        }
        (TestLoop, Outcome::Ran) => (Tag::Loop, LineCaption::LooksAtSquare { variables, pairs }),
        (TestLoop, _) if is_scan => (Tag::Loop, LineCaption::NoMoreQueens),
        (TestLoop, _) => (Tag::Loop, LineCaption::NoMoreSquares),
        (Walk, _) if pairs.is_empty() => (Tag::Next, LineCaption::DiagonalEnds { variables }),
        (Walk, _) => (Tag::Next, LineCaption::DiagonalContinues { variables, pairs }),
        (CompareLine, Outcome::Ran) => {
            (Tag::Compare, LineCaption::InSameLine { pairs, choice, pair })
        }
        (CompareLine, _) => (Tag::Compare, LineCaption::NotInSameLine { pairs, choice, pair }),
        (CompareDiagonal, Outcome::Ran) => (Tag::Compare, LineCaption::OnDiagonal { pairs, pair }),
        (CompareDiagonal, _) => (Tag::Compare, LineCaption::NotOnDiagonal { pairs, pair }),
        (CompareSquare, Outcome::Ran) => {
            (Tag::Compare, LineCaption::SquareHasAttacker { pairs, pair })
        }
        (CompareSquare, _) => (Tag::Compare, LineCaption::SquareIsEmpty { pairs }),
        (ReturnUnsafe, _) => (Tag::Return, LineCaption::TestFails { call, truth: no }),
        _ => (Tag::Return, LineCaption::TestSucceeds { pair, call, truth: yes }),
    };
    Some(tone.says(tag, text))
}
