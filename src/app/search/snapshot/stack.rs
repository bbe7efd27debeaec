//! The open calls, and the stack that the iterative program keeps for itself.

use crate::app::{Emphasis, Tone};
use crate::messages::Message;
use crate::program::StatementKind::*;
use crate::program::{Interpreter, Outcome, Program};
use crate::timeline::StepSize;

pub struct StackView {
    pub frames: Vec<Frame>,
    /// From the bottom up. A recursive program has no such stack.
    pub entries: Option<Vec<StackEntry>>,
}

pub struct StackEntry {
    pub value: i32,
    /// The queen that it stands for.
    pub queen: String,
    pub remark: Message,
    pub emphasis: Emphasis,
}

#[derive(Clone, Debug)]
pub struct Frame {
    /// As in `solve(i=3)`.
    pub call: String,
    /// As in `j=5`, or empty before the loop starts.
    pub locals: String,
    pub doing: Message,
    pub emphasis: Emphasis,
}

impl StackView {
    pub fn of(interpreter: &Interpreter, step_size: StepSize, tone: Tone) -> Self {
        let entries = interpreter.code.program.iterative.then(|| entries(interpreter));
        Self { frames: frames(interpreter, step_size, tone), entries }
    }
}

/// As in `solve(i=3)`.
pub fn call(program: Program, level: usize) -> String {
    if program.iterative {
        return "solve()".to_owned();
    }
    format!("solve({}={})", program.variables()[0], program.number(level))
}

/// As in `isSafe(3, 2)`, for the square that the program is working on.
pub fn call_of_test(interpreter: &Interpreter) -> String {
    let [row, col] = ["row", "col"].map(|name| interpreter.local(name).unwrap_or(0));
    format!("{}({row}, {col})", interpreter.code.program.language.is_safe())
}

fn entries(interpreter: &Interpreter) -> Vec<StackEntry> {
    let program = interpreter.code.program;
    let (kind, _) = interpreter.last_statement();
    let mut values = interpreter.globals.stack.clone();
    // The entry that has just been popped is still drawn, above the top.
    let height = values.len();
    if matches!(kind, Pop | IndexAgain | Undo) {
        values.extend(interpreter.local(program.variables()[1]));
    }
    let mut entries = Vec::new();
    for (level, value) in values.into_iter().enumerate() {
        let (remark, emphasis) = match kind {
            _ if level == height => (msg!(stack_popped), Emphasis::Foreground(Tone::Failure)),
            _ if level + 1 < height => (Message::BLANK, Emphasis::Plain),
            Push => (msg!(stack_pushed), Emphasis::Foreground(Tone::Now)),
            _ => (msg!(stack_top), Emphasis::Foreground(Tone::Neutral)),
        };
        let queen = program.pairs(interpreter.square_at(value, program.number(level) as i32));
        entries.push(StackEntry { value, queen, remark, emphasis });
    }
    entries
}

fn frames(interpreter: &Interpreter, step_size: StepSize, tone: Tone) -> Vec<Frame> {
    let program = interpreter.code.program;
    let [parameter, choice] = program.variables();
    let mut frames = Vec::new();
    for (level, frame) in interpreter.frames.iter().enumerate() {
        let is_running = level + 1 == interpreter.frames.len();
        let (call, locals) = if frame.is_test() {
            (call_of_test(interpreter), frame.describe(&["k", "r", "c"]))
        } else if program.iterative {
            (call(program, level), frame.describe(&[parameter, choice]))
        } else {
            (call(program, level), frame.describe(&[choice]))
        };
        frames.push(Frame {
            call,
            locals,
            doing: if is_running { doing(interpreter) } else { msg!(stack_waits) },
            emphasis: if is_running { Emphasis::Foreground(tone) } else { Emphasis::Plain },
        });
    }
    if let Some(result) = just_returned(interpreter, step_size) {
        frames.push(Frame {
            call: call(program, frames.len()),
            locals: String::new(),
            doing: if program.first {
                msg!(stack_returned_value, truth = program.language.truth(result))
            } else {
                msg!(stack_returned)
            },
            emphasis: Emphasis::Faint,
        });
    }
    frames
}

fn doing(interpreter: &Interpreter) -> Message {
    let language = interpreter.code.program.language;
    let returns = |value: bool| msg!(stack_returns_value, truth = language.truth(value));
    match interpreter.last_statement() {
        (Call, _) if interpreter.returned.is_none() => msg!(stack_calls),
        (Test, Outcome::Calls) => msg!(stack_calls),
        (Push, _) => msg!(stack_pushes),
        (Pop | IndexAgain | Undo, _) if interpreter.code.program.iterative => msg!(stack_pops),
        (Base, _) if interpreter.code.program.iterative => msg!(stack_continues),
        (Descend | EndChoices | NextChoice | PopLoop, _) => msg!(stack_continues),
        (Call | EarlyReturn | Undo | MissingUndo, _) => msg!(stack_resumes),
        (Print, _) => msg!(stack_prints),
        (Loop, Outcome::False) => msg!(stack_ends),
        (Test, Outcome::False) => msg!(stack_prunes),
        (Loop | Index | Test, _) => msg!(stack_tests),
        (Record | Mark, _) => msg!(stack_places),
        (TestLoop | Walk | CompareLine | CompareDiagonal | CompareSquare, _) => msg!(stack_looks),
        (GiveUp | ReturnUnsafe, _) => returns(false),
        (ReturnSafe, _) => returns(true),
        (BaseReturn | PassUp, _) if interpreter.code.program.first => returns(true),
        (BaseReturn | PassUp, _) => msg!(stack_returns),
        _ => msg!(stack_starts),
    }
}

/// The result of the call of `solve` that has returned since the last thing that the class saw.
fn just_returned(interpreter: &Interpreter, step_size: StepSize) -> Option<bool> {
    let code = &interpreter.code;
    match interpreter.last_statement() {
        (Call, _) | (_, Outcome::Finished) => interpreter.returned,
        (Undo, _) if step_size != StepSize::Lines && !code.program.iterative => {
            // The handout prints in place of its last call.
            let is_last = code.program.prints_after(code.size, interpreter.square()?);
            (!is_last || !code.program.is_handout()).then_some(false)
        }
        _ => None,
    }
}
