//! Choices that outlive a change of board size.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub theme: ThemeName,
    pub ascii: bool,
    pub language: Language,
    pub hides_attacks: bool,
    /// Whether each safety test is a stop of its own.
    pub every_test: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    Mono,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Language {
    #[default]
    #[value(alias = "c++")]
    Cpp,
    Python,
    Java,
}
