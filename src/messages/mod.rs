//! Turning messages into text. Every word that a user reads is in `assets/locales`.
//!
//! `msg!` makes a [`Message`], which says what is meant, and holds the numbers and squares that
//! it needs. Only a [`Locale`] turns it into text, and each language writes each sentence whole.

#[macro_use]
mod message;

mod errors;
mod locale;
mod strategies;

#[cfg(test)]
pub mod tests;

pub use errors::BadFlag;
pub use locale::Locale;
pub use message::{Argument, Message, NamedLine, catalog};
