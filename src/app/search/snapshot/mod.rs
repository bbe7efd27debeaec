//! What a debugger would show of the program: its code, its calls and its variables.

pub mod arrays;
pub mod code;
pub mod stack;
pub mod traced;

pub use arrays::{ArrayTable, Variables};
pub use code::{CodeLine, CodeView};
pub use stack::{Frame, StackEntry, StackView};
pub use traced::TracedView;
