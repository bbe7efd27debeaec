//! All the files of one program.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use encoding_rs::Encoding;

use super::helpers::with_helpers;
use super::parse::Outline;
use super::source::{Language, SourceFile};
use crate::recording::{FileId, SourceLine};
use crate::text::printable;

pub struct Sources {
    /// The file that starts the program, and then its helpers.
    pub files: Vec<SourceFile>,
}

impl Sources {
    pub fn read(main: &Path, encoding: &'static Encoding) -> Result<Self> {
        // This comes first, so that a mistyped folder gets "not found" and not a list of endings.
        File::open(main)?;
        let language = Language::of(main).ok_or(msg!(error_unknown_language))?;
        let main = SourceFile::read(&canonical(main)?, language, encoding)?;
        let folder = main.folder().to_owned();
        let mut files = with_helpers(main, encoding)?;
        for helper in &mut files[1..] {
            let name = helper.path.strip_prefix(&folder).unwrap_or(Path::new(&helper.file_name));
            // These few bytes are never freed, so that a line can be copied as a number is.
            helper.id = FileId::Helper(printable(&name.to_string_lossy()).leak());
        }
        Ok(Self { files })
    }

    pub fn main(&self) -> &SourceFile {
        &self.files[0]
    }

    pub fn helpers(&self) -> &[SourceFile] {
        &self.files[1..]
    }

    pub fn can_start(&self) -> bool {
        Outline::of(self.main()).can_start
    }

    pub fn file(&self, id: FileId) -> Option<&SourceFile> {
        self.files.iter().find(|file| file.id == id)
    }

    pub fn text_of(&self, line: SourceLine) -> Option<&str> {
        Some(self.file(line.file)?.lines.get((line.number as usize).checked_sub(1)?)?)
    }

    /// Whether this line is one that `run` has added.
    pub fn is_added(&self, line: SourceLine) -> bool {
        let is_after_own =
            |own_lines| line.file == FileId::Main && line.number as usize > own_lines;
        self.main().call.as_ref().is_some_and(|call| is_after_own(call.own_lines))
    }

    pub fn contains(&self, text: &str) -> bool {
        self.files.iter().flat_map(|file| file.lines.iter()).any(|line| line.contains(text))
    }

    /// The first line of these files that a tool's message names. In `lab.c:7`, the `separator` is
    /// the colon.
    pub fn line_in(&self, message: &str, separator: &str) -> Option<SourceLine> {
        let mut found = Vec::new();
        for file in &self.files {
            for (at, label) in message.match_indices(&format!("{}{separator}", file.file_name)) {
                // `domain.c` is not `main.c`.
                let is_whole =
                    !message[..at].ends_with(|it: char| it.is_alphanumeric() || it == '_');
                let digits =
                    message[at + label.len()..].split(|it: char| !it.is_ascii_digit()).next();
                if is_whole && let Some(Ok(number)) = digits.map(str::parse) {
                    found.push((at, file.id.line(number)));
                    break;
                }
            }
        }
        found.into_iter().min().map(|(_, line)| line)
    }
}

/// One path for a file, however it was named. A link keeps its own name, and its own neighbours.
pub fn canonical(file: &Path) -> io::Result<PathBuf> {
    let mut folder = std::path::absolute(file)?;
    folder.pop();
    Ok(folder.canonicalize()?.join(file.file_name().unwrap_or_default()))
}
