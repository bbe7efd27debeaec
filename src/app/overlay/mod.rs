//! What can lie on top of a view: the help, a question that wants a number, or the menu.

mod menu;
mod prompt;
mod update;

pub use menu::{Choices, MenuRow, Setting};
pub use prompt::{Prompt, Question};

#[derive(Clone, Debug)]
pub enum Overlay {
    Help {
        page: usize,
    },
    Prompt(Prompt),
    /// With the setting that is selected.
    Menu(Setting),
}
