//! Making a copy of a C, C++ or Java program that reports its own lines and variables.
//!
//! The copy has a call before each statement and in each loop's condition. No newline is added, so
//! every line keeps its number.

mod c;
mod c_types;
mod cpp;
mod editor;
mod java;
mod statements;

use super::parse::parse;
use super::source::{Language, SourceFile};
use super::sources::Sources;
use super::stream::LINES_PER_FILE;
use editor::Editor;
use statements::Dialect;

/// A copy of each file. `None` if the main file is not understood well enough. A helper that is not
/// stays as it is.
pub fn of(sources: &Sources) -> Option<Vec<Vec<u8>>> {
    let files = &sources.files;
    match sources.main().language {
        Language::C => edit_all(files, c::C::default()),
        Language::Cpp => edit_all(files, cpp::Cpp::new(files)),
        Language::Java => edit_all(files, java::Java),
        // Python can trace a program as it is.
        Language::Python => Some(files.iter().map(|file| file.bytes.clone()).collect()),
    }
}

fn edit_all(files: &[SourceFile], mut dialect: impl Dialect) -> Option<Vec<Vec<u8>>> {
    let mut copies = vec![Vec::new(); files.len()];
    // A type must be known before it is used, so headers come first, from the innermost.
    let is_header = |&index: &usize| Language::of(&files[index].path).is_none();
    let (headers, others): (Vec<_>, Vec<_>) = (0..files.len()).rev().partition(is_header);
    for index in headers.into_iter().chain(others) {
        copies[index] = match edit(&files[index], index, &mut dialect) {
            Some(copy) => copy,
            None if index == 0 => return None,
            None => files[index].bytes.clone(),
        };
    }
    Some(copies)
}

fn edit<D: Dialect>(source: &SourceFile, index: usize, dialect: &mut D) -> Option<Vec<u8>> {
    let mut editor = Editor::new(&source.bytes, index as u32 * LINES_PER_FILE, D::LINE);
    dialect.visit(&mut editor, parse(source)?.root_node());
    editor.finish()
}
