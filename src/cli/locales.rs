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
        Self { user: given.unwrap_or_else(of_system), results: given.unwrap_or_default() }
    }
}

fn of_system() -> Locale {
    // sys-locale reads no variable on Windows and macOS, but a user who sets this one means it.
    let chosen = std::env::var("LC_ALL").ok().filter(|tag| !tag.is_empty());
    let chosen = chosen.filter(|_| cfg!(any(windows, target_os = "macos")));
    let tag = chosen.or_else(sys_locale::get_locale).unwrap_or_default();
    Locale::of_tag(&tag.replace(['_', '.'], "-"))
}
