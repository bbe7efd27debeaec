//! What the user has asked `run` to do.

use std::ffi::OsString;
use std::path::PathBuf;

use encoding_rs::Encoding;

use crate::program::By;
use crate::puzzle::Size;

#[derive(Clone)]
pub struct Request {
    pub file: PathBuf,
    /// That of the file, and so of what it prints.
    pub encoding: &'static Encoding,
    /// Whether it runs in a temporary folder, and not where `queens` does.
    pub has_own_folder: bool,
    /// The size from `-n`, if that was given.
    pub size: Option<Size>,
    pub needs_all: bool,
    pub needs_total: bool,
    /// The text from `--input`.
    pub input: Option<String>,
    pub arguments: Vec<OsString>,
    /// The variable to read, if the user has named it.
    pub board: Option<String>,
    /// What a list has one element for, if the user has said so.
    pub by: Option<By>,
    /// How long the program may run.
    pub seconds: u32,
}

impl Request {
    /// What the program gets on stdin, before the last newline.
    pub fn input(&self) -> String {
        self.input.clone().unwrap_or_else(|| self.size.unwrap_or_default().n().to_string())
    }
}
