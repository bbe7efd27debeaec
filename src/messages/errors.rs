//! Errors as messages, so that they too get their language only when they are shown.

use std::{fmt, io};

use super::{Locale, Message};

/// Why a flag is refused. A page's address holds the same flags, but a page has no command line to
/// speak of.
#[derive(Clone, Debug)]
pub struct BadFlag {
    pub on_command_line: Message,
    pub in_address: Message,
}

impl BadFlag {
    pub fn new(on_command_line: Message, in_address: Message) -> Self {
        Self { on_command_line, in_address }
    }

    /// For a wording that suits both.
    pub fn anywhere(message: Message) -> Self {
        Self::new(message.clone(), message)
    }

    /// For a flag that does not go with the others.
    pub fn conflict(on_command_line: Message) -> Self {
        Self::new(on_command_line, msg!(page_does_not_fit))
    }

    /// For a number that must be from `least` to `most`.
    pub fn out_of_range(on_command_line: Message, least: u128, most: impl Into<u128>) -> Self {
        Self::new(on_command_line, msg!(page_between, least, most = most.into()))
    }

    /// Names the flag. The page quotes that part of the address itself.
    pub fn about(self, flag: &str) -> Self {
        Self::new(Message::about(flag, self.on_command_line), self.in_address)
    }
}

impl Message {
    /// The message that `error` carries, or else the system's error in it.
    pub fn of_error(error: &anyhow::Error) -> Self {
        let system = error.downcast_ref::<io::Error>();
        let inside = system.and_then(io::Error::get_ref).and_then(|inner| inner.downcast_ref());
        let of_flag = error.downcast_ref::<BadFlag>().map(|bad| &bad.on_command_line);
        if let Some(message) = error.downcast_ref::<Self>().or(inside).or(of_flag) {
            return message.clone();
        }
        let text = format!("{error:#}");
        match system.map(io::Error::kind) {
            Some(io::ErrorKind::NotFound) => msg!(error_not_found, text),
            Some(io::ErrorKind::PermissionDenied) => msg!(error_permission_denied, text),
            Some(io::ErrorKind::IsADirectory) => msg!(error_is_directory, text),
            Some(io::ErrorKind::StorageFull) => msg!(error_disk_full, text),
            _ => msg!(error_system, text),
        }
    }

    /// Says which file or flag `cause` is about.
    pub fn about(name: &str, cause: Self) -> Self {
        msg!(error_about, name, cause)
    }
}

impl std::error::Error for Message {}
impl std::error::Error for BadFlag {}

/// For a test or a panic. A user gets [`Message::of_error`], in their own language.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Locale::ENGLISH.text(self))
    }
}

impl fmt::Display for BadFlag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.on_command_line.fmt(f)
    }
}
