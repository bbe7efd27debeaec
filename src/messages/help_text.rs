//! Messages as clap's help texts, so that a flag can say `#[arg(help = msg!(usage_size))]`.

use std::cell::Cell;

use clap::builder::StyledStr;

use super::{Locale, Message};

thread_local! {
    /// clap's derive has no way to pass a value to its attributes, so the language waits here.
    static HELP_LOCALE: Cell<Locale> = Cell::default();
}

impl Locale {
    /// Writes all help that this thread builds from now on in this language.
    pub fn use_for_help(self) {
        HELP_LOCALE.set(self);
    }

    pub fn of_help() -> Self {
        HELP_LOCALE.get()
    }
}

impl From<Message> for StyledStr {
    fn from(message: Message) -> Self {
        Locale::of_help().text(message).into()
    }
}
