//! Renaming a global of C++ whose name the standard library has too.
//!
//! After `using namespace std;`, a global `count` is ambiguous if `std::count` has been declared.
//! Whether `<iostream>` declares it depends on the library: that of a Mac does, and GCC's does not.

use anyhow::Result;
use itertools::Itertools;
use regex::bytes::{Captures, Regex};

use crate::runner::parse::Outline;
use crate::runner::sources::Sources;

/// `count` becomes `queens_own_count`.
pub const RENAMED_PREFIX: &str = "queens_own_";

/// Names that are free with some compilers, and taken with others. A function, which has `()` here,
/// clashes only with a class.
const LIBRARY_NAMES: &str = "any apply array array() begin byte copy count data deque distance empty \
    end equal fill find function hash hash() list list() map map() merge move next prev queue \
    queue() rank rank() ratio ref replace reverse rotate sample search set set() size sort stack \
    stack() tuple unique vector visit";

/// Strings, comments, the name of a header, and the library's own `std::count` and `rows.count(`.
const NOT_RENAMED: &str = r#""(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|//.*|/\*(?s:.*?)\*/|#\s*include.*|std::\w+|(\.|->)\s*\w+\s*\("#;

/// The program's globals that may clash.
pub fn clashing_names(sources: &Sources) -> Vec<&'static str> {
    let own = sources.files.iter().flat_map(|file| Outline::of(file).defined).collect_vec();
    let names = LIBRARY_NAMES.split(' ').filter(|name| own.iter().any(|it| it == name));
    names.map(|name| name.trim_end_matches("()")).collect()
}

pub fn renamed(code: &[u8], names: &[&str]) -> Result<Vec<u8>> {
    let pattern = Regex::new(&format!(r"(?-u){NOT_RENAMED}|\b(?<name>{})\b", names.join("|")))?;
    let replacement = |found: &Captures| match found.name("name") {
        Some(name) => [RENAMED_PREFIX.as_bytes(), name.as_bytes()].concat(),
        None => found[0].to_vec(),
    };
    Ok(pattern.replace_all(code, replacement).into_owned())
}
