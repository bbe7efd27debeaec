//! Choices that hold in every view and for every board size.

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub theme: ThemeName,
    pub ascii: bool,
    pub hides_attacks: bool,
    pub is_still: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    Mono,
}
