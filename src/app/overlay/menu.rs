//! The menu that chooses the program, and the language of the screen.

use clap::ValueEnum;

use crate::messages::{Locale, Message, msg};
use crate::program::{Bug, By, Language, Origin, Program, Safety, spelling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub setting: Setting,
    pub label: Message,
    /// Each with what choosing it gives.
    pub options: Vec<(Message, Choices)>,
    pub chosen: usize,
}

impl Setting {
    pub const ALL: [Self; 8] = [
        Self::Language,
        Self::By,
        Self::From,
        Self::Safety,
        Self::First,
        Self::Iterative,
        Self::Locale,
        Self::Bug,
    ];

    pub fn row(self, now: Choices) -> MenuRow {
        let Choices { program, locale } = now;
        let with = |program: Program| Choices { program, locale };
        let (label, options) = match self {
            Self::Language => (
                msg!(menu_code_language),
                each(|language: Language| {
                    (Message::verbatim(language.name()), with(Program { language, ..program }))
                }),
            ),
            Self::By => (
                msg!(menu_fills),
                vec![
                    (msg!(menu_by_columns), with(Program { by: By::Columns, ..program })),
                    (msg!(menu_by_rows), with(Program { by: By::Rows, ..program })),
                ],
            ),
            Self::From => (
                msg!(menu_counts_from),
                each(|from: Origin| {
                    (Message::verbatim(from as u8), with(Program { from, ..program }))
                }),
            ),
            Self::Safety => (
                msg!(menu_safety_test),
                vec![
                    (msg!(menu_flags), with(Program { safety: Safety::Flags, ..program })),
                    (msg!(menu_scan), with(Program { safety: Safety::Scan, ..program })),
                    (msg!(menu_grid), with(Program { safety: Safety::Grid, ..program })),
                ],
            ),
            Self::First => (
                msg!(menu_finds),
                vec![
                    (msg!(menu_all_solutions), with(Program { first: false, ..program })),
                    (msg!(menu_first_only), with(Program { first: true, ..program })),
                ],
            ),
            Self::Iterative => (
                msg!(menu_uses),
                vec![
                    (msg!(menu_recursion), with(Program { iterative: false, ..program })),
                    (msg!(menu_loop_and_stack), with(Program { iterative: true, ..program })),
                ],
            ),
            Self::Locale => (
                msg!(menu_screen_language),
                each(|locale: Locale| {
                    (
                        Message::verbatim(locale.text(msg!(language_name))),
                        Choices { program, locale },
                    )
                }),
            ),
            Self::Bug => {
                let mut options = each(|bug: Bug| {
                    (Message::verbatim(spelling(&bug)), with(Program { bug: Some(bug), ..program }))
                });
                options.insert(0, (msg!(menu_no_bug), with(Program { bug: None, ..program })));
                (msg!(menu_bug), options)
            }
        };
        let chosen = options.iter().position(|(_, option)| *option == now).unwrap_or(0);
        MenuRow { setting: self, label, options, chosen }
    }
}

/// An option for each value of a flag.
fn each<T: ValueEnum + Copy>(option: impl Fn(T) -> (Message, Choices)) -> Vec<(Message, Choices)> {
    T::value_variants().iter().map(|&value| option(value)).collect()
}
