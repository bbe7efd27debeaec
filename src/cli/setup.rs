//! What the subcommands that print a program's work have in common.

use crate::app::Conventions;
use crate::messages::Locale;
use crate::program::Program;
use crate::puzzle::Size;

/// The board, the program and the language that the flags have chosen.
#[derive(Clone, Copy)]
pub struct Setup {
    pub size: Size,
    pub program: Program,
    pub locale: Locale,
}

impl Setup {
    /// Flags after a subcommand overrule those before it.
    pub fn with(self, conventions: Conventions) -> Self {
        Self { program: conventions.over(self.program), ..self }
    }
}
