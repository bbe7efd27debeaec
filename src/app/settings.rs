//! Choices that hold in every view and for every board size.

use clap::ValueEnum;

use crate::messages::{Locale, Message};
use crate::puzzle::MAX_N;

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub locale: Locale,
    pub theme: ThemeName,
    pub ascii: bool,
    pub hides_attacks: bool,
    pub no_motion: bool,
    pub host: Host,
    /// A phone or a tablet, which has neither keys nor a mouse.
    pub is_touch: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Host {
    #[default]
    Terminal,
    Page,
}

impl Host {
    /// A page has no threads, so its jobs must be short enough not to be felt.
    pub fn largest_n(self) -> u8 {
        if self == Self::Terminal { MAX_N as u8 } else { 13 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    Mono,
}

impl ThemeName {
    pub fn name(self) -> Message {
        match self {
            Self::Dark => msg!(theme_dark),
            Self::Light => msg!(theme_light),
            Self::Mono => msg!(theme_mono),
        }
    }
}
