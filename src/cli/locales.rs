//! Which language the command line speaks.

use std::ffi::OsString;

use clap::ValueEnum;

use crate::messages::Locale;

#[derive(Clone, Copy)]
pub struct Locales {
    /// For the app, the help and stderr.
    pub user: Locale,
    /// For stdout and files. A script may read those, so they ignore the system's language.
    pub results: Locale,
}

impl Locales {
    /// Looks for `--locale` before clap does, because the help and clap's errors depend on it.
    pub fn of(arguments: &[OsString]) -> Self {
        let mut given = None;
        let mut previous = "";
        for argument in arguments.iter().map(|argument| argument.to_str().unwrap_or_default()) {
            let value = match (previous, argument) {
                (_, "--") => break,
                ("--locale", value) => Some(value),
                _ => argument.strip_prefix("--locale="),
            };
            given = value.and_then(|value| Locale::from_str(value, true).ok()).or(given);
            previous = argument;
        }
        let of_system = || Locale::of_tag(&sys_locale::get_locale().unwrap_or_default());
        Self { user: given.unwrap_or_else(of_system), results: given.unwrap_or_default() }
    }
}
