//! What a debugger would show of the program: its code, its calls and its variables.

pub mod arrays;
pub mod code;
pub mod stack;
#[cfg(not(target_family = "wasm"))]
mod traced;
#[cfg(not(target_family = "wasm"))]
mod traced_variables;

pub use arrays::{ArrayRow, ArrayTable, Variables};
pub use code::{CodeLine, CodeView};
pub use stack::*;

use crate::app::Tone;
use crate::messages::Locale;
use crate::timeline::{SearchState, Source};

/// The same for every program, so that no pane needs to know whose it is.
pub struct Snapshot {
    pub code: CodeView,
    /// The recursive listing, to stand beside an iterative one.
    pub recursive_twin: Option<CodeView>,
    pub stack: StackView,
    pub variables: Variables,
    /// The last lines that it has printed. Our own programs print only the list of solutions.
    pub output: Option<Vec<String>>,
}

impl Snapshot {
    /// `None` for a printed trace, whose program is not known. `locale` is for the comments.
    pub fn of(state: &SearchState, tone: Tone, locale: Locale) -> Option<Self> {
        #[cfg(not(target_family = "wasm"))]
        if let Source::Traced(traced) = &state.source {
            let line = traced.log.line(state.record);
            return Some(Self {
                code: line.code(traced, state, locale),
                recursive_twin: None,
                stack: line.stack(traced, tone),
                variables: Variables::of_traced(traced, &line, state.cause_here(), tone),
                output: Some(line.output(traced, state)),
            });
        }
        let interpreter = state.interpreter.as_ref()?;
        Some(Self {
            code: CodeView::of(interpreter, state.step_size, locale),
            recursive_twin: CodeView::recursive_twin(interpreter, state.step_size, locale),
            stack: StackView::of(interpreter, state.step_size, tone),
            variables: Variables::of(interpreter, state.queens.len(), tone),
            output: None,
        })
    }
}
