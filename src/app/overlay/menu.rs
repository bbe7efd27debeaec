//! The menu that chooses the program, and the language of the screen.

use clap::ValueEnum;

use crate::messages::{Label, Locale, Message};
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
    pub label: Label,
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
                Label::CodeLanguage,
                each(|language: Language| {
                    (Message::verbatim(language.name()), with(Program { language, ..program }))
                }),
            ),
            Self::By => (
                Label::Fills,
                vec![
                    (Label::ByColumns.into(), with(Program { by: By::Columns, ..program })),
                    (Label::ByRows.into(), with(Program { by: By::Rows, ..program })),
                ],
            ),
            Self::From => (
                Label::CountsFrom,
                each(|from: Origin| {
                    (Message::verbatim(from as u8), with(Program { from, ..program }))
                }),
            ),
            Self::Safety => (
                Label::SafetyTest,
                vec![
                    (Label::Flags.into(), with(Program { safety: Safety::Flags, ..program })),
                    (Label::Scan.into(), with(Program { safety: Safety::Scan, ..program })),
                    (Label::Grid.into(), with(Program { safety: Safety::Grid, ..program })),
                ],
            ),
            Self::First => (
                Label::Finds,
                vec![
                    (Label::AllSolutions.into(), with(Program { first: false, ..program })),
                    (Label::FirstOnly.into(), with(Program { first: true, ..program })),
                ],
            ),
            Self::Iterative => (
                Label::Uses,
                vec![
                    (Label::Recursion.into(), with(Program { iterative: false, ..program })),
                    (Label::LoopAndStack.into(), with(Program { iterative: true, ..program })),
                ],
            ),
            Self::Locale => (
                Label::ScreenLanguage,
                each(|locale: Locale| {
                    (Message::verbatim(locale.name()), Choices { program, locale })
                }),
            ),
            Self::Bug => {
                let mut options = each(|bug: Bug| {
                    (Message::Verbatim(spelling(&bug)), with(Program { bug: Some(bug), ..program }))
                });
                options.insert(0, (Label::NoBug.into(), with(Program { bug: None, ..program })));
                (Label::Bug, options)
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
