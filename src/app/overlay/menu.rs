//! The menu that chooses the program, and the language of the screen.

use clap::ValueEnum;
use strum::VariantArray;

use crate::messages::{Locale, Message};
use crate::program::{Bug, By, Language, Program, Safety, spelling};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Setting {
    Language,
    By,
    From,
    Safety,
    First,
    Iterative,
    Locale,
    Bug,
}

/// All that the menu sets.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Choices {
    pub(super) program: Program,
    pub(super) locale: Locale,
}

/// One line of the menu.
pub struct MenuRow {
    pub label: Message,
    /// Each with what choosing it gives.
    pub options: Vec<(Message, Choices)>,
    pub chosen: usize,
}

impl Setting {
    pub fn row(self, now: Choices) -> MenuRow {
        let label = match self {
            Self::Language => msg!(menu_code_language),
            Self::By => msg!(menu_fills),
            Self::From => msg!(menu_counts_from),
            Self::Safety => msg!(menu_safety_test),
            Self::First => msg!(menu_finds),
            Self::Iterative => msg!(menu_uses),
            Self::Locale => msg!(menu_screen_language),
            Self::Bug => msg!(menu_bug),
        };
        let options = self.options(now);
        let chosen = options.iter().position(|(_, option)| *option == now).unwrap_or(0);
        MenuRow { label, options, chosen }
    }

    fn options(self, Choices { program, locale }: Choices) -> Vec<(Message, Choices)> {
        let option = |name: Message, program: Program| (name, Choices { program, locale });
        match self {
            Self::Language => each(|language: Language| {
                option(Message::verbatim(language.name()), Program { language, ..program })
            }),
            Self::By => vec![
                option(msg!(menu_by_columns), Program { by: By::Columns, ..program }),
                option(msg!(menu_by_rows), Program { by: By::Rows, ..program }),
            ],
            Self::From => {
                each(|from| option(Message::verbatim(spelling(&from)), Program { from, ..program }))
            }
            Self::Safety => vec![
                option(msg!(menu_flags), Program { safety: Safety::Flags, ..program }),
                option(msg!(menu_scan), Program { safety: Safety::Scan, ..program }),
                option(msg!(menu_grid), Program { safety: Safety::Grid, ..program }),
            ],
            Self::First => vec![
                option(msg!(menu_all_solutions), Program { first: false, ..program }),
                option(msg!(menu_first_only), Program { first: true, ..program }),
            ],
            Self::Iterative => vec![
                option(msg!(menu_recursion), Program { iterative: false, ..program }),
                option(msg!(menu_loop_and_stack), Program { iterative: true, ..program }),
            ],
            Self::Locale => each(|locale: Locale| {
                (Message::verbatim(locale.text(msg!(language_name))), Choices { program, locale })
            }),
            Self::Bug => {
                let none = option(msg!(menu_no_bug), Program { bug: None, ..program });
                let bugs =
                    each(|bug: Bug| option(bug.name(), Program { bug: Some(bug), ..program }));
                [vec![none], bugs].concat()
            }
        }
    }
}

/// An option for each value of a flag.
fn each<T: ValueEnum + Copy>(option: impl Fn(T) -> (Message, Choices)) -> Vec<(Message, Choices)> {
    T::value_variants().iter().map(|&value| option(value)).collect()
}
