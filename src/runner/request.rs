//! Which program to run, and how.

use std::ffi::OsString;
use std::path::PathBuf;

use encoding_rs::Encoding;

#[derive(Clone)]
pub struct Request {
    pub file: PathBuf,
    /// The encoding of the file, and so of what the program prints.
    pub encoding: &'static Encoding,
    /// Whether it runs in a temporary folder, and not where `queens` does.
    pub has_own_folder: bool,
    /// What the program gets on stdin. A newline is added.
    pub input: String,
    pub arguments: Vec<OsString>,
    /// The argument for a function in LeetCode's form, as in `solveNQueens(8)`.
    pub n: u8,
    /// How long the program may run.
    pub seconds: u32,
}
