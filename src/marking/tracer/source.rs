//! The source file that a student has saved.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::text::printable_line;

const MOST_SOURCE_KIB: u64 = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
}

pub struct SourceFile {
    pub language: Language,
    pub file_name: String,
    /// As it was saved, in any encoding.
    pub bytes: Vec<u8>,
    /// Safe to draw: no line has a tab or a control character.
    pub lines: Arc<[String]>,
}

impl Language {
    /// By the ending of the file's name, in capitals or not.
    pub fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            _ => None,
        }
    }
}

impl SourceFile {
    pub fn read(file: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(file)?.take((MOST_SOURCE_KIB << 10) + 1).read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() as u64 <= MOST_SOURCE_KIB << 10,
            msg!(error_source_too_large, limit = MOST_SOURCE_KIB)
        );
        Self::new(file, bytes)
    }

    pub fn new(file: &Path, bytes: Vec<u8>) -> Result<Self> {
        let language = Language::of(file).ok_or(msg!(error_unknown_language))?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let lines = text.lines().map(printable_line).collect();
        let file_name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { language, file_name, bytes, lines })
    }

    /// Counted from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        Some(self.lines.get((number as usize).checked_sub(1)?)?)
    }

    pub fn contains(&self, text: &str) -> bool {
        self.lines.iter().any(|line| line.contains(text))
    }
}
